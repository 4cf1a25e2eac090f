import { canEscape } from "../../exercise.js";
import { generate } from "../../generate/generate.js";
import { DIRECTIONS } from "../../maze/direction.js";
import { Maze } from "../../maze/maze.js";
import { pack } from "../packed.js";
import type { Attempt } from "./attempt.js";
import { cellCount, mayAsk } from "./facts.js";

/**
 * Looks for a smaller maze on which `retry` still fails, until there is none or the time is up.
 * Every maze that it tries obeys the rules, and can be escaped only if the first one can.
 */
export async function shrink<Failure extends Attempt>(
  failure: Failure,
  retry: (maze: Maze) => Promise<Failure | undefined>,
  deadline: number,
): Promise<Failure> {
  const escapable = canEscape(failure.maze);
  const tried = new Set<string>();
  const firstToFail = async (mazes: Iterable<Maze>): Promise<Failure | undefined> => {
    for (const maze of mazes) {
      if (performance.now() > deadline) break;
      const key = pack(maze);
      if (tried.has(key) || canEscape(maze) !== escapable || !mayAsk(failure.task, maze)) continue;
      tried.add(key);
      const again = await retry(maze);
      if (again) return again;
    }
    return undefined;
  };
  // Cutting down one maze can get stuck at a size where a different small maze would do.
  let best = (await firstToFail(tinyMazes(cellCount(failure.maze)))) ?? failure;
  for (;;) {
    const smaller = await firstToFail(simplerThan(best.maze));
    if (!smaller) return best;
    best = smaller;
  }
}

function* tinyMazes(fewerCellsThan: number): Generator<Maze> {
  for (const size of "1x2 2x1 1x3 3x1 2x2 2x3 3x2 3x3".split(" ")) {
    const [rows, cols] = size.split("x").map(Number);
    if (rows * cols >= fewerCellsThan) return;
    for (let seed = 0; seed < 12 * rows * cols; seed++) {
      const exitCount = Math.min(seed % 5 === 4 ? 2 : 1, rows * cols - 1);
      const variety = { exitCount, loops: seed % 7 === 6 ? 1 : 0, escapable: seed % 3 !== 2 };
      yield generate({ rows, cols, seed, texture: "wilson", placement: "random", ...variety });
    }
  }
}

/** Each has fewer cells, exits or passages, so shrinking ends. The boldest cuts come first. */
function* simplerThan(maze: Maze): Generator<Maze> {
  for (let width = Math.max(maze.rows, maze.cols) >> 1; width >= 1; width >>= 1) {
    for (const axis of ["row", "col"] as const) {
      const length = axis === "row" ? maze.rows : maze.cols;
      if (((length - width) * cellCount(maze)) / length < 2) continue;
      for (let from = length - width; from >= 0; from -= width) yield* without(maze, axis, from, width);
    }
  }
  for (const at of maze.exits.keys()) yield maze.with({ exits: maze.exits.toSpliced(at, 1) });
  for (let row = 0; row < maze.rows; row++) {
    for (let col = 0; col < maze.cols; col++) {
      for (const direction of DIRECTIONS.slice(1, 3)) {
        if (maze.canMove({ row, col }, direction)) yield maze.with({ close: [{ row, col, direction }] });
      }
    }
  }
}

/** The maze without some rows or columns. Their exits move to the edge of the cut, which is left open or walled. */
function* without(maze: Maze, axis: "row" | "col", from: number, width: number): Generator<Maze> {
  const whole = maze.toPositions();
  const kept = axis === "row" ? whole.toSpliced(from, width) : whole.map((row) => row.toSpliced(from, width));
  const moved = (at: number): number => (at < from ? at : Math.max(at - width, from - 1, 0));
  const exits = maze.exits
    .map((exit) => ({ ...exit, [axis]: moved(exit[axis]) }))
    .filter(({ row, col }) => row + col > 0);
  for (const mismatch of ["open", "wall"] as const) yield Maze.fromPositions(kept, { exits, mismatch });
}
