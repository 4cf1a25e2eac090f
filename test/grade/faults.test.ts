// Every kind of fault, mostly with no process. faults.sweep.test.ts runs them all for real, on the whole battery.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { EXERCISE } from "../../src/grade/assignment/assignment.js";
import { openRoom } from "../../src/grade/judge/mazes/shapes.js";
import { jsonOf } from "../../src/grade/report/json.js";
import { codeFor } from "../../src/grade/report/paste.js";
import { reportOf } from "../../src/grade/report/text.js";
import { FAULT_KINDS } from "../../src/grade/result.js";
import { canEscape, escapeRoute, Position } from "../../src/index.js";
import { ROOT } from "../support/command.js";
import { BATTERY, FEW_MAZES } from "./mazes.js";
import { gradeInMemory } from "./memory-host.js";
import { compile } from "./mutants.js";
import { needPython, PYTHON, run } from "./processes.js";
import { edit, JS, MISHAPS, QUICK_MISHAPS, RIGHT, WRONG } from "./solutions.js";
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

test("failures that look different are one fault if both functions fail on the same maze", async () => {
  const isOdd = (rows) => rows.length === 3 && rows[0].length === 3;
  const { faults } = await gradeInMemory(
    () => ({
      canEscape: (rows) => !isOdd(rows) && canEscape(rows),
      escapeRoute: (rows) => (isOdd(rows) ? rows.no.way : escapeRoute(rows)),
    }),
    SOME_MAZES,
  );
  expect(faults).toMatchObject([{ code: "wrong-answer" }]);
  expect(faults[0].paragraphs.at(-1)).toContain("other failures too: escapeRoute raises TypeError");
});

test("a shared search that forgets to return is one fault, though the two functions fail differently", async () => {
  const code = edit(
    JS,
    ["exit) return route;", "exit) return;"],
    ["search(maze) !== null", "!!search(maze)"],
  );
  expect((await gradeCode(code)).faults).toMatchObject([{ code: "wrong-answer" }]);
});

test("the code to paste builds a large open room with a loop", () => {
  const maze = openRoom(5, 6);
  const code = codeFor(
    [{ task: "can_escape", maze }],
    { helper: [] },
    { language: "javascript", names: {}, assignment: EXERCISE },
  );
  const check = (rows) => expect(rows).toEqual(maze.toPositions());
  expect.assertions(2);
  expect(code.split("\n")).toHaveLength(4);
  new Function("Position", "canEscape", "console", code)(Position, check, { log() {} });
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

  test("Python's reads of a cell's fields are marked and counted", async (context) => {
    needPython(context);
    const script = `import json
from wayout_guest.cells import Position
from wayout_guest.watch import Watch
maze = [[Position(0, col, *[False] * 5) for col in range(2)]]
watch = Watch(maze)
maze[0][0].east, maze[0][0].east, maze[0][1].exit
print(json.dumps(watch.end()))`;
    const { stdout } = await run(PYTHON, ["-B", "-c", script], { cwd: join(ROOT, "src/grade/guest") });
    expect(JSON.parse(stdout)).toEqual({ fields: "2g", count: 3 });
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
