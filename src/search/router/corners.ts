import type { Cell } from "../../maze/direction.js";
import { EAST, type Grid, NORTH, SOUTH, WEST } from "../../maze/grid.js";
import { Graph } from "./graph.js";

/** Hears of each corner in sight, and how far it is. */
export interface Observer {
  see(corner: number, distance: number): void;
}

// The record of a cell is three numbers: how many steps west, and east, it is to the next wall or corner
// (doubled, plus one for a corner), and its own bits with its corner number above them.
const RECORD = 3;
const OWN = 2;
const IS_CORNER = 2;
const CORNER_SHIFT = 3;

/** Finds a maze's corners, and which of them a cell sees. */
export class Corners {
  /** Where each corner is. */
  readonly rows: Int32Array;
  readonly cols: Int32Array;
  readonly #grid: Grid;
  /** By columns, since looking around reads down a column. */
  readonly #records: Int32Array;

  constructor(grid: Grid) {
    const { rows, cols, cells } = grid;
    const records = new Int32Array(RECORD * cells.length);
    const across = RECORD * rows;
    const places: number[] = [];
    for (let row = 0; row < rows; row++) {
      const first = row * cols;
      const reach = (beside: number, side: number): number =>
        records[beside + OWN] & IS_CORNER ? 3 : records[beside + side] + 2;
      for (let col = 0, record = RECORD * row; col < cols; col++, record += across) {
        const cell = cells[first + col];
        records[record + OWN] = cell & (NORTH | SOUTH);
        if (isCorner(grid, first + col))
          records[record + OWN] |= IS_CORNER | ((places.push(first + col) - 1) << CORNER_SHIFT);
        if (cell & WEST) records[record] = reach(record - across, 0);
      }
      for (let col = cols - 1, record = RECORD * row + col * across; col >= 0; col--, record -= across) {
        if (cells[first + col] & EAST) records[record + 1] = reach(record + across, 1);
      }
    }
    this.#grid = grid;
    this.#records = records;
    this.rows = Int32Array.from(places).map((at) => at / cols);
    this.cols = Int32Array.from(places).map((at) => at % cols);
  }

  cell(corner: number): Cell {
    return { row: this.rows[corner], col: this.cols[corner] };
  }

  /** The corners, joined where they see each other. */
  graph(): Graph {
    const graph = new Graph(this.rows.length);
    let from = 0;
    const observer: Observer = {
      see(corner, distance) {
        if (corner > from) graph.join(from, corner, distance, ~corner, ~from);
      },
    };
    for (; from < this.rows.length; from++)
      this.#lookAround(this.rows[from], this.cols[from], undefined, observer);
    return graph;
  }

  /**
   * Tells the observer the corners by which routes from a cell may begin.
   * Returns true instead if `target` can be reached by going along the column and then along the row.
   */
  look({ row, col }: Cell, target: Cell | undefined, observer: Observer): boolean {
    const own = this.#records[RECORD * (col * this.#grid.rows + row) + OWN];
    if (!(own & IS_CORNER)) return this.#lookAround(row, col, target, observer);
    observer.see(own >>> CORNER_SHIFT, 0);
    return false;
  }

  #lookAround(row: number, col: number, target: Cell | undefined, observer: Observer): boolean {
    const records = this.#records;
    const { rows, cols, cells } = this.#grid;
    const across = RECORD * rows;
    const origin = RECORD * (col * rows + row);
    const targetRows = target ? target.row - row : rows;
    const targetCols = target ? target.col - col : 0;
    const reachesTarget = (record: number): boolean =>
      Math.abs(targetCols) <= records[record + +(targetCols > 0)] >> 1;
    if (targetRows === 0 && reachesTarget(origin)) return true;

    for (let side = 0; side < 2; side++) {
      const reach = records[origin + side];
      if (reach & 1)
        observer.see(
          records[origin + (2 * side - 1) * (reach >> 1) * across + OWN] >>> CORNER_SHIFT,
          reach >> 1,
        );
    }
    for (let down = -1; down <= 1; down += 2) {
      const way = down < 0 ? NORTH : SOUTH;
      // How far to each side a corner can still be seen: whatever is found hides all that lies beyond it.
      const at = row * cols + col;
      let west = records[origin] && cells[at - 1] & way ? (records[origin] >> 1) - (records[origin] & 1) : 0;
      let east =
        records[origin + 1] && cells[at + 1] & way
          ? (records[origin + 1] >> 1) - (records[origin + 1] & 1)
          : 0;
      for (let record = origin, steps = 1; records[record + OWN] & way; steps++) {
        record += down * RECORD;
        if (records[record + OWN] & IS_CORNER) {
          observer.see(records[record + OWN] >>> CORNER_SHIFT, steps);
          break;
        }
        if (steps * down === targetRows && reachesTarget(record)) return true;
        const toWest = records[record] >> 1;
        if (toWest <= west) {
          west = toWest - (records[record] & 1);
          if (west < toWest)
            observer.see(records[record - toWest * across + OWN] >>> CORNER_SHIFT, steps + toWest);
        }
        const toEast = records[record + 1] >> 1;
        if (toEast <= east) {
          east = toEast - (records[record + 1] & 1);
          if (east < toEast)
            observer.see(records[record + toEast * across + OWN] >>> CORNER_SHIFT, steps + toEast);
        }
      }
    }
    return false;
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
