// The solution under test. It sends questions to a host in batches, and loads the solution again when it must.
import type { Maze } from "../../maze/maze.js";
import type { Assignment } from "../assignment/assignment.js";
import { mayAsk } from "../assignment/mazes.js";
import { cellCount, isShallow, isTiny, MOST_CELLS } from "../facts.js";
import { type Experiment, type Host, type Loaded, needsReload, type Reply, type Stopped } from "../host.js";
import { type Attempt, callOf, type Question, secondsUsedBy, symptomOf } from "./attempt.js";
import { blamingAbsence } from "./wrapper-failure.js";

const MOST_CALLS_IN_A_BATCH = 1000;
/** After this many hangs, or one on a tiny maze, calls are hurried, so that the run ends soon. */
const PATIENCE = 3;
/** A few ticks of the coarsest clock, which is that of Windows. */
const SHORTEST_SECONDS = 0.05;

interface AskOptions extends Experiment {
  /** Loads the solution again before each call, so that it remembers nothing. */
  fresh?: boolean;
  /** With a short time limit, for when another hang is likely. It is the default once several calls have hung. */
  hurried?: boolean;
}

export class Candidate {
  /** Set once the solution is known to remember earlier calls. Every call is then fresh. */
  isolated = false;
  /** How many times it has been loaded, and the time that its calls have used. Both measure the grader's effort. */
  loads = 0;
  usedSeconds = 0;
  /** The limit for an ordinary call. */
  readonly seconds: number;
  readonly assignment: Assignment;
  readonly #host: Host;
  #state: "unloaded" | "fresh" | "used" = "unloaded";
  #slowestSeconds = 0;
  #hangs = 0;

  constructor(host: Host, seconds: number, assignment: Assignment) {
    this.#host = host;
    this.seconds = seconds;
    this.assignment = assignment;
  }

  async load(): Promise<Loaded | Stopped> {
    const outcome = blamingAbsence(await this.#host.load(this.assignment), this.assignment);
    this.loads++;
    this.#state = outcome.kind === "loaded" ? "fresh" : "unloaded";
    return outcome;
  }

  /** Whether the assignment allows a question. An experiment must not break a promise. */
  mayAsk({ task, maze }: Question): boolean {
    return mayAsk(task, maze, this.assignment);
  }

  /** Only for a call that decides a mark, so that no experiment can cut the time of a later one. */
  noteHang(maze: Maze): void {
    this.#hangs += isTiny(maze) ? PATIENCE : 1;
  }

  async askOne(question: Question, options: AskOptions = {}): Promise<Attempt> {
    return (await this.ask([question], options))[0];
  }

  /** Whether it answers all of these rightly. It is asked a few at first, since most experiments fail at once. */
  async passesAll(questions: readonly Question[], options: AskOptions = {}): Promise<boolean> {
    if (!questions.every((question) => this.mayAsk(question))) return false;
    for (let from = 0, size = 4; from < questions.length; from += size, size *= 8) {
      const attempts = await this.ask(questions.slice(from, from + size), { hurried: true, ...options });
      if (attempts.some(({ symptom }) => symptom)) return false;
    }
    return true;
  }

  /** The same, with the solution loaded for another assignment, which spells the same mazes otherwise. */
  passesAllAs(assignment: Assignment, questions: readonly Question[]): Promise<boolean> {
    const other = new Candidate(this.#host, this.seconds, assignment);
    other.#slowestSeconds = this.#slowestSeconds;
    this.#state = "unloaded";
    return other.passesAll(questions);
  }

  /** Asks in order, but stops after a call that hangs or ends the program, since each of those is costly. */
  async ask(questions: readonly Question[], options: AskOptions = {}): Promise<Attempt[]> {
    const { fresh = this.isolated, hurried = this.#hangs >= PATIENCE, ...experiment } = options;
    const attempts: Attempt[] = [];
    let batchSize = fresh ? 1 : MOST_CALLS_IN_A_BATCH;
    while (attempts.length < questions.length) {
      const next = questions.slice(attempts.length, attempts.length + batchSize);
      const seconds = this.#limitFor(next[0], hurried);
      const end = next.findIndex((question) => this.#limitFor(question, hurried) !== seconds);
      const batch = end < 0 ? next : next.slice(0, end);
      const answer = await this.#send(batch, seconds, fresh, experiment);
      if (!Array.isArray(answer) && batch.length > 1) {
        // The whole batch was lost, so any of its calls may be to blame.
        batchSize = 1;
        continue;
      }
      for (const [at, reply] of [answer].flat().entries()) {
        const { task, maze, isLarge } = batch[at];
        const outcome = blamingAbsence(reply, this.assignment);
        const isExcused = isLarge && outcome.kind !== "returned";
        const symptom = isExcused ? undefined : symptomOf(batch[at], outcome, this.assignment);
        const attempt = { task, maze, isLarge, outcome, seconds, symptom };
        attempts.push(attempt);
        this.#noteTime(attempt);
        if (isExcused || needsReload(outcome)) this.#state = "unloaded";
      }
      if (this.#state === "unloaded") break;
    }
    return attempts;
  }

  async #send(
    questions: readonly Question[],
    seconds: number,
    fresh: boolean,
    experiment: Experiment,
  ): Promise<Reply[] | Stopped> {
    if (this.#state === "unloaded" || (fresh && this.#state === "used")) {
      const outcome = await this.load();
      if (outcome.kind !== "loaded") return outcome;
    }
    const answer = await this.#host.call({ calls: questions.map(callOf), seconds, ...experiment });
    this.#state = Array.isArray(answer) ? "used" : "unloaded";
    return answer;
  }

  #noteTime(attempt: Attempt): void {
    const { maze, outcome } = attempt;
    this.usedSeconds += secondsUsedBy(attempt);
    if (outcome.kind === "returned" && cellCount(maze) <= MOST_CELLS)
      this.#slowestSeconds = Math.max(this.#slowestSeconds, (outcome.ms + (outcome.pausedMs ?? 0)) / 1000);
  }

  #limitFor({ maze, isLarge }: Question, hurried: boolean): number {
    // Running out of time there is no fault, so it is not worth a long wait.
    if (isLarge && hurried) return this.seconds / 2;
    const cells = cellCount(maze);
    if (cells > MOST_CELLS) return this.seconds * Math.max(10, Math.ceil(cells / 1000));
    // A slow but right solution should not be near its limit, where chance would settle its mark.
    if (!hurried) return this.seconds * (isShallow(maze) || this.#hangs > 0 ? 1 : 3);
    // Even in a hurry, a solution gets several times as long as it has ever needed.
    const least = Math.max(
      SHORTEST_SECONDS,
      this.seconds / (isTiny(maze) ? 20 : 8),
      4 * this.#slowestSeconds,
    );
    return Math.min(this.seconds, least);
  }
}
