import type { Command } from "commander";
import { examples, parseNumber, parseWhole } from "../arguments.js";
import type { GradeFlags } from "../grade-files.js";

export function addGrade(program: Command): void {
  program
    .command("grade")
    .summary("test a solution to the exercise, and show the smallest maze that breaks it")
    .description(
      "Test can_escape and escape_route, and show the smallest maze that breaks them.\n" +
        "This is not a sandbox: it runs each file with your own rights.",
    )
    .argument("<file...>", "solutions in Python, JavaScript or TypeScript")
    .option("--seed <number>", "make the test mazes from this seed", parseWhole, 1)
    .option("--large", "add large mazes, too deep for a recursive search")
    .option(
      "--maze <file>",
      "add a maze file of your own; repeat it for several",
      (file, earlier: string[] = []) => [...earlier, file],
    )
    .option("--time-limit <seconds>", "for each call; large mazes get ten times as long", parseNumber, 1)
    .option("--python <program>", "the Python to use (default: python3, or else python)")
    .option("--json", "print a line of JSON for each file")
    .option("--gradescope <file>", "also write Gradescope's results.json to this file")
    .addHelpText(
      "after",
      examples(
        "wayout grade pathfinder.py",
        "wayout grade --seed 7 --maze tricky.txt submissions/*/pathfinder.py",
        "wayout grade pathfinder.py --gradescope results.json",
      ),
    )
    .action(async (files: string[], flags: GradeFlags) =>
      (await import("../grade-files.js")).gradeFiles(files, flags),
    );
}
