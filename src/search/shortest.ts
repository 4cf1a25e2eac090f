import { DIRECTIONS, type Direction } from "../maze/direction.js";
import { EAST, EXIT, type Grid, NONE, NORTH, offsetsOf, PASSAGES, SOUTH, WEST } from "../maze/grid.js";
import { checkLimit, LIMITS } from "../maze/limits.js";
import { growLists, STAMP_STEP, scratchFor } from "./scratch.js";

/** How a search ended. */
export interface Outcome {
  /** The nearest exit, or NONE. */
  exit: number;
  steps: number;
  /** With no exit, how many cells can be reached. */
  reached: number;
  /** For each cell reached, the side it was entered by, in the low two bits. */
  marks: Uint16Array;
}

/** The outcome's marks hold until the next search of this grid. */
export function searchShortest(grid: Grid, start: number, exits: readonly number[]): Outcome {
  return exits.length === 1 ? searchTowards(grid, start, exits[0]) : searchOutwards(grid, start, exits);
}

/**
 * A* without a heap (Hadlock's algorithm). A step either nears the exit, and leaves the estimate of the
 * whole route as it is, or is a detour, and adds 2. So two stacks are enough: `now`, and `later`.
 * An entry is a cell times four, plus the side by which it is entered.
 */
function searchTowards(grid: Grid, start: number, exit: number): Outcome {
  const { cells, cols } = grid;
  const scratch = scratchFor(grid);
  const { marks, stamp } = scratch;
  let [now, later] = scratch.lists;
  const exitCol = exit % cols;
  const exitRowStart = exit - exitCol;
  const exitRowEnd = exitRowStart + cols;
  let steps = Math.abs(start - (start % cols) - exitRowStart) / cols + Math.abs((start % cols) - exitCol);
  let reached = 0;
  let nowCount = 1;
  let laterCount = 0;
  now[0] = start << 2;

  for (; nowCount > 0; steps += 2) {
    while (nowCount > 0) {
      const entry = now[--nowCount];
      const at = entry >> 2;
      if (marks[at] >= stamp) continue;
      marks[at] = stamp | (entry & 3);
      if (at === exit) return { exit, steps, reached, marks };
      reached++;
      if (nowCount + laterCount + 4 > now.length) [now, later] = growLists(scratch, now, later);
      // Written out four times, since a loop over the sides takes up to twice as long in open space.
      const cell = cells[at];
      const col = at % cols;
      if (cell & NORTH && marks[at - cols] < stamp) {
        if (at >= exitRowEnd) now[nowCount++] = (at - cols) << 2;
        else later[laterCount++] = (at - cols) << 2;
      }
      if (cell & SOUTH && marks[at + cols] < stamp) {
        if (at < exitRowStart) now[nowCount++] = ((at + cols) << 2) | 2;
        else later[laterCount++] = ((at + cols) << 2) | 2;
      }
      if (cell & EAST && marks[at + 1] < stamp) {
        if (col < exitCol) now[nowCount++] = ((at + 1) << 2) | 1;
        else later[laterCount++] = ((at + 1) << 2) | 1;
      }
      if (cell & WEST && marks[at - 1] < stamp) {
        if (col > exitCol) now[nowCount++] = ((at - 1) << 2) | 3;
        else later[laterCount++] = ((at - 1) << 2) | 3;
      }
    }
    const spent = now;
    now = later;
    later = spent;
    nowCount = laterCount;
    laterCount = 0;
  }
  return { exit: NONE, steps: 0, reached, marks };
}

/** Breadth-first, a ring of equally distant cells at a time. An entry is a cell times 16, plus its ways on. */
function searchOutwards(grid: Grid, start: number, exits: readonly number[]): Outcome {
  const { cells } = grid;
  const offsets = offsetsOf(grid);
  const scratch = scratchFor(grid);
  const { marks, stamp } = scratch;
  let [ring, outer] = scratch.lists;
  // The maze's own exits show in its cells. Any others get the spare stamp.
  const exitBit = exits === grid.exits ? EXIT : 0;
  const exitMark = stamp - STAMP_STEP;
  if (!exitBit) for (const exit of exits) marks[exit] = exitMark;
  if (cells[start] & exitBit || marks[start] === exitMark)
    return { exit: start, steps: 0, reached: 0, marks };
  marks[start] = stamp;
  ring[0] = (start << 4) | (cells[start] & PASSAGES);
  let reached = 0;

  for (let steps = 1, count = 1; count > 0; steps++) {
    while (4 * count > outer.length) [ring, outer] = growLists(scratch, ring, outer);
    let outerCount = 0;
    for (let index = 0; index < count; index++) {
      const at = ring[index] >>> 4;
      for (let ways = ring[index] & PASSAGES; ways !== 0; ways &= ways - 1) {
        const side = 31 - Math.clz32(ways & -ways);
        const next = at + offsets[side];
        const mark = marks[next];
        if (mark >= stamp) continue;
        marks[next] = stamp | side;
        if (cells[next] & exitBit || mark === exitMark) return { exit: next, steps, reached, marks };
        // Leaving out the way back means that a corridor takes one turn of this loop.
        outer[outerCount++] = (next << 4) | (cells[next] & PASSAGES & ~(1 << (side ^ 2)));
      }
    }
    const spent = ring;
    ring = outer;
    outer = spent;
    reached += count;
    count = outerCount;
  }
  return { exit: NONE, steps: 0, reached, marks };
}

/** Follows the marks back from the exit. */
export function routeOf(grid: Grid, { exit, steps, marks }: Outcome): Direction[] {
  checkLimit(steps, LIMITS.routeSteps, "steps", "The maze's route");
  const offsets = offsetsOf(grid);
  const route = new Array<Direction>(steps);
  for (let step = steps - 1, at = exit; step >= 0; step--) {
    const side = marks[at] & 3;
    route[step] = DIRECTIONS[side];
    at -= offsets[side];
  }
  return route;
}
