import type { Cell } from "../../maze/direction.js";
import { EAST, type Grid, NONE, NORTH, SOUTH, WEST } from "../../maze/grid.js";

/** The cells around which a shortest route may have to bend, numbered in reading order. */
export class Corners {
  /** Where each corner is. */
  readonly rows: Int32Array;
  readonly cols: Int32Array;
  /** Each cell's corner, or NONE. */
  readonly numbers: Int32Array;

  constructor(grid: Grid) {
    const { cols, cells } = grid;
    const places: number[] = [];
    this.numbers = new Int32Array(cells.length).fill(NONE);
    for (let at = 0; at < cells.length; at++) if (isCorner(grid, at)) this.numbers[at] = places.push(at) - 1;
    this.rows = Int32Array.from(places).map((at) => at / cols);
    this.cols = Int32Array.from(places).map((at) => at % cols);
  }

  cell(corner: number): Cell {
    return { row: this.rows[corner], col: this.cols[corner] };
  }
}

/** Whether a route can turn here, and could not make the same turn through the cell diagonally opposite. */
function isCorner({ cols, cells }: Grid, at: number): boolean {
  const upright = cells[at] & (NORTH | SOUTH);
  const level = cells[at] & (EAST | WEST);
  if (!upright || !level) return false;
  return Boolean(
    (upright & NORTH && level & ~cells[at - cols]) ||
      (upright & SOUTH && level & ~cells[at + cols]) ||
      (level & EAST && upright & ~cells[at + 1]) ||
      (level & WEST && upright & ~cells[at - 1]),
  );
}
