// What a value looks like on the maze, going by its shape alone: one cell, many cells, or a route.
import { cellAt, NONE } from "../../../../src/maze/grid.js";
import type { Container, Id, Thing } from "../../hosts/recording.js";
import { isContainer, type Timeline } from "../timeline.js";
import { distance, GRID_ORDERS, knownPlace, type Place, pairOf, placeOf } from "./places.js";

export interface Entry extends Place {
  /** What a dict or a grid holds for the cell, if that is a number or another cell. */
  number?: number;
  link?: Place;
}

export type Shape =
  { kind: "cell" | "list" | "set"; entries: Entry[] } | { kind: "route"; entries: []; sides: number[] };

export function shapeOf(timeline: Timeline, id: Id, step: number): Shape | undefined {
  const thing = timeline.thing(id);
  if (thing.kind === "maze" || isRowOfMaze(timeline, thing) || timeline.maps.isRow(id)) return undefined;
  if (timeline.maps.isMap(id)) {
    const entries = timeline.maps.changesTo(id, step).map(([at, tile]) => ({
      ...knownPlace(timeline, at),
      number: typeof tile === "number" ? tile : undefined,
    }));
    return { kind: "set", entries };
  }
  const text = timeline.plain(id);
  const letters = typeof text === "string" ? timeline.sidesIn(text) : [];
  if (letters.length > 0 && !letters.includes(NONE)) return { kind: "route", entries: [], sides: letters };
  const table = isContainer(thing) ? (gridOf(timeline, id, step) ?? tableOf(timeline, id, step)) : undefined;
  if (table) return { kind: "set", entries: entriesOf(timeline, table, step) };
  const chain = thing.kind === "object" ? chainOf(timeline, id, step) : undefined;
  const place = chain ? undefined : placeOf(timeline, id, step);
  if (place) return { kind: "cell", entries: [place] };
  const items = chain ?? itemsOf(timeline, id, step);
  if (items.length === 0) return undefined;
  const sides = items.map((item) => timeline.sideNamed(timeline.plain(item)));
  if (thing.kind !== "set" && !sides.includes(NONE)) return { kind: "route", entries: [], sides };
  const entries = items.flatMap((item) => placeOf(timeline, item, step) ?? []);
  return entries.length === items.length
    ? { kind: thing.kind === "set" ? "set" : "list", entries }
    : undefined;
}

/** As in `for line in maze`. */
function isRowOfMaze(timeline: Timeline, thing: Thing): boolean {
  if (!isContainer(thing) || thing.edits.length !== 1) return false;
  const { cols } = timeline.board;
  const cells = thing.edits[0][3].map((item) => timeline.thing(item));
  return (
    cells.length === cols && cells.every((cell, col) => cell.kind === "position" && cell.at % cols === col)
  );
}

/** The items of a list or a set, or of a queue that is kept as a table from 0, 1, 2 and so on. */
function itemsOf(timeline: Timeline, id: Id, step: number): readonly Id[] {
  const { kind } = timeline.thing(id);
  if (kind !== "dict" && kind !== "object") return timeline.contents(id, step).items;
  const fields = timeline.fields(id, step);
  const isNumbered = fields.every(([key], at) => Number(key) === Number(fields[0][0]) + at);
  return isNumbered ? fields.map(([, value]) => value) : [];
}

/** The nodes of a linked list. */
function chainOf(timeline: Timeline, first: Id, step: number): Id[] | undefined {
  const nodes = new Set<Id>();
  for (let node = first; timeline.thing(node).kind === "object" && !nodes.has(node); ) {
    const next = timeline.fields(node, step).find(([name]) => /^_?next/.test(name));
    if (!next) return undefined;
    nodes.add(node);
    node = next[1];
  }
  return [...nodes];
}

type Table = [place: Place, value: Id][];

/** Leaves out the cells whose value means "not yet". */
function entriesOf(timeline: Timeline, table: Table, step: number): Entry[] {
  const { row, col } = cellAt(timeline.board, timeline.board.start);
  // The start is the one cell that is reached from nowhere, and in no steps.
  const isStart = (place: Place, value: Id): boolean =>
    Object.keys(place.orders).some((order) => distance(pairOf(place, order), [row, col]) === 0) &&
    table.filter(([, other]) => other === value).length === 1;
  return table.flatMap(([place, value]) => {
    const [thing, plain] = [timeline.thing(value), timeline.plain(value)];
    const isBlank =
      plain === null || plain === 0
        ? !isStart(place, value)
        : plain === false || plain === -1 || plain === "";
    if (isBlank || (thing.kind === "atom" && /^-?inf/i.test(thing.text))) return [];
    const number = typeof plain === "number" ? plain : undefined;
    return [{ ...place, number, link: placeOf(timeline, value, step) }];
  });
}

/** A dict, a Map or an object whose keys are cells. */
function tableOf(timeline: Timeline, id: Id, step: number): Table | undefined {
  const { kind } = timeline.thing(id);
  const entries = kind === "dict" || kind === "object" ? timeline.entries(id, step) : [];
  const places = entries.flatMap(([key]) => placeOf(timeline, key, step, false) ?? []);
  if (places.length === 0 || places.length < entries.length) return undefined;
  return places.map((place, at) => [place, entries[at][1]]);
}

/** A list with a list for each row or for each column, or one flat list of booleans. */
function gridOf(timeline: Timeline, id: Id, step: number): Table | undefined {
  const { rows, cols } = timeline.board;
  const isList = (each: Id): boolean => timeline.thing(each).kind === "list";
  if (!isList(id)) return undefined;
  const { items } = timeline.contents(id, step);
  if (items.length === rows * cols && items.every((item) => typeof timeline.plain(item) === "boolean"))
    return items.map((item, at) => [flatPlace(timeline, at), item]);
  if ((items.length !== rows && items.length !== cols) || !items.every(isList)) return undefined;
  const lines = items.map((item) => timeline.contents(item, step).items);
  const width = items.length === rows ? cols : rows;
  if (lines.some((line) => line.length !== width)) return undefined;
  // In a narrow maze, a list of [row, col] lists can have a grid's size by chance. But they are never written to.
  const isWritten = (item: Id): boolean => (timeline.thing(item) as Container).edits.length > 1;
  if (width <= 3 && !items.some(isWritten) && items.every((item) => placeOf(timeline, item, step)))
    return undefined;
  const placeAt = (first: number, second: number): Place =>
    rows === cols
      ? { numbers: [first, second], orders: GRID_ORDERS }
      : knownPlace(timeline, items.length === rows ? first * cols + second : second * cols + first);
  return lines.flatMap((line, first) =>
    line.map((value, second): Table[number] => [placeAt(first, second), value]),
  );
}

const FLAT_ORDERS: Place["orders"] = { "row by row": [0, 1], "column by column": [2, 3] };

function flatPlace({ board: { rows, cols } }: Timeline, at: number): Place {
  return {
    numbers: [Math.floor(at / cols), at % cols, at % rows, Math.floor(at / rows)],
    orders: FLAT_ORDERS,
  };
}
