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

  /** The processor time that its process group has used. Undefined on Windows, which has no quick way to ask. */
  processorSeconds(): number | undefined {
    if (IS_WINDOWS) return undefined;
    const members = this.#candidates().filter(({ group }) => group === this.child.pid);
    return members.reduce((sum, { seconds }) => sum + seconds, 0);
  }

  /** The processes that might be descendants. */
  #candidates(): Status[] {
    if (process.platform !== "linux") return listedByPs();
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

interface Status {
  pid: number;
  parent: number;
  group: number;
  /** Of processor time. */
  seconds: number;
}

function listedByPs(): Status[] {
  const columns = ["pid=", "ppid=", "pgid=", "time="].flatMap((column) => ["-o", column]);
  const { stdout } = spawnSync("ps", ["-A", ...columns], { encoding: "utf8" });
  return Array.from((stdout ?? "").matchAll(/(\d+) +(\d+) +(\d+) +(?:\d+-)?([\d:.]+)/g), (fields) => ({
    pid: Number(fields[1]),
    parent: Number(fields[2]),
    group: Number(fields[3]),
    seconds: fields[4].split(":").reduce((sum, part) => 60 * sum + Number(part), 0),
  }));
}

const TICKS_PER_SECOND = 100;

function statusOf(pid: number | undefined): (Status & { startTime: number }) | undefined {
  const stat = readProc(pid, "stat");
  if (!stat) return undefined;
  // The program's name comes in brackets, and may itself hold spaces and brackets.
  const fields = stat
    .slice(stat.lastIndexOf(")") + 2)
    .split(" ")
    .map(Number);
  // Its own time and that of its children that have ended, each in its own code and in the kernel.
  const seconds = fields.slice(11, 15).reduce((sum, ticks) => sum + ticks) / TICKS_PER_SECOND;
  return { pid: Number(pid), parent: fields[1], group: fields[2], seconds, startTime: fields[19] };
}
