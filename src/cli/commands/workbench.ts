import { basename } from "node:path";
import type { Command } from "commander";
import { builtPage } from "../../node/built-page.js";
import { readBytes } from "../../node/read-bytes.js";
import { examples } from "../arguments.js";
import { checkPageName, deliverPage } from "../deliver-page.js";

export function addWorkbench(program: Command): void {
  program
    .command("workbench")
    .description("write, grade and step through a solution in the browser")
    .argument(
      "[file]",
      "a solution in Python, JavaScript or TypeScript, or a notebook (default: the starter)",
    )
    .option("--rubric <file>", "the rubric that describes your own assignment")
    .option("-o, --output <file.html>", "only write the page, to hand out or to put on a web site")
    .addHelpText(
      "after",
      examples(
        "wayout workbench",
        "wayout workbench pathfinder.py",
        "wayout workbench --rubric rubric.json -o workbench.html",
      ),
    )
    .action(run);
}

async function run(
  path: string | undefined,
  { output, rubric }: { output?: string; rubric?: string },
): Promise<void> {
  const { readSourceFile } = await import("../../grade/source-file.js");
  const { handoutOf, readRubricFile } = await import("../../node/rubric-file.js");
  const read = rubric === undefined ? undefined : await readRubricFile(rubric);
  const inputs = [path, rubric, ...Object.values(read?.paths ?? {})];
  checkPageName(
    output,
    inputs.filter((input) => input !== undefined),
  );
  const assignment = read && (await handoutOf(rubric as string, read));
  const file =
    path === undefined ? assignment?.starter : readSourceFile(basename(path), await readBytes(path));
  await deliverPage(
    await builtPage("workbench.html", file && { ...file, assignment }),
    output,
    "workbench.html",
  );
}
