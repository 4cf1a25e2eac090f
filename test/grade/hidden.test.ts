// What students see of their visible tests must tell them nothing about the mazes of the others.
import { expect, test } from "vitest";
import { readRubric, rubricOf } from "../../src/grade/assignment/rubric.js";
import { grade, testsOf } from "../../src/grade/grade.js";
import { unpack } from "../../src/grade/packed.js";
import { feedbackOf } from "../../src/grade/report/feedback.js";
import { gradescopeOf } from "../../src/grade/report/gradescope.js";
import { passes } from "../../src/grade/result.js";
import { canEscape, escapeRoute, generate } from "../../src/index.js";
import { memoryHost } from "./memory-host.js";

const groupOf = (name, ...mazes) => ({ name, tasks: ["can_escape", "escape_route"], mazes });
/** The secret maze is the smaller, and is listed first, so it would be the first to be asked and shown. */
const GROUPS = [
  groupOf("secret", generate({ rows: 3, cols: 7, seed: 1 })),
  groupOf("open", unpack("2o"), generate({ rows: 5, cols: 5, seed: 1 })),
];
const sizeOf = (rows) => `${rows.length}x${rows[0].length}`;
const failingOn = (...sizes) => ({
  canEscape: (rows) => !sizes.includes(sizeOf(rows)) && canEscape(rows),
  escapeRoute,
});

async function marked(host, visibility = "hidden", language = "javascript") {
  const names = testsOf(GROUPS).map(({ group, task }) => ({ group: group.name, task }));
  const rubric = rubricOf(names, { groups: { secret: { visibility } } });
  const result = await grade({ language, source: "", host }, GROUPS, { rubric });
  return { student: "ada", notes: [], grade: result, rubric };
}

test.for(["after_due_date", "after_published", "hidden"])(
  "a fault that fails a visible test too is not shown on a maze that is %s",
  async (visibility) => {
    const { grade } = await marked(
      memoryHost(() => failingOn("3x7", "5x5")),
      visibility,
    );
    expect(grade.faults).toMatchObject([{ example: { rows: 5, cols: 5 } }]);
    expect(grade.tests.map(({ faults }) => faults)).toEqual([[0], [0], [], []]);
  },
);

test("a solution cannot keep a hidden maze, to print it when it fails a visible test", async () => {
  // Like a file in its folder, this outlasts a load.
  const seen = new Set();
  const host = memoryHost((_, print) => ({
    escapeRoute,
    canEscape(rows) {
      print(`saw ${[...seen.add(sizeOf(rows))]}`);
      if (sizeOf(rows) === "3x7") throw new Error("secret");
      return sizeOf(rows) !== "5x5" && canEscape(rows);
    },
  }));
  const student = await marked(host);
  const visible = gradescopeOf(student, student.rubric).tests.filter(({ visibility }) => !visibility);
  for (const text of [feedbackOf(student, student.rubric), JSON.stringify(visible)]) {
    expect(text).toContain("saw 1x2,5x5");
    expect(text).not.toMatch(/3x7|secret|raises/);
  }
  // Two mazes are too few to name a cause.
  expect(student.grade.faults.map(({ code }) => code)).toEqual(["exception", "wrong-answer"]);
});

test("a line that cures both functions does not bring a hidden example to a visible test", async () => {
  const host = memoryHost(() => ({
    ...failingOn("3x7"),
    escapeRoute: (rows) => (sizeOf(rows) === "5x5" ? "lost" : escapeRoute(rows)),
  }));
  const repairs = [{ task: "can_escape", suspect: {}, passes: [true, true, true, true] }];
  const search = async () => ({ kind: "searched", repairs });
  const { grade } = await marked({ ...host, search }, "hidden", "python");
  const open = grade.tests.find((each) => each.group === "open" && !passes(each));
  expect(open.faults.map((at) => grade.faults[at].example.rows)).toEqual([5]);
});

test("a hang in an experiment does not cut the time that a hidden test gets", async () => {
  const host = memoryHost((step) => ({
    canEscape(rows) {
      const steps = { "1x2": 0, "5x5": 0, "3x7": 50_000 }[sizeOf(rows)] ?? Infinity;
      for (let turn = 0; turn < steps; turn++) step();
      return sizeOf(rows) !== "5x5" && canEscape(rows);
    },
    escapeRoute,
  }));
  expect((await marked(host)).grade.tests.map(passes)).toEqual([true, false, true, true]);
});

test("what an experiment leaves behind does not fail a hidden test", async () => {
  const host = memoryHost(() => {
    let hasFailed = false;
    return {
      canEscape(rows) {
        hasFailed ||= sizeOf(rows) === "5x5";
        return !hasFailed && canEscape(rows);
      },
      escapeRoute,
    };
  });
  expect((await marked(host)).grade.tests.map(passes)).toEqual([true, false, true, true]);
});

test("a rubric cannot lose its hidden groups to a second field of the same name", async () => {
  const hidden = '"groups": { "loops": { "visibility": "hidden" } }';
  await expect(readRubric(`{ "version": 1, ${hidden}, groups: {} }`)).rejects.toThrow(
    '"groups" is listed twice',
  );
  const commented = `{ "version": 1, ${hidden}, // groups: { "exits": 1\n "shortest": true /* shortest: } */ }`;
  expect((await readRubric(commented)).json.shortest).toBe(true);
});
