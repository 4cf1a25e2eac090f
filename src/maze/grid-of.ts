import { gridFromPositions } from "./from-positions.js";
import type { Grid } from "./grid.js";
import type { PositionRows } from "./position.js";

/** Each `Maze`'s grid. Kept apart from the class, so that a bundle of only the exercise leaves the class out. */
export const grids: WeakMap<object, Grid> = new WeakMap();

/** The grid of a `Maze`, or of the exercise's list of lists. */
export function gridOf(maze: object): Grid {
  return grids.get(maze) ?? gridFromPositions(maze as PositionRows);
}
