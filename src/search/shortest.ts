import { COL_STEP, DIRECTIONS, type Direction } from "../maze/direction.js";
import { EXIT, type Grid, NONE, offsetsOf, PASSAGES } from "../maze/grid.js";
import { checkLimit, LIMITS } from "../maze/limits.js";
import { growLists, type Scratch, SIDE_SHIFT, scratchFor, VISITED } from "./scratch.js";

/** How a search ended. */
export interface Outcome {
  /** The nearest exit, or NONE. */
  exit: number;
  steps: number;
  /** How many cells it visited. With no exit, that is all that can be reached. */
  reached: number;
  /** They hold until the next search. */
  marks: Uint8Array;
}

export function searchShortest(grid: Grid, start: number, exits: readonly number[]): Outcome {
  return exits.length === 1 ? searchTowards(grid, start, exits[0]) : searchOutwards(grid, start, exits);
}

/** Follows the marks back from the exit. */
export function routeOf(grid: Grid, { exit, steps, marks }: Outcome): Direction[] {
  checkLimit(steps, LIMITS.routeSteps, "steps", "The maze's route");
  const offsets = offsetsOf(grid);
  const route = new Array<Direction>(steps);
  for (let step = steps - 1, at = exit; step >= 0; step--) {
    const side = marks[at] >> SIDE_SHIFT;
    route[step] = DIRECTIONS[side];
    at -= offsets[side];
  }
  return route;
}

function outcome(scratch: Scratch, exit: number, steps: number, reached: number): Outcome {
  scratch.visitCount = reached;
  return { exit, steps, reached, marks: scratch.marks };
}

/** The highest and the lowest side among some passage bits. */
const lastSide = (ways: number): number => 31 - Math.clz32(ways);
const firstSide = (ways: number): number => 31 - Math.clz32(ways & -ways);

/**
 * A* without a heap (Hadlock's algorithm). A step either nears the exit, and leaves the estimate of the
 * whole route as it is, or is a detour, and adds 2. So two stacks are enough: `now`, and `later`.
 * An entry is a cell times four, plus the side by which it is entered.
 */
function searchTowards(grid: Grid, start: number, exit: number): Outcome {
  const { cols } = grid;
  const offsets = offsetsOf(grid);
  const scratch = scratchFor(grid, start, []);
  const { marks } = scratch;
  let [now, later] = scratch.lists;
  const exitCol = exit % cols;
  const exitRowFirst = exit - exitCol;
  const exitRowLast = exitRowFirst + cols - 1;
  let steps = Math.abs(Math.floor(start / cols) - exitRowFirst / cols) + Math.abs((start % cols) - exitCol);
  let reached = 0;
  let nowCount = 1;
  let laterCount = 0;
  now[0] = start << 2;

  for (; nowCount > 0; steps += 2) {
    while (nowCount > 0) {
      const entry = now[--nowCount];
      let at = entry >> 2;
      let side = entry & 3;
      let col = at % cols;
      // Walk on for as long as some way nears the exit, and stack the ways not taken.
      for (let cell = marks[at]; !(cell & VISITED); cell = marks[at]) {
        marks[at] = cell | VISITED | (side << SIDE_SHIFT);
        const ways = cell & PASSAGES & (reached++ > 0 ? ~(1 << (side ^ 2)) : PASSAGES);
        if (at === exit) return outcome(scratch, exit, steps, reached);
        if (nowCount + laterCount + 5 > now.length) [now, later] = growLists(scratch, now, later);
        // Sign bits and counts stand in for branches, which a maze makes unpredictable.
        const towards =
          ((exitRowLast - at) >>> 31) |
          (((col - exitCol) >>> 31) << 1) |
          (((at - exitRowFirst) >>> 31) << 2) |
          (((exitCol - col) >>> 31) << 3);
        const nearing = ways & towards;
        if ((ways & (ways - 1)) === 0) {
          // A corridor or a dead end.
          if (ways === 0) break;
          side = lastSide(ways);
          if (nearing === 0) {
            later[laterCount++] = ((at + offsets[side]) << 2) | side;
            break;
          }
        } else {
          const detours = ways ^ nearing;
          later[laterCount] = (at - cols) << 2;
          laterCount += detours & 1;
          later[laterCount] = ((at + 1) << 2) | 1;
          laterCount += (detours >> 1) & 1;
          later[laterCount] = ((at + cols) << 2) | 2;
          laterCount += (detours >> 2) & 1;
          later[laterCount] = ((at - 1) << 2) | 3;
          laterCount += detours >> 3;
          if (nearing === 0) break;
          side = firstSide(nearing);
          const other = lastSide(nearing);
          now[nowCount] = ((at + offsets[other]) << 2) | other;
          nowCount += (side - other) >>> 31;
        }
        at += offsets[side];
        col += COL_STEP[side];
      }
    }
    const spent = now;
    now = later;
    later = spent;
    nowCount = laterCount;
    laterCount = 0;
  }
  return outcome(scratch, NONE, 0, reached);
}

/** Breadth-first, a ring of equally distant cells at a time. An entry is a cell times 16, plus its ways on. */
function searchOutwards(grid: Grid, start: number, exits: readonly number[]): Outcome {
  const offsets = offsetsOf(grid);
  // The maze's own exits show in its cells. Any others are marked with a side, while they are not yet visited.
  const [exitBit, toMark] = exits === grid.exits ? [EXIT, []] : [1 << SIDE_SHIFT, exits];
  const scratch = scratchFor(grid, start, toMark);
  const { marks } = scratch;
  let [ring, outer] = scratch.lists;
  for (const exit of toMark) marks[exit] |= exitBit;
  if (marks[start] & exitBit) return outcome(scratch, start, 0, 1);
  marks[start] |= VISITED;
  ring[0] = (start << 4) | (marks[start] & PASSAGES);
  let reached = 1;

  for (let steps = 1, count = 1; count > 0; steps++) {
    while (4 * count > outer.length) [ring, outer] = growLists(scratch, ring, outer);
    let outerCount = 0;
    for (let index = 0; index < count; index++) {
      const at = ring[index] >>> 4;
      for (let ways = ring[index] & PASSAGES; ways !== 0; ways &= ways - 1) {
        const side = firstSide(ways);
        const next = at + offsets[side];
        const cell = marks[next];
        if (cell & VISITED) continue;
        marks[next] = (cell & PASSAGES) | VISITED | (side << SIDE_SHIFT);
        if (cell & exitBit) return outcome(scratch, next, steps, reached + outerCount + 1);
        // Leaving out the way back means that a corridor takes one turn of this loop.
        outer[outerCount++] = (next << 4) | (cell & PASSAGES & ~(1 << (side ^ 2)));
      }
    }
    const spent = ring;
    ring = outer;
    outer = spent;
    reached += outerCount;
    count = outerCount;
  }
  return outcome(scratch, NONE, 0, reached);
}
