import { basename } from "node:path";
import { fileURLToPath } from "node:url";
import type { Command } from "commander";
import type { OpenedMaze } from "../../formats/read.js";
import { writeMaze } from "../../formats/write.js";
import { MazeError } from "../../maze/error.js";
import { readBytes } from "../../node/files.js";
import { examples } from "../arguments.js";
import { checkPageName, deliverPage } from "../deliver-page.js";
import { addReadFlags, forEachMaze, type ReadFlags } from "../maze-input.js";

/** The place in web/index.html that holds a maze. web/session/session.ts reads it. */
const SLOT = /(?<=<script type="application\/json" id="embedded-maze">)\s*null\s*(?=<\/script>)/;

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

  const page = new TextDecoder().decode(
    await readBytes(fileURLToPath(new URL("../page.html", import.meta.url))),
  );
  if (file === undefined) return deliverPage(page, output, "maze.html");
  return forEachMaze([file], flags, async (_, opened) =>
    deliverPage(await withMaze(page, file === "-" ? "Maze" : basename(file), opened), output, "maze.html"),
  );
}

async function withMaze(page: string, name: string, opened: OpenedMaze): Promise<string> {
  const { maze } = opened;
  const notes = opened.notes.map(({ text }) => text);
  const embedded = JSON.stringify({ name, notes, json: await writeMaze(maze, "json") });
  // Without a "<", no name or note can end the script element. A function keeps "$&" in them from expanding.
  return page.replace(SLOT, () => embedded.replaceAll("<", "\\u003c"));
}
