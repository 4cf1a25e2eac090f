// Keeps a JavaScript solution's limits on time and memory, from a thread that can act while the solution spins.
import { writeSync } from "node:fs";
import { workerData } from "node:worker_threads";
import { MEMORY_BYTES } from "./channel.js";

export interface WatchdogData {
  /** Shared with the main thread: the number of the running call, and its limit in seconds or 0 between calls. */
  turn: Float64Array;
  /** Code that makes the main thread report the time-out. */
  giveUp: string;
  parent: number;
}

const TICK_MS = 20;
/** A call that uses no processor time at all for this long is waiting for something that will not come. */
const IDLE_MS = 5000;

const { turn, giveUp, parent } = workerData as WatchdogData;
let watched = { number: -1, startedMs: 0, usedMs: 0, idleMs: 0 };
let isReported = false;

function endProcess(signal: NodeJS.Signals = "SIGKILL"): void {
  process.kill(process.platform === "win32" ? process.pid : -process.pid, signal);
}

/** The inspector can run code on top of a busy thread's stack, where the learner's line can be seen. */
async function interrupt(): Promise<void> {
  const session = new (await import("node:inspector")).Session();
  session.connectToMainThread();
  session.post("Runtime.evaluate", { expression: giveUp });
}

setInterval(() => {
  // Node's own limit on the heap would miss typed arrays.
  if (process.memoryUsage.rss() > MEMORY_BYTES) {
    writeSync(2, "out of memory");
    endProcess();
  }
  if (process.ppid !== parent) endProcess();
  const { user, system } = process.cpuUsage();
  const usedMs = (user + system) / 1000;
  const [number, seconds] = turn;
  if (number !== watched.number || seconds === 0) watched = { number, startedMs: usedMs, usedMs, idleMs: 0 };
  watched.idleMs = usedMs - watched.usedMs < TICK_MS / 10 ? watched.idleMs + TICK_MS : 0;
  watched.usedMs = usedMs;
  const overMs = Math.max(usedMs - watched.startedMs, watched.idleMs - IDLE_MS) - 1000 * seconds;
  if (overMs > 0 && !isReported) {
    isReported = true;
    interrupt().catch(() => {});
  }
  // A thread that is blocked cannot be interrupted. The host reads this signal as a time-out.
  if (overMs > 2000 && process.platform !== "win32") endProcess("SIGPROF");
}, TICK_MS);
