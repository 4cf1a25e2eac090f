// JSON: our own, lists of Positions or other cell objects, and matrices; bare, or in an object with their ends.
import { MazeError, show } from "../../../maze/error.js";
import { type Grid, indexAt, NONE, SOLID } from "../../../maze/grid.js";
import { gridToHold } from "../../../maze/rows.js";
import type { Draft, Format, Mark, Source } from "../../format.js";
import { giveIf } from "../../shared/advice.js";
import { BLOCKS, draftFromTiles, legendFor } from "../../shared/symbols.js";
import { placeOf, readCellObjects } from "./cell-objects.js";
import { field, isObject, type JsonObject, parseJson } from "./parse.js";
import { readSaved, savedLines } from "./saved.js";

/** The opening of a JSON value, after any title lines and a `maze =` as in a program. */
const OPENING =
  /^(?:[^[{#|+\n]{0,500}\n|# [^\n]{0,500}\n){0,50}?[ \t]{0,99}(?:(?:const |let |var )?\w{1,99} ?= ?)?(?=\{|\[\s*(?:[["'{\d/n]|\]\s*$|$))/;

function openingOf({ text }: Source): string | undefined {
  return OPENING.exec(text.slice(0, 4000))?.[0];
}

export const json: Format = {
  extension: ".json",

  claims: (source) => openingOf(source) !== undefined,

  async read(source) {
    const opening = openingOf(source) ?? "";
    if (/\S.*\n/.test(opening)) source.note("Skipped the text above the JSON as a title or comment.");
    // Blanking the opening keeps the line numbers.
    const text = opening.replace(/[^\n]/g, " ") + source.text.slice(opening.length).trimEnd();
    const value = await parseJson(text.endsWith(";") ? text.slice(0, -1) : text);
    if (!isObject(value)) return withPositionStart(readList(source, value));
    if (value.format === "wayout") return readSaved(value);
    const draft = readList(source, listIn(value));
    checkStatedSize(value, draft.grid);
    const start = field(value, ["start", "entrance", "entry"]);
    const exits = field(value, ["exit", "exits", "goal", "goals", "end", "finish", "target", "destination"]);
    const unread = Object.keys(value).find(
      (key) =>
        /^(start|entr|exit|goal|end|finish|dest|target)/i.test(key) &&
        value[key] != null &&
        ![start, exits].includes(value[key]),
    );
    if (unread) source.unreadEnds.push(`The key ${show(unread)}`);
    if (start != null && !source.options.start) draft.starts.push(markFrom(start, draft.grid, "start"));
    if (exits != null && !source.options.exits) {
      const isList = Array.isArray(exits) && typeof exits[0] !== "number";
      for (const exit of isList ? exits : [exits]) draft.exits.push(markFrom(exit, draft.grid, "exit"));
    }
    return withPositionStart(draft);
  },

  write: ({ maze }) => savedLines(maze),
};

function withPositionStart(draft: Draft): Draft {
  if (draft.kind === "positions" && draft.starts.length === 0) draft.starts.push({ row: 0, col: 0 });
  return draft;
}

function listIn(object: JsonObject): unknown {
  const isRows = (value: unknown): boolean =>
    Array.isArray(value) && typeof value[0] !== "number" && value.length > 0;
  const keys = Object.keys(object).filter((key) => isRows(object[key]));
  const named = keys.filter((key) =>
    /^(maze|grid|cells|map|tiles|matrix|layout|board|data|rows)$/i.test(key),
  );
  if (named.length === 1) return object[named[0]];
  if (named.length > 1)
    throw new MazeError(
      "ambiguous",
      `Both ${show(named[0])} and ${show(named[1])} could hold the maze. Keep one.`,
    );
  throw new MazeError(
    "bad-file",
    'The JSON object holds no maze. Put a list of rows under "maze" or "grid".',
  );
}

function readList(source: Source, list: unknown): Draft {
  const rows = Array.isArray(list) ? list.map((row) => (typeof row === "string" ? [...row] : row)) : list;
  if (Array.isArray(rows) && (isObject(rows[0]) || isObject(rows.find((row) => row?.length > 0)?.[0]))) {
    return readCellObjects(source, rows);
  }
  const matrix = rows as unknown[][];
  const size = gridToHold(matrix, "cells");
  const hasBlocks = matrix.some((row) => row.some((tile) => typeof tile === "string" && BLOCKS.test(tile)));
  const asTile = (value: unknown): string => (typeof value === "string" ? value : show(value));
  return draftFromTiles(source, legendFor(source.options, hasBlocks), size, (row) => {
    const tiles = matrix[row].map(asTile);
    if (tiles.length === size.cols) return { tiles };
    throw new MazeError(
      "bad-file",
      `Row ${row} has ${tiles.length} tiles, and the longest has ${size.cols}. Give every row the same number.`,
    );
  });
}

function checkStatedSize(object: JsonObject, grid: Grid): void {
  const stated = [field(object, ["rows", "height"]), field(object, ["cols", "columns", "width"])];
  // Sizes that differ otherwise are often of another unit, such as cells where the grid holds tiles.
  if (grid.rows !== grid.cols && stated[0] === grid.cols && stated[1] === grid.rows) {
    throw new MazeError(
      "ambiguous",
      `The file says ${stated[0]} rows of ${stated[1]}, but lists ${grid.rows} of ${grid.cols}. List the maze by rows, not columns.`,
    );
  }
}

/** A bare pair could be [row, col] or [x, y]: it is taken only if just one cell fits. */
function markFrom(value: unknown, grid: Grid, role: "start" | "exit"): Mark {
  const place = isObject(value) ? placeOf(value) : undefined;
  if (place) return place;
  const fix = 'Write it as {"row": 0, "col": 0}.';
  const advice = [giveIf("To leave the file as it is", role === "start" ? role : "exits")];
  if (!Array.isArray(value) || value.length !== 2 || !value.every(Number.isInteger)) {
    throw new MazeError("bad-file", `The ${role} is ${show(value)}. ${fix}`, { advice });
  }
  const [a, b] = value;
  const readings =
    a === b
      ? [{ row: a, col: b }]
      : [
          { row: a, col: b },
          { row: b, col: a },
        ];
  const fitting = readings.filter(
    ({ row, col }) => indexAt(grid, row, col) !== NONE && !(grid.cells[row * grid.cols + col] & SOLID),
  );
  if (fitting.length > 1)
    throw new MazeError("ambiguous", `The ${role} [${a}, ${b}] could be [row, col] or [x, y]. ${fix}`, {
      advice,
    });
  return fitting[0] ?? readings[0];
}
