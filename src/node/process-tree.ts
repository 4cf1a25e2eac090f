// Starts a program so that it can be ended together with everything that it starts.
import { type ChildProcess, type SpawnOptions, spawn, spawnSync } from "node:child_process";
import { randomUUID } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { onExit } from "signal-exit";

const IS_WINDOWS = process.platform === "win32";

/** How a program ended. `error` is set if it could not be started. */
export interface Ending {
  status: number | null;
  signal: NodeJS.Signals | null;
  error?: NodeJS.ErrnoException;
}

/** A running program. It and its descendants end when it does, when `stop` is called, or when wayout ends. */
export class ProcessTree {
  /** For its pipes. An error on one of them is ignored, since it means that the program has ended. */
  readonly child: ChildProcess;
  /** Settles when the program itself has ended. Its last output may still be in the pipes. */
  readonly ended: Promise<Ending>;
  /** A variable in its environment, which even a descendant that leaves the process group inherits. */
  readonly #tag = `WAYOUT_TREE_${randomUUID().replaceAll("-", "")}`;
  readonly #startTime: number;
  readonly #forgetExit: () => void;
  #isKilled = false;

  /** The options are those of `spawn`, so `shell: true` runs a command line. */
  constructor(program: string, args: readonly string[], options: SpawnOptions = {}) {
    this.#forgetExit = onExit(() => this.#killAll());
    this.child = spawn(program, args, {
      windowsHide: true,
      ...options,
      // It leads a process group of its own, which one signal can end.
      detached: !IS_WINDOWS,
      env: { ...(options.env ?? process.env), [this.#tag]: "1" },
    });
    this.#startTime = process.platform === "linux" ? (statusOf(this.child.pid)?.startTime ?? 0) : 0;
    for (const pipe of this.child.stdio ?? []) pipe?.on("error", () => {});
    this.ended = new Promise((resolve) => {
      const end = (ending: Ending): void => {
        // Its descendants would hold the pipes open.
        this.kill();
        resolve(ending);
      };
      this.child.on("error", (error) => end({ status: null, signal: null, error }));
      this.child.on("exit", (status, signal) => end({ status, signal }));
    });
  }

  /** Ends the program and its descendants at once. */
  kill(): void {
    // Not done in the exit handler itself: removing one handler while they run would skip the next.
    this.#forgetExit();
    this.#killAll();
  }

  #killAll(): void {
    if (this.#isKilled) return;
    this.#isKilled = true;
    const { pid, exitCode, signalCode } = this.child;
    if (pid === undefined) return;
    const isRunning = exitCode === null && signalCode === null;
    if (IS_WINDOWS) {
      if (isRunning) spawnSync("taskkill", ["/pid", String(pid), "/t", "/f"], { windowsHide: true });
      this.child.kill();
      return;
    }
    // Whatever is found is paused first, so that it cannot start more while the search goes on.
    signal(-pid, "SIGSTOP");
    const found = new Set(isRunning ? [pid] : []);
    for (let known = -1; known < found.size; ) {
      known = found.size;
      for (const other of this.#candidates()) {
        if (found.has(other.pid) || !(found.has(other.parent) || this.#hasTag(other.pid))) continue;
        found.add(other.pid);
        signal(other.pid, "SIGSTOP");
      }
    }
    for (const each of [-pid, ...found]) signal(each, "SIGKILL");
  }

  /** Kills, waits until the program is gone, and closes its pipes. */
  async stop(): Promise<void> {
    this.kill();
    await this.ended;
    for (const pipe of this.child.stdio ?? []) pipe?.destroy();
  }

  /** The processes that might be descendants. */
  #candidates(): { pid: number; parent: number }[] {
    if (process.platform !== "linux") {
      const { stdout } = spawnSync("ps", ["-A", "-o", "pid=", "-o", "ppid="], { encoding: "utf8" });
      const pairs = (stdout ?? "").matchAll(/(\d+) +(\d+)/g);
      return Array.from(pairs, ([, pid, parent]) => ({ pid: Number(pid), parent: Number(parent) }));
    }
    return readdirSync("/proc")
      .flatMap((name) => (/^\d+$/.test(name) && statusOf(Number(name))) || [])
      .filter(({ startTime }) => startTime >= this.#startTime);
  }

  #hasTag(pid: number): boolean {
    return process.platform === "linux" && readProc(pid, "environ").includes(this.#tag);
  }
}

/** As in "exit status 1" or "signal SIGSEGV". */
export function describeEnding({ status, signal, error }: Ending): string {
  return error?.message ?? (signal ? `signal ${signal}` : `exit status ${status}`);
}

function signal(pid: number, name: NodeJS.Signals): void {
  try {
    process.kill(pid, name);
  } catch {
    // It has ended already.
  }
}

/** Empty if the process has ended, or is another user's. */
function readProc(pid: number | undefined, file: string): string {
  try {
    return readFileSync(`/proc/${pid}/${file}`, "utf8");
  } catch {
    return "";
  }
}

function statusOf(pid: number | undefined): { pid: number; parent: number; startTime: number } | undefined {
  const stat = readProc(pid, "stat");
  if (!stat) return undefined;
  // The program's name comes in brackets, and may itself hold spaces and brackets.
  const fields = stat.slice(stat.lastIndexOf(")") + 2).split(" ");
  return { pid: Number(pid), parent: Number(fields[1]), startTime: Number(fields[19]) };
}
