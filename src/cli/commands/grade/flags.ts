// The flags of `wayout grade`, and the mazes and the rubric that they ask for.
import { type Assignment, EXERCISE } from "../../../grade/assignment/assignment.js";
import { type Rubric, rubricOf } from "../../../grade/assignment/rubric.js";
import { testsOf } from "../../../grade/grade.js";
import { batteryOf, type Group, groupOf } from "../../../grade/judge/battery.js";
import { MazeError } from "../../../maze/error.js";
import { checkWhole } from "../../../maze/options.js";
import type { Occasion } from "../../../node/class/entry.js";
import { naming, readRubricFile } from "../../../node/rubric-file.js";
import { loadMaze } from "../../maze-input.js";
import { printableName } from "../../terminal.js";

const MOST_JOBS = 256;
const MOST_SECONDS = 600;

export interface GradeFlags {
  seed: number;
  large?: boolean;
  maze?: string[];
  timeLimit: number;
  python?: string;
  trust?: boolean;
  json?: boolean;
  csv?: string;
  feedback?: string;
  rubric?: string;
  jobs?: number;
  gradescope?: string;
  upload?: string;
  gradebook?: string;
  column?: string;
}

export function checkFlags(paths: readonly string[], flags: GradeFlags): void {
  const refusal = (message: string): MazeError => new MazeError("bad-option", message);
  if (flags.gradescope !== undefined && paths.length > 1)
    throw refusal("Gradescope's results are for one submission. Give one file with --gradescope.");
  if (flags.upload === undefined && (flags.gradebook ?? flags.column) !== undefined)
    throw refusal("--gradebook and --column are for an upload. Add --upload FOLDER.");
  if (!(flags.timeLimit > 0 && flags.timeLimit <= MOST_SECONDS))
    throw refusal(`--time-limit must be more than 0 and at most ${MOST_SECONDS} seconds.`);
  if (flags.jobs !== undefined) checkWhole("--jobs", flags.jobs, 1, MOST_JOBS);
}

export function purposeOf({ gradescope, upload, csv, feedback }: GradeFlags): Occasion["purpose"] {
  if (gradescope !== undefined) return "gradescope";
  if (upload !== undefined) return "upload";
  return (csv ?? feedback) === undefined ? undefined : "marks";
}

/** What is asked, on which mazes, and for how many points. `files` are those that the rubric names. */
export async function examFor(
  flags: GradeFlags,
): Promise<{ assignment: Assignment; groups: Group[]; rubric: Rubric; files: string[] }> {
  const given = flags.rubric === undefined ? undefined : await readRubricFile(flags.rubric);
  const assignment = given?.assignment ?? EXERCISE;
  const groups = batteryOf(flags.seed, flags.large === true, assignment);
  for (const file of flags.maze ?? []) {
    const { maze, exitsKnown } = await naming(file, () => loadMaze(file, {}, `${printableName(file)}: `));
    groups.push(await naming(file, () => groupOf(file, maze, exitsKnown, assignment)));
  }
  const tests = testsOf(groups).map(({ group, task }) => ({ group: group.name, task }));
  const rubric = await naming(flags.rubric ?? "", () => rubricOf(tests, given?.json));
  return { assignment, groups, rubric, files: Object.values(given?.paths ?? {}) };
}
