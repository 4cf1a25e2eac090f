// Run, Grade and Step through: the only three things that run the learner's code.
import { EXERCISE, tasksOf } from "../../src/grade/assignment/assignment.js";
import { mayAsk } from "../../src/grade/assignment/mazes.js";
import { grade } from "../../src/grade/grade.js";
import { LOAD_SECONDS, type Loaded, type Stopped, type Task } from "../../src/grade/host.js";
import { batteryOf, type Group } from "../../src/grade/judge/battery.js";
import { type PackedMaze, pack } from "../../src/grade/packed.js";
import type { Grade } from "../../src/grade/result.js";
import { isPython, type SourceFile } from "../../src/grade/source-file.js";
import type { Status } from "../shared/status.js";
import { browserHost, KeepsDying } from "./hosts/browser-host.js";
import type { Sandbox } from "./hosts/sandbox.js";
import type { Chosen } from "./mazes/mazes.js";
import type { Recorded } from "./replay/replay.js";
import { statusOfStop } from "./status.js";

/** JavaScript is far quicker, and given longer an endless loop could fill all of the tab's memory. */
const RUN_SECONDS = { python: 5, javascript: 2 };
const RECORD_SECONDS = 2;
/** The command's default, so that both ask about the same mazes. */
const SEED = 1;

/** Why there is nothing more to show, and the line to blame. */
export interface Failure {
  status: Status;
  line?: number;
}

let battery: Group[] | undefined;

const languageOf = (file: SourceFile): "python" | "javascript" => (isPython(file) ? "python" : "javascript");
const failureOf = (stopped: Parameters<typeof statusOfStop>[0], seconds: number): Failure => ({
  status: statusOfStop(stopped, seconds),
  line: stopped.line?.number,
});

export async function runFile(
  sandbox: Sandbox,
  file: SourceFile,
  onPrint: (all: string) => void,
): Promise<{ mazes: PackedMaze[]; failure?: Failure }> {
  const seconds = RUN_SECONDS[languageOf(file)];
  const mazes: PackedMaze[] = [];
  let printed = "";
  const result = await sandbox.ask("run", { file, assignment: EXERCISE, seconds }, seconds, (news) => {
    if ("maze" in news) mazes.push(news.maze);
    else {
      printed += news.printed;
      onPrint(printed);
    }
  });
  return { mazes, failure: result.kind === "finished" ? undefined : failureOf(result as Stopped, seconds) };
}

export async function gradeFile(
  sandbox: Sandbox,
  file: SourceFile,
  onProgress: (done: number, total: number) => void,
): Promise<Grade | Failure> {
  battery ??= batteryOf(SEED, false);
  const submission = { language: languageOf(file), source: file.code, host: browserHost(sandbox, file) };
  try {
    return await grade(submission, battery, { onProgress });
  } catch (error) {
    if (!(error instanceof KeepsDying)) throw error;
    const { kind, line } = error.stopped;
    const detail =
      kind === "timeout"
        ? "Your code kept getting stuck inside a built-in function. Look for one that is given something endless or huge."
        : `Your code kept crashing the interpreter${line ? `, on line ${line.number}` : ""}.`;
    return {
      status: { title: "It fails, and grading could not finish", detail, tone: "bad" },
      line: line?.number,
    };
  }
}

/** Without `wanted`, it records escape_route if that is written and the maze suits it, and otherwise can_escape. */
export async function recordCall(
  sandbox: Sandbox,
  file: SourceFile,
  { maze, example }: Chosen,
  wanted: Task | undefined,
): Promise<(Omit<Recorded, "board"> & { names: Loaded["names"] }) | Failure> {
  const loaded = await sandbox.ask(
    "load",
    { file, assignment: EXERCISE, seconds: LOAD_SECONDS, willRecord: true },
    LOAD_SECONDS,
  );
  if (loaded.kind !== "loaded") return failureOf(loaded, LOAD_SECONDS);
  const { names, empty } = loaded;
  const isReady = (task: Task): boolean =>
    task in names && !empty.includes(task) && mayAsk(task, maze, EXERCISE);
  const task = wanted ?? tasksOf(EXERCISE).findLast(isReady) ?? "can_escape";
  if (!names[task])
    return {
      status: {
        title: `There is no ${task} to step through`,
        detail: "Press Grade to see what is missing.",
        tone: "bad",
      },
    };

  const seconds = RECORD_SECONDS;
  // This fault shows only when an earlier call has left something behind.
  if (example?.earlier && names[example.earlier.task]) {
    const replies = await sandbox.ask("call", { calls: [example.earlier], seconds }, seconds);
    const [reply] = [replies].flat();
    if (reply.kind !== "returned") return failureOf(reply, seconds);
  }
  let printed = "";
  const job = { call: { task, maze: pack(maze) }, seconds };
  const result = await sandbox.ask("record", job, seconds, (news) => {
    if ("printed" in news) printed += news.printed;
  });

  if (result.kind !== "recorded") return failureOf(result, seconds);
  if (result.recording.steps.length > 0) return { ...result, printed, file, task, maze, seconds, names };
  if (result.reply.kind !== "returned") return failureOf(result.reply, seconds);
  return {
    status: {
      title: "There are no steps to show",
      detail: `${names[task]} ran no line of this file. It returned ${result.reply.text}.`,
    },
  };
}
