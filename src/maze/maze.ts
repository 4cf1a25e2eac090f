import { type Changes, changedGrid } from "./changes.js";
import { type Cell, checkCell, type Direction, sideOf } from "./direction.js";
import { MazeError } from "./error.js";
import { gridFromPositions, type PositionOptions } from "./from-positions.js";
import { gridFromTiles } from "./from-tiles.js";
import {
  cellAt,
  EAST,
  type Ends,
  EXIT,
  type Grid,
  indexAt,
  NONE,
  NORTH,
  SOLID,
  SOUTH,
  setEnds,
  WEST,
} from "./grid.js";
import { grids } from "./grid-of.js";
import { checkOptions } from "./options.js";
import { Position, type PositionRows } from "./position.js";

/** What every function that takes a maze accepts. */
export type MazeLike = Maze | PositionRows;

/** Wraps a finished grid, which nothing may change afterwards. */
export let mazeOf: (grid: Grid) => Maze;

/** A maze that is valid by construction and never changes. It takes one byte a cell. */
export class Maze {
  readonly rows: number;
  readonly cols: number;
  /** Null for a map that has no start of its own. */
  readonly start: Readonly<Cell> | null;
  /** In reading order. There may be none. */
  readonly exits: readonly Readonly<Cell>[];
  readonly #grid: Grid;

  static {
    mazeOf = (grid) => new Maze(grid);
  }

  private constructor(grid: Grid) {
    if (!(grid?.cells instanceof Uint8Array)) {
      throw new MazeError("bad-maze", "Make a Maze with Maze.fromPositions or Maze.fromTiles, not with new.");
    }
    this.rows = grid.rows;
    this.cols = grid.cols;
    this.start = grid.start === NONE ? null : Object.freeze(cellAt(grid, grid.start));
    this.exits = Object.freeze(grid.exits.map((index) => Object.freeze(cellAt(grid, index))));
    this.#grid = grid;
    grids.set(this, grid);
    Object.freeze(this);
  }

  /** From the exercise's list of lists. It starts at (0,0) and ends at each `exit`, unless the options say otherwise. */
  static fromPositions(rows: PositionRows, options: PositionOptions = {}): Maze {
    checkOptions(options, ["start", "exits", "mismatch"]);
    return new Maze(gridFromPositions(rows, options));
  }

  /** From rows of 0 (floor) and 1 (wall), as arrays or typed arrays. It has only the ends that you give. */
  static fromTiles(rows: readonly ArrayLike<number>[], ends: Ends = {}): Maze {
    checkOptions(ends, ["start", "exits"]);
    const grid = gridFromTiles(rows);
    setEnds(grid, ends);
    return new Maze(grid);
  }

  /** Whether one step that way is possible. Never from outside the grid, or out of it. */
  canMove(cell: Cell, direction: Direction): boolean {
    return (this.#byteAt(cell) & (1 << sideOf(direction))) !== 0;
  }

  /** Whether the cell is a wall tile. Everything outside the grid is. */
  isSolid(cell: Cell): boolean {
    return (this.#byteAt(cell) & SOLID) !== 0;
  }

  /** A changed copy, at the cost of copying a byte a cell. */
  with(changes: Changes): Maze {
    return new Maze(changedGrid(this.#grid, changes));
  }

  /** A fresh list of lists. It cannot hold the start, and a solid cell becomes a Position with no way in. */
  toPositions(): Position[][] {
    const { cells, cols } = this.#grid;
    const toPosition = (cell: number): Position =>
      new Position(!!(cell & NORTH), !!(cell & EAST), !!(cell & SOUTH), !!(cell & WEST), !!(cell & EXIT));
    return Array.from({ length: this.rows }, (_, row) =>
      Array.from(cells.subarray(row * cols, (row + 1) * cols), toPosition),
    );
  }

  #byteAt(cell: Cell): number {
    checkCell(cell);
    const index = indexAt(this.#grid, cell.row, cell.col);
    return index === NONE ? SOLID : this.#grid.cells[index];
  }
}
