import { type Cell, DIRECTIONS, type Direction } from "../maze/direction.js";
import { floorIndexesOf, type Grid, indexOf, offsetsOf } from "../maze/grid.js";
import { gridOf } from "../maze/grid-of.js";
import type { MazeLike } from "../maze/maze.js";
import { checkOptions, checkWhole } from "../maze/options.js";

export interface DistanceOptions {
  /** The cells to measure from, in place of the exits. */
  from?: readonly Cell[];
  /** Cells farther than this count as cut off, and are not visited. */
  maxSteps?: number;
}

export interface Distances {
  /** Steps to the nearest exit. Null if the cell is solid or cut off. */
  distance(cell: Cell): number | null;
  /** The first step of a shortest route to an exit. Null on an exit, and wherever `distance` is null. */
  next(cell: Cell): Direction | null;
  /** The greatest distance of any cell, or 0 if there is none. */
  readonly maxDistance: number;
}

/** Floods the maze once from all its exits, so that any number of agents can share one search. */
export function distances(maze: MazeLike, options: DistanceOptions = {}): Distances {
  checkOptions(options, ["from", "maxSteps"]);
  const { from, maxSteps = Infinity } = options;
  if (maxSteps !== Infinity) checkWhole("maxSteps", maxSteps, 0);
  const grid = gridOf(maze);
  const sources = from === undefined ? grid.exits : floorIndexesOf(grid, from, "from", "The cell");
  const { levels, order } = flood(grid, sources, maxSteps);
  const offsets = offsetsOf(grid);
  return {
    maxDistance: order.length > 0 ? levels[order[order.length - 1]] - 1 : 0,
    distance(cell) {
      const level = levels[indexOf(grid, cell)];
      return level === 0 ? null : level - 1;
    },
    next(cell) {
      const at = indexOf(grid, cell);
      if (levels[at] <= 1) return null;
      const leadsCloser = (_: Direction, side: number): boolean =>
        (grid.cells[at] & (1 << side)) !== 0 && levels[at + offsets[side]] === levels[at] - 1;
      return DIRECTIONS.find(leadsCloser) ?? null;
    },
  };
}

export interface Flood {
  /** Each cell's distance plus one, so that a fresh array's 0 means "not reached". */
  levels: Int32Array;
  /** The cells reached, nearest first. */
  order: Int32Array;
}

export function flood(grid: Grid, sources: readonly number[], maxSteps: number = Infinity): Flood {
  const { cells } = grid;
  const offsets = offsetsOf(grid);
  const levels = new Int32Array(cells.length);
  const order = new Int32Array(cells.length);
  let count = 0;
  for (const source of sources) {
    levels[source] = 1;
    order[count++] = source;
  }
  for (let head = 0; head < count; head++) {
    const at = order[head];
    const level = levels[at];
    if (level > maxSteps) break;
    for (let ways = cells[at] & 15; ways !== 0; ways &= ways - 1) {
      const next = at + offsets[31 - Math.clz32(ways & -ways)];
      if (levels[next] !== 0) continue;
      levels[next] = level + 1;
      order[count++] = next;
    }
  }
  return { levels, order: order.subarray(0, count) };
}
