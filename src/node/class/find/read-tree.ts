// Reads a folder or a zip file on the disk into a tree.
import { accessSync, constants, lstatSync, readdirSync, readFileSync, statSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { MazeError } from "../../../maze/error.js";
import { causeOf, ioError, reading } from "../../io-error.js";
import { addUsage, type Usage, unpack } from "./archive.js";
import {
  byName,
  CLASS_LIMITS,
  type Folder,
  folderOf,
  type Item,
  isClutter,
  isZipName,
  tooLarge,
  unusable,
} from "./tree.js";

/** Whether a path that was given to the command holds submissions, rather than being one solution. */
export function isFolderOrZip(path: string): boolean {
  try {
    return isZipName(path) || statSync(path).isDirectory();
  } catch {
    // It is then treated as a file, and reading it says what is wrong.
    return false;
  }
}

/** The folder or zip file of a whole class. `skipped` are the command's other files. */
export function readClass(path: string, skipped: readonly string[] = []): Folder {
  const tree = new TreeReader(skipped).read(path, 0);
  if (tree.kind === "folder") return tree;
  const why = tree.kind === "unusable" ? tree.why : "is not a folder";
  throw new MazeError(
    "bad-file",
    `${path} ${why}. If you trust it and can unpack it yourself, give its folder instead.`,
  );
}

/**
 * Several files and folders, as if one folder held them. The `named` ones must exist, but one that cannot be read
 * does not stop the others.
 */
export function readSideBySide(
  named: readonly string[],
  skipped: readonly string[],
  beside: readonly string[] = [],
): Folder {
  for (const path of named) reading(path, () => statSync(path));
  const reader = new TreeReader(skipped);
  const paths = [...named, ...beside.filter((path) => !named.includes(path))];
  const items = paths.map((path) => reader.read(path, 1));
  // With `*/week3`, only the whole paths tell the students apart.
  const hasNamesakes = new Set(items.map(({ name }) => name)).size < items.length;
  return folderOf("", hasNamesakes ? items.map((item, at) => ({ ...item, name: paths[at] })) : items);
}

export const readItem = (path: string): Item => new TreeReader([]).read(path, 1);

/** The paths of all that lies in the same folder. */
export function pathsBeside(path: string): string[] {
  const folder = dirname(resolve(path));
  return reading(path, () => readdirSync(folder)).map((name) => join(folder, name));
}

class TreeReader {
  readonly #usage: Usage = { bytes: 0, files: 0 };
  readonly #skipped: ReadonlySet<string>;

  constructor(skipped: readonly string[]) {
    this.#skipped = new Set(skipped.map((path) => resolve(path)));
  }

  read(path: string, depth: number): Item {
    const name = basename(resolve(path));
    addUsage(this.#usage, 0, 1);
    try {
      return this.#itemAt(path, name, depth);
    } catch (error) {
      if (error instanceof MazeError || depth === 0) throw ioError("read", path, error);
      return { kind: "unusable", name, why: `cannot be read: ${causeOf("read", error)}`, isUnreadable: true };
    }
  }

  #itemAt(path: string, name: string, depth: number): Item {
    // A teacher may link to a student's folder, but a link inside that folder could lead to another's work.
    const stats = depth <= 1 ? statSync(path) : lstatSync(path);
    if (stats.isDirectory()) {
      if (depth > CLASS_LIMITS.folderDepth) return unusable(name, "is inside too many folders");
      const items = readdirSync(path)
        .filter((inner) => !isClutter(inner) && !this.#skipped.has(resolve(path, inner)))
        .map((inner) => this.read(join(path, inner), depth + 1));
      return folderOf(name, items.sort(byName));
    }
    if (stats.isSymbolicLink()) return unusable(name, "is a link, and links are not followed");
    if (!stats.isFile()) return unusable(name, "is not an ordinary file");
    const limit = isZipName(name) ? CLASS_LIMITS.bytes : CLASS_LIMITS.fileBytes;
    if (stats.size > limit) return tooLarge(name, limit);
    if (isZipName(name)) return unpack(name, readFileSync(path), this.#usage, Math.min(depth, 1));
    // Finds out now whether it can be read, while there is still a place to say so.
    accessSync(path, constants.R_OK);
    return { kind: "file", name, read: () => readFileSync(path) };
  }
}
