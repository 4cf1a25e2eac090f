import { lstatSync, mkdirSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import type { Command } from "commander";
import { MazeError } from "../../maze/error.js";
import { builtPage } from "../../node/built-page.js";
import { ioError, writeSafely } from "../../node/files.js";
import { examples } from "../arguments.js";
import { print, printableName } from "../terminal.js";

// This code runs from dist/bin.
const exerciseFile = (name: string): Promise<string> =>
  readFile(new URL(`../../exercise/${name}`, import.meta.url), "utf8");

const KIT = [
  { name: "pathfinder.py", use: "Write your solution here.", read: exerciseFile },
  { name: "test_pathfinder.py", use: "Run it with Python to test your solution.", read: exerciseFile },
  {
    name: "workbench.html",
    use: "Or open this in a browser, to write, grade and watch it there.",
    read: () => builtPage("workbench.html"),
  },
];

export function addInit(program: Command): void {
  program
    .command("init")
    .summary("write the starter, its tests and the workbench into a folder")
    .description(
      "Write the exercise's kit: pathfinder.py, test_pathfinder.py and workbench.html.\n" +
        "It needs only Python or a browser, so you can hand it out. No file is ever overwritten.",
    )
    .argument("[folder]", "where to write it; it is created if it does not exist", ".")
    .addHelpText("after", examples("wayout init", "wayout init maze-exercise"))
    .action(writeKit);
}

async function writeKit(folder: string): Promise<void> {
  makeFolder(folder);
  for (const { name, use, read } of KIT) {
    const path = join(folder, name);
    const isThere = exists(path);
    if (!isThere) await writeSafely(path, await read(name));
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
