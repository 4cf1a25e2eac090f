// Known mistakes. One small maze fits many stories, so a cause is named only if it explains every failure.
import { canEscape } from "../../exercise.js";
import { type Cell, cellName, DIRECTIONS, type Direction, move } from "../../maze/direction.js";
import { Maze } from "../../maze/maze.js";
import { Position } from "../../maze/position.js";
import { checkRoute } from "../../route/check.js";
import { routeToCells } from "../../route/convert.js";
import { pack, packRows, unpackRows } from "../packed.js";
import type { FaultCode } from "../result.js";
import { type Attempt, routeOf } from "./attempt.js";
import { reachableExits, START } from "./battery.js";
import type { Candidate } from "./candidate.js";
import { cellCount, mayAsk } from "./facts.js";

export interface Cause {
  code: FaultCode;
  /** Follows the function's name. */
  headline: string;
  advice(example: Attempt): string;
  explains(attempt: Attempt, candidate: Candidate): boolean | Promise<boolean>;
  /** It must fit the function's right answers too, since it could cure a few failures by luck. */
  isEverywhere?: boolean;
  /** Whether the mazes that the function fails are enough to go on. */
  isLikely?(failed: Maze[]): boolean;
  /** Whether a failure makes a clear example. */
  shows?(attempt: Attempt): boolean;
}

const leadsOut = (maze: Maze, route: readonly string[]): boolean => checkRoute(maze, route).valid;

/** A cause that is proved by repairing the route. */
function repaired(
  code: FaultCode,
  headline: string,
  advice: string,
  repairs: (route: Direction[]) => Direction[][],
): Cause {
  return {
    code,
    headline,
    advice: () => advice,
    isEverywhere: true,
    explains: (attempt) =>
      attempt.symptom !== "not-a-direction" &&
      repairs(routeOf(attempt) ?? []).some((other) => leadsOut(attempt.maze, other)),
    shows: (attempt) => Boolean(routeOf(attempt)?.length),
  };
}

/** Renames north, east, south and west to the directions with these initials. */
function renamed(route: Direction[], initials: string): Direction[] {
  return route.map((step) => DIRECTIONS["nesw".indexOf(initials[DIRECTIONS.indexOf(step)])]);
}

function squared(maze: Maze): Maze {
  const side = { length: Math.max(maze.rows, maze.cols) };
  const rows = maze.toPositions();
  return Maze.fromPositions(
    Array.from(side, (_, row) => Array.from(side, (_, col) => rows[row]?.[col] ?? new Position())),
  );
}

/** Whether leaving out some steps gives a way out. */
function hidesRoute(maze: Maze, route: readonly Direction[]): boolean {
  const reached = new Map([[cellName(START), START]]);
  for (const step of route) {
    const next = [...reached.values()]
      .filter((cell) => maze.canMove(cell, step))
      .map((cell) => move(cell, step));
    for (const cell of next) reached.set(cellName(cell), cell);
  }
  return maze.exits.some((exit) => reached.has(cellName(exit)));
}

/** If the route's bad step comes in a dead end, the earlier cell from which that step leads somewhere new. */
function jumpOf(attempt: Attempt): { from: Cell; to: Cell } | undefined {
  const { maze } = attempt;
  const route = routeOf(attempt) ?? [];
  const check = checkRoute(maze, route);
  if (check.valid || check.index === route.length) return undefined;
  const passed = routeToCells(route.slice(0, check.index), START);
  const seen = new Set(passed.map(cellName));
  const leadsOn = (cell: Cell, step: Direction): boolean =>
    maze.canMove(cell, step) && !seen.has(cellName(move(cell, step)));
  if (DIRECTIONS.some((step) => leadsOn(check.cell, step))) return undefined;
  const to = passed.findLast((cell) => leadsOn(cell, route[check.index]));
  return to && { from: check.cell, to };
}

function printsAnswer({ task, maze, outcome }: Attempt): boolean {
  const { printed } = outcome;
  if (outcome.kind !== "returned" || !outcome.nothing || !printed) return false;
  // A long route may be printed cut short.
  if (cellCount(maze) > 64) return printed.length > 0;
  const text = printed.text.toLowerCase();
  if (task === "can_escape") return new RegExp(`\\b${canEscape(maze)}\\W*$`).test(text);
  return [text, ...text.split("\n")].some((part) =>
    leadsOut(maze, part.match(/north|east|south|west/g) ?? []),
  );
}

const raised = ({ outcome }: Attempt): boolean => outcome.kind === "raised";

export const CAUSES: readonly Cause[] = [
  {
    code: "prints-answer",
    headline: "prints its answer, but does not return it",
    advice: () =>
      "Printing only shows a value on the screen. Hand it back to the caller with a return statement.",
    explains: printsAnswer,
  },
  repaired(
    "reversed-route",
    "gives its steps in reverse order",
    "Read from last to first, the steps are right. If you trace the route back from the exit, reverse the list before you return it.",
    (route) => [route.toReversed()],
  ),
  repaired(
    "reversed-route",
    "gives the way from the exit to the start",
    "The route must begin at (0,0). Reverse the list, and turn each step into its opposite.",
    (route) => [renamed(route.toReversed(), "swne")],
  ),
  repaired(
    "swapped-directions",
    "gives its steps the wrong names",
    "The route is right once its directions are renamed. North is row - 1, south is row + 1, east is col + 1 and west is col - 1.",
    (route) => ["senw", "nwse", "swne", "wsen"].map((initials) => renamed(route, initials)),
  ),
  repaired(
    "missing-step",
    "leaves out the last step",
    "The route must include the step onto the exit.",
    (route) => DIRECTIONS.map((step) => [...route, step]),
  ),
  repaired(
    "missing-step",
    "leaves out the first step",
    "The route must include the step out of (0,0).",
    (route) => DIRECTIONS.map((step) => [step, ...route]),
  ),
  {
    code: "teleport",
    headline: "teleports out of a dead end",
    advice(example) {
      const { from, to } = jumpOf(example) as { from: Cell; to: Cell };
      return `That step would work from ${cellName(to)}, but the route is still in the dead end at ${cellName(from)}. When your search backs out of a dead end, remove those steps from the route, or add the steps that walk back.`;
    },
    explains: (attempt) => {
      const route = routeOf(attempt) ?? [];
      return (
        attempt.symptom === "bad-route" &&
        route.length < 2 * cellCount(attempt.maze) &&
        hidesRoute(attempt.maze, route)
      );
    },
    shows: (attempt) => jumpOf(attempt) !== undefined,
  },
  {
    code: "swapped-rows-and-columns",
    headline: "swaps rows and columns",
    advice: () =>
      "It gets the answer right if the maze is stored column by column. A cell is maze[row][col]: north and south change the row, which comes first, and east and west change the column.",
    isEverywhere: true,
    async explains(attempt, candidate) {
      const rows = unpackRows(pack(attempt.maze));
      const sent = packRows(rows[0].map((_, col) => rows.map((row) => row[col])));
      return !(await candidate.askOne({ ...attempt, sent }, { hurried: true })).symptom;
    },
  },
  {
    code: "swapped-rows-and-columns",
    headline: "mixes up the number of rows and the number of columns",
    advice: () =>
      "It gets the answer right if the maze is padded to a square. The number of rows is the length of maze, and the number of columns is the length of maze[0].",
    // Padding would also cure a fault that needs a single row, or one particular size.
    isLikely: (failed) => failed.filter(({ rows, cols }) => rows > 1 && cols > 1).length >= 3,
    explains: async ({ task, maze }, candidate) =>
      maze.rows !== maze.cols &&
      !(await candidate.askOne({ task, maze: squared(maze) }, { hurried: true })).symptom,
  },
  {
    code: "assumes-corner-exit",
    headline: "heads for the bottom right corner, wherever the exits are",
    advice: () => "Any cell but (0,0) may be an exit. Check each cell's exit as you come to it.",
    isEverywhere: true,
    explains(attempt) {
      const { task, maze, outcome } = attempt;
      const assumed = maze.with({ exits: [{ row: maze.rows - 1, col: maze.cols - 1 }] });
      if (task === "can_escape") return outcome.kind === "returned" && outcome.truth === canEscape(assumed);
      return !canEscape(assumed) || leadsOut(assumed, routeOf(attempt) ?? []);
    },
  },
  {
    code: "assumes-one-exit",
    headline: "assumes that there is only one exit",
    advice: () =>
      "It gets the answer right once the maze has only one. There may be several exits, and reaching any one of them is enough: check each cell's exit as you come to it.",
    isLikely: (failed) => failed.filter(({ exits }) => exits.length > 1).length >= 2,
    async explains({ task, maze }, candidate) {
      if (maze.exits.length < 2) return maze.exits.length === 0;
      const exits = [reachableExits(maze)[0] ?? maze.exits[0]];
      return !(await candidate.askOne({ task, maze: maze.with({ exits }) }, { hurried: true })).symptom;
    },
    shows: ({ maze }) => maze.exits.length > 1,
  },
  {
    code: "error-when-walled-off",
    headline: "raises an error when the exit is walled off",
    advice: () =>
      "The rules allow such a maze. When the search runs out of cells to try, return the answer that there is no escape.",
    explains: (attempt) => raised(attempt) && !mayAsk("escape_route", attempt.maze),
    shows: ({ maze }) => maze.exits.length > 0 && !canEscape(maze),
  },
  {
    code: "error-without-exit",
    headline: "raises an error when the maze has no exit",
    advice: () => "A maze may have no exit at all. Then return the answer that there is no escape.",
    explains: (attempt) => raised(attempt) && attempt.maze.exits.length === 0,
  },
];
