import { realpathSync } from "node:fs";
import { dirname } from "node:path";
import { EXIT, PASSAGES } from "../maze/grid.js";
import { gridOf } from "../maze/grid-of.js";
import type { Maze } from "../maze/maze.js";
import { type Attempt, judge, type Question } from "./attempt.js";
import { cellCount, MOST_CELLS } from "./battery.js";
import { Child, type Printed } from "./child.js";
import { languageOf, runnerCommand } from "./language.js";
import type { Loaded, Returned, Stopped } from "./protocol.js";

export const LOAD_SECONDS = 8;

export interface AskOptions {
  /** In a new process, which remembers nothing. */
  fresh?: boolean;
  /** With a short time limit, for when another hang is likely. */
  hurried?: boolean;
  /** Sends these cells in place of the maze's own. */
  cells?: number[][];
}

export function cellsOf(maze: Maze): number[][] {
  const { cells, cols } = gridOf(maze);
  return Array.from({ length: maze.rows }, (_, row) =>
    Array.from(
      cells.subarray(row * cols, (row + 1) * cols),
      (cell) => (cell & PASSAGES) | (cell & EXIT ? 16 : 0),
    ),
  );
}

/** A learner's file, running in a child process that is replaced whenever it hangs or dies. */
export class Solution {
  /** Set once the solution is known to remember earlier calls. Every call is then fresh. */
  isolated = false;
  readonly #command: string[];
  readonly #folder: string;
  readonly #seconds: number;
  #child?: Child;
  #slowestMs = 0;

  constructor(file: string, seconds: number, python?: string) {
    const language = languageOf(file);
    const path = realpathSync(file);
    this.#command = runnerCommand(language, path, LOAD_SECONDS, python);
    this.#folder = dirname(path);
    this.#seconds = seconds;
  }

  get isRunning(): boolean {
    return this.#child !== undefined;
  }

  async load(): Promise<{ outcome: Loaded | Stopped; printed: Printed }> {
    await this.stop();
    this.#child = new Child(this.#command, this.#folder);
    return this.#child.exchange<Loaded>(LOAD_SECONDS);
  }

  async ask({ task, maze }: Question, options: AskOptions = {}): Promise<Attempt> {
    const { fresh = this.isolated, hurried = false, cells = cellsOf(maze) } = options;
    const seconds = this.#limitFor(maze, hurried);
    const loading = fresh || !this.#child ? await this.load() : undefined;
    const { outcome, printed } =
      loading && loading.outcome.kind !== "loaded"
        ? { ...loading, outcome: loading.outcome }
        : await (this.#child as Child).exchange<Returned>(seconds, { task, cells, seconds });
    const isSmall = cellCount(maze) <= MOST_CELLS;
    if (outcome.kind === "returned" && isSmall) this.#slowestMs = Math.max(this.#slowestMs, outcome.ms);
    const isOver = ["timeout", "memory", "crash", "exit"].includes(outcome.kind);
    if (isOver || outcome === loading?.outcome) await this.stop();
    return { task, maze, outcome, printed, seconds, ...judge({ task, maze }, outcome) };
  }

  async stop(): Promise<void> {
    await this.#child?.stop();
    this.#child = undefined;
  }

  #limitFor(maze: Maze, hurried: boolean): number {
    const cells = cellCount(maze);
    if (cells > MOST_CELLS) return this.#seconds * Math.max(10, Math.ceil(cells / 1000));
    // Even in a hurry, a solution gets several times as long as it has ever needed.
    return hurried
      ? Math.min(this.#seconds, Math.max(this.#seconds / 8, this.#slowestMs / 250))
      : this.#seconds;
  }
}
