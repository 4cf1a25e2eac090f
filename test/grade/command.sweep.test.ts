import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { folderWith, jsonLines, wayout } from "../support/command.js";
import { JS, PY, WRONG } from "./solutions.js";

const CLASS = { "right.mjs": JS, "wrong.mjs": WRONG.capitals.js, "right.py": PY, "notes.txt": "" };
const grade = (args, files = {}, env = {}) => {
  const cwd = folderWith({ ...CLASS, ...files });
  return {
    ...wayout(["grade", ...args.split(" ")], { cwd, env }),
    read: (name) => readFileSync(join(cwd, name), "utf8"),
  };
};

test("several files give a summary, and a missing one does not stop the others", () => {
  const { status, stdout } = grade("right.mjs gone.mjs wrong.mjs");
  expect(status).toBe(2);
  expect(stdout).toBe(`file        result   tests   fault
right.mjs   pass     19/19
gone.mjs    error    -       Cannot read gone.mjs: there is no such file.
wrong.mjs   FAIL     11/19   escapeRoute writes 'East' for 'east'

1 of 3 files passed. Grade one file alone to see its faults in full.
`);
});

test("--json prints a line per file", () => {
  const [right, wrong, gone] = jsonLines(grade("--json right.mjs wrong.mjs gone.py").stdout);
  expect(right).toMatchObject({ file: "right.mjs", passed: true, faults: [] });
  expect(wrong.tests[11]).toEqual({
    name: "single rows and columns",
    function: "escape_route",
    passed: false,
    faults: [0],
  });
  expect(gone).toMatchObject({ file: "gone.py", passed: false, tests: [], error: { code: "io" } });
});

test("--gradescope writes a point per test, and each fault once", () => {
  const { status, read } = grade("wrong.mjs --gradescope results.json");
  const results = JSON.parse(read("results.json"));
  expect(status).toBe(1);
  expect(results).toMatchObject({ score: 11, test_output_format: "text" });
  expect(results.tests[0]).toEqual({
    name: "can_escape: single rows and columns",
    score: 1,
    max_score: 1,
    status: "passed",
    output: "",
  });
  expect(results.tests[11]).toMatchObject({ score: 0, max_score: 1, status: "failed" });
  expect(results.tests.filter(({ output }) => output.includes("│ S   E │"))).toHaveLength(1);
  expect(results.tests[12].output).toContain('See "escape_route: single rows and columns".');
});

test("--gradescope tells a learner who handed in the wrong file", () => {
  const { status, read } = grade("gone.py --gradescope results.json");
  expect(status).toBe(2);
  expect(JSON.parse(read("results.json"))).toMatchObject({
    score: 0,
    output: expect.stringContaining("no such file"),
  });
});

test("a teacher's maze is a group of its own, asked only what the rules allow", () => {
  const files = { "open.txt": "S.#\n#.#\nE.#\n", "shut.txt": "S#E\n" };
  const [{ tests }] = jsonLines(grade("--json wrong.mjs --maze open.txt --maze shut.txt", files).stdout);
  expect(tests.filter(({ name }) => name.endsWith(".txt"))).toMatchObject([
    { name: "open.txt", function: "can_escape", passed: true },
    { name: "shut.txt", function: "can_escape", passed: true },
    { name: "open.txt", function: "escape_route", passed: false },
  ]);
});

test.each([
  ["notes.txt", "must end in .py, .js or .ts"],
  ["right.py --python no-such-python", "Cannot run Python 3.6 or later as no-such-python"],
  ["right.mjs wrong.mjs --gradescope results.json", "one submission"],
  ["right.mjs --time-limit 0", "more than 0"],
  ["right.mjs --seed 4294967296", "4294967295"],
  [
    "right.mjs --maze elsewhere.txt",
    "elsewhere.txt: The maze starts at (0,2), but the assignment always starts at (0,0)",
  ],
])("refuses %s", (args, message) => {
  const { status, stdout, stderr } = grade(args, { "elsewhere.txt": "..S\n#.E\n" });
  expect([status, stdout]).toEqual([2, ""]);
  expect(stderr).toContain(message);
});

test("says so when Python is not on PATH", () => {
  const { status, stderr } = grade("right.py", {}, { PATH: folderWith() });
  expect(status).toBe(2);
  expect(stderr).toContain("as py, python3 or python. Install it, or give its path with --python.");
});

test("the help says that solutions are contained", () => {
  expect(grade("--help").stdout).toContain("Each solution is contained");
});
