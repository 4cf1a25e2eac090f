// Calls a JavaScript solution's functions for the grader, in Node or in a browser's worker. See host.ts.
import { seededRandom } from "../../generate/random.js";
import {
  type Batch,
  type Call,
  type Line,
  type Loaded,
  needsReload,
  type Printed,
  type Reply,
  type StopKind,
  type Stopped,
  TASKS,
  type Task,
} from "../host.js";
import { unpackRows } from "../packed.js";
import { type CellMaker, cellMaker, type PositionClass } from "./cell-maker.js";
import { describeRoute, describeTruth, show } from "./values.js";
import { watch } from "./watch.js";

/** A batch is cut short after this long, so that the host hears from the guest often. */
const BATCH_MS = 250;
const KEPT_CHARACTERS = 16_384;
const SPELLINGS = { can_escape: ["canEscape", "can_escape"], escape_route: ["escapeRoute", "escape_route"] };
/** The body of a function that is empty, or still as the starter has it. */
const STUB = /^[^{]*\{\s*(return\s*(false|\[\s*\])\s*;?\s*)?\}$/;

export type Exports = Record<string, unknown>;

/** What a guest needs from the place where it runs. */
export interface Surroundings {
  /** In milliseconds. */
  clock(): number;
  /** The innermost line of the learner's own code in an error's stack. */
  lineIn(stack: string): Line | undefined;
  /** Told as each call begins, for a host that keeps the time from outside. */
  onCall?(seconds: number): void;
}

/** A guest cannot interrupt a call by itself. Its host uses `checkTime` or `cutShort`, or else ends the guest. */
export class Guest {
  readonly #surroundings: Surroundings;
  readonly #functions: Partial<Record<Task, (maze: object[][]) => unknown>> = {};
  #maker: CellMaker = cellMaker(undefined);
  #printed?: Printed;
  #replies: Reply[] = [];
  #deadline = Infinity;
  #timeout?: Stopped;

  constructor(surroundings: Surroundings) {
    this.#surroundings = surroundings;
  }

  /** The host sends here whatever the solution prints. */
  print(text: string): void {
    this.#printed ??= { text: "", length: 0 };
    this.#printed.text += text.slice(0, KEPT_CHARACTERS - this.#printed.text.length);
    this.#printed.length += text.length;
  }

  /** Takes the exports of the solution, which the host has run, and its Position class if that is not exported. */
  adopt(module: Exports, ownPosition?: unknown): Loaded {
    // The functions may also be in a default export, or in a TypeScript namespace.
    const objects = Object.values(module).filter((value) => typeof value === "object");
    const owners = [module, module.default, ...objects].map((owner) => Object(owner) as Exports);
    const ownerOf = (name: string): Exports | undefined =>
      owners.find((owner) => typeof owner[name] === "function");
    this.#maker = cellMaker((ownPosition ?? ownerOf("Position")?.Position) as PositionClass | undefined);
    const { helper } = this.#maker;
    const loaded: Loaded = { kind: "loaded", names: {}, empty: [], skipped: [], redefined: [], helper };
    for (const task of TASKS) {
      const name = SPELLINGS[task].find(ownerOf);
      if (!name) continue;
      const found = ownerOf(name)?.[name] as (maze: object[][]) => unknown;
      this.#functions[task] = found.bind(ownerOf(name));
      loaded.names[task] = name;
      if (STUB.test(String(found).replace(/\/\/.*|\/\*[\s\S]*?\*\//g, ""))) loaded.empty.push(task);
    }
    this.#printed = undefined;
    return loaded;
  }

  call(batch: Batch): Reply[] {
    const { clock, onCall } = this.#surroundings;
    const began = clock();
    let now = began;
    this.#replies = [];
    for (const call of batch.calls) {
      const started = now;
      this.#deadline = started + 1000 * batch.seconds;
      this.#timeout = undefined;
      onCall?.(batch.seconds);
      const answer = this.#answer(batch, call);
      const reply = this.#timeout ?? answer;
      now = clock();
      if (reply.kind === "returned") reply.ms = Math.round(100 * (now - started)) / 100;
      reply.printed ??= this.#takePrinted();
      this.#replies.push(reply);
      if (needsReload(reply) || now - began > BATCH_MS) break;
    }
    this.#deadline = Infinity;
    return this.#replies;
  }

  /** Throws if the running call is late. A host may add a call of this to each of the solution's loops. */
  checkTime(): void {
    if (this.#surroundings.clock() <= this.#deadline) return;
    // Noted here, because a `catch` in the solution would swallow the error.
    this.#timeout ??= this.stoppedHere("timeout");
    throw new Error("The time is up.");
  }

  /** The replies so far and then `last`, for a host that is about to end the guest in the middle of a call. */
  cutShort(last: Stopped): Reply[] {
    return [...this.#replies, last];
  }

  /** A stop at the line that the solution is running now. */
  stoppedHere(kind: StopKind): Stopped {
    return { kind, line: this.#surroundings.lineIn(new Error().stack ?? ""), printed: this.#takePrinted() };
  }

  /** Describes what the solution threw, in a call or while it was loading. */
  stoppedBy(error: unknown, kind: StopKind = "raised"): Stopped {
    const printed = this.#takePrinted();
    if (!(error instanceof Error)) return { kind, text: show(error), printed };
    const text = `${error.name}: ${String(error.message).slice(0, 300)}`;
    const line = this.#surroundings.lineIn(error.stack ?? "");
    if (/^(RangeError: Maximum call stack|InternalError: too much recursion)/.test(text))
      return { kind: "recursion", text, line, printed };
    const isFull = /^RangeError: (Set|Map) maximum size exceeded/.test(text);
    return { kind: isFull ? "memory" : kind, text, line, printed };
  }

  #takePrinted(): Printed | undefined {
    const printed = this.#printed;
    this.#printed = undefined;
    return printed;
  }

  #answer(batch: Batch, { task, maze: packed }: Call): Reply {
    let maze: object[][] | undefined;
    try {
      maze = unpackRows(packed).map((row) => row.map(this.#maker.make));
      seedMathRandom();
      const reads = batch.watch ? watch(maze) : undefined;
      if (batch.afterCanEscape) this.#functions.can_escape?.(maze);
      const value = this.#functions[task]?.(maze);
      const described =
        task === "can_escape" ? describeTruth(value) : describeRoute(value, batch.anyIterable === true);
      return { kind: "returned", ms: 0, ...described, reads: reads?.() };
    } catch (error) {
      return this.stoppedBy(error, maze ? "raised" : "position");
    }
  }
}

/** The same maze must get the same answer, or a failure could not be repeated. */
function seedMathRandom(): void {
  let random: ReturnType<typeof seededRandom> | undefined;
  Math.random = () => {
    random ??= seededRandom(0);
    return random(2 ** 32) / 2 ** 32;
  };
}
