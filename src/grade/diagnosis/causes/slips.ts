// Slips in writing an answer down: the search is right, and one change to each of its answers makes them all right.
import type { Cell } from "../../../maze/direction.js";
import type { Maze } from "../../../maze/maze.js";
import { isCount } from "../../assignment/assignment.js";
import { factsOf, isEscapable } from "../../facts.js";
import { type Attempt, answerOf, itemsOf, leadsOut, rightCount, stepsAlong } from "../../judge/attempt.js";
import type { Cause, Theory } from "./cause.js";

/** The 24 orders of the four directions, by their initials. */
export const ORDERS = Array.from({ length: 256 }, (_, code) =>
  [0, 2, 4, 6].map((shift) => "nesw"[(code >> shift) & 3]).join(""),
).filter((initials) => new Set(initials).size === 4);

/** On a route of fewer items, almost any change works by luck. */
const TELLING_LENGTH = 4;

const COUNTS_CELLS: Cause = {
  code: "off-by-one",
  headline: "counts the cells of the route, not its steps",
  advice: "Every answer is one too many. The start is no step: a route through three cells takes two steps.",
};
const COUNTS_STEPS: Cause = {
  code: "off-by-one",
  headline: "counts the steps of the route, not its cells",
  advice:
    "Every answer is one too few. The start and the exit both count: a route of two steps has three cells.",
};

const offByOne: Theory = ({ asked, failures, history }) => {
  const excess = asked.returns === "steps" ? 1 : -1;
  const fits = (each: Attempt): boolean =>
    isEscapable(each.maze) && answerOf(each).count === rightCount(asked, each.maze) + excess;
  if (!isCount(asked) || !failures.every(fits)) return undefined;
  if (!history.filter(({ maze }) => isEscapable(maze)).every(fits)) return undefined;
  return excess > 0 ? COUNTS_CELLS : COUNTS_STEPS;
};

type Cells = readonly (readonly number[])[];

/** Each gives the routes that may have been meant. A slip may be possible with only one kind of route. */
interface RouteSlip extends Cause {
  steps?(initials: string): string[];
  cells?(cells: Cells, maze: Maze): Cells[];
}

const reversed = (steps: string): string => [...steps].reverse().join("");
/** Renames north, east, south and west to the directions with these initials. */
const renamed = (steps: string, initials: string): string =>
  steps.replace(/./g, (step) => initials["nesw".indexOf(step)]);
const pairOf = ({ row, col }: Cell): number[] => [row, col];
const withStart = (cells: Cells, { start }: Maze): Cells => [pairOf(start as Cell), ...cells];
const withAnExit = (cells: Cells, { exits }: Maze): Cells[] => exits.map((exit) => [...cells, pairOf(exit)]);
const BOTH_ENDS = "The list must begin with the start and end with the exit.";

const ROUTE_SLIPS: readonly RouteSlip[] = [
  {
    code: "reversed-route",
    headline: "gives its route in reverse order",
    advice:
      "Read from last to first, the route is right. If you trace it back from the exit, reverse the list before you return it.",
    steps: (steps) => [reversed(steps)],
    cells: (cells) => [cells.toReversed()],
  },
  {
    code: "reversed-route",
    headline: "gives the way from the exit to the start",
    advice: "The route must begin at the start. Reverse the list, and turn each step into its opposite.",
    steps: (steps) => [renamed(reversed(steps), "swne")],
  },
  ...ORDERS.filter((initials) => initials !== "nesw").map(
    (initials): RouteSlip => ({
      code: "swapped-directions",
      headline: "gives its steps the wrong names",
      advice:
        "The route is right once its directions are renamed. North is row - 1, south is row + 1, east is col + 1 and west is col - 1.",
      steps: (steps) => [renamed(steps, initials)],
    }),
  ),
  {
    code: "swapped-rows-and-columns",
    headline: "gives its cells as (x, y), not as (row, col)",
    advice:
      "The route is right once the two numbers of each cell are swapped. The row comes first, and counts down from the top.",
    cells: (cells) => [cells.map(([col, row]) => [row, col])],
  },
  {
    code: "missing-step",
    headline: "leaves out the last step",
    advice: "The route must include the step onto the exit.",
    steps: (steps) => Array.from("nesw", (step) => steps + step),
  },
  {
    code: "missing-step",
    headline: "leaves out the first step",
    advice: "The route must include the step out of the start.",
    steps: (steps) => Array.from("nesw", (step) => step + steps),
  },
  {
    code: "missing-step",
    headline: "leaves out the start",
    advice: BOTH_ENDS,
    cells: (cells, maze) => [withStart(cells, maze)],
  },
  { code: "missing-step", headline: "leaves out the exit", advice: BOTH_ENDS, cells: withAnExit },
  {
    code: "missing-step",
    headline: "leaves out the start and the exit",
    advice: BOTH_ENDS,
    cells: (cells, maze) => withAnExit(withStart(cells, maze), maze),
  },
];

function isCuredBy(slip: RouteSlip, attempt: Attempt): boolean {
  const [{ maze }, items = ""] = [attempt, itemsOf(attempt)];
  const meant =
    typeof items === "string"
      ? slip.steps?.(items)
      : slip.cells?.(items, maze).map((cells) => stepsAlong(cells, maze));
  return (meant ?? []).some((steps) => steps !== undefined && leadsOut(maze, steps));
}

/** The change must cure every route, including those that were right already. */
const routeSlip: Theory = ({ failures, history }) => {
  const isRoute = (each: Attempt): boolean => isEscapable(each.maze) && itemsOf(each) !== undefined;
  const lengthOf = (each: Attempt): number => itemsOf(each)?.length ?? 0;
  const isWrongRoute = (each: Attempt): boolean => isRoute(each) && each.symptom !== "long-route";
  if (!failures.every(isWrongRoute) || !failures.some((each) => lengthOf(each) >= TELLING_LENGTH))
    return undefined;
  // A start that is an exit has no route to get wrong.
  const routes = history.filter((each) => isRoute(each) && factsOf(each.maze).shortest !== 0);
  const slip = ROUTE_SLIPS.find((each) => routes.every((attempt) => isCuredBy(each, attempt)));
  return slip && { ...slip, shows: (attempt) => lengthOf(attempt) > 0 };
};

export const SLIP_THEORIES: readonly Theory[] = [offByOne, routeSlip];
