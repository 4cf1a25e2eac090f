import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { zipSync } from "fflate";
import { command, folderWith, ROOT } from "../support/command.js";

export const STARTER = readFileSync(join(ROOT, "exercise/pathfinder.py"), "utf8");
export const RIGHT = readFileSync(join(ROOT, "exercise/solutions/pathfinder.py"), "utf8");
/** It keeps the steps into a dead end in its route. */
export const NO_POP = RIGHT.replace("route.pop()", "pass");
/** The right solution, under a name of its own, so that two copies differ. */
export const rightBy = (author) => `AUTHOR = "${author}"\n${RIGHT}`;

/** A folder with these files at any depth. A name that ends in "/" is an empty folder. */
export function treeWith(files) {
  const root = folderWith();
  for (const [name, contents] of Object.entries(files)) {
    mkdirSync(name.endsWith("/") ? join(root, name) : dirname(join(root, name)), { recursive: true });
    if (!name.endsWith("/")) writeFileSync(join(root, name), contents);
  }
  return root;
}

export function zipOf(files, options = {}) {
  const entries = Object.entries(files).map(([name, contents]) => [
    name,
    new Uint8Array(Buffer.from(contents)),
  ]);
  return Buffer.from(zipSync(Object.fromEntries(entries), options));
}

/** Each cell is its code, or a whole cell. */
export function notebookOf(...cells) {
  const cellOf = (cell) =>
    typeof cell === "string" ? { cell_type: "code", source: cell.split(/(?<=\n)/) } : cell;
  return JSON.stringify({ cells: cells.map(cellOf), metadata: {}, nbformat: 4, nbformat_minor: 5 });
}

/** Runs the command in a folder with these files. */
export async function grade(files, args, env = {}) {
  const cwd = treeWith(files);
  const again = () => command(["grade", ...args.split(" ")], { cwd, env });
  return { ...(await again()), again, cwd, read: (name) => readFileSync(join(cwd, name), "utf8") };
}
