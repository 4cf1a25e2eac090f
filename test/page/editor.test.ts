import fc from "fast-check";
import { expect, test } from "vitest";
import { generate } from "../../src/index.js";
import { boardOf } from "../../web/shared/board.js";
import { blankMaze, History } from "../../web/shared/editor/history.js";
import { wallPen } from "../../web/shared/editor/spots.js";

/** The walls that a drag through these places means, each as "row,col side". */
function wallsOf(...places) {
  const [start, ...rest] = places.map(([row, col]) => ({ row, col }));
  const pen = wallPen(start, rest[0]);
  return rest
    .flatMap(pen)
    .map(({ row, col, direction, digs }) => `${row},${col} ${direction}${digs ? " dug" : ""}`);
}

test("a drag along a line gives just its walls, however the hand drifts", () => {
  const drift = fc.double({ min: -0.29, max: 0.29, noNaN: true });
  fc.assert(
    fc.property(fc.array(drift, { minLength: 7, maxLength: 7 }), (drifts) => {
      const places = drifts.map((by, index) => [2 + by, 1 + (index * 2) / 3]);
      expect(wallsOf(...places)).toEqual([1, 2, 3, 4].map((col) => `2,${col} north`));
      const upwards = places.map(([row, col]) => [col, row]).reverse();
      expect(wallsOf(...upwards)).toEqual([4, 3, 2, 1].map((row) => `${row},2 west`));
    }),
  );
});

test("a drag turns corners, includes the wall that it begins on, and digs from the middle of a cell", () => {
  expect(wallsOf([1.1, 1.5], [1.2, 2.9], [2.9, 3.2])).toEqual([
    "1,1 north",
    "1,2 north",
    "1,3 west",
    "2,3 west",
  ]);
  expect(wallsOf([0.5, 0.5], [0.7, 2.4], [1.5, 2.6])).toEqual([
    "0,0 east dug",
    "0,1 east dug",
    "0,2 south dug",
  ]);
});

test("digging never builds a wall", () => {
  const history = new History();
  history.add({ maze: blankMaze(2, 3) });
  expect(history.beginStroke("wall")([{ row: 0, col: 0, direction: "east", digs: true }])).toBe(false);
});

test("blocks that are placed and removed, in any order, leave the walls as they were", () => {
  const inner = [...Array(14).keys()].map((at) => ({
    row: (at + 1) >> 2,
    col: (at + 1) % 4,
    direction: "north",
  }));
  const order = fc.shuffledSubarray(inner, { minLength: 1 });
  fc.assert(
    fc.property(fc.nat(), order, fc.boolean(), (seed, cells, isOneDrag) => {
      const maze = generate({ rows: 4, cols: 4, seed, loops: 0.3 });
      const history = new History();
      history.add({ maze });
      for (const spots of isOneDrag ? [cells] : cells.map((cell) => [cell]))
        history.beginStroke("block")(spots);
      expect(cells.every((cell) => history.present.maze.isSolid(cell))).toBe(true);
      for (const cell of inner.filter((each) => cells.includes(each))) history.beginStroke("block")([cell]);
      expect(boardOf(history.present.maze)).toEqual(boardOf(maze));
    }),
  );
});

test("a whole stroke is one step of undo", () => {
  const [history, maze] = [new History(), blankMaze(2, 3)];
  history.add({ maze });
  const extend = history.beginStroke("wall");
  for (const col of [0, 1, 2]) extend([{ row: 0, col, direction: "south" }]);
  history.undo();
  expect([history.present.maze === maze, history.canUndo]).toEqual([true, false]);
});
