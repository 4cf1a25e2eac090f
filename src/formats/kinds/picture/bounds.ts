// A rectangle of cells, and what lies along its sides.
import type { Grid } from "../../../maze/grid.js";

/** The first and last rows and columns, clockwise from the top. */
export type Bounds = readonly number[];
export type CellTest = (row: number, col: number, side: number) => boolean;

export const SIDES = [0, 1, 2, 3];
/** A side with a greater share of openings is no outer wall. */
const MOST_OPEN = 0.3;

export function boundsOf({ rows, cols }: Grid): Bounds {
  return [0, cols - 1, rows - 1, 0];
}

/** The bounds with one side moved out by so many cells. */
export function moved(bounds: Bounds, side: number, by: number): Bounds {
  return bounds.with(side, bounds[side] + (side === 1 || side === 2 ? by : -by));
}

/** Moves each side a cell at a time, for as long as `goesOn` holds of it and a cell is left. */
export function movedWhile(
  bounds: Bounds,
  by: 1 | -1,
  goesOn: (now: Bounds, side: number) => boolean,
): Bounds {
  let now = bounds;
  for (const side of SIDES)
    while ((by > 0 || now[side] !== now[side ^ 2]) && goesOn(now, side)) now = moved(now, side, by);
  return now;
}

/** Whether a test holds of each cell along one side. */
export function along(bounds: Bounds, side: number, holds: CellTest): boolean[] {
  const [top, right, bottom, left] = bounds;
  return side % 2 === 0
    ? Array.from({ length: right - left + 1 }, (_, i) => holds(bounds[side], left + i, side))
    : Array.from({ length: bottom - top + 1 }, (_, i) => holds(top + i, bounds[side], side));
}

export function shareAlong(bounds: Bounds, side: number, holds: CellTest): number {
  const cells = along(bounds, side, holds);
  return cells.filter(Boolean).length / cells.length;
}

/** How many gaps the outer wall has. It is Infinity if a side is too open to be a wall. */
export function countGaps(bounds: Bounds, isWall: CellTest): number {
  const sides = SIDES.map((side) => along(bounds, side, isWall));
  if (sides.some((walls) => walls.filter((is) => !is).length > Math.max(1, MOST_OPEN * walls.length)))
    return Infinity;
  const ring = sides.flatMap((walls, side) => (side < 2 ? walls : walls.reverse()));
  return ring.filter((is, i) => !is && ring.at(i - 1)).length;
}
