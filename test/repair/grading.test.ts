// The search as the command runs it: in the solution's own process, after the verdict.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { grade } from "../../src/grade/grade.js";
import { withNotebookLines } from "../../src/grade/notebook.js";
import { jsonOf } from "../../src/grade/report/json.js";
import { reportOf } from "../../src/grade/report/text.js";
import { passes } from "../../src/grade/result.js";
import { canEscape, escapeRoute } from "../../src/index.js";
import { gradeWork } from "../../src/node/solution/grade-work.js";
import { workAt } from "../../src/node/solution/work.js";
import { FEW_MAZES } from "../grade/mazes.js";
import { memoryHost } from "../grade/memory-host.js";
import { folderFor } from "../grade/processes.js";
import { MISTAKES } from "./mistakes.js";
import { mistaken, STYLES } from "./styles.js";

const GROUPS = FEW_MAZES.map((group) => ({ ...group, large: [] }));

async function graded(context, { code }, others = {}) {
  const file = join(folderFor(context, { "s.py": code, ...others }), "s.py");
  const verdicts = [];
  const grade = await gradeWork(workAt(file), GROUPS, {
    trust: true,
    onVerdict: (early) => verdicts.push(early),
  });
  const [verdict] = verdicts;
  expect(readFileSync(file, "utf8")).toBe(code);
  expect(grade.tests.map(passes)).toEqual(verdict.tests.map(passes));
  expect(verdict.faults.filter(({ suspect }) => suspect)).toEqual([]);
  return { grade, verdict, text: reportOf("s.py", grade, false) };
}

test("a line outranks a theory, and is shown with its hint in place of the advice", async (context) => {
  const { grade, verdict, text } = await graded(context, MISTAKES.shared_rows);
  expect([verdict.faults[0].code, grade.faults[0].code]).toEqual(["missing-direction", "wrong-answer"]);
  expect(text).toMatch(/Look at s.py, line 12:\n {4}seen = .*\n\n`\*` repeats/);
  expect(text).not.toContain("all four directions");
  expect(jsonOf(grade).faults[0]).toMatchObject({
    suspect: { file: "s.py", number: 12, text: "seen = [[False] * cols] * rows #!" },
    hint: expect.stringMatching(/\?$/),
  });
  expect(grade.testsIfFixed.every(passes)).toBe(true);
});

test("each function gets its own line, and only the first change counts as fixed", async (context) => {
  const solution = mistaken("separate", "((y + 1, x))", "((y + 1, y)) #!", "[way] + rest", "rest + [way] #!");
  const { grade } = await graded(context, solution);
  expect(grade.faults.map(({ suspect }) => suspect.number)).toEqual(solution.lines);
  // The line does no harm until it has a second step to put in order.
  expect(grade.faults[1]).toMatchObject({ code: "reversed-route", suspectVisit: 2 });
  const stillFailing = (tests) => tests.filter((test) => !passes(test));
  expect(stillFailing(grade.testsIfFixed)).toEqual(
    stillFailing(grade.tests).filter(({ task }) => task === "escape_route"),
  );
});

test("faults that one edit repairs become one", async (context) => {
  const { grade, verdict } = await graded(context, mistaken("walker", "return route", "return None"));
  expect(grade.faults.map(({ suspect }) => suspect.number)).toEqual([20]);
  expect(verdict.faults.length).toBe(2);
});

test("an old helper that was left below is named as defined twice, in a notebook's own lines too", async (context) => {
  const { grade, text } = await graded(context, MISTAKES.redefinitions);
  expect(grade.faults).toMatchObject([{ code: "defined-twice", suspect: { number: 35 } }]);
  expect(text).toContain("`trace_back` is also defined on line 10.");
  const places = Array.from({ length: 40 }, (_, line) => ({ cell: 3, line }));
  expect(withNotebookLines(grade, "s.py", "s.ipynb", { places }).faults[0].hint).toContain(
    "line 9 of cell 3",
  );
});

test("no line is named if the mistake may be in another file", async (context) => {
  const code = `from moves import below\n${STYLES.walker.replace("row + 1", "below(row)")}`;
  const { grade } = await graded(context, { code }, { "moves.py": "def below(row):\n    return row\n" });
  expect([grade.faults[0].suspect, grade.testsIfFixed]).toEqual([undefined, undefined]);
});

describe("with a search that claims to repair the first function that fails", () => {
  function gradeRepaired(functions) {
    const search = async ({ start: { tests, failures } }) => ({
      kind: "searched",
      repairs: [{ task: failures[0].task, suspect: { number: 1 }, passes: tests.map(() => true) }],
    });
    const host = { ...memoryHost(() => functions), search };
    return grade({ language: "python", source: "", host }, GROUPS.slice(0, 1));
  }

  test("a function that is missing does not count as fixed", async () => {
    const { testsIfFixed } = await gradeRepaired({ escapeRoute: () => [] });
    expect(testsIfFixed.filter(passes)).toMatchObject([{ task: "escape_route" }]);
  });

  test("no line is named for a failure that cannot be repeated", async () => {
    let calls = 0;
    const { faults } = await gradeRepaired({
      canEscape: (rows) => canEscape(rows) === ++calls > 1,
      escapeRoute,
    });
    expect(faults.map(({ suspect }) => suspect)).toEqual([undefined]);
  });
});
