import type { Placement } from "../draw/paint.js";
import { type Advice, AdvisedError, type Note } from "../maze/advice.js";
import type { Cell } from "../maze/direction.js";
import type { Mismatch } from "../maze/doors.js";
import { MazeError, type MazeErrorCode } from "../maze/error.js";
import type { Grid } from "../maze/grid.js";
import type { Maze } from "../maze/maze.js";
import type { Line } from "./shared/decode.js";

/** The options that readers use. Each is a flag of the command too. */
export interface ReaderOptions {
  /** In place of the file's own start: a cell, or the symbol or colour that marks it. */
  start?: Cell | string;
  /** In place of the file's own exits. */
  exits?: readonly (Cell | string)[];
  /** Repairs a door that its neighbour lacks. */
  mismatch?: Mismatch;
  /** The characters that mean wall, or values with commas between. For JSON cell objects, "true" or "false"; for a picture, "dark" or "light". */
  wall?: string;
  /** Characters or values that mean floor, beside the usual ones. */
  floor?: string;
  /** For a picture, whether the plain band round the maze is part of it. */
  margin?: "keep" | "cut";
  /** Which maze of a program to read. */
  variable?: string;
}

/** What a symbol in a grid stands for. */
export type Role = "wall" | "floor" | End;
export type End = "start" | "exit";

export interface LegendEntry {
  symbol: string;
  role: Role;
}

/** A negative number counts back from the far side, so -1 is the last row or column. */
export type Pair = readonly [number, number];

/** Text beside the grid that places an end, such as `start = (1, 0)`. */
export interface StatedEnd {
  /** "either" is for numbers with no name. They give whichever end is missing. */
  role: End | "either";
  /** How a message begins, as in "Line 3". */
  where: string;
  /** Missing if it cannot be read. Then no end is assumed in its place. */
  pairs?: readonly Pair[];
  /** Whether the pairs are known to be row and column, and not x and y. */
  isRowFirst?: boolean;
  /** Whether they may be something else than an end, as under a JSON key that nobody knows. */
  isDoubtful?: boolean;
  /** Whether only its place among bare numbers gives it its role. */
  isBare?: boolean;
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

/** A symbol or colour that may mark an end, by the name that options call it. */
export interface Mark {
  name: string;
  cells: Cell[];
}

/**
 * Evidence confirms a claim, as in "it forms the outer wall", and if it is empty there is no note. Being likelier is no
 * evidence. A doubt is the sentence that opens a question.
 */
export type Why = { evidence: string } | { doubt: string };

/** Something that a reading takes the file to mean. */
export type Claim = Why & {
  /** As in "1 is the wall". */
  says: string;
  /** Given these, the reader yields this reading first, and with no doubt. */
  options: Advice["options"];
};

/** The symbols or colours of a grid. */
export interface Symbols {
  list: { name: string; count: number; role?: Role }[];
  /** For each cell, an index into `list`. */
  ids?: Uint8Array;
}

/** Where a format's mazes start and end when they do not say. */
export interface Convention {
  start: Cell;
  exits: Cell[];
  /** For the note, as in "the bottom-left corner, as in micromouse". */
  startIs: string;
  exitsAre: string;
}

/** What the caller does with the maze. */
export interface Wants {
  /** If they are "needed", a file that shows none is asked about. If "unused", no doubt about them matters. */
  ends?: "needed" | "unused";
  /** The ends of a maze that marks none, whatever its format, and without a note. */
  usualEnds?: (grid: Grid) => Convention;
}

/** One way to read a file. Its doors are checked, and its start and exits placed, afterwards. */
export interface Reading {
  /** It has no ends yet. With thin walls, a passage off the grid is a gap in the outer wall. */
  grid: Grid;
  /**
   * "walls" and "tiles" may take their ends from gaps. A "map" never does.
   * "positions" and "saved" state their exits, so having none is an answer and not an omission.
   */
  kind: "walls" | "tiles" | "map" | "positions" | "saved";
  /** The ends that the format itself leaves in no doubt. */
  starts?: Cell[];
  exits?: Cell[];
  marks?: Mark[];
  convention?: Convention;
  /** Leaves out what an option said, and what goes without saying. */
  claims?: Claim[];
  /** Whether "No escape" casts doubt on it, if a later reading has a route. That costs a search. */
  needsRoute?: boolean;
  /** Shown only if this reading is taken. */
  notes?: Note[];
  symbols?: Symbols;
  /** The names of the symbols that are floor in `grid`, but might be wall. */
  unknown?: string[];
  /** Whether coordinates beside the grid surely count its cells. Beside a drawing, they might count characters. */
  takesStatedEnds?: boolean;
  /** Which line made a cell, for messages. */
  lineOf?: (cell: Cell) => number;
  /** False if a closed maze must not go from corner to corner, as when it has marks that were not understood. */
  mayEndAtCorners?: boolean;
  /** For a picture: its file, which is much smaller than its pixels, and where the cells lie in it. */
  picture?: { file: Uint8Array; placement: Placement };
}

/** The fair readings of a file, the likeliest first. A later one is asked for only if the first is in doubt. */
export type Readings = Reading | Iterable<Reading>;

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
  read(source: Source): Readings | Promise<Readings>;
  /** Text is given line by line. */
  write?(target: Target): Iterable<string> | Uint8Array | Promise<Uint8Array>;
}

/** The readings, each with one more claim in front. */
export function* claiming(claim: Claim, readings: Iterable<Reading>): Generator<Reading> {
  for (const reading of readings) yield { ...reading, claims: [claim, ...(reading.claims ?? [])] };
}

/** The result of some work, or why it was refused. */
export function attempt<Result>(work: () => Result): Result | MazeError {
  try {
    return work();
  } catch (error) {
    if (error instanceof MazeError) return error;
    throw error;
  }
}

export function badFile(problem: string): MazeError {
  return new MazeError("bad-file", problem);
}

export function lineError(
  line: number,
  fault: string,
  code: MazeErrorCode = "bad-file",
  ...advice: Advice[]
): MazeError {
  return new AdvisedError(code, `Line ${line} ${fault}`, { lines: [line], advice });
}
