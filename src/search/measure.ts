import { type Cell, DIRECTIONS, quarterTurns } from "../maze/direction.js";
import { cellAt, type Grid, NONE, offsetsOf, passageCount, SOLID } from "../maze/grid.js";
import { gridOf } from "../maze/grid-of.js";
import type { MazeLike } from "../maze/maze.js";
import { flood } from "./distances.js";
import { labelRegions } from "./regions.js";
import { routeOf, searchShortest } from "./shortest.js";

export interface MazeInfo {
  rows: number;
  cols: number;
  floorCells: number;
  start: Cell | null;
  /** With no start, no exit is reachable. */
  exits: (Cell & { reachable: boolean })[];
  /** Groups of floor cells with no passage between them. */
  regions: number;
  /** Cells with one passage. */
  deadEnds: number;
  /** Cells with three or four passages. */
  junctions: number;
  /** How many passages could be closed without cutting anything off. 0 in a perfect maze. */
  loops: number;
  /** The route that `solve` gives, and whether no other is as short. Null if there is none. */
  shortest: { steps: number; turns: number; unique: boolean } | null;
}

/** Measures a maze. */
export function mazeInfo(maze: MazeLike): MazeInfo {
  const grid = gridOf(maze);
  const { rows, cols, start } = grid;
  const { labels, count: regions } = labelRegions(grid);
  const withPassages = [0, 0, 0, 0, 0];
  for (const cell of grid.cells) if (!(cell & SOLID)) withPassages[passageCount(cell)]++;
  const floorCells = withPassages.reduce((sum, count) => sum + count);
  const passages = withPassages.reduce((sum, count, each) => sum + count * each, 0) / 2;
  const exits = grid.exits.map((exit) => ({
    ...cellAt(grid, exit),
    reachable: start !== NONE && labels[exit] === labels[start],
  }));
  return {
    rows,
    cols,
    floorCells,
    start: start === NONE ? null : cellAt(grid, start),
    exits,
    regions,
    deadEnds: withPassages[1],
    junctions: withPassages[3] + withPassages[4],
    loops: passages - floorCells + regions,
    shortest: exits.some((exit) => exit.reachable) ? describeShortest(grid) : null,
  };
}

function describeShortest(grid: Grid): MazeInfo["shortest"] {
  const route = routeOf(grid, searchShortest(grid, grid.start, grid.exits));
  const sides = Uint8Array.from(route, (direction) => DIRECTIONS.indexOf(direction));
  const { levels } = flood(grid, grid.exits, sides.length);
  const offsets = offsetsOf(grid);
  let turns = 0;
  let unique = true;
  // Any other shortest route must leave this one somewhere, by a second step that also leads closer.
  for (let step = 0, at = grid.start; step < sides.length; at += offsets[sides[step++]]) {
    if (step > 0) turns += quarterTurns(sides[step - 1], sides[step]);
    for (let side = 0; side < 4; side++) {
      const isOtherWay = side !== sides[step] && grid.cells[at] & (1 << side);
      if (isOtherWay && levels[at + offsets[side]] === levels[at] - 1) unique = false;
    }
  }
  return { steps: sides.length, turns, unique };
}
