// The worker that runs JavaScript and TypeScript. ../messages.ts describes its jobs.
import { type Exports, Guest } from "../../../../src/grade/guest/guest.js";
import { WRAPPER_SCRIPT } from "../../../../src/grade/guest/wrapper.js";
import { type Line, type Loaded, lineOf, type Stopped } from "../../../../src/grade/host.js";
import { FIELDS, packRows } from "../../../../src/grade/packed.js";
import type { SourceFile } from "../../../../src/grade/source-file.js";
import {
  type Job,
  type Jobs,
  MOST_MAZE_CELLS,
  MOST_MAZES,
  MOST_PRINTED,
  type RecordJob,
} from "../messages.js";
import { output, serve, tell } from "../serve.js";
import { redirectConsole } from "./console.js";
import type { Probe } from "./instrument.js";
import { runModule, SCRIPT_NAME } from "./modules.js";
import { Recorder } from "./recorder.js";

/** Reading the clock is slow, so it is read once in this many turns of a loop. */
const TURNS_PER_CHECK = 256;
const TASK_NAME = /^(can_?escape|escape_?route)$/i;
const OWN_GLOBALS = new Set(Object.keys(globalThis));

const guest = new Guest({ clock, lineIn, onCall: allow, run });
const mazes = new Set<unknown>();
let job: Job;
let file: SourceFile;
let solution: { recorder?: Recorder };
let deadline = Infinity;
let turns = 0;
/** The line of the latest loop or function, for a browser whose stacks do not name the file. */
let latestLine = 1;

function clock(): number {
  return performance.now();
}

function allow(seconds: number): void {
  deadline = clock() + 1000 * seconds;
}

function run(call: (maze: unknown) => unknown, maze: unknown): unknown {
  if (job.kind === "record") solution.recorder?.start(maze as object[][]);
  return call(maze);
}

function lineIn(stack: string): Line | undefined {
  if (stack.includes(WRAPPER_SCRIPT) && !stack.includes(SCRIPT_NAME)) return undefined;
  const [, number = latestLine] = new RegExp(`${SCRIPT_NAME}:(\\d+):`).exec(stack) ?? [];
  return lineOf(file.name, file.code, Number(number));
}

/** Ends the job from inside the learner's code. An error would not do, since their `catch` could swallow it. */
function abandon(stopped: Stopped | { kind: "finished" | "flood" }): never {
  const { kind } = job;
  const reply = stopped as Stopped;
  const result = kind === "call" ? guest.cutShort(reply) : kind === "record" ? withRecording(reply) : reply;
  tell({ result, isSpent: true });
  for (;;); // The page ends this worker as soon as it hears.
}

function watchdog(line: number, name?: string, first?: unknown): void {
  latestLine = line;
  if (name && job.kind === "run" && TASK_NAME.test(name)) noticeMaze(first);
  if (++turns % TURNS_PER_CHECK === 0 && clock() > deadline) abandon(guest.stoppedHere("timeout"));
}

function write(text: string): void {
  if (job.kind === "load" || job.kind === "call") guest.print(text);
  else if (output.write(text) > MOST_PRINTED && job.kind === "run")
    abandon({ ...guest.stoppedHere("timeout"), kind: "flood" });
}

function exit(status?: number): never {
  return abandon(job.kind === "run" && !status ? { kind: "finished" } : guest.stoppedHere("exit"));
}

function noticeMaze(value: unknown): void {
  if (mazes.has(value) || mazes.size >= MOST_MAZES || !Array.isArray(value) || !value.every(Array.isArray))
    return;
  const cells: unknown[] = value.flat();
  const isCell = (cell: unknown): boolean => FIELDS.some((field) => field in Object(cell));
  if (cells.length === 0 || cells.length > MOST_MAZE_CELLS || !cells.every(isCell)) return;
  mazes.add(value);
  const bitsOf = (cell: Exports): number =>
    FIELDS.reduce((sum, field, bit) => sum + (cell[field] ? 1 << bit : 0), 0);
  tell({ maze: packRows(value.map((row) => row.map(bitsOf))) });
}

async function evaluate(given: Jobs["load"]["given"], recorder?: Recorder): Promise<Loaded | Stopped> {
  file = given.file;
  // A variable that was assigned without `let` is a global, and must not outlive its load.
  for (const name of Object.keys(globalThis))
    if (!OWN_GLOBALS.has(name)) Reflect.deleteProperty(globalThis, name);
  mazes.clear();
  allow(given.seconds);
  try {
    const probe = recorder as Probe<never> | undefined;
    const module = await runModule(file, { isMain: job.kind === "run", watchdog, probe, write, exit });
    solution = { recorder };
    return guest.adopt(module.exports, module.lookup, given.assignment);
  } catch (error) {
    const { loc, message } = Object(error) as { loc?: { line: number }; message: string };
    if (!loc) return guest.stoppedBy(error);
    const text = `SyntaxError: ${message.replace(/^Error transforming .*?: | \(\d+:\d+\)$/g, "")}`;
    return { kind: "syntax", text, line: lineOf(file.name, file.code, loc.line) };
  }
}

function withRecording(reply: Stopped | ReturnType<Guest["call"]>[number]): Jobs["record"]["result"] {
  return { kind: "recorded", reply, recording: (solution.recorder as Recorder).finish() };
}

function record({ call, seconds }: RecordJob): Jobs["record"]["result"] {
  return withRecording(guest.call({ calls: [call], seconds })[0]);
}

async function resultOf({ kind, given }: Job): Promise<unknown> {
  if (kind === "call") return guest.call(given);
  if (kind === "record") return record(given);
  const outcome = await evaluate(given);
  // Only code that is not rewritten for recording shows which functions are still stubs.
  if (kind === "load" && given.willRecord && outcome.kind === "loaded") {
    const again = await evaluate(given, new Recorder(() => output.length));
    return again.kind === "loaded" ? outcome : again;
  }
  return kind === "run" && outcome.kind === "loaded" ? { kind: "finished" } : outcome;
}

Error.stackTraceLimit = 50;
redirectConsole(write);
// Such an error comes after its job has ended, and so has nobody to go to.
addEventListener("unhandledrejection", (event) => event.preventDefault());
serve(async (next) => {
  job = next;
  const result = await resultOf(job);
  // A run may leave timers behind, so its worker is not used again.
  tell({ result, isSpent: job.kind === "run" });
});
