import type { Command } from "commander";
import { examples, parseNumber, parseWhole } from "../../arguments.js";
import type { GradeFlags } from "./flags.js";

export function addGrade(program: Command): void {
  program
    .command("grade")
    .summary("test a solution to the exercise, or mark a whole class")
    .description(
      "Test can_escape and escape_route, and show the smallest maze that breaks them.\n" +
        "Give a folder or a zip file to mark a class, as Canvas, Moodle or another course system exports it.\n" +
        "Each solution is contained: it sees only its own files, and has no network.",
    )
    .argument(
      "<file...>",
      "solutions in Python, JavaScript or TypeScript, notebooks, or a class's folder or zip",
    )
    .option("--seed <number>", "make the test mazes from this seed", parseWhole, 1)
    .option("--large", "add large mazes, too deep for a recursive search")
    .option(
      "--maze <file>",
      "add a maze file of your own; repeat it for several",
      (file, earlier: string[] = []) => [...earlier, file],
    )
    .option("--time-limit <seconds>", "for each call; large mazes get ten times as long", parseNumber, 1)
    .option("--python <program>", "the Python to use (default: python3, python or py)")
    .option("--trust", "run solutions with your own rights, and not contained")
    .option("--json", "print a line of JSON for each file or student")
    .option("--csv <file>", "write or update a marks sheet, with a row for each student")
    .option("--feedback <folder>", "write each student's report into this folder")
    .option("--upload <folder>", "write marks.csv and feedback.zip, for the course system to import")
    .option("--gradebook <file>", "for --upload: the course system's own sheet, to be filled in")
    .option("--column <name>", "for --upload: the assignment's column in the gradebook")
    .option("--rubric <file>", "points and rules, or an assignment of your own")
    .option("--jobs <number>", "how many to grade at once (default: one for each processor)", parseWhole)
    .option("--gradescope <file>", "also write Gradescope's results.json to this file")
    .addHelpText(
      "after",
      examples(
        "wayout grade pathfinder.py",
        "wayout grade submissions.zip --csv marks.csv --feedback feedback",
        "wayout grade submissions.zip --upload upload --gradebook grades.csv",
        "wayout grade --seed 7 --maze tricky.txt submissions/*/pathfinder.py",
        "wayout grade pathfinder.py --gradescope results.json",
      ),
    )
    .action(async (paths: string[], flags: GradeFlags) => (await import("./run.js")).runGrade(paths, flags));
}
