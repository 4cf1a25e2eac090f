// One runner's process: its pipes, its time limit and its end.
import { type ChildProcess, spawn } from "node:child_process";
import { createInterface } from "node:readline";
import type { Readable, Writable } from "node:stream";
import { setImmediate as nextTurn } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import {
  HAS_GROUPS,
  type Loaded,
  REPLY_FD,
  REQUEST_FD,
  type Request,
  type Returned,
  type Stopped,
} from "./protocol.js";

const KEPT_CHARACTERS = 16_384;
/** How long a runner that is out of time gets to say which line it was on. */
const GRACE_MS = 200;
const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"] as const;

export interface Printed {
  /** The beginning of it. */
  text: string;
  length: number;
}

export class Child {
  readonly #process: ChildProcess;
  readonly #replies: AsyncIterator<string>;
  readonly #ended: Promise<string>;
  #printed: Printed = { text: "", length: 0 };
  #lastWords = "";
  #isKilled = false;

  constructor([program, ...args]: readonly string[], folder: string) {
    this.#process = spawn(program, args, {
      cwd: folder,
      stdio: ["ignore", "pipe", "pipe", "pipe", "pipe"],
      detached: HAS_GROUPS,
      // With a fixed hash seed Python's sets keep one order, and a run can be repeated.
      env: { ...process.env, PYTHONHASHSEED: "0", PYTHONSAFEPATH: "", FORCE_COLOR: "0" },
    });
    process.on("exit", this.kill);
    for (const signal of SIGNALS) process.on(signal, this.#onSignal);
    const { stdout, stderr, stdio } = this.#process;
    // A broken pipe means that the runner has died, which `#ended` reports.
    for (const pipe of stdio) pipe?.on("error", () => {});
    stdout?.setEncoding("utf8").on("data", (text: string) => {
      this.#printed.text += text.slice(0, KEPT_CHARACTERS - this.#printed.text.length);
      this.#printed.length += text.length;
    });
    stderr?.setEncoding("utf8").on("data", (text: string) => {
      this.#lastWords = (this.#lastWords + text).slice(-KEPT_CHARACTERS);
    });
    this.#replies = createInterface({ input: stdio[REPLY_FD] as Readable })[Symbol.asyncIterator]();
    this.#ended = new Promise((resolve) => {
      this.#process.on("error", (error) => resolve(error.message));
      this.#process.on("exit", (status, signal) => {
        // Its own children would hold the pipes open.
        this.kill();
        resolve(signal ? `signal ${signal}` : `exit status ${status}`);
      });
    });
  }

  /** Sends the request, if any, and waits for one reply. Without a request, that is the result of loading. */
  async exchange<Reply extends Loaded | Returned>(
    seconds: number,
    request?: Request,
  ): Promise<{ outcome: Reply | Stopped; printed: Printed }> {
    if (request) (this.#process.stdio[REQUEST_FD] as Writable).write(`${JSON.stringify(request)}\n`);
    let isLate = false;
    const interrupt = (): void => {
      isLate = true;
      this.#process.kill("SIGTERM");
      timer = setTimeout(this.kill, GRACE_MS);
    };
    // In two steps, so that a reply that is waiting gets read first, if it was the grader that was held up.
    let timer = setTimeout(() => {
      timer = setTimeout(interrupt, 5);
    }, 1000 * seconds);
    const line = await this.#replies.next().catch(() => ({ value: undefined }));
    const reply = parse<Reply | Stopped>(line.value);
    const ending = reply ? "" : await this.#ended;
    clearTimeout(timer);
    // Prints were written before the reply, so a whole turn of the event loop brings in the last of them.
    await nextTurn();
    await nextTurn();
    const printed = this.#printed;
    this.#printed = { text: "", length: 0 };
    if (isLate) return { outcome: reply?.kind === "timeout" ? reply : { kind: "timeout" }, printed };
    return { outcome: reply ?? causeOfDeath(this.#lastWords, ending), printed };
  }

  /** Ends the runner and all that it started, and waits until it is gone. */
  async stop(): Promise<void> {
    this.kill();
    await this.#ended;
    for (const pipe of this.#process.stdio) pipe?.destroy();
  }

  readonly kill = (): void => {
    if (this.#isKilled) return;
    this.#isKilled = true;
    const { pid } = this.#process;
    try {
      if (pid) process.kill(HAS_GROUPS ? -pid : pid, "SIGKILL");
    } catch {
      // It has ended already.
    }
    process.off("exit", this.kill);
    for (const signal of SIGNALS) process.off(signal, this.#onSignal);
  };

  readonly #onSignal = (signal: NodeJS.Signals): void => {
    this.kill();
    process.kill(process.pid, signal);
  };
}

/** A runner that is killed can leave half a line. */
function parse<Reply>(line = ""): Reply | undefined {
  try {
    return JSON.parse(line);
  } catch {
    return undefined;
  }
}

function causeOfDeath(lastWords: string, ending: string): Stopped {
  if (/out of memory|invalid (size|array length)/i.test(lastWords)) return { kind: "memory" };
  const [, where, line, text] = /^(.+):(\d+)\n(?:.*\n){1,3}(SyntaxError: .*)/m.exec(lastWords) ?? [];
  if (!text) return { kind: "crash", text: ending };
  const file = where.startsWith("file:") ? fileURLToPath(where) : where;
  return { kind: "syntax", text, place: { file, line: Number(line) } };
}
