// A search runs once and is recorded. The page can then show any step of it, in any order.
import { NONE } from "../../../src/maze/grid.js";
import { type Board, isExit } from "../../shared/board.js";

/** The step of something that does not happen. */
export const NEVER = 2 ** 31 - 1;

export interface Recording {
  /** "gave-up" proves nothing about the maze, where "no-escape" does. */
  outcome: "escaped" | "no-escape" | "gave-up";
  /** For each step, the cell that the search stands on. Step 0 is the start. */
  cells: Int32Array;
  /** For each step, an earlier step on the cell before it in its route. NONE on the start. */
  before: Int32Array;
  /** For each cell, the step at which it joins the frontier, is first stood on, and is backed out of. */
  seenAt: Int32Array;
  visitedAt: Int32Array;
  leftAt: Int32Array;
  /** Whatever was put in a queue, in order. The lowest priority comes out first, and of equals the newest. */
  queued: { cells: Int32Array; steps: Int32Array; priorities: Int32Array };
}

export class Recorder {
  readonly #board: Board;
  readonly #cells: number[] = [];
  readonly #before: number[] = [];
  readonly #seenAt: Int32Array;
  readonly #visitedAt: Int32Array;
  readonly #leftAt: Int32Array;
  readonly #queued: Record<keyof Recording["queued"], number[]> = { cells: [], steps: [], priorities: [] };

  constructor(board: Board) {
    this.#board = board;
    this.#seenAt = new Int32Array(board.cells.length).fill(NEVER);
    this.#visitedAt = this.#seenAt.slice();
    this.#leftAt = this.#seenAt.slice();
  }

  /** The number of the latest step. */
  get step(): number {
    return this.#cells.length - 1;
  }

  hasSeen(cell: number): boolean {
    return this.#seenAt[cell] !== NEVER;
  }

  hasVisited(cell: number): boolean {
    return this.#visitedAt[cell] !== NEVER;
  }

  /** Stands on a cell, coming from where an earlier step stood. */
  visit(cell: number, fromStep: number = this.step): void {
    this.#cells.push(cell);
    this.#before.push(fromStep);
    this.see(cell);
    this.#visitedAt[cell] = Math.min(this.#visitedAt[cell], this.step);
  }

  /** Goes back one cell along the present route. */
  backtrack(): void {
    const earlier = this.#before[this.step];
    const left = this.#cells[this.step];
    this.visit(this.#cells[earlier], this.#before[earlier]);
    this.#leftAt[left] = Math.min(this.#leftAt[left], this.step);
  }

  see(cell: number): void {
    this.#seenAt[cell] = Math.min(this.#seenAt[cell], this.step);
  }

  enqueue(cell: number, priority: number): void {
    this.see(cell);
    this.#queued.cells.push(cell);
    this.#queued.steps.push(this.step);
    this.#queued.priorities.push(priority);
  }

  /** Ends the recording. `otherwise` is the outcome unless the search stands on an exit. */
  finish(otherwise: Recording["outcome"]): Recording {
    const { cells, steps, priorities } = this.#queued;
    return {
      outcome: isExit(this.#board, this.#cells[this.step]) ? "escaped" : otherwise,
      cells: new Int32Array(this.#cells),
      before: new Int32Array(this.#before),
      seenAt: this.#seenAt,
      visitedAt: this.#visitedAt,
      leftAt: this.#leftAt,
      queued: {
        cells: new Int32Array(cells),
        steps: new Int32Array(steps),
        priorities: new Int32Array(priorities),
      },
    };
  }
}

/** The cells from the start to where the search stands. */
export function pathAt({ cells, before }: Recording, step: number): number[] {
  const path: number[] = [];
  for (let at = step; at !== NONE; at = before[at]) path.push(cells[at]);
  return path.reverse();
}

/** The queue after a step, the next cell first. */
export function queueAt(
  { queued, visitedAt }: Recording,
  step: number,
): { cell: number; priority: number }[] {
  const { cells, steps, priorities } = queued;
  // A cell that was queued again, by a shorter way, counts once.
  const entries = new Map<number, number>();
  for (let entry = 0; entry < steps.length && steps[entry] <= step; entry++) {
    if (visitedAt[cells[entry]] > step) entries.set(cells[entry], entry);
  }
  return [...entries.values()]
    .sort((a, b) => priorities[a] - priorities[b] || b - a)
    .map((entry) => ({ cell: cells[entry], priority: priorities[entry] }));
}

export function countsAt(
  { seenAt, visitedAt }: Recording,
  step: number,
): { visited: number; frontier: number } {
  let visited = 0;
  let frontier = 0;
  for (let cell = 0; cell < seenAt.length; cell++) {
    if (visitedAt[cell] <= step) visited++;
    else if (seenAt[cell] <= step) frontier++;
  }
  return { visited, frontier };
}
