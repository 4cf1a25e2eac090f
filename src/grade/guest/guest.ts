// Calls a JavaScript solution's functions for the grader, in Node or in a browser's worker. See host.ts.
import { seededRandom } from "../../generate/random.js";
import { type Assignment, askedOf } from "../assignment/assignment.js";
import { argumentsOf, spellTiles } from "../assignment/spelling.js";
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
  type Task,
} from "../host.js";
import { unpackRows } from "../packed.js";
import { type CellMaker, cellMaker, type PositionClass } from "./cell-maker.js";
import { definedIn, type Exports, type Found, findFunction, isStub } from "./functions.js";
import { describeAnswer, show } from "./values.js";
import { watch } from "./watch.js";
import { blamed, type Lookup, runWrapper } from "./wrapper.js";

/** A batch is cut short after this long, so that the host hears from the guest often. */
const BATCH_MS = 250;
const KEPT_CHARACTERS = 16_384;

export type { Exports };

/** What a guest needs from the place where it runs. */
export interface Surroundings {
  /** In milliseconds. */
  clock(): number;
  /** The innermost line of the learner's own code in an error's stack. */
  lineIn(stack: string): Line | undefined;
  /** Told as each call begins, for a host that keeps the time from outside. */
  onCall?(seconds: number): void;
  /** Makes the call itself, for a host that records it. `call` adds any other arguments. */
  run?(call: (maze: unknown) => unknown, maze: unknown): unknown;
}

/** A guest cannot interrupt a call by itself. Its host uses `checkTime` or `cutShort`, or else ends the guest. */
export class Guest {
  readonly #surroundings: Surroundings;
  readonly #functions = new Map<Task, Found>();
  #assignment!: Assignment;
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

  /** Takes the solution, which the host has run. It throws if the teacher's wrapper does. */
  adopt(module: Exports, lookup: Lookup, assignment: Assignment): Loaded | Stopped {
    const { functions, tiles, wrapper } = assignment;
    const own = definedIn(module, lookup);
    const Position = tiles ? undefined : own("Position");
    this.#assignment = assignment;
    this.#maker = cellMaker(typeof Position === "function" ? (Position as PositionClass) : undefined);
    const { helper } = this.#maker;
    const loaded: Loaded = { kind: "loaded", names: {}, empty: [], skipped: [], redefined: [], helper };
    const wrapped = wrapper && definedIn({}, runWrapper(wrapper.script as string, own));
    const used = wrapper?.uses.map(own).filter((value) => typeof value === "function") ?? [];
    for (const asked of functions) {
      const found = wrapped
        ? findFunction({ ...asked, isExported: false }, {}, wrapped)
        : findFunction(asked, module, own);
      if (!found && wrapper) return { kind: "wrapper", text: `It does not define ${asked.name}` };
      if (!found) continue;
      this.#functions.set(asked.name, found);
      loaded.names[asked.name] = found.name;
      if (found.isStatic) loaded.statics = [...(loaded.statics ?? []), asked.name];
      if (wrapper ? used.length > 0 && used.every(isStub) : found.isEmpty) loaded.empty.push(asked.name);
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
    const { stack = "" } = new Error();
    return blamed({ kind, line: this.#surroundings.lineIn(stack), printed: this.#takePrinted() }, stack);
  }

  /** Describes what the solution threw, in a call or while it was loading. */
  stoppedBy(error: unknown, kind: StopKind = "raised"): Stopped {
    const printed = this.#takePrinted();
    if (!(error instanceof Error)) return { kind, text: show(error), printed };
    const text = `${error.name}: ${String(error.message).slice(0, 300)}`;
    const { stack = "" } = error;
    const isDeep = /^(RangeError: Maximum call stack|InternalError: too much recursion)/.test(text);
    const isFull = /^RangeError: (Set|Map) maximum size exceeded/.test(text);
    const line = this.#surroundings.lineIn(isDeep ? commonestFirst(stack) : stack);
    return blamed({ kind: isDeep ? "recursion" : isFull ? "memory" : kind, text, line, printed }, stack);
  }

  #takePrinted(): Printed | undefined {
    const printed = this.#printed;
    this.#printed = undefined;
    return printed;
  }

  #answer(batch: Batch, { task, maze: packed }: Call): Reply {
    const assignment = this.#assignment;
    const { tiles, iterables } = assignment;
    const { run = (call, maze) => call(maze) } = this.#surroundings;
    const callerOf = (name: Task) => (maze: unknown) =>
      this.#functions.get(name)?.call(...argumentsOf(askedOf(assignment, name), packed, maze));
    let maze: unknown;
    try {
      maze = tiles ? spellTiles(packed, tiles) : unpackRows(packed).map((row) => row.map(this.#maker.make));
      seedMathRandom();
      const reads = batch.watch && !tiles ? watch(maze as object[][]) : undefined;
      if (batch.after) callerOf(batch.after)(maze);
      const described = describeAnswer(run(callerOf(task), maze), askedOf(assignment, task), iterables);
      return { kind: "returned", ms: 0, ...described, reads: reads?.() };
    } catch (error) {
      return this.stoppedBy(error, maze ? "raised" : "position");
    }
  }
}

/** The call to blame for an endless recursion is the one that fills the stack. The last call may be any helper. */
function commonestFirst(stack: string): string {
  const counts = new Map<string, number>();
  for (const frame of stack.split("\n")) counts.set(frame, (counts.get(frame) ?? 0) + 1);
  return [...counts]
    .sort((a, b) => b[1] - a[1])
    .map(([frame]) => frame)
    .join("\n");
}

/** The same maze must get the same answer, or a failure could not be repeated. */
function seedMathRandom(): void {
  let random: ReturnType<typeof seededRandom> | undefined;
  Math.random = () => {
    random ??= seededRandom(0);
    return random(2 ** 32) / 2 ** 32;
  };
}
