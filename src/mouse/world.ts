// A maze as the mms simulator sees it. Cell (0,0) is the bottom left, and y grows to the north.
// Places are counted in half steps: the centre of cell (x,y) is at (2x+1, 2y+1). So a place with one even
// coordinate is the middle of an edge, and a place with two is a post.
import { MOST_CONTEST_SIDE } from "../generate/contest.js";
import { MazeError } from "../maze/error.js";
import { EAST, EXIT, NORTH, SOLID } from "../maze/grid.js";
import { gridOf } from "../maze/grid-of.js";
import type { Maze } from "../maze/maze.js";

export interface Place {
  readonly x: number;
  readonly y: number;
}

export interface Pose extends Place {
  /** Eighths of a turn, clockwise from north. */
  readonly heading: number;
}

export interface World {
  /** In cells. */
  readonly width: number;
  readonly height: number;
  /** For each place, by `placeIndex`: 1 if a mouse can stand there, and 0 for a post or a wall. */
  readonly free: Uint8Array;
  /** The maze's own cells, in reading order. */
  readonly cells: Uint8Array;
}

export const START: Pose = { x: 1, y: 1, heading: 0 };

/** What a half step adds to x and y, by heading. */
export const X_STEP: readonly number[] = [0, 1, 1, 1, 0, -1, -1, -1];
export const Y_STEP: readonly number[] = [1, 1, 0, -1, -1, -1, 0, 1];

/** The maze's exits are the goal. Its start is not used, because every mms program counts from the bottom left. */
export function worldOf(maze: Maze): World {
  const { rows: height, cols: width, cells } = gridOf(maze);
  if (width > MOST_CONTEST_SIDE || height > MOST_CONTEST_SIDE) {
    const limit = `a mouse's maze may have up to ${MOST_CONTEST_SIDE} rows and columns`;
    throw new MazeError("too-large", `The maze is ${height}x${width}, and ${limit}.`);
  }
  const world = { width, height, cells, free: new Uint8Array((2 * width + 1) * (2 * height + 1)) };
  if (cells[cellIndex(world, START)] & SOLID) {
    throw new MazeError(
      "no-start",
      "A mouse starts in the bottom-left cell, which is a solid block in this maze. Use a maze with thin walls.",
    );
  }
  for (let y = 1; y < 2 * height; y += 2) {
    for (let x = 1; x < 2 * width; x += 2) {
      const cell = cells[cellIndex(world, { x, y })];
      world.free[placeIndex(world, { x, y })] = 1;
      if (cell & NORTH) world.free[placeIndex(world, { x, y: y + 1 })] = 1;
      if (cell & EAST) world.free[placeIndex(world, { x: x + 1, y })] = 1;
    }
  }
  return world;
}

export function placeIndex({ width }: World, { x, y }: Place): number {
  return y * (2 * width + 1) + x;
}

export function placeAt({ width }: World, index: number): Place {
  return { x: index % (2 * width + 1), y: Math.floor(index / (2 * width + 1)) };
}

/** What a half step with this heading adds to a place's index. */
export function strideOf({ width }: World, heading: number): number {
  return Y_STEP[heading] * (2 * width + 1) + X_STEP[heading];
}

/** The index in `cells` of the cell that a place is in. An edge belongs to the cell north or east of it. */
export function cellIndex({ width, height }: World, { x, y }: Place): number {
  return (height - 1 - (y >> 1)) * width + (x >> 1);
}

export function isInGoal(world: World, place: Place): boolean {
  return (world.cells[cellIndex(world, place)] & EXIT) !== 0;
}

export function isInStart({ x, y }: Place): boolean {
  return x < 2 && y < 2;
}

export function turned({ x, y, heading }: Pose, eighths: number): Pose {
  return { x, y, heading: (heading + eighths) & 7 };
}

export function advanced({ x, y, heading }: Pose, halfSteps: number): Pose {
  return { x: x + X_STEP[heading] * halfSteps, y: y + Y_STEP[heading] * halfSteps, heading };
}

/** How many of the next half steps can be taken, up to `most`. The outer wall ends every line. */
export function freeHalfSteps(world: World, pose: Pose, most: number): number {
  const stride = strideOf(world, pose.heading);
  let count = 0;
  for (let at = placeIndex(world, pose) + stride; count < most && world.free[at]; at += stride) count++;
  return count;
}
