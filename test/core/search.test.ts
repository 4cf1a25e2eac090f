import fc from "fast-check";
import { expect, test } from "vitest";
import { distances, generate, move, solve } from "../../src/index.js";
import { anyMaze, chance, floorCells, pick, refusal, tiles } from "../support/mazes.js";
import { key, referenceDistances, referenceSteps, STEPS, stepFrom, walkRoute } from "../support/reference.js";

const at = (row, col) => ({ row, col });
const ROOM = "S..../...../...../...../....X";

function expectShortest(solution, rows, start, exits) {
  const steps = referenceDistances(rows, exits).get(key(start));
  if (steps === undefined) {
    expect(solution).toEqual({ escapable: false, reachableCount: referenceDistances(rows, [start]).size });
    return;
  }
  expect([solution.steps, solution.route.length]).toEqual([steps, steps]);
  expect(walkRoute(rows, solution.route, start)).toEqual(solution.exit);
  expect(exits).toContainEqual(solution.exit);
}

test("asking twice gives the same, and a start on the exit gives an empty route", () => {
  const maze = tiles("S.X");
  const answer = { escapable: true, steps: 2, route: ["east", "east"], exit: at(0, 2) };
  expect([solve(maze), solve(maze)]).toEqual([answer, answer]);
  expect(solve(maze.with({ start: at(0, 2) })).route).toEqual([]);
});

test("solve matches the reference on every kind of maze", () => {
  fc.assert(
    fc.property(anyMaze(25), (maze) =>
      expectShortest(solve(maze), maze.toPositions(), maze.start, maze.exits),
    ),
  );
});

test("no answer depends on the hundreds of queries before it", () => {
  fc.assert(
    fc.property(anyMaze(9), fc.nat(), (maze, seed) => {
      const [random, rows, floor, first] = [chance(seed), maze.toPositions(), floorCells(maze), solve(maze)];
      for (let query = 0; query < 200; query++) {
        const start = pick(random, floor);
        const exits = Array.from({ length: pick(random, [0, 1, 1, 2, 3]) }, () => pick(random, floor));
        expectShortest(solve(maze, { start, exits }), rows, start, exits);
      }
      expect(solve(maze)).toEqual(first);
    }),
    { numRuns: 30 },
  );
});

test("nor on a large maze, where a short query undoes its marks one by one", () => {
  const maze = generate({ rows: 150, cols: 150, seed: 3, loops: 0.3, exitCount: 40 });
  const random = chance(1);
  const nearby = () => at(70 + Math.floor(random() * 6), 70 + Math.floor(random() * 6));
  for (let query = 0; query < 2000; query++) {
    const options = {
      start: nearby(),
      exits: pick(random, [undefined, [nearby()], [nearby(), nearby(), at(0, 0)]]),
    };
    expect(solve(maze, options)).toEqual(solve(maze.with({}), options));
  }
});

test("nor with costs, whose states are kept between short queries, even if stepCost throws or searches", () => {
  const maze = generate({ rows: 150, cols: 150, seed: 3, loops: 0.3, exitCount: 40 });
  const random = chance(2);
  const nearby = () => at(70 + Math.floor(random() * 6), 70 + Math.floor(random() * 6));
  const stepCosts = [
    ({ row, col }) => 1 + ((row * col) % 3),
    ({ row }) => (row > 73 ? Infinity : 1),
    () => Infinity,
    (from) => 1 + solve(maze, { start: from, exits: [at(72, 72)], turnCost: 1 }).cost,
  ];
  for (let query = 0; query < 200; query++) {
    const [start, exits] = [nearby(), pick(random, [undefined, [nearby()]])];
    const options = {
      start,
      exits,
      turnCost: pick(random, [0, 2]),
      stepCost: pick(random, exits ? stepCosts : stepCosts.slice(0, 3)),
    };
    expect(solve(maze, options)).toEqual(solve(maze.with({}), options));
    expect(() => solve(maze, { start, stepCost: ({ row }) => (row === start.row ? 1 : -1) })).toThrow(
      "stepCost",
    );
  }
});

test.each([1, 2, 0])("a large maze with %i exits outgrows the search's first buffers", (exitCount) => {
  for (const loops of [0.3, 1]) {
    for (const escapable of [true, false]) {
      const maze = generate({ rows: 250, cols: 300, seed: 5, loops, exitCount, escapable }).with({
        start: at(125, 150),
      });
      expectShortest(solve(maze), maze.toPositions(), maze.start, maze.exits);
    }
  }
});

test("distances match the reference, and each next step leads closer", () => {
  fc.assert(
    fc.property(anyMaze(), fc.constantFrom(Infinity, 0, 3), (maze, maxSteps) => {
      const rows = maze.toPositions();
      const expected = new Map(
        [...referenceDistances(rows, maze.exits)].filter(([, steps]) => steps <= maxSteps),
      );
      const field = distances(maze, { maxSteps });
      expect(field.maxDistance).toBe(Math.max(0, ...expected.values()));
      for (const cell of floorCells(maze)) {
        const steps = expected.get(key(cell)) ?? null;
        expect(field.distance(cell)).toBe(steps);
        if (steps) expect(expected.get(key(stepFrom(rows, cell, field.next(cell))))).toBe(steps - 1);
        else expect(field.next(cell)).toBe(null);
      }
    }),
  );
});

test("distances can flood from chosen cells", async () => {
  const field = distances(tiles("S..#X"), { from: [at(0, 0)] });
  expect([0, 1, 2, 3, 4].map((col) => field.distance(at(0, col)))).toEqual([0, 1, 2, null, null]);
  expect(move(at(0, 2), field.next(at(0, 2)))).toEqual(at(0, 1));
  expect((await refusal(() => field.distance(at(0, 5)))).code).toBe("bad-cell");
});

test("a small turn cost crosses an open room in 8 steps and 1 turn", () => {
  const { steps, route, cost } = solve(tiles(ROOM), { turnCost: 0.25 });
  expect([steps, cost, route.filter((step, index) => index > 0 && step !== route[index - 1]).length]).toEqual(
    [8, 8.25, 1],
  );
});

test("the first turn counts from the heading, and turning back counts twice", () => {
  const costs = ["east", "north", "west"].map(
    (heading) => solve(tiles("S.X"), { turnCost: 10, heading }).cost,
  );
  expect(costs).toEqual([2, 12, 22]);
  expect(solve(tiles(ROOM), { turnCost: Infinity })).toEqual({ escapable: false, reachableCount: 9 });
});

const NAMES = Object.keys(STEPS);
const turnsBetween = (from, to) =>
  from ? [0, 1, 2, 1][(NAMES.indexOf(to) - NAMES.indexOf(from) + 4) % 4] : 0;

function naiveDijkstra(rows, start, { turnCost, heading, stepCost }) {
  const open = [{ cell: start, facing: heading, cost: 0 }];
  const done = new Set();
  while (open.length > 0) {
    const { cell, facing, cost } = open.sort((a, b) => b.cost - a.cost).pop();
    if (cost === Infinity) break;
    if (rows[cell.row][cell.col].exit) return cost;
    if (done.has(key(cell) + facing)) continue;
    done.add(key(cell) + facing);
    for (const direction of NAMES) {
      const next = stepFrom(rows, cell, direction);
      if (next)
        open.push({
          cell: next,
          facing: direction,
          cost: cost + stepCost(cell, direction) + turnCost * turnsBetween(facing, direction),
        });
    }
  }
  return undefined;
}

test("the cheapest route matches a naive Dijkstra, and costs what it says", () => {
  fc.assert(
    fc.property(
      anyMaze(8),
      fc.constantFrom(0, 0.125, 1, 50),
      fc.constantFrom(undefined, ...NAMES),
      fc.nat(),
      (maze, turnCost, heading, seed) => {
        const random = chance(seed);
        const prices = {};
        const stepCost = (cell, direction) => {
          prices[key(cell) + direction] ??= pick(random, [0, 0.125, 0.5, 1, 1, 7, Infinity]);
          return prices[key(cell) + direction];
        };
        const rows = maze.toPositions();
        const solution = solve(maze, { turnCost, heading, stepCost });
        expect(solution.cost).toBe(naiveDijkstra(rows, maze.start, { turnCost, heading, stepCost }));
        if (!solution.escapable) return;
        let [cell, facing, paid] = [maze.start, heading, 0];
        for (const direction of solution.route) {
          paid += stepCost(cell, direction) + turnCost * turnsBetween(facing, direction);
          [cell, facing] = [stepFrom(rows, cell, direction), direction];
        }
        expect([cell, paid]).toEqual([solution.exit, solution.cost]);
      },
    ),
    { numRuns: 1000 },
  );
});

test("with plain costs the cheapest search counts the same steps and cells", () => {
  fc.assert(
    fc.property(anyMaze(), (maze) => {
      const solution = solve(maze, { stepCost: () => 1 });
      expectShortest(solution, maze.toPositions(), maze.start, maze.exits);
      expect(solution.cost ?? null).toBe(referenceSteps(maze.toPositions(), maze.start));
    }),
  );
});

test.each([
  [{ turnCost: -1 }, "turnCost is -1"],
  [{ turnCost: NaN }, "turnCost is NaN"],
  [{ stepCost: () => -0.5 }, "The stepCost east from (0,0) is -0.5"],
  [{ stepCost: () => NaN }, "is NaN"],
  [{ stepCost: () => {} }, "is undefined"],
  [{ stepCost: 2 }, "a function"],
  [{ heading: "up" }, 'The heading is "up"'],
  [{ turncost: 1 }, '"turncost"'],
])("bad costs %# are refused", async (options, words) => {
  expect(await refusal(() => solve(tiles("S.X"), options))).toMatchObject({
    code: "bad-option",
    message: expect.stringContaining(words),
  });
});
