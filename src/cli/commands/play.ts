import { basename } from "node:path";
import type { Command } from "commander";
import { NoLatticeError } from "../../formats/kinds/picture/refusal.js";
import { withSettings } from "../../formats/options.js";
import { type OpenedMaze, openMaze } from "../../formats/read.js";
import { decodeText } from "../../formats/shared/decode.js";
import { writeMaze } from "../../formats/write.js";
import { type Advice, withFlags } from "../../maze/advice.js";
import { MazeError } from "../../maze/error.js";
import { builtPage } from "../../node/built-page.js";
import { readBytes } from "../../node/read-bytes.js";
import { examples } from "../arguments.js";
import { asking } from "../ask.js";
import { checkPageName, deliverPage } from "../deliver-page.js";
import { addReadFlags, inFile, type ReadFlags, readOptionsOf } from "../maze-input.js";
import { printNote } from "../terminal.js";

export function addPlay(program: Command): void {
  const command = program
    .command("play")
    .description("play, watch and edit a maze in the browser")
    .argument(
      "[file]",
      "a maze file in any format, or a photo of a maze; - is standard input (default: a sample maze)",
    )
    .option("-o, --output <file.html>", "only write the page, to hand out or to put on a web site");
  addReadFlags(command)
    .addHelpText(
      "after",
      examples(
        "wayout play",
        "wayout play maze.txt",
        "wayout play photo.jpg",
        "wayout play pathfinder.py -o homework.html",
      ),
    )
    .action(run);
}

async function run(
  file: string | undefined,
  { output, ...flags }: ReadFlags & { output?: string },
): Promise<void> {
  checkPageName(output, file === undefined ? [] : [file]);
  const [flag] = Object.keys(flags);
  if (file === undefined && flag)
    throw new MazeError("bad-option", `--${flag} is for reading a maze. Name its file too.`);

  if (file === undefined) return deliverPage(await builtPage("page.html"), output, "maze.html");
  const name = file === "-" ? "Maze" : basename(file);
  const contents = await contentsOf(file, flags, output !== undefined);
  return deliverPage(await builtPage("page.html", { name, ...contents }), output, "maze.html");
}

/** What the page should open on. web/page/session/own.ts reads it. */
async function contentsOf(path: string, flags: ReadFlags, isHandedOut: boolean): Promise<object> {
  const bytes = await readBytes(path);
  const file = isHandedOut && mayHoldCode(bytes) ? undefined : Buffer.from(bytes).toString("base64");
  const given = readOptionsOf(flags);
  const read = (settings: Advice["options"]): Promise<OpenedMaze> =>
    openMaze(bytes, withSettings(given, settings));
  try {
    // The page can ask too, but whoever is handed it may not know the answer.
    const { maze, notes, options } = await (isHandedOut ? asking({}, read) : read([]));
    for (const { text, advice } of notes) printNote(withFlags(text, advice));
    return {
      notes: notes.map(({ text }) => text),
      options,
      json: await writeMaze(maze, "json"),
      file,
    };
  } catch (error) {
    if (!(error instanceof MazeError)) throw error;
    // Flags for reading say that the user expects cells, and a traced picture would silently ignore them.
    const isTraced = error instanceof NoLatticeError && Object.keys(flags).length === 0;
    const canAsk = file !== undefined && error.advice.some(({ label }) => label);
    if (!isTraced && !canAsk) throw inFile(path, error);
    const next = isTraced
      ? "opens on the picture itself, in its Trace tab"
      : "shows the file, and asks which is meant";
    printNote(`${withFlags(error.problem, error.advice)} The page ${next}.`);
    return { notes: [], options: given, file };
  }
}

/** A program may hold a solution beside its maze. Any text with a call in it counts as one. */
function mayHoldCode(bytes: Uint8Array): boolean {
  const text = decodeText(bytes);
  return !text.includes("\0") && /\w\(/.test(text);
}
