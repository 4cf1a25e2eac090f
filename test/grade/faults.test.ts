// Every kind of fault, mostly with no process. faults.sweep.test.ts runs them all for real, on the whole battery.

import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { jsonOf } from "../../src/grade/report/json.js";
import { reportOf } from "../../src/grade/report/text.js";
import { FAULT_KINDS } from "../../src/grade/result.js";
import { BATTERY, FEW_MAZES } from "./mazes.js";
import { gradeInMemory } from "./memory-host.js";
import { compile } from "./mutants.js";
import { edit, MISHAPS, QUICK_MISHAPS, RIGHT, WRONG } from "./solutions.js";
import { expectSurvival, gradeAsJson, inEachLanguage, thinned } from "./support.js";

const SOME_MAZES = thinned(BATTERY, 40);
const gradeCode = (code) =>
  gradeInMemory(compile(code.replaceAll("export ", "")), SOME_MAZES, { seconds: 0.3 });

/** These show only in a file or in the line that an error names, or fill the stack, which is slow in Node. */
const NEEDS_PROCESS = [
  "lacks a function",
  "has a syntax error",
  "raises an error",
  "is saved as UTF-16",
  "loops for ever",
  "recurses for ever",
];
const IN_PYTHON = [
  ...NEEDS_PROCESS,
  "leaves the starter's stubs below",
  "keeps state",
  "returns NumPy's boolean",
];

test.for(Object.entries(WRONG).filter(([name, { js }]) => js && !NEEDS_PROCESS.includes(name)))(
  "a solution that %s is told its one fault",
  async ([, { js, code, says }]) => {
    const { faults } = await gradeCode(js);
    expect(faults.map((fault) => fault.code)).toEqual([code]);
    expect([faults[0].headline, ...faults[0].paragraphs].join(". ")).toMatch(says);
  },
);

test("a report shows the maze, the route and the bad step, also after a trip through JSON", async () => {
  const grade = await gradeCode(WRONG.teleports.js);
  const copy = JSON.parse(JSON.stringify(grade));
  expect(reportOf("s.js", copy, false)).toMatch(/^dead ends +pass +FAIL \(1\)\n/m);
  expect(reportOf("s.js", copy, false)).toContain(`Fault 1: escapeRoute teleports out of a dead end.

    ┌───────┐
    │ S   • │
    │   ┌ ✗ ┤
    │ E │   │
    └───┴───┘

It returned [ 'east', 'south' ]. Step 2 goes south from (0,1), into a wall.
`);
  expect(jsonOf(copy)).toEqual(jsonOf(grade));
});

test("a solution that marks cells is warned of what the first function leaves behind, and passes", async () => {
  expect(await gradeCode(RIGHT.recursive.js)).toMatchObject({
    faults: [],
    notes: [{ code: "marks-remain" }],
  });
});

test("an endless recursion in JavaScript is warned that a Set never finds a pair", async () => {
  const code =
    "const seen = new Set(); function visit() { return !seen.has([0, 0]) && seen.add([0, 0]) && visit(); }";
  const groups = [{ name: "one", tasks: ["can_escape"], mazes: FEW_MAZES[0].mazes.slice(0, 1) }];
  const { faults } = await gradeInMemory(compile(`${code} const canEscape = visit;`, ["canEscape"]), groups);
  expect(faults).toMatchObject([{ code: "endless-recursion" }]);
  expect(faults[0].paragraphs[1]).toContain("never finds a new array such as [row, col]");
});

test("two different faults are told apart", async () => {
  const { faults } = await gradeCode(edit(WRONG.capitals.js, ["return null;", 'throw new Error("no");']));
  expect(faults.map(({ code }) => code)).toEqual(["error-when-walled-off", "not-a-direction"]);
});

test("the manual lists every kind of fault", () => {
  const manual = readFileSync(new URL("../../docs/grading.md", import.meta.url), "utf8");
  expect(Object.keys(FAULT_KINDS).filter((code) => !manual.includes(`\`${code}\``))).toEqual([]);
});

describe("in a process", () => {
  test.for(IN_PYTHON)("a Python solution that %s is told its one fault", async (name, context) => {
    const { py, code, says, seconds } = WRONG[name];
    const groups = FEW_MAZES.slice(0, 1);
    const { codes, faults } = await gradeAsJson(context, { "s.py": py }, { groups, seconds });
    const [{ message, details, line }] = faults;
    expect(codes).toEqual([code]);
    expect(`${message} ${details}\n\n${line?.file}, line ${line?.number}:\n ${line?.text}`).toMatch(says);
  });

  test("a recursive search has room on every default maze, and a pause is not waited for", async (context) => {
    const groups = BATTERY.map((group) => ({ ...group, mazes: group.mazes.slice(-2) }));
    const source = edit(RIGHT.recursive.py, [
      "    seen, route =",
      '    __import__("time").sleep(0.4)\n    seen, route =',
    ]);
    expect((await gradeAsJson(context, { "s.py": source }, { groups })).faults).toEqual([]);
  });

  test.for(inEachLanguage(MISHAPS).filter(({ name, language }) => QUICK_MISHAPS[name] === language))(
    "$name fails only that test: $language",
    expectSurvival,
  );
});
