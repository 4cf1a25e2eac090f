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

const drawn = (rows, cols, isWall) =>
  Maze.fromTiles(
    Array.from({ length: rows }, (_, row) => Array.from({ length: cols }, (_, col) => +isWall(row, col))),
  );

test("and where too many corners see each other to be ranked, as across a diagonal river", () => {
  const island = (row, col) => Math.abs(row - 130) + Math.abs(col - 120) < 12 || (col === 60 && row > 5);
  expectAgreement(
    drawn(260, 260, (row, col) => Math.abs(row - col) > 65 || island(row, col)),
    1,
  );
});

test("and along columns longer than one skip, and rows too long to count in 15 bits", () => {
  const random = chance(2);
  expectAgreement(
    drawn(1500, 6, () => random() < 0.001),
    3,
  );
  const router = prepare(drawn(2, 70_000, (row, col) => row === 0 && col === 69_990));
  expect(router.distance({ row: 0, col: 0 }, { row: 0, col: 69_999 })).toBe(70_001);
});

test("an answer does not depend on how many came before it", () => {
  const router = prepare(drawn(600, 600, (row, col) => col === 300 && row > 0));
  const wrong = Array.from({ length: 10_000 }, (_, at) => 1 + ((at * 37) % 599)).filter(
    (row) => router.distance({ row, col: 299 }, { row, col: 301 }) !== 2 * row + 2,
  );
  expect(wrong).toEqual([]);
});

test("a cost is refused, not ignored", async () => {
  const [maze, cell, options] = [tiles(".."), { row: 0, col: 0 }, { stepCost: () => 2 }];
  const [router] = [maze].map(prepare);
  for (const call of [
    () => prepare(maze, options),
    () => router.route(cell, cell, options),
    () => router.distance(cell, cell, options),
  ])
    expect(await refusal(call)).toMatchObject({
      code: "bad-option",
      message: expect.stringContaining("stepCost"),
    });
  expect(router.distance(cell, cell, {})).toBe(0);
});
