// Runs a JavaScript or TypeScript solution with a guest beside it.
import { readSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { Worker } from "node:worker_threads";
import type { Assignment } from "../../grade/assignment/assignment.js";
import { Guest } from "../../grade/guest/guest.js";
import type { Batch, Line, StopKind, Stopped } from "../../grade/host.js";
import { REPLY_FD, REQUEST_FD, type Settings } from "./channel.js";
import { CHECKPOINT_NAMES, withCheckpoints } from "./checkpoints.js";
import { actionRefusedBy, closeGaps } from "./guard.js";
import { lineInFile, pathOf } from "./lines.js";
import { installHooks, isLearners, LOOKUP_KEY } from "./modules.js";
import type { WatchdogData } from "./watchdog.js";

const { file, parent, loadSeconds, confined }: Settings = JSON.parse(process.argv.splice(2)[0]);
const exit = process.exit;
const turn = new Float64Array(new SharedArrayBuffer(16));
const late = new Int32Array(new SharedArrayBuffer(4));
let isLoaded = false;

function lineIn(stack: string): Line | undefined {
  for (const [, where, number] of stack.matchAll(/^ +at (?:.*? \(|async )?(.+):(\d+):\d+\)?$/gm)) {
    const path = pathOf(where);
    if (isLearners(path)) return lineInFile(path, Number(number));
  }
  return undefined;
}

function clock(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

function startTurn(seconds: number): void {
  turn[0]++;
  turn[1] = seconds;
  late[0] = 0;
}

class ProcessGuest extends Guest {
  override stoppedBy(error: unknown, kind?: StopKind): Stopped {
    const [stopped, action] = [super.stoppedBy(error, kind), actionRefusedBy(error)];
    return action ? { ...stopped, kind: "forbidden", text: action } : stopped;
  }
}

const guest = new ProcessGuest({ clock, lineIn, onCall: startTurn });

function send(message: unknown): void {
  startTurn(0);
  writeFileSync(REPLY_FD, `${JSON.stringify(message)}\n`);
}

/** Reports a call that will never return, and waits for the host to end the process. */
function giveUp(stopped: Stopped): never {
  send(isLoaded ? guest.cutShort(stopped) : stopped);
  readSync(REQUEST_FD, Buffer.alloc(1));
  return exit();
}

const received = Buffer.alloc(1 << 16);

/** Blocks between requests, so that no timer of the solution's can run in another call's time. */
function nextRequest<Request>(): Request {
  const parts: Buffer[] = [];
  while (parts.at(-1)?.at(-1) !== "\n".charCodeAt(0)) {
    const size = readSync(REQUEST_FD, received);
    if (size === 0) exit();
    parts.push(Buffer.from(received.subarray(0, size)));
  }
  return JSON.parse(Buffer.concat(parts).toString());
}

function failureToLoad(error: unknown): Stopped {
  const message = error instanceof Error ? error.message : "";
  const [, path, problem, number] = /^Error transforming (.+?): (.*) \((\d+):\d+\)$/.exec(message) ?? [];
  if (path)
    return { kind: "syntax", text: `SyntaxError: ${problem}`, line: lineInFile(path, Number(number)) };
  // Node tells where a syntax error is only when it dies of it. The host reads that from standard error.
  if (error instanceof SyntaxError && !/JSON/.test(message)) throw error;
  return guest.stoppedBy(error);
}

for (const stream of [process.stdout, process.stderr]) {
  stream.write = (chunk: string | Uint8Array): boolean => {
    guest.print(typeof chunk === "string" ? chunk : Buffer.from(chunk).toString());
    return true;
  };
}
Error.stackTraceLimit = 50;
process.exit = () => giveUp(guest.stoppedHere("exit"));
Object.assign(globalThis, {
  [CHECKPOINT_NAMES.late]: late,
  [CHECKPOINT_NAMES.giveUp]: () => giveUp(guest.stoppedHere("timeout")),
});
const workerData: WatchdogData = { turn, late, parent };
new Worker(new URL("./watchdog.js", import.meta.url), { workerData }).unref();

installHooks(file);
if (confined) closeGaps();
const assignment = nextRequest<Assignment>();
// A wrapper that hangs must be stopped at its own line, or the solution would get the blame.
if (assignment.wrapper?.script) assignment.wrapper.script = withCheckpoints(assignment.wrapper.script);
startTurn(loadSeconds);
try {
  const module = await import(pathToFileURL(file).href);
  // A CommonJS file may return before its last line.
  send(guest.adopt(module, Reflect.get(globalThis, LOOKUP_KEY) ?? (() => undefined), assignment));
  isLoaded = true;
} catch (error) {
  giveUp(failureToLoad(error));
}
for (;;) send(guest.call(nextRequest<Batch>()));
