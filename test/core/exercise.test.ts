import fc from "fast-check";
import { expect, test } from "vitest";
import {
  can_escape,
  canEscape,
  escape_route,
  escapeRoute,
  generate,
  Maze,
  Position,
} from "../../src/index.js";
import { anyPositions, positions, refusal } from "../support/mazes.js";
import { referenceSteps, walkRoute } from "../support/reference.js";

const P = (fields = {}) => new Position(fields);

test("a Position takes its fields in order or by name, false by default, and stays writable", () => {
  expect({ ...new Position() }).toEqual({
    north: false,
    east: false,
    south: false,
    west: false,
    exit: false,
  });
  expect(new Position(true, false, true, false, true)).toEqual(P({ north: true, south: true, exit: true }));
  const [left, right] = [P(), P({ west: true, exit: true })];
  Object.assign(left, { east: true, visited: 3 });
  expect(escapeRoute([[left, right]])).toEqual(["east"]);
});

test("both spellings are the same functions", () => {
  expect([can_escape, escape_route]).toEqual([canEscape, escapeRoute]);
});

test("the answers match the reference, and the maze is left untouched", () => {
  fc.assert(
    fc.property(anyPositions(), (maze) => {
      const before = structuredClone(maze);
      const steps = referenceSteps(maze);
      expect(canEscape(maze)).toBe(steps !== null);
      if (steps !== null) {
        const route = escapeRoute(maze);
        const end = walkRoute(maze, route);
        expect([route.length, maze[end.row][end.col].exit]).toEqual([steps, true]);
      }
      expect(maze).toEqual(before);
    }),
  );
});

test("rows may differ in length", () => {
  const maze = [
    [{ south: true }],
    [
      { north: true, east: true },
      { west: true, exit: true },
    ],
    [],
  ];
  expect(escapeRoute(maze)).toEqual(["south", "east"]);
  expect(Maze.fromPositions(maze).isSolid({ row: 0, col: 1 })).toBe(true);
});

test("being at an exit, no escape and bad input never look alike", async () => {
  expect(escapeRoute([[P({ exit: true })]])).toEqual([]);
  expect(canEscape([[P(), P({ exit: true })]])).toBe(false);
  expect((await refusal(() => escapeRoute([[P(), P({ exit: true })]]))).code).toBe("no-escape");
  expect((await refusal(() => canEscape([]))).code).toBe("bad-maze");
});

test("a door at the end of a row never wraps to the next", async () => {
  expect(canEscape([[{ east: true }], [{ west: true, exit: true }]])).toBe(false);
  const maze = [
    [{ east: true }, { west: true, east: true }],
    [{ west: true, exit: true }, {}],
  ];
  expect((await refusal(() => canEscape(maze))).message).toContain(
    "(0,1) opens east, but there is no cell there",
  );
  expect(canEscape(Maze.fromPositions(maze, { mismatch: "open" }))).toBe(false);
});

test.each([
  [null, "bad-maze", "The maze is null"],
  [undefined, "bad-maze", "The maze is undefined"],
  ["maze", "bad-maze", 'The maze is "maze"'],
  [[[]], "bad-maze", "no cells"],
  [[P()], "bad-maze", "Row 0 is {"],
  [[[P()], null], "bad-maze", "Row 1 is null"],
  [[[0, 1]], "bad-maze", "Cell (0,0) is 0. It must be a Position (for 0s and 1s, use Maze.fromTiles)"],
  [[[P(), null]], "bad-maze", "Cell (0,1) is null"],
  [[new Array(2)], "bad-maze", "Cell (0,0) is undefined"],
  [[[[P()]]], "bad-maze", "Cell (0,0) is a list"],
  [[[P({ east: "false" })]], "bad-maze", 'Cell (0,0) has east: "false"'],
  [[[new Position(1)]], "bad-maze", "has north: 1"],
  [[[{ exit: 1n }]], "bad-maze", "has exit: 1"],
  [[[], [P()]], "bad-cell", "The start (0,0) is inside a wall"],
])("bad input %# gets a MazeError that says where", async (maze, code, words) => {
  for (const ask of [canEscape, escapeRoute]) {
    expect(await refusal(() => ask(maze))).toMatchObject({ code, message: expect.stringContaining(words) });
  }
});

test("a one-way door names both cells, and can be repaired either way", async () => {
  const maze = [[P({ east: true }), P({ exit: true })]];
  const error = await refusal(() => canEscape(maze));
  expect(error.code).toBe("bad-door");
  expect(error.message).toContain("(0,0) opens east, but (0,1) does not open west");
  expect(error.cells).toEqual([
    { row: 0, col: 0 },
    { row: 0, col: 1 },
  ]);
  expect(canEscape(Maze.fromPositions(maze, { mismatch: "open" }))).toBe(true);
  expect(canEscape(Maze.fromPositions(maze, { mismatch: "wall" }))).toBe(false);
});

test("many faults are listed up to a screenful", async () => {
  const { message } = await refusal(() => canEscape([[...Array(100).fill({ east: true }), {}]]));
  expect(message.split("\n")).toHaveLength(15);
  expect(message).toContain("and 88 more");
});

test("a corridor of a million Positions and a 1000x1000 maze both solve", () => {
  const corridor = positions(1, 1_000_000, () => true);
  corridor[0].at(-1).exit = true;
  expect(escapeRoute(corridor)).toHaveLength(999_999);
  const square = generate({ rows: 1000, cols: 1000, seed: 1 }).toPositions();
  expect(walkRoute(square, escapeRoute(square))).toEqual({ row: 999, col: 999 });
});
