// The flags of `wayout grade`, and the mazes and the rubric that they ask for.
import { decodeText } from "../../../formats/shared/decode.js";
import { testsOf } from "../../../grade/grade.js";
import { batteryOf, type Group, groupOf } from "../../../grade/judge/battery.js";
import { defaultRubric, type Rubric, readRubric } from "../../../grade/report/rubric.js";
import { MazeError } from "../../../maze/error.js";
import { checkWhole } from "../../../maze/options.js";
import { readBytes } from "../../../node/files.js";
import { loadMaze } from "../../maze-input.js";
import { printableName } from "../../terminal.js";

const MOST_JOBS = 256;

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
  if (flags.gradescope !== undefined && paths.length > 1) {
    throw new MazeError(
      "bad-option",
      "Gradescope's results are for one submission. Give one file with --gradescope.",
    );
  }
  if (flags.upload === undefined && (flags.gradebook ?? flags.column) !== undefined)
    throw new MazeError("bad-option", "--gradebook and --column are for an upload. Add --upload FOLDER.");
  if (!(flags.timeLimit > 0 && flags.timeLimit <= 600)) {
    throw new MazeError("bad-option", "--time-limit must be more than 0 and at most 600 seconds.");
  }
  if (flags.jobs !== undefined) checkWhole("--jobs", flags.jobs, 1, MOST_JOBS);
}

export async function groupsFor(flags: GradeFlags): Promise<Group[]> {
  const groups = batteryOf(flags.seed, flags.large === true);
  for (const file of flags.maze ?? []) {
    const { maze, exitsKnown } = await naming(file, () => loadMaze(file, {}, `${printableName(file)}: `));
    groups.push(await naming(file, async () => groupOf(file, maze, exitsKnown)));
  }
  return groups;
}

export async function rubricFor({ rubric: file }: GradeFlags, groups: readonly Group[]): Promise<Rubric> {
  const tests = testsOf(groups).map(({ group, task }) => ({ group: group.name, task }));
  if (file === undefined) return defaultRubric(tests);
  return naming(file, async () => readRubric(decodeText(await readBytes(file)), tests));
}

/** Puts the file's name before any error in its contents. */
async function naming<Result>(file: string, work: () => Promise<Result>): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    if (!(error instanceof MazeError) || error.code === "io") throw error;
    throw new MazeError(error.code, `${printableName(file)}: ${error.message}`);
  }
}
