// What the reader knows of each Python value. Nothing is ever run: what cannot be worked out is `unknown`.
import type { Node } from "./syntax.js";

export const FIELDS: readonly string[] = ["north", "east", "south", "west", "exit"];

/** The functions under test. A maze is wanted as it is handed to them, so they are taken to change nothing. */
export const SOLVERS: ReadonlySet<string> = new Set(["can_escape", "escape_route"]);

interface Thing {
  line: number;
  /** The line of code that may have changed it in a way that could not be followed. */
  spoiledAt?: number;
  /** Other values that it may hold or be. */
  related: Value[];
}

export interface List extends Thing {
  kind: "list";
  items: Value[];
}

export interface Instance extends Thing {
  kind: "instance";
  fields: Map<string, Value>;
}

export interface Unknown extends Thing {
  kind: "unknown";
  /** Whether the code behind it makes Positions, so that it may well be a maze. */
  mayBeMaze: boolean;
  /** What has been assigned at constant indexes since, as in `grid[0][1] = ...`. */
  filled: Map<number, Value>;
}

export interface Definition extends Thing {
  kind: "function" | "class";
  /** Missing for a Position class that is imported, or not shown. */
  node?: Node;
}

export type Known = List | Instance | Unknown | Definition;
export type Value = boolean | number | string | null | Known;

export function isThing(value: Value | undefined): value is Known {
  return typeof value === "object" && value !== null;
}

export function is<Kind extends Known["kind"]>(
  value: Value | undefined,
  kind: Kind,
): value is Known & { kind: Kind } {
  return isThing(value) && value.kind === kind;
}

export function list(line: number, items: Value[]): List {
  return { kind: "list", line, items, related: [] };
}

export function unknown(line: number, related: Value[] = [], mayBeMaze = false): Unknown {
  return { kind: "unknown", line, related, mayBeMaze, filled: new Map() };
}

export function mayBeMaze(value: Value): boolean {
  return is(value, "unknown") && value.mayBeMaze;
}

export function partsOf(thing: Known): Iterable<Value> {
  if (thing.kind === "list") return thing.items;
  if (thing.kind === "instance") return thing.fields.values();
  return thing.kind === "unknown" ? thing.filled.values() : [];
}

/** Everything that can be reached from these values. */
export function reachableFrom(values: readonly Value[]): Set<Known> {
  const found = new Set(values.filter(isThing));
  for (const thing of found) {
    for (const parts of [partsOf(thing), thing.related]) {
      for (const part of parts) if (isThing(part)) found.add(part);
    }
  }
  return found;
}

/** The names in force: a function's own, then the file's. */
export class Scope {
  readonly names = new Map<string, Value>();
  /** Names that a `global` statement hands to the file's scope. */
  readonly globals = new Set<string>();

  constructor(readonly outer?: Scope) {}

  get(name: string): Value | undefined {
    return this.names.has(name) ? this.names.get(name) : this.outer?.get(name);
  }

  set(name: string, value: Value): void {
    (this.outer && this.globals.has(name) ? this.outer : this).names.set(name, value);
  }
}
