import { lstatSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import type { Command } from "commander";
import { MazeError } from "../../maze/error.js";
import { ioError } from "../../node/io-error.js";
import { writeSafely } from "../../node/write-safely.js";
import { examples } from "../arguments.js";
import { print, printableName } from "../terminal.js";

export function addInit(program: Command): void {
  program
    .command("init")
    .summary("write the starter, its tests and the workbench into a folder")
    .description(
      "Write the exercise's kit: pathfinder.py, test_pathfinder.py and workbench.html.\n" +
        "With --rubric, write the kit for that assignment, without its hidden groups.\n" +
        "It needs only Python or a browser, so you can hand it out. No file is ever overwritten.",
    )
    .argument("[folder]", "where to write it; it is created if it does not exist", ".")
    .option("--rubric <file>", "the rubric that describes your own assignment")
    .addHelpText(
      "after",
      examples("wayout init", "wayout init maze-exercise", "wayout init week-3 --rubric rubric.json"),
    )
    .action(writeKit);
}

async function writeKit(folder: string, { rubric }: { rubric?: string }): Promise<void> {
  const { kitOf } = await import("../../node/kit.js");
  const kit = await kitOf(rubric);
  makeFolder(folder);
  for (const { name, use, read } of kit) {
    const path = join(folder, name);
    const isThere = exists(path);
    if (!isThere) await writeSafely(path, await read());
    await print(
      isThere
        ? `Kept ${printableName(path)}, which was already there.\n`
        : `Wrote ${printableName(path)}. ${use}\n`,
    );
  }
}

function makeFolder(folder: string): void {
  try {
    mkdirSync(folder, { recursive: true });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "EEXIST") throw ioError("write", folder, error);
    throw new MazeError("io", `${folder} is a file. Give init the name of a folder.`);
  }
}

/** A link counts even if it leads nowhere. */
function exists(path: string): boolean {
  try {
    return lstatSync(path, { throwIfNoEntry: false }) !== undefined;
  } catch (error) {
    throw ioError("write", path, error);
  }
}
