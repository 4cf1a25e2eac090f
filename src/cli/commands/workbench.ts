import { basename } from "node:path";
import type { Command } from "commander";
import { builtPage } from "../../node/built-page.js";
import { readBytes } from "../../node/files.js";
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
    .option("-o, --output <file.html>", "only write the page, to hand out or to put on a web site")
    .addHelpText(
      "after",
      examples("wayout workbench", "wayout workbench pathfinder.py", "wayout workbench -o workbench.html"),
    )
    .action(run);
}

async function run(path: string | undefined, { output }: { output?: string }): Promise<void> {
  checkPageName(output, path === undefined ? [] : [path]);
  const { readSourceFile } = await import("../../grade/source-file.js");
  const file = path === undefined ? undefined : readSourceFile(basename(path), await readBytes(path));
  await deliverPage(await builtPage("workbench.html", file), output, "workbench.html");
}
