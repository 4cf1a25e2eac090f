// A solution, for programs and for people.
import { type Cell, cellName } from "../maze/direction.js";
import type { Maze } from "../maze/maze.js";
import type { Solution } from "../search/solve.js";
import { count } from "./terminal.js";

/** The route comes last, where its length hides nothing. */
export function answerFields(solution: Solution): object {
  if (!solution.escapable) return solution;
  const { escapable, exit, steps, cost, route } = solution;
  return { escapable, exit, steps, cost, route };
}

export function verdict(maze: Maze, solution: Solution): string {
  const from = cellName(maze.start as Cell);
  if (!solution.escapable) {
    const why = maze.exits.length === 0 ? "the maze has no exit" : "no exit can be reached";
    return `No escape: ${why}. From ${from} you can reach ${count(solution.reachableCount, "cell")}.`;
  }
  if (solution.steps === 0) return `Escaped in 0 steps: the start ${from} is an exit.`;
  const cost = solution.cost === undefined ? "" : `, at a cost of ${Number(solution.cost.toPrecision(12))}`;
  return `Escaped in ${count(solution.steps, "step")}, from ${from} to ${cellName(solution.exit)}${cost}.`;
}
