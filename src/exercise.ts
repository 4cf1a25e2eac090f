// The exercise: its Position class, and its two functions.
import type { Direction } from "./maze/direction.js";
import { MazeError } from "./maze/error.js";
import { NONE, startOf } from "./maze/grid.js";
import { gridOf } from "./maze/grid-of.js";
import type { MazeLike } from "./maze/maze.js";
import { routeOf, searchShortest } from "./search/shortest.js";

export { Position } from "./maze/position.js";

/** Whether any exit can be reached from the start, which in a list of lists is (0,0). */
export function canEscape(maze: MazeLike): boolean {
  const grid = gridOf(maze);
  return searchShortest(grid, startOf(grid), grid.exits).exit !== NONE;
}

/** The steps of a shortest route to an exit. Throws a `MazeError` with the code "no-escape" if there is none. */
export function escapeRoute(maze: MazeLike): Direction[] {
  const grid = gridOf(maze);
  const outcome = searchShortest(grid, startOf(grid), grid.exits);
  if (outcome.exit === NONE) {
    throw new MazeError("no-escape", "No exit can be reached from the start. Ask canEscape first.");
  }
  return routeOf(grid, outcome);
}

export { canEscape as can_escape, escapeRoute as escape_route };
