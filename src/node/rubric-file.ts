// Reads a rubric from disk, with the files that it names.
import { readFile } from "node:fs/promises";
import { dirname, resolve } from "node:path";
import { decodeText } from "../formats/shared/decode.js";
import {
  type Assignment,
  fileNameOf,
  isPlainExercise,
  type SourceFile,
} from "../grade/assignment/assignment.js";
import { refusal } from "../grade/assignment/fields.js";
import { FILE_FIELDS } from "../grade/assignment/read-files.js";
import { type RubricText, readRubric, visibleGroupsOf } from "../grade/assignment/rubric.js";
import { starterOf } from "../grade/assignment/starter.js";
import { WrapperFailure } from "../grade/judge/wrapper-failure.js";
import { printableName } from "../grade/report/printable.js";
import { MazeError } from "../maze/error.js";
import { packageFile } from "./package-file.js";
import { readBytes } from "./read-bytes.js";
import { gradeWork } from "./solution/grade-work.js";

export interface RubricFile extends RubricText {
  /** Where the files that it names are. */
  paths: Partial<Record<(typeof FILE_FIELDS)[number], string>>;
}

/** Puts the file's name before any error in its contents. */
export async function naming<Result>(file: string, work: () => Result | Promise<Result>): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    if (!(error instanceof MazeError) || error.code === "io") throw error;
    throw new MazeError(error.code, `${printableName(file)}: ${error.message}`);
  }
}

export function readRubricFile(file: string): Promise<RubricFile> {
  // A rubric that was written on Windows may have backslashes.
  const locate = (path: string): string => resolve(dirname(file), path.replaceAll("\\", "/"));
  return naming(file, async () => {
    const rubric = await readRubric(decodeText(await readBytes(file)), (path) => readBytes(locate(path)));
    const named = FILE_FIELDS.filter((field) => rubric.json[field] !== undefined);
    return {
      ...rubric,
      paths: Object.fromEntries(named.map((field) => [field, locate(String(rubric.json[field]))])),
    };
  });
}

/** The assignment as students get it: with a starter, and with only the groups that they may see. */
export async function handoutOf(file: string, rubric: RubricFile): Promise<Assignment> {
  const { assignment } = rubric;
  const groups = await naming(file, () => visibleGroupsOf(rubric));
  const handout = { ...assignment, starter: assignment.starter ?? (await starterFor(assignment)), groups };
  if (assignment.wrapper) await naming(file, () => tryWrapper(handout, handout.starter));
  return handout;
}

async function starterFor(assignment: Assignment): Promise<SourceFile> {
  const name = fileNameOf(assignment);
  return isPlainExercise(assignment)
    ? { name, code: await readFile(packageFile(`exercise/${name}`), "utf8") }
    : starterOf(assignment, name.endsWith(".py") ? "python" : "javascript");
}

/** Loads the starter as the grader would, so that no kit goes out with a wrapper that fails for everybody. */
async function tryWrapper(assignment: Assignment, { name, code }: SourceFile): Promise<void> {
  try {
    await gradeWork({ files: new Map([[name, () => Buffer.from(code)]]), main: name }, [], { assignment });
  } catch (error) {
    if (error instanceof WrapperFailure)
      throw refusal(`"wrapper": ${assignment.wrapper?.name} fails with the starter. ${error.happened}`);
    // A teacher who has no Python can still hand out a kit.
    if (!(error instanceof MazeError)) throw error;
  }
}
