import { availableParallelism } from "node:os";
import pLimit from "p-limit";
import { MazeError } from "../../../maze/error.js";
import { badOption, checkWhole } from "../../../maze/options.js";
import { isMissed } from "../../../mouse/result.js";
import { Transcript } from "../../../mouse/transcript.js";
import { FolderCopies } from "../../../node/mouse/folder-copy.js";
import { programOf } from "../../../node/mouse/program.js";
import { runTrial } from "../../../node/mouse/trial.js";
import { inTemporaryFolder } from "../../../node/temporary-folder.js";
import { showProgress } from "../../progress.js";
import { print, printJson, printNote, setStatus } from "../../terminal.js";
import { type Course, type CourseFlags, coursesOf } from "./courses.js";
import { Replays } from "./replays.js";
import { type Row, summary, Table } from "./report.js";

export interface MouseFlags extends CourseFlags {
  run: string;
  cwd?: string;
  replay?: string;
  jobs?: number;
  runs: number;
  timeLimit: number;
  commandLimit?: number;
}

/** A mouse that explores every cell and then makes several fast runs needs about a fifth of this. */
const COMMANDS_PER_CELL = 100;
/** A wall follower's lap enters each cell about twice, with three or four commands each time. */
const COMMANDS_PER_CELL_AND_RUN = 10;
const MAX_SECONDS = 86_400;
/** Alone, one of these would read the replies as its program. */
const INTERPRETER = /^(python[\d.]*|py|node|java)$/;

export async function runMouse(files: readonly string[], flags: MouseFlags): Promise<void> {
  const { run, cwd = ".", replay, runs, timeLimit, commandLimit, ...otherFlags } = flags;
  const { jobs = availableParallelism(), ...courseFlags } = otherFlags;
  checkWhole("--jobs", jobs, 1);
  checkWhole("--runs", runs, 1);
  if (commandLimit !== undefined) checkWhole("--command-limit", commandLimit, 1);
  if (!(timeLimit > 0 && timeLimit <= MAX_SECONDS))
    throw badOption("--time-limit", timeLimit, `more than 0, and at most ${MAX_SECONDS}`);
  const program = programOf(run, cwd);
  if (INTERPRETER.test(run) && files.length > 0)
    throw new MazeError(
      "bad-option",
      `Put the whole run command in quotes, as in --run "${run} ${files[0]}".`,
    );
  const replays = replay === undefined ? undefined : new Replays(replay, files);
  const courses = await coursesOf(files, courseFlags);
  if (courses.length === 0) return;

  const commandsPerCell = Math.max(COMMANDS_PER_CELL, COMMANDS_PER_CELL_AND_RUN * runs);
  const rows = await inTemporaryFolder((temporary) => {
    const folders = new FolderCopies(cwd, temporary);
    return runInOrder(courses, jobs, flags.json, async (course, index) => {
      const { name, world } = course;
      const commands = commandLimit ?? commandsPerCell * world.cells.length;
      const limits = { seconds: timeLimit, runs, commands };
      const transcript = replays && new Transcript(world);
      const result = await folders.lend((folder) => runTrial(program, folder, world, limits, transcript));
      if (transcript) replays.add({ index, course, result, transcript });
      return { name, result };
    });
  });

  const missed = rows.filter(({ result }) => isMissed(result));
  if (missed.length > 0) setStatus(1);
  if (!flags.json) await print(summary(rows));
  if (replays) await replays.write();
  else if (!flags.json && missed.some(({ result }) => result.commands > 0))
    printNote("To watch what went wrong, add --replay replay.html");
}

/** Runs several mazes at a time, and prints each row as soon as those before it are done. */
async function runInOrder(
  courses: readonly Course[],
  jobs: number,
  asJson: boolean | undefined,
  run: (course: Course, index: number) => Promise<Row>,
): Promise<Row[]> {
  const limit = pLimit(jobs);
  let done = 0;
  const pending = courses.map((course, index) =>
    limit(async () => {
      const row = await run(course, index);
      showProgress(++done, courses.length);
      return row;
    }),
  );
  // A program that cannot be started ends the command. The loop below throws the error.
  Promise.all(pending).catch(() => limit.clearQueue());

  const table = new Table(courses.map(({ name }) => name));
  const rows: Row[] = [];
  for (const next of pending) {
    const row = await next;
    if (asJson) await printJson({ file: row.name, ...row.result });
    else await print((rows.length === 0 ? table.heading : "") + table.row(row));
    rows.push(row);
    showProgress(done, courses.length);
  }
  return rows;
}
