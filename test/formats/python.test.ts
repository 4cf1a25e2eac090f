import { expect, test } from "vitest";
import { readMaze } from "../../src/formats/index.js";
import { answerOf, lines } from "../support/files.js";
import { refusal } from "../support/mazes.js";

const PAIR = "[[Position(east=True), Position(west=True, exit=True)]]";
const THREE = "[[Position(east=True), Position(east=True, west=True), Position(west=True, exit=True)]]";
const SHUT = "[[Position(), Position(exit=True)]]";
const [ONE_STEP, TWO_STEPS] = ["1x2 from 0,0: 1", "1x3 from 0,0: 2"];
const MAIN = 'if __name__ == "__main__":';

test.each([
  [
    "comments and strings",
    [`maze = ${PAIR}`, `# maze = ${THREE}`, `"""`, `maze = ${THREE}`, `"""`],
    ONE_STEP,
  ],
  ["a fence in a docstring", ['"""', "```", `maze = ${THREE}`, "```", '"""', `maze = ${PAIR}`], ONE_STEP],
  [
    "an unfinished solution",
    ["def can_escape(maze):", "    if maze[0][0].exit", "        return True", `m = ${PAIR}`],
    ONE_STEP,
  ],
  [
    "a blank grid made in loops",
    [
      "g = []",
      "for r in range(2):",
      "    row = []",
      "    for c in range(3):",
      "        row.append(Position())",
      "    g.append(row)",
      "g[0][0].east = g[0][1].west = g[0][1].exit = True",
    ],
    "2x3 from 0,0: 1",
  ],
  [
    "doors named by letters",
    [
      "def P(s): return Position('n' in s, 'e' in s, 's' in s, 'w' in s, 'x' in s)",
      "m = [[P('e'), P('wx')]]",
    ],
    ONE_STEP,
  ],
  ["a bare literal", [PAIR], ONE_STEP],
  ["a maze handed straight to a solver", [MAIN, `    print(can_escape(${PAIR}))`], ONE_STEP],
  [
    "a main function",
    [
      "def main():",
      `    maze: list[list[Position]] = ${PAIR}`,
      "    print(escape_route(maze))",
      MAIN,
      "    main()",
    ],
    ONE_STEP,
  ],
  ["a test function", ["def test_pair():", `    maze = ${PAIR}`, "    assert can_escape(maze)"], ONE_STEP],
  ["a list of cases", [`cases = [(${PAIR}, True), (${THREE}, True)]`], TWO_STEPS],
  ["a dictionary of cases", [`cases = {"a": ${PAIR}, "b": ${THREE}}`], TWO_STEPS],
  [
    "short names",
    ["from pathfinder import Position as P", "T, F = True, False", "m = ((P(F, T), P(0, 0, 0, 1, 1)),)"],
    ONE_STEP,
  ],
  [
    "a module's name",
    ["import pathfinder", `maze = ${PAIR.replaceAll("Position", "pathfinder.Position")}`],
    ONE_STEP,
  ],
  ["fields set later", [`maze = ${SHUT}`, "maze[0][0].east = True; maze[0][-1].west = not False"], ONE_STEP],
  [
    "appended rows",
    [
      "maze = []",
      "row = [Position(east=True)]",
      "maze.append(row)",
      "row.append(Position(west=True, exit=True))",
    ],
    ONE_STEP,
  ],
  [
    "a blank grid",
    [
      "g = [[Position() for _ in range(2)] for _ in range(2)]",
      "g[0][0].south = g[1][0].north = g[1][0].exit = True",
    ],
    "2x2 from 0,0: 1",
  ],
  [
    "rows that share their cells, as in Python",
    ["g = [[Position()] * 2]", "g[0][1].exit = True"],
    "1x2 from 0,0: 0",
  ],
  [
    "a helper that joins cells",
    ["def join(a, b):", "    a.east = True", "    b.west = True", `m = ${SHUT}`, "join(m[0][0], m[0][1])"],
    ONE_STEP,
  ],
  [
    "a class with another order",
    [
      "class Position:",
      "    def __init__(self, exit, west=False, east=True):",
      "        self.exit, self.west = exit, west",
      "        self.east = east",
      "m = [[Position(False), Position(True, True)]]",
    ],
    ONE_STEP,
  ],
  [
    "a dataclass",
    [
      "@dataclass",
      "class Position:",
      "    exit: bool",
      "    east: bool = False",
      "    west: bool = False",
      "m = [[Position(False, True), Position(True, west=True)]]",
    ],
    ONE_STEP,
  ],
  [
    "the skeleton's empty class",
    ["class Position:", "    def __init__(self):", "        pass", `m = ${PAIR}`],
    ONE_STEP,
  ],
  [
    "a solution that marks cells",
    [
      "def can_escape(maze):",
      "    for row in maze:",
      "        row[0].east = False",
      `m = ${PAIR}`,
      "assert can_escape(m)",
    ],
    ONE_STEP,
  ],
  [
    "loops that only look",
    [
      `m = ${PAIR}`,
      "def show(maze):",
      "    out = []",
      "    for row in maze:",
      "        out.append(len(row))",
      "        row[0].seen = True",
      "    print(out)",
      "show(m)",
      "results = []",
      "for each in [m]:",
      "    results.append(can_escape(each))",
    ],
    ONE_STEP,
  ],
  [
    "a route kept beside it",
    [
      `m = ${PAIR}`,
      "route = escape_route(m)",
      "text = ' '.join(route)",
      "if can_escape(m):",
      "    print(f'{text}')",
    ],
    ONE_STEP,
  ],
  ["newer syntax", ["def f(x, /, *, y):", "    if (n := x): yield", `m = ${PAIR}`], ONE_STEP],
])("reads %s", async (_, code, answer) => {
  expect(await answerOf(lines(...code))).toBe(answer);
});

test("of several mazes it takes the last and says so, or the one named", async () => {
  const code = lines(`small = ${PAIR}`, `large = ${THREE}`);
  expect((await readMaze(code)).notes).toEqual([
    "The file has 2 mazes: took the last, large on line 2. To read small instead, give --variable small.",
  ]);
  expect([await answerOf(code), await answerOf(code, { variable: "small" })]).toEqual([TWO_STEPS, ONE_STEP]);
  expect((await refusal(() => readMaze(code, { variable: "huge" }))).message).toContain(
    "The names are: small, large",
  );
});

test("a grid from an unknown helper takes the size that its assignments fill", async () => {
  const code = lines(
    "from tools import blank",
    "g = blank(1, 2)",
    "g[0][0] = Position(east=True)",
    "g[0][1] = Position(west=True, exit=True)",
  );
  expect(await answerOf(code)).toBe(ONE_STEP);
  expect((await readMaze(code)).notes[0]).toContain("took its size as 1x2");
});

test.each([
  ["a loop that changes it", [`m = ${SHUT}`, "for cell in m[0]:", "    cell.east = True"], 2],
  ["a condition that changes it", [`m = ${SHUT}`, "if input():", "    m[0][0] = Position(east=True)"], 2],
  ["a condition that replaces it", [`m = ${SHUT}`, "if input():", `    m = ${PAIR}`], 2],
  [
    "a function with a loop",
    ["def open_up(maze):", "    for c in maze[0]: c.east = True", `m = ${SHUT}`, "open_up(m)"],
    2,
  ],
  [
    "a function that reaches it as a global",
    [`m = ${SHUT}`, "def f():", "    if m: return m[0].pop()", "f()"],
    4,
  ],
  [
    "a method of its cells",
    ["class Position:", "    def open(self): self.east = True", `m = ${SHUT}`, "m[0][0].open()"],
    4,
  ],
  [
    "a condition in a loop that it follows",
    ["g = [[]]", "for c in range(2):", "    g[0].append(Position())", "    if c: g[0][c].west = True"],
    4,
  ],
  [
    "a loop that may stop early",
    ["g = [[]]", "for c in range(9):", "    g[0].append(Position())", "    if c: break"],
    2,
  ],
  ["a library", ["import random", `m = ${SHUT}`, "random.shuffle(m[0])"], 3],
  ["setattr", [`m = ${SHUT}`, "setattr(m[0][0], 'east', True)"], 2],
  ["a change inside print", [`m = ${THREE}`, "print(m[0].pop())"], 2],
  ["a change through another name", [`m = ${SHUT}`, "first = next(iter(m[0]))", "first.east = True"], 2],
  [
    "a change through a list made in a loop",
    [`m = ${SHUT}`, "cells = []", "for c in m[0]: cells.append(c)", "for c in cells: c.east = True"],
    4,
  ],
  ["an index that is not constant", [`m = ${SHUT}`, "m[0][n] = Position()"], 2],
  ["a slice", [`m = ${THREE}`, "m[0][1:] = []"], 2],
  ["+=", [`m = ${PAIR}`, "m += [[Position()]]"], 2],
  ["del", [`m = ${THREE}`, "del m[0][1]"], 2],
  ["a reversed copy", [`m = ${PAIR}`, "m = m[::-1]"], 2],
  ["a changed deep copy", [`m = ${PAIR}`, "n = copy.deepcopy(m)", "n[0][0] = Position()"], 2],
  ["a later computed maze", [`m = ${PAIR}`, "n = [[Position(**c) for c in row] for row in data]"], 2],
  ["a later maze built in a loop", [`m = ${PAIR}`, "n = []", "for r in rows: n.append([Position()])"], 3],
  ["a later loaded maze", [`m = ${PAIR}`, "n = load()", "can_escape(n)"], 2],
  ["a helper's grid with a hole", ["g = blank()", "g[0][0] = Position()", "g[1][1] = Position()"], 1],
  ["an unknown field", ["m = [[Position(east=coin())]]"], 1],
  ["a string for a boolean", ["m = [[", "Position(east='False')]]"], 2],
  ["a misspelt keyword", ["m = [[", "Position(eats=True)]]"], 2],
  ["a syntax error", ["x = 1", "m = [[Position() Position()]]"], 2],
  ["a file cut off", ["x = 1", "m = [[Position(), "], 2],
  ["endless work", ["m = [[Position()] * 99999999999]"], 1],
  ["deep brackets", [`m = ${"[".repeat(500)}Position()${"]".repeat(500)}`], 1],
])("refuses %s, naming the line", async (_, code, line) => {
  expect((await refusal(() => readMaze(lines(...code)))).lines).toEqual([line]);
});

test("a one-way door names its line", async () => {
  const error = await refusal(() => readMaze(lines("m = [[", "Position(east=True),", "Position()]]")));
  expect([error.code, error.lines]).toEqual(["bad-door", [2, 3]]);
});

test("a solution without a maze says so", async () => {
  expect(
    (await refusal(() => readMaze(lines("def can_escape(maze):", "    return True")))).message,
  ).toContain("holds no maze");
});
