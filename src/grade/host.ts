// How the grader talks to a solution. A host runs the solution somewhere (a process, a browser's worker) with a
// guest beside it, and passes these messages to and fro. Every message is plain JSON.
import type { Assignment } from "./assignment/assignment.js";
import type { PackedMaze } from "./packed.js";

/** One of the assignment's functions, by the name that the assignment gives it. */
export type Task = string;

export type Language = "python" | "javascript";

/** The time that a solution gets to load. */
export const LOAD_SECONDS = 8;
/** A step of the search takes a fraction of a second. This is for an edit that is stuck in one long operation. */
export const SEARCH_STEP_SECONDS = 10;

export interface Host {
  /** Loads the solution afresh, so that it remembers nothing of earlier calls. */
  load(assignment: Assignment): Promise<Loaded | Stopped>;
  /**
   * Makes the calls in order, and gives a reply for each of the first few: at least one. A guest cuts a batch
   * short when it has run for a while, and after a call that `needsReload`.
   *
   * If the guest dies or has to be ended, the host gives a single `Stopped` in place of the list. The grader then
   * loads the solution again, and finds the call to blame by asking one at a time.
   */
  call(batch: Batch): Promise<Reply[] | Stopped>;
  /**
   * Takes one short step in the search for the faulty line, which only the Python guest is asked for. The search begins on a
   * solution that has just been loaded, and leaves some edit of it in its place.
   */
  search?(request: SearchRequest): Promise<SearchReply | Stopped>;
  /** Releases whatever `load` took. The grader calls it once, at the end. */
  stop(): Promise<void>;
}

export interface Call {
  task: Task;
  maze: PackedMaze;
  /** A maze on which only a wrong answer counts. A recursive search gets more room on it. */
  isLarge?: boolean;
}

/** Ways to change a call, to test an idea about why a solution fails. */
export interface Experiment {
  /** Records which fields of which cells the solution reads. */
  watch?: boolean;
  /** Calls this function first, and then passes on the very same maze with any marks that it left. */
  after?: Task;
}

export interface Batch extends Experiment {
  calls: Call[];
  /** The limit for each call, in processor time where the host can measure that. */
  seconds: number;
}

/** A line of the learner's own code. */
export interface Line {
  /** The file's name, without its folder. */
  file: string;
  /** Counted from 1. */
  number: number;
  text: string;
}

export interface Printed {
  /** The beginning of what was printed. */
  text: string;
  /** The length of all of it. Python stops counting soon after the part that is kept. */
  length: number;
}

export interface Loaded {
  kind: "loaded";
  /** The functions that exist, as the solution spells them. */
  names: Partial<Record<Task, string>>;
  /** The methods that are called on their class, and not on a new object. */
  statics?: Task[];
  /** The functions that are empty, or still as the starter has them. */
  empty: Task[];
  /** The numbers of the lines of test code outside the main section, which were not run. */
  skipped: number[];
  /** The functions that are defined more than once, with the first and the last definition. */
  redefined: { name: string; first: Line; last: Line }[];
  /** The code of a function `cell` that makes a Position. Empty if naming the open sides is enough to make one. */
  helper: string[];
}

export interface Returned {
  kind: "returned";
  /** The time that the call took, by the clock that its limit goes by. */
  ms: number;
  /** The pauses that it asked for. They count against its limit, but are not waited for. */
  pausedMs?: number;
  /** The value and the name of its type, as the language shows them. */
  text: string;
  type: string;
  /** Whether the value is None, null or undefined. */
  nothing?: boolean;
  /** The value, if it is a boolean. */
  truth?: boolean;
  /** For any other value in place of a boolean: whether an `if` would take it as true. */
  truthy?: boolean;
  /** Whether the value is the assignment's answer for "no route". */
  isNone?: boolean;
  /** The value, if a count is asked for and it is a whole number. */
  count?: number;
  /** For a route: the initials of its directions, or its cells, up to the first item that is not one, which is `odd`. */
  steps?: string;
  cells?: [row: number, col: number][];
  odd?: string;
  /** With `watch`: the fields that were read, packed like a maze, and how many reads there were in all. */
  reads?: { fields: PackedMaze; count: number };
  printed?: Printed;
}

export type StopKind =
  /** An error that no other kind covers. */
  | "raised"
  | "syntax"
  /** The file is saved in an encoding that the language cannot read, which `text` names. */
  | "encoding"
  | "recursion"
  /** The solution's own Position class raised an error while the maze was being built. */
  | "position"
  /** The teacher's wrapper failed, as `text` says in a sentence. */
  | "wrapper"
  /** The wrapper needs a name that the solution lacks, which is `text`. */
  | "missing"
  /** It tried to read from the keyboard. */
  | "input"
  | "exit"
  /** It tried something that a contained solution may not do, which `text` names, as in "start a program". */
  | "forbidden"
  | "timeout"
  | "memory"
  /** The interpreter itself ended. */
  | "crash";

/** Anything that comes in place of a return. */
export interface Stopped {
  kind: StopKind;
  /** The error's name and message, or how the interpreter ended. */
  text?: string;
  /** The innermost line of the learner's own code. */
  line?: Line;
  printed?: Printed;
}

export type Reply = Returned | Stopped;

/** A call with what it takes to judge the answer: the steps to the nearest exit. */
export type JudgedCall = Call & { shortest: number | null };

export interface SearchRequest {
  seconds: number;
  /** Only in the first request. The others ask the search to go on. */
  start?: {
    tests: { task: Task; passed: boolean; calls: JudgedCall[] }[];
    /** The calls that failed, the clearest first. */
    failures: JudgedCall[];
    /** For each function to be repaired, the calls that the learner is shown. The last one fails. */
    examples: JudgedCall[][];
  };
}

/** A small edit with which a function passes all of its tests, and which breaks no other. */
export interface Repair {
  task: Task;
  suspect: Line;
  hint: string;
  /** The kind of edit, as guest/wayout_guest/repair/catalogue.py names it. */
  kind: string;
  /** Whether each of the request's tests passes with it. */
  passes: boolean[];
  /** On the example, how many times the line has run when it first goes wrong. Absent if it does not run. */
  visit?: number;
}

export type SearchReply = { kind: "searching" } | { kind: "searched"; repairs: Repair[] };

/** Whether a call may have been cut off half-way, so that the solution must be loaded again before the next. */
export function needsReload({ kind }: Reply): boolean {
  return kind === "timeout" || kind === "memory" || kind === "exit" || kind === "crash" || kind === "wrapper";
}

/** A line of a source text. An unclosed bracket is reported past the end, and gets the last line. */
export function lineOf(file: string, source: string, number: number): Line {
  const lines = source.trimEnd().split(/\r\n?|\n/);
  const within = Math.max(1, Math.min(number, lines.length));
  return { file, number: within, text: lines[within - 1].trim().slice(0, 200) };
}
