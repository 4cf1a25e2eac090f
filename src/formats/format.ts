import type { Placement } from "../draw/paint.js";
import { type Advice, AdvisedError } from "../maze/advice.js";
import type { Cell } from "../maze/direction.js";
import type { Mismatch } from "../maze/doors.js";
import type { MazeError, MazeErrorCode } from "../maze/error.js";
import type { Grid } from "../maze/grid.js";
import type { Maze } from "../maze/maze.js";
import type { Line } from "./shared/decode.js";

/** The options that readers use. Each is a flag of the command too. */
export interface ReaderOptions {
  /** In place of the file's own start. */
  start?: Cell;
  /** In place of the file's own exits. */
  exits?: readonly Cell[];
  /** Repairs a door that its neighbour lacks. */
  mismatch?: Mismatch;
  /** The characters that mean wall, or values with commas between. For JSON cell objects, "true" or "false"; for a picture, "dark" or "light". */
  wall?: string;
  /** Characters or values that mean floor, beside the usual ones. */
  floor?: string;
  /** Which maze of a program to read. */
  variable?: string;
}

/** What a symbol in a grid stands for. */
export type Role = "wall" | "floor" | "start" | "exit";

export interface LegendEntry {
  symbol: string;
  role: Role;
}

/** A negative number counts back from the far side, so -1 is the last row or column. */
export type Pair = readonly [number, number];

/** Text beside the grid that places an end, such as `start = (1, 0)`. */
export interface StatedEnd {
  /** "either" is for numbers with no name. They give whichever end is missing. */
  role: "start" | "exit" | "either";
  /** How a message begins, as in "Line 3". */
  where: string;
  /** Missing if it cannot be read. Then no end is assumed in its place. */
  pairs?: readonly Pair[];
  /** Whether the pairs are known to be row and column, and not x and y. */
  isRowFirst?: boolean;
  /** Whether to take them as row and column if both orders fit. */
  leansRowFirst?: boolean;
  /** Whether a JSON key gave it, which needs no note. */
  isKey?: boolean;
  /** Whether it is a rare symbol in the grid, whose meaning is unknown. */
  isSymbol?: boolean;
}

/** What is known about a maze apart from its grid. */
export interface Context {
  readonly options: ReaderOptions;
  /** What the text beside the grid says. Readers add to these as they come across it. */
  readonly legend: LegendEntry[];
  readonly statedEnds: StatedEnd[];
  /** Tells the user of something assumed or skipped, and which options would change it. */
  note(text: string, ...advice: Advice[]): void;
}

/** A file being read. */
export interface Source extends Context {
  /** Empty when the maze was given as a string. */
  readonly bytes: Uint8Array;
  /** Decoded on first use. Throws for a file that is not text. */
  readonly text: string;
  readonly lines: readonly Line[];
}

/** A start or exit that a file shows. */
export interface Mark extends Cell {
  /** The letter, in upper case, if a letter marked it. */
  letter?: string;
  line?: number;
}

/** Where a format's mazes start and end when they do not say. */
export interface Convention {
  start: Cell;
  exits: Cell[];
  /** For the note, as in "the bottom-left corner, as in micromouse". */
  startIs: string;
  exitsAre: string;
}

/** What a reader found. Its doors are checked, and its start and exits settled, in one place afterwards. */
export interface Draft {
  /** It has no ends yet. With thin walls, a passage off the grid is a gap in the outer wall. */
  grid: Grid;
  /**
   * "walls" and "tiles" may take their ends from gaps. A "map" never does.
   * "positions" and "saved" state their exits, so having none is an answer and not an omission.
   */
  kind: "walls" | "tiles" | "map" | "positions" | "saved";
  starts: Mark[];
  exits: Mark[];
  convention?: Convention;
  /** Why the marks cannot be trusted. Unless options give the ends, the file is refused with this. */
  doubt?: string;
  /** Whether coordinates beside the grid surely count its cells. Beside a drawing, they might count characters. */
  takesStatedEnds?: boolean;
  /** Which line made a cell, for errors about its doors. */
  lineOf?: (cell: Cell) => number;
  /** False if a closed maze must not go from corner to corner, as when it has marks that were not understood. */
  mayEndAtCorners?: boolean;
  /** For a picture: its file, which is much smaller than its pixels, and where the cells lie in it. */
  picture?: { file: Uint8Array; placement: Placement };
}

/** A file being written. */
export interface Target {
  readonly maze: Maze;
  readonly grid: Grid;
  /** Tells the user of a change that loses nothing. */
  note(text: string): void;
  /** Tells the user what the format cannot hold, or throws if nobody is listening. */
  lose(text: string): void;
}

export interface Format {
  /** For writing. Reading goes by content alone. */
  extension?: string;
  /** Whether the file looks like this format. It may still be damaged: `read` says how. */
  claims(source: Source): boolean | Promise<boolean>;
  read(source: Source): Draft | Promise<Draft>;
  /** Text is given line by line. */
  write?(target: Target): Iterable<string> | Uint8Array | Promise<Uint8Array>;
}

export function lineError(
  line: number,
  fault: string,
  code: MazeErrorCode = "bad-file",
  ...advice: Advice[]
): MazeError {
  return new AdvisedError(code, `Line ${line} ${fault}`, { lines: [line], advice });
}
