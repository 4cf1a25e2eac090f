// Finds the program that runs a solution, and the libraries that belong to it.
import { spawnSync } from "node:child_process";
import { createRequire } from "node:module";
import { homedir } from "node:os";
import { delimiter, extname, join, resolve } from "node:path";
import which from "which";
import type { Language } from "../../grade/host.js";
import { MazeError } from "../../maze/error.js";
import { isWithin } from "./paths.js";

export interface Runtime {
  program: string;
  /** The files and folders that it needs. Some may not exist. */
  libraries: string[];
  /** The variables by which it finds them. */
  env: Record<string, string>;
  /** Whether the language itself can refuse an action. Python can from 3.8. */
  canGuard: boolean;
}

export function languageOf(file: string): Language {
  const extension = extname(file);
  if (extension.toLowerCase() === ".py") return "python";
  if (/^\.[cm]?[jt]s$/.test(extension)) return "javascript";
  throw new MazeError("bad-file", `Cannot grade ${file}: a solution's name must end in .py, .js or .ts.`);
}

/** `packagesFor` is the file whose node_modules folders a solution may import from. */
export function findNode(packagesFor: string): Runtime {
  const packages = packageFoldersOf(packagesFor);
  return {
    program: process.execPath,
    libraries: [resolve(process.execPath, "../../lib"), ...packages],
    env: { NODE_PATH: packages.join(delimiter) },
    canGuard: true,
  };
}

export function packageFoldersOf(file: string): string[] {
  const folders = createRequire(file).resolve.paths("any-package") ?? [];
  return folders.filter((folder) => folder.endsWith("node_modules"));
}

/** It imports only what Python has already loaded, since a student's module in the current folder would run. */
const PROBE = `import os, site, sys
facts = [sys.executable, str(sys.version_info[1]), site.getuserbase() or "", sys.prefix, sys.base_prefix]
facts += [os.environ.get("PYTHONPATH", ""), os.pathsep.join(filter(None, sys.path))]
sys.version_info >= (3, 6) and sys.stdout.write("\\nfound " + "\\t".join(facts))`;
const FIRST_WITH_AUDIT_HOOKS = 8;

/** Asks for the interpreter's own path, since a wrapper on PATH can take longer to start than Python does. */
function askPython(name: string): Runtime | undefined {
  // The first on PATH may be Windows' placeholder, which only opens the Store. The Store's real Python is an
  // alias that can be run but looks like no file, so the bare name is tried too, and the answer is not checked.
  const programs = [...(which.sync(name, { all: true, nothrow: true }) ?? []), name];
  for (const program of programs) {
    const env = { ...process.env, PYTHONIOENCODING: "utf-8" };
    const options = { encoding: "utf8", timeout: 60_000, env, windowsHide: true } as const;
    const { status, stdout } = spawnSync(program, ["-c", PROBE.replaceAll("\n", "; ")], options);
    const facts = status === 0 ? /^found (.+)/m.exec(stdout)?.[1] : undefined;
    if (facts) return pythonFrom(facts.split("\t"));
  }
  return undefined;
}

function pythonFrom([program, minor, userBase, prefix, basePrefix, added, searched]: string[]): Runtime {
  const prefixes = [prefix, basePrefix];
  // PYTHONPATH=. and a project that is installed in place put the user's own files among the libraries.
  const isLibrary = (folder: string): boolean =>
    ![process.cwd(), homedir()].some((own) => isWithin(own, folder));
  const foldersIn = (list: string): string[] =>
    list
      .split(delimiter)
      .map((each) => resolve(each))
      .filter(isLibrary);
  return {
    program,
    libraries: [
      ...prefixes.flatMap((folder) => ["lib", "lib64", "pyvenv.cfg"].map((name) => join(folder, name))),
      // Debian's Python reads its settings from here.
      `/etc/python3.${minor}`,
      ...foldersIn(searched),
    ],
    env: { PYTHONPATH: foldersIn(added).join(delimiter), PYTHONUSERBASE: userBase },
    canGuard: Number(minor) >= FIRST_WITH_AUDIT_HOOKS,
  };
}

const pythons = new Map<string | undefined, Runtime>();

export function findPython(given?: string): Runtime {
  let found = pythons.get(given);
  // py is the launcher that Python's Windows installer adds, even when it leaves Python itself off PATH.
  for (const name of given === undefined ? ["python3", "python", "py"] : [given])
    found ??= name === "" ? undefined : askPython(name);
  if (found === undefined) {
    const tried = given === undefined ? "as py, python3 or python" : `as ${given}`;
    const advice = "Install it, or give its path with --python.";
    throw new MazeError("io", `Cannot run Python 3.6 or later ${tried}. ${advice}`);
  }
  pythons.set(given, found);
  return found;
}
