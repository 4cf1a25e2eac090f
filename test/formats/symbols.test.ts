// Finding a grid, and working out what its symbols and the text beside it mean.
import { expect, test } from "vitest";
import { drawText } from "../../src/draw/index.js";
import { readMaze } from "../../src/formats/index.js";
import { distances, solve } from "../../src/index.js";
import { answerOf, choicesOf, lines } from "../support/files.js";
import { refusal } from "../support/mazes.js";

const at = (row, col) => ({ row, col });
const rows = (text) => lines(...text.split("/"));

/** The route from S to E takes 16 steps. */
const MAZE = ["#########", "S...#...#", "#.#.#.#.#", "#.#...#.#", "#.#####.#", "#.....#.E", "#########"];
const ANSWER = "7x9 from 1,0: 16";
const spell = (symbols, between = "") =>
  MAZE.map((row) => [...row].map((tile) => symbols["#.SE".indexOf(tile)]).join(between));
const spelt = (...how) => lines(...spell(...how));
const UNMARKED = spell(["1", "0", "0", "0"], ", ");
const WALLS = MAZE.flatMap((row, y) => [...row].flatMap((tile, x) => (tile === "#" ? [[y, x]] : [])));

test.each([
  ["X for wall", spelt(["X", " ", "S", "E"])],
  ["stars round zeros", spelt(["*", "0", "0", "0"])],
  ["plus signs for wall", spelt(["+", " ", "S", "E"])],
  ["zeros round spaces", spelt(["0", " ", "S", "E"])],
  ["E for empty", spelt(["W", "E", "S", "G"])],
  ["decimals, with spaces", spelt(["1.0", "0.0", "0.0", "0.0"], " ")],
  ["decimal commas", spelt(["1,0", "0,0", "2,0", "3,0"], ";")],
  ["255 for wall", spelt(["255", "0", "0", "0"], " ")],
  ["true and false", spelt(["TRUE", "FALSE", "FALSE", "FALSE"], "\t")],
  ["words", spelt(["wall", "path", "start", "end"], ",")],
  ["empty cells", spelt(["1", "", "S", "E"], ",")],
  ["a margin of empty cells", lines(...spell(["1", "", "S", "E"], ",").map((row) => `,${row},`))],
  ["eights for wall", spelt(["8", " ", "S", "E"])],
  ["an answer in letters below", `${lines(...MAZE)}RRDDRR\n`],
  ["letters two wide", spelt(["XX", "  ", "S ", "E "])],
  ["brackets for wall", spelt(["[]", "  ", "S ", "E "])],
  ["emoji beside double spaces", spelt(["⬛", "  ", "🚩", "🏁"])],
  ["a legend", `${spelt(["a", "b", "q", "z"])}\na = wall, b = path\nq: start, z: goal\n`],
  ["a size under the grid", `${spelt(["1", "0", "0", "0"])}\n7,9\n`],
  ["a character that ends the data", `7\n9\n${spell(["X", "O", "S", "E"]).join("\n")}Z\n`],
  [
    "a trail with a dead end",
    lines(...MAZE)
      .replaceAll(".", "*")
      .replace("#*****#", "#*....#"),
  ],
  [
    "cells that say if they are walkable",
    JSON.stringify(MAZE.map((row) => [...row].map((tile) => ({ walkable: tile !== "#", cost: 1 })))),
  ],
  ["a legend of single characters", `W\nS\nE\n0\n${spelt(["W", "0", "S", "E"], " ")}`],
  ["a stray character below", `${lines(...MAZE)}*\n`],
  [
    "rows added one by one",
    `import a\nmaze = []\n${UNMARKED.map((row) => `maze.append([${row}])\n`).join("")}`,
  ],
  ["rows with names", `import a\n${UNMARKED.map((row, y) => `R${y} = [${row}]\n`).join("")}`],
  ["strings that are joined", `class A { String maze = ${MAZE.map((row) => `"${row}\\n"`).join(" +\n")}; }`],
  ["one string with line ends", `solve("${MAZE.join("\\n")}");\n`],
  ["rows under a pair", `(7, 9)\n${lines(...UNMARKED.map((row) => `[${row}]`))}`],
  ["a list of wrapped rows", JSON.stringify(MAZE.map((row) => ({ line: [...row] })))],
  ["a counted list above", `2\n1 2 -3\n5 5 -1\n${lines(...MAZE)}`],
  ["its solution below", `${lines(...MAZE)}\nSolution:\n${lines(...MAZE).replaceAll(".", "*")}`],
  ["a closing -1", `7 9\n${lines(...MAZE)}-1\n`],
  [
    "tiles that carry their place",
    JSON.stringify(
      spell(["wall", "path", "start", "end"], " ")
        .flatMap((row, y) => row.split(" ").map((type, x) => ({ x, y, type })))
        .reverse(),
    ),
  ],
  ["strings that are indented", lines("int main() {", ...MAZE.map((row, y) => `L[${y}] = "  ${row}";`), "}")],
  [
    "the numbering that pandas saves",
    lines(",0,1,2,3,4,5,6,7,8", ...spell(["1", "0", "0", "0"], ",").map((row, y) => `${y},${row}`)),
  ],
  ["numbered columns", `0;1;2;3;4;5;6;7;8\n${spelt(["1", "0", "2", "3"], ";")}`],
  ["a count line", `7\n${spelt(["1", "0", "0", "0"], " ")}`],
  ["the width first", `9 7\n${lines(...MAZE)}`],
  ["the size on two lines", `7\n9\n${spelt(["1", "0", "0", "0"])}`],
  ["the size in cells", `3 4\n${lines(...MAZE)}`],
  ["a padded size", `9,7,,,,,,,\n${spelt(["M", "", "S", "G"], ",")}`],
  ["notes under the grid", `7 9\n${lines(...MAZE)}\nThe answer is:\n${lines(...MAZE)}`],
  [
    "labels beside the gaps",
    lines(
      ...spell(["#", " ", " ", " "]).map(
        (row, y) => `${y === 1 ? "START --> " : " ".repeat(10)}${row}${y === 5 ? " <-- END" : ""}`,
      ),
    ),
  ],
  ["rows printed one by one", lines(...UNMARKED.map((row) => `[${row}]`))],
  [
    "numpy's print",
    `[${spell(["1.", "0.", "0.", "0."], " ")
      .map((row) => `[${row}]`)
      .join("\n ")}]`,
  ],
  [
    "Java",
    `class A {\n  int[][] moves = {{0,1},{1,0}};\n  int[][] maze = {\n${UNMARKED.map((row) => `{${row}}`).join(", // row\n")}\n};\n}`,
  ],
  [
    "C characters",
    `#include <stdio.h>\nchar m[7][9] = {${spell(["'#'", "' '", "'S'", "'E'"], ",").map((row) => `{${row}}`)}};`,
  ],
  ["Python strings", `import sys\nlevel = [\n${MAZE.map((row) => `  list("${row}"),\n`).join("")}]\n`],
  ["a long string", `import sys\nMAZE = """\n${lines(...MAZE)}"""\n`],
  [
    "a maze kept in a comment",
    `import a\nmaze = [${UNMARKED.map((row) => `[${row}]`)}]\n# maze = [[0, 1, 0], [0, 0, 0]]\n`,
  ],
  ["a flat list with a width", `{"width": 9, "data": [${UNMARKED}]}`],
  [
    "tile objects",
    JSON.stringify(
      MAZE.map((row) =>
        [...row].map((tile) => ({ wall: tile === "#", isStart: tile === "S", isEnd: tile === "E" })),
      ),
    ),
  ],
  ["a maze inside an inner object", JSON.stringify({ maze: { layout: MAZE.join("\n") } })],
])("reads %s", async (_, file) => {
  expect(await answerOf(file)).toBe(ANSWER);
});

const ARRAY = `maze = [${UNMARKED.map((row) => `[${row}]`).join(",\n")}]\n`;
const GRID = spelt(["1", "0", "0", "0"], " ");

// The gaps would give another answer, and (7,1) lies outside the maze.
test.each([
  ["tuples", `${ARRAY}start = (1, 7)\nend = (3, 7)\n`],
  ["x and y", `${ARRAY}start = (7, 1)\nend = (7, 3)\n`],
  ["one line", `start, goal = (1, 7), (3, 7)\n${ARRAY}`],
  ["a name for each number", `${ARRAY}int startRow = 1, startCol = 7;\nint end_row = 3, end_col = 7;\n`],
  ["objects", `${ARRAY}const start = { row: 1, col: 7 };\nconst goal = new Point(3, 7);\n`],
  ["arguments", `${ARRAY}print(solve(maze, (1, 7), (3, 7)))\n`],
  ["one line with nested brackets", `${ARRAY}start, end = (1, 7), (3, len(maze[0]) - 2)\nok = maze[r][c]\n`],
  ["any call that is given the maze", `${ARRAY}game = Game(maze, (1, 7), (3, 7))\n`],
  ["four arguments", `${ARRAY}print(solve(maze, 1, 7, 3, 7))\n`],
  [
    "counts from the far side",
    `${ARRAY}start = {"row": 1, "col": cols - 2}\nend = {"row": 3, "col": len(maze[0]) - 2}\n`,
  ],
  ["names in Spanish", `${ARRAY}inicio = (1, 7)\nmeta = (3, 7)\n`],
  [
    "names that a function passes on",
    `${ARRAY}start_cell = Cell(start[0], start[1])\nstart = (1, 7)\nend = (3, 7)\n`,
  ],
  ["rows of a spreadsheet", `Start,1,7,,,,,,\nGoal,3,7,,,,,,\n${spelt(["1", "0", "0", "0"], ",")}`],
  ["columns with tabs between", `start\t1\t7\ngoal\t3\t7\n${GRID}`],
  ["a caption", `Start at (1,7), goal at (3,7)\n${GRID}`],
  ["a sentence", `Find the way from (1,7) to (3,7).\n${GRID}`],
  ["numbers under the size", `7 9\n1 7\n3 7\n${GRID}`],
  ["numbers above the size", `1 7\n3 7\n7 9\n${GRID}`],
  ["the place of a robot", `robot 1 7\nexit 3 7\n${GRID}`],
  ["numbers below", `${GRID}1 7\n3 7\n`],
  ["JSON keys", `{"maze": ${ARRAY.slice(7)}, "startRow": 1, "startCol": 7, "end_pos": [3, 7]}`],
])("takes the ends from %s", async (_, file) => {
  expect(await answerOf(file)).toBe("7x9 from 1,7: 2");
});

test.each([
  ["walls of X beside a given exit", "S.X../..X../..X../.....", { exits: [at(0, 4)] }, "4x5 from 0,0: 10"],
  [
    "a list of values",
    "5,5,6/4,4,5",
    { wall: "4", floor: "5,6", start: at(0, 0), exits: [at(1, 2)] },
    "2x3 from 0,0: 3",
  ],
  [
    "ends that stand on 1",
    "1 0 0/1 1 0/0 1 1/0 0 1",
    { start: at(0, 0), exits: [at(3, 2)] },
    "4x3 from 0,0: 5",
  ],
  ["a legend that makes 0 the wall", "0 = wall, 1 = path/S10/01E", {}, "2x3 from 0,0: 3"],
  ["a legend with no signs", "S##./..#./..#E//Legend:/# open/. blocked", {}, "3x4 from 0,0: 5"],
  ["a legend in brackets", "Level one (0 wall, 1 path)/S10/01E", {}, "2x3 from 0,0: 3"],
  ["a title that is no legend", "# Path/S.#/#.E", {}, "2x3 from 0,0: 3"],
  ["a header of names", "c0,c1,c2/S,0,1/1,0,E", {}, "2x3 from 0,0: 3"],
  ["R's names of columns and rows", '"","V1","V2","V3"/"1",2,0,1/"2",1,0,3', {}, "2x3 from 0,0: 3"],
  [
    "a Markdown table with a header",
    "| a | b | c |/|---|---|---|/| S | . | # |/| # | . | E |",
    {},
    "2x3 from 0,0: 3",
  ],
  ["rows quoted in an email", "> S.#/> #.E", {}, "2x3 from 0,0: 3"],
  ["rows in a list of YAML", 'maze:/  - "S.#"/  - "#.E"', {}, "2x3 from 0,0: 3"],
  ["line breaks that a shell left escaped", "S.#\\n#.E\\n", {}, "2x3 from 0,0: 3"],
  ["a wall of stars with floor beside it", "* S **/* *E */*    *", {}, "3x6 from 0,2: 2"],
  ["one string with escaped line breaks", 'maze = "S.#\\n#.E"', {}, "2x3 from 0,0: 3"],
  [
    "a first row of tiles that begins like a header",
    "t1,t2,t1/t2,t2,t1",
    { wall: "t1", start: at(0, 1), exits: [at(1, 0)] },
    "2x3 from 0,1: 2",
  ],
  ["a first row of marks that begins like a header", "A,B,C,#/.,.,.,#", { floor: "C" }, "2x4 from 0,0: 1"],
  ["a wall of stars down one side", "* S ./* . E", { wall: "*" }, "2x3 from 0,1: 2"],
  ["a key that makes 0 the wall", '{"wall": 0, "grid": [[2, 0, 3], [1, 1, 1]]}', {}, "2x3 from 0,0: 4"],
  ["a trail", "#######/#S***.#/#.##*E#/#######", {}, "4x7 from 1,1: 5"],
  ["a margin of spaces that is floor", " S x  /   x  /   xE /      ", {}, "4x6 from 0,1: 7"],
  ["a row of letters that looks like a word", "WSOOW/WWWOW/WEOOW", {}, "3x5 from 0,1: 6"],
  ["coordinates that point at E for entrance", "3 5/0 3/111E1/10001/10111", {}, "3x5 from 0,3: 4"],
  ["ends counted from 1", "2 3/1 1/2 3/.#./...", {}, "2x3 from 0,0: 3"],
  ["a drawing with no posts", " - - /|S|E|/     /|. .|/ - - ", {}, "2x2 from 0,0: 3"],
  [
    "a drawing in a list of strings",
    'maze = ["+-+-+", "|S|E|", "+ + +", "|   |", "+-+-+"]',
    {},
    "2x2 from 0,0: 3",
  ],
  [
    "a drawing with spaces in its walls",
    "+ - + - +/| S     |/+ - +   +/| E     |/+ - + - +",
    {},
    "2x2 from 0,0: 3",
  ],
  ["a drawing with a p for the player", "+-+-+/|p|g|/+ + +/|   |/+-+-+", {}, "2x2 from 0,0: 3"],
  ["a closed drawing with a star", "+-+-+/|S|*|/+ + +/|   |/+-+-+", {}, "2x2 from 0,0: 3"],
  ["a small size above a drawing", "2 3/+-+-+-+/|S|   |/+ + + +/|   |E|/+-+-+-+", {}, "2x3 from 0,0: 5"],
  [
    "coordinates beside a drawing's size",
    "2 3/0 0/0 2/+-+-+-+/| |   |/+ + + +/|   | |/+-+-+-+",
    {},
    "2x3 from 0,0: 4",
  ],
  ["a size made of the floor's digit", `10/${"0000000000/".repeat(9)}S00000000E`, {}, "10x10 from 9,0: 9"],
  [
    "a program that tests for the last corner",
    "int m[3][3] = {{1,1,0},{0,1,0},{0,1,1}};/bool solve(int x, int y) { return x == N - 1 && y == N - 1; }/solve(0, 0);",
    {},
    "3x3 from 0,0: 4",
  ],
  [
    "a program that looks up the row first",
    "import a/maze = [[0,0,0],[0,0,0],[0,0,0]]/start = (0, 1)/end = (0, 2)/ok = maze[x][y] == 0",
    {},
    "3x3 from 0,1: 1",
  ],
  [
    "one of several keys",
    '{"a": [[2,0,3],[0,0,0]], "b": [[2,1,3],[0,0,0]]}',
    { variable: "b" },
    "2x3 from 0,0: 4",
  ],
  [
    "a drawing with its size, and words below",
    "2/2//+-+-+/| | |/+ + +/|   |/+-+-+//Try it first./+-+-+/|*| |/+*+ +/|***|/+-+-+",
    {},
    "2x2 from 0,0: 2",
  ],
  ["hex whose route counts from 1", "B93/C6E//1,1/2,1/SEN", {}, "2x3 from 0,0: 3"],
  ["two captions above a tiny maze", "rows: 2/cols: 3/S#E/...", {}, "2x3 from 0,0: 4"],
  [
    "one of several arrays",
    "maze1 = [[2, 0, 3], [0, 0, 0]]/maze2 = [[2, 1, 3], [0, 0, 0]]",
    { variable: "maze1" },
    "2x3 from 0,0: 2",
  ],
])("reads %s", async (_, file, options, answer) => {
  expect(await answerOf(rows(file), options)).toBe(answer);
});

test.each([
  ["labels above their numbers", `Size\n7 9\nStart\n1 7\nGoal\n3 7\n${GRID}`, 'Line 3 is "Start"'],
  ["a legend against the outer wall", `${GRID}1 = path, 0 = blocked\n`, "but 1 forms the outer wall"],
  ["an end that is computed", `${ARRAY}start = (len(maze) // 2, 1)\n`, "Line 8 seems to say where"],
  ["an end in a wall", `${ARRAY}start = (9, 9)\n`, "in a wall or outside"],
  ["two different starts", `${ARRAY}start = (1, 7)\nstart = (3, 7)\n`, "Line 9 seems to say where"],
  ["an array that is changed", `${ARRAY}maze[1][4] = 0\n`, "Line 8 changes maze"],
  [
    "either order in a program that looks up y first",
    rows("import a/maze = [[0,0,0],[0,0,0],[0,0,0]]/start = (0, 1)/end = (0, 2)/ok = maze[y][x] == 0"),
    "could be [row, col] or [x, y]",
  ],
  ["a list of walls", `7 9\n${lines(...WALLS.map((pair) => pair.join(" ")))}`, "seems to list coordinates"],
  [
    "a list of walls in JSON",
    JSON.stringify({ width: 9, height: 7, walls: WALLS }),
    "seems to list coordinates",
  ],
  [
    "ends that cannot be told apart",
    `${ARRAY}start, end = ends[(1, 7), (3, 7)]\n`,
    "Line 8 seems to say where",
  ],
  [
    "a flat list after its size",
    `7,7,S,${"0,".repeat(40)}${"1,".repeat(7)}E`,
    "a size and then all the cells",
  ],
  ["an empty frame", rows("+-----+/|S    |/|     |/|    E|/+-----+"), "too few walls"],
  ["a program cut off", `int main() {\n${ARRAY}`, "bracket still open"],
  ["a row cut off", `${GRID}1 1 1\n`, "Line 8 has 3 tiles"],
  ["a count that is too large", `12\n${GRID}`, "Line 1 says 12"],
  ["a second wall that blocks the way", rows("#######/#S.X..#/#..X#.#/#..X.E#/#######"), 'Line 2 has "X"'],
  ["two mazes in JSON", '{"one": [[2,0,3],[0,0,0]], "two": [[2,1,3],[0,0,0]]}', "--variable two"],
  ["row numbers", rows("1 #####/2 S...#/3 ###.E/4 #####"), "row numbers"],
  [
    "a second maze with its own size",
    `7 9\n${lines(...MAZE)}7 9\n${lines(...MAZE)}`,
    'Line 9 is "7 9", among the rows',
  ],
  ["a Tiled map", '{"tilewidth": 16, "layers": [{"data": [1, 0]}]}', "a Tiled map"],
  ["a Tiled map in XML", '<?xml version="1.0"?>\n<map width="2" tilewidth="16"></map>', "a Tiled map"],
  ["an LDtk level", '{"levels": [{"layerInstances": []}]}', "an LDtk level"],
])("refuses %s", async (_, file, words) => {
  expect((await refusal(() => readMaze(file))).message).toContain(words);
});

test.each([
  ["a size with the symbols on its line", `7x9* o12\n${spelt(["*", " ", "1", "2"])}`],
  ["tabs among the spaces", spelt(["176", "255", "255", "255"], " ").replace(" ", "\t")],
  ["dots for wall", spelt([".", " ", "S", "E"])],
  ["zeros round ones", spelt(["0", "1", "2", "3"], ",")],
  ["two letters with no habit", spelt(["k", "j", "S", "E"])],
  ["a mouse and its cheese", spelt(["#", ".", "m", "c"])],
  ["B for begin", spelt(["#", ".", "B", "E"])],
  ["a 9 for the exit", spelt(["1", "0", "0", "9"])],
  ["ends numbered in order", spelt(["1", "0", "200", "201"], ",")],
  ["ends numbered downwards", spelt(["-1", "0", "-2", "-3"], ",")],
  ["minus one, with spaces", spelt(["-1", "0", "1", "2"], " ")],
  ["one mark for both ends", spelt(["#", " ", "*", "*"])],
  ["2 for wall and 1 for the start", spelt(["2", "0", "1", "3"])],
  ["dashes round dots", spelt(["-", ".", "S", "E"])],
  [
    "costs between the walls",
    lines(...MAZE.map((row, y) => row.replace(/\./g, (_, x) => 4 + ((x + y) % 4)))),
  ],
  ["A for arrival", spelt(["#", ".", "S", "A"])],
  ["D for departure and A for arrival", spelt(["W", "E", "D", "A"])],
])("asks about %s", async (_, file) => {
  expect(await choicesOf(file)).toContain(ANSWER);
});

test.each([
  ["a lone 2 as the missing exit", "11111/10021/11111", { start: at(1, 1) }, "3x5 from 1,1: 2"],
  ["an empty column that is floor", ",S,M,/,M,M,/,,,E", {}, "3x4 from 0,1: 6"],
  ["a drawing with a mouse and cheese", "+-+-+/|c|m|/+ + +/|   |/+-+-+", {}, "2x2 from 0,1: 3"],
  ["corridors of 1", "S111000/0001011/1111010/1000010/1111110/0000011/000001E", {}, "7x7 from 0,0: 18"],
  ["corridors of 1 between marks of the author's own", "110Q/0101/P111/0100", {}, "4x4 from 2,0: 5"],
  ["several exits in the outer wall", "##?##/#...#/#.S.?/#####", {}, "4x5 from 2,2: 2"],
  ["E for entrance in an open border", "#.#X/..../E#.#", {}, "3x4 from 2,0: 5"],
  [
    "coordinates that stand on 1 as row and column",
    "1 0/3 0/0 0 0 0 0/1 1 1 1 0/0 0 0 1 0/1 1 1 1 0/0 0 0 0 0",
    {},
    "5x5 from 1,0: 8",
  ],
  ["E for entrance beside a given exit", "E00/110/000", { exits: [at(2, 0)] }, "3x3 from 0,0: 6"],
  ["coordinates in the order of the size", "3 4/0 1/0 2/..../..../....", {}, "3x4 from 0,1: 1"],
  [
    "coordinates beside a key for rows",
    '{"rows": 3, "maze": ["...", "...", "..."], "start": [0,1], "end": [0,2]}',
    {},
    "3x3 from 0,1: 1",
  ],
  ["S for the way out beside a given start", "11111/10001/111S1", { start: at(1, 1) }, "3x5 from 1,1: 3"],
  ["stars in a frame of lines", "+-----+/|S*E* |/| * * |/|     |/+-----+", {}, "5x7 from 1,1: 6"],
  ["tiles whose first row could be hex", "EDEE/WWEW/EEEE/AWWW", {}, "4x4 from 0,1: 6"],
  ["I for in and O for out", "#####/#O#I#/#...#/#####", {}, "4x5 from 1,3: 4"],
  ["gold and traps", "#######/S.G.T.#/#.G.G.E/#######", {}, "4x7 from 1,0: 7"],
  [
    "ones that join the ends by chance",
    "11111011/01001010/10011211/00101100/10111000/11100100/10111013/01101111",
    {},
    "8x8 from 2,5: none",
  ],
  [
    "the textures of a game's walls",
    "4 4 4 5 5 5/4 0 4 0 0 5/1 0 5 0 0 5/1 0 0 0 0 4/1 1 1 1 4 4",
    { start: at(1, 1), exits: [at(1, 3)] },
    "5x6 from 1,1: 6",
  ],
  [
    "B and E in a drawing with bars for posts",
    "|--------|/b     |  |/|--|  |  |/|        e/|--------|",
    {},
    "2x3 from 0,0: 3",
  ],
])("asks about %s", async (_, file, options, answer) => {
  expect(await choicesOf(rows(file), options)).toContain(answer);
});

test("each conclusion has a note", async () => {
  expect((await readMaze(spelt(["X", "O", "P", "G"]))).notes).toEqual([
    'Took it that "X" is the wall, since it forms the outer wall.',
    'Took "P" for the start, since nothing else could be.',
  ]);
});

test.each([
  ["alone", () => ({})],
  ["with its route", (maze) => ({ route: solve(maze).route })],
  ["with its distances", (maze) => ({ distances: distances(maze) })],
  ["with what can be reached", () => ({ reachable: true })],
])("a tile maze that wayout drew %s opens again", async (_, overlay) => {
  const { maze } = await readMaze(lines(...MAZE));
  const again = await readMaze(drawText(maze, overlay(maze)));
  expect(again.maze.toPositions()).toEqual(maze.toPositions());
  expect(again.maze.start).toEqual(maze.start);
});

test.each([
  "scale = 1.",
  "def g():\n    yield",
  "for x in *a, b:\n    pass",
  "with a as (b, c):\n    pass",
  "match a, b:\n    case P():\n        pass",
])("valid Python beside the maze is no obstacle: %j", async (code) => {
  const file = `${code}\nmaze = [[Position(east=True), Position(west=True, exit=True)]]\n`;
  expect(await answerOf(file)).toBe("1x2 from 0,0: 1");
});

test("a letter at the given start is not an exit", async () => {
  const text = spelt(["1", "0", "e", "x"]);
  expect(await answerOf(text, { start: at(1, 0) })).toBe(ANSWER);
  expect(await answerOf(`Start: (1, 0)\n${text}`)).toBe(ANSWER);
});

test("strokes that line up in neither direction are tiles", async () => {
  const text = rows("+-------+/|S |    |/|  +--+ |/|       |/|-+  |  |/|   -+ E|/+-------+");
  expect(await answerOf(text)).toBe("7x9 from 1,1: 10");
});

test("a drawing with a slipped row is refused, with the option that reads it as tiles", async () => {
  const text = rows("+--+--+/|S  | |/+  +  +/|    E|/+--+--+");
  const { advice } = await refusal(() => readMaze(text));
  expect(advice.map(({ options }) => options)).toEqual([[{ name: "wall", value: "+|-" }]]);
  expect(await answerOf(text, { wall: "+|-" })).toBe("5x7 from 1,1: 6");
});

test("a top and a bottom wall show that spaces separate the tiles", async () => {
  expect(await answerOf(rows("# # # #/S   #/    #/      E/# # # #"))).toBe("5x4 from 1,0: 5");
});

test("a program with no maze in it is refused as one", async () => {
  const program = lines("#include <stdio.h>", "", "int main(int argc, char **argv) {", "  return 0;", "}");
  expect((await refusal(() => readMaze(program))).message).toMatch(/no list of rows/i);
});

test("an S above an E needs no note", async () => {
  expect((await readMaze(lines(...MAZE))).notes).toEqual([]);
});
