// A search that moves otherwise than the maze allows: never in some direction, or through some walls.
import { DIRECTIONS } from "../../../maze/direction.js";
import { EAST, EXIT, NONE, NORTH, neighbour, PASSAGES, SOUTH, WEST } from "../../../maze/grid.js";
import { gridOf } from "../../../maze/grid-of.js";
import type { Maze } from "../../../maze/maze.js";
import { type Asked, isCount } from "../../assignment/assignment.js";
import { isEscapable } from "../../facts.js";
import { type Attempt, isEmptyRoute, routeOf } from "../../judge/attempt.js";
import { type Cause, ofExercise, type Theory } from "./cause.js";

/** Gives the sides by which a mistaken search would leave a cell, from the sides that are really open. */
type Moves = (open: number) => number;

function stepWith(moves: Moves, maze: Maze, at: number, side: number): number {
  const grid = gridOf(maze);
  return at !== NONE && moves(grid.cells[at]) & (1 << side) ? neighbour(grid, at, side) : NONE;
}

/** The steps to the nearest exit, or undefined if these moves lead to none. */
function shortestWith(moves: Moves, maze: Maze): number | undefined {
  const { start, cells } = gridOf(maze);
  const steps = new Map([[start, 0]]);
  for (const [at, count] of steps) {
    if (cells[at] & EXIT) return count;
    for (let side = 0; side < 4; side++) {
      const next = stepWith(moves, maze, at, side);
      if (!steps.has(next)) steps.set(next, count + 1);
    }
  }
  return undefined;
}

/** Every answer, right or wrong, is just what a search with these moves would give. */
function movesLike(moves: Moves, cause: Cause): Theory {
  const fits = (attempt: Attempt, asked: Asked): boolean => {
    const { maze, symptom, outcome } = attempt;
    const shortest = shortestWith(moves, maze);
    if (asked.returns === "boolean") {
      const escapes = shortest !== undefined;
      if (escapes === isEscapable(maze)) return symptom === undefined;
      return symptom === (escapes ? "false-yes" : "false-no");
    }
    // A search that finds no exit returns no route. An error or a hang would be some other mistake.
    if (outcome.kind !== "returned") return false;
    if (shortest === undefined)
      return !!outcome.isNone || symptom === "nothing" || symptom === "wrong-type" || isEmptyRoute(attempt);
    if (isCount(asked)) return outcome.count === shortest + (asked.returns === "steps" ? 0 : 1);
    const { start, cells } = gridOf(maze);
    const route = outcome.odd === undefined ? (routeOf(attempt) ?? []) : [];
    const end = route.reduce((at, step) => stepWith(moves, maze, at, DIRECTIONS.indexOf(step)), start);
    return (cells[end] & EXIT) !== 0;
  };
  return ({ asked, history }) => {
    const everEscapes = history.some(({ maze, symptom }) => !symptom && isEscapable(maze));
    return everEscapes && history.every((attempt) => fits(attempt, asked)) ? cause : undefined;
  };
}

function neverGoes(sides: number): Theory {
  const names = DIRECTIONS.filter((_, side) => sides & (1 << side)).join(" or ");
  return movesLike((open) => open & ~sides, {
    code: "missing-direction",
    borneOutBy: [],
    headline: `never gets anywhere by going ${names}`,
    advice: `It fails on just those mazes where every way out has a step ${names}. Check that the search tries all four directions, and that each one moves to the right cell.`,
  });
}

function ignoresWalls(sides: number): Theory {
  const name = DIRECTIONS.find((_, side) => sides === 1 << side);
  return movesLike((open) => open | sides, {
    code: "ignores-walls",
    borneOutBy: ["attributes", "missing_checks"],
    headline: name ? `goes ${name} through walls` : "takes no notice of the walls",
    advice: name
      ? `Its answers would all be right if no wall could stop a step ${name}. Before each step ${name}, check the ${name} of the cell that you are leaving.`
      : "Its answers would all be right if the mazes had no walls. A step is allowed only if the cell that you are leaving is open on that side.",
  });
}

export const MOVE_THEORIES: readonly Theory[] = [
  ...[NORTH, EAST, SOUTH, WEST, NORTH | WEST].map(neverGoes),
  ...[NORTH, EAST, SOUTH, WEST, PASSAGES].map(ignoresWalls).map(ofExercise),
];
