// Recognises the many ways in which a learner's code can name one cell.
import { DIRECTIONS } from "../../../src/maze/direction.js";
import { cellAt, NONE } from "../../../src/maze/grid.js";
import type { Id } from "../hosts/recording.js";
import type { Timeline } from "./timeline.js";

/** Two whole numbers, which may be outside the maze. They are a row and a column unless they are read as (x, y). */
export interface Place {
  pair: [number, number];
  /** Whether nothing but their order says which of the two is the row. */
  isBare: boolean;
}

/** Two variables or fields that name a cell together, such as `row` and `col`. */
export interface NamedPair extends Place {
  names: [string, string];
}

/** A way to turn the name of a first coordinate into that of the second, and whether the first must be the row. */
const PARTNERS: [first: RegExp, seconds: string[], isRow: boolean][] = [
  [/row(?!s)/, ["col", "column"], true],
  [/Row(?!s)/, ["Col", "Column"], true],
  [/(?<=^|_|^[a-z]|^new|^next|^cur|^curr)r(?=$|_|\d)/, ["c"], true],
  [/R(?=$|\d)/, ["C"], true],
  [/(?<=^|_|^[a-z]|^new|^next|^cur|^curr)x(?=$|_|\d|[A-Z]|pos)/, ["y"], false],
  [/X(?=$|\d)/, ["Y"], false],
  [/(?<=^|_|^[a-z])i(?=$|_|\d)/, ["j"], false],
];
/** Names such as `dr` and `max_row` hold a step or a size, and not a place. */
const NOT_A_PLACE =
  /^(d_?(r|x|i|row)$|dRow|max|num|n_?row|total)|delta|step|offset|change|diff|count|len|size/i;
/** As in "2,3" and "(2, 3)", which is how JavaScript puts a cell into a Set. */
const PAIR_AS_TEXT = /^[([]?(-?\d+)(?:\s*[,;:|_-]\s*|\s+)(-?\d+)[)\]]?$/;

const isWhole = (value: unknown): value is number => Number.isInteger(value);

export function namedPairs(timeline: Timeline, fields: readonly [string, Id][]): NamedPair[] {
  const numbers = fields
    .map(([name, id]) => [name, timeline.plain(id)] as const)
    .filter(([, n]) => isWhole(n));
  return numbers.flatMap((first, at) => {
    const [name] = first;
    for (const [pattern, seconds, isRow] of NOT_A_PLACE.test(name) ? [] : PARTNERS) {
      const partners = pattern.test(name) ? seconds.map((second) => name.replace(pattern, second)) : [];
      const other = numbers.findIndex(([each]) => partners.includes(each));
      if (other === NONE) continue;
      // Code that has `y, x` in that order writes its pairs in that order too.
      const [a, b] = isRow || at < other ? [first, numbers[other]] : [numbers[other], first];
      return [{ names: [a[0], b[0]], pair: [a[1], b[1]], isBare: !isRow } as NamedPair];
    }
    return [];
  });
}

/** The cell that a value is. With `within`, it may instead be a record that holds one, such as `(cell, route)`. */
export function placeOf(timeline: Timeline, id: Id, step: number, within = true): Place | undefined {
  const thing = timeline.thing(id);
  if (thing.kind === "position") {
    const { row, col } = cellAt(timeline.board, thing.at);
    return { pair: [row, col], isBare: false };
  }
  if (thing.kind === "atom") {
    const [, first, second] = (typeof thing.value === "string" && PAIR_AS_TEXT.exec(thing.value)) || [];
    return first ? { pair: [Number(first), Number(second)], isBare: true } : undefined;
  }
  if (thing.kind === "maze" || thing.kind === "set") return undefined;
  const { items } = timeline.contents(id, step);
  const inside = (ids: readonly Id[]): Place[] =>
    within ? ids.flatMap((each) => placeOf(timeline, each, step, false) ?? []) : [];
  if (thing.kind !== "tuple" && thing.kind !== "list") {
    const fields = items.length <= 16 ? timeline.fields(id, step) : [];
    return namedPairs(timeline, fields)[0] ?? inside(fields.map(([, value]) => value))[0];
  }
  if (items.length < 2 || items.length > (within ? 5 : 2)) return undefined;
  const [first, second, ...rest] = items.map((item) => timeline.plain(item));
  const held = inside(items);
  // A list with nothing but cells in it is a list of cells, however short it is.
  if (held.length > 0) return thing.kind === "list" && held.length === items.length ? undefined : held[0];
  if (thing.kind === "list" && rest.length > 1 && rest.every(isWhole)) return undefined;
  if (isWhole(first) && isWhole(second)) return { pair: [first, second], isBare: true };
  return isWhole(second) && isWhole(rest[0]) ? { pair: [second, rest[0]], isBare: true } : undefined;
}

/** The side that a word such as "north" or "N" names, or NONE. */
export function sideNamed(word: unknown): number {
  const lower = typeof word === "string" ? word.toLowerCase() : "";
  return DIRECTIONS.findIndex((direction) => lower === direction || lower === direction[0]);
}
