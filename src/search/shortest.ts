import { DIRECTIONS, type Direction } from "../maze/direction.js";
import { EXIT, type Grid, NONE, offsetsOf } from "../maze/grid.js";
import { checkLimit, LIMITS } from "../maze/limits.js";

/** How a search ended. */
export interface Outcome {
  /** The nearest exit, or NONE. */
  exit: number;
  steps: number;
  /** With no exit, how many cells can be reached. */
  reached: number;
  /** For each cell reached, the side it was entered by, in the low two bits. */
  marks: Uint8Array;
}

/** Breadth-first, a ring of equally distant cells at a time. */
export function searchShortest(grid: Grid, start: number, exits: readonly number[]): Outcome {
  const { cells } = grid;
  const offsets = offsetsOf(grid);
  const marks = new Uint8Array(cells.length);
  for (const exit of exits) marks[exit] = EXIT;
  marks[start] |= 4;
  let reached = 0;
  let ring = [start];
  for (let steps = 0; ring.length > 0; steps++) {
    const outer: number[] = [];
    for (const at of ring) {
      if (marks[at] & EXIT) return { exit: at, steps, reached, marks };
      for (let side = 0; side < 4; side++) {
        const next = at + offsets[side];
        if (!(cells[at] & (1 << side)) || marks[next] & 4) continue;
        marks[next] |= 4 | side;
        outer.push(next);
      }
    }
    reached += ring.length;
    ring = outer;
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
