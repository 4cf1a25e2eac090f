// The work of `wayout grade`, loaded only when it is asked for.
import { batteryOf, type Group, groupOf } from "../grade/battery.js";
import { type Grade, type GradeOptions, grade } from "../grade/grade.js";
import { MazeError } from "../maze/error.js";
import { readBytes, writeSafely } from "../node/files.js";
import { gradescopeOf, jsonOf } from "./grade-data.js";
import { reportOf, summaryOf } from "./grade-report.js";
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
    const result = await gradeFile(file, groups, {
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
    if (result.skipped.length > 0) {
      const lines = `${result.skipped.length > 1 ? "lines" : "line"} ${result.skipped.join(", ")}`;
      printNote(
        `${printableName(file)}: Skipped the test code on ${lines}. It belongs under if __name__ == "__main__":`,
      );
    }
    if (flags.json) await printJson({ file, ...jsonOf(result) });
    else if (files.length === 1) await print(reportOf(file, result, useColor()));
  }
  if (files.length > 1 && !flags.json) await print(summaryOf(results, useColor()));
  if (flags.gradescope !== undefined) {
    await writeSafely(flags.gradescope, `${JSON.stringify(gradescopeOf(results[0][1]), null, 2)}\n`);
  }
}

/** A file that cannot be graded does not stop the others. */
async function gradeFile(
  file: string,
  groups: readonly Group[],
  options: GradeOptions,
): Promise<Grade | MazeError> {
  try {
    // This says why a file cannot be read, in the words of the other commands.
    if (file !== "-") await readBytes(file);
    return await grade(file, groups, options);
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
