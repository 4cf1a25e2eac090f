// From failures that look alike to one small example, and its cause if that can be proved.
import { canEscape } from "../../exercise.js";
import type { Maze } from "../../maze/maze.js";
import { TASKS } from "../host.js";
import { type Attempt, bySize, likenessOf, type Question } from "./attempt.js";
import { openRoom } from "./battery.js";
import type { AskOptions, Candidate } from "./candidate.js";
import { CAUSES, type Cause } from "./causes.js";
import { cellCount, isShallow, isTiny, MOST_CELLS } from "./facts.js";
import { shrink } from "./shrink.js";

const SHRINK_MS_PER_FAULT = 2000;
const SHRINK_MS_PER_SOLUTION = 6000;
const SAMPLE_SIZE = 16;

export interface Finding {
  example: Attempt;
  cause?: Cause;
  /** The example passes on its own, and fails after this call. */
  earlier?: Attempt;
  /** It failed once, and that could not be repeated. */
  isUnsteady?: boolean;
  /** The times that it took on the largest open rooms that it finished, if they explode. */
  growth?: { size: number; ms: number }[];
}

const isSmall = ({ maze }: Attempt): boolean => cellCount(maze) <= MOST_CELLS;

function sampleOf(attempts: readonly Attempt[]): Attempt[] {
  const small = attempts.filter(isSmall);
  const stride = Math.ceil(small.length / SAMPLE_SIZE);
  return small.filter((_, at) => at % stride === 0);
}

export class Diagnoser {
  readonly #candidate: Candidate;
  /** Every call of the battery, in order. */
  readonly #history: readonly Attempt[];
  #shrinkMsLeft = SHRINK_MS_PER_SOLUTION;
  #leftovers?: Finding;
  #runaway?: Finding;

  constructor(candidate: Candidate, history: readonly Attempt[]) {
    this.#candidate = candidate;
    this.#history = history;
  }

  /** `failures` share a function and a symptom. */
  async diagnose(failures: readonly Attempt[]): Promise<Finding> {
    const [smallest] = failures.toSorted(bySize);
    // Each look at a runaway costs seconds, so the other function's stands for this one, unless this is worse.
    const known = smallest.symptom === "runaway" ? this.#runaway : undefined;
    if (known && (isTiny(known.example.maze) || !isTiny(smallest.maze))) return known;
    const alone = await this.#repeat(smallest, smallest.maze, { fresh: true });
    if (!alone) return this.#explainPass(smallest);
    if (alone.symptom === "runaway") {
      this.#runaway = (await this.#findGrowth(alone)) ?? { example: await this.#shrink(alone) };
      return this.#runaway;
    }
    // A maze that is only just too deep for the grader's stack would pass in the learner's main section.
    const example = await this.#shrink(
      alone,
      async ({ maze, symptom }) => symptom !== "recursion" || isShallow(maze),
    );
    if (!isSmall(example)) return { example };
    const asked = this.#history.filter(({ task }) => task === example.task);
    const failed = asked.filter(({ symptom }) => symptom).map(({ maze }) => maze);
    for (const cause of CAUSES.filter(({ isLikely }) => isLikely?.(failed) ?? true)) {
      const shows = cause.shows ?? (() => true);
      const clear = [example, ...failures.filter(isSmall).sort(bySize)].find(shows);
      const others = cause.isEverywhere ? asked : [];
      if (!clear || !(await this.#explainsAll(cause, [example, ...sampleOf(failures), ...sampleOf(others)])))
        continue;
      if (clear === example) return { example, cause };
      const fits = async (attempt: Attempt): Promise<boolean> =>
        shows(attempt) && this.#explainsAll(cause, [attempt]);
      return { example: await this.#shrink(clear, fits), cause };
    }
    return { example };
  }

  async #explainsAll(cause: Cause, attempts: readonly Attempt[]): Promise<boolean> {
    for (const attempt of attempts) if (!(await cause.explains(attempt, this.#candidate))) return false;
    return true;
  }

  /** The same function's attempt at `maze`, if it fails in the same way. */
  async #repeat(failure: Attempt, maze: Maze, options: AskOptions): Promise<Attempt | undefined> {
    const again = await this.#candidate.askOne({ task: failure.task, maze }, options);
    return likenessOf(again) === likenessOf(failure) ? again : undefined;
  }

  async #withinBudget<Result>(work: (deadline: number) => Promise<Result>): Promise<Result> {
    const started = performance.now();
    const result = await work(started + Math.min(SHRINK_MS_PER_FAULT, this.#shrinkMsLeft));
    this.#shrinkMsLeft -= performance.now() - started;
    return result;
  }

  async #shrink(failure: Attempt, fits = async (_: Attempt): Promise<boolean> => true): Promise<Attempt> {
    const retry = async (
      maze: Maze,
      options: AskOptions = { hurried: true },
    ): Promise<Attempt | undefined> => {
      const again = await this.#repeat(failure, maze, options);
      return again && (await fits(again)) ? again : undefined;
    };
    const small = await this.#withinBudget((deadline) => shrink(failure, retry, deadline));
    // What the learner is shown must fail for them too: on its own, and with the whole time limit.
    return small === failure ? failure : ((await retry(small.maze, { fresh: true })) ?? failure);
  }

  /** For a failure that does not happen on its own: looks for one earlier call that brings it about. */
  async #explainPass(failure: Attempt): Promise<Finding> {
    if (this.#leftovers) return this.#leftovers;
    const { task } = failure;
    const [wide, tall] = [openRoom(1, 2), openRoom(2, 1)];
    const tasks = TASKS.filter((each) => this.#history.some((attempt) => attempt.task === each));
    const before = this.#history.slice(0, this.#history.indexOf(failure));
    const pairs: [Question, Maze][] = [
      [{ task, maze: wide }, wide],
      ...tasks.map((each): [Question, Maze] => [{ task: each, maze: wide }, tall]),
      [{ task, maze: openRoom(1, 3) }, openRoom(1, 3)],
      ...[failure, ...before.slice(-2), ...before.slice(0, 1)].map((first): [Question, Maze] => [
        first,
        failure.maze,
      ]),
    ];
    for (const [first, maze] of pairs) {
      const earlier = await this.#candidate.askOne(first, { fresh: true });
      const example = await this.#candidate.askOne({ task, maze });
      if (!example.symptom || (await this.#candidate.askOne(example, { fresh: true })).symptom) continue;
      this.#candidate.isolated = true;
      this.#leftovers = { example, earlier };
      return this.#leftovers;
    }
    return { example: failure, isUnsteady: true };
  }

  /** Tells exponential time from an endless loop: it does finish small open rooms, but ever more slowly. */
  async #findGrowth({ task, maze }: Attempt): Promise<Finding | undefined> {
    if (isTiny(maze) || cellCount(maze) > MOST_CELLS) return undefined;
    const times: { size: number; ms: number }[] = [];
    for (let size = 2; size * size <= MOST_CELLS; size++) {
      const example = await this.#candidate.askOne({
        task,
        maze: openRoom(size, size, canEscape(maze) ? 1 : 0),
      });
      if (example.outcome.kind === "returned") {
        times.push({ size, ms: example.outcome.ms });
        continue;
      }
      if (example.symptom !== "runaway" || times.length < 3) return undefined;
      const perCell = times.map((time) => time.ms / time.size ** 2);
      const explodes =
        perCell[perCell.length - 1] > 20 * Math.min(...perCell) && times[times.length - 1].ms > 1;
      return explodes ? { example, growth: times.slice(-3) } : undefined;
    }
    return undefined;
  }
}
