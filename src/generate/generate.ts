import { MazeError } from "../maze/error.js";
import { joinFloor } from "../maze/from-tiles.js";
import {
  closePassage,
  EAST,
  type Grid,
  newGrid,
  offsetsOf,
  openPassage,
  SOUTH,
  setExits,
} from "../maze/grid.js";
import { type Maze, mazeOf } from "../maze/maze.js";
import { badOption, checkChoice, checkOptions, checkWhole } from "../maze/options.js";
import { flood } from "../search/distances.js";
import { LEAST_CONTEST_SIDE, MOST_CONTEST_SIDE, makeContest } from "./contest.js";
import { type Random, sampler, seededRandom } from "./random.js";
import { TEXTURES, type Texture } from "./textures.js";

export type Placement = "corner" | "farthest" | "random" | "contest";
export const PLACEMENTS: readonly Placement[] = ["corner", "farthest", "random", "contest"];

/** Contest mazes have several routes to the goal. */
const CONTEST_LOOPS = 0.05;

export interface GenerateOptions {
  rows: number;
  cols: number;
  /** From 0 to 2^32 - 1. The same options give the same maze on every platform and in every release. */
  seed: number;
  /** "backtracker" by default. */
  texture?: Texture;
  /**
   * The share of the perfect maze's inner walls to knock out: 0 for none, 1 for an open room.
   * The default is 0, or 0.05 for a contest maze.
   */
  loops?: number;
  /** 1 by default. */
  exitCount?: number;
  /**
   * "corner", the default, puts one exit at the bottom right and any others at random.
   * "contest" makes a micromouse maze, which starts at the bottom left and ends in a room at the centre.
   */
  placement?: Placement;
  /** False cuts every exit off from the start. */
  escapable?: boolean;
}

/** Makes a maze that starts at (0,0), unless it is a contest maze. */
export function generate(options: GenerateOptions): Maze {
  checkOptions(options, ["rows", "cols", "seed", "texture", "loops", "exitCount", "placement", "escapable"]);
  const { rows, cols, seed, texture = "backtracker" } = options;
  const { exitCount = 1, placement = "corner", escapable = true } = options;
  const { loops = placement === "contest" ? CONTEST_LOOPS : 0 } = options;
  checkWhole("rows", rows, 1);
  checkWhole("cols", cols, 1);
  checkWhole("seed", seed, 0, 2 ** 32 - 1);
  if (rows * cols < 2) {
    throw new MazeError(
      "bad-option",
      "A 1x1 maze has no room for a start and an exit. Make it 1x2 or larger.",
    );
  }
  checkWhole("The number of exits", exitCount, 0, rows * cols - 1);
  checkChoice("texture", texture, Object.keys(TEXTURES));
  checkChoice("placement", placement, PLACEMENTS);
  checkChoice("escapable", escapable, [true, false]);
  if (typeof loops !== "number" || !(loops >= 0 && loops <= 1))
    throw badOption("loops", loops, "from 0 to 1");
  if (placement === "contest") checkContest(rows, cols, exitCount);

  const grid = newGrid(rows, cols);
  const random = seededRandom(seed);
  grid.start = 0;
  // Every texture carves a single row or column alike, and Wilson's is slow at it. Its draws are needed only
  // if exits are then placed at random, since they decide where the seed's sequence has got to.
  const drawsLater = placement === "random" || (placement === "corner" && exitCount > 1);
  if (Math.min(rows, cols) === 1 && !drawsLater) joinFloor(grid);
  else TEXTURES[texture](grid, random);
  if (placement === "contest") {
    makeContest(grid, loops, random);
  } else {
    if (loops > 0) addLoops(grid, loops, random);
    if (exitCount > 0) setExits(grid, placeExits(grid, exitCount, placement, random));
  }
  if (exitCount > 0 && !escapable) cutOffExits(grid);
  return mazeOf(grid);
}

function checkContest(rows: number, cols: number, exitCount: number): void {
  for (const [name, length] of Object.entries({ rows, cols })) {
    checkWhole(`In a contest maze, ${name}`, length, LEAST_CONTEST_SIDE, MOST_CONTEST_SIDE);
  }
  if (exitCount !== 1) {
    throw new MazeError(
      "bad-option",
      "A contest maze has one goal, at its centre. Leave out the number of exits.",
    );
  }
}

function addLoops(grid: Grid, share: number, random: Random): void {
  const { rows, cols, cells } = grid;
  const innerWalls = (rows - 1) * (cols - 1);
  const falls = sampler(random, Math.round(share * innerWalls), innerWalls);
  for (let row = 0, at = 0; row < rows; row++) {
    for (let col = 0; col < cols; col++, at++) {
      if (col < cols - 1 && !(cells[at] & EAST) && falls()) openPassage(grid, at, at + 1, 1);
      if (row < rows - 1 && !(cells[at] & SOUTH) && falls()) openPassage(grid, at, at + cols, 2);
    }
  }
}

function placeExits(grid: Grid, count: number, placement: Placement, random: Random): number[] {
  const last = grid.cells.length - 1;
  if (placement === "farthest") return farthestCells(grid, count);
  if (placement === "random") return randomCells(last, count, random);
  return [...randomCells(last - 1, count - 1, random), last];
}

/** Picks among the cells from 1 to `last`, in reading order. */
function randomCells(last: number, count: number, random: Random): number[] {
  const isPicked = sampler(random, count, last);
  const picked: number[] = [];
  for (let at = 1; picked.length < count; at++) if (isPicked()) picked.push(at);
  return picked;
}

/** Of equally far cells, the first in reading order wins. */
function farthestCells(grid: Grid, count: number): number[] {
  const { levels, order } = flood(grid, [grid.start]);
  const leastLevel = levels[order[order.length - count]];
  return [...order.filter((at) => levels[at] >= leastLevel)]
    .sort((a, b) => levels[b] - levels[a] || a - b)
    .slice(0, count)
    .sort((a, b) => a - b);
}

/** Closes every way to an exit half-way to the nearest one, where the cut is hard to spot. */
function cutOffExits(grid: Grid): void {
  const { levels } = flood(grid, [grid.start]);
  const nearest = grid.exits.reduce((least, exit) => Math.min(least, levels[exit]), Infinity);
  const lastOpenLevel = Math.floor(nearest / 2);
  const offsets = offsetsOf(grid);
  const SEEN = -1;
  const beyond = [...grid.exits];
  for (const exit of beyond) levels[exit] = SEEN;
  for (let at = beyond.pop(); at !== undefined; at = beyond.pop()) {
    for (let side = 0; side < 4; side++) {
      const next = at + offsets[side];
      if (!(grid.cells[at] & (1 << side)) || levels[next] === SEEN) continue;
      if (levels[next] === lastOpenLevel) {
        closePassage(grid, at, next, side);
      } else {
        levels[next] = SEEN;
        beyond.push(next);
      }
    }
  }
}
