// Recognises the many ways in which a learner's code can name one cell.
import { cellAt } from "../../../../src/maze/grid.js";
import type { Id } from "../../hosts/recording.js";
import type { Timeline } from "../timeline.js";

/** A row and a column, which may be outside the maze. */
export type Pair = [row: number, col: number];

/** A way to read some numbers as a cell, in the words that the learner chooses it by, such as "(col, row)". */
export type Order = string;

/** For each order, which of the numbers are the row and the column. */
export type Orders = Readonly<Record<Order, Pair>>;

/** Whole numbers that may name a cell. Which of them is the row is for orders.ts to find out. */
export interface Place {
  numbers: number[];
  orders: Orders;
  /** The order that names such as `row` and `col` state. */
  stated?: Order;
}

/** Two variables or fields that name a cell together, such as `row` and `col`. */
interface NamedPair extends Place {
  names: [string, string];
}

const KNOWN: Orders = { known: [0, 1] };
export const GRID_ORDERS: Orders = { "[row][col]": [0, 1], "[col][row]": [1, 0] };
const LONGEST_RECORD = 5;
/** By a record's length: any two neighbours in it may be the cell, as in (row, col, steps) or (cost, x, y). */
const RECORD_ORDERS = Array.from({ length: LONGEST_RECORD + 1 }, (_, length): Orders => {
  const items = [...new Array(length).keys()];
  const pairs = items.slice(1).flatMap((at): Pair[] => [
    [at - 1, at],
    [at, at - 1],
  ]);
  const wordsFor = ([row, col]: Pair): string[] =>
    items.map((at) => (at === row ? "row" : at === col ? "col" : "_"));
  return Object.fromEntries(pairs.map((pair) => [`(${wordsFor(pair).join(", ")})`, pair]));
});

/** A way to turn the name of a first coordinate into that of the second, and whether the first says that it is the row. */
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

/** A place that can be read in only one way. */
export function knownPlace(timeline: Timeline, at: number): Place {
  const { row, col } = cellAt(timeline.board, at);
  return { numbers: [row, col], orders: KNOWN };
}

/** NaNs if the place cannot be read in that order. */
export function pairOf({ numbers, orders }: Place, order: Order | undefined): Pair {
  const [row, col] = orders.known ?? orders[order ?? ""] ?? [];
  return [numbers[row] ?? NaN, numbers[col] ?? NaN];
}

export const distance = (a: Pair, b: Pair): number => Math.abs(a[0] - b[0]) + Math.abs(a[1] - b[1]);

export function namedPairs(timeline: Timeline, fields: readonly [string, Id][]): NamedPair[] {
  const values = new Map(fields.map(([name, id]) => [name, timeline.plain(id)]));
  return [...values].flatMap(([first, value]): NamedPair[] => {
    for (const [pattern, seconds, isRow] of isWhole(value) && !NOT_A_PLACE.test(first) ? PARTNERS : []) {
      const partners = pattern.test(first) ? seconds.map((second) => first.replace(pattern, second)) : [];
      const second = partners.find((name) => isWhole(values.get(name)));
      if (!second) continue;
      const stated = `${first} is the row`;
      return [
        {
          names: [first, second],
          numbers: [value, values.get(second)] as number[],
          orders: { [stated]: [0, 1], [`${second} is the row`]: [1, 0] },
          stated: isRow ? stated : undefined,
        },
      ];
    }
    return [];
  });
}

/** The cell that a value is. With `within`, it may instead be a record that holds one, such as `(cell, route)`. */
export function placeOf(timeline: Timeline, id: Id, step: number, within = true): Place | undefined {
  const thing = timeline.thing(id);
  if (thing.kind === "position") return knownPlace(timeline, thing.at);
  if (thing.kind === "atom") {
    const [, ...pair] = (typeof thing.value === "string" && PAIR_AS_TEXT.exec(thing.value)) || [];
    return pair.length > 0 ? { numbers: pair.map(Number), orders: RECORD_ORDERS[2] } : undefined;
  }
  if (thing.kind === "maze" || thing.kind === "set") return undefined;
  const { items } = timeline.contents(id, step);
  const inside = (ids: readonly Id[]): Place[] =>
    within ? ids.flatMap((each) => placeOf(timeline, each, step, false) ?? []) : [];
  if (thing.kind !== "tuple" && thing.kind !== "list") {
    const fields = items.length <= 16 ? timeline.fields(id, step) : [];
    return namedPairs(timeline, fields)[0] ?? inside(fields.map(([, value]) => value))[0];
  }
  if (items.length < 2 || items.length > (within ? LONGEST_RECORD : 2)) return undefined;
  const numbers = items.map((item) => timeline.plain(item)).map((value) => (isWhole(value) ? value : NaN));
  const held = inside(items);
  // A list with nothing but cells in it is a list of cells, and a longer one of numbers is no record.
  if (thing.kind === "list" && (held.length === items.length || (items.length > 3 && numbers.every(isWhole))))
    return undefined;
  const hasPair = numbers.some((number, at) => isWhole(number) && isWhole(numbers[at + 1]));
  if (!hasPair) return held[0];
  if (held.length === 0) return { numbers, orders: RECORD_ORDERS[items.length] };
  // Both (row, col, parent) and (estimate, cost, cell) have two numbers and a cell.
  const inner = Object.entries(held[0].orders).map(([order, pair]) => [
    `the ${order} inside it`,
    pair.map((at) => at + items.length),
  ]);
  return {
    numbers: [...numbers, ...held[0].numbers],
    orders: { ...RECORD_ORDERS[items.length], ...Object.fromEntries(inner) },
  };
}
