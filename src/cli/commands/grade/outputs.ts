// The files that `wayout grade` writes. They are checked before grading starts, since a class takes minutes.
import {
  accessSync,
  closeSync,
  constants,
  existsSync,
  mkdirSync,
  openSync,
  readdirSync,
  readFileSync,
  realpathSync,
  statSync,
} from "node:fs";
import { basename, dirname, join, resolve, sep } from "node:path";
import { feedbackOf, isFeedback } from "../../../grade/report/feedback.js";
import { gradescopeOf, isGradescope } from "../../../grade/report/gradescope.js";
import { isMarksSheet, type Marked, marksSheetOf } from "../../../grade/report/marks.js";
import type { Rubric } from "../../../grade/report/rubric.js";
import { MazeError } from "../../../maze/error.js";
import { distinctNames, safeName } from "../../../node/class/safe-names.js";
import { checkOutput, ioError, writeSafely } from "../../../node/files.js";
import { count, printError } from "../../terminal.js";
import type { GradeFlags } from "./flags.js";

const given = (...paths: (string | undefined)[]): string[] => paths.filter((path) => path !== undefined);
const refusal = (path: string, why: string): MazeError =>
  new MazeError("io", `Cannot write ${path}: ${why}. Choose another name.`);

/** The files that the flags name, which may lie in a class's folder without being a submission. */
export function otherFilesOf({ csv, gradescope, feedback, rubric, maze = [] }: GradeFlags): string[] {
  return given(csv, gradescope, feedback, rubric, ...maze);
}

export function checkOutputs(paths: readonly string[], flags: GradeFlags): void {
  const outputs = given(flags.csv, flags.gradescope, flags.feedback);
  for (const [at, output] of outputs.entries()) {
    if (output === "") throw new MazeError("bad-option", "The name of a file to write is empty.");
    if (outputs.slice(0, at).some((other) => realPathOf(other) === realPathOf(output)))
      throw refusal(output, "it is given to two flags");
  }
  if (flags.csv !== undefined) checkFile(flags.csv, isMarksSheet, paths, flags);
  if (flags.gradescope !== undefined) checkFile(flags.gradescope, isGradescope, paths, flags);
  if (flags.feedback !== undefined) checkFeedbackFolder(flags.feedback, paths);
}

/** `isOurs` recognises what an earlier run wrote. Among the submissions, nothing else may be replaced. */
function checkFile(
  output: string,
  isOurs: (text: string) => boolean,
  paths: readonly string[],
  { rubric, maze = [] }: GradeFlags,
): void {
  checkOutput(output, given(...paths, rubric, ...maze));
  try {
    const old = statSync(output, { throwIfNoEntry: false });
    if (!old) accessSync(dirname(resolve(output)), constants.W_OK);
    if (old?.isDirectory()) throw refusal(output, "it is a folder");
    if (!old?.isFile()) return;
    if (isAmong(output, paths) && !holds(output, isOurs))
      throw refusal(output, "it is one of the submitted files, and would be lost");
    checkNotOpen(output);
  } catch (error) {
    throw ioError("write", output, error);
  }
}

/** On Windows, a spreadsheet program locks the file that it shows. */
function checkNotOpen(path: string): void {
  try {
    closeSync(openSync(path, "r+"));
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "EBUSY")
      throw new MazeError("io", `Cannot write ${path}: another program has it open. Close it there first.`);
  }
}

function checkFeedbackFolder(folder: string, paths: readonly string[]): void {
  if (!existsSync(folder)) return;
  if (!statSync(folder).isDirectory()) throw refusal(folder, "it is a file, and --feedback needs a folder");
  if (!isAmong(folder, paths)) return;
  const names = readdirSync(folder).filter((name) => !name.startsWith("."));
  if (!names.every((name) => holds(join(folder, name), isFeedback)))
    throw refusal(`reports into ${folder}`, "it holds submissions");
}

/** Makes the folder, and refuses to replace anything in it but an earlier report. */
export function prepareFeedback(
  students: readonly { student: string }[],
  { feedback, csv }: GradeFlags,
): void {
  if (feedback === undefined) return;
  for (const path of feedbackPaths(students, feedback)) {
    if (existsSync(path) && !holds(path, isFeedback))
      throw new MazeError(
        "io",
        `Cannot write ${path}: it is not a report, and would be lost. Choose another folder.`,
      );
    if (csv !== undefined && realPathOf(csv) === realPathOf(path))
      throw refusal(csv, "a report has that name");
  }
  try {
    mkdirSync(feedback, { recursive: true });
    accessSync(feedback, constants.W_OK);
  } catch (error) {
    throw ioError("write", feedback, error);
  }
}

/** Returns a phrase for each thing that a teacher should be told was written. */
export async function writeOutputs(
  marks: readonly Marked[],
  rubric: Rubric,
  { gradescope, csv, feedback }: GradeFlags,
): Promise<string[]> {
  const written: string[] = [];
  if (gradescope !== undefined)
    await tryToWrite(gradescope, `${JSON.stringify(gradescopeOf(marks[0], rubric), null, 2)}\n`);
  if (csv !== undefined && (await tryToWrite(csv, marksSheetOf(marks, rubric))))
    written.push(`the marks to ${csv}`);
  if (feedback !== undefined) {
    let reports = 0;
    for (const [at, path] of feedbackPaths(marks, feedback).entries())
      if (await tryToWrite(path, feedbackOf(marks[at], rubric))) reports++;
    written.push(`${count(reports, "report")} into the folder ${feedback}`);
  }
  return written;
}

/** One file that cannot be written does not cost the others, or the summary. */
async function tryToWrite(path: string, text: string): Promise<boolean> {
  try {
    await writeSafely(path, text);
    return true;
  } catch (error) {
    printError(ioError("write", path, error).message);
    return false;
  }
}

function feedbackPaths(students: readonly { student: string }[], folder: string): string[] {
  const names = distinctNames(students.map(({ student }) => safeName(student).replace(/^\./, "_")));
  return names.map((name) => join(folder, `${name}.txt`));
}

function holds(path: string, isOurs: (text: string) => boolean): boolean {
  try {
    return isOurs(readFileSync(path, "utf8"));
  } catch {
    return false;
  }
}

/** Whether a path is one of these paths, or inside one. */
function isAmong(path: string, paths: readonly string[]): boolean {
  // As it is written, too: a student's folder may be a link to somewhere else.
  return [realPathOf, resolve].some((locate) =>
    paths.some((folder) => join(locate(path), sep).startsWith(join(locate(folder), sep))),
  );
}

/** Follows links, even if the last parts of the path do not exist yet. */
function realPathOf(path: string): string {
  const absolute = resolve(path);
  try {
    return realpathSync.native(absolute);
  } catch {
    return dirname(absolute) === absolute
      ? absolute
      : join(realPathOf(dirname(absolute)), basename(absolute));
  }
}
