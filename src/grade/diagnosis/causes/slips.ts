// Slips in reading an assignment's conventions: the search is right, but the maze or the answer is spelt otherwise.
import type { Cell } from "../../../maze/direction.js";
import type { Maze } from "../../../maze/maze.js";
import { type Asked, askedOf, isCount, isPassed } from "../../assignment/assignment.js";
import { factsOf, isEscapable } from "../../facts.js";
import type { Returned } from "../../host.js";
import { type Attempt, leadsOut, rightCount, sampleOf, stepsAlong } from "../../judge/attempt.js";
import type { FaultCode } from "../../result.js";
import { type Cause, type Theory, TRIALS } from "./cause.js";

const FEWEST_TRIALS = 10;

type Cells = NonNullable<Returned["cells"]>;

const answerOf = ({ outcome }: Attempt): Partial<Returned> => (outcome.kind === "returned" ? outcome : {});
const withWayOut = (history: readonly Attempt[]): Attempt[] =>
  history.filter(({ maze }) => isEscapable(maze));
const cause = (code: FaultCode, headline: string, advice: string): Cause => ({ code, headline, advice });

const offByOne: Theory = ({ task, failures, history, candidate }) => {
  const asked = askedOf(candidate.assignment, task);
  if (!isCount(asked) || failures[0].symptom !== "wrong-count") return undefined;
  const excess = asked.returns === "steps" ? 1 : -1;
  if (!withWayOut(history).every((each) => answerOf(each).count === rightCount(asked, each.maze) + excess))
    return undefined;
  return excess > 0
    ? cause(
        "off-by-one",
        "counts the cells of the route, not its steps",
        "Every answer is one too many. The start is no step: a route through three cells takes two steps.",
      )
    : cause(
        "off-by-one",
        "counts the steps of the route, not its cells",
        "Every answer is one too few. The start and the exit both count: a route of two steps has three cells.",
      );
};

/** It is right wherever there is a way out, and has one answer of its own for all other mazes. */
const ownValueForNoRoute: Theory = ({ task, failures, history, candidate }) => {
  const others = history.filter(({ maze }) => !isEscapable(maze));
  const answers = new Set(others.map((each) => answerOf(each).text));
  if (askedOf(candidate.assignment, task).none === undefined || failures[0].symptom !== "false-yes")
    return undefined;
  if (answers.size > 1 || withWayOut(history).some(({ symptom }) => symptom)) return undefined;
  return cause(
    "wrong-none",
    "returns the wrong value when there is no route",
    "It gives this same answer on every maze that has no way out, so it may be a value that the search starts with.",
  );
};

/** A cause that is confirmed if one repair makes every list of cells right. */
function repairedCells(found: Cause, repair: (cells: Cells, attempt: Attempt) => Cells[]): Theory {
  const isCured = (attempt: Attempt): boolean => {
    const { cells, odd } = answerOf(attempt);
    return (
      cells !== undefined &&
      odd === undefined &&
      repair(cells, attempt).some((other) => leadsOut(attempt.maze, stepsAlong(other, attempt.maze) ?? "?"))
    );
  };
  return ({ failures, history }) => {
    // A start that is an exit has no route to get wrong.
    const routes = withWayOut(history).filter(({ maze }) => !leadsOut(maze, ""));
    const isOfRoute = failures[0].symptom === "bad-route" || failures[0].symptom === "false-no";
    return isOfRoute && routes.every(isCured)
      ? { ...found, shows: (each) => !!answerOf(each).cells?.length }
      : undefined;
  };
}

const withStart = (cells: Cells, { maze: { start } }: Attempt): Cells[] =>
  start ? [[[start.row, start.col], ...cells]] : [];
const withAnExit = (cells: Cells, { maze }: Attempt): Cells[] =>
  maze.exits.map(({ row, col }) => [...cells, [row, col]]);
const BOTH_ENDS = "The list must begin with the start and end with the exit.";

/** Each explains all of a function's wrong routes or counts, which may look unalike. */
const OF_ANSWERS: readonly Theory[] = [
  offByOne,
  repairedCells(cause("missing-step", "leaves out the start", BOTH_ENDS), withStart),
  repairedCells(cause("missing-step", "leaves out the exit", BOTH_ENDS), withAnExit),
  repairedCells(cause("missing-step", "leaves out the start and the exit", BOTH_ENDS), (cells, attempt) =>
    withStart(cells, attempt).flatMap((longer) => withAnExit(longer, attempt)),
  ),
  repairedCells(
    cause(
      "reversed-route",
      "gives its cells in reverse order",
      "Read from last to first, the cells are right. If you trace the route back from the exit, reverse the list before you return it.",
    ),
    (cells) => [cells.toReversed()],
  ),
  repairedCells(
    cause(
      "swapped-rows-and-columns",
      "gives its cells as (x, y), not as (row, col)",
      "The route is right once the two numbers of each cell are swapped. The row comes first, and counts down from the top.",
    ),
    (cells) => [cells.map(([col, row]) => [row, col])],
  ),
];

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

const readsXThenY: Theory = async ({ task, mazes, candidate }) => {
  const asked = askedOf(candidate.assignment, task);
  const { tiles } = candidate.assignment;
  const passed = (["start", "exit"] as const).filter((end) => isPassed(end, asked));
  // An end that is marked in the maze as well cannot be passed as anywhere else.
  const isMarked = (end: "start" | "exit"): boolean => (tiles ? tiles[end] !== undefined : end === "exit");
  if (passed.length === 0 || passed.some(isMarked)) return undefined;
  // Only mazes that keep the promises both ways, and on which the swap changes the answer.
  const isTelling = (maze: Maze): boolean =>
    withPairsSwapped(maze, asked).some(
      (other) =>
        candidate.mayAsk({ task, maze: other }) && factsOf(other).shortest !== factsOf(maze).shortest,
    );
  const questions = sampleOf(mazes, 4 * TRIALS)
    .filter(isTelling)
    .map((maze) => ({ task, maze }));
  if (questions.length < FEWEST_TRIALS || !(await candidate.passesAll(questions, { swapPairs: true })))
    return undefined;
  return cause(
    "swapped-rows-and-columns",
    "reads a place as (x, y), not as (row, col)",
    "It gets the answer right if each place is given with its column first. The row comes first, and counts down from the top.",
  );
};

/** Its mazes keep the promises only as such a solution reads them, so it is tried only on one that seldom finds a way. */
const swapsWallAndFloor: Theory = async ({ history, candidate }) => {
  const needFloor = history.filter(({ maze }) => (factsOf(maze).shortest ?? 0) > 2);
  const failsMost = needFloor.filter(({ symptom }) => symptom).length > needFloor.length / 2;
  if (!candidate.assignment.tiles || !failsMost) return undefined;
  if (!(await candidate.passesAll(sampleOf(history, 2 * TRIALS), { swapTiles: true }))) return undefined;
  return cause(
    "swapped-tiles",
    "takes the walls for floor, and the floor for walls",
    "It gets the answer right if the two symbols are swapped. Check which of them the search may step on.",
  );
};

/** Failures on mazes with no way out are a mistake of their own, so a slip in the routes does not explain them. */
const ofRoutes =
  (theory: Theory): Theory =>
  (evidence) =>
    evidence.failures.every(({ maze }) => isEscapable(maze)) ? theory(evidence) : undefined;

/** Those that must explain all of a function's failures. */
export const WHOLE_SLIPS: readonly Theory[] = [...OF_ANSWERS.map(ofRoutes), readsXThenY, swapsWallAndFloor];
/** Those that explain one kind of failure. */
export const PARTIAL_SLIPS: readonly Theory[] = [...OF_ANSWERS, ownValueForNoRoute];
