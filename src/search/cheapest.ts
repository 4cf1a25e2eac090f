import { type Cell, cellName, DIRECTIONS, type Direction, quarterTurns, sideOf } from "../maze/direction.js";
import { cellAt, EXIT, type Grid, NONE, offsetsOf } from "../maze/grid.js";
import { checkLimit, LIMITS } from "../maze/limits.js";
import { badOption } from "../maze/options.js";
import { Heap } from "./heap.js";

export interface Costs {
  /** Charged for each quarter turn, so twice for turning back. */
  turnCost?: number;
  /** Which way you face at the start. Without it the first step is never a turn. */
  heading?: Direction;
  /** The cost of leaving a cell that way: 1 by default, any number from 0 up, or Infinity to forbid it. */
  stepCost?: (from: Cell, direction: Direction) => number;
}

export type Cheapest = { exit: number; route: Direction[]; cost: number } | { reached: number };

// A state is `cell * 4 + facing`. Its byte holds how it was reached: the facing before, and the side stepped.
const SETTLED = 16;
const AT_START = 32;

/** Cleared states, kept for a maze's next search so that a short one costs only what it explores. */
const spareStates = new WeakMap<Grid, Uint8Array>();
/** A search that reaches more than this share of the cells is long enough to pay for new states. */
const SHORT_SHARE = 1 / 64;

/** Dijkstra's search over cells and facings, since the cheapest way into a cell may face the wrong way. */
export function searchCheapest(grid: Grid, start: number, exits: readonly number[], costs: Costs): Cheapest {
  const { turnCost = 0, heading, stepCost } = costs;
  checkCost(turnCost, () => "turnCost");
  if (stepCost !== undefined && typeof stepCost !== "function") {
    throw badOption("stepCost", stepCost, "a function of (from, direction)");
  }
  const firstFacing = heading === undefined ? NONE : sideOf(heading, "The heading");
  const { cells } = grid;
  const offsets = offsetsOf(grid);
  const givenExits = exits === grid.exits ? undefined : new Set(exits);
  const isExit = (at: number): boolean => (givenExits ? givenExits.has(at) : (cells[at] & EXIT) !== 0);
  if (isExit(start)) return { exit: start, route: [], cost: 0 };
  const turnCosts = [0, turnCost, 2 * turnCost];
  // When turning is free, all four facings of a cell are one state.
  const facingMask = turnCost === 0 ? 0 : 3;
  const states = spareStates.get(grid) ?? new Uint8Array(cells.length * 4);
  // They are taken away meanwhile, since `stepCost` may throw, or search this maze itself.
  spareStates.delete(grid);
  const touched: number[] = [];
  const queue = new Heap();
  let reached = 0;

  const expand = (at: number, facing: number, cost: number): void => {
    const isNew = !(states[at * 4] | states[at * 4 + 1] | states[at * 4 + 2] | states[at * 4 + 3]);
    if (isNew && reached++ < cells.length * SHORT_SHARE) touched.push(at);
    for (let side = 0; side < 4; side++) {
      const next = at + offsets[side];
      if (!(cells[at] & (1 << side)) || next === start || states[next * 4 + (side & facingMask)]) continue;
      const step = stepCost ? stepCost(cellAt(grid, at), DIRECTIONS[side]) : 1;
      checkCost(step, () => `The stepCost ${DIRECTIONS[side]} from ${cellName(cellAt(grid, at))}`);
      const total = cost + step + (facing === NONE ? 0 : turnCosts[quarterTurns(facing, side)]);
      if (total < Infinity) queue.push(total, next * 16 + (facing & facingMask) * 4 + side);
    }
  };

  const finish = (result: Cheapest, last: number): Cheapest => {
    if (touched.length < reached) return result;
    for (const at of [...touched, last]) states.fill(0, at * 4, at * 4 + 4);
    spareStates.set(grid, states);
    return result;
  };

  expand(start, firstFacing, 0);
  states.fill(AT_START, start * 4, start * 4 + 4);
  while (queue.size > 0) {
    const cost = queue.leastKey;
    const entry = queue.pop();
    const at = entry >>> 4;
    const state = at * 4 + (entry & facingMask);
    if (states[state]) continue;
    if (!isExit(at)) expand(at, entry & 3, cost);
    states[state] = SETTLED | (entry & 15);
    if (isExit(at)) return finish({ exit: at, route: traceBack(states, state, offsets), cost }, at);
  }
  return finish({ reached }, start);
}

function traceBack(states: Uint8Array, last: number, offsets: readonly number[]): Direction[] {
  const route: Direction[] = [];
  for (let state = last; states[state] !== AT_START; ) {
    const side = states[state] & 3;
    checkLimit(route.push(DIRECTIONS[side]), LIMITS.routeSteps, "steps or more", "The maze's route");
    state = ((state >> 2) - offsets[side]) * 4 + ((states[state] >> 2) & 3);
  }
  return route.reverse();
}

function checkCost(cost: number, name: () => string): void {
  if (typeof cost !== "number" || !(cost >= 0))
    throw badOption(name(), cost, "a number from 0 up, or Infinity");
}
