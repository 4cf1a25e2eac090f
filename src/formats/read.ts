import { AdvisedError, type Note, withFlags } from "../maze/advice.js";
import { settleDoors } from "../maze/doors.js";
import { MazeError, show } from "../maze/error.js";
import { EXIT, type Grid, indexAt } from "../maze/grid.js";
import { checkLimit, LIMITS } from "../maze/limits.js";
import { type Maze, mazeOf } from "../maze/maze.js";
import { badOption, checkChoice, checkOptions } from "../maze/options.js";
import type { Convention, Draft, ReaderOptions, Source } from "./format.js";
import { FORMAT_NAMES, FORMATS, type FormatName } from "./registry.js";
import { give } from "./shared/advice.js";
import { cleanText, decodeText, type Line, splitLines } from "./shared/decode.js";
import { settleEnds } from "./shared/ends/index.js";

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
  gapCount: number;
  picture: Draft["picture"];
}

/** `usualEnds` gives the ends of a maze that marks none, whatever its format, and without a note. */
export async function openMaze(
  file: Uint8Array | ArrayBuffer | string,
  options: ReadOptions,
  usualEnds?: (grid: Grid) => Convention,
): Promise<OpenedMaze> {
  checkOptions(options, ["format", "start", "exits", "mismatch", "wall", "floor", "variable"]);
  checkChoice("format", options.format, FORMAT_NAMES);
  for (const name of ["wall", "floor", "variable"] as const) {
    const value = options[name];
    if (value !== undefined && (typeof value !== "string" || value === ""))
      throw badOption(name, value, "some text");
  }
  const notes: Note[] = [];
  const source = sourceOf(file, options, notes);
  const format = options.format ?? (await formatOf(source));
  const draft = await FORMATS[format].read(source);
  const gapCount = settleEnds(draft, source, usualEnds?.(draft.grid));
  finishDoors(draft, source);
  const exitsKnown =
    draft.grid.exits.length > 0 ||
    options.exits !== undefined ||
    draft.kind === "positions" ||
    draft.kind === "saved";
  return { maze: mazeOf(draft.grid), format, notes, exitsKnown, gapCount, picture: draft.picture };
}

/** Refuses a maze whose file does not show where it starts or ends. */
export function requireEnds({ maze, exitsKnown, gapCount }: OpenedMaze): void {
  if (!maze.start) {
    const gaps = gapCount > 2 ? `, and its outer wall has ${gapCount} gaps` : "";
    const advice = [exitsKnown || gapCount > 1 ? give("start") : give("start", "exits")];
    throw new AdvisedError("no-start", `The file does not mark a start${gaps}.`, { advice });
  }
  if (!exitsKnown)
    throw new AdvisedError("no-exit", "The file does not mark an exit.", { advice: [give("exits")] });
}

async function formatOf(source: Source): Promise<FormatName> {
  for (const name of FORMAT_NAMES) if (await FORMATS[name].claims(source)) return name;
  return "tiles";
}

function sourceOf(file: Uint8Array | ArrayBuffer | string, options: ReaderOptions, notes: Note[]): Source {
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

function finishDoors({ grid, kind, starts, exits, lineOf }: Draft, { options, note }: Source): void {
  // Passages between tiles are made in pairs.
  if (kind === "tiles" || kind === "map") return;
  const marked = new Set([...starts, ...exits].map(({ row, col }) => indexAt(grid, row, col)));
  const isEnd = (index: number): boolean =>
    index === grid.start || (grid.cells[index] & EXIT) !== 0 || marked.has(index);
  const mayLeadOut = { walls: () => true, positions: isEnd, saved: () => false }[kind];
  const repaired = settleDoors(grid, options.mismatch, mayLeadOut, lineOf);
  if (repaired > 0)
    note(
      `Repaired ${repaired} one-way ${repaired > 1 ? "doors" : "door"} by ${options.mismatch === "open" ? "opening" : "shutting"} ${repaired > 1 ? "them" : "it"}.`,
    );
}
