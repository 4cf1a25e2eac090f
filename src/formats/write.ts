import { MazeError } from "../maze/error.js";
import { gridOf } from "../maze/grid-of.js";
import { checkLimit, LIMITS } from "../maze/limits.js";
import { Maze, type MazeLike } from "../maze/maze.js";
import { badOption, checkOptions } from "../maze/options.js";
import { FORMATS, type FormatName, WRITTEN_FORMAT_NAMES } from "./registry.js";

export interface WriteOptions {
  /** Hears what the format changes or cannot hold. Without it, a format that would lose something is refused. */
  onNote?: (note: string) => void;
}

type BinaryFormatName = "png" | "micromouse-binary";

/** Writes a maze: bytes for "png" and "micromouse-binary", and a string for the rest. */
export function writeMaze(
  maze: MazeLike,
  format: Exclude<FormatName, BinaryFormatName>,
  options?: WriteOptions,
): Promise<string>;
export function writeMaze(
  maze: MazeLike,
  format: FormatName,
  options?: WriteOptions,
): Promise<string | Uint8Array>;
export async function writeMaze(
  input: MazeLike,
  format: FormatName,
  options: WriteOptions = {},
): Promise<string | Uint8Array> {
  checkOptions(options, ["onNote"]);
  const { onNote } = options;
  if (onNote !== undefined && typeof onNote !== "function") throw badOption("onNote", onNote, "a function");
  const write = WRITTEN_FORMAT_NAMES.includes(format) ? FORMATS[format].write : undefined;
  if (!write) throw badOption("The format to write", format, `one of ${WRITTEN_FORMAT_NAMES.join(", ")}`);
  const maze = input instanceof Maze ? input : Maze.fromPositions(input);
  const written = await write({
    maze,
    grid: gridOf(maze),
    note: (note) => onNote?.(note),
    lose(note) {
      if (!onNote)
        throw new MazeError("cannot-write", `${note} Pass onNote to accept that, or write "json".`);
      onNote(note);
    },
  });
  return written instanceof Uint8Array ? written : joinLines(written);
}

/** Stops as soon as the text grows past what could be read back. */
function joinLines(lines: Iterable<string>): string {
  const kept: string[] = [];
  let length = 0;
  for (const line of lines) {
    length += line.length + 1;
    checkLimit(length, LIMITS.fileBytes, "bytes or more", "In this format the maze");
    checkLimit(kept.push(line), LIMITS.lines, "lines or more", "In this format the maze");
  }
  return `${kept.join("\n")}\n`;
}
