// What the grader and a runner (runner.py or runner.ts) say to each other, as lines of JSON.
// They use pipes of their own, so nothing that a solution prints or reads can get mixed in.

export const REQUEST_FD = 3;
export const REPLY_FD = 4;
export const MEMORY_BYTES: number = 2 ** 30;
/** A runner leads a process group of its own, so that whatever the solution starts can be ended with it. */
export const HAS_GROUPS: boolean = process.platform !== "win32";

export const TASKS = ["can_escape", "escape_route"] as const;
export type Task = (typeof TASKS)[number];

export interface Request {
  task: Task;
  /** Rows of cells, with a bit each for north, east, south, west and exit, from the lowest. */
  cells: number[][];
  /** The grader keeps the time. This lets a runner end itself if the grader has been killed. */
  seconds: number;
}

/** A runner's first line, if the solution loads. */
export interface Loaded {
  kind: "loaded";
  /** The functions that exist, as the solution spells them. */
  names: Partial<Record<Task, string>>;
  /** Those with no code in them yet. */
  empty: Task[];
  /** Lines of test code outside the main section, which were not run. */
  skipped: number[];
  /** The code of `cell`, which makes a Position. Empty if naming the open sides is enough to make one. */
  helper: string[];
}

export interface Returned {
  kind: "returned";
  ms: number;
  /** The value and the name of its type, as the language shows them. */
  text: string;
  type: string;
  nothing?: boolean;
  truth?: boolean;
  /** For a sequence: the initials of its directions, up to the first item that is not one, which is `odd`. */
  steps?: string;
  odd?: string;
}

/** Anything that comes in place of a return. */
export interface Stopped {
  kind: "raised" | "syntax" | "recursion" | "position" | "input" | "exit" | "timeout" | "memory" | "crash";
  text?: string;
  /** The innermost line of the learner's own code. */
  place?: { file: string; line: number };
}
