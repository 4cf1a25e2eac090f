// What the grader knows about a maze of the exercise.

import { offsetsOf, passageCount } from "../../maze/grid.js";
import { gridOf } from "../../maze/grid-of.js";
import type { Maze } from "../../maze/maze.js";
import type { Task } from "../host.js";
import { type PackedMaze, pack } from "../packed.js";

/** No default maze has more cells, so that a recursive search has room. */
export const MOST_CELLS = 300;

export interface Facts {
  packed: PackedMaze;
  /** The steps to the nearest exit, or null if there is no escape. */
  shortest: number | null;
  /** The indexes of the exits that can be reached, in reading order. */
  openExits: readonly number[];
}

/** A class shares one battery, so each maze's facts are worked out once. */
const known = new WeakMap<Maze, Facts>();

export function factsOf(maze: Maze): Facts {
  let facts = known.get(maze);
  if (!facts) {
    const steps = stepsFromStart(maze);
    const openExits = gridOf(maze).exits.filter((exit) => steps[exit] >= 0);
    const nearest = openExits.reduce((least, exit) => Math.min(least, steps[exit]), Infinity);
    facts = { packed: pack(maze), shortest: openExits.length > 0 ? nearest : null, openExits };
    known.set(maze, facts);
  }
  return facts;
}

/** The steps to each cell in reading order, or -1 where there is no way. */
export function stepsFromStart(maze: Maze): number[] {
  const grid = gridOf(maze);
  const offsets = offsetsOf(grid);
  const steps = new Array<number>(grid.cells.length).fill(-1);
  steps[0] = 0;
  const queue = [0];
  for (const at of queue) {
    for (let side = 0; side < 4; side++) {
      const next = at + offsets[side];
      if (!(grid.cells[at] & (1 << side)) || steps[next] >= 0) continue;
      steps[next] = steps[at] + 1;
      queue.push(next);
    }
  }
  return steps;
}

export function isEscapable(maze: Maze): boolean {
  return factsOf(maze).shortest !== null;
}

/** The exercise asks for a route only when there is an exit, and every exit can be reached. */
export function mayAsk(task: Task, maze: Maze): boolean {
  return task === "can_escape" || (isEscapable(maze) && factsOf(maze).openExits.length === maze.exits.length);
}

/** Whether the part that can be reached has a way round: more passages than a tree of its cells would have. */
export function hasLoop(maze: Maze): boolean {
  const steps = stepsFromStart(maze);
  const reached = gridOf(maze).cells.filter((_, at) => steps[at] >= 0);
  return reached.reduce((sum, cell) => sum + passageCount(cell), 0) / 2 >= reached.length;
}

export function cellCount(maze: Maze): number {
  return maze.rows * maze.cols;
}

/** No search takes long on so few cells, however wasteful it is. */
export function isTiny(maze: Maze): boolean {
  return cellCount(maze) <= 16;
}

/** Whether a search that runs out of stack here can only be going round in a circle. */
export function isShallow(maze: Maze): boolean {
  return cellCount(maze) <= 100;
}
