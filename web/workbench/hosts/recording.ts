// A recorded call of a learner's function, as plain data. The Python and JavaScript recorders both write this.
//
// Copying every variable at every step would cost too much. Instead, each value is listed once in `things`, and
// is named by its index there. A container lists its edits, so its contents can be rebuilt for any step. A call
// is a container too, of its variables' names and values.

/** An index in `Recording.things`. */
export type Id = number;

export interface Atom {
  kind: "atom";
  /** As the language writes it. */
  text: string;
  /** Present for a string, a finite number, a boolean, or the language's "nothing". */
  value?: string | number | boolean | null;
}

/** One of the maze's own Positions, or the maze itself. */
type MazePart = { kind: "position"; at: number } | { kind: "maze" };

/** From `step` on, `removed` items at `start` are replaced by `added`. `size` counts unrecorded items too. */
export type Edit = [step: number, start: number, removed: number, added: Id[], size: number];

export interface Container {
  /** The items of a dict, an object or a call are a key, its value, the next key, and so on. */
  kind: "list" | "tuple" | "set" | "dict" | "object" | "call";
  /** The name of its type. For a call, the name of the function. */
  name: string;
  edits: Edit[];
  /** For a call that the learner's own code made: the call that made it, and on which line. */
  caller?: [call: Id, line: number];
}

export type Thing = Atom | MazePart | Container;

/** A field of one of the maze's Positions that the code looked at, with the text of its value. A tile has no field. */
export type Read = [at: number, field: string, text: string];

/** An expression `grid[first][second]` that the code looked at. The grid may be the maze's tiles, or anything else. */
export type Lookup = [grid: Id, first: number, second: number];

/** A moment just before a line runs, or at which a function begins or ends. */
export interface Step {
  event: "call" | "line" | "return" | "yield" | "raise";
  line: number;
  call: Id;
  /** How many characters had been printed by then. */
  printed: number;
  /** What the line goes on to read. */
  reads: Read[];
  lookups: Lookup[];
  /** In Python: how many times the line has been reached, this time included. Not every time has a step. */
  visit?: number;
  /** What is returned or yielded, or the error's name. */
  value?: Id;
}

export interface Recording {
  things: Thing[];
  steps: Step[];
  /** An object with the variables that are outside any function. */
  globals: Id;
  /** An object with each field that the code has set on Positions, as a dict from Position to value. */
  marks: Id;
  /** Whether the call went on after the last step. */
  isCut: boolean;
}

export const RECORDING_LIMITS = {
  steps: 20_000,
  /** Of one container. */
  items: 2_000,
  /** Containers checked for changes, over all steps. This bounds the time that recording takes. */
  checks: 600_000,
  /** Of one step. */
  reads: 16,
} as const;
