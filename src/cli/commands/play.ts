import { basename } from "node:path";
import type { Command } from "commander";
import { NoLatticeError } from "../../formats/kinds/picture/refusal.js";
import { writeMaze } from "../../formats/write.js";
import { withFlags } from "../../maze/advice.js";
import { MazeError } from "../../maze/error.js";
import { builtPage } from "../../node/built-page.js";
import { readBytes } from "../../node/files.js";
import { examples } from "../arguments.js";
import { checkPageName, deliverPage } from "../deliver-page.js";
import { addReadFlags, inFile, mazeIn, type ReadFlags } from "../maze-input.js";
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
  const page = await builtPage("page.html", { name, ...(await contentsOf(file, flags)) });
  return deliverPage(page, output, "maze.html");
}

/** What the page should open on. web/page/session/session.ts reads it. */
async function contentsOf(file: string, flags: ReadFlags): Promise<object> {
  const bytes = await readBytes(file);
  try {
    const { maze, notes } = await mazeIn(bytes, flags);
    return { notes: notes.map(({ text }) => text), json: await writeMaze(maze, "json") };
  } catch (error) {
    if (!(error instanceof MazeError)) throw error;
    // Flags for reading say that the user expects cells, and a traced picture would silently ignore them.
    if (!(error instanceof NoLatticeError) || Object.keys(flags).length > 0) throw inFile(file, error);
    printNote(
      `${withFlags(error.problem, error.advice)} The page opens on the picture itself, in its Trace tab.`,
    );
    return { notes: [error.problem], picture: Buffer.from(bytes).toString("base64") };
  }
}
