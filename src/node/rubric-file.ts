// Reads a rubric from disk, with the files that it names.
import { readFile } from "node:fs/promises";
import { dirname, resolve } from "node:path";
import { decodeText } from "../formats/shared/decode.js";
import { type Assignment, fileNameOf, isExercise } from "../grade/assignment/assignment.js";
import { FILE_FIELDS } from "../grade/assignment/read-files.js";
import { type RubricText, readRubric, visibleGroupsOf } from "../grade/assignment/rubric.js";
import { starterOf } from "../grade/assignment/starter.js";
import { printableName } from "../grade/report/printable.js";
import { MazeError } from "../maze/error.js";
import { readBytes } from "./files.js";
import { packageFile } from "./package-file.js";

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
  if (assignment.starter) return { ...assignment, groups };
  // The exercise's own starter says that a route need not be the shortest.
  const isPlain = isExercise(assignment) && !assignment.functions.some(({ shortest }) => shortest);
  const name = fileNameOf(assignment);
  const starter = isPlain
    ? { name, code: await readFile(packageFile(`exercise/${name}`), "utf8") }
    : starterOf(assignment, name.endsWith(".py") ? "python" : "javascript");
  return { ...assignment, starter, groups };
}
