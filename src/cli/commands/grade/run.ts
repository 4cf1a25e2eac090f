// The work of `wayout grade`, loaded only when it is asked for.
import { availableParallelism } from "node:os";
import pLimit from "p-limit";
import { jsonOf } from "../../../grade/report/json.js";
import { type Marked, maxScoreOf, scoreOf, scoreText } from "../../../grade/report/marks.js";
import type { Rubric } from "../../../grade/report/rubric.js";
import { classSummaryOf, filesSummaryOf } from "../../../grade/report/tally.js";
import { reportOf } from "../../../grade/report/text.js";
import { slownessOf } from "../../../grade/result.js";
import { MazeError } from "../../../maze/error.js";
import { type Entry, entriesOf } from "../../../node/class/entries.js";
import { isFolderOrZip } from "../../../node/class/read-tree.js";
import { showProgress } from "../../progress.js";
import {
  print,
  printableName,
  printError,
  printJson,
  printNote,
  setStatus,
  useColor,
} from "../../terminal.js";
import { checkPython, containmentFor } from "./containment.js";
import { checkFlags, type GradeFlags, groupsFor, rubricFor } from "./flags.js";
import { checkOutputs, otherFilesOf, prepareFeedback, writeOutputs } from "./outputs.js";

export async function runGrade(paths: string[], flags: GradeFlags): Promise<void> {
  checkFlags(paths, flags);
  checkOutputs(paths, flags);
  const groups = await groupsFor(flags);
  const rubric = await rubricFor(flags, groups);
  const isClass = paths.some(isFolderOrZip);
  const { entries, ignored } = entriesOf(paths, otherFilesOf(flags), flags.gradescope !== undefined);
  // Without Python, a class would get a sheet with no marks on it.
  if (isClass && entries.some(({ needsPython }) => needsPython)) checkPython(flags);
  if (ignored.length > 0) printNote(`Not counted as submissions: ${ignored.map(printableName).join(", ")}.`);
  prepareFeedback(entries, flags);

  const isAlone = entries.length === 1;
  const containment = containmentFor(flags, [...paths, ...otherFilesOf(flags)]);
  const options = { ...containment, seconds: flags.timeLimit, rules: rubric.rules };
  const limit = pLimit(flags.jobs ?? availableParallelism());
  let done = 0;
  const mark = async ({ run, needsPython: _, ...about }: Entry): Promise<Marked> => {
    const grade = await run(groups, isAlone ? { ...options, onProgress: showProgress } : options);
    showProgress(++done, entries.length);
    return { ...about, grade };
  };
  // They finish in any order, but are reported in the order of the list.
  const marks: Marked[] = [];
  for (const pending of entries.map((entry) => limit(mark, entry))) {
    const marked = await pending;
    marks.push(marked);
    await report(marked, rubric, { isClass, isAlone, flags });
  }
  const written = await writeOutputs(marks, rubric, flags);
  if (!isAlone && !flags.json) {
    const isMarking = isClass || (flags.rubric ?? flags.csv ?? flags.feedback) !== undefined;
    await print(isMarking ? classSummaryOf(marks, rubric, useColor()) : filesSummaryOf(marks, useColor()));
    if (isClass && (flags.csv ?? flags.feedback) === undefined)
      printNote("Add --csv FILE for a marks sheet, and --feedback FOLDER for each student's report.");
  }
  if (marks.some(({ grade }) => !(grade instanceof MazeError) && slownessOf(grade)))
    printNote("To try a slow solution on more of the mazes, give a larger --time-limit.");
  if (written.length > 0) printNote(`Wrote ${written.join(", and ")}.`);
}

interface Setting {
  isClass: boolean;
  isAlone: boolean;
  flags: GradeFlags;
}

async function report(marked: Marked, rubric: Rubric, { isClass, isAlone, flags }: Setting): Promise<void> {
  const { student, file, grade } = marked;
  const isError = grade instanceof MazeError;
  // A class's notes on each solution would drown those that need the teacher. They are in the sheet and the feedback.
  const gradeNotes = isError || (isClass && !isAlone) ? [] : grade.notes.map(({ text }) => text);
  for (const note of [...marked.notes, ...gradeNotes]) printNote(printableName(`${student}: ${note}`));
  // A student who handed in nothing has failed, which is not the same as bad input to the command.
  const isBadInput = isError && (!isClass || isAlone || grade.code === "io");
  if (isBadInput) setStatus(2);
  else setStatus(isError || grade.faults.length > 0 ? 1 : 0);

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
