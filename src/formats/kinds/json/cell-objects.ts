// Cells as objects with a boolean for each side. In Positions true is a door; in most other programs it is a wall.
import type { Cell } from "../../../maze/direction.js";
import { MazeError, show } from "../../../maze/error.js";
import { cellAt, EXIT, type Grid, PASSAGES, SOLID } from "../../../maze/grid.js";
import { badCellValue, gridToHold } from "../../../maze/rows.js";
import type { Claim, Reading, Source } from "../../format.js";
import { gridFromListed, type ListedCell } from "../../shared/listed-cells.js";
import { field, isObject, type JsonObject } from "./parse.js";
import { inPlainSpelling, isPlain, SIDE_NAMES } from "./spellings.js";

// Beside the four sides and EXIT, a cell's bits hold what it says about the whole file.
const START = 64;
const SAYS_EXIT = 256;
const SAYS_SIDES = 512;
const SAYS_WALLS = 1024;
const UNLIKE_POSITION = 2048;

const KEYS = new Map<string, number>([["exit", EXIT]]);
for (const name of ["isexit", "end", "isend", "goal", "isgoal", "finish", "isfinish"]) KEYS.set(name, EXIT);
for (const name of ["start", "isstart"]) KEYS.set(name, START);
SIDE_NAMES.forEach((names, side) => {
  for (const name of names) KEYS.set(name, 1 << side);
});

export function readCellObjects(source: Source, list: unknown[]): Reading[] {
  const flat = list.flat();
  const arePlain = flat.some((cell) => isObject(cell) && isPlain(cell));
  let says = 0;
  const bitsAt = (cell: unknown, row: number, col: number): number => {
    const bits = bitsOf(arePlain || !isObject(cell) ? cell : inPlainSpelling(cell), row, col);
    says |= bits;
    return bits & (PASSAGES | EXIT | START);
  };
  const isPlaced = flat.every((cell) => isObject(cell) && placeOf(cell));
  const isInOrder = (row: unknown, index: number): boolean =>
    Array.isArray(row) &&
    row.every((cell, col) => placeOf(cell)?.row === index && placeOf(cell)?.col === col);
  const grid =
    isPlaced && !list.every(isInOrder)
      ? byCoordinates(flat as JsonObject[], bitsAt)
      : byRows(list as unknown[][], bitsAt);
  if (!(says & (SAYS_SIDES | SAYS_EXIT)) && flat.some((cell) => Object.keys(cell as JsonObject).length > 0)) {
    throw new MazeError(
      "bad-file",
      `The cells have no north, east, south and west, nor top, right, bottom and left: the first is ${show(flat[0])}.`,
    );
  }

  const said = source.options.wall ?? (says & SAYS_WALLS ? "true" : says & SAYS_EXIT ? "false" : "");
  if (said === "true" || said === "false") return [readingOf(grid, says, said === "true")];
  const [trues, border] = [truesOnBorder(grid), 2 * (grid.rows + grid.cols)];
  const claimOf = (isWall: boolean): Pick<Claim, "says" | "options"> => ({
    says: `true is a ${isWall ? "wall" : "door"}`,
    options: [{ name: "wall", value: String(isWall) }],
  });
  if (trues * 3 <= border) return [readingOf(grid, says, false)];
  if (trues * 3 >= border * 2)
    return [
      {
        ...readingOf(grid, says, true),
        claims: [{ ...claimOf(true), evidence: "the border is mostly true" }],
      },
    ];
  const doubt = `${trues} of the ${border} sides on the border are true, so true could mean a wall or a door.`;
  return [true, false].map((isWall) => ({
    ...readingOf({ ...grid, cells: grid.cells.slice() }, says, isWall),
    claims: [{ ...claimOf(isWall), doubt }],
  }));
}

function readingOf(grid: Grid, says: number, trueIsWall: boolean): Reading {
  const isPositions = !trueIsWall && !(says & UNLIKE_POSITION && !(says & SAYS_EXIT));
  const [starts, exits]: Cell[][] = [[], []];
  grid.cells.forEach((cell, at) => {
    if (cell & SOLID) return;
    if (cell & START) starts.push(cellAt(grid, at));
    if (cell & EXIT) exits.push(cellAt(grid, at));
    grid.cells[at] = (trueIsWall ? ~cell : cell) & PASSAGES;
  });
  return { grid, kind: isPositions ? "positions" : "walls", starts, exits, takesStatedEnds: true };
}

type BitsAt = (cell: unknown, row: number, col: number) => number;

function byRows(rows: unknown[][], bitsAt: BitsAt): Grid {
  const grid = gridToHold(rows, "cells");
  rows.forEach((cells, row) => {
    cells.forEach((cell, col) => {
      grid.cells[row * grid.cols + col] = bitsAt(cell, row, col);
    });
  });
  return grid;
}

/** Cells that carry their own place may be listed flat or by columns, and counted from 1. */
function byCoordinates(cells: readonly JsonObject[], bitsAt: BitsAt): Grid {
  const placeIn = (cell: JsonObject): Cell => placeOf(cell) as Cell;
  const origin = cells.every((cell) => placeIn(cell).row > 0 && placeIn(cell).col > 0) ? 1 : 0;
  const listed = (cell: JsonObject): ListedCell => {
    const { row, col } = placeIn(cell);
    return { row: row - origin, col: col - origin, passages: bitsAt(cell, row, col) };
  };
  return gridFromListed(cells, listed, (row, col) => `row ${row + origin}, column ${col + origin}`);
}

/** A cell that is all wall or all floor, such as `{ "wall": true }` or `{ "type": "start" }`, as a token. */
export function tileOf(cell: JsonObject): string | undefined {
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

export function hasSides(cell: JsonObject): boolean {
  return isPlain(cell) || isPlain(inPlainSpelling(cell));
}

export function placeOf(object: JsonObject): Cell | undefined {
  const row = field(object, ["row", "y"]);
  const col = field(object, ["col", "column", "x"]);
  const isIndex = (value: unknown): value is number => Number.isInteger(value) && (value as number) >= 0;
  return isIndex(row) && isIndex(col) ? { row, col } : undefined;
}

function bitsOf(cell: unknown, row: number, col: number): number {
  if (!isObject(cell)) throw badCellValue(row, col, `is ${show(cell)}. Like the first, it must be an object`);
  let bits = 0;
  for (const key in cell) {
    const name = key.toLowerCase();
    const value = cell[key];
    if (name === "walls" && isObject(value)) bits |= bitsOf(value, row, col) | SAYS_WALLS;
    const bit = KEYS.get(name);
    if (bit === undefined) continue;
    if (typeof value !== "boolean") {
      throw badCellValue(row, col, `has ${key}: ${show(value)}. It must be true or false, without quotes`);
    }
    if (value) bits |= bit;
    if (name === "exit") bits |= SAYS_EXIT;
    if (bit & PASSAGES) bits |= SAYS_SIDES | (/^(north|east|south|west)$/.test(name) ? 0 : UNLIKE_POSITION);
  }
  return bits;
}

function truesOnBorder({ rows, cols, cells }: Grid): number {
  let trues = 0;
  for (let col = 0; col < cols; col++)
    trues += (cells[col] & 1) + ((cells[(rows - 1) * cols + col] >> 2) & 1);
  for (let row = 0; row < rows; row++)
    trues += ((cells[row * cols] >> 3) & 1) + ((cells[row * cols + cols - 1] >> 1) & 1);
  return trues;
}
