import { basename } from "node:path";
import type { Command } from "commander";
import type { OpenedMaze } from "../../formats/read.js";
import { writeMaze } from "../../formats/write.js";
import { MazeError } from "../../maze/error.js";
import { builtPage } from "../../node/built-page.js";
import { examples } from "../arguments.js";
import { checkPageName, deliverPage } from "../deliver-page.js";
import { addReadFlags, forEachMaze, type ReadFlags } from "../maze-input.js";

export function addPlay(program: Command): void {
  const command = program
    .command("play")
    .description("play, watch and edit a maze in the browser")
    .argument("[file]", "a maze file in any format; - is standard input (default: a sample maze)")
    .option("-o, --output <file.html>", "only write the page, to hand out or to put on a web site");
  addReadFlags(command)
    .addHelpText(
      "after",
      examples("wayout play", "wayout play maze.txt", "wayout play pathfinder.py -o homework.html"),
    )
    .action(run);
}

async function run(
  file: string | undefined,
  { output, ...flags }: ReadFlags & { output?: string },
): Promise<void> {
  checkPageName(output);
  const [flag] = Object.keys(flags);
  if (file === undefined && flag)
    throw new MazeError("bad-option", `--${flag} is for reading a maze. Name its file too.`);

  if (file === undefined) return deliverPage(await builtPage("page.html"), output, "maze.html");
  return forEachMaze([file], flags, async (_, opened) =>
    deliverPage(await pageWith(file === "-" ? "Maze" : basename(file), opened), output, "maze.html"),
  );
}

/** web/session/session.ts reads what this writes into the page. */
async function pageWith(name: string, { maze, notes }: OpenedMaze): Promise<string> {
  const json = await writeMaze(maze, "json");
  return builtPage("page.html", { name, notes: notes.map(({ text }) => text), json });
}
