import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, vi } from "vitest";
import { sampleOf } from "../../src/grade/lists.js";
import { unpack } from "../../src/grade/packed.js";
import { jsonOf } from "../../src/grade/report/json.js";
import { gradeWork } from "../../src/node/solution/grade-work.js";
import { workAt } from "../../src/node/solution/work.js";
import { COMMAND } from "../support/command.js";
import { folderFor, run } from "./processes.js";

// Each of these tests keeps a core busy.
vi.setConfig({ maxConcurrency: 2 });

export const NAMES = { py: "s.py", js: "s.mjs" };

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

/** Enough for a test that is only about running a solution. It spares a test file from making the battery. */
const ONE_GROUP = [
  {
    name: "single rows and columns",
    tasks: ["can_escape", "escape_route"],
    mazes: ["2o", "0g", "4/h", "6a8/5k0/390"].map(unpack),
  },
];

/**
 * Grades the first of these files as `--json` would. It stops at the
 * verdict, since test/repair tests the search for the faulty line.
 */
export async function gradeAsJson(context, files, { groups = ONE_GROUP, ...options } = {}) {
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
  const other = { ...ONE_GROUP[0], name: "other", mazes: ONE_GROUP[0].mazes.slice(2) };
  const { codes, tests, faults, left } = await gradeAsJson(context, files, {
    seconds,
    groups: [...ONE_GROUP, other],
  });
  expect({ codes, left }).toEqual({ codes: [code], left: Object.keys(files) });
  expect(tests.filter((each) => !each.passed)).toMatchObject([
    { name: "single rows and columns", function: "escape_route" },
  ]);
  expect(faults[0].printed?.length ?? 0).toBeLessThan(20_000);
}
