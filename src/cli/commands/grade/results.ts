// What `wayout grade` prints, and its exit status.
import type { Rubric } from "../../../grade/assignment/rubric.js";
import { jsonOf } from "../../../grade/report/json.js";
import { type Marked, maxScoreOf, scoreOf, scoreText } from "../../../grade/report/marks.js";
import { classSummaryOf, filesSummaryOf } from "../../../grade/report/tally.js";
import { reportOf } from "../../../grade/report/text.js";
import { slownessOf } from "../../../grade/result.js";
import { MazeError } from "../../../maze/error.js";
import {
  print,
  printableName,
  printError,
  printJson,
  printNote,
  setStatus,
  useColor,
} from "../../terminal.js";
import type { GradeFlags } from "./flags.js";

interface Setting {
  isClass: boolean;
  /** Whether there is only one to grade, whose faults are then printed in full. */
  isAlone: boolean;
  flags: GradeFlags;
  rubric: Rubric;
}

export async function printResult(
  marked: Marked,
  { isClass, isAlone, flags, rubric }: Setting,
): Promise<void> {
  const { student, file, grade } = marked;
  const isError = grade instanceof MazeError;
  // A class's notes on each solution would drown those that need the teacher. They are in the sheet and the feedback.
  const gradeNotes = isError || (isClass && !isAlone) ? [] : grade.notes.map(({ text }) => text);
  for (const note of [...marked.notes, ...gradeNotes]) printNote(printableName(`${student}: ${note}`));
  // A student who handed in nothing has failed, which is not the same as bad input to the command.
  const isBadInput = isError && (!isClass || isAlone || grade.code === "io");
  if (isBadInput) setStatus(2);
  else if (isError || grade.faults.length > 0) setStatus(1);

  if (flags.json) {
    const fields = isError
      ? { passed: false, tests: [], error: { code: grade.code, message: grade.message } }
      : jsonOf(grade);
    const score = { score: scoreOf(grade, rubric) ?? null, max_score: maxScoreOf(rubric) };
    const who = isClass ? { student, id: marked.id || undefined, late: marked.late } : {};
    await printJson({ ...who, file, ...(isClass || flags.rubric !== undefined ? score : {}), ...fields });
  } else if (isError) {
    if (isBadInput) printError(isClass ? `${student}: ${grade.message}` : grade.message);
  } else if (isAlone) {
    const score = flags.rubric === undefined ? "" : `Score: ${scoreText(grade, rubric)}.\n`;
    await print(reportOf(file ?? student, grade, useColor()) + score);
  }
}

export async function printSummary(
  marks: Marked[],
  { isClass, isAlone, flags, rubric }: Setting,
): Promise<void> {
  const hasOutput = (flags.csv ?? flags.feedback ?? flags.upload) !== undefined;
  if (!isAlone && !flags.json) {
    const isMarking = isClass || hasOutput || flags.rubric !== undefined;
    await print(isMarking ? classSummaryOf(marks, rubric, useColor()) : filesSummaryOf(marks, useColor()));
    if (isClass && !hasOutput)
      printNote("Add --csv FILE for a marks sheet, and --feedback FOLDER for each student's report.");
  }
  if (marks.some(({ grade }) => !(grade instanceof MazeError) && slownessOf(grade)))
    printNote("To try a slow solution on more of the mazes, give a larger --time-limit.");
}
