import { DIRECTIONS } from "./direction.js";
import { type Mismatch, settleDoors } from "./doors.js";
import { show } from "./error.js";
import { type Ends, EXIT, type Grid, setEnds } from "./grid.js";
import type { PositionLike, PositionRows } from "./position.js";
import { badCellValue, gridToHold } from "./rows.js";

export interface PositionOptions extends Ends {
  /** Repairs a door that its neighbour lacks, by opening both sides or walling up both. */
  mismatch?: Mismatch;
}

export function gridFromPositions(rows: PositionRows, options: PositionOptions = {}): Grid {
  const grid = packPositions(rows);
  const ownExits = new Set(grid.exits);
  setEnds(grid, {
    start: options.start === undefined ? { row: 0, col: 0 } : options.start,
    exits: options.exits,
  });
  const isEnd = (index: number): boolean =>
    index === 0 || index === grid.start || ownExits.has(index) || (grid.cells[index] & EXIT) !== 0;
  settleDoors(grid, options.mismatch, isEnd);
  return grid;
}

/** The cells as they were given: their doors are not yet checked against each other. */
function packPositions(rows: PositionRows): Grid {
  const grid = gridToHold(rows, "Positions");
  const exits: number[] = [];
  for (let row = 0; row < rows.length; row++) {
    const positions = rows[row];
    for (let col = 0, index = row * grid.cols; col < positions.length; col++, index++) {
      const cell = pack(positions[col], row, col);
      grid.cells[index] = cell;
      if (cell & EXIT) exits.push(index);
    }
  }
  grid.exits = exits;
  return grid;
}

function pack(position: PositionLike, row: number, col: number): number {
  if (typeof position !== "object" || position === null || Array.isArray(position)) {
    const advice = typeof position === "number" ? " (for 0s and 1s, use Maze.fromTiles)" : "";
    throw badCellValue(row, col, `is ${show(position)}. It must be a Position${advice}`);
  }
  const { north = false, east = false, south = false, west = false, exit = false } = position;
  const allBoolean =
    typeof north === "boolean" &&
    typeof east === "boolean" &&
    typeof south === "boolean" &&
    typeof west === "boolean" &&
    typeof exit === "boolean";
  if (!allBoolean) {
    const values = [north, east, south, west, exit];
    const bad = values.findIndex((value) => typeof value !== "boolean");
    const found = `${DIRECTIONS[bad] ?? "exit"}: ${show(values[bad])}`;
    throw badCellValue(row, col, `has ${found}. It must be true or false, without quotes`);
  }
  return +north | (+east << 1) | (+south << 2) | (+west << 3) | (exit ? EXIT : 0);
}
