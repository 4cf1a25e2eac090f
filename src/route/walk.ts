import { DIRECTIONS, type Direction } from "../maze/direction.js";
import { MazeError, show } from "../maze/error.js";
import { type Grid, offsetsOf } from "../maze/grid.js";
import { checkLimit, LIMITS } from "../maze/limits.js";

/** A route as sides, 0 to 3. Throws if it is no list of directions. */
export function sidesOf(route: readonly Direction[]): Uint8Array {
  checkIsList(route);
  return Uint8Array.from(route, (direction, step) => {
    const side = DIRECTIONS.indexOf(direction);
    if (side < 0) throw new MazeError("bad-route", `Step ${step + 1} is ${notADirection(direction)}.`);
    return side;
  });
}

function checkIsList(route: readonly unknown[]): void {
  if (!Array.isArray(route)) {
    const advice = 'Give a list such as ["east", "south"]; parseRoute makes one from text';
    throw new MazeError("bad-route", `The route is ${show(route)}. ${advice}.`);
  }
  checkLimit(route.length, LIMITS.routeSteps, "steps", "The route");
}

export function notADirection(step: unknown): string {
  return `${show(step)}, which is not "north", "east", "south" or "west"`;
}

/** The cells that a route passes, the start included, up to its first step that cannot be taken. */
export function walk(grid: Grid, start: number, route: readonly unknown[]): Int32Array {
  checkIsList(route);
  const offsets = offsetsOf(grid);
  const passed = new Int32Array(route.length + 1);
  passed[0] = start;
  let steps = 0;
  for (; steps < route.length; steps++) {
    const side = DIRECTIONS.indexOf(route[steps] as Direction);
    if (side < 0 || !(grid.cells[passed[steps]] & (1 << side))) break;
    passed[steps + 1] = passed[steps] + offsets[side];
  }
  return passed.subarray(0, steps + 1);
}
