// Par is the lowest score that a maze allows: that of a mouse that knows every wall, and makes one best run.
//
// Dijkstra's search finds that run. Its states are a place, a heading, and whether the mouse is stopped or
// cruising. By mms's rules a lone half step costs 1, and a longer move costs 1 plus 0.5 for each half step. So a
// stopped mouse may turn, take one half step, or pay 1 to start cruising. A cruising mouse may go on, or stop.
import { Heap } from "../search/heap.js";
import { simulate, startIn } from "./simulate.js";
import { scoreOf } from "./stats.js";
import {
  isInGoal,
  isInStart,
  type Place,
  placeAt,
  placeIndex,
  START,
  strideOf,
  type World,
} from "./world.js";

export interface Par {
  score: number;
  /** The commands that earn that score. */
  commands: string[];
  /** Where the mouse stands at first, and after each of them. */
  places: Place[];
}

// Costs are in twentieths of the score, which makes them whole. A point of the best run counts once in itself
// and a tenth in the totals. A turn in the start cell comes before the run, so it counts only in the totals.
const POINT = 22;
const TURN_AT_START = 2;

const TURNS: ReadonlyMap<number, string> = new Map([
  [2, "turnRight"],
  [6, "turnLeft"],
  [1, "turnRight45"],
  [7, "turnLeft45"],
]);

// A state's number holds its place, then three bits of heading, then this bit.
const CRUISING = 1;
const stateOf = (place: number, heading: number): number => (place << 4) | ((heading & 7) << 1);
const placeOf = (state: number): number => state >> 4;
const headingOf = (state: number): number => (state >> 1) & 7;

/** Null if the goal cannot be reached. */
export function parOf(world: World): Par | null {
  // In a maze so small that the start is in the goal, mms counts any turn as a finished run.
  const commands = isInGoal(world, START) ? ["turnRight"] : bestRun(world);
  if (!commands) return null;
  let state = startIn(world);
  const places = [state.pose];
  for (const command of commands) {
    state = simulate(state, command).state;
    places.push(state.pose);
  }
  return { score: scoreOf(state.stats), commands, places };
}

function bestRun(world: World): string[] | undefined {
  const first = stateOf(placeIndex(world, START), START.heading);
  const costs = new Int32Array(stateOf(world.free.length, 0)).fill(2 ** 31 - 1);
  const parents = new Int32Array(costs.length);
  const queue = new Heap();
  const reach = (state: number, cost: number, parent: number): void => {
    if (cost >= costs[state]) return;
    costs[state] = cost;
    parents[state] = parent;
    queue.push(cost, state);
  };

  reach(first, 0, first);
  while (queue.size > 0) {
    const cost = queue.leastKey;
    const state = queue.pop();
    if (cost > costs[state]) continue;
    const place = placeOf(state);
    const heading = headingOf(state);
    const ahead = place + strideOf(world, heading);
    if (state & CRUISING) {
      reach(state - CRUISING, cost, state);
      if (world.free[ahead]) reach(stateOf(ahead, heading) + CRUISING, cost + POINT / 2, state);
      continue;
    }
    const here = placeAt(world, place);
    if (isInGoal(world, here)) return commandsTo(state, parents);
    const turnCost = isInStart(here) ? TURN_AT_START : POINT;
    for (const eighths of TURNS.keys()) reach(stateOf(place, heading + eighths), cost + turnCost, state);
    if (!world.free[ahead]) continue;
    reach(stateOf(ahead, heading), cost + POINT, state);
    reach(state + CRUISING, cost + POINT, state);
  }
  return undefined;
}

/** Walks back to the first state, which is its own parent. */
function commandsTo(last: number, parents: Int32Array): string[] {
  const commands: string[] = [];
  let halfSteps = 0;
  for (let state = last; parents[state] !== state; state = parents[state]) {
    const parent = parents[state];
    if (placeOf(parent) !== placeOf(state)) halfSteps++;
    if (parent & CRUISING) continue;
    commands.push(TURNS.get((headingOf(state) - headingOf(parent)) & 7) ?? `moveForwardHalf ${halfSteps}`);
    halfSteps = 0;
  }
  return commands.reverse();
}
