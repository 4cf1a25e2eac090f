import {
  type Cell,
  COL_STEP,
  checkCell,
  DIRECTIONS,
  type Direction,
  ROW_STEP,
  sideOf,
} from "../maze/direction.js";
import { sidesOf } from "./walk.js";

export type Run = { direction: Direction; steps: number };

/** `forward` goes one cell. `left` and `right` turn a quarter on the spot. */
export type Move = "forward" | "left" | "right";

/** `["east", "east", "south"]` gives `"EES"`. */
export function routeToLetters(route: readonly Direction[]): string {
  const sides = sidesOf(route);
  const pieces: string[] = [];
  for (let from = 0; from < sides.length; from += 4096) {
    pieces.push(Array.from(sides.subarray(from, from + 4096), (side) => "NESW"[side]).join(""));
  }
  return pieces.join("");
}

/** The straight stretches of a route. */
export function routeToRuns(route: readonly Direction[]): Run[] {
  return [...eachRun(route)];
}

/** Every cell that a route passes, from the start to its end. */
export function routeToCells(route: readonly Direction[], start: Cell = { row: 0, col: 0 }): Cell[] {
  return [...eachCell(route, start)];
}

/** The route for a robot that starts facing `heading`. It turns back with two rights. */
export function routeToMoves(route: readonly Direction[], heading: Direction): Move[] {
  return [...eachMove(route, heading)];
}

// The generators let the command print a huge route without holding it twice.

export function* eachRun(route: readonly Direction[]): Generator<Run> {
  const sides = sidesOf(route);
  for (let from = 0, to = 1; to <= sides.length; to++) {
    if (sides[to] === sides[from]) continue;
    yield { direction: DIRECTIONS[sides[from]], steps: to - from };
    from = to;
  }
}

export function* eachCell(route: readonly Direction[], start: Cell): Generator<Cell> {
  checkCell(start, "The start");
  let { row, col } = start;
  yield { row, col };
  for (const side of sidesOf(route)) {
    row += ROW_STEP[side];
    col += COL_STEP[side];
    yield { row, col };
  }
}

const TURNS_BY_CLOCKWISE_QUARTERS: readonly (readonly Move[])[] = [
  [],
  ["right"],
  ["right", "right"],
  ["left"],
];

export function* eachMove(route: readonly Direction[], heading: Direction): Generator<Move> {
  let facing = sideOf(heading, "The heading");
  for (const side of sidesOf(route)) {
    yield* TURNS_BY_CLOCKWISE_QUARTERS[(side - facing) & 3];
    yield "forward";
    facing = side;
  }
}
