// Notes a program's values, and how they change from step to step. ../recording.ts describes the result.
import { type Atom, type Container, type Id, RECORDING_LIMITS, type Thing } from "../recording.js";

const TEXT_LENGTH = 200;

/** A container, and what it held when it was last looked at. */
export interface Watched {
  id: Id;
  thing: Container;
  value?: object;
  size: number;
  items: unknown[];
  checkedAt: number;
}

export function atomOf(value: unknown): Atom {
  if (typeof value === "string") {
    const word = value.slice(0, TEXT_LENGTH);
    return { kind: "atom", text: JSON.stringify(word) + (word === value ? "" : "…"), value: word };
  }
  if (typeof value === "boolean" || Number.isFinite(value) || value === null || value === undefined)
    return { kind: "atom", text: String(value), value: (value ?? null) as Atom["value"] };
  const isPlain = typeof value !== "object" && typeof value !== "function";
  return { kind: "atom", text: isPlain ? String(value).slice(0, TEXT_LENGTH) : `<${typeof value}>` };
}

/** Never calls a learner's own getter, which could do anything. */
export function fieldsOf(value: object): [string, unknown][] {
  return Object.keys(value).map((key) => [key, Object.getOwnPropertyDescriptor(value, key)?.value]);
}

const isList = (value: object): value is unknown[] =>
  Array.isArray(value) || (ArrayBuffer.isView(value) && "length" in value);

function contentsOf(value: object): [items: unknown[], size: number] {
  const { items: most } = RECORDING_LIMITS;
  if (isList(value)) return [Array.from(value.slice(0, most)), value.length];
  if (value instanceof Set) return [[...value].slice(0, most), value.size];
  const pairs = value instanceof Map ? [...value] : fieldsOf(value);
  return [pairs.slice(0, most).flat(), pairs.length];
}

export class Heap {
  readonly things: Thing[] = [];
  checks = 0;
  readonly #ids = new Map<unknown, Id>();
  readonly #watched = new Map<unknown, Watched>();
  #step = 0;

  /** From now on, this very object is shown as `thing`, whatever is in it. */
  fix(value: unknown, thing: Thing): Id {
    this.#ids.set(value, this.things.length);
    return this.things.push(thing) - 1;
  }

  container(kind: Container["kind"], name: string, value?: object): Watched {
    const thing: Container = { kind, name, edits: [] };
    return { id: this.things.push(thing) - 1, thing, value, size: 0, items: [], checkedAt: -1 };
  }

  /** Brings a scope up to date, with everything that can be reached from its variables. */
  note(step: number, scope: Watched, variables: [string, unknown][]): void {
    this.#step = step;
    const shown = variables.filter(([, value]) => typeof value !== "function");
    this.#update(scope, shown.flat(), shown.length);
    this.#check([...scope.items]);
  }

  noteValue(value: unknown): Id {
    const id = this.#idOf(value);
    this.#check([value]);
    return id;
  }

  knownId(value: unknown): Id | undefined {
    return this.#ids.get(value) ?? this.#watched.get(value)?.id;
  }

  #check(waiting: unknown[]): void {
    while (waiting.length > 0) {
      const watched = this.#watched.get(waiting.pop());
      if (!watched?.value || watched.checkedAt === this.#step) continue;
      watched.checkedAt = this.#step;
      // A check is several times quicker here than in Python, and a pair can change here, so it needs checking.
      this.checks += 1 / 8;
      this.#update(watched, ...contentsOf(watched.value));
      for (const item of watched.items) if (typeof item === "object") waiting.push(item);
    }
  }

  #idOf(value: unknown): Id {
    const known = this.knownId(value);
    if (known !== undefined) return known;
    if (typeof value !== "object" || value === null) return this.fix(value, atomOf(value));
    const kind = isList(value)
      ? "list"
      : value instanceof Set
        ? "set"
        : value instanceof Map
          ? "dict"
          : "object";
    const watched = this.container(kind, Object.getPrototypeOf(value)?.constructor?.name ?? "Object", value);
    this.#watched.set(value, watched);
    return watched.id;
  }

  #update(watched: Watched, items: unknown[], size: number): void {
    const old = watched.items;
    const shorter = Math.min(old.length, items.length);
    let [start, kept] = [0, 0];
    while (start < shorter && Object.is(old[start], items[start])) start++;
    if (size === watched.size && start === items.length) return;
    while (start + kept < shorter && Object.is(old.at(-1 - kept), items.at(-1 - kept))) kept++;
    const added = items.slice(start, items.length - kept).map((item) => this.#idOf(item));
    watched.thing.edits.push([this.#step, start, old.length - kept - start, added, size]);
    Object.assign(watched, { items, size });
    this.checks += added.length;
  }
}
