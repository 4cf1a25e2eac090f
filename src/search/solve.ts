import type { Cell, Direction } from "../maze/direction.js";
import { cellAt, floorIndexesOf, NONE, startOf } from "../maze/grid.js";
import { gridOf } from "../maze/grid-of.js";
import type { MazeLike } from "../maze/maze.js";
import { checkOptions } from "../maze/options.js";
import { type Costs, searchCheapest } from "./cheapest.js";
import { routeOf, searchShortest } from "./shortest.js";

export interface SolveOptions extends Costs {
  /** In place of the maze's own start. */
  start?: Cell;
  /** In place of the maze's own exits. */
  exits?: readonly Cell[];
}

export type Solution =
  | {
      escapable: true;
      steps: number;
      /** Empty when the start is an exit. */
      route: Direction[];
      exit: Cell;
      /** Present when `turnCost`, `heading` or `stepCost` was given. */
      cost?: number;
    }
  | {
      escapable: false;
      /** How many cells can be reached, the start included. */
      reachableCount: number;
    };

const OPTIONS = ["start", "exits", "turnCost", "heading", "stepCost"];

/** Finds a shortest route to the nearest exit or, given any costs, a cheapest route to any exit. */
export function solve(maze: MazeLike, options: SolveOptions = {}): Solution {
  checkOptions(options, OPTIONS);
  const grid = gridOf(maze);
  const start = startOf(grid, options.start);
  const exits =
    options.exits === undefined ? grid.exits : floorIndexesOf(grid, options.exits, "exits", "The exit");

  if (options.turnCost === undefined && options.heading === undefined && options.stepCost === undefined) {
    const outcome = searchShortest(grid, start, exits);
    if (outcome.exit === NONE) return { escapable: false, reachableCount: outcome.reached };
    return {
      escapable: true,
      steps: outcome.steps,
      route: routeOf(grid, outcome),
      exit: cellAt(grid, outcome.exit),
    };
  }
  const cheapest = searchCheapest(grid, start, exits, options);
  if ("reached" in cheapest) return { escapable: false, reachableCount: cheapest.reached };
  const { route, exit, cost } = cheapest;
  return { escapable: true, steps: route.length, route, exit: cellAt(grid, exit), cost };
}
