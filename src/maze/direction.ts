import { MazeError, show } from "./error.js";

export type Direction = "north" | "east" | "south" | "west";

/** A place in a maze. (0,0) is the top left, and north is up. */
export type Cell = { row: number; col: number };

/** Inside the library a direction is its index here, a "side": clockwise, so `side ^ 2` is its opposite. */
export const DIRECTIONS: readonly Direction[] = ["north", "east", "south", "west"];
export const ROW_STEP: readonly number[] = [-1, 0, 1, 0];
export const COL_STEP: readonly number[] = [0, 1, 0, -1];

export function sideOf(direction: unknown, role = "The direction"): number {
  const side = DIRECTIONS.indexOf(direction as Direction);
  if (side < 0) {
    throw new MazeError(
      "bad-option",
      `${role} is ${show(direction)}. Use "north", "east", "south" or "west".`,
    );
  }
  return side;
}

/** 0 for straight on, 1 for left or right, 2 for turning back. */
export function quarterTurns(fromSide: number, toSide: number): number {
  const clockwise = (toSide - fromSide) & 3;
  return clockwise === 3 ? 1 : clockwise;
}

export function checkCell(cell: Cell, role = "The cell"): void {
  if (!Number.isInteger(cell?.row) || !Number.isInteger(cell.col)) {
    throw new MazeError(
      "bad-cell",
      `${role} is ${show(cell)}. Give whole numbers, as in { row: 0, col: 0 }.`,
    );
  }
}

/** The cell one step away, whether or not a wall is in between. */
export function move(cell: Cell, direction: Direction): Cell {
  checkCell(cell);
  const side = sideOf(direction);
  return { row: cell.row + ROW_STEP[side], col: cell.col + COL_STEP[side] };
}

export function cellName({ row, col }: Cell): string {
  return `(${row},${col})`;
}
