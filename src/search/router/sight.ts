// Which corners a cell sees. To look north-east, go up the cell's column, and look east along each row.
// Whatever ends a row's view, a wall or a corner, hides all that lies beyond it in the rows further on.
// So only a row whose view is shorter than all before it can show a new corner, and each cell keeps how far
// it is to the next such row. Looking around then costs about as much as there is to see.
import type { Cell } from "../../maze/direction.js";
import { type Grid, NONE, offsetsOf } from "../../maze/grid.js";
import type { Corners } from "./corners.js";
import { Graph } from "./graph.js";

/** A longer skip is made in several. */
const LONGEST_SKIP = 255;

/** How many cells of a view are neither wall nor corner. */
const clearCells = (view: number): number => (view >> 1) - (view & 1);

export class Sight {
  /** What the last `look` found: a corner, then its distance, for each. */
  readonly seen: Int32Array;
  readonly #grid: Grid;
  readonly #corners: Corners;
  readonly #offsets: readonly number[];
  /** For each cell and side, the steps to the next wall or corner: doubled, plus one if it is a corner. */
  readonly #views: Uint16Array | Uint32Array;
  /**
   * For each cell and quarter, the rows to the next shorter view, or 0 if there is none before the column ends.
   * A quarter is its north or south side, plus 0 to look east or 1 to look west.
   */
  readonly #skips: Uint8Array;

  constructor(grid: Grid, corners: Corners) {
    const { rows, cols, cells } = grid;
    this.#grid = grid;
    this.#corners = corners;
    this.#offsets = offsetsOf(grid);
    this.seen = new Int32Array(2 * Math.min(corners.rows.length, 2 * rows + 4));
    this.#views = new (Math.max(rows, cols) < 2 ** 15 ? Uint16Array : Uint32Array)(4 * cells.length);
    this.#skips = new Uint8Array(4 * cells.length);
    for (let side = 0; side < 4; side++) this.#measureViews(side);
    for (let quarter = 0; quarter < 4; quarter++) this.#measureSkips(quarter);
  }

  /** The corners, joined where they see each other. */
  graph(): Graph {
    const { seen } = this;
    const { rows, cols } = this.#corners;
    const graph = new Graph(rows.length);
    for (let from = 0; from < rows.length; from++) {
      const end = this.#lookAround(rows[from] * this.#grid.cols + cols[from]);
      for (let at = 0; at < end; at += 2)
        if (seen[at] > from) graph.add(from, seen[at], seen[at + 1], ~seen[at], ~from);
    }
    return graph;
  }

  /** Fills `seen` with the corners by which routes from a cell may begin, and returns how much it filled. */
  look(cell: number): number {
    const own = this.#corners.numbers[cell];
    if (own === NONE) return this.#lookAround(cell);
    this.seen[0] = own;
    this.seen[1] = 0;
    return 2;
  }

  /** Whether `to` is reached by going along the column and then along the row, past no wall or corner. */
  isInPlainSight(from: Cell, to: Cell): boolean {
    const views = this.#views;
    const { cols } = this.#grid;
    const down = to.row - from.row;
    const across = to.col - from.col;
    return (
      Math.abs(down) <= views[4 * (from.row * cols + from.col) + (down < 0 ? 0 : 2)] >> 1 &&
      Math.abs(across) <= views[4 * (to.row * cols + from.col) + (across < 0 ? 3 : 1)] >> 1
    );
  }

  #lookAround(origin: number): number {
    const { seen } = this;
    const { cells } = this.#grid;
    const { numbers } = this.#corners;
    const offsets = this.#offsets;
    const views = this.#views;
    const skips = this.#skips;
    let end = 0;
    for (let side = 0; side < 4; side++) {
      const view = views[4 * origin + side];
      if (!(view & 1)) continue;
      seen[end++] = numbers[origin + offsets[side] * (view >> 1)];
      seen[end++] = view >> 1;
    }
    for (let quarter = 0; quarter < 4; quarter++) {
      const upright = quarter & 2;
      const level = 1 + 2 * (quarter & 1);
      let width = clearCells(views[4 * origin + level]);
      if (width === 0 || !(cells[origin + offsets[level]] & (1 << upright))) continue;
      for (let at = origin, rows = 0; width > 0 && skips[4 * at + quarter] > 0; ) {
        rows += skips[4 * at + quarter];
        at = origin + rows * offsets[upright];
        const view = views[4 * at + level];
        if (clearCells(view) >= width) continue;
        width = clearCells(view);
        if (!(view & 1)) continue;
        seen[end++] = numbers[at + offsets[level] * (view >> 1)];
        seen[end++] = rows + (view >> 1);
      }
    }
    return end;
  }

  /** Each cell's view follows from its neighbour's on that side, so the neighbour is done first. */
  #measureViews(side: number): void {
    const { cells } = this.#grid;
    const { numbers } = this.#corners;
    const views = this.#views;
    const offset = this.#offsets[side];
    const step = offset < 0 ? 1 : -1;
    for (let at = step > 0 ? 0 : cells.length - 1; at >= 0 && at < cells.length; at += step) {
      if (cells[at] & (1 << side))
        views[4 * at + side] = numbers[at + offset] === NONE ? views[4 * (at + offset) + side] + 2 : 3;
    }
  }

  #measureSkips(quarter: number): void {
    const { cells } = this.#grid;
    const views = this.#views;
    const skips = this.#skips;
    const upright = quarter & 2;
    const level = 1 + 2 * (quarter & 1);
    const offset = this.#offsets[upright];
    const step = offset < 0 ? 1 : -1;
    for (let at = step > 0 ? 0 : cells.length - 1; at >= 0 && at < cells.length; at += step) {
      const width = clearCells(views[4 * at + level]);
      if (width === 0 || clearCells(views[4 * at + upright]) === 0) continue;
      let rows = 1;
      // The skips of the rows further on are known already, and lead past views that are no shorter.
      while (
        rows > 0 &&
        rows < LONGEST_SKIP &&
        clearCells(views[4 * (at + rows * offset) + level]) >= width
      ) {
        const further = skips[4 * (at + rows * offset) + quarter];
        rows = further === 0 ? 0 : rows + further;
      }
      skips[4 * at + quarter] = Math.min(rows, LONGEST_SKIP);
    }
  }
}
