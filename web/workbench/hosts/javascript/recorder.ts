// Records a call of code that instrument.ts has rewritten. ../recording.ts describes the result.
import { RECORDING_LIMITS, type Recording, type Step } from "../recording.js";
import { atomOf, Heap, type Watched } from "./heap.js";
import type { Probe, Variables } from "./instrument.js";

interface Call {
  scope: Watched;
  caller?: Call;
  line: number;
  variables: Variables;
}

type Fields = Record<string, unknown>;

function valuesOf(variables: Variables): [string, unknown][] {
  return Object.entries(variables).flatMap(([name, get]): [string, unknown][] => {
    try {
      const value = get();
      return name === "this" && (value === undefined || value === globalThis) ? [] : [[name, value]];
    } catch {
      return [];
    }
  });
}

/** A call is undefined when it began outside the recording. */
export class Recorder implements Probe<Call | undefined> {
  readonly #printed: () => number;
  readonly #heap = new Heap();
  readonly #steps: Step[] = [];
  readonly #globals = this.#heap.container("object", "globals");
  readonly #marks = this.#heap.container("object", "marks");
  readonly #marked = new Map<string, Map<Fields, unknown>>();
  #globalVariables: Variables = {};
  /** Each cell, with the values of the fields that are watched. */
  #cells: [cell: Fields, values: Fields][] = [];
  /** For each `grid[i][j]` in the source, the latest values of its parts. */
  readonly #parts: unknown[][] = [];
  #running: Call | undefined;
  #error: unknown;
  #isOn = false;
  #isCut = false;

  constructor(printed: () => number) {
    this.#printed = printed;
  }

  /** `maze` is the rows of Positions. It is empty for a grid of tiles, which is recorded like any other value. */
  start(maze: object[][]): void {
    this.#heap.fix(maze, { kind: "maze" });
    this.#cells = (maze.flat() as Fields[]).map((cell, at) => {
      this.#heap.fix(cell, { kind: "position", at });
      const values = {};
      for (const field of Object.keys(cell)) this.#watch(cell, at, field, values);
      return [cell, values];
    });
    this.#isOn = true;
  }

  finish(): Recording {
    this.#isOn = false;
    const [globals, marks] = [this.#globals.id, this.#marks.id];
    return { things: this.#heap.things, steps: this.#steps, globals, marks, isCut: this.#isCut };
  }

  globals(variables: Variables): void {
    this.#globalVariables = variables;
  }

  enter(name: string, line: number, variables: Variables): Call | undefined {
    if (!this.#isOn) return undefined;
    const caller = this.#running;
    const call = { scope: this.#heap.container("call", name), caller, line, variables };
    if (caller) call.scope.thing.caller = [caller.scope.id, caller.line];
    this.#addStep("call", call);
    return call;
  }

  step(call: Call | undefined, line: number, variables: Variables): void {
    if (call) this.#addStep("line", Object.assign(call, { line, variables }));
  }

  leave(call: Call | undefined, line: number, variables: Variables, value?: unknown): unknown {
    if (call) this.#addStep("return", Object.assign(call, { line, variables }), value);
    this.#running = call?.caller;
    return value;
  }

  raise(call: Call | undefined, error: unknown): void {
    if (call && error !== this.#error && error instanceof Error) this.#addStep("raise", call, error.name);
    this.#error = error;
    this.#running = call?.caller;
  }

  part(site: number, at: number, value: unknown): unknown {
    this.#parts[site] ??= [];
    this.#parts[site][at] = value;
    const [grid, first, second] = this.#parts[site];
    const id = at === 2 && this.#cells.length === 0 ? this.#heap.knownId(grid) : undefined;
    if (id === undefined || typeof first !== "number" || typeof second !== "number") return value;
    const lookups = this.#runningStep()?.lookups;
    if (lookups && lookups.length < RECORDING_LIMITS.reads) lookups.push([id, first, second]);
    return value;
  }

  /** A getter and a setter do this, since a Proxy could not be given to structuredClone. */
  #watch(cell: Fields, at: number, field: string, values: Fields): void {
    values[field] = cell[field];
    Reflect.defineProperty(cell, field, {
      enumerable: true,
      get: () => {
        this.#noteRead(at, field, values[field]);
        return values[field];
      },
      set: (value) => {
        values[field] = value;
        this.#mark(cell, field, value);
      },
    });
  }

  #mark(cell: Fields, field: string, value: unknown): void {
    this.#marked.set(field, (this.#marked.get(field) ?? new Map()).set(cell, value));
  }

  /** Finds the fields that the last line added to cells. */
  #watchNewFields(): void {
    for (const [at, [cell, values]] of this.#cells.entries()) {
      for (const field in cell) {
        if (field in values || !Object.hasOwn(cell, field)) continue;
        this.#watch(cell, at, field, values);
        this.#mark(cell, field, values[field]);
      }
    }
    this.#heap.checks += this.#cells.length / 32;
  }

  #addStep(event: Step["event"], call: Call, ...value: unknown[]): void {
    this.#running = call;
    if (!this.#isOn) return;
    const [heap, count] = [this.#heap, this.#steps.length];
    if (count >= RECORDING_LIMITS.steps || heap.checks > RECORDING_LIMITS.checks) {
      this.#isCut = true;
      this.#isOn = false;
      return;
    }
    this.#watchNewFields();
    heap.note(count, call.scope, valuesOf(call.variables));
    heap.note(count, this.#globals, valuesOf(this.#globalVariables));
    heap.note(count, this.#marks, [...this.#marked]);
    const step: Step = {
      event,
      line: call.line,
      call: call.scope.id,
      printed: this.#printed(),
      reads: [],
      lookups: [],
    };
    if (value.length > 0) step.value = heap.noteValue(value[0]);
    this.#steps.push(step);
  }

  #noteRead(at: number, field: string, value: unknown): void {
    const reads = this.#runningStep()?.reads;
    if (reads && reads.length < RECORDING_LIMITS.reads) reads.push([at, field, atomOf(value).text]);
  }

  /** A line that goes on after a call has returned gets a step of its own. */
  #runningStep(): Step | undefined {
    const call = this.#running;
    if (!this.#isOn || !call) return undefined;
    if (this.#steps.at(-1)?.call !== call.scope.id) this.#addStep("line", call);
    return this.#steps.at(-1);
  }
}
