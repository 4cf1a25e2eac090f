// What the grader knows about a maze.

import { EAST, offsetsOf, passageCount, SOLID, SOUTH } from "../maze/grid.js";
import { gridOf } from "../maze/grid-of.js";
import type { Maze } from "../maze/maze.js";
import { type PackedMaze, pack } from "./packed.js";

/** No default maze has more cells, so that a recursive search has room. */
export const MOST_CELLS = 300;

export interface Facts {
  packed: PackedMaze;
  /** The steps to the nearest exit, or null if there is no escape. */
  shortest: number | null;
  /** The indexes of the exits that can be reached, in reading order. */
  openExits: readonly number[];
  /** How many cells are not wall tiles. */
  cells: number;
}

/** A class shares one battery, so each maze's facts are worked out once. */
const known = new WeakMap<Maze, Facts>();

export function factsOf(maze: Maze): Facts {
  let facts = known.get(maze);
  if (!facts) {
    const steps = stepsFromStart(maze);
    const openExits = gridOf(maze).exits.filter((exit) => steps[exit] >= 0);
    const nearest = openExits.reduce((least, exit) => Math.min(least, steps[exit]), Infinity);
    const cells = gridOf(maze).cells.reduce((sum, cell) => sum + (cell & SOLID ? 0 : 1), 0);
    facts = { packed: pack(maze), shortest: openExits.length > 0 ? nearest : null, openExits, cells };
    known.set(maze, facts);
  }
  return facts;
}

/** The steps to each cell in reading order, or -1 where there is no way. */
export function stepsFromStart(maze: Maze): number[] {
  const grid = gridOf(maze);
  const offsets = offsetsOf(grid);
  const steps = new Array<number>(grid.cells.length).fill(-1);
  steps[grid.start] = 0;
  const queue = [grid.start];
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

/** Whether the part that can be reached has a way round: more passages than a tree of its cells would have. */
export function hasLoop(maze: Maze): boolean {
  const steps = stepsFromStart(maze);
  const reached = gridOf(maze).cells.filter((_, at) => steps[at] >= 0);
  return reached.reduce((sum, cell) => sum + passageCount(cell), 0) / 2 >= reached.length;
}

/** Whether any part has one, even out of reach. Each passage either joins two parts, or closes a loop. */
export function hasLoopAnywhere(maze: Maze): boolean {
  const { cells, cols } = gridOf(maze);
  const parents = Int32Array.from(cells.keys());
  const partOf = (cell: number): number => {
    let at = cell;
    for (; parents[at] !== at; at = parents[at]) parents[at] = parents[parents[at]];
    return at;
  };
  const closesLoop = (from: number, to: number): boolean => {
    if (partOf(from) === partOf(to)) return true;
    parents[partOf(from)] = partOf(to);
    return false;
  };
  return cells.some(
    (cell, at) => (cell & EAST && closesLoop(at, at + 1)) || (cell & SOUTH && closesLoop(at, at + cols)),
  );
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
