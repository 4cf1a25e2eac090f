// The work of `wayout grade`, loaded only when it is asked for.
import { availableParallelism } from "node:os";
import pLimit from "p-limit";
import type { Rubric } from "../../../grade/assignment/rubric.js";
import { jsonOf } from "../../../grade/report/json.js";
import { type Marked, maxScoreOf, scoreOf, scoreText } from "../../../grade/report/marks.js";
import { classSummaryOf, filesSummaryOf } from "../../../grade/report/tally.js";
import { reportOf } from "../../../grade/report/text.js";
import { slownessOf } from "../../../grade/result.js";
import { MazeError } from "../../../maze/error.js";
import { entriesOf } from "../../../node/class/entries.js";
import { type Entry, gradeEntry } from "../../../node/class/entry.js";
import { isJavaScript } from "../../../node/solution/code.js";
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
import { checkOutputs, otherFilesOf } from "./check-outputs.js";
import { checkPython, containmentFor } from "./containment.js";
import { checkFlags, examFor, type GradeFlags, purposeOf } from "./flags.js";
import { Interruption } from "./interruption.js";
import { Outputs } from "./outputs.js";

const NOT_REACHED = new MazeError("io", "Not graded yet, because the run was stopped.");

export async function runGrade(paths: string[], flags: GradeFlags): Promise<void> {
  checkFlags(paths, flags);
  const { assignment, groups, rubric, files } = await examFor(flags);
  checkOutputs([...paths, ...files], flags);
  const outputs = new Outputs(flags, rubric);
  const otherFiles = [...otherFilesOf(flags), ...files];
  const occasion = { otherFiles, roster: outputs.roster, purpose: purposeOf(flags), assignment };
  const { entries, ignored, isClass } = await entriesOf(paths, occasion);
  // Without Python, a class would get a sheet with no marks on it.
  const isPython = ({ work }: Entry): boolean => !(work instanceof MazeError || isJavaScript(work.main));
  if (isClass && entries.some(isPython)) checkPython(flags);
  if (ignored.length > 0) printNote(`Not counted as submissions: ${ignored.map(printableName).join(", ")}.`);
  outputs.prepare(entries);

  const isAlone = entries.length === 1;
  const setting = { isClass, isAlone, flags };
  const options = { ...containmentFor(flags), seconds: flags.timeLimit, assignment, rubric };
  const interruption = isAlone ? undefined : new Interruption();
  const limit = pLimit(flags.jobs ?? availableParallelism());
  const grades = new Map<Entry, Marked["grade"]>();
  const markOf = (entry: Entry): Marked => ({ ...entry, grade: grades.get(entry) ?? NOT_REACHED });
  const grade = async (entry: Entry): Promise<void> => {
    grades.set(
      entry,
      await gradeEntry(entry, groups, isAlone ? { ...options, onProgress: showProgress } : options),
    );
    showProgress(grades.size, entries.length);
  };
  // Those whom an interrupted run did not reach go first. They finish in any order, but are reported in the list's.
  const queue = entries.toSorted(
    (a, b) => Number(outputs.hasScore(a.student)) - Number(outputs.hasScore(b.student)),
  );
  const pending = new Map(queue.map((entry) => [entry, limit(grade, entry)]));
  let reported = 0;
  for (const entry of entries) {
    await Promise.race([pending.get(entry), ...(interruption ? [interruption.happened] : [])]);
    if (!grades.has(entry)) break;
    await report(markOf(entry), rubric, setting);
    reported++;
  }
  limit.clearQueue();

  // The files come first, since Ctrl-C may also have ended whatever reads the output.
  const marks = entries.map(markOf);
  const finished = marks.filter((marked) => marked.grade !== NOT_REACHED);
  if (finished.length > 0) {
    const notes = await outputs.write(marks);
    for (const marked of finished.slice(reported)) await report(marked, rubric, setting);
    await summarise(finished, rubric, setting);
    for (const note of notes) printNote(note);
  }
  if (finished.length < marks.length) {
    const order = flags.csv === undefined ? "" : ", which starts with them";
    printNote(
      `Stopped after ${finished.length} of ${marks.length}. To finish the rest, run the same command again${order}.`,
    );
  }
  interruption?.release();
}

async function summarise(
  marks: Marked[],
  rubric: Rubric,
  { isClass, isAlone, flags }: Setting,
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
