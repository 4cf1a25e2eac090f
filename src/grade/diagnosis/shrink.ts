// Looks for the smallest maze on which a solution still fails in the same way.
import type { Maze } from "../../maze/maze.js";
import { cellCount, factsOf, isEscapable, MOST_CELLS, smallerFirst } from "../facts.js";
import { type Attempt, likenessOf } from "../judge/attempt.js";
import { tinyMazesOf } from "../judge/battery.js";
import type { Candidate } from "../judge/candidate.js";
import { simplerThan } from "./simpler.js";

/** What one shrinking may spend: loads of the solution, its time as a multiple of the limit, and cells of the mazes that it makes. */
const BUDGET = { loads: 8, limits: 1.5, cells: 500_000 };

/**
 * Every maze that it tries keeps the assignment's promises, and can be escaped only if the first one can.
 * A failure counts only if it `fits`.
 */
export async function shrink(
  candidate: Candidate,
  failure: Attempt,
  fits: (attempt: Attempt) => boolean = () => true,
): Promise<Attempt> {
  const { task, isLarge } = failure;
  const { assignment } = candidate;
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
        cellsLeft -= maze.rows * maze.cols;
        const { packed } = factsOf(maze);
        if (
          tried.has(packed) ||
          isEscapable(maze) !== isEscapable(failure.maze) ||
          !candidate.mayAsk({ task, maze })
        )
          continue;
        waiting.push(maze);
      }
      if (waiting.length === 0) break;
      const attempts = await candidate.ask(
        waiting.map((maze) => ({ task, maze, isLarge })),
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
  const smaller = tinyMazesOf(assignment).filter(
    (maze) => smallerFirst(maze, failure.maze) < 0 && cellCount(maze) > 1,
  );
  const isCheap = !candidate.isolated && cellCount(failure.maze) <= MOST_CELLS;
  let best = (isCheap && (await firstToFail(smaller.values()))) || failure;
  for (
    let next: Attempt | undefined = best;
    next;
    next = await firstToFail(simplerThan(best.maze, assignment))
  )
    best = next;
  if (best === failure) return failure;
  // What the learner is shown must fail for them too: on its own, and with the whole time limit.
  const alone = await candidate.askOne(best, { fresh: true, hurried: false });
  return isAlike(alone) ? alone : failure;
}
