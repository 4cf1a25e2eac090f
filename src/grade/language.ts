import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { extname } from "node:path";
import { fileURLToPath } from "node:url";
import { MazeError } from "../maze/error.js";
import { MEMORY_BYTES } from "./protocol.js";

export type Language = "python" | "javascript";

export function languageOf(file: string): Language {
  const extension = extname(file);
  if (extension.toLowerCase() === ".py") return "python";
  if (/^\.[cm]?[jt]s$/.test(extension)) return "javascript";
  throw new MazeError("bad-file", `Cannot grade ${file}: a solution's name must end in .py, .js or .ts.`);
}

/** The program and arguments that start a runner on a solution. */
export function runnerCommand(
  language: Language,
  path: string,
  loadSeconds: number,
  python?: string,
): string[] {
  if (language === "javascript") {
    return [
      process.execPath,
      "--no-warnings",
      fileURLToPath(new URL("../grade/runner.js", import.meta.url)),
      path,
    ];
  }
  const runner = fileURLToPath(new URL("../../src/grade/runner.py", import.meta.url));
  // -B leaves no __pycache__ behind.
  return [findPython(python), "-B", runner, path, String(MEMORY_BYTES), String(loadSeconds)];
}

const pythons = new Map<string | undefined, string>();
const PROBE = "import sys; sys.version_info >= (3, 6) and sys.stdout.write(sys.executable)";

/** Asks for the interpreter's own path, since a wrapper on PATH can take longer to start than Python does. */
function findPython(given?: string): string {
  for (const name of given === undefined ? ["python3", "python"] : [given]) {
    if (pythons.has(given) || name === "") break;
    const env = { ...process.env, PYTHONIOENCODING: "utf-8" };
    const { status, stdout } = spawnSync(name, ["-c", PROBE], { encoding: "utf8", timeout: 20_000, env });
    if (status === 0 && existsSync(stdout)) pythons.set(given, stdout);
  }
  const found = pythons.get(given);
  if (found) return found;
  const tried = given === undefined ? "as python3 or python" : `as ${given}`;
  throw new MazeError(
    "io",
    `Cannot run Python 3.6 or later ${tried}. Install it, or give its path with --python.`,
  );
}
