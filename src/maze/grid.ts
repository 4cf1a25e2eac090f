import { type Cell, COL_STEP, cellName, checkCell, ROW_STEP } from "./direction.js";
import { MazeError } from "./error.js";
import { checkSize } from "./limits.js";
import { checkList } from "./options.js";

// The bits of a cell's byte. A passage's bit is `1 << side`, and is set when you can walk that way.
export const NORTH = 1;
export const EAST = 2;
export const SOUTH = 4;
export const WEST = 8;
export const PASSAGES = 15;
export const SOLID = 16;
export const EXIT = 32;

/** The index of no cell. */
export const NONE = -1;

/**
 * The inside of a `Maze`. A cell is named by its index, `row * cols + col`.
 * In a finished grid every passage has its twin in the next cell, and none leads off the grid or into a
 * solid cell, so a search needs no bounds check.
 */
export interface Grid {
  readonly rows: number;
  readonly cols: number;
  readonly cells: Uint8Array;
  start: number;
  /** In reading order. Each also has its EXIT bit set. */
  exits: readonly number[];
}

/** A grid with every wall up, and no ends. */
export function newGrid(rows: number, cols: number): Grid {
  checkSize(rows, cols);
  return { rows, cols, cells: new Uint8Array(rows * cols), start: NONE, exits: [] };
}

export function cellAt({ cols }: Grid, index: number): Cell {
  return { row: Math.floor(index / cols), col: index % cols };
}

/** What a step to each side adds to an index. */
export function offsetsOf({ cols }: Grid): readonly number[] {
  return [-cols, 1, cols, -1];
}

export function indexAt({ rows, cols }: Grid, row: number, col: number): number {
  return row >= 0 && row < rows && col >= 0 && col < cols ? row * cols + col : NONE;
}

/** The cell beside this one, or NONE at the edge. */
export function neighbour(grid: Grid, index: number, side: number): number {
  return indexAt(grid, Math.floor(index / grid.cols) + ROW_STEP[side], (index % grid.cols) + COL_STEP[side]);
}

/** The index of a cell that a user named. */
export function indexOf(grid: Grid, cell: Cell, role = "The cell"): number {
  checkCell(cell, role);
  const index = indexAt(grid, cell.row, cell.col);
  if (index === NONE) {
    const range = `Rows run from 0 to ${grid.rows - 1}, and columns from 0 to ${grid.cols - 1}`;
    throw new MazeError("bad-cell", `${role} ${cellName(cell)} is outside the maze. ${range}.`, {
      cells: [cell],
    });
  }
  return index;
}

/** The index of a cell that a user named, and that someone must be able to stand on. */
function floorIndexOf(grid: Grid, cell: Cell, role: string): number {
  const index = indexOf(grid, cell, role);
  if (grid.cells[index] & SOLID) {
    throw new MazeError("bad-cell", `${role} ${cellName(cell)} is inside a wall. Choose a floor cell.`, {
      cells: [cell],
    });
  }
  return index;
}

/** Such cells in reading order, each once. */
export function floorIndexesOf(grid: Grid, cells: readonly Cell[], option: string, role: string): number[] {
  checkList(option, cells, "cells, as in [{ row: 0, col: 0 }]");
  if (cells.length === 1) return [floorIndexOf(grid, cells[0], role)];
  const indexes = Array.from(cells, (cell) => floorIndexOf(grid, cell, role));
  return indexes.sort((a, b) => a - b).filter((index, i) => index !== indexes[i - 1]);
}

/** Where a call starts: at the cell it names, or else at the maze's own start. */
export function startOf(grid: Grid, start?: Cell): number {
  if (start !== undefined) return floorIndexOf(grid, start, "The start");
  if (grid.start === NONE) throw new MazeError("no-start", "This maze has no start. Give one with `start`.");
  return grid.start;
}

/** Where a maze starts and ends. What is left out stays as it is. */
export interface Ends {
  start?: Cell | null;
  exits?: readonly Cell[];
}

export function setEnds(grid: Grid, { start, exits }: Ends): void {
  if (start !== undefined) grid.start = start === null ? NONE : floorIndexOf(grid, start, "The start");
  if (exits !== undefined) setExits(grid, floorIndexesOf(grid, exits, "exits", "The exit"));
}

export function setExits(grid: Grid, exits: readonly number[]): void {
  for (const index of grid.exits) grid.cells[index] &= ~EXIT;
  for (const index of exits) grid.cells[index] |= EXIT;
  grid.exits = exits;
}

export function openPassage({ cells }: Grid, from: number, to: number, side: number): void {
  cells[from] |= 1 << side;
  cells[to] |= 1 << (side ^ 2);
}

export function closePassage({ cells }: Grid, from: number, to: number, side: number): void {
  cells[from] &= ~(1 << side);
  cells[to] &= ~(1 << (side ^ 2));
}

/** How many of a cell's four passages are open. */
export function passageCount(cell: number): number {
  return (cell & 1) + ((cell >> 1) & 1) + ((cell >> 2) & 1) + ((cell >> 3) & 1);
}
