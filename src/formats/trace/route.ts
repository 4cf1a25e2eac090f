// The route through the pixels: Dijkstra's search, where a step costs more the nearer it is to a wall.
import { Heap } from "../../search/heap.js";
import type { Floor } from "./floor.js";
import { fill, placeOf } from "./raster.js";

/** As a share of a corridor. A gap this narrow may be a careless join, so it is used only if nothing else will do. */
export const TIGHT_GAP = 0.5;
const TIGHT_COST = 1e4;
/** In place of the side that a pixel was reached by. */
const FIRST = 8;

/** The pixels of the cheapest route from any of `starts` to any of `goals`, if there is one. */
export function findRoute(
  floor: Floor,
  starts: readonly number[],
  goals: readonly number[],
): number[] | undefined {
  const { sheet, passable, clearance, corridor } = floor;
  const { width } = sheet;
  const steps = [1, width, -1, -width, 1 + width, width - 1, -1 - width, 1 - width];
  const costs = new Float64Array(passable.length).fill(Infinity);
  const cameBy = new Uint8Array(passable.length);
  const isGoal = new Uint8Array(passable.length);
  fill(isGoal, goals, 1);
  const heap = new Heap();
  for (const start of starts) {
    [costs[start], cameBy[start]] = [0, FIRST];
    heap.push(0, start);
  }
  while (heap.size > 0) {
    const cost = heap.leastKey;
    const at = heap.pop();
    if (cost > costs[at]) continue;
    if (isGoal[at]) {
      const route = [at];
      for (let last = at; cameBy[last] !== FIRST; route.push(last)) last -= steps[cameBy[last]];
      return route.reverse();
    }
    for (let side = 0; side < 8; side++) {
      const next = at + steps[side];
      if (!passable[next] || costs[next] <= cost) continue;
      // A diagonal step needs both pixels beside it, or it would slip through a slanted line.
      if (side >= 4 && !(passable[at + steps[side - 4]] && passable[at + steps[(side - 3) % 4]])) continue;
      const narrowness = corridor / (2 * clearance[next]);
      const price = narrowness * TIGHT_GAP > 1 ? TIGHT_COST * narrowness : 0.3 + narrowness * narrowness;
      const total = cost + (side < 4 ? price : Math.SQRT2 * price);
      if (total >= costs[next]) continue;
      costs[next] = total;
      cameBy[next] = side;
      heap.push(total, next);
    }
  }
  return undefined;
}

/** Keeps only the corners. No pixel moves by more than a small share of its distance from a wall, so none is crossed. */
export function cornersOf({ sheet, clearance }: Floor, route: readonly number[]): number[] {
  const places = route.map((at) => placeOf(sheet, at));
  const fits = (first: number, last: number): boolean => {
    const [[fromX, fromY], [toX, toY]] = [places[first], places[last]];
    const length = Math.hypot(toX - fromX, toY - fromY);
    for (let i = first + 1; i < last; i++) {
      const [x, y] = [places[i][0] - fromX, places[i][1] - fromY];
      const along = Math.max(0, Math.min(1, (x * (toX - fromX) + y * (toY - fromY)) / length ** 2));
      if (Math.hypot(x - along * (toX - fromX), y - along * (toY - fromY)) > 0.2 * clearance[route[i]])
        return false;
    }
    return true;
  };
  const corners = [route[0]];
  for (let first = 0; first < route.length - 1; ) {
    let last = first + 1;
    // Strides that double, and then halve, find the end of a long straight in few tries.
    let stride = 1;
    for (; last + stride < route.length && fits(first, last + stride); stride *= 2) last += stride;
    for (; stride >= 1; stride >>= 1)
      if (last + stride < route.length && fits(first, last + stride)) last += stride;
    corners.push(route[last]);
    first = last;
  }
  return corners;
}
