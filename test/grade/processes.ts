// Running real programs, in folders of their own.
import { execFile } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { findPython } from "../../src/node/solution/runtime.js";

/** The Python that the grader would use, if there is one. */
export const PYTHON = (() => {
  try {
    return findPython().program;
  } catch {
    return undefined;
  }
})();

export function needPython(context) {
  if (PYTHON) return;
  if (process.env.CI) throw new Error("CI must have Python on PATH.");
  context.skip("Python is not on PATH");
}

/** Like `folderWith`, for tests that run side by side. */
export function folderFor(context, files) {
  if (Object.keys(files).some((name) => name.endsWith(".py"))) needPython(context);
  const folder = mkdtempSync(join(tmpdir(), "wayout test-"));
  context.onTestFinished(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  for (const [name, contents] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), contents);
  }
  return folder;
}

export function run(program, args, options) {
  return new Promise((resolve) => {
    execFile(program, args, { maxBuffer: 2 ** 26, ...options }, (error, stdout, stderr) =>
      resolve({ status: error?.code ?? 0, stdout: stdout.replaceAll("\r\n", "\n"), stderr }),
    );
  });
}
