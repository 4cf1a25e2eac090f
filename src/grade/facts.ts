// What the grader knows about a maze.
import { escapeRoute } from "../exercise.js";
import { remembered } from "../formats/shared/remembered.js";
import { passageCount, SOLID } from "../maze/grid.js";
import { gridOf } from "../maze/grid-of.js";
import type { Maze } from "../maze/maze.js";
import { flood } from "../search/distances.js";
import { type PackedMaze, pack } from "./packed.js";

/** No default maze has more cells, so that a recursive search has room. */
export const MOST_CELLS = 300;

interface Facts {
  packed: PackedMaze;
  /** The steps to the nearest exit, or null if there is no escape. */
  shortest: number | null;
  /** The indexes of the exits that can be reached, in reading order. */
  openExits: readonly number[];
  /** How many cells are not wall tiles. */
  cells: number;
  /** How many cells can be reached, and whether there is a way round among them. */
  reached: number;
  hasLoop: boolean;
}

/** A class shares one battery, so each maze's facts are worked out once. */
export const factsOf = remembered((maze: Maze): Facts => {
  const grid = gridOf(maze);
  const { levels, order } = flood(grid, [grid.start]);
  let [cells, doors] = [0, 0];
  for (let at = 0; at < levels.length; at++) {
    if (!(grid.cells[at] & SOLID)) cells++;
    if (levels[at] > 0) doors += passageCount(grid.cells[at]);
  }
  const openExits = grid.exits.filter((exit) => levels[exit] > 0);
  const nearest = openExits.reduce((least, exit) => Math.min(least, levels[exit] - 1), Infinity);
  return {
    packed: pack(maze),
    shortest: openExits.length > 0 ? nearest : null,
    openExits,
    cells,
    reached: order.length,
    // A passage has a door at each end, and a tree has fewer passages than cells.
    hasLoop: doors / 2 >= order.length,
  };
});

/** The steps to each cell in reading order, or -1 where there is no way. */
export function stepsFromStart(maze: Maze): Int32Array {
  const grid = gridOf(maze);
  return flood(grid, [grid.start]).levels.map((level) => level - 1);
}

export function isEscapable(maze: Maze): boolean {
  return factsOf(maze).shortest !== null;
}

export function hasLoop(maze: Maze): boolean {
  return factsOf(maze).hasLoop;
}

/** For a maze with a way out: whether its shortest route has a step north or west. */
export function goesBack(maze: Maze): boolean {
  return escapeRoute(maze).some((step) => step === "north" || step === "west");
}

/** The cells that there are to search, which leaves out wall tiles. */
export function cellCount(maze: Maze): number {
  return factsOf(maze).cells;
}

/** For sorting: the smaller maze first, and of two that are the same size, the one with less floor. */
export function smallerFirst(a: Maze, b: Maze): number {
  return a.rows * a.cols - b.rows * b.cols || cellCount(a) - cellCount(b);
}

/** No search takes long on so few cells, however wasteful it is. */
export function isTiny(maze: Maze): boolean {
  return cellCount(maze) <= 16;
}

/** Whether a search that runs out of stack here can only be going round in a circle. */
export function isShallow(maze: Maze): boolean {
  return cellCount(maze) <= 100;
}
