// A scene as the few long shapes that a picture is made of. Places are in cells, from the top-left post.
import { COL_STEP, ROW_STEP } from "../maze/direction.js";
import { EAST, type Grid, NONE, NORTH, SOLID, SOUTH, WEST } from "../maze/grid.js";
import type { Scene } from "./scene.js";
import { COLORS, type Color, floorColors } from "./style.js";
import { wallAbove, wallLeftOf } from "./text.js";

export interface Point {
  x: number;
  y: number;
}

export type DrawBox = (x: number, y: number, width: number, height: number, color: Color) => void;

/** Calls `found` for each longest run of equal values, NONE aside. */
function forEachRun(
  length: number,
  valueAt: (at: number) => number,
  found: (from: number, length: number, value: number) => void,
): void {
  for (let at = 0, from = 0, value = NONE; at <= length; at++) {
    const next = at < length ? valueAt(at) : NONE;
    if (next === value) continue;
    if (value !== NONE) found(from, at - from, value);
    from = at;
    value = next;
  }
}

/** The solid, shaded and heated cells, merged along each row. */
export function forEachFill(scene: Scene, draw: DrawBox): void {
  const { rows, cols, cells } = scene.grid;
  const floorColor = floorColors(scene);
  for (let row = 0; row < rows; row++) {
    const colorAt = (col: number): Color =>
      cells[row * cols + col] & SOLID ? COLORS.wall : floorColor(row * cols + col);
    forEachRun(cols, colorAt, (col, length, color) => {
      if (color !== COLORS.paper) draw(col, row, length, 1, color);
    });
  }
}

/** Each straight stretch of wall, as a box with no width or no height, and each lone post. */
export function forEachWall(grid: Grid, draw: DrawBox): void {
  for (let row = 0; row <= grid.rows; row++) {
    const wallAt = (col: number): Color => (wallAbove(grid, row, col) ? COLORS.wall : NONE);
    forEachRun(grid.cols, wallAt, (col, length, color) => draw(col, row, length, 0, color));
  }
  for (let col = 0; col <= grid.cols; col++) {
    const wallAt = (row: number): Color => (wallLeftOf(grid, row, col) ? COLORS.wall : NONE);
    forEachRun(grid.rows, wallAt, (row, length, color) => draw(col, row, 0, length, color));
  }
  // A post where no walls meet shows the cells of an open room.
  for (let row = 1; row < grid.rows; row++) {
    for (let col = 1; col < grid.cols; col++) {
      const [before, after] = [
        grid.cells[(row - 1) * grid.cols + col - 1],
        grid.cells[row * grid.cols + col],
      ];
      if (before & EAST && before & SOUTH && after & NORTH && after & WEST) draw(col, row, 0, 0, COLORS.wall);
    }
  }
}

export function middleOf({ cols }: Grid, index: number): Point {
  return { x: (index % cols) + 0.5, y: Math.floor(index / cols) + 0.5 };
}

/** Where the route hits a wall, if it does. */
export function crashOf({ grid, path, blockedSide }: Scene): Point | undefined {
  if (blockedSide === NONE) return undefined;
  const { x, y } = middleOf(grid, path[path.length - 1]);
  return { x: x + COL_STEP[blockedSide] / 2, y: y + ROW_STEP[blockedSide] / 2 };
}

/** Where the route starts, turns and ends. */
export function* cornersOf({ grid, path }: Scene): Generator<Point> {
  for (let step = 0; step < path.length; step++) {
    const isStraight = path[step] - path[step - 1] === path[step + 1] - path[step];
    if (!isStraight) yield middleOf(grid, path[step]);
  }
}
