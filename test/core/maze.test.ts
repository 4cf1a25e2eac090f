import fc from "fast-check";
import { expect, test } from "vitest";
import { Maze, solve } from "../../src/index.js";
import { anyMaze, anyPositions, refusal, tiles } from "../support/mazes.js";

const at = (row, col) => ({ row, col });

test("positions come back as they went in", () => {
  fc.assert(
    fc.property(anyPositions(), (rows) => void expect(Maze.fromPositions(rows).toPositions()).toEqual(rows)),
  );
});

test("however a maze is made and changed, every door has both its sides", () => {
  fc.assert(
    fc.property(anyMaze(), (maze) => {
      const rows = maze.toPositions();
      expect(Maze.fromPositions(rows).toPositions()).toEqual(rows);
    }),
  );
});

test("tiles may be typed arrays and ragged, and need no ends", async () => {
  const maze = Maze.fromTiles([Uint8Array.of(0, 0, 1), [0]]);
  expect(maze).toMatchObject({ rows: 2, cols: 3, start: null, exits: [] });
  expect([
    maze.canMove(at(0, 0), "east"),
    maze.canMove(at(0, 1), "east"),
    maze.canMove(at(-1, 0), "south"),
  ]).toEqual([true, false, false]);
  expect([at(0, 1), at(0, 2), at(1, 1), at(9, 9)].map((cell) => maze.isSolid(cell))).toEqual([
    false,
    true,
    true,
    true,
  ]);
  expect((await refusal(() => solve(maze))).code).toBe("no-start");
});

test("a maze cannot be changed, through itself or through what it was made from", () => {
  const rows = [[0, 0]];
  const start = at(0, 0);
  const maze = Maze.fromTiles(rows, { start, exits: [at(0, 1), at(0, 1)] });
  rows[0][1] = 1;
  start.col = 1;
  maze.toPositions()[0][0].east = false;
  expect(() => Object.assign(maze, { rows: 9 })).toThrow(TypeError);
  expect(() => maze.exits.pop()).toThrow(TypeError);
  expect(() => Object.assign(maze.start, { col: 1 })).toThrow(TypeError);
  expect([maze.exits, solve(maze).route]).toEqual([[at(0, 1)], ["east"]]);
});

test("`with` changes a copy", () => {
  const maze = tiles("S.X/.#./...");
  const shut = maze.with({ close: [{ row: 0, col: 1, direction: "west" }] });
  expect(shut.canMove(at(0, 0), "east")).toBe(false);
  expect(solve(shut).steps).toBe(6);
  expect(solve(shut.with({ floor: [at(1, 1)] })).steps).toBe(4);
  expect(solve(shut.with({ open: [{ row: 0, col: 0, direction: "east" }] })).steps).toBe(2);
  expect(solve(shut.with({ solid: [at(2, 1)] }))).toEqual({ escapable: false, reachableCount: 3 });
  expect(solve(maze.with({ start: at(2, 2), exits: [at(2, 0)], solid: [at(0, 2)] })).route).toEqual([
    "west",
    "west",
  ]);
  expect(maze.with({ start: null }).start).toBe(null);
  expect(solve(maze).steps).toBe(2);
});

test.each([
  [() => Maze.fromTiles([[0, 2]]), "bad-maze", "Cell (0,1) is 2"],
  [() => Maze.fromTiles(["01"]), "bad-maze", 'Row 0 is "01"'],
  [() => Maze.fromTiles([[0]], { start: at(1, 0) }), "bad-cell", "The start (1,0) is outside the maze"],
  [() => Maze.fromTiles([[0, 1]], { exits: [at(0, 1)] }), "bad-cell", "The exit (0,1) is inside a wall"],
  [() => Maze.fromTiles([[0]], { start: [0, 0] }), "bad-cell", "The start is a list"],
  [() => Maze.fromTiles([[0]], { exits: at(0, 0) }), "bad-option", "a list of cells"],
  [() => Maze.fromTiles([[0]], { exit: at(0, 0) }), "bad-option", '"exit"'],
  [() => Maze.fromTiles([[0]], null), "bad-option", "null"],
  [() => Maze.fromPositions([[{}]], { mismatch: "fix" }), "bad-option", '"open", "wall"'],
  [() => Maze.fromTiles(Array(20_000).fill(new Uint8Array(20_000))), "too-large", "the limit is 268435456"],
  [() => new Maze([[{}]]), "bad-maze", "Maze.fromPositions"],
  [() => tiles("S.X").canMove(at(0, 0), "up"), "bad-option", '"up"'],
  [() => tiles("S.X").isSolid(null), "bad-cell", "null"],
  [() => tiles("S.X").with({ solid: [at(0, 2)] }), "bad-cell", "The exit (0,2) is inside a wall"],
  [() => tiles("S#X").with({ open: [{ row: 0, col: 0, direction: "east" }] }), "bad-door", "solid"],
  [() => tiles("S.X").with({ open: [{ row: 0, col: 2, direction: "east" }] }), "bad-door", "outer wall"],
])("refusal %#", async (action, code, words) => {
  expect(await refusal(action)).toMatchObject({ code, message: expect.stringContaining(words) });
});
