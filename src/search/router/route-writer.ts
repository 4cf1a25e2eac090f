import { type Cell, DIRECTIONS, type Direction } from "../../maze/direction.js";
import { checkLimit, LIMITS } from "../../maze/limits.js";
import type { Corners } from "./corners.js";

/** The way through the hierarchy: its first and last corner, and the arcs between, the last one first. */
export interface Crossing {
  first: number;
  last: number;
  arcs: number[];
}

/** A short arc's steps fit one number: two bits each, the first step lowest, under a leading 1. */
const SPELLED_STEPS = 15;

const stepsIn = (spelling: number): number => (31 - Math.clz32(spelling)) >> 1;

/** Turns arcs back into steps. */
export class RouteWriter {
  /** Each arc's steps, or 0 if it has too many. Most of a route is copied from here, without unpacking. */
  readonly #spellings: Int32Array;

  constructor(
    private readonly parts: Int32Array,
    private readonly corners: Corners,
  ) {
    const spellings = new Int32Array(parts.length);
    // A shortcut is always newer than its parts.
    for (let arc = 0; arc < parts.length; arc++) {
      spellings[arc] =
        parts[arc] < 0
          ? spellStraight(corners.cell(~parts[arc ^ 1]), corners.cell(~parts[arc]))
          : spellBoth(spellings[parts[arc]], spellings[parts[arc ^ 1] ^ 1]);
    }
    this.#spellings = spellings;
  }

  /** With no crossing, `to` is in plain sight. */
  write(from: Cell, to: Cell, steps: number, crossing?: Crossing): Direction[] {
    checkLimit(steps, LIMITS.routeSteps, "steps", "The maze's route");
    const { parts, corners } = this;
    const spellings = this.#spellings;
    const route = new Array<Direction>(steps);
    let step = writeStraight(route, 0, from, crossing ? corners.cell(crossing.first) : to);
    if (!crossing) return route;
    const { arcs } = crossing;
    while (arcs.length > 0) {
      let arc = arcs.pop() as number;
      for (; spellings[arc] === 0 && parts[arc] >= 0; arc = parts[arc]) arcs.push(parts[arc ^ 1] ^ 1);
      if (spellings[arc] === 0)
        step = writeStraight(route, step, corners.cell(~parts[arc ^ 1]), corners.cell(~parts[arc]));
      for (let rest = spellings[arc]; rest > 1; rest >>= 2) route[step++] = DIRECTIONS[rest & 3];
    }
    writeStraight(route, step, corners.cell(crossing.last), to);
    return route;
  }
}

/** Goes along the column, then along the row. Returns where the next step belongs. */
function writeStraight(route: Direction[], first: number, from: Cell, to: Cell): number {
  const turn = first + Math.abs(to.row - from.row);
  const end = turn + Math.abs(to.col - from.col);
  const upright = to.row < from.row ? "north" : "south";
  const level = to.col < from.col ? "west" : "east";
  for (let step = first; step < end; step++) route[step] = step < turn ? upright : level;
  return end;
}

function spellStraight(from: Cell, to: Cell): number {
  const [down, across] = [to.row - from.row, to.col - from.col];
  if (Math.abs(down) + Math.abs(across) > SPELLED_STEPS) return 0;
  let spelling = 1;
  for (let left = Math.abs(across); left > 0; left--) spelling = (spelling << 2) | (across < 0 ? 3 : 1);
  for (let left = Math.abs(down); left > 0; left--) spelling = (spelling << 2) | (down < 0 ? 0 : 2);
  return spelling;
}

function spellBoth(first: number, second: number): number {
  if (first === 0 || second === 0 || stepsIn(first) + stepsIn(second) > SPELLED_STEPS) return 0;
  const shift = 2 * stepsIn(first);
  return (second << shift) | (first ^ (1 << shift));
}
