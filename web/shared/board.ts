// A maze as plain data, which can be sent to and from a worker. It is what the pages draw and walk on.
import { COL_STEP, type Direction, cellName as nameOf, ROW_STEP } from "../../src/maze/direction.js";
import { cellAt, EXIT, type Grid, NORTH, SOLID, WEST } from "../../src/maze/grid.js";
import { gridOf } from "../../src/maze/grid-of.js";
import type { MazeLike } from "../../src/maze/maze.js";

export interface Board extends Grid {
  /** Made of blocks, with no thin wall. */
  readonly tiled: boolean;
}

/** The board has its own copy of the cells, so a worker can hand them over without harming the maze. */
export function boardOf(maze: MazeLike): Board {
  const grid = gridOf(maze);
  return { ...grid, cells: grid.cells.slice(), tiled: isTiled(grid) };
}

function isTiled({ cols, cells }: Grid): boolean {
  const hasThinWall = (cell: number, at: number): boolean =>
    cell !== SOLID &&
    ((!(cell & NORTH) && at >= cols && cells[at - cols] !== SOLID) ||
      (!(cell & WEST) && at % cols > 0 && cells[at - 1] !== SOLID));
  return cells.includes(SOLID) && !cells.some(hasThinWall);
}

export const beside = ({ cols }: Grid, at: number, side: number): number =>
  at + ROW_STEP[side] * cols + COL_STEP[side];
export const isOpen = ({ cells }: Grid, at: number, side: number): boolean => (cells[at] & (1 << side)) !== 0;
export const isExit = ({ cells }: Grid, at: number): boolean => (cells[at] & EXIT) !== 0;
export const cellName = (grid: Grid, at: number): string => nameOf(cellAt(grid, at));

/** The cells one step away, clockwise from north. */
export function neighbours(grid: Grid, at: number): number[] {
  const found: number[] = [];
  for (let side = 0; side < 4; side++) if (isOpen(grid, at, side)) found.push(beside(grid, at, side));
  return found;
}

export function directionBetween({ cols }: Grid, from: number, to: number): Direction {
  // In a maze one cell wide, a step of 1 is a step south.
  if (Math.abs(to - from) === cols) return to > from ? "south" : "north";
  return to > from ? "east" : "west";
}
