import { DIRECTIONS } from "./direction.js";
import { type Mismatch, settleDoors } from "./doors.js";
import { type MazeError, show } from "./error.js";
import { EAST, type Ends, EXIT, type Grid, NORTH, PASSAGES, SOUTH, setEnds, WEST } from "./grid.js";
import type { PositionLike, PositionRows } from "./position.js";
import { badCellValue, gridToHold } from "./rows.js";

export interface PositionOptions extends Ends {
  /** Repairs a door that its neighbour lacks, by opening both sides or walling up both. */
  mismatch?: Mismatch;
}

export function gridFromPositions(rows: PositionRows, options?: PositionOptions): Grid {
  const grid = gridToHold(rows, "Positions");
  const doorsAgree = packPositions(rows, grid);
  // This is the exercise's own call, which on a small maze takes less time than the lines below would.
  if (doorsAgree && options === undefined) {
    grid.start = 0;
    return grid;
  }
  const { start = { row: 0, col: 0 }, exits, mismatch } = options ?? {};
  const ownExits = new Set(grid.exits);
  setEnds(grid, { start, exits });
  const isEnd = (index: number): boolean =>
    index === 0 || index === grid.start || ownExits.has(index) || (grid.cells[index] & EXIT) !== 0;
  settleDoors(grid, mismatch, isEnd);
  return grid;
}

/** Copies the cells as they were given. Returns whether the rows are equally long, and every door has its twin. */
function packPositions(rows: PositionRows, grid: Grid): boolean {
  const { cells, cols } = grid;
  const exits: number[] = [];
  let faults = 0;
  for (let row = 0; row < rows.length; row++) {
    const positions = rows[row];
    let left = 0;
    for (let col = 0, index = row * cols; col < positions.length; col++, index++) {
      const cell = pack(positions[col], row, col);
      const above = row > 0 ? cells[index - cols] : 0;
      faults |= ((cell ^ (above >> 2)) & NORTH) | ((cell ^ (left << 2)) & WEST);
      if (row === rows.length - 1) faults |= cell & SOUTH;
      if (cell & EXIT) exits.push(index);
      cells[index] = cell;
      left = cell;
    }
    faults |= (left & EAST) | (cols - positions.length);
  }
  grid.exits = exits;
  return faults === 0;
}

/** Whether a door is open cannot be predicted, so this compares and adds where an `if` would be slow. */
function pack(position: PositionLike, row: number, col: number): number {
  if (typeof position !== "object" || position === null || Array.isArray(position))
    throw notAPosition(position, row, col);
  const { north = false, east = false, south = false, west = false, exit = false } = position;
  const open =
    +(north === true) |
    (+(east === true) << 1) |
    (+(south === true) << 2) |
    (+(west === true) << 3) |
    (+(exit === true) * EXIT);
  const shut =
    +(north === false) |
    (+(east === false) << 1) |
    (+(south === false) << 2) |
    (+(west === false) << 3) |
    (+(exit === false) * EXIT);
  if ((open | shut) !== (PASSAGES | EXIT)) throw notBoolean([north, east, south, west, exit], row, col);
  return open;
}

function notAPosition(found: unknown, row: number, col: number): MazeError {
  const advice = typeof found === "number" ? " (for 0s and 1s, use Maze.fromTiles)" : "";
  return badCellValue(row, col, `is ${show(found)}. It must be a Position${advice}`);
}

function notBoolean(values: unknown[], row: number, col: number): MazeError {
  const bad = values.findIndex((value) => typeof value !== "boolean");
  const found = `${DIRECTIONS[bad] ?? "exit"}: ${show(values[bad])}`;
  return badCellValue(row, col, `has ${found}. It must be true or false, without quotes`);
}
