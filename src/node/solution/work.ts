// A solution that is named on its own may lie anywhere, such as among a user's downloads. So the files that go with
// it are not its whole folder, but only those beside it that its code names.
import { readdirSync, readFileSync, realpathSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { MazeError } from "../../maze/error.js";
import { reading } from "../io-error.js";
import { codeOf, importedBy, isProgram, partsOfStrings, withoutEnding } from "./code.js";

/** A solution, and all that it may use. */
export interface Work {
  /** How to read each file, by its path in the folder that the solution is to run in. */
  files: Map<string, () => Uint8Array>;
  /** Folders that it may expect to find, even if they are empty. */
  folders?: string[];
  /** The path of the solution itself. */
  main: string;
  /** Where the solution really is, if it was named. It runs there if it is trusted. */
  original?: string;
}

/** A number, or what stands for one in `f"maze{n}.txt"` and `"maze%d.txt"`. */
const NUMBER = /\$?\{.*?\}|%\d*[ds]|\d+/g;
/** The middle of `"maze" + str(n) + ".txt"`. */
const JOINED = /["']\s*\+[^+"'\n]+\+\s*["']/g;

/** What a solution's code mentions. Case is ignored, as it is by the disks of Windows and macOS. */
class Mentions {
  /** It begins with what importing a folder loads. */
  readonly #modules = new Set(["__init__", "index"]);
  readonly #data = new Set(["package.json"]);

  add(code: string): void {
    for (const name of importedBy(code)) this.#modules.add(name);
    for (const part of partsOfStrings(code.toLowerCase().replace(JOINED, "0")))
      this.#data.add(part.replace(NUMBER, "0"));
  }

  /** Code counts only if it is imported, and anything else only if a string names it. */
  includes(fullName: string, isFolder: boolean): boolean {
    const name = fullName.toLowerCase();
    if (name.startsWith(".") || name === "node_modules") return false;
    if (isProgram(name) && !isFolder) return this.#modules.has(withoutEnding(name));
    return this.#data.has(name.replace(NUMBER, "0")) || (isFolder && this.#modules.has(name));
  }
}

/** `isOthers` is given real paths, and keeps out the files and folders that are not the solution's own. */
export function workAt(file: string, isOthers: (path: string) => boolean = () => false): Work {
  const original = reading(file, () => realpathSync(file));
  if (isProgram(file)) return reading(file, () => withNamedFiles(original, basename(file), isOthers));
  throw new MazeError("bad-file", `Cannot grade ${file}: a solution's name must end in .py, .js or .ts.`);
}

/** Links are not followed. */
function withNamedFiles(original: string, main: string, isOthers: (path: string) => boolean): Work {
  const home = dirname(original);
  const mentions = new Mentions();
  const files: Work["files"] = new Map();
  const folders = new Set<string>();
  const add = (name: string, path: string): void => {
    const read = (): Uint8Array => readFileSync(path);
    files.set(name, read);
    if (isProgram(name)) mentions.add(codeOf({ name, read }));
  };
  const addMentioned = (within: string): void => {
    folders.add(within);
    for (const entry of readdirSync(join(home, within), { withFileTypes: true })) {
      const name = join(within, entry.name);
      if (files.has(name) || !mentions.includes(entry.name, entry.isDirectory())) continue;
      if (isOthers(join(home, name))) continue;
      if (entry.isDirectory()) addMentioned(name);
      else if (entry.isFile()) add(name, join(home, name));
    }
  };
  add(main, original);
  // A helper may name more files.
  for (let known = 0; known < files.size; ) {
    known = files.size;
    addMentioned("");
  }
  return { files, folders: [...folders], main, original };
}
