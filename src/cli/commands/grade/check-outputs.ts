// Refuses an output that would replace somebody's work, before grading starts, since a class takes minutes.
import {
  accessSync,
  closeSync,
  constants,
  existsSync,
  openSync,
  readdirSync,
  realpathSync,
  statSync,
} from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { isFeedback } from "../../../grade/report/feedback.js";
import { isGradescope } from "../../../grade/report/gradescope.js";
import { MazeError } from "../../../maze/error.js";
import { readSaved, type SavedText } from "../../../node/class/keep/sheet.js";
import { checkUploadFolder, UPLOAD_NAMES, uploadPaths } from "../../../node/class/upload/folder.js";
import { wouldBeLost, writing } from "../../../node/io-error.js";
import { checkOutput } from "../../../node/keep-solutions.js";
import { isWithin } from "../../../node/solution/paths.js";
import type { GradeFlags } from "./flags.js";

/** The shell has already chosen what becomes of a file behind one of these. */
const STREAM = /^\/(?:dev\/(?:std(?:out|err)|fd\/\d+)|proc\/self\/fd\/\d+)$/;

const given = (...paths: (string | undefined)[]): string[] => paths.filter((path) => path !== undefined);
const refusal = (path: string, why: string): MazeError =>
  new MazeError("io", `Cannot write ${path}: ${why}. Choose another name.`);

/** The files that the flags name, which may lie in a class's folder without being a submission. */
export function otherFilesOf(flags: GradeFlags): string[] {
  const { csv, gradescope, feedback, upload, gradebook, rubric, maze = [] } = flags;
  return given(csv, gradescope, feedback, upload, gradebook, rubric, ...maze);
}

/** What an output holds now, if it is a file. */
export function oldTextAt(output: string): SavedText | undefined {
  return !STREAM.test(output) && existsSync(output) && statSync(output).isFile()
    ? readSaved(output)
    : undefined;
}

export function checkOutputs(paths: readonly string[], flags: GradeFlags): void {
  const { csv, gradescope, feedback, upload, gradebook, rubric, maze = [] } = flags;
  if ([csv, gradescope, feedback, upload].includes(""))
    throw new MazeError("bad-option", "The name of a file to write is empty.");
  const uploads = upload === undefined ? [] : uploadPaths(upload);
  const files = given(csv, gradescope, ...uploads);
  checkDistinct(given(...files, feedback));
  checkDistinct(given(...files, upload));
  const isReport = (path: string): boolean => isFeedback(oldTextAt(path)?.text ?? "");
  const isResult = (path: string): boolean => UPLOAD_NAMES.includes(basename(path)) || isReport(path);
  for (const folder of given(feedback, upload)) checkFolder(folder, paths, isResult);
  for (const file of files) {
    checkOutput(file, given(...paths, gradebook, rubric, ...maze));
    const isFolderToBeMade = uploads.includes(file) || given(feedback, upload).includes(dirname(file));
    writing(file, () => checkWritable(file, isFolderToBeMade));
  }
  if (upload !== undefined) checkUploadFolder(upload);
  const results = gradescope === undefined ? "" : oldTextAt(gradescope)?.text.trim();
  if (results && !isGradescope(results))
    throw wouldBeLost(gradescope as string, "does not hold Gradescope's results");
}

export function checkDistinct(outputs: readonly string[]): void {
  const seen = new Set<string>();
  for (const output of outputs) {
    if (seen.has(realPathOf(output))) throw refusal(output, "it is given to two flags");
    seen.add(realPathOf(output));
  }
}

function checkWritable(output: string, isFolderToBeMade: boolean): void {
  const old = statSync(output, { throwIfNoEntry: false });
  if (!old && !isFolderToBeMade) accessSync(dirname(resolve(output)), constants.W_OK);
  if (old?.isDirectory()) throw refusal(output, "it is a folder");
  if (old?.isFile()) checkNotOpen(output);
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

/** An output's folder is no part of the class, so a student whose files were in it would be lost. */
function checkFolder(folder: string, paths: readonly string[], isResult: (path: string) => boolean): void {
  if (!existsSync(folder)) return;
  if (!statSync(folder).isDirectory()) throw refusal(folder, "it is a file, and a folder is needed");
  if (!isAmong(folder, paths)) return;
  const names = readdirSync(folder).filter((name) => !name.startsWith("."));
  if (!names.every((name) => isResult(join(folder, name))))
    throw refusal(`into ${folder}`, "it holds submissions");
}

/** Whether a path is one of these paths, or inside one. */
function isAmong(path: string, paths: readonly string[]): boolean {
  // As it is written, too: a student's folder may be a link to somewhere else.
  return [realPathOf, resolve].some((locate) =>
    paths.some((folder) => isWithin(locate(path), locate(folder))),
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
