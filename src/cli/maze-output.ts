// How `convert` and `generate` write a maze.
import { extname } from "node:path";
import type { Command } from "commander";
import { FORMATS, type FormatName, WRITTEN_FORMAT_NAMES } from "../formats/registry.js";
import { writeMaze } from "../formats/write.js";
import { MazeError } from "../maze/error.js";
import { isTiled } from "../maze/from-tiles.js";
import { gridOf } from "../maze/grid-of.js";
import type { Maze } from "../maze/maze.js";
import { writeSafely } from "../node/write-safely.js";
import { oneOf } from "./arguments.js";
import { showPhase } from "./progress.js";
import { print, printNote } from "./terminal.js";

export interface WriteFlags {
  output?: string;
  to?: FormatName;
}

export function addWriteFlags(command: Command): Command {
  return command
    .option("-o, --output <file>", "write this file, in the format of its extension")
    .addOption(oneOf("--to <format>", "write this format", WRITTEN_FORMAT_NAMES));
}

export function formatFor(maze: Maze, { output = "-", to }: WriteFlags): FormatName {
  if (to) return to;
  const extension = extname(output).toLowerCase();
  if ((output === "-" || extension === ".txt") && isTiled(gridOf(maze))) return "tiles";
  if (output === "-") return "box";
  const format = WRITTEN_FORMAT_NAMES.find((name) => FORMATS[name].extension === extension);
  if (format) return format;
  const known = WRITTEN_FORMAT_NAMES.flatMap((name) => FORMATS[name].extension ?? []).join(" ");
  throw new MazeError(
    "bad-option",
    `The name ${output} does not tell a format. End it in one of ${known}, or give --to.`,
  );
}

export async function saveMaze(maze: Maze, flags: WriteFlags): Promise<void> {
  const { output = "-" } = flags;
  const format = formatFor(maze, flags);
  showPhase("Writing", maze.rows * maze.cols);
  const contents = await writeMaze(maze, format, { onNote: printNote });
  if (output !== "-") return writeSafely(output, contents);
  if (typeof contents !== "string" && process.stdout.isTTY) {
    throw new MazeError(
      "bad-option",
      `The ${format} format is not text, so it is not shown. Name a file with -o.`,
    );
  }
  return print(contents);
}
