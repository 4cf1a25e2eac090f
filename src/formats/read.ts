import { type Note, withFlags } from "../maze/advice.js";
import { show } from "../maze/error.js";
import { checkLimit, LIMITS } from "../maze/limits.js";
import { type Maze, mazeOf } from "../maze/maze.js";
import { badOption, checkChoice, checkOptions } from "../maze/options.js";
import { decide, type Way } from "./decide.js";
import { badFile, type ReaderOptions, type Reading, type Source, type Wants } from "./format.js";
import { refuseOtherPictures } from "./kinds/picture/index.js";
import { FORMAT_NAMES, FORMATS, type FormatName } from "./registry.js";
import { cleanText, decodeText, type Line, splitLines } from "./shared/decode.js";

export type Contents = Uint8Array | ArrayBuffer | string;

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
  /** What it was read with, which includes the answer to any question. */
  options: ReadOptions;
}

/** How far the reading of a file got. */
export interface Progress {
  format?: FormatName;
  /** The likeliest, or the one that was taken. */
  reading?: Reading;
  way?: Way;
}

export async function openMaze(
  file: Contents,
  options: ReadOptions,
  wants: Wants = {},
  progress: Progress = {},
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
    for (const reading of "grid" in found ? [found] : found) {
      if (!progress.reading) Object.assign(progress, { format, reading });
      yield reading;
    }
  }
  const way = decide(readings(), source, wants);
  const { grid, reading, ending } = way;
  Object.assign(progress, { reading, way });
  notes.push(...way.notes);
  return {
    maze: mazeOf(grid),
    format,
    notes,
    exitsKnown: ending.exit !== undefined,
    picture: reading.picture,
    options,
  };
}

async function formatOf(source: Source): Promise<FormatName> {
  for (const name of FORMAT_NAMES) if (await FORMATS[name].claims(source)) return name;
  return "tiles";
}

function sourceOf(file: Contents, options: ReaderOptions, notes: Note[]): Source {
  const isText = typeof file === "string";
  if (!isText && !ArrayBuffer.isView(file) && !(file instanceof ArrayBuffer))
    throw badFile(`The file is ${show(file)}. Give its contents, as a string or a Uint8Array.`);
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
