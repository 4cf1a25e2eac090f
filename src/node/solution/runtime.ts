// Finds the program that runs a solution, and the libraries that belong to it.
import { spawnSync } from "node:child_process";
import { createRequire } from "node:module";
import { homedir } from "node:os";
import { delimiter, join, resolve } from "node:path";
import which from "which";
import { MazeError } from "../../maze/error.js";
import { packageFile } from "../package-file.js";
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

/**
 * It imports only what Python has already loaded, since a student's module in the current folder would run.
 *
 * It also caches the bytecode of our own Python in the folders that it is given, as pip does. A contained process
 * may not write there, and would compile it all at every start.
 */
const PROBE = `import os, site, sys, _frozen_importlib_external as loaders
facts = [sys.executable, str(sys.version_info[1]), site.getuserbase() or "", sys.prefix, sys.base_prefix]
facts += [os.environ.get("PYTHONPATH", ""), os.pathsep.join(filter(None, sys.path))]
sys.version_info >= (3, 6) and sys.stdout.write("\\nfound " + "\\t".join(facts))
sys.dont_write_bytecode = False
folders = [each for top in sys.argv[1:] for each in os.walk(top) if os.access(each[0], os.W_OK)]
paths = [os.path.join(folder, name) for folder, _, names in folders for name in names if name.endswith(".py")]
[loaders.SourceFileLoader("", path).get_code("") for path in paths]`;
export const OUR_PYTHON: readonly string[] = ["src/node/solution", "src/grade/guest"].map(packageFile);
const FIRST_WITH_AUDIT_HOOKS = 8;

/** Asks for the interpreter's own path, since a wrapper on PATH can take longer to start than Python does. */
function askPython(name: string): Runtime | undefined {
  // The first on PATH may be Windows' placeholder, which only opens the Store. The Store's real Python is an
  // alias that can be run but looks like no file, so the bare name is tried too, and the answer is not checked.
  const programs = [...(which.sync(name, { all: true, nothrow: true }) ?? []), name];
  for (const program of programs) {
    const env = { ...process.env, PYTHONIOENCODING: "utf-8" };
    const options = { encoding: "utf8", timeout: 60_000, env, windowsHide: true } as const;
    const { status, stdout } = spawnSync(
      program,
      ["-c", PROBE.replaceAll("\n", "; "), ...OUR_PYTHON],
      options,
    );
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
