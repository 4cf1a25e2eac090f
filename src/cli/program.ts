import { readFileSync } from "node:fs";
import { Command, CommanderError } from "commander";
import { MazeError } from "../maze/error.js";
import { examples } from "./arguments.js";
import { addCheck } from "./commands/check.js";
import { addConvert } from "./commands/convert.js";
import { addGenerate } from "./commands/generate.js";
import { addGrade } from "./commands/grade/index.js";
import { addInfo } from "./commands/info.js";
import { addInit } from "./commands/init.js";
import { addMouse } from "./commands/mouse/index.js";
import { addPlay } from "./commands/play.js";
import { addSolve } from "./commands/solve/index.js";
import { addTrace } from "./commands/trace.js";
import { addWorkbench } from "./commands/workbench.js";
import { clearProgress } from "./progress.js";
import { printable, printError, setStatus } from "./terminal.js";
import { expandWildcards } from "./wildcards.js";

const { version } = JSON.parse(readFileSync(new URL("../../package.json", import.meta.url), "utf8")) as {
  version: string;
};

const COMMANDS = [
  addSolve,
  addTrace,
  addCheck,
  addGenerate,
  addConvert,
  addInfo,
  addPlay,
  addInit,
  addWorkbench,
  addGrade,
  addMouse,
];

/** Runs a command line, given without the program's name, and sets the exit status. */
export async function runCommand(args: readonly string[]): Promise<void> {
  const program = new Command("wayout")
    .description("Solves mazes, and tests programs that solve mazes.")
    .version(version)
    .exitOverride()
    .configureOutput({ outputError: (text, write) => write(printable(text)) })
    .showHelpAfterError("Add --help to see the options.")
    .addHelpText(
      "after",
      `${examples(
        "wayout solve maze.txt",
        "wayout trace photo.jpg -o solved.png",
        "wayout check maze.txt EESS",
        "wayout generate --rows 20 --cols 30 -o maze.svg",
        "wayout init my-exercise",
        "wayout grade pathfinder.py",
        "wayout play maze.txt",
      )}\n\nExit status: 0 for yes, 1 for no (no escape, a wrong route, a failed grade), 2 for bad input.`,
    );
  for (const add of COMMANDS) add(program);
  program.hook("preAction", (_, command) => expandWildcards(command));

  try {
    await program.parseAsync(args, { from: "user" });
  } catch (error) {
    if (error instanceof CommanderError) setStatus(error.exitCode === 0 ? 0 : 2);
    else if (error instanceof MazeError) printError(error.message);
    // Status 1 would read as "no escape".
    else printError(`wayout failed, which is a bug. Please report it.\n${(error as Error).stack}`);
  } finally {
    clearProgress();
  }
}
