// A depth-first search that leaves the steps into dead ends in its route.
import { type Cell, cellName, DIRECTIONS, type Direction, move } from "../../../maze/direction.js";
import { offsetsOf } from "../../../maze/grid.js";
import { gridOf } from "../../../maze/grid-of.js";
import type { Maze } from "../../../maze/maze.js";
import { checkRoute } from "../../../route/check.js";
import { routeToCells } from "../../../route/convert.js";
import { cellCount, factsOf, isEscapable, isTiny } from "../../facts.js";
import { type Attempt, routeOf, stepsOf } from "../../judge/attempt.js";
import type { Theory } from "./cause.js";
import { ORDERS } from "./slips.js";

/** Whether leaving out some steps gives a way out. */
function hidesRoute(maze: Maze, steps: string): boolean {
  const grid = gridOf(maze);
  const offsets = offsetsOf(grid);
  const reached = new Set([grid.start]);
  for (const step of steps) {
    const side = "nesw".indexOf(step);
    for (const at of [...reached]) if (grid.cells[at] & (1 << side)) reached.add(at + offsets[side]);
  }
  return grid.exits.some((exit) => reached.has(exit));
}

/** If the route's bad step comes in a dead end, the earlier cell from which that step leads somewhere new. */
function jumpOf(attempt: Attempt): { from: Cell; to: Cell } | undefined {
  const { maze } = attempt;
  const route = routeOf(attempt) ?? [];
  const check = checkRoute(maze, route);
  if (check.valid || check.index === route.length) return undefined;
  const passed = routeToCells(route.slice(0, check.index), maze.start as Cell);
  const seen = new Set(passed.map(cellName));
  const leadsOn = (cell: Cell, step: Direction): boolean =>
    maze.canMove(cell, step) && !seen.has(cellName(move(cell, step)));
  if (DIRECTIONS.some((step) => leadsOn(check.cell, step))) return undefined;
  const to = passed.findLast((cell) => leadsOn(cell, route[check.index]));
  return to && { from: check.cell, to };
}

/** Whether every cell that can be reached lies on the route, so that there is no dead end to back out of. */
function isCorridor(maze: Maze): boolean {
  return factsOf(maze).reached - 1 === factsOf(maze).shortest;
}

/** Each bad route is a good one with extra steps in it, and where there is no dead end it makes no mistake. */
const teleporting: Theory = async ({ task, failures, mazes, candidate }) => {
  const hasExtraSteps = (attempt: Attempt): boolean => {
    const steps = stepsOf(attempt) ?? "";
    return steps.length < 2 * cellCount(attempt.maze) && hidesRoute(attempt.maze, steps);
  };
  if (failures[0].symptom !== "bad-route" || !failures.every(hasExtraSteps) || !failures.some(jumpOf))
    return undefined;
  if (!(await candidate.passesAll(mazes.filter(isCorridor).map((maze) => ({ task, maze })))))
    return undefined;
  return {
    code: "teleport",
    borneOutBy: ["missing_undos"],
    headline: "teleports out of a dead end",
    advice(example) {
      const { from, to } = jumpOf(example) as { from: Cell; to: Cell };
      return `That step would work from ${cellName(to)}, but the route is still in the dead end at ${cellName(from)}. When your search backs out of a dead end, remove those steps from the route, or add the steps that walk back.`;
    },
    shows: (attempt) => jumpOf(attempt) !== undefined,
  };
};

/** Every step that a depth-first search tries, in this order of directions. It recurses, so the maze must be tiny. */
function stepsTried(maze: Maze, initials: string): string {
  const grid = gridOf(maze);
  const offsets = offsetsOf(grid);
  const seen = new Set<number>();
  let steps = "";
  const visit = (at: number): boolean => {
    if (seen.has(at)) return false;
    seen.add(at);
    if (grid.exits.includes(at)) return true;
    return [...initials].some((step) => {
      const side = "nesw".indexOf(step);
      if (!(grid.cells[at] & (1 << side))) return false;
      steps += step;
      return visit(at + offsets[side]);
    });
  };
  visit(grid.start);
  return steps;
}

/** The same missing `pop` as in `teleporting`, in a search that steps first and then sees if the cell is new. */
const keepingEveryStep: Theory = ({ failures, history }) => {
  const tiny = history.filter(({ maze }) => isTiny(maze) && isEscapable(maze));
  const explains = (order: string): boolean =>
    tiny.every((attempt) => stepsOf(attempt) === stepsTried(attempt.maze, order));
  if (failures[0].symptom !== "bad-route" || !isTiny(failures[0].maze)) return undefined;
  if (!ORDERS.some(explains)) return undefined;
  return {
    code: "teleport",
    borneOutBy: ["missing_undos"],
    headline: "keeps the steps that led nowhere",
    advice:
      "The route lists every step that the search tried, including steps into dead ends and back to cells that it had already visited. When a step does not lead to an exit, remove it from the route again. A list's pop method does that.",
  };
};

export const DEAD_END_THEORIES: readonly Theory[] = [teleporting, keepingEveryStep];
