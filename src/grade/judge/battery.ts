// The mazes that a solution is asked about, in groups. The seed settles them.

import { remembered } from "../../formats/shared/remembered.js";
import { seededRandom } from "../../generate/random.js";
import { MazeError } from "../../maze/error.js";
import { Maze } from "../../maze/maze.js";
import { checkWhole } from "../../maze/options.js";
import { type Assignment, EXERCISE, tasksOf } from "../assignment/assignment.js";
import { mayAsk, whyNotAsked } from "../assignment/mazes.js";
import { factsOf, isEscapable, smallerFirst } from "../facts.js";
import type { Group } from "./mazes/group.js";
import { positionDrafts, tinyPositionMazes } from "./mazes/position-mazes.js";
import { tileDrafts, tinyTileMazes } from "./mazes/tile-mazes.js";

export type { Group };

/** The kit and the workbench have its mazes, and so does the command unless it is given another. */
export const DEFAULT_SEED = 1;

export function batteryOf(seed: number, large: boolean, assignment: Assignment = EXERCISE): Group[] {
  checkWhole("The seed", seed, 0, 2 ** 32 - 1);
  const [tiny, random] = [tinyMazesOf(assignment), seededRandom(seed)];
  const drafts = (assignment.tiles ? tileDrafts : positionDrafts)(assignment, tiny, random, large);
  return drafts.flatMap(({ isTypical = isEscapable, ...draft }) => {
    const tasks = tasksOf(assignment).filter((task) =>
      draft.mazes.some((maze) => isTypical(maze) && mayAsk(task, maze, assignment)),
    );
    if (tasks.length === 0 || assignment.groups?.includes(draft.name) === false) return [];
    const distinct = new Map(draft.mazes.map((maze) => [factsOf(maze).packed, maze]));
    return { ...draft, tasks, mazes: [...distinct.values()].sort(smallerFirst) };
  });
}

/** The simplest first. Some may break a promise. */
export const tinyMazesOf = remembered((assignment: Assignment): readonly Maze[] =>
  assignment.tiles ? tinyTileMazes(assignment) : tinyPositionMazes(assignment),
);

/** A teacher's maze, as a group of its own. */
export function groupOf(
  name: string,
  given: Maze,
  exitsKnown: boolean,
  assignment: Assignment = EXERCISE,
): Group {
  // Positions have no solid tiles: each becomes a cell with no way in.
  const maze = assignment.tiles ? given : Maze.fromPositions(given.toPositions(), { start: given.start });
  const reasons = tasksOf(assignment).map((task) => whyNotAsked(task, maze, assignment));
  if (reasons.every(Boolean)) throw new MazeError("bad-maze", reasons[0] as string);
  if (!exitsKnown) throw new MazeError("no-exit", "The file does not mark an exit.");
  return {
    name,
    tasks: tasksOf(assignment).filter((_, at) => !reasons[at]),
    mazes: [maze],
    isAboutNoRoute: true,
  };
}
