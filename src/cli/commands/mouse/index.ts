import type { Command } from "commander";
import { examples, parseNumber, parseWhole } from "../../arguments.js";
import { addReadFlags } from "../../maze-input.js";
import type { MouseFlags } from "./run.js";

export function addMouse(program: Command): void {
  const command = program
    .command("mouse")
    .summary("run a micromouse program on many mazes, and replay the ones that it fails")
    .description(
      "Run a micromouse program that was written for the mms simulator, once in each maze, and score it.\n" +
        "This is not a sandbox: it runs the program with your own rights.",
    )
    .argument("[maze...]", "maze files in any format (default: a set of generated contest mazes)")
    .requiredOption("--run <command>", 'the run command that you give to mms, as in "python3 Main.py"')
    .option("--cwd <folder>", "the mouse's folder, of which each maze gets a copy (default: the current one)")
    .option("--replay <file.html>", "write a page that replays the 20 worst runs")
    .option("--json", "print a line of JSON for each maze")
    .option("--jobs <n>", "how many mazes to run at once (default: one for each processor)", parseWhole)
    .option("--runs <n>", "end the program after this many runs to the goal", parseWhole, 10)
    .option("--time-limit <seconds>", "stop it after this much processor time in one maze", parseNumber, 10)
    .option(
      "--command-limit <n>",
      "stop it after this many commands, not counting those that draw (default: 100 for each cell, or more with --runs)",
      parseWhole,
    )
    .option("--count <n>", "with no maze files, how many mazes to generate (default: 20)", parseWhole)
    .option(
      "--seed <n>",
      "the seed of the first generated maze; the others count up (default: 1)",
      parseWhole,
    );
  addReadFlags(command);
  // An error about a file's marks may ask for --start, so it is accepted. But a mouse always starts at the bottom left.
  command.options.find(({ long }) => long === "--start")?.hideHelp();
  command
    .addHelpText(
      "after",
      `${examples(
        'wayout mouse --run "python3 Main.py"',
        "wayout mouse --run ./a.out --cwd my-mouse mazes/*.txt",
        'wayout mouse --run "node Main.js" mazes/*.txt --replay replay.html',
      )}\n\nExit status: 0 if the mouse reached every goal that can be reached, 1 if not, 2 for bad input.`,
    )
    .action(async (files: string[], flags: MouseFlags) => (await import("./run.js")).runMouse(files, flags));
}
