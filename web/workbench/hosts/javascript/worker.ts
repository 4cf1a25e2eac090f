// The worker that runs JavaScript and TypeScript. ../messages.ts describes its jobs.
import { Guest } from "../../../../src/grade/guest/guest.js";
import { type Line, type Loaded, lineOf, type Stopped } from "../../../../src/grade/host.js";
import type { SourceFile } from "../../../../src/grade/source-file.js";
import { type Job, type Jobs, MOST_PRINTED, type RecordJob } from "../messages.js";
import { output, serve, tell } from "../serve.js";
import { redirectConsole } from "./console.js";
import type { Probe } from "./instrument.js";
import { mazeSpotter } from "./main-section.js";
import { runModule, SCRIPT_NAME } from "./modules.js";
import { Recorder } from "./recorder.js";
import { clearTimers, timersToEnd, watchTimers } from "./timers.js";

/** Reading the clock is slow, so it is read once in this many turns of a loop. */
const TURNS_PER_CHECK = 256;
const OWN_FRAME = new RegExp(`${SCRIPT_NAME}:(\\d+):`);

const guest = new Guest({ clock, lineIn, onCall: allow, run });
let spotMaze: ReturnType<typeof mazeSpotter>;
let job: Job;
let file: SourceFile;
let solution: { recorder?: Recorder; hasTiles: boolean };
let deadline = Infinity;
let turns = 0;

function clock(): number {
  return performance.now();
}

function allow(seconds: number): void {
  deadline = clock() + 1000 * seconds;
}

function run(call: (maze: unknown) => unknown, maze: unknown): unknown {
  if (job.kind === "record") solution.recorder?.start(solution.hasTiles ? [] : (maze as object[][]));
  return call(maze);
}

function lineIn(stack: string): Line | undefined {
  const [, number] = OWN_FRAME.exec(stack) ?? [];
  return number ? lineOf(file.name, file.code, Number(number)) : undefined;
}

/** Ends the job from inside the learner's code. An error would not do, since their `catch` could swallow it. */
function abandon(stopped: Stopped | { kind: "finished" | "flood" }): never {
  const { kind } = job;
  const reply = stopped as Stopped;
  const result = kind === "call" ? guest.cutShort(reply) : kind === "record" ? withRecording(reply) : reply;
  tell({ result, isSpent: true });
  for (;;); // The page ends this worker as soon as it hears.
}

function watchdog(name?: string, given: unknown[] = []): void {
  if (name) spotMaze(name, given);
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

async function evaluate(
  given: Jobs["load"]["given"],
  recorder?: Recorder,
): Promise<Loaded | Jobs["run"]["result"]> {
  file = given.file;
  // A variable that was assigned without `let` is a global, and must not outlive its load.
  for (const name of Object.keys(globalThis))
    if (!OWN_GLOBALS.has(name)) Reflect.deleteProperty(globalThis, name);
  clearTimers();
  spotMaze = mazeSpotter(given.assignment, (made) => tell({ made }));
  allow(given.seconds);
  try {
    const probe = recorder as Probe<never> | undefined;
    const module = await runModule(file, { isMain: job.kind === "run", watchdog, probe, write, exit });
    solution = { recorder, hasTiles: given.assignment.tiles !== undefined };
    if (job.kind === "run") return await timersToEnd().then(() => ({ kind: "finished" }));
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
  if (kind === "search") return { kind: "searched", repairs: [] };
  const outcome = await evaluate(given);
  // Only code that is not rewritten for recording shows which functions are still stubs.
  if (kind === "load" && given.willRecord && outcome.kind === "loaded") {
    const again = await evaluate(given, new Recorder(() => output.length));
    return again.kind === "loaded" ? outcome : again;
  }
  return outcome;
}

/** Outside a run, such an error comes after its job has ended, and so has nobody to go to. */
function onLateError(error: unknown): void {
  if (job.kind === "run") abandon(guest.stoppedBy(error));
}

Error.stackTraceLimit = 50;
redirectConsole(write);
addEventListener("unhandledrejection", (event) => {
  event.preventDefault();
  onLateError(event.reason);
});
watchTimers({
  // Waiting does not count against a run's limit.
  beforeEach: () => job.kind === "run" && allow(job.given.seconds),
  onError: onLateError,
  // Any news tells the page that the worker has not hung.
  whileWaiting: () => job.kind === "run" && output.flush(),
});
const OWN_GLOBALS = new Set(Object.keys(globalThis));
serve(async (next) => {
  job = next;
  const result = await resultOf(job);
  // A run that failed may leave timers behind, so its worker is not used again.
  tell({ result, isSpent: job.kind === "run" });
});
