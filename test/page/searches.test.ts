import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { generate } from "../../src/index.js";
import { cellAt } from "../../src/maze/grid.js";
import { SEARCHES } from "../../web/page/searches/index.js";
import { countsAt, NEVER, pathAt, queueAt } from "../../web/page/searches/recording.js";
import { boardOf, directionBetween } from "../../web/shared/board.js";
import { anyMaze, tiles } from "../support/mazes.js";
import { key, referenceDistances, referenceSteps, walkRoute } from "../support/reference.js";

function routeAt(board, recording, step) {
  const path = pathAt(recording, step);
  return path.slice(1).map((to, index) => directionBetween(board, path[index], to));
}

function forAnyMaze(search, check) {
  fc.assert(
    fc.property(anyMaze(8), (maze) => {
      const board = boardOf(maze);
      const recording = SEARCHES[search](board);
      const rows = maze.toPositions();
      check({
        maze,
        board,
        recording,
        rows,
        last: recording.cells.length - 1,
        shortest: referenceSteps(rows, maze.start),
      });
    }),
  );
}

describe.each(Object.keys(SEARCHES))("%s", (search) => {
  test("at every step, its directions lead to where it stands, and it stops on the first exit", () =>
    forAnyMaze(search, ({ maze, board, recording, rows, last }) => {
      for (let step = 0; step <= last; step++) {
        const end = walkRoute(rows, routeAt(board, recording, step), maze.start);
        expect(end).toEqual(cellAt(board, recording.cells[step]));
        expect(rows[end.row][end.col].exit).toBe(step === last && recording.outcome === "escaped");
      }
    }));
});

test.each(["breadthFirst", "depthFirst", "aStar"])(
  "%s escapes if it can, or else visits all it can reach",
  (search) =>
    forAnyMaze(search, ({ maze, recording, rows, last, shortest }) => {
      expect(recording.outcome).toBe(shortest === null ? "no-escape" : "escaped");
      if (shortest === null)
        expect(countsAt(recording, last)).toEqual({
          visited: referenceDistances(rows, [maze.start]).size,
          frontier: 0,
        });
    }),
);

test.each(["breadthFirst", "aStar"])(
  "%s takes the head of the queue it shows, by a shortest route",
  (search) =>
    forAnyMaze(search, ({ maze, board, recording, rows, last }) => {
      const distances = referenceDistances(rows, [maze.start]);
      for (let step = 1; step <= last; step++) {
        const queue = queueAt(recording, step - 1);
        expect(queue[0].cell).toBe(recording.cells[step]);
        expect(queue).toHaveLength(countsAt(recording, step - 1).frontier);
        expect(routeAt(board, recording, step)).toHaveLength(
          distances.get(key(cellAt(board, queue[0].cell))),
        );
      }
    }),
);

test.each(["depthFirst", "wallFollower"])("%s pushes or pops one direction a step", (search) =>
  forAnyMaze(search, ({ recording, last }) => {
    for (let step = 1; step <= last; step++) {
      const [shorter, longer] = [pathAt(recording, step - 1), pathAt(recording, step)].sort(
        (a, b) => a.length - b.length,
      );
      expect(longer.slice(0, -1)).toEqual(shorter);
    }
  }),
);

test("depth-first search marks the dead end that it backs out of", () => {
  const { cells, leftAt } = SEARCHES.depthFirst(boardOf(tiles("S../X##")));
  expect([...cells]).toEqual([0, 1, 2, 1, 0, 3]);
  expect([...leftAt.subarray(0, 4)]).toEqual([NEVER, 4, 3, NEVER]);
});

test("A* crosses an open room without a wasted step", () => {
  expect(SEARCHES.aStar(boardOf(tiles("S..../...../....X"))).cells).toHaveLength(7);
});

test("the wall follower keeps to the right, and escapes every maze without loops", () => {
  expect([...SEARCHES.wallFollower(boardOf(tiles("S../.../..X"))).cells]).toEqual([0, 3, 6, 7, 8]);
  for (let seed = 0; seed < 100; seed++) {
    const maze = generate({ rows: 7, cols: 9, seed, texture: "wilson", placement: "random" });
    expect(SEARCHES.wallFollower(boardOf(maze)).outcome).toBe("escaped");
  }
});

test("the wall follower finds a wall from the open, and gives up after one lap", () => {
  expect(SEARCHES.wallFollower(boardOf(tiles("...../..S../...../....X"))).outcome).toBe("escaped");
  const { outcome, cells } = SEARCHES.wallFollower(boardOf(tiles("S../.X./...")));
  expect([outcome, [...cells]]).toEqual(["gave-up", [0, 3, 6, 7, 8, 5, 2, 1, 0]]);
});
