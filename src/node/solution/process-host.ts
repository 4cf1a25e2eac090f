// Runs a solution in a child process, which is replaced at each load.
import { constants } from "node:os";
import { createInterface } from "node:readline";
import type { Readable, Writable } from "node:stream";
import { setTimeout as sleep } from "node:timers/promises";
import type { Assignment } from "../../grade/assignment/assignment.js";
import {
  type Batch,
  type Host,
  LOAD_SECONDS,
  type Loaded,
  type Reply,
  type SearchReply,
  type SearchRequest,
  type Stopped,
} from "../../grade/host.js";
import { describeEnding, type Ending, ProcessTree } from "../process-tree.js";
import { OUT_OF_TIME, REPLY_FD, REQUEST_FD } from "./channel.js";
import type { Launch } from "./launch.js";
import { syntaxErrorIn } from "./lines.js";

const KEPT_CHARACTERS = 16_384;

/**
 * The process keeps its own time limit, in processor time. This limit on the clock is only for a process that
 * has stopped keeping it, so it is long enough for the busiest machine.
 */
const patienceFor = (seconds: number): number => 1000 * (10 * seconds + 20);

/** Bubblewrap reports a signal as a shell does, by adding 128 to its number. */
function endingInside(ending: Ending): Ending {
  const found = Object.entries(constants.signals).find(([, number]) => 128 + number === ending.status);
  return found ? { status: null, signal: found[0] as NodeJS.Signals } : ending;
}

class SolutionProcess {
  readonly #launch: Launch;
  readonly #tree: ProcessTree;
  readonly #lines: AsyncIterator<string>;
  readonly #closed: Promise<unknown>;
  #lastWords = "";

  constructor(launch: Launch) {
    const { command, cwd, env } = launch;
    this.#launch = launch;
    this.#tree = new ProcessTree(command[0], command.slice(1), {
      cwd,
      env,
      stdio: ["ignore", "ignore", "pipe", "pipe", "pipe"],
    });
    const { child } = this.#tree;
    child.stderr?.setEncoding("utf8").on("data", (text: string) => {
      this.#lastWords = (this.#lastWords + text).slice(-KEPT_CHARACTERS);
    });
    const lines = createInterface({ input: child.stdio[REPLY_FD] as Readable });
    this.#lines = lines[Symbol.asyncIterator]();
    // A descendant that could not be ended may hold the pipes open for ever.
    this.#closed = Promise.race([
      new Promise((resolve) => child.on("close", resolve)),
      this.#tree.ended.then(() => sleep(2000, undefined, { ref: false })),
    ]).then(() => lines.close());
  }

  /** Sends a line, and waits for one. The first request is the assignment, and its reply is the result of loading. */
  async exchange<Answer>(
    seconds: number,
    request: Assignment | Batch | SearchRequest,
  ): Promise<Answer | Stopped> {
    (this.#tree.child.stdio[REQUEST_FD] as Writable).write(`${JSON.stringify(request)}\n`);
    let isLate = false;
    const timer = setTimeout(() => {
      isLate = true;
      this.#tree.kill();
    }, patienceFor(seconds));
    try {
      return JSON.parse((await this.#lines.next()).value);
    } catch {
      // The process has ended, perhaps in the middle of a line.
      const { layers, folder } = this.#launch;
      const ending = await this.#tree.ended.then((seen) => (layers.kernel ? endingInside(seen) : seen));
      await this.#closed;
      if (isLate || ending.signal === "SIGPROF" || this.#lastWords.endsWith(OUT_OF_TIME))
        return { kind: "timeout" };
      if (/out of memory|invalid (size|array length)/i.test(this.#lastWords)) return { kind: "memory" };
      return syntaxErrorIn(this.#lastWords, folder) ?? { kind: "crash", text: describeEnding(ending) };
    } finally {
      clearTimeout(timer);
    }
  }

  stop(): Promise<void> {
    return this.#tree.stop();
  }
}

export class ProcessHost implements Host {
  readonly #launch: Launch;
  readonly #isUtf16: boolean;
  #process?: SolutionProcess;

  constructor(launch: Launch, bytes: Uint8Array) {
    this.#launch = launch;
    // Code begins with a plain character, and UTF-16 gives each of those a zero byte.
    this.#isUtf16 = bytes.subarray(0, 4).includes(0) && bytes.subarray(4, 8).includes(0);
  }

  async load(assignment: Assignment): Promise<Loaded | Stopped> {
    await this.stop();
    if (this.#isUtf16) return { kind: "encoding", text: "UTF-16" };
    this.#process = new SolutionProcess(this.#launch);
    return this.#process.exchange<Loaded>(LOAD_SECONDS, assignment);
  }

  call(batch: Batch): Promise<Reply[] | Stopped> {
    return (this.#process as SolutionProcess).exchange<Reply[]>(batch.seconds, batch);
  }

  search(request: SearchRequest): Promise<SearchReply | Stopped> {
    return (this.#process as SolutionProcess).exchange<SearchReply>(request.seconds, request);
  }

  async stop(): Promise<void> {
    await this.#process?.stop();
    this.#process = undefined;
  }
}
