// Random maps, changed by `set` between queries, against a naive Dijkstra.
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { TileMap } from "../../src/game/index.js";
import { chance, pick } from "../support/mazes.js";
import { allPoints, costAt, dijkstra, isClearLine, stepCost, walkCost } from "./reference.js";

/** For a longer search for faults, set GAME_RUNS to 10 or so. */
const RUNS = Number(process.env.GAME_RUNS ?? 1);
const WALL = -1;

const anyCosts = fc.oneof(
  fc.constantFrom([1], [0.1], [7e20]),
  fc.constantFrom(
    [1, 2, 3, 4, 5],
    [0.1, 0.2, 0.3, 0.7],
    [1, 1.001, 1.002],
    [1, Math.SQRT2, 2],
    [1, 100, 10_000],
    [1e-9, 1, 1e9],
    [1e-290, 1, 1e290],
    [1e-290, 1.0000000000000002e-290],
  ),
  fc.array(
    fc.double({ min: -6, max: 6, noNaN: true }).map((power) => 10 ** power),
    { minLength: 1, maxLength: 6 },
  ),
);

const anyRecipe = (least, most) =>
  fc.record({
    width: fc.integer({ min: least, max: most }),
    height: fc.integer({ min: least, max: most }),
    walls: fc.constantFrom(0, 0.03, 0.15, 0.3, 0.4, 0.55),
    /** The share of free tiles that do not have the first cost. */
    mixed: fc.constantFrom(0, 0.02, 0.3, 1),
    costs: anyCosts,
    seed: fc.nat(),
  });

/** The manual counts costs as equal if they differ by less than one part in ten billion. */
const isClose = (found, right) =>
  found === right || Math.abs(found - right) <= 1e-10 * Math.min(found, right);
const totalAt = (totals, { x, y }) => totals[y][x];

function checkPath(world, map, from, to, totals) {
  const path = map.path(from, to);
  const right = totalAt(totals, to);
  if (right === Infinity) return expect(path).toBeNull();
  expect([path.points[0], path.points.at(-1), path.reached]).toEqual([from, to, true]);
  expect([path.cost, walkCost(world, path.points)].filter((cost) => !isClose(cost, right))).toEqual([]);
}

function checkClosest(world, map, from, to, totals) {
  const path = map.path(from, to, { closest: true });
  if (!costAt(world, from)) return expect(path).toBeNull();
  const gap = ({ x, y }) => (x - to.x) ** 2 + (y - to.y) ** 2;
  const [best] = allPoints(world)
    .filter((point) => totalAt(totals, point) < Infinity)
    .sort((a, b) => gap(a) - gap(b) || totalAt(totals, a) - totalAt(totals, b));
  expect([path.points[0], gap(path.points.at(-1)), path.reached]).toEqual([from, gap(best), gap(best) === 0]);
  const right = totalAt(totals, best);
  expect([path.cost, walkCost(world, path.points)].filter((cost) => !isClose(cost, right))).toEqual([]);
}

function checkSmooth(world, map, from, to) {
  const [plain, smooth] = [false, true].map((each) => map.path(from, to, { closest: true, smooth: each }));
  if (!plain) return expect(smooth).toBeNull();
  expect({ ...smooth, points: [] }).toEqual({ ...plain, points: [] });
  const places = smooth.points.map(({ x, y }) => plain.points.findIndex((on) => on.x === x && on.y === y));
  expect([places[0], places.at(-1)]).toEqual([0, plain.points.length - 1]);
  const badLegs = places.slice(1).filter((place, leg) => {
    const replaced = plain.points.slice(places[leg] + 1, place + 1).map((point) => costAt(world, point));
    if (replaced.length < 2) return replaced.length === 0;
    return !isClearLine(world, smooth.points[leg], smooth.points[leg + 1], Math.min(...replaced));
  });
  expect(badLegs).toEqual([]);
}

function checkField(world, field, goals) {
  const totals = dijkstra(world, goals, true);
  const wrong = allPoints(world).filter((point) => {
    const [right, cost, next] = [totalAt(totals, point), field.cost(point), field.next(point)];
    if (right === Infinity || right === 0) return next !== null || cost !== (right === 0 ? 0 : null);
    return !isClose(cost, right) || !isClose(stepCost(world, point, next) + totalAt(totals, next), right);
  });
  expect(wrong).toEqual([]);
}

function play(rule, { width, height, walls, mixed, costs, seed }, rounds) {
  const random = chance(seed);
  const below = (bound) => Math.floor(random() * bound);
  const anyId = () => (random() < walls ? WALL : random() < mixed ? below(costs.length) : 0);
  const anyPoint = () => ({ x: below(width), y: below(height) });
  const rows = Array.from({ length: height }, () => Array.from({ length: width }, anyId));
  const options = { ...rule, costs: { ...costs } };
  const world = { rows, ...options };
  const map = new TileMap(rows, options);
  const set = ({ x, y }, id) => {
    rows[y][x] = id;
    map.set({ x, y }, id);
  };
  const drawLine = (id) => {
    const { x, y } = anyPoint();
    const isOnLine = pick(random, [(on) => on.x === x, (on) => on.y === y, (on) => on.x - on.y === x - y]);
    for (const point of allPoints(world).filter(isOnLine)) set(point, id);
  };
  for (let round = 0; round < rounds; round++) {
    const from = anyPoint();
    const totals = dijkstra(world, [from]);
    const fresh = new TileMap(rows, options);
    for (const check of [checkClosest, checkPath, checkSmooth, checkPath, checkPath, checkClosest]) {
      const to = anyPoint();
      if (random() < 0.3) {
        // No answer depends on what was asked or set before.
        expect(map.path(from, to, { closest: true })).toEqual(fresh.path(from, to, { closest: true }));
      }
      check(world, map, from, to, totals);
    }
    const goals = Array.from({ length: below(4) }, anyPoint);
    const [before, field] = [structuredClone(world), map.field(goals)];
    if (random() < 0.5) drawLine(pick(random, [WALL, WALL, 0]));
    for (let left = below(6); left > 0; left--) set(anyPoint(), pick(random, [WALL, 0, anyId()]));
    map.path(from, anyPoint());
    checkField(before, field, goals);
  }
  expect(allPoints(world).map((point) => map.get(point))).toEqual(rows.flat());
}

describe.each([
  { diagonals: false, corners: "squeeze" },
  { diagonals: true, corners: "avoid" },
  { diagonals: true, corners: "cut" },
  { diagonals: true, corners: "squeeze" },
])("with diagonals $diagonals and corners $corners", (rule) => {
  const holds = (recipes, rounds, runs) =>
    fc.assert(
      fc.property(recipes, (recipe) => play(rule, recipe, rounds)),
      { numRuns: runs * RUNS },
    );

  test("small maps of any costs", () => holds(anyRecipe(1, 12), 6, 200));

  test("maps of one cost, where paths jump", () =>
    holds(
      anyRecipe(8, 36).map((recipe) => ({ ...recipe, mixed: 0 })),
      4,
      40,
    ));

  test("maps large enough for a search to pause and look for a split", () => holds(anyRecipe(50, 80), 4, 8));
});
