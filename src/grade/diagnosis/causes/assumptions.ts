// Mistakes about the maze itself. Each may show in several ways, and must explain all of a function's failures.
import { DIRECTIONS } from "../../../maze/direction.js";
import { cellAt, EXIT, NONE, neighbour, PASSAGES } from "../../../maze/grid.js";
import { gridOf } from "../../../maze/grid-of.js";
import type { Maze } from "../../../maze/maze.js";
import { type Asked, askedOf, isCount, isExercise } from "../../assignment/assignment.js";
import { factsOf, isEscapable } from "../../facts.js";
import { type Attempt, isEmptyRoute, leadsOut, routeOf, sampleOf, stepsOf } from "../../judge/attempt.js";
import { padded } from "../../judge/mazes/shapes.js";
import { packRows, unpackRows } from "../../packed.js";
import { type Cause, type Theory, TRIALS } from "./cause.js";
import { WHOLE_SLIPS } from "./slips.js";

const definedTwice: Theory = async ({ task, failures, history, candidate, loaded }) => {
  const twice = loaded.redefined.find(({ name }) => name === task) ?? loaded.redefined[0];
  const questions = [...sampleOf(failures, TRIALS), ...sampleOf(history, TRIALS)];
  if (!twice || !(await candidate.passesAll(questions, { firstDefinitions: true }))) return undefined;
  const { name, first, last } = twice;
  return {
    code: "defined-twice",
    headline: name === task ? "is defined twice" : `uses ${name}, which is defined twice`,
    advice: `The definition on line ${last.number} replaces the one on line ${first.number}. With the earlier one, this maze gets the right answer, so delete the later one.`,
    line: last,
  };
};

const storedByColumn: Theory = async ({ task, failures, history, candidate }) => {
  const questions = [...sampleOf(failures, TRIALS), ...sampleOf(history, TRIALS)].map(({ maze }) => {
    const rows = unpackRows(factsOf(maze).packed);
    return { task, maze, sent: packRows(rows[0].map((_, col) => rows.map((row) => row[col]))) };
  });
  if (!(await candidate.passesAll(questions))) return undefined;
  return {
    code: "swapped-rows-and-columns",
    headline: "swaps rows and columns",
    advice:
      "It gets the answer right if the maze is stored column by column. A cell is maze[row][col]: north and south change the row, which comes first, and east and west change the column.",
  };
};

/** It is right on every square maze, and on its failures once they are padded to a square. */
const needsSquare: Theory = async ({ task, failures, mazes, candidate }) => {
  const isSquare = ({ rows, cols }: Maze): boolean => rows === cols;
  const sideOf = ({ rows, cols }: Maze): number => Math.max(rows, cols);
  const failed = failures.map(({ maze }) => maze).filter((maze) => sideOf(maze) <= 20);
  // Padding would also cure a fault that needs a single row, or one particular size.
  const sizes = new Set(
    failed.filter(({ rows, cols }) => rows > 1 && cols > 1).map(({ rows, cols }) => `${rows}x${cols}`),
  );
  if (sizes.size < 3 || failures.some(({ maze }) => isSquare(maze))) return undefined;
  const squared = sampleOf(failed, TRIALS).map((maze) => padded(maze, sideOf(maze), sideOf(maze)));
  const squares = [...squared, ...mazes.filter(isSquare)];
  if (!(await candidate.passesAll(squares.map((maze) => ({ task, maze }))))) return undefined;
  return {
    code: "swapped-rows-and-columns",
    borneOutBy: ["sizes", "variables"],
    headline: "mixes up the number of rows and the number of columns",
    advice:
      "It is right on every square maze, and on this one if it is padded to a square. The number of rows is the length of maze, and the number of columns is the length of maze[0].",
  };
};

const aimsForCorner: Theory = ({ task, history }) => {
  const fits = (attempt: Attempt): boolean => {
    const { maze, outcome } = attempt;
    if (maze.rows * maze.cols === 1) return true;
    const assumed = maze.with({ exits: [{ row: maze.rows - 1, col: maze.cols - 1 }] });
    if (task === "can_escape") return outcome.kind === "returned" && outcome.truth === isEscapable(assumed);
    return !isEscapable(assumed) || leadsOut(assumed, stepsOf(attempt) ?? "");
  };
  if (!history.every(fits)) return undefined;
  return {
    code: "assumes-corner-exit",
    headline: "heads for the bottom right corner, wherever the exits are",
    advice: "Any cell but (0,0) may be an exit. Check each cell's exit as you come to it.",
  };
};

/** It is right on every maze with one exit, and on its failures with any one of their exits. */
const expectsOneExit: Theory = async ({ task, failures, mazes, candidate }) => {
  const crowded = failures.filter(({ maze }) => maze.exits.length > 1);
  if (crowded.length < 2 || failures.some(({ maze }) => maze.exits.length === 1)) return undefined;
  const thinned = sampleOf(crowded, TRIALS).flatMap(({ maze }) =>
    gridOf(maze).exits.map((exit) => maze.with({ exits: [cellAt(gridOf(maze), exit)] })),
  );
  const single = [
    ...thinned,
    ...sampleOf(
      mazes.filter(({ exits }) => exits.length === 1),
      4 * TRIALS,
    ),
  ];
  if (!(await candidate.passesAll(single.map((maze) => ({ task, maze }))))) return undefined;
  return {
    code: "assumes-one-exit",
    borneOutBy: [],
    headline: crowded.some(({ maze }) => maze.exits.length === 2)
      ? "assumes that there is only one exit"
      : "goes wrong when there are many exits",
    advice:
      "It gets the answer right once the maze has only one. There may be several exits, and reaching any one of them is enough: check each cell's exit as you come to it.",
    shows: ({ maze }) => maze.exits.length > 1,
  };
};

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
    return (
      (cells[route.reduce((at, step) => stepWith(moves, maze, at, DIRECTIONS.indexOf(step)), start)] &
        EXIT) !==
      0
    );
  };
  return ({ task, history, candidate }) => {
    const asked = askedOf(candidate.assignment, task);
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

/** These experiment with Positions and exits in ways that another assignment may rule out. */
const ofExercise =
  (theory: Theory): Theory =>
  (evidence) =>
    isExercise(evidence.candidate.assignment) ? theory(evidence) : undefined;

export const ASSUMPTION_THEORIES: readonly Theory[] = [
  definedTwice,
  ...WHOLE_SLIPS,
  ...[1, 2, 4, 8, 1 | 8].map(neverGoes),
  ...[
    ...[1, 2, 4, 8, PASSAGES].map(ignoresWalls),
    aimsForCorner,
    expectsOneExit,
    needsSquare,
    storedByColumn,
  ].map(ofExercise),
];
