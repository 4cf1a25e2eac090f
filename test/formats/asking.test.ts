// What is answered, what is asked, and what a front end gets to show.
import { expect, test } from "vitest";
import { examineMaze } from "../../src/formats/examine.js";
import { readMaze, writeMaze } from "../../src/formats/index.js";
import { readQueries } from "../../src/formats/kinds/queries.js";
import { withRole } from "../../src/formats/options.js";
import { openMaze } from "../../src/formats/read.js";
import { generate, solve } from "../../src/index.js";
import { answerOf, choicesOf, lines } from "../support/files.js";
import { refusal } from "../support/mazes.js";

const at = (row, col) => ({ row, col });
const rows = (text) => lines(...text.split("/"));
const ends = (start, exit) => ({ start: at(...start), exits: [at(...exit)] });
const WALLED = "[[1,1,1,1,1],[1,0,0,0,1],[1,0,1,0,1],[1,1,1,1,1]]";
const PROGRAM = `import sys/maze = ${WALLED}/start = (1, 1)/goal = (2, 3)/seen = maze[r][c]`;

test.each([
  [
    "either symbol as the wall",
    "S 1 1 1/0 0 1 1/0 0 0 1/0 0 0 E",
    {},
    ["4x4 from 0,0: 6", "4x4 from 0,0: 6"],
  ],
  [
    "a way out only if 0 is the wall",
    "S,1,0/0,1,0/0,1,1/1,0,E",
    {},
    ["4x3 from 0,0: 5", "4x3 from 0,0: none"],
  ],
  ["costs", "2 7 2/2 7 2/2 2 2", ends([0, 0], [0, 2]), ["3x3 from 0,0: 6", "3x3 from 0,0: 2"]],
  ["costs between walls", "#####/#S8E#/#...#/#####", {}, ["4x5 from 1,1: 2", "4x5 from 1,1: 4"]],
  ["S and E in Spanish", "#E###/#...#/###S#", {}, ["3x5 from 2,3: 4", "3x5 from 0,1: 4"]],
  ["two starts", "S.E..S", {}, ["1x6 from 0,0: 2", "1x6 from 0,5: 3", "1x6 from 0,2: 2", "1x6 from 0,2: 2"]],
  ["a program that adds walls", `${PROGRAM}/for c in cols:/  maze[1][c] = 1`, {}, ["4x5 from 1,1: 3"]],
  ["a program that fills a row", `${PROGRAM}/maze[1].fill(1)`, {}, ["4x5 from 1,1: 3"]],
  [
    "two mazes, the one in use first",
    `${PROGRAM}/maze2 = ${WALLED.replace("]]", "],[1,1,1,1,1]]")}`,
    {},
    ["4x5 from 1,1: 3", "5x5 from 1,1: 3"],
  ],
  ["a drawing whose lines slip", "+--+--+/|S  | |/+  +  +/|    E|/+--+--+", {}, ["5x7 from 1,1: 6"]],
])("asks about %s", async (_, file, options, answers) => {
  expect(await choicesOf(rows(file), options)).toEqual(answers);
});

test.each([
  ["a T beside an unexplained gap", "######/#S.T.#/#....#/#.##../######", {}, "5x6 from 1,1: 6"],
  ["a mark with no known role", "######/#S..k#/#.##../######", {}, "4x6 from 1,1: 5"],
  ["the only gap, beside the start", "#.###/#S..#/#...#/#####", {}, "4x5 from 1,1: 3"],
  ["one entrada and two saídas", "#####/E...S/#.###/#...S/#####", { start: at(1, 0) }, "5x5 from 1,0: 4"],
  [
    "the ids of tiles",
    "1,-1,1,1/1,-1,-1,1/1,0,-1,1/1,-1,-1,1/1,-1,1,1",
    ends([0, 1], [4, 1]),
    "5x4 from 0,1: 6",
  ],
  [
    "a place under an unknown key",
    `{"grid": ${WALLED}, "start": [1,1], "cheese": {"row": 2, "col": 3}}`,
    {},
    "4x5 from 1,1: 3",
  ],
  ["a frame of a third number", "4 4 4 4 4/4 2 1 0 4/4 0 1 3 4/4 4 4 4 4", {}, "4x5 from 1,1: 3"],
  ["M for meta", "#####/#E..#/#..M#/#####", {}, "4x5 from 1,1: 3"],
  ["a player among ghosts", "%%%%%/%P G%/% %G%/%%%%%", {}, "4x5 from 1,1: 2"],
  ["dashes between blocks", "#-#-#/|S#E|/| - |/|   |/#-#-#", {}, "5x5 from 1,1: 6"],
  [
    "coordinates that fit either wall, each in its own order",
    "1 0/3 0/0 0 0 0 0/1 1 1 0 0/0 0 1 0 0/1 1 1 0 0/0 0 0 0 1/0 1 0 1 0/0 0 0 0 0/0 1 0 1 0/0 0 0 0 0",
    {},
    "9x5 from 1,0: 6",
  ],
  ["bare numbers that give the exit first", "2 0/0 3/###.#/#...#/..###/#####", {}, "4x5 from 0,3: 5"],
  ["blocks that draw the path", "ooSoo/oo###/oo#oo/oo#oo/ooEoo", {}, "5x5 from 0,2: 4"],
  [
    "many doors in the outer wall",
    "#O#O#O#O#O###########/#..........B........#/#####################",
    {},
    "3x21 from 1,11: 3",
  ],
  ["gold beside an unexplained gap", "######/#SG.G#/#.##../######", {}, "4x6 from 1,1: 5"],
  [
    "a list of walls beside the grid",
    '{"maze": ["S.E", "..."], "obstacles": [[0, 1]]}',
    {},
    "2x3 from 0,0: 2",
  ],
  ["a marked start among several gaps", ".###.#/##.#.#/...#.#/#.x..#/#....#/######", {}, "6x6 from 3,2: 3"],
  ["stated ends that mirror each other", "start = (0, 2)/goal = (2, 0)/..p/.##/q.#", {}, "3x3 from 0,2: 4"],
  ["a stated start that mirrors the exit's mark", "start = (2, 0)/..E/.##/..#", {}, "3x3 from 2,0: 4"],
  ["no ends at all", "..#/#../##.", {}, "3x3 from 0,0: 4"],
])("one choice is right for %s", async (_, file, options, answer) => {
  expect(await choicesOf(rows(file), options)).toContain(answer);
});

test.each([
  ["an odd width, as single characters", "S..../####./....E", {}, "3x5 from 0,0: 6"],
  ["too few runs of wall to be pairs", "S...../####../.....E", {}, "3x6 from 0,0: 7"],
  ["a first row of tildes", "~~~  /S ~ E/     /~~~~~", { wall: "~" }, "4x5 from 1,0: 6"],
  ["a CSV with a way out both ways round", "0,0,0,0/S,1,1,E/0,0,0,0/0,1,0,0", {}, "4x4 from 1,0: 5"],
  ["a CSV with no way out", "S,0,1,0/0,0,1,0/0,1,0,E", {}, "3x4 from 0,0: none"],
  ["a legend for E and S", "E = entrada, S = saida/#E###/#...#/###S#", {}, "3x5 from 0,1: 4"],
  ["a player in a wall with many gaps", "### ##/#@    /#  G #/## ###", {}, "4x6 from 1,1: 3"],
  [
    "strokes that are out of line twice",
    "-------/|S  | |/| --  |/|  |  |/||   Z|/-------",
    {},
    "6x7 from 1,1: 7",
  ],
  ["a gap beside the start, and another", "#.###/#S..#/###.#", {}, "3x5 from 1,1: 3"],
  ["a search that marks where it has been", `${PROGRAM}/maze[r][c] = 2`, {}, "4x5 from 1,1: 3"],
  ["a rock that an equally short route avoids", "S.o/.o./..E", {}, "3x3 from 0,0: 4"],
  ["ends given as symbols", "#####/#q.k#/#k..#/#####", { start: "Q", exits: ["k"] }, "4x5 from 1,1: 1"],
  [
    "marks that mirror each other, and are stated too",
    "start = (2, 0)/goal = (0, 2)/..G/.##/S.#",
    {},
    "3x3 from 2,0: 4",
  ],
  ["a start that mirrors the exit's mark", "startRow = 2, startCol = 0/..E/.##/..#", {}, "3x3 from 2,0: 4"],
  [
    "a given start in place of a marked one",
    "#####/#S..#/#.###/#..../#####",
    { start: at(1, 3) },
    "5x5 from 1,3: 7",
  ],
  ["a stated width that counts trimmed floor", "3 5/S #/# #/# E", {}, "3x5 from 0,0: 4"],
  ["a space named as the wall", "S E/.../. .", { wall: "space" }, "3x3 from 0,0: 4"],
])("answers %s", async (_, file, options, answer) => {
  expect(await answerOf(rows(file), options)).toBe(answer);
});

test.each([
  "grid = maze/grid[1][2] = 1",
  "def block(size, m):/  m[1][2] = 1/block(3, maze)",
  "void block(int m[4][5]) {/  m[1][2] = 1;/}/block(maze);",
  "for row in maze:/  row[2] = 1",
  "maze.forEach((row) => { row[2] = 1 })",
  "maze = list(zip(*maze))",
  "maze = 1 - np.array(maze)",
  "maze += [[0] * 5]",
  "del maze[1]",
  "maze[1][2]++;",
  "maze.get(1).set(2, 1);",
])("a change to a program's maze is asked about: %s", async (code) => {
  expect((await refusal(() => readMaze(rows(`${PROGRAM}/${code}`)))).problem).toMatch(/Line \d changes maze/);
});

test.each([`${WALLED}[::-1]`, `np.array(${WALLED}).T`, `1 - np.array(${WALLED})`, `np.flipud(${WALLED})`])(
  "a maze that is reworked as it is written is asked about: %s",
  async (code) => {
    expect((await refusal(() => readMaze(`import np\nmaze = ${code}`))).problem).toMatch(/^Line 2 changes/);
  },
);

test.each([
  "maze = np.array(maze)",
  "maze = [list(row) for row in maze]",
  "def solve(m, seen):/  seen[r][c] = 1/  m[r][c] = 2/solve(maze, blank)",
  "for row in maze:/  row = str(row)",
  "self.maze = maze",
])("code that leaves the maze as it is gets no question: %s", async (code) => {
  expect(await answerOf(rows(`${PROGRAM}/${code}`))).toBe("4x5 from 1,1: 3");
});

test("a route keeps off an unknown symbol where that costs no step", async () => {
  for (const file of ["S?./.../..E", "S../?../..E"]) {
    const { maze } = await readMaze(rows(file));
    expect(solve(maze).route[0]).toBe(file[1] === "?" ? "south" : "east");
  }
});

test("a question's choices are complete, and say what they would mean", async () => {
  const { code, advice } = await refusal(() => readMaze(rows("S 1 1 1/0 0 1 1/0 0 0 1/0 0 0 E")));
  expect([code, advice[0]]).toEqual([
    "ambiguous",
    {
      label: "1 is the wall: 6 steps",
      when: "If 1 is the wall (6 steps)",
      options: [{ name: "wall", value: "1" }],
    },
  ]);
});

test("a symbol that the maze lacks is refused, with those that it has", async () => {
  const { message } = await refusal(() => readMaze("S.E", { start: "q" }));
  expect(message).toContain('Nothing in the maze is marked "q". It has "S" and "E".');
});

test("doubt about the ends does not matter where they are unused", async () => {
  expect((await openMaze(rows("S.S/..E"), {}, { ends: "unused" })).maze.cols).toBe(3);
});

test("a front end can show a file that is asked about, and answer by giving each symbol a role", async () => {
  const file = rows("jkk/q z/jjk");
  const { error, view } = await examineMaze(file, {});
  expect([error.code, view.maze.start, [...view.symbols.ids]]).toEqual([
    "ambiguous",
    null,
    [0, 1, 1, 2, 3, 4, 0, 0, 1],
  ]);
  const roles = { j: "wall", k: "floor", q: "start", space: "wall", z: "exit" };
  const options = Object.entries(roles).reduce((given, [name, role]) => withRole(given, name, role), {
    wall: "k",
  });
  const after = await examineMaze(file, options);
  expect(Object.fromEntries(after.view.symbols.list.map(({ name, role }) => [name, role]))).toEqual(roles);
});

test("a query's name may begin with #, and so may a comment", async () => {
  const text = "# from 2 runs\nname,from_row,from_col,to_row,to_col\n#1,0,0,1,1\n# the end\n";
  const queries = await readQueries(new TextEncoder().encode(text), { rows: 2, cols: 2 });
  expect([...queries]).toEqual([{ from: at(0, 0), to: at(1, 1) }]);
});

test("Python that is too large to parse opens if wayout wrote it", async () => {
  const maze = generate({ rows: 260, cols: 260, seed: 1 });
  const file = await writeMaze(maze, "python");
  expect(file.length).toBeGreaterThan(2 ** 21);
  expect(await writeMaze((await readMaze(file)).maze, "json")).toBe(await writeMaze(maze, "json"));
});
