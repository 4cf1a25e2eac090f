// Looks for the smallest maze on which a solution still fails in the same way.
import { DIRECTIONS } from "../../maze/direction.js";
import { Maze } from "../../maze/maze.js";
import { type Attempt, likenessOf } from "./attempt.js";
import type { Candidate } from "./candidate.js";
import { cellCount, factsOf, isEscapable, MOST_CELLS, mayAsk } from "./facts.js";
import { tinyMazes } from "./tiny.js";

/** What one shrinking may spend: loads of the solution, its time as a multiple of the limit, and cells of the mazes that it makes. */
const BUDGET = { loads: 8, limits: 1.5, cells: 500_000 };

/**
 * Every maze that it tries obeys the rules, and can be escaped only if the first one can.
 * A failure counts only if it `fits`.
 */
export async function shrink(
  candidate: Candidate,
  failure: Attempt,
  fits: (attempt: Attempt) => boolean = () => true,
): Promise<Attempt> {
  const { task } = failure;
  const lastLoad = candidate.loads + BUDGET.loads;
  const lastSecond = candidate.usedSeconds + BUDGET.limits * candidate.seconds;
  let cellsLeft = BUDGET.cells;
  const canAfford = (): boolean =>
    candidate.loads < lastLoad && candidate.usedSeconds < lastSecond && cellsLeft > 0;
  const isAlike = (attempt: Attempt): boolean => likenessOf(attempt) === likenessOf(failure) && fits(attempt);
  const tried = new Set<string>();

  /** Batches start small and grow, since a failure often comes early and the rest of its batch is wasted. */
  async function firstToFail(mazes: Iterator<Maze>): Promise<Attempt | undefined> {
    const waiting: Maze[] = [];
    for (let size = 2; canAfford(); size = Math.min(2 * size, 512)) {
      const count = candidate.isolated || cellCount(failure.maze) > MOST_CELLS ? 1 : size;
      while (waiting.length < count && cellsLeft > 0) {
        const { done, value: maze } = mazes.next();
        if (done) break;
        cellsLeft -= cellCount(maze);
        const { packed } = factsOf(maze);
        if (tried.has(packed) || isEscapable(maze) !== isEscapable(failure.maze) || !mayAsk(task, maze))
          continue;
        waiting.push(maze);
      }
      if (waiting.length === 0) break;
      const attempts = await candidate.ask(
        waiting.map((maze) => ({ task, maze })),
        { hurried: true },
      );
      waiting.splice(0, attempts.length);
      for (const attempt of attempts) {
        if (isAlike(attempt)) return attempt;
        tried.add(factsOf(attempt.maze).packed);
      }
    }
    return undefined;
  }

  // Cutting down one maze can get stuck at a size where a different small maze would do.
  const smaller = tinyMazes().filter(
    (maze) => cellCount(maze) < cellCount(failure.maze) && cellCount(maze) > 1,
  );
  const isCheap = !candidate.isolated && cellCount(failure.maze) <= MOST_CELLS;
  let best = (isCheap && (await firstToFail(smaller.values()))) || failure;
  for (let next: Attempt | undefined = best; next; next = await firstToFail(simplerThan(best.maze)))
    best = next;
  if (best === failure) return failure;
  // What the learner is shown must fail for them too: on its own, and with the whole time limit.
  const alone = await candidate.askOne(best, { fresh: true, hurried: false });
  return isAlike(alone) ? alone : failure;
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
