import { DIRECTIONS, type Direction } from "../maze/direction.js";
import { isTiled } from "../maze/from-tiles.js";
import { cellAt, type Grid, NONE, startOf } from "../maze/grid.js";
import { gridOf } from "../maze/grid-of.js";
import type { MazeLike } from "../maze/maze.js";
import { badOption, checkChoice } from "../maze/options.js";
import { walk } from "../route/walk.js";
import { type Distances, flood } from "../search/distances.js";

/** What any drawing can show on top of the maze. */
export interface Overlay {
  /** Drawn from the start. If a step cannot be taken, the drawing stops and marks it. */
  route?: readonly string[];
  /** Shades the cells that can be reached from the start. */
  reachable?: boolean;
  /** Numbers in text, a heat map in a picture. */
  distances?: Distances;
}

export const OVERLAY_OPTIONS: readonly string[] = ["route", "reachable", "distances"];

/** A maze and its overlay, worked out once for text, SVG and PNG alike. */
export interface Scene {
  grid: Grid;
  /** Blocks rather than lines. */
  tiled: boolean;
  /** The cells of the route, as far as it can be walked. Empty without a route. */
  path: Int32Array;
  /** The side of the path's last cell where the route hits a wall, or NONE. */
  blockedSide: number;
  isShaded?: (index: number) => boolean;
  heat?: { max: number; at: (index: number) => number | null };
}

export function sceneOf(maze: MazeLike, { route, reachable, distances }: Overlay): Scene {
  const grid = gridOf(maze);
  const scene: Scene = { grid, tiled: isTiled(grid), path: new Int32Array(0), blockedSide: NONE };
  if (route !== undefined) {
    scene.path = walk(grid, startOf(grid), route);
    scene.blockedSide = DIRECTIONS.indexOf(route[scene.path.length - 1] as Direction);
  }
  checkChoice("reachable", reachable, [true, false]);
  if (reachable) {
    const { levels } = flood(grid, [startOf(grid)]);
    scene.isShaded = (index) => levels[index] > 0;
  }
  if (distances !== undefined) {
    if (typeof distances?.distance !== "function")
      throw badOption("distances", distances, "what distances() returns");
    scene.heat = { max: distances.maxDistance, at: (index) => distances.distance(cellAt(grid, index)) };
  }
  return scene;
}
