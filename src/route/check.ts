import { type Cell, cellName, DIRECTIONS, type Direction } from "../maze/direction.js";
import { cellAt, EXIT, NONE, neighbour, startOf } from "../maze/grid.js";
import { gridOf } from "../maze/grid-of.js";
import type { MazeLike } from "../maze/maze.js";
import { searchShortest } from "../search/shortest.js";
import { notADirection, walk } from "./walk.js";

export type RouteCheck =
  | {
      valid: true;
      steps: number;
      /** The steps of a shortest route to any exit. */
      shortest: number;
      exit: Cell;
    }
  | {
      valid: false;
      reason: "wall" | "off-grid" | "not-a-direction" | "not-at-exit";
      /** The index in the route of the first bad step. For "not-at-exit", the route's length. */
      index: number;
      /** Where the walk stood before that step. */
      cell: Cell;
      /** The same in a sentence, which counts steps from 1. */
      message: string;
    };

/** Walks a route from the start as the exercise would. It may double back, and must end on an exit. */
export function checkRoute(maze: MazeLike, route: readonly string[]): RouteCheck {
  const grid = gridOf(maze);
  const start = startOf(grid);
  const passed = walk(grid, start, route);
  const index = passed.length - 1;
  const at = passed[index];
  const cell = cellAt(grid, at);
  const wrong = (reason: (RouteCheck & { valid: false })["reason"], message: string): RouteCheck => ({
    valid: false,
    reason,
    index,
    cell,
    message,
  });

  if (index < route.length) {
    const side = DIRECTIONS.indexOf(route[index] as Direction);
    if (side < 0) return wrong("not-a-direction", `Step ${index + 1} is ${notADirection(route[index])}.`);
    const step = `Step ${index + 1} goes ${route[index]} from ${cellName(cell)}`;
    if (neighbour(grid, at, side) === NONE) return wrong("off-grid", `${step}, off the edge of the maze.`);
    return wrong("wall", `${step}, into a wall.`);
  }
  if (!(grid.cells[at] & EXIT)) {
    return wrong("not-at-exit", `The route ends at ${cellName(cell)}, which is not an exit.`);
  }
  return { valid: true, steps: index, shortest: searchShortest(grid, start, grid.exits).steps, exit: cell };
}
