// Plays on random maps, with `set` between the queries, and checks every answer against a naive Dijkstra.
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { TileMap } from "../../src/game/index.js";
import { chance, pick } from "../support/mazes.js";
import {
  allPoints,
  costAt,
  dijkstra,
  isClearLine,
  neighbours,
  stepCost,
  walkCost,
  withWalls,
} from "./reference.js";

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
    diagonalCost: fc.constantFrom(undefined, 1, 1.01, 1.5, 2),
    seed: fc.nat(),
  });

/** The manual counts costs as equal if they differ by less than one part in ten billion. */
const isClose = (found, right) =>
  found === right || Math.abs(found - right) <= 1e-10 * Math.min(found, right);
const totalAt = (totals, { x, y }) => totals[y][x];
const isAmong = (points, { x, y }) => points.some((point) => point.x === x && point.y === y);

/** Every mixture of a path's three switches. */
const SWITCHES = Array.from({ length: 8 }, (_, bits) => ({
  closest: Boolean(bits & 1),
  leaveWall: Boolean(bits & 2),
  smooth: Boolean(bits & 4),
}));

function checkPaths(whole, map, from, to, avoid) {
  const world = withWalls(
    whole,
    (avoid ?? []).filter((point) => !isAmong([from, to], point)),
  );
  const totals = dijkstra(world, [from]);
  const gap = ({ x, y }) => (x - to.x) ** 2 + (y - to.y) ** 2;
  const [best] = allPoints(world)
    .filter((point) => costAt(world, point) && totalAt(totals, point) < Infinity)
    .sort((a, b) => gap(a) - gap(b) || totalAt(totals, a) - totalAt(totals, b));
  for (const switches of SWITCHES) {
    const path = map.path(from, to, { ...switches, avoid });
    const hasPath =
      best && (costAt(world, from) || switches.leaveWall) && (gap(best) === 0 || switches.closest);
    if (!hasPath) expect(path).toBeNull();
    else if (switches.smooth)
      checkSmooth(world, map.path(from, to, { ...switches, avoid, smooth: false }), path);
    else {
      const costs = [path.cost, walkCost(world, path.points)].map((cost) =>
        isClose(cost, totalAt(totals, best)),
      );
      expect([path.points[0], gap(path.points.at(-1)), path.reached, ...costs]).toEqual([
        from,
        gap(best),
        gap(best) === 0,
        true,
        true,
      ]);
    }
  }
}

function checkSmooth(world, plain, smooth) {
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

function checkField(whole, field, allGoals, { avoid = [], maxCost = Infinity, outward }) {
  const goals = allGoals.filter((goal) => costAt(whole, goal));
  const world = withWalls(
    whole,
    avoid.filter((point) => !isAmong(goals, point)),
  );
  const totals = dijkstra(world, goals, !outward);
  const via = (point, next) =>
    costAt(world, next)
      ? totalAt(totals, next) + (outward ? stepCost(world, next, point) : stepCost(world, point, next))
      : Infinity;
  const wrong = allPoints(world).filter((point) => {
    const hasAgent = !outward && costAt(whole, point) && !costAt(world, point);
    const right = hasAgent
      ? Math.min(...neighbours(point).map((next) => via(point, next)))
      : totalAt(totals, point);
    const [cost, next] = [field.cost(point), field.next(point)];
    if (right === 0) return cost !== 0 || next !== null;
    if (right === Infinity || (right > maxCost && !isClose(right, maxCost)))
      return cost !== null || next !== null;
    return cost === null ? right <= maxCost : !isClose(cost, right) || !isClose(via(point, next), right);
  });
  expect(wrong).toEqual([]);
  const covered = allPoints(world).filter((point) => costAt(world, point) && field.cost(point) !== null);
  expect(JSON.stringify(field.points())).toBe(JSON.stringify(covered));
}

function play(rule, { width, height, walls, mixed, costs, diagonalCost, seed }, rounds) {
  const random = chance(seed);
  const below = (bound) => Math.floor(random() * bound);
  const anyId = () => (random() < walls ? WALL : random() < mixed ? below(costs.length) : 0);
  const anyPoint = () => ({ x: below(width), y: below(height) });
  const rows = Array.from({ length: height }, () => Array.from({ length: width }, anyId));
  const options = { ...rule, diagonalCost, costs: { ...costs } };
  const world = { rows, ...options };
  const map = new TileMap({ width, height, idAt: (x, y) => rows[y][x] }, options);
  const set = ({ x, y }, id) => {
    rows[y][x] = id;
    map.set({ x, y }, id);
  };
  const anyLine = () => {
    const { x, y } = anyPoint();
    const isOnLine = pick(random, [(on) => on.x === x, (on) => on.y === y, (on) => on.x - on.y === x - y]);
    return allPoints(world).filter(isOnLine);
  };
  const anyAvoid = (...ends) =>
    pick(random, [
      () => undefined,
      () => [...ends, ...Array.from({ length: below(width + height) }, anyPoint)],
      () => anyLine().filter(() => random() < 0.95),
      () => neighbours(pick(random, ends)).filter((point) => map.has(point)),
    ])();
  const preparedIn = pick(random, [-1, 0, 0, 1]);
  for (let round = 0; round < rounds; round++) {
    if (round === preparedIn) map.prepare();
    const [from, to] = [anyPoint(), anyPoint()];
    checkPaths(world, map, from, to, anyAvoid(from, to));
    // No answer depends on what was asked, set or prepared before.
    const fresh = new TileMap(rows, options);
    for (let left = 8; left > 0; left--) {
      const ends = [anyPoint(), anyPoint()];
      const query = [...ends, { closest: true, leaveWall: true, avoid: left % 3 ? [] : anyAvoid(...ends) }];
      expect(JSON.stringify(map.path(...query))).toBe(JSON.stringify(fresh.path(...query)));
    }
    const goals = Array.from({ length: below(4) }, anyPoint);
    const maxCost = pick(random, [undefined, undefined, 0, 3 * costs[0], 20 * costs.at(-1)]);
    const limits = { avoid: anyAvoid(from, ...goals), maxCost, outward: random() < 0.3 };
    const [before, field] = [withWalls(world, []), map.field(goals, limits)];
    const lineId = pick(random, [WALL, WALL, 0, anyId()]);
    if (random() < 0.5) for (const point of anyLine()) set(point, lineId);
    for (let left = below(6); left > 0; left--) set(anyPoint(), pick(random, [WALL, 0, anyId()]));
    map.path(from, anyPoint());
    checkField(before, field, goals, limits);
  }
  expect(
    allPoints(world)
      .map((point) => map.get(point))
      .join(),
  ).toBe(rows.join());
}

/** `times` multiplies the number of maps. */
export function testRandomMaps(seed, times) {
  describe.each([
    { diagonals: false, corners: "squeeze" },
    { diagonals: true, corners: "avoid" },
    { diagonals: true, corners: "cut" },
    { diagonals: true, corners: "squeeze" },
  ])("with diagonals $diagonals and corners $corners", (rule) => {
    const holds = (recipes, rounds, runs) =>
      fc.assert(
        fc.property(recipes, (recipe) => play(rule, recipe, rounds)),
        { numRuns: runs * times, seed, endOnFailure: true },
      );

    test("small maps of any costs", () => holds(anyRecipe(1, 12), 4, 20));

    test("maps of one cost, where paths jump", () =>
      holds(
        anyRecipe(8, 30).map((recipe) => ({ ...recipe, mixed: 0 })),
        3,
        5,
      ));

    test("maps large enough for a search to pause, ask the landmarks and look for a split", () =>
      holds(anyRecipe(50, 80), 3, 1));
  });
}
