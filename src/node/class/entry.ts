// One row of the results before it is graded, and how it gets its grade.
import type { Assignment } from "../../grade/assignment/assignment.js";
import type { Group } from "../../grade/judge/battery.js";
import type { Marked } from "../../grade/report/marks.js";
import type { Grade } from "../../grade/result.js";
import { MazeError } from "../../maze/error.js";
import { withoutEnding } from "../solution/code.js";
import { gradeWork, type WorkOptions } from "../solution/grade-work.js";
import type { Work } from "../solution/work.js";
import type { Roster } from "./keep/roster.js";

export interface Entry extends Omit<Marked, "grade"> {
  /** Or the reason why there is nothing to grade. */
  work: Work | MazeError;
  /** Files that the solution names, but that were left out because they could be somebody else's. */
  withheld?: string[];
}

export interface Occasion {
  /** The command's own files, which may lie among the submissions. */
  otherFiles: readonly string[];
  /** Those whom the outputs already have. */
  roster: Roster;
  /**
   * What is written, unless the results only go to the terminal. For Gradescope, a folder is one student's. For an
   * upload, even a file's name is read for whose it is.
   */
  purpose?: "marks" | "gradescope" | "upload";
  /** It says which functions make a file a solution. */
  assignment: Assignment;
}

/** Gives the reason in place of a grade if it has to. It never throws, so one entry cannot stop the others. */
export async function gradeEntry(
  { work, file, withheld = [] }: Entry,
  groups: readonly Group[],
  options: WorkOptions,
): Promise<Grade | MazeError> {
  if (work instanceof MazeError) return work;
  try {
    const grade = await gradeWork(work, groups, options);
    const needed = withheld.find((path) => failsWithout(path, grade));
    if (needed === undefined) return grade;
    return new MazeError(
      "io",
      `${file} needs ${needed}, which was left out because it could be somebody else's. If the two are one ` +
        "person's work, move them into a folder of their own. To write marks, name the class's folder around it.",
    );
  } catch (error) {
    return asReason(error);
  }
}

export function asReason(error: unknown): MazeError {
  if (error instanceof MazeError) return error;
  return new MazeError("io", `wayout failed, which is a bug. Please report it.\n${(error as Error).stack}`);
}

/** Both languages put the name of a missing module or file in quotes. */
function failsWithout(path: string, { faults }: Grade): boolean {
  const quoted = faults.flatMap(({ paragraphs }) => paragraphs.join("\n").match(/'.*?'/g) ?? []);
  const namesIn = (text: string): string[] => text.toLowerCase().split(/['./\\]+/);
  return namesIn(withoutEnding(path)).some((name) => quoted.flatMap(namesIn).includes(name));
}
