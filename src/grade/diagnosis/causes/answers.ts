// Mistakes that explain one kind of failure, and show in the answers themselves.
import { type Cell, cellName, DIRECTIONS, type Direction, move } from "../../../maze/direction.js";
import { offsetsOf } from "../../../maze/grid.js";
import { gridOf } from "../../../maze/grid-of.js";
import type { Maze } from "../../../maze/maze.js";
import { checkRoute } from "../../../route/check.js";
import { routeToCells } from "../../../route/convert.js";
import { type Asked, askedOf, isCount } from "../../assignment/assignment.js";
import { cellCount, factsOf, isEscapable, isTiny } from "../../facts.js";
import { type Attempt, leadsOut, rightCount, routeOf, stepsOf } from "../../judge/attempt.js";
import type { FaultCode } from "../../result.js";
import type { Cause, Theory } from "./cause.js";
import { PARTIAL_SLIPS } from "./slips.js";

function printsAnswer({ maze, outcome }: Attempt, asked: Asked): boolean {
  const text = outcome.printed?.text.toLowerCase() ?? "";
  const endsWith = (answer: unknown): boolean => new RegExp(`\\b${answer}\\W*$`).test(text);
  if (asked.returns === "boolean") return endsWith(isEscapable(maze));
  if (isCount(asked)) return endsWith(rightCount(asked, maze));
  return [text, ...text.split("\n")].some((part) =>
    leadsOut(maze, Array.from(part.matchAll(/north|east|south|west/g), ([word]) => word[0]).join("")),
  );
}

const printing: Theory = ({ task, failures, candidate }) => {
  // A long route may be printed cut short.
  const small = failures.filter(({ maze }) => isTiny(maze));
  const asked = askedOf(candidate.assignment, task);
  if (failures[0].symptom !== "nothing" || small.length === 0) return undefined;
  if (!small.every((attempt) => printsAnswer(attempt, asked))) return undefined;
  return {
    code: "prints-answer",
    headline: "prints its answer, but does not return it",
    advice: "Printing only shows a value on the screen. Hand it back to the caller with a return statement.",
  };
};

/** A cause that is confirmed if one repair makes every route right, including those that were right already. */
function repaired(
  code: FaultCode,
  headline: string,
  advice: string,
  repair: (steps: string) => string[],
): Theory {
  const isCured = (attempt: Attempt): boolean => {
    const steps = stepsOf(attempt);
    if (steps === undefined || !isEscapable(attempt.maze)) return true;
    return repair(steps).some((other) => leadsOut(attempt.maze, other));
  };
  return ({ failures, history }) => {
    // On a route of a step or two, almost any repair works by luck.
    const isTelling = failures.some((attempt) => (stepsOf(attempt)?.length ?? 0) > 3);
    if (failures[0].symptom !== "bad-route" || !isTelling || !history.every(isCured)) return undefined;
    return { code, headline, advice, shows: (attempt) => Boolean(stepsOf(attempt)) };
  };
}

const reversed = (steps: string): string => [...steps].reverse().join("");

/** Renames north, east, south and west to the directions with these initials. */
const renamed = (steps: string, initials: string): string =>
  steps.replace(/./g, (step) => initials["nesw".indexOf(step)]);

/** Every other way to share out the four names among the four directions. */
const RENAMINGS = Array.from({ length: 256 }, (_, code) =>
  [0, 2, 4, 6].map((shift) => "nesw"[(code >> shift) & 3]).join(""),
).filter((initials) => new Set(initials).size === 4 && initials !== "nesw");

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
  if (!["nesw", ...RENAMINGS].some(explains)) return undefined;
  return {
    code: "teleport",
    borneOutBy: ["missing_undos"],
    headline: "keeps the steps that led nowhere",
    advice:
      "The route lists every step that the search tried, including steps into dead ends and back to cells that it had already visited. When a step does not lead to an exit, remove it from the route again. A list's pop method does that.",
  };
};

/** The error comes on mazes of one kind, on all of them where there is anything to search, and on no other. */
function raisedOn(isOfKind: (maze: Maze) => boolean, cause: Cause): Theory {
  return ({ failures, history }) => {
    const isSearched = ({ maze }: Attempt): boolean => gridOf(maze).cells[gridOf(maze).start] !== 0;
    const ofKind = history.filter((attempt) => isOfKind(attempt.maze) && isSearched(attempt));
    const isOnlyThere = failures.every(({ symptom, maze }) => symptom === "raised" && isOfKind(maze));
    return isOnlyThere && ofKind.length > 0 && ofKind.every(({ symptom }) => symptom === "raised")
      ? cause
      : undefined;
  };
}

export const ANSWER_THEORIES: readonly Theory[] = [
  printing,
  ...PARTIAL_SLIPS,
  repaired(
    "reversed-route",
    "gives its steps in reverse order",
    "Read from last to first, the steps are right. If you trace the route back from the exit, reverse the list before you return it.",
    (steps) => [reversed(steps)],
  ),
  repaired(
    "reversed-route",
    "gives the way from the exit to the start",
    "The route must begin at the start. Reverse the list, and turn each step into its opposite.",
    (steps) => [renamed(reversed(steps), "swne")],
  ),
  ...RENAMINGS.map((initials) =>
    repaired(
      "swapped-directions",
      "gives its steps the wrong names",
      "The route is right once its directions are renamed. North is row - 1, south is row + 1, east is col + 1 and west is col - 1.",
      (steps) => [renamed(steps, initials)],
    ),
  ),
  repaired(
    "missing-step",
    "leaves out the last step",
    "The route must include the step onto the exit.",
    (steps) => Array.from("nesw", (step) => steps + step),
  ),
  repaired(
    "missing-step",
    "leaves out the first step",
    "The route must include the step out of the start.",
    (steps) => Array.from("nesw", (step) => step + steps),
  ),
  teleporting,
  keepingEveryStep,
  raisedOn((maze) => maze.exits.length === 0, {
    code: "error-without-exit",
    headline: "raises an error when the maze has no exit",
    advice: "A maze may have no exit at all. Then return the answer that there is no escape.",
  }),
  raisedOn((maze) => !isEscapable(maze), {
    code: "error-when-walled-off",
    headline: "raises an error when the exit is walled off",
    advice:
      "The rules allow such a maze. When the search runs out of cells to try, return the answer that there is no escape.",
    shows: ({ maze }) => maze.exits.length > 0,
  }),
];
