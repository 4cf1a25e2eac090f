// JSON: our own, lists of Positions or other cell objects, and matrices; bare, or in an object with their ends.
import { MazeError, show } from "../../../maze/error.js";
import { gridToHold } from "../../../maze/rows.js";
import type { Format, Reading, Source } from "../../format.js";
import { legendIn } from "../../shared/beside/legend.js";
import { endsStatedIn } from "../../shared/beside/statements.js";
import { countOf } from "../../shared/decode.js";
import { array } from "../array/index.js";
import { readingsOfRows } from "../array/rows.js";
import { hasSides, placeOf, readCellObjects, tileOf } from "./cell-objects.js";
import { checkNoLevelEditor, levelEditorOf } from "./level-editors.js";
import { isObject, parseJson } from "./parse.js";
import { readSaved, savedLines } from "./saved.js";
import { asRows, checkStatedSize, listsIn, readKeys, unwrapped } from "./wrapper.js";

/** The opening of a JSON value, after any title lines and a `maze =` as in a program. */
const OPENING =
  /^(?:[^[{#|+\n]{0,500}\n|# [^\n]{0,500}\n){0,50}?[ \t]{0,99}(?:(?:const |let |var )?\w{1,99} ?= ?)?(?=\{|\[\s*(?:[["'{\d/n]|\]\s*$|$))/;

function openingOf({ text }: Source): string | undefined {
  return OPENING.exec(text.slice(0, 4000))?.[0];
}

const values = new WeakMap<Source, Promise<unknown>>();

function valueIn(source: Source): Promise<unknown> {
  const known = values.get(source);
  if (known) return known;
  const opening = openingOf(source) ?? "";
  // Blanking the opening keeps the line numbers.
  const text = opening.replace(/[^\n]/g, " ") + source.text.slice(opening.length).trimEnd();
  const value = parseJson(text.endsWith(";") ? text.slice(0, -1) : text);
  values.set(source, value);
  return value;
}

export const json: Format = {
  extension: ".json",

  // What only begins like JSON may be a program. If it is not that either, it is damaged JSON.
  claims: (source) =>
    levelEditorOf(source.text) !== undefined ||
    (openingOf(source) !== undefined &&
      valueIn(source).then(
        () => true,
        () => /^\s*\{\s*"\w+":/.test(source.text) || !array.claims(source),
      )),

  async read(source) {
    checkNoLevelEditor(source.text);
    const value = await valueIn(source);
    if (isObject(value) && value.format === "wayout") return readSaved(value);
    readProse(source);
    if (!isObject(value)) return readRows((Array.isArray(value) && asRows(value, 0)) || value, source);
    const object = unwrapped(value);
    readKeys(object, source);
    const lists = listsIn(object, source.options.variable);
    return lists.flatMap(({ key, rows }) =>
      [...readRows(rows, source)].map((reading) => {
        checkStatedSize(object, reading.grid);
        const doubt = `Both ${show(lists[0].key)} and ${show(lists[1]?.key)} could hold the maze.`;
        const claim = {
          says: `the maze is ${show(key)}`,
          options: [{ name: "variable", value: key }],
          doubt,
        };
        return lists.length > 1 ? { ...reading, claims: [claim, ...(reading.claims ?? [])] } : reading;
      }),
    );
  },

  write: ({ maze }) => savedLines(maze),
};

/** The lines above the JSON, and its comments, may hold a legend or the ends. */
function readProse(source: Source): void {
  const opening = openingOf(source) ?? "";
  if (/\S.*\n/.test(opening)) source.note("Skipped the text above the JSON as a title or comment.");
  const edges =
    source.text.length > 4000 ? `${source.text.slice(0, 2000)}\n${source.text.slice(-2000)}` : source.text;
  const prose = [
    opening,
    ...(edges.slice(opening.length).match(/(?<!:)\/\/.*|\/\*[\s\S]*?\*\//g) ?? []),
  ].join("\n");
  const where = (at: number): string =>
    at < opening.length ? `Line ${countOf(opening.slice(0, at), "\n") + 1}` : "A comment";
  source.statedEnds.push(...endsStatedIn(prose, where));
  source.legend.push(...legendIn(prose));
}

function readRows(cells: unknown, source: Source): Iterable<Reading> {
  const list = placedTilesAsRows(cells) ?? cells;
  const isList = Array.isArray(list);
  const first: unknown = isList && (isObject(list[0]) ? list[0] : list.find((row) => row?.length > 0)?.[0]);
  if (isList && isObject(first) && (isObject(list[0]) || hasSides(first) || tileOf(first) === undefined))
    return readCellObjects(source, list);
  if (isList && list.length > 0 && list.every((row) => typeof row === "string" && row !== ""))
    return readingsOfRows(list, source);
  const rows = (isList ? list.map((row) => (typeof row === "string" ? [...row] : row)) : list) as unknown[][];
  // This refuses whatever is not a list of lists.
  gridToHold(rows, "cells");
  return readingsOfRows(eachRow(rows), source);
}

/** One flat list of tiles that carry their own place. They must fill a rectangle. */
function placedTilesAsRows(list: unknown): unknown[][] | undefined {
  if (!Array.isArray(list) || !isObject(list[0]) || hasSides(list[0]) || tileOf(list[0]) === undefined)
    return undefined;
  const rows: unknown[][] = [];
  for (const cell of list) {
    const place = isObject(cell) ? placeOf(cell) : undefined;
    if (!place || Math.max(place.row, place.col) >= list.length || rows[place.row]?.[place.col])
      return undefined;
    rows[place.row] ??= [];
    rows[place.row][place.col] = cell;
  }
  const isFull = rows.length * (rows[0]?.length ?? 0) === list.length && rows.flat().length === list.length;
  return isFull ? rows : undefined;
}

function* eachRow(rows: readonly unknown[][]): Generator<Iterable<string>> {
  for (const [index, row] of rows.entries()) yield tilesIn(row, index);
}

/** Four flags for a cell's sides, in any order, as a number with a bit for each. */
function codeOf(flags: readonly unknown[]): string | undefined {
  if (flags.length !== 4 || !flags.every((flag) => [true, false, 0, 1].includes(flag as number)))
    return undefined;
  return String(flags.reduce((code: number, flag) => 2 * code + Number(flag), 0));
}

function* tilesIn(row: readonly unknown[], index: number): Generator<string> {
  for (const value of row) {
    const tile = isObject(value) ? tileOf(value) : Array.isArray(value) ? codeOf(value) : String(value);
    if (tile === undefined)
      throw new MazeError("bad-file", `Row ${index} holds ${show(value)}, where a tile should be.`);
    yield tile;
  }
}
