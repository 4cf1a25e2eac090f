import { execFile, spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { vi } from "vitest";
import { COMMAND } from "../support/command.js";

// More at once would make right solutions miss their time limit on a small machine.
vi.setConfig({ maxConcurrency: 2 });

const hasPython = spawnSync("python3", ["--version"]).status === 0;

export function needPython(context) {
  if (hasPython) return;
  if (process.env.CI) throw new Error("CI must have python3 on PATH.");
  context.skip("python3 is not on PATH");
}

export const NAMES = { py: "s.py", js: "s.mjs" };

/** Like `folderWith`, for tests that run side by side. */
export function folderFor(context, files) {
  if (Object.keys(files).some((name) => name.endsWith(".py"))) needPython(context);
  const folder = mkdtempSync(join(tmpdir(), "wayout test-"));
  context.onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const [name, contents] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), contents);
  }
  return folder;
}

export function run(program, args, options) {
  return new Promise((resolve) => {
    execFile(program, args, { maxBuffer: 2 ** 26, ...options }, (error, stdout, stderr) =>
      resolve({ status: error?.code ?? 0, stdout, stderr }),
    );
  });
}

/** Runs `wayout grade` on the first of these files. `left` lists the folder afterwards. */
export async function grade(context, files, ...flags) {
  const cwd = folderFor(context, files);
  const result = await run(process.execPath, [COMMAND, "grade", Object.keys(files)[0], ...flags], { cwd });
  return { ...result, cwd, left: readdirSync(cwd, { recursive: true }).sort() };
}

export async function gradeAsJson(context, files, ...flags) {
  const { stdout, ...rest } = await grade(context, files, "--json", ...flags);
  const result = JSON.parse(stdout);
  return { ...rest, ...result, codes: result.faults?.map((fault) => fault.code) };
}

/** A case for each language that an entry has a solution in. */
export function inEachLanguage(entries) {
  return Object.entries(entries).flatMap(([name, entry]) =>
    Object.keys(NAMES)
      .filter((language) => entry[language])
      .map((language) => ({ ...entry, name, language, files: { [NAMES[language]]: entry[language] } })),
  );
}
