// Finds the rows in a JSON value, and tells cells with sides from tiles.
import type { Cell } from "../../../maze/direction.js";
import { show } from "../../../maze/error.js";
import { checkLimit, LIMITS } from "../../../maze/limits.js";
import { gridToHold } from "../../../maze/rows.js";
import { badFile, type Reading, type Source } from "../../format.js";
import { readingsOfRows } from "../array/rows.js";
import { field, isObject, type JsonObject } from "./parse.js";
import { hasSides, readingsOfSides } from "./sides.js";

/** Rows may also be the lines of one string, one flat list beside a width, or each wrapped in an object. */
export function asRows(value: unknown, width = 0): unknown[] | undefined {
  if (typeof value === "string" && value.trim().includes("\n")) {
    const lines = value.replace(/^\n|\n$/g, "").split(/\r?\n/, LIMITS.lines + 1);
    checkLimit(lines.length, LIMITS.lines, "lines or more", "The maze");
    return lines;
  }
  if (!Array.isArray(value) || value.length === 0) return undefined;
  if (typeof value[0] === "number") {
    const length = value.length / width;
    if (!(width > 1 && Number.isInteger(width) && Number.isInteger(length))) return undefined;
    checkLimit(length, LIMITS.lines, "rows", "The maze");
    return Array.from({ length }, (_, row) => value.slice(row * width, (row + 1) * width));
  }
  const rowIn = (item: unknown): unknown =>
    isObject(item) && !("walls" in item) && Object.keys(item).length === 1 ? Object.values(item)[0] : item;
  return isObject(value[0]) && Array.isArray(rowIn(value[0])) ? value.map(rowIn) : value;
}

export function readingsOfList(value: unknown, source: Source): Iterable<Reading> {
  const list: unknown[] = Array.isArray(value) ? value : [];
  if (list.length > 0 && list.every((row) => typeof row === "string" && row !== ""))
    return readingsOfRows(list as string[], source);
  const first = isObject(list[0]) ? list[0] : list.filter(Array.isArray).find((row) => row.length > 0)?.[0];
  const areSided = isObject(first) && (hasSides(first) || tileOf(first) === undefined);
  const placed = areSided || isObject(list[0]) ? inPlace(list) : undefined;
  const rows = placed ?? (list.map((row) => (typeof row === "string" ? [...row] : row)) as unknown[][]);
  if (areSided) return readingsOfSides(rows, source);
  // This refuses whatever is not a list of lists.
  gridToHold(list.length > 0 ? rows : (value as unknown[][]), "cells");
  return readingsOfRows(rows.map(tilesIn), source);
}

export function placeOf(value: unknown): Cell | undefined {
  if (!isObject(value)) return undefined;
  const [row, col] = [field(value, ["row", "y"]), field(value, ["col", "column", "x"])];
  const isIndex = (index: unknown): index is number => Number.isInteger(index) && (index as number) >= 0;
  return isIndex(row) && isIndex(col) ? { row, col } : undefined;
}

/** Cells that carry their own place may be listed flat or by columns, and counted from 1. */
function inPlace(list: readonly unknown[]): unknown[][] | undefined {
  const isInOrder = (cells: unknown, row: number): boolean =>
    Array.isArray(cells) &&
    cells.every((cell, col) => placeOf(cell)?.row === row && placeOf(cell)?.col === col);
  const cells = list.flat();
  if (!cells.every(placeOf) || list.every(isInOrder)) return undefined;
  const origin = cells.every((cell) => placeOf(cell)?.row && placeOf(cell)?.col) ? 1 : 0;
  const rows: unknown[][] = [];
  for (const cell of cells) {
    const { row, col } = placeOf(cell) as Cell;
    if (Math.max(row, col) > cells.length || rows[row - origin]?.[col - origin]) break;
    rows[row - origin] ??= [];
    rows[row - origin][col - origin] = cell;
  }
  const isFull =
    rows.flat().length === cells.length && rows.every((row) => row.length * rows.length === cells.length);
  if (!isFull)
    throw badFile("The cells' coordinates leave a hole in the maze, or repeat. Is the file cut off?");
  return rows;
}

function* tilesIn(row: readonly unknown[], index: number): Generator<string> {
  for (const value of row) {
    const tile = isObject(value) ? tileOf(value) : Array.isArray(value) ? codeOf(value) : String(value);
    if (tile === undefined) throw badFile(`Row ${index} holds ${show(value)}, where a tile should be.`);
    yield tile;
  }
}

/** A cell that is all wall or all floor, such as `{ "wall": true }` or `{ "type": "start" }`, as a token. */
function tileOf(cell: JsonObject): string | undefined {
  if (typeof cell.walls === "number") return String(cell.walls);
  const wall = field(cell, ["wall", "iswall", "is_wall", "blocked", "obstacle", "isobstacle"]);
  const floor = field(cell, ["walkable", "iswalkable", "is_walkable", "passable"]);
  const isWall = typeof wall === "boolean" ? wall : typeof floor === "boolean" ? !floor : undefined;
  const kind = field(cell, ["type", "value", "kind"]);
  if (isWall === undefined)
    return typeof kind === "string" || typeof kind === "number" ? String(kind) : undefined;
  const isSet = (name: RegExp): boolean =>
    Object.keys(cell).some((key) => cell[key] === true && name.test(key));
  if (isSet(/^(is_?)?start/i)) return "start";
  return isSet(/^(is_?)?(end|exit|goal|finish)/i) ? "exit" : isWall ? "wall" : "floor";
}

/** Four flags for a cell's sides, in any order, as a number with a bit for each. */
function codeOf(flags: readonly unknown[]): string | undefined {
  const digits = flags.length === 4 ? flags.map(Number).join("") : "";
  return /^[01]{4}$/.test(digits) ? String(Number.parseInt(digits, 2)) : undefined;
}
