// Asks a solution the battery. It goes in rounds that grow, each taking a few more mazes from every test, so that
// a wrong solution is not asked thousands of mazes. A very slow solution could need hours for them all, so once it
// has used up its time it is asked only each test's essential mazes, and the grade says what was left out.

import { remembered } from "../../formats/shared/remembered.js";
import type { Maze } from "../../maze/maze.js";
import type { Assignment } from "../assignment/assignment.js";
import { isEscapable, isTiny, smallerFirst } from "../facts.js";
import { needsReload, type Task } from "../host.js";
import { type Attempt, bySize, secondsUsedBy } from "./attempt.js";
import type { Candidate } from "./candidate.js";
import { essentialsOf } from "./essentials.js";
import { type Group, mazesFor } from "./mazes/group.js";
import { checkWrapper } from "./wrapper-failure.js";

/** The mazes that each test gives to the first rounds. The last figure stands for all later rounds. */
const ROUNDS = [4, 8, 24, 96, 400];
/** A test that has failed stays for this many rounds, to give the diagnosis more to go on. */
const ROUNDS_FOR_ALL = 3;
/**
 * The time for all calls on tiny mazes, as a multiple of the limit for one call. The larger mazes have as much again,
 * so a solution that is slow only on those is still asked every tiny one.
 */
const BUDGET_IN_LIMITS = 15;

export type BySize = Record<"tiny" | "larger", number>;
const sizeOf = (maze: Maze): keyof BySize => (isTiny(maze) ? "tiny" : "larger");

export interface Paper {
  group: Group;
  task: Task;
}

/** The items in an order in which any first few are spread over the whole list: 0, 1/2, 1/4, 3/4 and so on. */
function spread<Item>(items: readonly Item[]): Item[] {
  const order = items.slice(0, 1);
  for (let stride = 2 ** Math.ceil(Math.log2(items.length + 1)); stride > 1; stride /= 2)
    for (let at = stride / 2; at < items.length; at += stride) order.push(items[at]);
  return order;
}

function inTurns<Item>(lists: readonly Item[][]): Item[] {
  const items: Item[] = [];
  for (let at = 0; lists.some((list) => at < list.length); at++)
    for (const list of lists) if (at < list.length) items.push(list[at]);
  return items;
}

function planRounds({ group, task }: Paper, assignment: Assignment): Maze[][] {
  const mazes = mazesFor(task, group, assignment);
  const mixed = (some: Maze[]): Maze[] =>
    inTurns([true, false].map((answer) => spread(some.filter((maze) => isEscapable(maze) === answer))));
  const tiny = mixed(mazes.filter(isTiny));
  // The first round has only tiny mazes, on which an endless loop is plain and cheap to see.
  const rounds = [tiny.splice(0, ROUNDS[0])];
  const rest = inTurns([mixed(mazes.filter((maze) => !isTiny(maze))), tiny]);
  while (rest.length > 0) rounds.push(rest.splice(0, ROUNDS[Math.min(rounds.length, ROUNDS.length - 1)]));
  return rounds.map((round) => round.sort(smallerFirst));
}

/** A class shares one battery, so each plan is made once. */
const plansOf = remembered((group: Group, assignment: Assignment) =>
  Object.fromEntries(group.tasks.map((task) => [task, planRounds({ group, task }, assignment)])),
);

const essentialsOfPlan = remembered((rounds: Maze[][]) => essentialsOf(rounds.flat()));

export class Examination {
  /** Every attempt in the order that it was made, with the paper that it belongs to. */
  readonly attempts = new Map<Attempt, Paper>();
  /** How many calls were not made because the solution is so slow. */
  readonly leftOut: BySize = { tiny: 0, larger: 0 };
  readonly #candidate: Candidate;
  readonly #secondsLeft: BySize;

  constructor(candidate: Candidate) {
    const seconds = BUDGET_IN_LIMITS * Math.max(1, candidate.seconds);
    this.#candidate = candidate;
    this.#secondsLeft = { tiny: seconds, larger: seconds };
  }

  get isWhole(): boolean {
    return this.leftOut.tiny + this.leftOut.larger === 0;
  }

  async ask(papers: readonly Paper[], onProgress?: (done: number, total: number) => void): Promise<void> {
    const lastRound = new Map<Paper, number>();
    const turns = inTurns(
      papers.map((paper) => this.#roundsOf(paper).map((mazes, round) => ({ paper, mazes, round }))),
    );
    for (const [done, { paper, mazes, round }] of turns.entries()) {
      onProgress?.(done, turns.length);
      if (round > (lastRound.get(paper) ?? round)) continue;
      const questions = this.#affordable(paper, mazes).map((maze) => ({ task: paper.task, maze }));
      for (const attempt of await this.#candidate.ask(questions, { fresh: false })) {
        this.#record(attempt, paper);
        if (attempt.symptom) lastRound.set(paper, needsReload(attempt.outcome) ? 0 : ROUNDS_FOR_ALL - 1);
      }
    }
    if (this.isWhole) await this.#askLarge(papers);
  }

  #record(attempt: Attempt, paper: Paper): void {
    const { maze, outcome, symptom } = attempt;
    checkWrapper(outcome, this.#candidate.assignment);
    this.attempts.set(attempt, paper);
    this.#secondsLeft[sizeOf(maze)] -= secondsUsedBy(attempt);
    if (symptom === "runaway") this.#candidate.noteHang(maze);
  }

  /** The mazes to ask. The others are counted as left out. */
  #affordable(paper: Paper, mazes: readonly Maze[]): Maze[] {
    const chosen: Maze[] = [];
    for (const maze of mazes) {
      if (this.#secondsLeft[sizeOf(maze)] > 0 || essentialsOfPlan(this.#roundsOf(paper)).has(maze))
        chosen.push(maze);
      else this.leftOut[sizeOf(maze)]++;
    }
    return chosen;
  }

  #roundsOf({ group, task }: Paper): Maze[][] {
    return plansOf(group, this.#candidate.assignment)[task];
  }

  /** A function that has been right so far gets the few large mazes, until one is too much for it. */
  async #askLarge(papers: readonly Paper[]): Promise<void> {
    const spared = new Set(
      [...this.attempts.keys()].filter(({ symptom }) => symptom).map(({ task }) => task),
    );
    const large = papers.flatMap((paper) =>
      (paper.group.large ?? []).map((maze) => ({ paper, task: paper.task, maze, isLarge: true })),
    );
    for (const { paper, ...question } of large.sort(bySize)) {
      if (spared.has(question.task) || !this.#candidate.mayAsk(question)) continue;
      const attempt = await this.#candidate.askOne(question, { fresh: false, hurried: true });
      if (attempt.outcome.kind === "returned") this.attempts.set(attempt, paper);
      else spared.add(question.task);
    }
  }
}
