// Run, Grade and Step through: the only three things that run the learner's code.
import { tasksOf } from "../../../src/grade/assignment/assignment.js";
import { mayAsk } from "../../../src/grade/assignment/mazes.js";
import { grade } from "../../../src/grade/grade.js";
import { LOAD_SECONDS, type Stopped, type Task } from "../../../src/grade/host.js";
import { batteryOf, type Group } from "../../../src/grade/judge/battery.js";
import { pack } from "../../../src/grade/packed.js";
import type { Grade } from "../../../src/grade/result.js";
import { isPython, type SourceFile } from "../../../src/grade/source-file.js";
import { MazeError } from "../../../src/maze/error.js";
import { assignment } from "../handout.js";
import { browserHost, KeepsDying } from "../hosts/browser-host.js";
import type { Made } from "../hosts/messages.js";
import { Cancelled, type Sandbox } from "../hosts/sandbox.js";
import type { Chosen } from "../mazes/mazes.js";
import type { Remark } from "../remark.js";
import type { Recorded } from "../replay/replay.js";
import { statusOfStop } from "./stops.js";

/** JavaScript is far quicker, and given longer an endless loop could fill all of the tab's memory. */
const RUN_SECONDS = { python: 5, javascript: 2 };
const RECORD_SECONDS = 2;
/** The command's default, so that both ask about the same mazes. */
const SEED = 1;

let battery: Group[] | undefined;

const languageOf = (file: SourceFile): "python" | "javascript" => (isPython(file) ? "python" : "javascript");
const failureOf = (stopped: Parameters<typeof statusOfStop>[0], seconds: number): Remark => ({
  status: statusOfStop(stopped, seconds),
  line: stopped.line?.number,
});

export async function runFile(
  sandbox: Sandbox,
  file: SourceFile,
  onPrint: (all: string) => void,
): Promise<{ mazes: Made[]; failure?: Remark }> {
  const seconds = RUN_SECONDS[languageOf(file)];
  const mazes: Made[] = [];
  let printed = "";
  const result = await sandbox.ask("run", { file, assignment, seconds }, seconds, (news) => {
    if ("made" in news) mazes.push(news.made);
    else {
      printed += news.printed;
      onPrint(printed);
    }
  });
  return { mazes, failure: result.kind === "finished" ? undefined : failureOf(result as Stopped, seconds) };
}

/** The search for the lines that hold the mistakes, which goes on after the verdict. */
export interface Search {
  /** The grade with those lines, or the verdict again if the search did not finish. It rejects only if cancelled. */
  result: Promise<Grade>;
  /** Ends it soon, and without the cost of a new worker. */
  abandon(): void;
}

export async function gradeFile(
  sandbox: Sandbox,
  file: SourceFile,
  onProgress: (done: number, total: number) => void,
): Promise<{ verdict: Grade; search?: Search } | Remark> {
  battery ??= batteryOf(SEED, false, assignment);
  const groups = battery;
  const controller = new AbortController();
  const host = browserHost(sandbox, file, controller.signal);
  const submission = { language: languageOf(file), source: file.code, host };
  try {
    return await new Promise((resolve, reject) => {
      const onVerdict = (verdict: Grade): void => {
        if (!isPython(file) || verdict.faults.length === 0) return;
        const result = whole.catch((error) => (error instanceof Cancelled ? Promise.reject(error) : verdict));
        resolve({ verdict, search: { result, abandon: () => controller.abort() } });
      };
      const whole = grade(submission, groups, { assignment, onProgress, onVerdict });
      whole.then((verdict) => resolve({ verdict }), reject);
    });
  } catch (error) {
    if (error instanceof MazeError) return failureOf({ kind: "wrapper", text: error.message }, 0);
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

/** Without `wanted`, it records the last function that is written and that the maze suits, or else the first. */
export async function recordCall(
  sandbox: Sandbox,
  file: SourceFile,
  { maze, example }: Chosen,
  wanted: Task | undefined,
): Promise<Omit<Recorded, "board"> | Remark> {
  const loaded = await sandbox.ask(
    "load",
    { file, assignment, seconds: LOAD_SECONDS, willRecord: true },
    LOAD_SECONDS,
  );
  if (loaded.kind !== "loaded") return failureOf(loaded, LOAD_SECONDS);
  const { names, empty } = loaded;
  const isReady = (task: Task): boolean =>
    task in names && !empty.includes(task) && mayAsk(task, maze, assignment);
  const task = wanted ?? tasksOf(assignment).findLast(isReady) ?? tasksOf(assignment)[0];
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
  const voice = { language: languageOf(file), names, assignment };
  if (result.recording.steps.length > 0) return { ...result, printed, file, task, maze, seconds, voice };
  if (result.reply.kind !== "returned") return failureOf(result.reply, seconds);
  return {
    status: {
      title: "There are no steps to show",
      detail: `${names[task]} ran no line of this file. It returned ${result.reply.text}.`,
    },
  };
}
