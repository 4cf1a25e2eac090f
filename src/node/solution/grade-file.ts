import { sep } from "node:path";
import { type GradeOptions, grade } from "../../grade/grade.js";
import type { Group } from "../../grade/judge/battery.js";
import type { Grade } from "../../grade/result.js";
import { readBytes } from "../files.js";
import { ProcessHost } from "./process-host.js";

export interface GradeFileOptions extends GradeOptions {
  /** The Python to use, in place of the one on PATH. */
  python?: string;
  /** The temporary copy of a student's files that the file is in. */
  folder?: string;
}

/**
 * Grades a file in a process of its own, in the file's folder. Any number of calls may run at once.
 * Throws a MazeError if the file cannot be read, or there is nothing to run it with.
 */
export async function gradeFile(
  file: string,
  groups: readonly Group[],
  options: GradeFileOptions = {},
): Promise<Grade> {
  // This says why a file cannot be read, in the words of the other commands.
  if (file !== "-") await readBytes(file);
  const host = new ProcessHost(file, options.python);
  const result = await grade({ language: host.language, source: host.source, host }, groups, options);
  return options.folder ? withoutFolder(result, options.folder) : result;
}

/** An error may quote the temporary folder, which means nothing to the student and differs from run to run. */
function withoutFolder(grade: Grade, root: string): Grade {
  return JSON.parse(JSON.stringify(grade), (_, value: unknown) =>
    typeof value === "string" ? value.replaceAll(root + sep, "") : value,
  );
}
