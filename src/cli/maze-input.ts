// How every command that takes a maze reads it.
import { type Command, Option } from "commander";
import type { Convention } from "../formats/format.js";
import { type OpenedMaze, openMaze, type ReadOptions } from "../formats/read.js";
import { FORMAT_NAMES } from "../formats/registry.js";
import { withFlags } from "../maze/advice.js";
import type { Cell } from "../maze/direction.js";
import { MazeError } from "../maze/error.js";
import type { Grid } from "../maze/grid.js";
import { readBytes } from "../node/files.js";
import { parseCell } from "./arguments.js";
import { clearProgress, showPhase, showProgress } from "./progress.js";
import { printableName, printError, printJson, printNote, setStatus } from "./terminal.js";

export { requireEnds } from "../formats/read.js";

export interface ReadFlags extends Omit<ReadOptions, "exits"> {
  exit?: Cell[];
}

export function addReadFlags(command: Command): Command {
  return command
    .optionsGroup("Reading the maze:")
    .option("--start <row,col>", "start here, whatever the file marks", parseCell)
    .option("--exit <row,col>", "end here; repeat it for several exits", (text, earlier: Cell[] = []) => [
      ...earlier,
      parseCell(text),
    ])
    .addOption(new Option("--format <name>", "read the file as this format").choices(FORMAT_NAMES))
    .addOption(
      new Option("--mismatch <repair>", "repair doors that are open from only one side").choices([
        "open",
        "wall",
      ]),
    )
    .option("--wall <characters>", "what stands for wall; in a picture, dark or light")
    .option("--floor <characters>", "what stands for floor: characters, or values with commas between")
    .option("--variable <name>", "which maze or array to read from a program (default: the last)")
    .optionsGroup("Options:");
}

/** Reads a maze file and prints its notes. */
export async function loadMaze(
  file: string,
  flags: ReadFlags,
  notePrefix = "",
  usualEnds?: (grid: Grid) => Convention,
): Promise<OpenedMaze> {
  return mazeIn(await readBytes(file), flags, notePrefix, usualEnds);
}

/** The same for a file that has been read already. */
export async function mazeIn(
  bytes: Uint8Array,
  flags: ReadFlags,
  notePrefix = "",
  usualEnds?: (grid: Grid) => Convention,
): Promise<OpenedMaze> {
  const { format, start, exit: exits, mismatch, wall, floor, variable } = flags;
  showPhase("Reading", bytes.length);
  const opened = await openMaze(bytes, { format, start, exits, mismatch, wall, floor, variable }, usualEnds);
  clearProgress();
  for (const { text, advice } of opened.notes) printNote(notePrefix + withFlags(text, advice));
  return opened;
}

const prefixFor = (file: string): string => `${file === "-" ? "standard input" : printableName(file)}: `;

/** The error with the file's name before it. An error in reading or writing names its file already. */
export function inFile(file: string, error: MazeError): MazeError {
  return error.code === "io" ? error : new MazeError(error.code, prefixFor(file) + error.message);
}

/** Runs `work` on each file's maze. A bad file is reported, and does not stop the others. */
export async function forEachMaze(
  files: readonly string[],
  flags: ReadFlags & { json?: boolean },
  work: (file: string, opened: OpenedMaze) => Promise<void>,
  usualEnds?: (grid: Grid) => Convention,
): Promise<void> {
  for (const [done, file] of files.entries()) {
    showProgress(done, files.length);
    try {
      await work(file, await loadMaze(file, flags, files.length > 1 ? prefixFor(file) : "", usualEnds));
    } catch (error) {
      if (!(error instanceof MazeError)) throw error;
      const { code, message } = error;
      setStatus(2);
      if (flags.json) await printJson({ file, error: { code, message } });
      else printError(inFile(file, error).message);
    }
  }
}
