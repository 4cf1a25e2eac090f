import type { Command } from "commander";
import { checkOutput, isSameFile } from "../../node/keep-solutions.js";
import { examples } from "../arguments.js";
import { checkInPlace } from "../in-place.js";
import { addReadFlags, forEachMaze, type ReadFlags } from "../maze-input.js";
import { addWriteFlags, formatFor, saveMaze, type WriteFlags } from "../maze-output.js";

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
    .action(run);
}

function run(file: string, flags: ReadFlags & WriteFlags): Promise<void> {
  const { output = "-" } = flags;
  return forEachMaze([file], flags, async (_, opened) => {
    if (output !== "-" && isSameFile(output, file)) {
      checkOutput(output);
      await checkInPlace(output, opened, formatFor(opened.maze, flags));
    }
    await saveMaze(opened.maze, flags);
  });
}
