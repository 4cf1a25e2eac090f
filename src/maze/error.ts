export type MazeErrorCode =
  /** The value is not a grid of cells. */
  | "bad-maze"
  /** A door that its neighbour lacks, or that leads off the grid. */
  | "bad-door"
  /** A start, exit or other cell that is malformed, outside the grid or solid. */
  | "bad-cell"
  | "bad-option"
  /** Text or a value that is no route. A route that hits a wall is not an error: see `checkRoute`. */
  | "bad-route"
  /** A file that is damaged, cut off, or in no known format. */
  | "bad-file"
  /** A file with more than one reading. The message names the option that settles it. */
  | "ambiguous"
  /** A format that cannot hold this maze. */
  | "cannot-write"
  /** The command could not read or write a file, or start a program. */
  | "io"
  | "no-start"
  | "no-exit"
  | "no-escape"
  | "too-large";

/**
 * Options that would settle an error, or change what a note says was assumed. It is data, so that each
 * front end can word it in its own terms: the command names flags, and the page names the fields of its form.
 */
export interface Advice {
  /** How the sentence begins, as in "If it is the other way round". */
  readonly when?: string;
  /** Only on a complete choice of a question: what it would mean, as in "1 is the wall: 10 steps". */
  readonly label?: string;
  /** Options to give together, by their names in the library. One with no `value` is for the user to fill in. */
  readonly options: readonly { readonly name: string; readonly value?: string }[];
}

type Cells = readonly { row: number; col: number }[];

export interface Places {
  cells?: Cells;
  lines?: readonly number[];
}

/** The only error that wayout throws for bad input. Its message says where, what was found and how to fix it. */
export class MazeError extends Error {
  override readonly name = "MazeError";
  readonly code: MazeErrorCode;
  /** The cells at fault, if any. */
  readonly cells: Cells;
  /** The lines at fault in a text file, counted from 1, if any. */
  readonly lines: readonly number[];
  /** The options that would settle it, if any. */
  readonly advice: readonly Advice[] = [];
  /** The message without its advice, for a program that words the advice itself. */
  readonly problem: string;

  constructor(code: MazeErrorCode, message: string, places: Places = {}) {
    super(message);
    this.code = code;
    this.cells = places.cells ?? [];
    this.lines = places.lines ?? [];
    this.problem = message;
  }
}

/** Any value in a few characters, for a message. Control characters come out escaped. */
export function show(value: unknown): string {
  if (Array.isArray(value)) return value.length ? "a list" : "an empty list";
  if (typeof value === "function") return "a function";
  if (typeof value !== "string" && typeof value !== "object") return String(value);
  try {
    const text = JSON.stringify(typeof value === "string" ? value.slice(0, 41) : value);
    return text.length > 42 ? `${text.slice(0, 40)}…` : text;
  } catch {
    return "an object";
  }
}
