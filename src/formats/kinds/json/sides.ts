// Cells as objects with a flag for each side. In Positions true is a door, and in most other programs it is a wall.
import type { Cell } from "../../../maze/direction.js";
import { show } from "../../../maze/error.js";
import { cellAt, EXIT, type Grid, PASSAGES, SOLID } from "../../../maze/grid.js";
import { badCellValue, gridToHold } from "../../../maze/rows.js";
import { badFile, type Claim, type Reading, type Source, type Why } from "../../format.js";
import { isObject, type JsonObject } from "./parse.js";

// Beside the four sides and EXIT, a cell's bits hold what it says about the whole file.
const START = 64;
const SAYS_EXIT = 256;
const SAYS_SIDES = 512;
const SAYS_WALLS = 1024;
const UNLIKE_POSITION = 2048;

/** The plain names of keys, with the bit that each sets when true, and those that it sets by being there. */
const KEYS = new Map(
  Object.entries({
    north: 1 | SAYS_SIDES,
    east: 2 | SAYS_SIDES,
    south: 4 | SAYS_SIDES,
    west: 8 | SAYS_SIDES,
    "top up n": 1 | SAYS_SIDES | UNLIKE_POSITION,
    "right e": 2 | SAYS_SIDES | UNLIKE_POSITION,
    "bottom down s": 4 | SAYS_SIDES | UNLIKE_POSITION,
    "left w": 8 | SAYS_SIDES | UNLIKE_POSITION,
    exit: EXIT | SAYS_EXIT,
    "isexit end isend goal isgoal finish isfinish": EXIT,
    "start isstart": START,
  }).flatMap(([names, bits]) => names.split(" ").map((name) => [name, bits])),
);
const WHEN_TRUE = PASSAGES | EXIT | START;

/** Words that stand beside a side's name, as in `hasTopWall` and `can_go_north`. */
const FILLER = /^(has|is|can|go|move|walls?|open|door|passage|side|border)$/i;
const LISTS_DOORS = /^(open|door|passage|move|direction|exit|path)(ing)?s?$/i;

const sideNamed = (name: unknown): number => (KEYS.get(String(name).toLowerCase()) ?? 0) & PASSAGES;
const isFlag = (value: unknown): boolean => typeof value === "boolean" || value === 0 || value === 1;

/** Whether a cell gives a side as true or false, under a plain name. Then any other key is a field of the author's own. */
function isPlain(cell: unknown): boolean {
  if (!isObject(cell)) return false;
  const sides = isObject(cell.walls) ? cell.walls : cell;
  return Object.keys(sides).some((key) => sideNamed(key) && typeof sides[key] !== "number");
}

export function hasSides(cell: JsonObject): boolean {
  return isPlain(cell) || (bitsOf(cell, false, () => {}) & SAYS_SIDES) !== 0;
}

/** Unless cells `arePlain`, it also reads keys such as `topWall`, values of 0 and 1, and lists of sides. */
function bitsOf(cell: JsonObject, arePlain: boolean, refuse: (key: string, value: unknown) => void): number {
  let bits = 0;
  for (const key in cell) {
    const value = cell[key];
    const words = arePlain ? [] : key.split(/[_\s-]|(?<=[a-z])(?=[A-Z])/);
    const saysWalls = (arePlain ? key.toLowerCase() === "walls" : /wall|border/i.test(key)) ? SAYS_WALLS : 0;
    const side = arePlain ? 0 : sideNamed(words.filter((word) => !FILLER.test(word)).join(""));
    const meant = side ? side | SAYS_SIDES | UNLIKE_POSITION | saysWalls : KEYS.get(key.toLowerCase());
    if (meant !== undefined) {
      if (arePlain ? typeof value === "boolean" : isFlag(value)) bits |= value ? meant : meant & ~WHEN_TRUE;
      else refuse(key, value);
    } else if (saysWalls && isObject(value)) {
      bits |= bitsOf(value, arePlain, refuse) | SAYS_WALLS;
    } else if (!arePlain && (saysWalls || words.some((word) => LISTS_DOORS.test(word)))) {
      const listed = sidesListed(value);
      if (listed !== undefined) bits |= listed | SAYS_SIDES | UNLIKE_POSITION | saysWalls;
    }
  }
  return bits;
}

/** As in `["N", "E"]`, `"NE"` and `[1, 1, 0, 0]`. Flags in any other order than clockwise give doors that do not match. */
function sidesListed(value: unknown): number | undefined {
  const items =
    typeof value === "string" ? (value.match(/^[NESW]+$/i.test(value) ? /./g : /\w+/g) ?? []) : value;
  if (!Array.isArray(items)) return undefined;
  const areFlags = items.length === 4 && items.every(isFlag);
  const sides = items.map((item, side) => (areFlags ? Number(item) << side : sideNamed(item)));
  return areFlags || !sides.includes(0) ? sides.reduce((all, side) => all | side, 0) : undefined;
}

export function readingsOfSides(rows: unknown[][], { options }: Source): Reading[] {
  const grid = gridToHold(rows, "cells");
  const arePlain = rows.some((cells) => cells.some(isPlain));
  let says = 0;
  for (const [row, cells] of rows.entries()) {
    for (const [col, cell] of cells.entries()) {
      if (!isObject(cell))
        throw badCellValue(row, col, `is ${show(cell)}. Like the first, it must be an object`);
      const bits = bitsOf(cell, arePlain, (key, value) => {
        throw badCellValue(row, col, `has ${key}: ${show(value)}. It must be true or false, without quotes`);
      });
      says |= bits;
      grid.cells[row * grid.cols + col] = bits & WHEN_TRUE;
    }
  }
  const named = says & (SAYS_SIDES | SAYS_EXIT) ? undefined : rows.flat().find((cell) => show(cell) !== "{}");
  if (named)
    throw badFile(
      `The cells have no north, east, south and west, nor top, right, bottom and left: one is ${show(named)}.`,
    );

  const reading = (isWall: boolean, why?: Why): Reading => {
    const claim = {
      says: `true is a ${isWall ? "wall" : "door"}`,
      options: [{ name: "wall", value: `${isWall}` }],
    };
    const claims: Claim[] = why ? [{ ...claim, ...why }] : [];
    const isPositions = !isWall && (says & SAYS_EXIT || !(says & UNLIKE_POSITION));
    return {
      ...withDoors(grid, isWall),
      kind: isPositions ? "positions" : "walls",
      takesStatedEnds: true,
      claims,
    };
  };
  const said = options.wall ?? (says & SAYS_WALLS ? "true" : says & SAYS_EXIT ? "false" : "");
  if (said === "true" || said === "false") return [reading(said === "true")];
  const [trues, border] = [truesOnBorder(grid), 2 * (grid.rows + grid.cols)];
  if (trues * 3 <= border) return [reading(false)];
  if (trues * 3 >= border * 2) return [reading(true, { evidence: "the border is mostly true" })];
  const doubt = `${trues} of the ${border} sides on the border are true, so true could mean a wall or a door.`;
  return [reading(true, { doubt }), reading(false, { doubt })];
}

function withDoors(grid: Grid, trueIsWall: boolean): Pick<Reading, "grid" | "starts" | "exits"> {
  const [starts, exits]: Cell[][] = [[], []];
  const cells = grid.cells.map((cell, at) => {
    if (cell & START) starts.push(cellAt(grid, at));
    if (cell & EXIT) exits.push(cellAt(grid, at));
    return cell & SOLID ? cell : (trueIsWall ? ~cell : cell) & PASSAGES;
  });
  return { grid: { ...grid, cells }, starts, exits };
}

function truesOnBorder({ rows, cols, cells }: Grid): number {
  let trues = 0;
  for (let col = 0; col < cols; col++)
    trues += (cells[col] & 1) + ((cells[(rows - 1) * cols + col] >> 2) & 1);
  for (let row = 0; row < rows; row++)
    trues += ((cells[row * cols] >> 3) & 1) + ((cells[row * cols + cols - 1] >> 1) & 1);
  return trues;
}
