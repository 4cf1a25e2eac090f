import type { Assignment } from "../../grade/assignment/assignment.js";
import type { Group } from "../../grade/judge/battery.js";
import type { Marked } from "../../grade/report/marks.js";
import type { Grade } from "../../grade/result.js";
import { MazeError } from "../../maze/error.js";
import type { GradeFileOptions } from "../solution/grade-file.js";
import type { Roster } from "./roster.js";

export type Run<Result> = (groups: readonly Group[], options: GradeFileOptions) => Promise<Result>;

export interface Entry extends Omit<Marked, "grade"> {
  needsPython?: boolean;
  /** Gives the reason in place of a grade if it has to. It never throws, so one entry cannot stop the others. */
  run: Run<Grade | MazeError>;
}

export interface Occasion {
  /** The command's own files, which may lie among the submissions. */
  otherFiles: readonly string[];
  /** Those whom the outputs already have. */
  roster: Roster;
  /** For Gradescope, a folder is one student's. For an upload, even a file's name is read for whose it is. */
  purpose?: "gradescope" | "upload";
  /** It says which functions make a file a solution. */
  assignment: Assignment;
}

export function explaining(run: Run<Grade>): Entry["run"] {
  return (groups, options) =>
    run(groups, options).catch((error: Error) =>
      error instanceof MazeError
        ? error
        : new MazeError("io", `wayout failed, which is a bug. Please report it.\n${error.stack}`),
    );
}
