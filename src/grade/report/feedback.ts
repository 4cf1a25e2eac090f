// The report that one student gets back.
import { MazeError } from "../../maze/error.js";
import type { Rubric } from "../assignment/rubric.js";
import type { Grade } from "../result.js";
import { type Marked, scoreText } from "./marks.js";
import { count, printableName } from "./printable.js";
import { reportOf } from "./text.js";

const HEADING = "wayout feedback for ";

export function feedbackOf({ student, file, notes, grade, adjusted }: Marked, rubric: Rubric): string {
  const tested = scoreText(grade, rubric);
  const score =
    adjusted === undefined
      ? tested
      : `${printableName(String(adjusted))}, which your teacher gave in place of the tests' ${tested}`;
  const blocks = [`${HEADING}${printableName(student)}`, `Score: ${score}.`];
  if (grade instanceof MazeError) {
    return `${[...blocks, ...[grade.message, ...notes].map(printableName)].join("\n\n")}\n`;
  }
  // Handing out feedback is what publishes the marks, so only the tests that are never shown are left out.
  const shown = withOnlyTests(grade, (at) => rubric.tests[at].visibility !== "hidden");
  const hidden = grade.tests.length - shown.tests.length;
  if (hidden > 0) blocks.push(`This report leaves out ${count(hidden, "hidden test")}.`);
  blocks.push(
    ...[...notes, ...grade.notes.map(({ text }) => text)].map((note) => `Note: ${printableName(note)}`),
  );
  if (shown.tests.length > 0) blocks.push(reportOf(file ?? student, shown, false).trimEnd());
  return `${blocks.join("\n\n")}\n`;
}

/** A fault goes too, unless a test that is kept has it. */
function withOnlyTests(grade: Grade, isKept: (at: number) => boolean): Grade {
  const tests = grade.tests.filter((_, at) => isKept(at));
  const kept = [...new Set(tests.flatMap((test) => test.faults))];
  return {
    ...grade,
    tests: tests.map((test) => ({ ...test, faults: test.faults.map((fault) => kept.indexOf(fault)) })),
    faults: kept.map((fault) => grade.faults[fault]),
  };
}

/** The student whom a report from an earlier run is for. The teacher may have typed above its heading. */
export function readerOf(text: string): string | undefined {
  return new RegExp(`^\ufeff?${HEADING}(.*)`, "m").exec(text)?.[1];
}

/** Whether a file is a report from an earlier run, which is nobody's submission. */
export const isFeedback = (text: string): boolean => readerOf(text) !== undefined;
