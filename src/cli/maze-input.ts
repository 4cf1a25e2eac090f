// How every command that takes a maze reads it.
import type { Command } from "commander";
import type { Wants } from "../formats/format.js";
import { withSettings } from "../formats/options.js";
import { type OpenedMaze, openMaze, type ReadOptions } from "../formats/read.js";
import { FORMAT_NAMES } from "../formats/registry.js";
import { type Advice, withFlags } from "../maze/advice.js";
import type { Cell } from "../maze/direction.js";
import { MazeError } from "../maze/error.js";
import { readBytes } from "../node/read-bytes.js";
import { oneOf, parseCellOrSymbol } from "./arguments.js";
import { asking, choicesText } from "./ask.js";
import { clearProgress, showPhase, showProgress } from "./progress.js";
import { printableName, printError, printJson, printNote, setStatus } from "./terminal.js";

export interface ReadFlags extends Omit<ReadOptions, "exits"> {
  exit?: (Cell | string)[];
  json?: boolean;
}

export function readOptionsOf(flags: ReadFlags): ReadOptions {
  const { format, start, exit, mismatch, wall, floor, margin, variable } = flags;
  return { format, start, exits: exit, mismatch, wall, floor, margin, variable };
}

export function addReadFlags(command: Command): Command {
  return command
    .optionsGroup("Reading the maze:")
    .option("--start <place>", "start at this ROW,COL, symbol or colour", parseCellOrSymbol)
    .option(
      "--exit <place>",
      "end here; repeat it for several exits",
      (text, earlier: ReadFlags["exit"] = []) => [...earlier, parseCellOrSymbol(text)],
    )
    .addOption(oneOf("--format <name>", "read the file as this format", FORMAT_NAMES))
    .addOption(
      oneOf("--mismatch <repair>", "repair doors that are open from only one side", ["open", "wall"]),
    )
    .option("--wall <characters>", "what stands for wall; in a picture, dark or light")
    .option("--floor <characters>", "what stands for floor: characters, or values with commas between")
    .addOption(
      oneOf("--margin <use>", "for a picture, whether the plain band round the maze is part of it", [
        "keep",
        "cut",
      ]),
    )
    .option("--variable <name>", "which maze of a program to read, by its name or line")
    .optionsGroup("Options:");
}

/** Reads a maze file, asks about it if need be, and prints its notes. */
export async function loadMaze(
  file: string,
  flags: ReadFlags,
  notePrefix = "",
  wants: Wants = {},
): Promise<OpenedMaze> {
  const bytes = await readBytes(file);
  const open = (settings: Advice["options"]): Promise<OpenedMaze> => {
    showPhase("Reading", bytes.length);
    return openMaze(bytes, withSettings(readOptionsOf(flags), settings), wants);
  };
  const opened = await asking(flags, open, notePrefix);
  clearProgress();
  for (const { text, advice } of opened.notes) printNote(notePrefix + withFlags(text, advice));
  return opened;
}

const prefixFor = (file: string): string => `${file === "-" ? "standard input" : printableName(file)}: `;

/** The error with the file's name before it. An error in reading or writing names its file already. */
export function inFile(file: string, error: MazeError): MazeError {
  return error.code === "io" ? error : new MazeError(error.code, prefixFor(file) + choicesText(error));
}

export async function printFailure(file: string, error: MazeError, asJson = false): Promise<void> {
  const { code, message, advice } = error;
  setStatus(2);
  if (asJson) await printJson({ file, error: { code, message, advice } });
  else printError(inFile(file, error).message);
}

/** Runs `work` on each file's maze. A bad file is reported, and does not stop the others. */
export async function forEachMaze(
  files: readonly string[],
  flags: ReadFlags,
  work: (file: string, opened: OpenedMaze) => Promise<void>,
  wants: Wants = {},
): Promise<void> {
  for (const [done, file] of files.entries()) {
    showProgress(done, files.length);
    try {
      await work(file, await loadMaze(file, flags, files.length > 1 ? prefixFor(file) : "", wants));
    } catch (error) {
      if (!(error instanceof MazeError)) throw error;
      await printFailure(file, error, flags.json);
    }
  }
}
