// Runs a solution in a child process, which is replaced at each load.
import { readFileSync, realpathSync } from "node:fs";
import { dirname } from "node:path";
import { createInterface } from "node:readline";
import type { Readable, Writable } from "node:stream";
import { setTimeout as sleep } from "node:timers/promises";
import {
  type Batch,
  type Host,
  type Language,
  LOAD_SECONDS,
  type Loaded,
  type Reply,
  type Stopped,
} from "../../grade/host.js";
import { describeEnding, ProcessTree } from "../process-tree.js";
import { REPLY_FD, REQUEST_FD } from "./channel.js";
import { commandFor, languageOf } from "./interpreter.js";
import { syntaxErrorIn } from "./lines.js";

const KEPT_CHARACTERS = 16_384;

/**
 * The process keeps its own time limit, in processor time. This limit on the clock is only for a process that
 * has stopped keeping it, so it is long enough for the busiest machine.
 */
const patienceFor = (seconds: number): number => 1000 * (10 * seconds + 20);

class SolutionProcess {
  readonly #tree: ProcessTree;
  readonly #lines: AsyncIterator<string>;
  readonly #closed: Promise<unknown>;
  #lastWords = "";

  constructor([program, ...args]: readonly string[], folder: string) {
    this.#tree = new ProcessTree(program, args, {
      cwd: folder,
      stdio: ["ignore", "ignore", "pipe", "pipe", "pipe"],
      env: {
        ...process.env,
        // With a fixed hash seed Python's sets keep one order, and a run can be repeated.
        PYTHONHASHSEED: "0",
        PYTHONSAFEPATH: "",
        FORCE_COLOR: "0",
        // NumPy would start a thread for each core, and their time and memory would count against the solution.
        OPENBLAS_NUM_THREADS: "1",
      },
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

  /** Sends the batch, if there is one, and waits for a line. The first line is the result of loading. */
  async exchange<Answer>(seconds: number, batch?: Batch): Promise<Answer | Stopped> {
    if (batch) (this.#tree.child.stdio[REQUEST_FD] as Writable).write(`${JSON.stringify(batch)}\n`);
    let isLate = false;
    const timer = setTimeout(() => {
      isLate = true;
      this.#tree.kill();
    }, patienceFor(seconds));
    try {
      return JSON.parse((await this.#lines.next()).value);
    } catch {
      // The process has ended, perhaps in the middle of a line.
      const ending = await this.#tree.ended;
      await this.#closed;
      if (isLate || ending.signal === "SIGPROF") return { kind: "timeout" };
      if (/out of memory|invalid (size|array length)/i.test(this.#lastWords)) return { kind: "memory" };
      return syntaxErrorIn(this.#lastWords) ?? { kind: "crash", text: describeEnding(ending) };
    } finally {
      clearTimeout(timer);
    }
  }

  stop(): Promise<void> {
    return this.#tree.stop();
  }
}

export class ProcessHost implements Host {
  readonly language: Language;
  readonly source: string;
  readonly #isUtf16: boolean;
  readonly #command: string[];
  readonly #folder: string;
  #process?: SolutionProcess;

  /** Throws a MazeError if the file is in no known language, or if Python is needed and cannot be found. */
  constructor(file: string, python?: string) {
    this.language = languageOf(file);
    const path = realpathSync(file);
    const bytes = readFileSync(path);
    this.source = bytes.toString();
    // Code begins with a plain character, and UTF-16 gives each of those a zero byte.
    this.#isUtf16 = bytes.subarray(0, 4).includes(0) && bytes.subarray(4, 8).includes(0);
    this.#command = commandFor(path, this.language, python);
    this.#folder = dirname(path);
  }

  async load(): Promise<Loaded | Stopped> {
    await this.stop();
    if (this.#isUtf16) return { kind: "encoding", text: "UTF-16" };
    this.#process = new SolutionProcess(this.#command, this.#folder);
    return this.#process.exchange<Loaded>(LOAD_SECONDS);
  }

  call(batch: Batch): Promise<Reply[] | Stopped> {
    return (this.#process as SolutionProcess).exchange<Reply[]>(batch.seconds, batch);
  }

  async stop(): Promise<void> {
    await this.#process?.stop();
    this.#process = undefined;
  }
}
