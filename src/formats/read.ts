import { type Note, withFlags } from "../maze/advice.js";
import { settleDoors } from "../maze/doors.js";
import { MazeError, show } from "../maze/error.js";
import { NONE, setExits } from "../maze/grid.js";
import { checkLimit, LIMITS } from "../maze/limits.js";
import { type Maze, mazeOf } from "../maze/maze.js";
import { badOption, checkChoice, checkOptions } from "../maze/options.js";
import { decide, type Way } from "./decide.js";
import type { ReaderOptions, Reading, Source, Symbols, Wants } from "./format.js";
import { refuseOtherPictures } from "./kinds/picture/index.js";
import { FORMAT_NAMES, FORMATS, type FormatName } from "./registry.js";
import { cleanText, decodeText, type Line, splitLines } from "./shared/decode.js";

type Contents = Uint8Array | ArrayBuffer | string;

export interface ReadOptions extends ReaderOptions {
  /** Reads the file as this format, whatever it looks like. */
  format?: FormatName;
}

export interface ReadResult {
  maze: Maze;
  format: FormatName;
  /** Whatever was assumed or skipped, in sentences. */
  notes: string[];
}

/** Reads a maze in any known format, which it tells by content. It throws a `MazeError` rather than guess. */
export async function readMaze(
  file: Uint8Array | ArrayBuffer | string,
  options: ReadOptions = {},
): Promise<ReadResult> {
  const { maze, format, notes } = await openMaze(file, options);
  return { maze, format, notes: notes.map(({ text, advice }) => withFlags(text, advice)) };
}

/** What the command and the page need beyond `ReadResult`. */
export interface OpenedMaze extends Omit<ReadResult, "notes"> {
  notes: Note[];
  /** False if the maze has no exit only because the file does not show one. */
  exitsKnown: boolean;
  picture: Reading["picture"];
}

/** What a front end needs to show a file as it was read, or as it most likely is. */
export interface FileView {
  format: FormatName;
  /** It has no ends unless the file was answered. */
  maze: Maze;
  symbols?: Symbols;
  picture?: Reading["picture"];
}

export function openMaze(file: Contents, options: ReadOptions, wants: Wants = {}): Promise<OpenedMaze> {
  return open(file, options, wants, () => {});
}

/** Like `openMaze`, but a question or a refusal is returned, with a view of the grid if one was found. */
export async function examineMaze(
  file: Contents,
  options: ReadOptions,
  wants: Wants = {},
): Promise<{ opened?: OpenedMaze; error?: MazeError; view?: FileView }> {
  let seen: Seen | undefined;
  try {
    const opened = await open(file, options, wants, (each) => (seen = each));
    return { opened, view: seen && viewOf(seen) };
  } catch (error) {
    if (!(error instanceof MazeError)) throw error;
    return { error, view: seen && viewOf(seen) };
  }
}

type Seen = { format: FormatName; reading: Reading; way?: Way };

async function open(
  file: Contents,
  options: ReadOptions,
  wants: Wants,
  see: (seen: Seen) => void,
): Promise<OpenedMaze> {
  checkOptions(options, ["format", "start", "exits", "mismatch", "wall", "floor", "margin", "variable"]);
  checkChoice("margin", options.margin, ["keep", "cut"]);
  checkChoice("format", options.format, FORMAT_NAMES);
  for (const name of ["wall", "floor", "variable"] as const) {
    const value = options[name];
    if (value !== undefined && (typeof value !== "string" || value === ""))
      throw badOption(name, value, "some text");
  }
  const notes: Note[] = [];
  const source = sourceOf(file, options, notes);
  const format = options.format ?? (await formatOf(source));
  const found = await FORMATS[format].read(source);
  function* readings(): Generator<Reading> {
    let isFirst = true;
    for (const reading of "grid" in found ? [found] : found) {
      if (isFirst) see({ format, reading });
      isFirst = false;
      yield reading;
    }
  }
  const way = decide(readings(), source, wants);
  see({ format, reading: way.reading, way });
  const exitsKnown = way.ending.exit !== undefined;
  return {
    maze: mazeOf(way.grid),
    format,
    notes: [...notes, ...way.notes],
    exitsKnown,
    picture: way.reading.picture,
  };
}

function viewOf({ format, reading, way }: Seen): FileView {
  const { grid, marks = [], picture, unknown } = reading;
  if (!way) {
    grid.start = NONE;
    setExits(grid, []);
    settleDoors(grid, "wall", () => true);
  }
  const maze = mazeOf(way?.grid ?? grid);
  const exits = new Set(way?.grid.exits);
  const roleOf = (name: string): Symbols["list"][number]["role"] => {
    const cells = marks
      .find((mark) => mark.name === name)
      ?.cells.map(({ row, col }) => row * grid.cols + col);
    if (cells?.every((at) => at === way?.grid.start)) return "start";
    if (cells?.every((at) => exits.has(at))) return "exit";
    if (!way || !unknown) return undefined;
    return way.walls.includes(name) ? "wall" : "floor";
  };
  const { list, ids }: Symbols = reading.symbols ?? {
    list: marks.map(({ name, cells }) => ({ name, count: cells.length })),
  };
  const symbols = {
    list: list.map((symbol) => ({ ...symbol, role: symbol.role ?? roleOf(symbol.name) })),
    ids,
  };
  return { format, maze, symbols, picture };
}

async function formatOf(source: Source): Promise<FormatName> {
  for (const name of FORMAT_NAMES) if (await FORMATS[name].claims(source)) return name;
  return "tiles";
}

function sourceOf(file: Contents, options: ReaderOptions, notes: Note[]): Source {
  const isText = typeof file === "string";
  if (!isText && !ArrayBuffer.isView(file) && !(file instanceof ArrayBuffer)) {
    throw new MazeError(
      "bad-file",
      `The file is ${show(file)}. Give its contents, as a string or a Uint8Array.`,
    );
  }
  checkLimit(isText ? file.length : file.byteLength, LIMITS.fileBytes, "bytes", "The file");
  const bytes = ArrayBuffer.isView(file)
    ? new Uint8Array(file.buffer, file.byteOffset, file.byteLength)
    : new Uint8Array(isText ? new ArrayBuffer(0) : file);
  let text: string | undefined;
  let lines: Line[] | undefined;
  return {
    bytes,
    options,
    legend: [],
    statedEnds: [],
    get text() {
      if (text === undefined) refuseOtherPictures(bytes);
      text ??= cleanText(isText ? file : decodeText(bytes));
      return text;
    },
    get lines() {
      lines ??= splitLines(this.text);
      return lines;
    },
    note: (note, ...advice) => void notes.push({ text: note, advice }),
  };
}
