// A solution that is named on its own may lie anywhere, such as among a user's downloads or beside a classmate's.
// So its own files are not its whole folder, but only those beside it that its code names.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, dirname, join, parse } from "node:path";

const CODE = /\.(py|ipynb|[cm]?[jt]s)$/i;
const IMPORT = /\b(?:import|from|require).*/g;
const STRING = /"(.*?)"|'(.*?)'|`(.*?)`/g;
/** A number, or what stands for one in `f"maze{n}.txt"` and `"maze%d.txt"`. */
const NUMBER = /\$?\{.*?\}|%\d*[ds]|\d+/g;
/** The middle of `"maze" + str(n) + ".txt"`. */
const JOINED = /["']\s*\+[^+"'\n]+\+\s*["']/g;
/** What importing a folder loads. */
const IMPLIED = ["__init__", "index"];

/** What a solution's code mentions. Case is ignored, as it is by the disks of Windows and macOS. */
class Mentions {
  readonly #modules = new Set(IMPLIED);
  readonly #data = new Set(["package.json"]);

  add(code: string): void {
    const text = code.toLowerCase();
    for (const line of text.match(IMPORT) ?? []) {
      const names = [
        ...line.split(/[^\p{L}\d_]+/u),
        ...partsOfStrings(line).flatMap((part) => [part, parse(part).name]),
      ];
      for (const name of names) this.#modules.add(name);
    }
    for (const part of partsOfStrings(text.replace(JOINED, "0"))) this.#data.add(part.replace(NUMBER, "0"));
  }

  /** Code counts only if it is imported, and anything else only if a string names it. */
  includes(fullName: string, isFolder: boolean): boolean {
    const name = fullName.toLowerCase();
    if (name.startsWith(".") || name === "node_modules") return false;
    if (CODE.test(name) && !isFolder) return this.#modules.has(parse(name).name);
    return isFolder
      ? this.#modules.has(name) || this.#data.has(name)
      : this.#data.has(name.replace(NUMBER, "0"));
  }
}

function partsOfStrings(code: string): string[] {
  return [...code.matchAll(STRING)].flatMap(([text]) => text.slice(1, -1).split(/[/\\]+/));
}

/** Copies `file` and its own files into `folder`, and returns the copy of `file`. Links are not followed. */
export function copyOwnFiles(file: string, folder: string, others: ReadonlySet<string>): string {
  const home = dirname(file);
  const mentions = new Mentions();
  const copied = new Set<string>();
  const copy = (path: string): void => {
    const bytes = readFileSync(join(home, path));
    writeFileSync(join(folder, path), bytes);
    copied.add(path);
    if (CODE.test(path)) mentions.add(bytes.toString());
  };
  const copyMentioned = (within: string): void => {
    mkdirSync(join(folder, within), { recursive: true });
    for (const entry of readdirSync(join(home, within), { withFileTypes: true })) {
      const path = join(within, entry.name);
      if (others.has(join(home, path)) || !mentions.includes(entry.name, entry.isDirectory())) continue;
      if (entry.isDirectory()) copyMentioned(path);
      else if (entry.isFile() && !copied.has(path)) copy(path);
    }
  };
  copy(basename(file));
  // A helper may name more files.
  for (let known = 0; known < copied.size; ) {
    known = copied.size;
    copyMentioned("");
  }
  return join(folder, basename(file));
}
