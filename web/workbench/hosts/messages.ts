// What the page and a worker that runs a learner's code say to each other.
import type { Assignment } from "../../../src/grade/assignment/assignment.js";
import type {
  Batch,
  Call,
  Loaded,
  Reply,
  SearchReply,
  SearchRequest,
  Stopped,
  Task,
} from "../../../src/grade/host.js";
import type { PackedMaze } from "../../../src/grade/packed.js";
import type { SourceFile } from "../../../src/grade/source-file.js";
import type { Recording } from "./recording.js";

export interface Jobs {
  /** With `willRecord`, the code is rewritten so that it reports on itself. */
  load: {
    given: { file: SourceFile; assignment: Assignment; seconds: number; willRecord?: boolean };
    result: Loaded | Stopped;
  };
  /** Like `record`, it calls the file that was loaded last. */
  call: { given: Batch; result: Reply[] };
  /** Only for Python. */
  search: { given: SearchRequest; result: SearchReply };
  /** Runs the file with its main section. */
  run: {
    given: { file: SourceFile; assignment: Assignment; seconds: number };
    result: { kind: "finished" | "flood" } | Stopped;
  };
  record: { given: RecordJob; result: { kind: "recorded"; reply: Reply; recording: Recording } | Stopped };
}

export interface RecordJob {
  call: Call;
  /** Not counting the time that recording adds. */
  seconds: number;
}

export type Job = { [Kind in keyof Jobs]: { kind: Kind; given: Jobs[Kind]["given"] } }[keyof Jobs];

/** What a worker tells the page in the middle of `run` or `record`. */
export type News = { printed: string } | { made: Made };

/** What may be a maze of the main section's. */
export interface Made {
  /** The function that it was passed to, as the assignment names it, and that call's arguments as JSON. */
  task?: Task;
  given: unknown[];
  /** In place of rows of Positions. */
  positions?: PackedMaze;
}

export type Message =
  | News
  | { isReady: true }
  /** With `isSpent`, the worker can do nothing more, and must be replaced. */
  | { result: unknown; isSpent?: boolean };

/** Python's files, which the page unpacks once and hands to each new worker. */
export interface PythonFiles {
  wasm: ArrayBuffer;
  library: ArrayBuffer;
}

/** A run is stopped when it has printed this many characters, and a recording keeps no more. */
export const MOST_PRINTED = 200_000;
/** Of a main section's mazes, no more than this many are reported, and none with more cells. */
export const MOST_MAZES = 20;
export const MOST_MAZE_CELLS = 10_000;
