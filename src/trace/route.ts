// The route through the pixels: Dijkstra's search, where a step costs more the nearer it is to a wall.
// A faint line or a tight gap may be a wall, so it costs so much that it is crossed only if nothing else will do.
import { Heap } from "../search/heap.js";
import type { End } from "./ends.js";
import type { Floor } from "./floor.js";
import type { Mark } from "./marks.js";
import { extentOf, maskOfAll, piecesOf, shareOf } from "./pieces.js";
import { discAround, distanceBetween, distancesFrom, fill, type Mask, maskOf } from "./raster.js";
import { nameOf } from "./sheet.js";

/** What is drawn on the floor, and may or may not be wall. */
export interface Doubts {
  /** The ink that is clear, some of which has been found to be no wall. */
  ink: Mask;
  faint: Mask;
  lines: readonly Mark[];
  /** Where a wall may run under a mark. */
  hidden: readonly number[];
  /** Where the paper changes colour. A pale area that is too wide to count as ink may still be a wall. */
  borders: readonly number[];
}

/** As a share of a corridor. */
const TIGHT_GAP = 0.5;
/** A step beside a line that may be a wall costs this many times as much, and a step on it ten times that. */
const DOUBT_COST = 1e4;
/** What a step costs in the widest room. In the middle of a corridor it costs 1 more. */
const LEAST_COST = 0.2;
/** In place of the side that a pixel was reached by. */
const FIRST = 8;

export interface Route {
  pixels: number[];
  /** Names the first place where it may go through a wall. If there is one, no route avoids all such places. */
  unclear?: string;
}

export function findRoute(
  floor: Floor,
  ends: readonly End[],
  doubts: Doubts,
  note: (text: string) => void,
): Route | undefined {
  const { sheet, corridor } = floor;
  const [start, exit] = ends;
  // An end that is far outside the maze must not be moved to where the other end is.
  const isMovedToOther = (end: End, other: End): boolean =>
    end.opening !== undefined &&
    (end.opening === other.opening ||
      (distanceBetween(sheet, end.opening.at, other.at) < 2 * corridor &&
        distanceBetween(sheet, end.at, other.at) > 4 * corridor));
  if (
    ends.some(({ doors }) => doors.length === 0) ||
    isMovedToOther(start, exit) ||
    isMovedToOther(exit, start)
  ) {
    note("An end is not on the floor of the maze, and has no opening of its own to go in by.");
    return undefined;
  }
  const unsure = faintLines(floor, doubts);
  fill(unsure, doubts.hidden, 1);
  fill(unsure, doubts.borders, 1);
  let route = search(floor, ends, distancesFrom(sheet, unsure));
  if (!route) return undefined;

  // A coloured line that the route follows is a trail. Any other may be a wall.
  const colored = maskOfAll(sheet, doubts.lines);
  const crossings = route.filter((at) => colored[at]).length;
  if (crossings > route.length / 4) note("Took the coloured line for a trail, and not for a wall.");
  else if (crossings > 0) {
    for (const { pixels } of doubts.lines) fill(unsure, pixels, 1);
    route = search(floor, ends, distancesFrom(sheet, unsure)) ?? route;
  }
  const whatIsAt = unclearPlaces(floor, route, unsure, new Set(doubts.hidden));
  const at = route.find(whatIsAt);
  if (at === undefined) return { pixels: route };
  const passable = floor.passable.map((isPassable, each) => (isPassable && !whatIsAt(each) ? 1 : 0));
  const clear = search({ ...floor, passable }, ends, distancesFrom(sheet, unsure));
  return clear ? { pixels: clear } : { pixels: route, unclear: `${whatIsAt(at)} at ${nameOf(sheet, at)}` };
}

/** Returns what may be a wall at a pixel, or "" if it is plain floor. */
function unclearPlaces(
  { sheet, clearance, corridor }: Floor,
  route: readonly number[],
  unsure: Mask,
  hidden: ReadonlySet<number>,
): (at: number) => string {
  // An end may lie close to a wall, or on an arrow.
  const reach = Math.min(corridor, sheet.corridor);
  const atEnds = new Set([route[0], route[route.length - 1]].flatMap((end) => discAround(sheet, end, reach)));
  return (at) => {
    if (hidden.has(at)) return "the part that a mark covers";
    if (atEnds.has(at)) return "";
    if (2 * clearance[at] < TIGHT_GAP * corridor) return "the narrow gap";
    return unsure[at] && clearance[at] > 2 ? "the faint or coloured line" : "";
  };
}

/** The walls and the faint ink, without specks, and without the blurred rim of what is known to be no wall. */
function faintLines({ sheet, walls, corridor }: Floor, { ink, faint }: Doubts): Mask {
  const either = maskOf(sheet, (at) => faint[at] === 1 || walls[at] === 1);
  const lines = piecesOf(sheet, either, "corners").filter(
    (piece) => extentOf(piece) > corridor / 2 && shareOf(piece, (at) => ink[at] > walls[at]) < 0.3,
  );
  return maskOfAll(sheet, lines);
}

/** The pixels of the cheapest route between two ends, if there is one. `room` is the distance from any line. */
function search(floor: Floor, [start, exit]: readonly End[], room: Float32Array): number[] | undefined {
  const { sheet, passable, clearance, corridor, crack } = floor;
  const { width } = sheet;
  const steps = [1, width, -1, -width, 1 + width, width - 1, -1 - width, 1 - width];
  const costs = new Float64Array(passable.length).fill(Infinity);
  const cameBy = new Uint8Array(passable.length);
  const isGoal = new Uint8Array(passable.length);
  fill(isGoal, exit.doors, 1);
  const heap = new Heap();
  for (const door of start.doors) {
    [costs[door], cameBy[door]] = [0, FIRST];
    heap.push(0, door);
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
      const isDoubtful = narrowness * TIGHT_GAP > 1 || 2 * room[next] <= crack;
      const price =
        (LEAST_COST + narrowness * narrowness * narrowness) *
        (room[next] === 0 ? 10 * DOUBT_COST : isDoubtful ? DOUBT_COST : 1);
      const total = cost + (side < 4 ? price : Math.SQRT2 * price);
      if (total >= costs[next]) continue;
      costs[next] = total;
      cameBy[next] = side;
      heap.push(total, next);
    }
  }
  return undefined;
}
