import type { Command } from "commander";
import { examples } from "../arguments.js";
import { addReadFlags, forEachMaze, type ReadFlags } from "../maze-input.js";
import { addWriteFlags, saveMaze, type WriteFlags } from "../maze-output.js";

export function addConvert(program: Command): void {
  const command = program
    .command("convert")
    .description("write a maze in another format, or draw it")
    .argument("<file>", "a maze file in any format; - is standard input");
  addReadFlags(addWriteFlags(command))
    .addHelpText(
      "after",
      examples(
        "wayout convert pathfinder.py",
        "wayout convert screenshot.png -o maze.svg",
        "wayout convert contest.maz --to micromouse",
      ),
    )
    .action((file: string, flags: ReadFlags & WriteFlags) =>
      forEachMaze([file], flags, (_, { maze }) => saveMaze(maze, flags)),
    );
}
