import { expect, test } from "vitest";
import { readMaze } from "../../src/formats/index.js";
import { answerOf, lines, SAMPLES } from "../support/files.js";
import { refusal } from "../support/mazes.js";

const at = (row, col) => ({ row, col });
const rows = (text) => lines(...text.split("/"));
const withoutLast = (text, count) => lines(...text.trimEnd().split("\n").slice(0, -count));
const BIG = rows(
  "+--+--+--+--+/|     |     |/+--+  +  +  +/|        |  |/+  +--+--+  +/|  |        |/+--+--+--+--+",
);
const BOX = rows(
  "┌───┬───────┐/│   │       │/│   ╵   ╷   │/│       │   │/├───╴   ├───┤/│       │   │/│   ╶───┘   │/│           │/└───────────┘",
);

test.each([
  ["cells one wide", rows("+-+-+/| | |/+ + +/|   |/+-+-+"), "2x2 from 0,0: 2"],
  [
    "cells two lines high",
    rows("+----+----+/|    |    |/| S  |  E |/+    +    +/|         |/|         |/+----+----+"),
    "2x2 from 0,0: 3",
  ],
  [
    "posts only where walls meet",
    rows("+---+-------+/|   |       |/|   +   +   |/|       |   |/+-------+---+"),
    "2x3 from 0,0: 5",
  ],
  ["dots for posts", rows(".--.--./|     |/.--.  ./|     |/.--.--."), "2x2 from 0,0: 2"],
  ["double lines", rows("╔═╦═╗/║S║ ║/║ ╹ ║/║   ║/║ ╻ ║/║ ║E║/╚═╩═╝"), "3x2 from 0,0: 3"],
  [
    "arrows beside the gaps",
    rows("   +--+--+/<-    |  |/   +  +  +/   |       <-/   +--+--+"),
    "2x2 from 1,1: 2",
  ],
  ["arrows above and below", rows("  ^/+   +---+/|       |/+---+   +/      ^"), "1x2 from 0,1: 1"],
  [
    "words beside the gaps",
    rows("     +--+--+/exit    |  |/     +  +  +/     |       start/     +--+--+"),
    "2x2 from 1,1: 2",
  ],
  ["ends labelled in reading order", rows(" in/+  +--+/|     |/+--+  +/    out"), "1x2 from 0,0: 1"],
  ["a legend that agrees", rows("1 = wall, 0 = path/S1E/000"), "2x3 from 0,0: 4"],
  ["numbers in the cells", rows("+---+---+/| 0   1 |/+---+   +/| 3   2 |/+---+---+"), "2x2 from 0,0: 2"],
  ["a gap two cells wide", rows("+  +--+--+--+--+/|              |/+--+--+--+  +  +"), "1x5 from 0,0: 3"],
  ["a marked start and two gaps", rows("# #####/#   S #/##### #"), "3x7 from 1,4: 2"],
  ["a marked exit and one gap", rows("##### #/#E    #/#######"), "3x7 from 0,5: 5"],
  ["three gaps", rows("# #####/#      /# #####"), "3x7 with no start"],
  ["floor on the border", rows("S../.#./..."), "3x3 from 0,0: no exit"],
  ["wall runs that pair up by chance", rows("######/S....E/######"), "3x6 from 1,0: 5"],
  ["a size line against pairs", rows("4 6/######/S.##.E/....../######"), "4x6 from 1,0: 7"],
  ["spaces as floor and between tiles", rows("# # # # #/S   #   E/#       #/# # # # #"), "4x5 from 1,0: 6"],
  ["a blank row that the size line counts", rows("3 3/S#E//###"), "3x3 from 0,0: 4"],
  ["a stray indent where dots are floor", rows("S#./ ..E"), "2x3 from 0,0: 3"],
  ["emoji", rows("🚩🧱🏁/⬜⬜⬜"), "2x3 from 0,0: 4"],
  ["rows as JSON strings", '["S#E", "..."]', "2x3 from 0,0: 4"],
  ["a JavaScript literal", "const maze = [\n  [2, 1, 3], // top\n  [0, 0, 0],\n];\n", "2x3 from 0,0: 4"],
  ["Positions with no exit", '[[{"east":true},{"west":true}]]', "1x2 from 0,0: no exit"],
  [
    "cells listed by columns",
    JSON.stringify([
      [{ x: 0, y: 0, walls: { top: true, left: true, bottom: true } }],
      [{ x: 1, y: 0, walls: { top: true, right: true, bottom: true } }],
    ]),
    "1x2 from 0,0: 1",
  ],
  ["a 0/1 table six wide", rows("1 0 1 1 1 1/1 0 0 0 0 1/1 1 1 1 0 1"), "3x6 from 0,1: 5"],
  ["hex rows that look like words", rows("D53/FFE/0,0/2,1/EES"), "2x3 from 0,0: 3"],
])("reads %s", async (_, file, answer) => {
  expect(await answerOf(file)).toBe(answer);
});

test.each([
  ["nothing", "", "nothing in it"],
  ["prose", "Dear all,\nthe maze will follow tomorrow.\n", "only words"],
  ["an unknown binary", Uint8Array.of(1, 0, 0, 200, 7), "binary file of an unknown kind"],
  ["text that is not UTF-8", Buffer.from("#S\xa0E#", "latin1"), "Save the file again as UTF-8"],
  ["a number", 7, "The file is 7"],
  ["two code blocks", "```\nS.E\n```\n\n```\nE.S\n```\n", "second code block at line 5"],
  ["a drawing cut after a row", withoutLast(BIG, 1), "Line 6 ends the drawing without a bottom wall"],
  ["a drawing cut after its posts", withoutLast(BIG, 2), "bottom edge is open at 2 of its 4 cells"],
  ["a drawing cut within a line", BIG.slice(0, -6), "Line 7"],
  ["a box drawing cut after its posts", withoutLast(BOX, 2), "Line 7 has walls that go on"],
  ["a drawing that lost a line", BIG.replace("|        |  |\n", ""), "Line 4"],
  ["a box drawing that lost a line", BOX.replace("│       │   │\n", ""), "Line 4"],
  ["a row that slipped", BIG.replace("|        |  |", "|       |  |"), "Line 4"],
  ["a row that slipped by half a cell", BOX.replace("│       │   │", "│     │     │"), "Line 4"],
  ["part of a wall", BIG.replace("+  +--+--+  +", "+  +- +--+  +"), "Line 5 has only part of a wall"],
  ["an unknown character in a cell", BIG.replace("|  |  ", "| ?|  "), '"?" may mark the start or an exit'],
  [
    "a stated width that no spaces explain",
    "3 5\nS.#\n#.#\n#.E\n",
    "says 3 rows of 5, but the maze has 3 of 3",
  ],
  ["a tab among tiles", "#########\n#S\t#\n#   E   #\n#########\n", "Line 2 has a tab"],
  ["a tab in a drawing", BIG.replace("|        |", "|\t       |"), "Line 4 has a tab"],
  [
    "marks among labels",
    rows("+-+-+-+-+-+-+-+-+-+/|S c d h j k l n e|/+-+-+-+-+-+-+-+-+-+"),
    "may not be marks",
  ],
  ["a box with no inner wall", rows("┌───────┐/│       │/└───────┘"), "rows and columns on a first line"],
  ["a letter that hides an underscore", rows(" ___/|S| |/|___|"), "hides whether a wall is below it"],
  [
    "an unknown tile",
    rows("#####/S.?.E/#####"),
    'Line 2 has "?", which is not a known wall, floor or mark. If "?" is floor (4 steps), give --floor "?"',
  ],
  ["a last row with a label", rows("#####/S...#/###.#  <- exit"), 'Line 3 has the word "exit"'],
  ["colour codes", rows("\x1b[7m#\x1b[0m/\x1b[7m#\x1b[0m"), "colour codes"],
  [
    "spaces that may be floor or separators",
    rows("S   #    /  # # #  /  #   # E"),
    "could be floor, or only separate",
  ],
  ["a small ring of 0", rows("00000/0S110/00010/0E110/00000"), "If 0 is the wall (6 steps)"],
  [
    "ends labelled against reading order",
    rows("FINISH/+  +--+/|     |/+--+  +/START"),
    'Line 1, "FINISH", seems to say where',
  ],
  ["ends given in a caption", rows("Start: (1,1)/+  +--+/|     |/+--+  +"), "seems to say where"],
  ["ends under unknown keys", '{"maze": [[1,0,1],[1,0,1],[1,0,1]], "startIndex": 7}', 'The key "startIndex"'],
  ["a table whose index skips a row", rows(",0,1,2/0,2,0,3/5,0,0,0"), "header or index"],
  ["cells whose places leave a hole", '[{"x":0,"y":0,"top":true},{"x":1,"y":1,"top":true}]', "leave a hole"],
  [
    "an exit that is no place",
    '{"maze": ["#.#","#.#","#.#"], "startRow": 0, "startCol": 1, "exit": "B7"}',
    "seems to say where",
  ],
  ["a part of an SVG picture", '<line x1="2" y1="2" x2="9" y2="2" />\n', "does not read it"],
  ["a map with an unknown letter", rows("type octile/height 1/width 3/map/.?."), 'Line 5 has "?"'],
  ["two mazes in one file", rows("#####/#S.E#/#####//#####/#...#/#####"), "Line 4 is blank, between"],
  ["two starts", rows("S.S/..E"), "More than one start is marked: see (0,0), (0,2)"],
  ["two letters for the exit", rows("S.X/..E"), '"E" and "X" could each mark the exit'],
  ["a short row", rows("S..../.#/....E"), "Line 2 has 2 tiles, and line 1 has 5"],
  ["tiles cut within the last row", "#######\nS     E\n###", "Line 3 has 3 tiles"],
  ["tiles cut after a row", rows("#S#######/#       #/# # # # #"), "so the maze may be cut off"],
  ["a blank line where spaces are floor", rows("#####/S   #//#   E/#####"), "Line 3 is blank"],
  ["fewer rows than the size line", rows("4 3/S../..E"), "Line 1 says 4 rows of 3"],
  ["a huge size line", rows("99999 99999/S.E"), "the limit is"],
  ["a table with a header", rows("0,1,2,3/0,0,0,0"), "column numbers"],
  ["a table with a hole", rows("2,0,0/0,,3"), "Line 2 has an empty value in column 2"],
  ["a num file that lacks a cell", withoutLast(SAMPLES.num[0], 1), "Cell x=2 y=2 is missing"],
  ["a num file that lacks a column", withoutLast(SAMPLES.num[0], 3), "right edge is open"],
  ["a pyamaze file with a cell twice", `${SAMPLES.pyamaze[0]}"(2, 2)",0,1,1,0\n`, "Line 6 lists cell"],
  ["a hex file with an exit outside", rows("D7//0,0/2,0"), "The exit (0,2) is outside"],
  ["a hex file with no exit", rows("D7//0,0"), "no exit follows"],
  ["a map cut off", withoutLast(SAMPLES.movingai[0], 1), "Line 2 says 2 rows of 3, but the maze has 1"],
  ["a huge map header", rows("type octile/height 99999/width 99999/map/."), "the limit is"],
  ["JSON cut off", '[[{"east": true},\n{"we', "Line 2 is not valid JSON"],
  ["JSON nested deep", "[".repeat(100_000), "levels of brackets"],
  ["JSON of something else", '{"name": "maze"}', "holds no maze"],
  ["cells with no sides", '[[{"colour": 1}]]', "no north, east"],
  ["a quoted boolean", '[[{"east": "false"}]]', 'Cell (0,0) has east: "false"'],
  ["a tie of walls and doors", '[[{"top": true, "left": true}]]', "If true is a door, give --wall false"],
  ["a pair in either order", '{"maze": [[0,0],[0,0]], "start": [0,1]}', "could be [row, col] or [x, y]"],
  ["a later version of our JSON", '{"format": "wayout", "version": 2}', "needs a later wayout"],
])("refuses %s", async (_, file, words) => {
  expect((await refusal(() => readMaze(file))).message).toContain(words);
});

test.each([
  [rows("WWWW/S__E/WWWW"), { wall: "W", floor: "_" }, "3x4 from 1,0: 3"],
  [rows("WSoEW/WoooW"), { wall: "W", floor: "o" }, "2x5 from 0,1: 2"],
  [
    "[[false, true, false], [false, false, false]]",
    { wall: "true", start: at(0, 0), exits: [at(0, 2)] },
    "2x3 from 0,0: 4",
  ],
  [rows("XXXX/S  E/XXXX"), { wall: "X" }, "3x4 from 1,0: 3"],
  [rows("+-+-+/|S E|/+-+-+"), { wall: "+-|" }, "3x5 from 1,1: 2"],
  [rows("2,0,3/1,1,1"), { wall: "0" }, "2x3 from 0,0: 4"],
  [rows("2,255,3/0,0,0"), { wall: "255" }, "2x3 from 0,0: 4"],
  [rows("S.S/..E"), { start: at(0, 2) }, "2x3 from 0,2: 1"],
  [rows("S.X/..E"), { exits: [at(0, 1)] }, "2x3 from 0,0: 1"],
  [withoutLast(BIG, 2), { start: at(0, 0), exits: [at(1, 0)] }, "2x4 from 0,0: 3"],
  [
    '[[{"top": true, "left": true}]]',
    { wall: "true", start: at(0, 0), exits: [at(0, 0)] },
    "1x1 from 0,0: 0",
  ],
  ['[[{"east": true}, {"exit": true}]]', { mismatch: "open" }, "1x2 from 0,0: 1"],
])("the option that a refusal names settles it: %#", async (file, options, answer) => {
  expect(await answerOf(file, options)).toBe(answer);
});

test("whatever was assumed comes back as a note, and nothing else", async () => {
  expect((await readMaze(`Level 3\n${BIG}`)).notes).toEqual([
    'Skipped line 1, "Level 3", as a title or comment.',
    "No start is marked: took (0,0), the top-left corner.",
    "No exit is marked: took (2,3), the bottom-right corner.",
  ]);
  expect((await readMaze(SAMPLES["tiles with gaps"][0])).notes).toEqual([
    "No start is marked: took (0,1), at a gap in the outer wall.",
    "No exit is marked: took (4,1), at a gap in the outer wall.",
  ]);
  expect((await readMaze(SAMPLES.tiles[0])).notes).toEqual([]);
});

test("a binary micromouse file counts by columns from the bottom left", async () => {
  const bytes = new Uint8Array(256).fill(15);
  // From the corner: north, then east.
  [bytes[0], bytes[1], bytes[17]] = [14, 9, 7];
  expect(await answerOf(bytes, { exits: [at(14, 1)] })).toBe("16x16 from 15,0: 2");
  expect((await readMaze(bytes.map((byte) => byte | 0xf0))).maze.exits).toEqual([
    at(7, 7),
    at(7, 8),
    at(8, 7),
    at(8, 8),
  ]);
});
