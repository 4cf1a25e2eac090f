// A prepared map must give the very paths of a fresh one, which properties.test.ts checks against a naive search.
import { afterEach, expect, test, vi } from "vitest";
import { TileMap } from "../../src/game/index.js";
import { Landmarks } from "../../src/game/landmarks.js";
import { Queue } from "../../src/game/queue.js";
import { chance } from "../support/mazes.js";

afterEach(() => vi.restoreAllMocks());

const SIDE = 90;
const [WALL, ROAD] = [-1, 9];

/** Patches of terrain, in which many paths tie, between long walls with a gap at alternate ends. */
function winding(random, kinds) {
  const patches = Array.from({ length: SIDE * SIDE }, () => Math.floor(random() * kinds));
  const isWall = (x, y) => y % 18 === 17 && (y % 36 === 17 ? x < SIDE - 6 : x > 5);
  return Array.from({ length: SIDE }, (_, y) =>
    Array.from({ length: SIDE }, (_, x) => (isWall(x, y) ? WALL : patches[(y >> 2) * SIDE + (x >> 2)])),
  );
}

test.each([
  [[1], {}],
  [[2, 3, 5], {}],
  [[1, 2, 3, 4, 5], { diagonals: true }],
  [[1, 3], { diagonals: true, diagonalCost: 1, corners: "cut" }],
  [[0.3, 0.7, 1.1], { diagonals: true, diagonalCost: 2, corners: "squeeze" }],
  [[1, 1.001, 400], { diagonals: true }],
])("with costs %j and %j, no path changes, whatever is set or avoided", (costs, rules) => {
  const random = chance(costs.length);
  const below = (bound) => Math.floor(random() * bound);
  const anyPoint = () => ({ x: below(SIDE), y: below(SIDE) });
  const rows = winding(random, costs.length);
  const options = { ...rules, costs: { ...costs, [ROAD]: costs[0] / 4 } };
  const map = new TileMap(rows, options);
  map.prepare();
  const scout = vi.spyOn(Landmarks.prototype, "scout");
  for (let round = 0; round < 10; round++) {
    const fresh = new TileMap(rows, options);
    for (let left = 0; left < 8; left++) {
      const avoid = left % 2 ? [] : Array.from({ length: 50 }, anyPoint);
      const query = [anyPoint(), anyPoint(), { avoid }];
      expect(JSON.stringify(map.path(...query))).toBe(JSON.stringify(fresh.path(...query)));
    }
    // Cheap ground, a wall, a road or dear ground, in a line across one of the long walls.
    const [x, top, id] = [below(SIDE), 18 * below(4) + 10, [0, WALL, ROAD, costs.length - 1][round % 4]];
    for (let y = top; y < top + 16; y++) {
      rows[y][x] = id;
      map.set({ x, y }, id);
    }
  }
  expect(scout.mock.results.filter(({ value }) => value).length).toBeGreaterThan(20);
});

test("a door that was opened counts, even if a unit stood in it when it was first met", () => {
  const map = new TileMap(winding(chance(1), 3), { costs: { 0: 2, 1: 3, 2: 5 } });
  const [from, to, door] = [
    { x: 10, y: 0 },
    { x: 10, y: 80 },
    { x: 10, y: 17 },
  ];
  map.prepare();
  const roundabout = map.path(from, to).cost;
  map.set(door, 0);
  expect(map.path(from, to, { avoid: [door] }).cost).toBe(roundabout);
  expect(map.path(from, to).points).toContainEqual(door);
});

test("a long path over terrain takes far fewer tiles from the queue, and a short one asks no landmark", () => {
  const map = new TileMap(winding(chance(1), 3), { costs: { 0: 2, 1: 3, 2: 5 } });
  const pops = (to) => {
    const pop = vi.spyOn(Queue.prototype, "pop");
    map.path({ x: 0, y: 0 }, to);
    const count = pop.mock.calls.length;
    pop.mockRestore();
    return count;
  };
  const [far, near] = [
    { x: 0, y: 88 },
    { x: 5, y: 5 },
  ];
  const before = [pops(far), pops(near)];
  map.prepare();
  expect(pops(far)).toBeLessThan(before[0] / 2);
  expect(pops(near)).toBe(before[1]);
});
