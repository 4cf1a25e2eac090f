// Finds the program that runs a solution.
import { spawnSync } from "node:child_process";
import { createRequire } from "node:module";
import { extname } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import which from "which";
import { type Language, LOAD_SECONDS } from "../../grade/host.js";
import { MazeError } from "../../maze/error.js";
import { MEMORY_BYTES } from "./channel.js";

/** The package's own folder, found by name because this code runs from more than one place in it. */
const ROOT = pathToFileURL(createRequire(import.meta.url).resolve("wayout/package.json"));

export function languageOf(file: string): Language {
  const extension = extname(file);
  if (extension.toLowerCase() === ".py") return "python";
  if (/^\.[cm]?[jt]s$/.test(extension)) return "javascript";
  throw new MazeError("bad-file", `Cannot grade ${file}: a solution's name must end in .py, .js or .ts.`);
}

/** The program and arguments that run the solution at `path` with a guest beside it. */
export function commandFor(path: string, language: Language, python?: string): string[] {
  const ours = (file: string): string => fileURLToPath(new URL(file, ROOT));
  // The process ends itself if this one goes, which may happen before it has even started up.
  const parent = String(process.pid);
  if (language === "javascript")
    return [process.execPath, "--no-warnings", ours("dist/node/solution/run-javascript.js"), path, parent];
  const limits = [MEMORY_BYTES, LOAD_SECONDS].map(String);
  // -B leaves no __pycache__ behind.
  return [findPython(python), "-B", ours("src/node/solution/run_python.py"), path, parent, ...limits];
}

const pythons = new Map<string | undefined, string>();
const PROBE = "import sys; sys.version_info >= (3, 6) and sys.stdout.write('\\nfound ' + sys.executable)";

/** Asks for the interpreter's own path, since a wrapper on PATH can take longer to start than Python does. */
function pathOfPython(name: string): string | undefined {
  // The first on PATH may be Windows' placeholder, which only opens the Store. The Store's real Python is an
  // alias that can be run but looks like no file, so the bare name is tried too, and the answer is not checked.
  const programs = [...(which.sync(name, { all: true, nothrow: true }) ?? []), name];
  for (const program of programs) {
    const env = { ...process.env, PYTHONIOENCODING: "utf-8" };
    const options = { encoding: "utf8", timeout: 60_000, env, windowsHide: true } as const;
    const { status, stdout } = spawnSync(program, ["-c", PROBE], options);
    const path = status === 0 ? /^found (.+)/m.exec(stdout)?.[1] : undefined;
    if (path) return path;
  }
  return undefined;
}

export function findPython(given?: string): string {
  let found = pythons.get(given);
  // py is the launcher that Python's Windows installer adds, even when it leaves Python itself off PATH.
  for (const name of given === undefined ? ["python3", "python", "py"] : [given])
    found ??= name === "" ? undefined : pathOfPython(name);
  if (found === undefined) {
    const tried = given === undefined ? "as py, python3 or python" : `as ${given}`;
    const advice = "Install it, or give its path with --python.";
    throw new MazeError("io", `Cannot run Python 3.6 or later ${tried}. ${advice}`);
  }
  pythons.set(given, found);
  return found;
}
