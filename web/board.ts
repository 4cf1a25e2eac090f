// A maze as plain data. A Maze cannot leave the worker, so this is what the page draws and walks on.
import type { Cell, Direction, Maze } from "wayout";

/** A side is an index here: clockwise, so `side ^ 2` is its opposite. */
export const DIRECTIONS: readonly Direction[] = ["north", "east", "south", "west"];
export const ROW_STEP: readonly number[] = [-1, 0, 1, 0];
export const COL_STEP: readonly number[] = [0, 1, 0, -1];

// The bits of a cell. `1 << side` is set when you can walk that way.
export const NORTH = 1;
export const EAST = 2;
export const SOUTH = 4;
export const WEST = 8;
export const SOLID = 16;
export const EXIT = 32;

/** No cell, side or step. */
export const NONE = -1;

/** A cell is named by its index, `row * cols + col`. */
export interface Board {
  rows: number;
  cols: number;
  cells: Uint8Array;
  start: number;
  exits: number[];
  /** Made of blocks, with no thin wall. */
  tiled: boolean;
}

type Sized = { cols: number };

export const cellAt = ({ cols }: Sized, at: number): Cell => ({ row: Math.floor(at / cols), col: at % cols });
export const indexOf = ({ cols }: Sized, { row, col }: Cell): number => row * cols + col;
export const beside = ({ cols }: Sized, at: number, side: number): number =>
  at + ROW_STEP[side] * cols + COL_STEP[side];
export const isOpen = ({ cells }: Board, at: number, side: number): boolean =>
  (cells[at] & (1 << side)) !== 0;
export const isExit = ({ cells }: Board, at: number): boolean => (cells[at] & EXIT) !== 0;

export function contains({ rows, cols }: { rows: number; cols: number }, { row, col }: Cell): boolean {
  return row >= 0 && row < rows && col >= 0 && col < cols;
}

export function cellName(board: Sized, at: number): string {
  const { row, col } = cellAt(board, at);
  return `(${row},${col})`;
}

/** The cells one step away, clockwise from north. */
export function neighbours(board: Board, at: number): number[] {
  const found: number[] = [];
  for (let side = 0; side < 4; side++) if (isOpen(board, at, side)) found.push(beside(board, at, side));
  return found;
}

export function directionBetween(board: Sized, from: number, to: number): Direction {
  // In a maze one cell wide, a step of 1 is a step south.
  if (Math.abs(to - from) === board.cols) return to > from ? "south" : "north";
  return to > from ? "east" : "west";
}

/** The cells that a route passes, the start included. */
export function pathOf(board: Board, route: readonly Direction[]): Int32Array {
  const path = new Int32Array(route.length + 1);
  path[0] = board.start;
  for (let step = 0; step < route.length; step++)
    path[step + 1] = beside(board, path[step], DIRECTIONS.indexOf(route[step]));
  return path;
}

export function boardOf(maze: Maze): Board {
  const { rows, cols } = maze;
  const cells = new Uint8Array(rows * cols);
  let hasThinWall = false;
  for (let row = 0, at = 0; row < rows; row++) {
    for (let col = 0; col < cols; col++, at++) {
      const cell = { row, col };
      if (maze.isSolid(cell)) {
        cells[at] = SOLID;
        continue;
      }
      if (maze.canMove(cell, "north")) {
        cells[at] |= NORTH;
        cells[at - cols] |= SOUTH;
      } else hasThinWall ||= row > 0 && cells[at - cols] !== SOLID;
      if (maze.canMove(cell, "west")) {
        cells[at] |= WEST;
        cells[at - 1] |= EAST;
      } else hasThinWall ||= col > 0 && cells[at - 1] !== SOLID;
    }
  }
  const exits = maze.exits.map((exit) => indexOf(maze, exit));
  for (const at of exits) cells[at] |= EXIT;
  const start = maze.start ? indexOf(maze, maze.start) : NONE;
  return { rows, cols, cells, start, exits, tiled: !hasThinWall && cells.includes(SOLID) };
}
