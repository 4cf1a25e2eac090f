// What a rubric's hidden groups give away, and what a spreadsheet makes of a name. The grade is made up.
import Papa from "papaparse";
import { expect, test } from "vitest";
import { feedbackOf } from "../../src/grade/report/feedback.js";
import { gradescopeOf } from "../../src/grade/report/gradescope.js";
import { classSummaryOf } from "../../src/grade/report/tally.js";
import { MazeError } from "../../src/maze/error.js";
import { MarksSheet } from "../../src/node/class/keep/marks-sheet.js";
import { distinctNames } from "../../src/node/class/safe-names.js";

const TESTS = [
  { group: "secret", visibility: "hidden", points: 0.1, faults: [0, 1] },
  { group: "later", visibility: "after_published", points: 0.1, faults: [] },
  { group: "first", visibility: "visible", points: 1, faults: [1] },
  { group: "second", visibility: "visible", points: 0.2, faults: [] },
  { group: "third", visibility: "after_due_date", points: 1, faults: [1] },
].map((each) => ({ ...each, task: "can_escape" }));
const RUBRIC = { tests: TESTS, rules: {} };
const markedAs = (student) => ({
  student,
  file: "p.py",
  notes: [],
  grade: {
    names: { can_escape: "can_escape", escape_route: "escape_route" },
    tests: TESTS,
    faults: [
      { code: "exception", headline: "Secret fault", paragraphs: ["Secret details."] },
      { code: "wrong-answer", headline: "Open fault", paragraphs: ["Open details."] },
    ],
    notes: [],
  },
});

function sheetFor(student) {
  const sheet = new MarksSheet("marks.csv", RUBRIC);
  sheet.update(markedAs(student), 1);
  return sheet.toString();
}

test("feedback leaves out a hidden group, and a fault that only it shows", () => {
  const feedback = feedbackOf(markedAs("Ada"), RUBRIC);
  expect(feedback).not.toMatch(/secret/i);
  expect(feedback).toMatch(
    /Score: 0\.3 out of 2\.4\..*1 hidden test.*first +FAIL \(1\).*Fault 1: Open fault/s,
  );
});

test("feedback has the groups that were held back only until the marks came out", () => {
  expect(feedbackOf(markedAs("Ada"), RUBRIC)).toMatch(/^later +pass.*^third +FAIL/ms);
});

test("feedback shows the line that holds the mistake, and the hint", () => {
  const marked = markedAs("Ada");
  Object.assign(marked.grade.faults[1], {
    suspect: { file: "p.py", number: 4, text: "a = b" },
    hint: "Is it b?",
  });
  expect(feedbackOf(marked, RUBRIC)).toMatch(/p\.py, line 4:\n +a = b\n\nIs it b\?/);
});

test("Gradescope's visible text neither counts nor refers to a test that is not visible", () => {
  const { score, output, tests } = gradescopeOf(markedAs("Ada"), RUBRIC);
  expect([score, output]).toEqual([0.3, "Passed 1 of 2 visible tests."]);
  expect(tests[2].output).toBe("Open fault.\n\nOpen details.");
  expect(tests[4].output).toBe('Open fault.\n\nSee "can_escape: first".');
});

test("Gradescope is told each test's points, and when students may see it", () => {
  const { tests } = gradescopeOf(markedAs("Ada"), RUBRIC);
  expect(tests.map(({ score, max_score, visibility }) => [score, max_score, visibility])).toEqual([
    [0, 0.1, "hidden"],
    [0.1, 0.1, "after_published"],
    [0, 1, undefined],
    [0.2, 0.2, undefined],
    [0, 1, "after_due_date"],
  ]);
});

test("the class's mean leaves out those who could not be graded", () => {
  const ungraded = { student: "Bob", notes: [], grade: new MazeError("io", "The disk failed.") };
  expect(classSummaryOf([markedAs("Ada"), ungraded], RUBRIC, false)).toContain(
    "1 could not be graded. The mean without them is 0.3 out of 2.4.",
  );
});

test.each([
  ["=1+1", "'=1+1"],
  [" @cmd", "' @cmd"],
  ["-2\n+3", "'-2\\n+3"],
  ["a;=1+1", "a;'=1+1"],
  ['O"Neil, Pat', 'O"Neil, Pat'],
])("the name %j stays text in the sheet", (name, cell) => {
  expect(Papa.parse(sheetFor(name)).data[1].slice(0, 3)).toEqual([cell, "0.3", "2.4"]);
});

test("the sheet has the score after the change that was found, under the rubric", () => {
  const marked = markedAs("Ada");
  marked.grade.testsIfFixed = TESTS.with(2, { ...TESTS[2], faults: [] });
  const sheet = new MarksSheet("marks.csv", RUBRIC);
  for (const each of [marked, markedAs("Bob")]) sheet.update(each, 7);
  expect(Papa.parse(String(sheet).trim(), { header: true }).data).toMatchObject([
    { score: "0.3", score_if_fixed: "1.3", seed: "7" },
    { score: "0.3", score_if_fixed: "", seed: "7" },
  ]);
});

test("the sheet has a byte order mark only if Excel needs one", () => {
  expect(["Zoe", "Zoë"].map((name) => sheetFor(name)[0])).toEqual(["s", "\ufeff"]);
});

test("no two reports get one name, even where case does not count", () => {
  expect(distinctNames(["ann", "Ann", "ann (2)"])).toEqual(["ann", "Ann (3)", "ann (2)"]);
});
