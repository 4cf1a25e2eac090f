import { execFile } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { expect, vi } from "vitest";
import { sampleOf } from "../../src/grade/judge/attempt.js";
import { batteryOf } from "../../src/grade/judge/battery.js";
import { jsonOf } from "../../src/grade/report/json.js";
import { gradeWork } from "../../src/node/solution/grade-work.js";
import { findPython } from "../../src/node/solution/runtime.js";
import { workAt } from "../../src/node/solution/work.js";
import { COMMAND } from "../support/command.js";

// Each of these tests keeps a core busy.
vi.setConfig({ maxConcurrency: 2 });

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

export const NAMES = { py: "s.py", js: "s.mjs" };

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

/** Runs `wayout grade` on the first of these files. `left` lists the folder afterwards. */
export async function grade(context, files, ...flags) {
  const cwd = folderFor(context, files);
  const result = await run(process.execPath, [COMMAND, "grade", Object.keys(files)[0], ...flags], { cwd });
  return { ...result, cwd, left: readdirSync(cwd, { recursive: true }).sort() };
}

/** About this many of each group's mazes beside its smallest, and no large ones. */
export const thinned = (groups, count) =>
  groups.map(({ large: _, ...group }) => ({
    ...group,
    mazes: [...new Set([...group.mazes.slice(0, 4), ...sampleOf(group.mazes, count)])],
  }));

export const BATTERY = batteryOf(1, false);

/** Enough for a test that is not about the battery. It has every maze of two cells. */
export const FEW_MAZES = thinned(BATTERY, 8);

/**
 * Grades the first of these files as `--json` would, but without building a battery each time. It stops at the
 * verdict, since test/repair tests the search for the faulty line.
 */
export async function gradeAsJson(context, files, { groups = BATTERY, ...options } = {}) {
  const cwd = folderFor(context, files);
  const onVerdict = (verdict) => {
    throw { verdict };
  };
  const grading = gradeWork(workAt(join(cwd, Object.keys(files)[0])), groups, { ...options, onVerdict });
  const result = jsonOf(await grading.catch((error) => error.verdict ?? Promise.reject(error)));
  const left = readdirSync(cwd, { recursive: true }).sort();
  return { ...result, cwd, left, codes: result.faults.map((fault) => fault.code) };
}

/** A case for each language that an entry has a solution in. */
export function inEachLanguage(entries) {
  return Object.entries(entries).flatMap(([name, entry]) =>
    Object.keys(NAMES)
      .filter((language) => entry[language])
      .map((language) => ({ ...entry, name, language, files: { [NAMES[language]]: entry[language] } })),
  );
}

/** For one of MISHAPS. */
export async function expectSurvival({ files, code, seconds }, context) {
  const { codes, tests, faults, left } = await gradeAsJson(context, files, {
    seconds,
    groups: FEW_MAZES,
  });
  expect({ codes, left }).toEqual({ codes: [code], left: Object.keys(files) });
  expect(tests.filter((each) => !each.passed)).toMatchObject([
    { name: "single rows and columns", function: "escape_route" },
  ]);
  expect(faults[0].printed?.length ?? 0).toBeLessThan(20_000);
}
