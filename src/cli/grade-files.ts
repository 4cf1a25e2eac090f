// The work of `wayout grade`, loaded only when it is asked for.
import { batteryOf, type Group, groupOf } from "../grade/judge/battery.js";
import { gradescopeOf } from "../grade/report/gradescope.js";
import { jsonOf } from "../grade/report/json.js";
import { reportOf, summaryOf } from "../grade/report/text.js";
import type { Grade } from "../grade/result.js";
import { MazeError } from "../maze/error.js";
import { writeSafely } from "../node/files.js";
import { type GradeFileOptions, gradeFile } from "../node/solution/grade-file.js";
import { loadMaze } from "./maze-input.js";
import { showProgress } from "./progress.js";
import { print, printableName, printError, printJson, printNote, setStatus, useColor } from "./terminal.js";

export interface GradeFlags {
  seed: number;
  large?: boolean;
  maze?: string[];
  timeLimit: number;
  python?: string;
  json?: boolean;
  gradescope?: string;
}

export async function gradeFiles(files: string[], flags: GradeFlags): Promise<void> {
  if (flags.gradescope !== undefined && files.length > 1) {
    throw new MazeError(
      "bad-option",
      "Gradescope's results are for one submission. Give one file with --gradescope.",
    );
  }
  if (!(flags.timeLimit > 0 && flags.timeLimit <= 600)) {
    throw new MazeError("bad-option", "--time-limit must be more than 0 and at most 600 seconds.");
  }
  const groups = batteryOf(flags.seed, flags.large === true);
  for (const file of flags.maze ?? []) groups.push(await groupFrom(file));

  const results: [string, Grade | MazeError][] = [];
  for (const [at, file] of files.entries()) {
    const onProgress = (done: number, total: number): void =>
      files.length > 1 ? showProgress(at, files.length) : showProgress(done, total);
    const result = await gradeOrExplain(file, groups, {
      seconds: flags.timeLimit,
      python: flags.python,
      onProgress,
    });
    results.push([file, result]);
    if (result instanceof MazeError) {
      setStatus(2);
      if (flags.json)
        await printJson({
          file,
          passed: false,
          tests: [],
          error: { code: result.code, message: result.message },
        });
      else printError(result.message);
      continue;
    }
    setStatus(result.faults.length > 0 ? 1 : 0);
    for (const note of result.notes) printNote(`${printableName(file)}: ${note.text}`);
    if (flags.json) await printJson({ file, ...jsonOf(result) });
    else if (files.length === 1) await print(reportOf(file, result, useColor()));
  }
  if (files.length > 1 && !flags.json) await print(summaryOf(results, useColor()));
  if (flags.gradescope !== undefined) {
    await writeSafely(flags.gradescope, `${JSON.stringify(gradescopeOf(results[0][1]), null, 2)}\n`);
  }
}

/** A file that cannot be graded does not stop the others. */
async function gradeOrExplain(
  file: string,
  groups: readonly Group[],
  options: GradeFileOptions,
): Promise<Grade | MazeError> {
  try {
    return await gradeFile(file, groups, options);
  } catch (error) {
    if (error instanceof MazeError) return error;
    throw error;
  }
}

async function groupFrom(file: string): Promise<Group> {
  const prefix = `${printableName(file)}: `;
  try {
    const opened = await loadMaze(file, {}, prefix);
    return groupOf(file, opened.maze, opened.exitsKnown);
  } catch (error) {
    if (!(error instanceof MazeError) || error.code === "io") throw error;
    throw new MazeError(error.code, prefix + error.message);
  }
}
