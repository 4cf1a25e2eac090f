// Wrong assumptions about how a maze is laid out, and where its exits are.
import type { Cell } from "../../../maze/direction.js";
import type { Maze } from "../../../maze/maze.js";
import { type Asked, isPassed } from "../../assignment/assignment.js";
import { factsOf, isEscapable } from "../../facts.js";
import { type Attempt, answerOf, leadsOut, stepsOf } from "../../judge/attempt.js";
import { padded } from "../../judge/mazes/shapes.js";
import { sampleOf } from "../../lists.js";
import { packRows, unpackRows } from "../../packed.js";
import { ofExercise, type Theory } from "./cause.js";

/** How many mazes an experiment is tried on, and how few would prove nothing. */
const TRIALS = 150;
const FEWEST_TRIALS = 10;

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

const aimsForCorner: Theory = ({ asked, history }) => {
  const fits = (attempt: Attempt): boolean => {
    const { maze } = attempt;
    if (maze.rows * maze.cols === 1) return true;
    const assumed = maze.with({ exits: [{ row: maze.rows - 1, col: maze.cols - 1 }] });
    if (asked.returns === "boolean") return answerOf(attempt).truth === isEscapable(assumed);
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
    maze.exits.map((exit) => maze.with({ exits: [exit] })),
  );
  const withOne = mazes.filter(({ exits }) => exits.length === 1);
  const single = [...thinned, ...sampleOf(withOne, 4 * TRIALS)];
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

/** The maze that a solution is given in effect, if each end that is passed comes with its column first. */
function withPairsSwapped(maze: Maze, asked: Asked): Maze[] {
  const swapped = (end: "start" | "exit", cell: Cell): Cell =>
    isPassed(end, asked) ? { row: cell.col, col: cell.row } : cell;
  const [start, exits] = [
    swapped("start", maze.start as Cell),
    maze.exits.map((exit) => swapped("exit", exit)),
  ];
  return [start, ...exits].some((cell) => maze.isSolid(cell)) ? [] : [maze.with({ start, exits })];
}

const readsXThenY: Theory = async ({ task, asked, mazes, candidate }) => {
  const { tiles } = candidate.assignment;
  const passed = (["start", "exit"] as const).filter((end) => isPassed(end, asked));
  // An end that is marked in the maze as well cannot be passed as anywhere else.
  const isMarked = (end: "start" | "exit"): boolean => (tiles ? tiles[end] !== undefined : end === "exit");
  if (passed.length === 0 || passed.some(isMarked)) return undefined;
  // Only mazes that keep the promises both ways, and on which the swap changes the answer.
  const questions = sampleOf(mazes, 4 * TRIALS).flatMap((maze) =>
    withPairsSwapped(maze, asked)
      .filter(
        (other) =>
          candidate.mayAsk({ task, maze: other }) && factsOf(other).shortest !== factsOf(maze).shortest,
      )
      .map((other) => ({ task, maze, sent: factsOf(other).packed, isXThenY: true })),
  );
  if (questions.length < FEWEST_TRIALS || !(await candidate.passesAll(questions))) return undefined;
  return {
    code: "swapped-rows-and-columns",
    headline: "reads a place as (x, y), not as (row, col)",
    advice:
      "It gets the answer right if each place is given with its column first. The row comes first, and counts down from the top.",
  };
};

/** Its mazes keep the promises only as such a solution reads them, so it is tried only on one that seldom finds a way. */
const swapsWallAndFloor: Theory = async ({ history, candidate }) => {
  const { assignment } = candidate;
  const needFloor = history.filter(({ maze }) => (factsOf(maze).shortest ?? 0) > 2);
  const failsMost = needFloor.filter(({ symptom }) => symptom).length > needFloor.length / 2;
  if (!assignment.tiles || !failsMost) return undefined;
  const tiles = { ...assignment.tiles, wall: assignment.tiles.floor, floor: assignment.tiles.wall };
  if (!(await candidate.passesAllAs({ ...assignment, tiles }, sampleOf(history, 2 * TRIALS))))
    return undefined;
  return {
    code: "swapped-tiles",
    headline: "takes the walls for floor, and the floor for walls",
    advice:
      "It gets the answer right if the two symbols are swapped. Check which of them the search may step on.",
  };
};

export const ASSUMPTION_THEORIES: readonly Theory[] = [
  readsXThenY,
  swapsWallAndFloor,
  ...[aimsForCorner, expectsOneExit, needsSquare, storedByColumn].map(ofExercise),
];
