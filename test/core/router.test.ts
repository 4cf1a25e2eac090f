import fc from "fast-check";
import { expect, test } from "vitest";
import { generate, Maze, prepare } from "../../src/index.js";
import { anyMaze, chance, floorCells, pick, refusal, tiles } from "../support/mazes.js";
import { key, referenceDistances, walkRoute } from "../support/reference.js";

function expectAgreement(maze, seed) {
  const [random, rows, floor, router] = [chance(seed), maze.toPositions(), floorCells(maze), prepare(maze)];
  const faults = [];
  for (let round = 0; round < 4; round++) {
    const from = pick(random, floor);
    const expected = referenceDistances(rows, [from]);
    for (const to of floor.filter(() => random() < 300 / floor.length)) {
      const steps = expected.get(key(to)) ?? null;
      const route = router.route(from, to);
      const end = route && walkRoute(rows, route, from);
      const isRight = steps === null ? route === null : route.length === steps && end && key(end) === key(to);
      if (!isRight || router.distance(from, to) !== steps) faults.push({ from, to, steps, route });
    }
  }
  expect(faults).toEqual([]);
}

test("the router agrees with the reference on thin walls, tiles and both", () => {
  fc.assert(fc.property(anyMaze(20), fc.nat(), expectAgreement), { numRuns: 600 });
});

test("and on every texture, with and without loops", () => {
  const textures = fc.constantFrom("backtracker", "wilson", "kruskal", "prim", "division");
  fc.assert(
    fc.property(textures, fc.constantFrom(0, 0.05, 0.5, 0.97), fc.nat(), (texture, loops, seed) =>
      expectAgreement(generate({ rows: 30, cols: 45, seed, texture, loops }), seed),
    ),
    { numRuns: 40 },
  );
});

test("and in open country with blocks and diagonal coasts", () => {
  fc.assert(
    fc.property(fc.nat(), (seed) => {
      const random = chance(seed);
      const blobs = Array.from({ length: 12 }, () => [
        random() * 50,
        random() * 60,
        random() * 9,
        pick(random, [Math.max, Math.hypot, (a, b) => a + b]),
      ]);
      const isSolid = (row, col) =>
        blobs.some(([r, c, size, metric]) => metric(Math.abs(row - r), Math.abs(col - c)) < size);
      expectAgreement(
        Maze.fromTiles(
          Array.from({ length: 50 }, (_, row) => Array.from({ length: 60 }, (_, col) => +isSolid(row, col))),
        ),
        seed,
      );
    }),
    { numRuns: 40 },
  );
});

test("a solid cell is cut off, and a cell outside is an error", async () => {
  const router = prepare(tiles(".#."));
  const [floor, wall] = [
    { row: 0, col: 0 },
    { row: 0, col: 1 },
  ];
  expect([router.distance(floor, wall), router.route(wall, wall), router.route(floor, floor)]).toEqual([
    null,
    null,
    [],
  ]);
  expect((await refusal(() => router.distance(floor, { row: 1, col: 0 }))).code).toBe("bad-cell");
});
