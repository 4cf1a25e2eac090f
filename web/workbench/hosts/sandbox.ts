// The page's end of a worker that runs a learner's code. The worker is replaced whenever it hangs or breaks.
//
// It is made from a data: address, so it has no origin, and cannot reach anything that the page or its site keeps.
// It inherits the page's Content-Security-Policy, which allows no request at all.
import type { Stopped } from "../../../src/grade/host.js";
import type { Jobs, Message, News, PythonFiles } from "./messages.js";

/** The real script is too long for an address, so it comes in the first message. */
const LOADER = 'onmessage = ({ data }) => { onmessage = null; Function("setup", data.script)(data); };';
/** A worker keeps its own time limits. It is ended from here only when it is this many seconds later still. */
const GRACE_SECONDS = 4;

/** What a job rejects with when the user stops it. */
export class Cancelled extends Error {}

interface Running {
  worker: Worker;
  port: MessagePort;
}

export class Sandbox {
  readonly #script: string;
  readonly #files: (() => Promise<PythonFiles>) | undefined;
  #starting: Promise<Running> | undefined;
  #cancel: (() => void) | undefined;
  #isAtWork = false;
  isReady = false;

  /** `files` is for Python. */
  constructor(script: string, files?: () => Promise<PythonFiles>) {
    this.#script = script;
    this.#files = files;
  }

  /** Starts a worker, unless there is one. That runs none of the learner's code. */
  async start(): Promise<void> {
    await this.#running();
  }

  /** Gives a `Stopped` in place of the result if the worker dies, or is silent for longer than `seconds`. */
  ask<Kind extends keyof Jobs>(
    kind: Kind,
    given: Jobs[Kind]["given"],
    seconds: number,
    onNews: (news: News) => void = () => {},
  ): Promise<Jobs[Kind]["result"] | Stopped> {
    return new Promise((resolve, reject) => {
      let timer: ReturnType<typeof setTimeout> | undefined;
      const finish = (isSpent = false): void => {
        clearTimeout(timer);
        this.#cancel = undefined;
        this.#isAtWork = false;
        if (isSpent) this.replace();
      };
      const cancel = (): void => {
        finish(this.#isAtWork);
        reject(new Cancelled());
      };
      const hear = (message: Message): void => {
        clearTimeout(timer);
        if ("result" in message) {
          finish(message.isSpent);
          resolve(message.result as Jobs[Kind]["result"]);
          return;
        }
        timer = setTimeout(hear, 1000 * (seconds + GRACE_SECONDS), {
          result: { kind: "timeout" },
          isSpent: true,
        });
        if (!("isReady" in message)) onNews(message);
      };
      this.#cancel = cancel;
      this.#running().then(({ port }) => {
        if (this.#cancel !== cancel) return;
        this.#isAtWork = true;
        port.onmessage = ({ data }: MessageEvent<Message>) => this.#cancel === cancel && hear(data);
        port.postMessage({ kind, given });
        hear({ isReady: true });
      }, reject);
    });
  }

  /** Ends the job that is running, whatever it is doing. */
  cancel(): void {
    this.#cancel?.();
  }

  /** Ends the worker, and starts another so that the next job need not wait. */
  replace(): void {
    this.#starting?.then(({ worker }) => worker.terminate()).catch(() => {});
    this.#starting = undefined;
    this.isReady = false;
    // If it cannot start, the next job reports that.
    this.start().catch(() => {});
  }

  #running(): Promise<Running> {
    this.#starting ??= this.#launch();
    return this.#starting;
  }

  async #launch(): Promise<Running> {
    const files = await this.#files?.();
    // Pyodide runs only in a module, and only a classic worker has importScripts, which JavaScript is run with.
    const worker = new Worker(`data:text/javascript,${encodeURIComponent(LOADER)}`, {
      type: files ? "module" : "classic",
    });
    const { port1: port, port2 } = new MessageChannel();
    worker.postMessage({ script: this.#script, port: port2, files }, [port2]);
    await new Promise<void>((resolve, reject) => {
      const fail = (reason = "It could not start a worker."): void => {
        if (!this.isReady) reject(new Error(reason));
      };
      port.onmessage = ({ data }: MessageEvent<Message>) =>
        "result" in data ? fail(String(data.result)) : resolve();
      worker.onerror = (event) => {
        // Later on, this is an error in a timer that the learner's code has left behind.
        event.preventDefault();
        fail(event.message);
      };
    });
    this.isReady = true;
    return { worker, port };
  }
}
