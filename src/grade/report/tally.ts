// The summary of several grades: a line for each, and for a class, its commonest faults.
import { MazeError } from "../../maze/error.js";
import type { Rubric } from "../assignment/rubric.js";
import { FAULT_KINDS, type Grade, passes, slownessOf } from "../result.js";
import { firstFaultOf, type Marked, maxScoreOf, scoreOf, sum } from "./marks.js";
import { count, printableName } from "./printable.js";
import { table } from "./text.js";

const TALLIED_FAULTS = 8;

const hasPassed = ({ grade }: Marked): boolean => !(grade instanceof MazeError) && grade.faults.length === 0;

function faultsText(grade: Grade | MazeError): string {
  if (!(grade instanceof MazeError) && grade.faults.length === 0 && slownessOf(grade))
    return "None was found, but it is too slow to be tried on every maze.";
  const others = grade instanceof MazeError ? 0 : grade.faults.length - 1;
  return printableName(firstFaultOf(grade)) + (others > 0 ? ` (and ${others} more)` : "");
}

export function filesSummaryOf(marks: readonly Marked[], color: boolean): string {
  const rows = marks.map((marked) => {
    const { student, grade } = marked;
    if (grade instanceof MazeError) return [printableName(student), "error", "-", faultsText(grade)];
    const tests = `${grade.tests.filter(passes).length}/${grade.tests.length}`;
    return [printableName(student), hasPassed(marked) ? "pass" : "FAIL", tests, faultsText(grade)];
  });
  const hasFault = rows.some(([, verdict]) => verdict === "FAIL");
  const hint = hasFault ? " Grade one file alone to see its faults in full." : "";
  const total = `${marks.filter(hasPassed).length} of ${marks.length} files passed.${hint}`;
  return `${table([["file", "result", "tests", "fault"], ...rows], color)}\n\n${total}\n`;
}

export function classSummaryOf(marks: readonly Marked[], rubric: Rubric, color: boolean): string {
  const rows = marks.map((marked) => {
    const { student, late, grade } = marked;
    const score = scoreOf(grade, rubric);
    const result =
      score === undefined
        ? "error"
        : grade instanceof MazeError
          ? "none"
          : hasPassed(marked)
            ? "pass"
            : "FAIL";
    return [
      printableName(student) + (late ? " (late)" : ""),
      result,
      score === undefined ? "-" : `${score}/${maxScoreOf(rubric)}`,
      faultsText(grade),
    ];
  });
  const tally = tallyOf(marks).map(([fault, students]) => [String(students), fault]);
  const blocks = [
    table([["student", "result", "score", "first fault"], ...rows], color),
    ...(tally.length > 0 ? [table([["students", "commonest faults"], ...tally], false)] : []),
    totalsOf(marks, rubric),
  ];
  return `${blocks.join("\n\n")}\n`;
}

/** How many students have each kind of fault, the commonest first. */
function tallyOf(marks: readonly Marked[]): [string, number][] {
  const students = new Map<string, number>();
  for (const { grade } of marks) {
    const faults = grade instanceof MazeError ? [] : grade.faults.map(({ code }) => FAULT_KINDS[code]);
    for (const fault of new Set(faults)) students.set(fault, (students.get(fault) ?? 0) + 1);
  }
  return [...students].sort((a, b) => b[1] - a[1]).slice(0, TALLIED_FAULTS);
}

function totalsOf(marks: readonly Marked[], rubric: Rubric): string {
  const scores = marks.flatMap(({ grade }) =>
    grade instanceof MazeError ? [] : (scoreOf(grade, rubric) ?? []),
  );
  const mean = Number((sum(scores) / scores.length).toFixed(1));
  const ungraded = marks.length - scores.length;
  return [
    `${marks.filter(hasPassed).length} of ${count(marks.length, "student")} passed every test.`,
    ...(ungraded > 0 ? [`${ungraded} could not be graded.`] : []),
    ...(scores.length > 0
      ? [`The mean ${ungraded > 0 ? "without them" : "score"} is ${mean} out of ${maxScoreOf(rubric)}.`]
      : []),
  ].join(" ");
}
