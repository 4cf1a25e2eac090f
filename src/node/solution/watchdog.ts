// Keeps a JavaScript solution's limits on time and memory, from a thread that can act while the solution spins.
import { writeSync } from "node:fs";
import { workerData } from "node:worker_threads";
import { MEMORY_BYTES, OUT_OF_TIME } from "./channel.js";

export interface WatchdogData {
  /** Shared with the main thread: the number of the running call, and its limit in seconds or 0 between calls. */
  turn: Float64Array;
  /** Set to 1 to make the main thread report a time-out, at its next checkpoint. */
  late: Int32Array;
  parent: number;
}

const TICK_MS = 20;
/** A call that uses no processor time at all for this long is waiting for something that will not come. */
const IDLE_MS = 5000;

const { turn, late, parent } = workerData as WatchdogData;
let watched = { number: -1, startedMs: 0, usedMs: 0, idleMs: 0 };

/** The number 0 means the whole process group. */
function endProcess(lastWords: string): void {
  try {
    writeSync(2, lastWords);
  } finally {
    process.kill(process.platform === "win32" ? process.pid : 0, "SIGKILL");
  }
}

setInterval(() => {
  // Node's own limit on the heap would miss typed arrays.
  if (process.memoryUsage.rss() > MEMORY_BYTES) endProcess("out of memory");
  if (process.ppid !== parent) endProcess("");
  const { user, system } = process.cpuUsage();
  const usedMs = (user + system) / 1000;
  const [number, seconds] = turn;
  if (number !== watched.number || seconds === 0) watched = { number, startedMs: usedMs, usedMs, idleMs: 0 };
  watched.idleMs = usedMs - watched.usedMs < TICK_MS / 10 ? watched.idleMs + TICK_MS : 0;
  watched.usedMs = usedMs;
  const overMs = Math.max(usedMs - watched.startedMs, watched.idleMs - IDLE_MS) - 1000 * seconds;
  if (overMs > 0) Atomics.store(late, 0, 1);
  // A thread that is blocked, or busy inside a library, comes to no checkpoint.
  if (overMs > 2000) endProcess(OUT_OF_TIME);
}, TICK_MS);
