// What a value looks like on the maze, going by its shape alone: one cell, many cells, or a route.
import { NONE } from "../../../src/maze/grid.js";
import type { Id } from "../hosts/recording.js";
import { type Place, placeOf, sideNamed } from "./places.js";
import { isContainer, type Timeline } from "./timeline.js";

export interface Entry extends Place {
  /** What a dict or a grid holds for the cell, if that is a number or another cell. */
  number?: number;
  link?: Place;
}

export type Shape =
  | { kind: "cell"; place: Place }
  | { kind: "cells"; entries: Entry[]; isList: boolean }
  | { kind: "route"; sides: number[] };

export function shapeOf(timeline: Timeline, id: Id, step: number): Shape | undefined {
  const thing = timeline.thing(id);
  if (thing.kind === "maze") return undefined;
  const many = isContainer(thing) ? (gridOf(timeline, id, step) ?? tableOf(timeline, id, step)) : undefined;
  if (many) return { kind: "cells", entries: many, isList: false };
  const place = placeOf(timeline, id, step);
  if (place) return { kind: "cell", place };
  if (thing.kind !== "list" && thing.kind !== "tuple" && thing.kind !== "set") return undefined;
  const { items } = timeline.contents(id, step);
  if (items.length === 0) return undefined;
  const isList = thing.kind !== "set";
  const sides = items.map((item) => sideNamed(timeline.plain(item)));
  if (isList && !sides.includes(NONE)) return { kind: "route", sides };
  const entries = items.flatMap((item) => placeOf(timeline, item, step) ?? []);
  return entries.length === items.length ? { kind: "cells", entries, isList } : undefined;
}

/** A cell's entry in a grid or a dict, unless its value is one that means "not yet". */
function entryOf(timeline: Timeline, place: Place, value: Id, step: number): Entry[] {
  const thing = timeline.thing(value);
  const plain = timeline.plain(value);
  // The start is the one cell that is reached from nowhere, and in no steps.
  const isStart = place.pair[0] === 0 && place.pair[1] === 0;
  const isBlank =
    plain === false || plain === -1 || plain === "" || (!isStart && (plain === null || plain === 0));
  if (isBlank || (thing.kind === "atom" && /^-?inf/i.test(thing.text))) return [];
  return [
    { ...place, number: typeof plain === "number" ? plain : undefined, link: placeOf(timeline, value, step) },
  ];
}

/** A dict, a Map or an object whose keys are cells. */
function tableOf(timeline: Timeline, id: Id, step: number): Entry[] | undefined {
  const { kind } = timeline.thing(id);
  const entries = kind === "dict" || kind === "object" ? timeline.entries(id, step) : [];
  const places = entries.flatMap(([key]) => placeOf(timeline, key, step, false) ?? []);
  if (places.length === 0 || places.length < entries.length) return undefined;
  return places.flatMap((place, at) => entryOf(timeline, place, entries[at][1], step));
}

/** A list with a list for each row or for each column, or one flat list of booleans. */
function gridOf(timeline: Timeline, id: Id, step: number): Entry[] | undefined {
  const { rows, cols } = timeline.board;
  const isList = (each: Id): boolean => timeline.thing(each).kind === "list";
  if (!isList(id)) return undefined;
  const { items } = timeline.contents(id, step);
  const entryAt = (first: number, second: number, isBare: boolean, value: Id): Entry[] =>
    timeline.plain(value) === null ? [] : entryOf(timeline, { pair: [first, second], isBare }, value, step);
  if (items.length === rows * cols && items.every((item) => typeof timeline.plain(item) === "boolean"))
    return items.flatMap((item, at) => entryAt(Math.floor(at / cols), at % cols, false, item));
  if ((items.length !== rows && items.length !== cols) || !items.every(isList)) return undefined;
  const lines = items.map((item) => timeline.contents(item, step).items);
  const width = items.length === rows ? cols : rows;
  if (lines.some((line) => line.length !== width)) return undefined;
  // In a maze two cells wide, a list of [row, col] lists can have a grid's size by chance.
  const couldBePairs = width <= 3 && items.every((item) => placeOf(timeline, item, step));
  if (couldBePairs) return undefined;
  const isByColumn = items.length !== rows;
  return lines.flatMap((line, first) =>
    line.flatMap((value, second) =>
      isByColumn ? entryAt(second, first, false, value) : entryAt(first, second, rows === cols, value),
    ),
  );
}
