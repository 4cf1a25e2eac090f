import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { build } from "vite";
import { afterEach, describe, expect, test, vi } from "vitest";
import { Board } from "../../src/game/board.js";
import * as game from "../../src/game/index.js";
import { TileMap } from "../../src/game/index.js";
import { Queue } from "../../src/game/queue.js";
import { MazeError } from "../../src/index.js";
import { ROOT } from "../support/command.js";
import { chance } from "../support/mazes.js";

/** Rows drawn in a line: "/" between rows, "." for id 0, "#" for id 9, and a digit for itself. */
const drawn = (drawing) =>
  drawing.split("/").map((row) => [...row].map((tile) => ({ ".": 0, "#": 9 })[tile] ?? Number(tile)));
const filled = (width, height, idAt = () => 0) =>
  Array.from({ length: height }, (_, y) => Array.from({ length: width }, (_, x) => idAt(x, y)));
const at = (x, y) => ({ x, y });
const written = (path) => path?.points.map(({ x, y }) => `${x},${y}`).join(" ");

describe("path", () => {
  test("pays for every tile but the first", () => {
    const map = new TileMap(drawn("7#./.7."), { costs: { 0: 1, 7: 3 } });
    expect(map.path(at(0, 0), at(2, 0))).toEqual({
      points: [at(0, 0), at(0, 1), at(1, 1), at(2, 1), at(2, 0)],
      cost: 6,
      reached: true,
    });
    expect(map.path(at(2, 0), at(0, 0)).cost).toBe(8);
  });

  test("being at the goal is not like having no path", () => {
    const map = new TileMap(drawn(".#."));
    expect(map.path(at(0, 0), at(0, 0))).toEqual({ points: [at(0, 0)], cost: 0, reached: true });
    expect([
      map.path(at(0, 0), at(2, 0)),
      map.path(at(0, 0), at(1, 0)),
      map.path(at(1, 0), at(1, 0)),
    ]).toEqual([null, null, null]);
    expect(map.path(at(1, 0), at(0, 0), { closest: true })).toBeNull();
  });

  test.each([
    [undefined, [Math.SQRT2, 2, undefined]],
    ["avoid", [Math.SQRT2, 2, undefined]],
    ["cut", [Math.SQRT2, Math.SQRT2, undefined]],
    ["squeeze", [Math.SQRT2, Math.SQRT2, Math.SQRT2]],
  ])("with corners %s, past no wall, one wall and two", (corners, costs) => {
    const costOn = (drawing) =>
      new TileMap(drawn(drawing), { diagonals: true, corners }).path(at(0, 0), at(1, 1))?.cost;
    expect(["../..", ".#/..", ".#/#."].map(costOn)).toEqual(costs);
  });

  test("a unit is blocked by others, but never by itself or its target", () => {
    const map = new TileMap(drawn("...."));
    const [unit, target] = [at(0, 0), at(3, 0)];
    expect(map.path(unit, target, { avoid: [unit, target] }).cost).toBe(3);
    expect(map.path(unit, target, { avoid: [at(2, 0)] })).toBeNull();
    expect(written(map.path(unit, target, { avoid: [at(2, 0)], closest: true }))).toBe("0,0 1,0");
    expect([map.get(at(2, 0)), map.path(unit, target).cost]).toEqual([0, 3]);
  });

  test("leaveWall steps out of a wall, on the side that leads to the goal, but through no other", () => {
    const map = new TileMap(drawn(".#..##."));
    const leave = (x, toX) => written(map.path(at(x, 0), at(toX, 0), { leaveWall: true }));
    expect([leave(1, 0), leave(1, 3), leave(4, 6), leave(0, 3)]).toEqual([
      "1,0 0,0",
      "1,0 2,0 3,0",
      undefined,
      undefined,
    ]);
  });

  test.each([[{ 0: 1 }], [{ 0: 1, 7: 3 }]])(
    "where a diagonal costs 1, a straight way does not zigzag: %j",
    (costs) => {
      const map = new TileMap(
        filled(9, 9, (x, y) => (x + y ? 0 : 7)),
        { costs, diagonals: true, diagonalCost: 1 },
      );
      expect(map.path(at(1, 1), at(8, 5)).cost).toBe(7);
      for (const [from, to] of [
        [at(1, 4), at(7, 4)],
        [at(7, 4), at(1, 4)],
        [at(4, 1), at(4, 7)],
        [at(4, 7), at(4, 1)],
      ]) {
        expect(map.path(from, to).points.filter(({ x, y }) => x !== 4 && y !== 4)).toEqual([]);
      }
    },
  );

  test("closest stops on the near side of a wall", () => {
    const map = new TileMap(drawn("...../..#../....."));
    expect(map.path(at(4, 1), at(2, 1), { closest: true })).toEqual({
      points: [at(4, 1), at(3, 1)],
      cost: 1,
      reached: false,
    });
  });

  test("smooth crosses open ground in one line, bends at walls, and keeps out of a swamp", () => {
    const smooth = (drawing, to) =>
      written(new TileMap(drawn(drawing), { costs: { 0: 1, 7: 9 } }).path(at(0, 0), to, { smooth: true }));
    expect(smooth("...../...../.....", at(4, 2))).toBe("0,0 4,2");
    expect(smooth("...../####./####.", at(4, 2))).toBe("0,0 4,0 4,2");
    expect(smooth("...../7777./7777.", at(4, 2))).toBe("0,0 4,0 4,2");
    expect(smooth(".", at(0, 0))).toBe("0,0");
  });

  test("jumps are right on lines and corridors that are longer than one jump", () => {
    const rows = filled(700, 5);
    const map = new TileMap(rows, { diagonals: true });
    expect(map.path(at(0, 0), at(699, 4)).cost).toBeCloseTo(695 + 4 * Math.SQRT2, 9);
    for (let y = 0; y < 4; y++) map.set(at(400, y), 1);
    expect(map.path(at(0, 0), at(699, 0)).cost).toBeCloseTo(691 + 8 * Math.SQRT2, 9);
    const isWall = (x, y) => y % 2 === 1 && x !== (y % 4 === 1 ? 149 : 0);
    const snake = new TileMap(
      filled(150, 9, (x, y) => Number(isWall(x, y))),
      { diagonals: true },
    );
    const { points, cost } = snake.path(at(0, 0), at(149, 8));
    expect([cost, points.length, points.some(({ x, y }) => isWall(x, y))]).toEqual([753, 754, false]);
  });
});

describe("a field", () => {
  const range = (field) => written({ points: field.points() });

  test("leads an agent on an avoided tile, which is no part of a range", () => {
    const field = new TileMap(drawn("....")).field([at(0, 0)], { avoid: [at(0, 0), at(2, 0)] });
    expect([field.cost(at(2, 0)), field.next(at(2, 0)), field.cost(at(3, 0))]).toEqual([2, at(1, 0), null]);
    expect(range(field)).toBe("0,0 1,0");
  });

  test("does not zigzag where a diagonal costs 1", () => {
    const field = new TileMap(filled(13, 13), { diagonals: true, diagonalCost: 1 }).field([at(6, 6)]);
    expect([0, 1, 2, 3, 4].map((x) => field.next(at(x, 5)))).toEqual([1, 2, 3, 4, 5].map((x) => at(x, 5)));
  });

  test("counts the way to its goal, or with outward the way from it", () => {
    const map = new TileMap(drawn("7...."), { costs: { 0: 0.1, 7: 5 } });
    expect(range(map.field([at(1, 0)], { maxCost: 0.2 }))).toBe("0,0 1,0 2,0 3,0");
    expect(range(map.field([at(1, 0)], { maxCost: 0.3, outward: true }))).toBe("1,0 2,0 3,0 4,0");
  });
});

describe("tiles", () => {
  test("may come from a function, which is asked once for each", () => {
    const idAt = vi.fn((x, y) => x * y);
    const map = new TileMap({ width: 3, height: 2, idAt });
    expect([map.width, map.height, map.get(at(2, 1)), idAt.mock.calls.length]).toEqual([3, 2, 2, 6]);
    const points = [at(2, 1), at(3, 1), at(2, 2), at(-1, 0), at(0.5, 0), null];
    expect(points.map((point) => map.has(point))).toEqual([true, false, false, false, false, false]);
  });

  test("come as rows, typed rows or a layer, and are copied", () => {
    const data = [0, 1, 0, 0, 0, 0];
    const rows = [data.slice(0, 3), data.slice(3)];
    const maps = [
      rows,
      rows.map((row) => Uint8Array.from(row)),
      { width: 3, data },
      { width: 3, height: 2, name: "ground", data: Int16Array.from(data) },
    ].map((tiles) => new TileMap(tiles));
    data.fill(1);
    rows[1].fill(1);
    for (const map of maps) {
      expect([map.get(at(1, 0)), written(map.path(at(0, 0), at(2, 0)))]).toEqual([1, "0,0 0,1 1,1 2,1 2,0"]);
      map.set(at(1, 0), 0);
    }
    expect(rows[0]).toEqual([0, 1, 0]);
  });

  test("may have negative, huge and very many ids", () => {
    const ids = [-1, 2 ** 40, ...Array.from({ length: 70_000 }, (_, id) => id)];
    const map = new TileMap([ids], { costs: Object.fromEntries(ids.map((id) => [id, 2])) });
    expect([map.get(at(0, 0)), map.get(at(1, 0)), map.get(at(70_001, 0))]).toEqual([-1, 2 ** 40, 69_999]);
    expect(map.path(at(0, 0), at(70_001, 0)).cost).toBe(140_002);
  });

  test("that Tiled flipped cost the same as the plain tile", () => {
    const data = [5, 0x80000005, 0x60000005, 0x80000000];
    const map = new TileMap({ width: 4, data }, { costs: { 0: 1, 5: 2 } });
    expect([map.path(at(0, 0), at(2, 0)).cost, map.path(at(0, 0), at(3, 0)), map.get(at(1, 0))]).toEqual([
      4,
      null,
      0x80000005,
    ]);
    expect(new TileMap([data], { costs: { 5: 2 } }).path(at(0, 0), at(2, 0))).toBeNull();
  });

  test("may all be walls", () => {
    const map = new TileMap([[1, 1]], { diagonals: true });
    expect(map.field([at(0, 0)]).cost(at(0, 0))).toBeNull();
    map.set(at(0, 0), 0);
    expect(written(map.path(at(0, 0), at(1, 0), { closest: true }))).toBe("0,0");
  });
});

describe("bad input", () => {
  const map = new TileMap(drawn("../.."));
  const make = (tiles, options) => () => new TileMap(tiles, options);
  test.each([
    ["bad-maze", "The map is undefined", make()],
    ["bad-maze", 'The map is "01"', make("01")],
    ["bad-maze", "Row 0 is undefined", make([])],
    ["bad-maze", "give { width, data }", make([0, 1])],
    ["bad-maze", 'Row 0 is "01"', make(["01"])],
    ["bad-maze", "Row 1 is null", make([[0], null])],
    ["bad-maze", "The length of row 1 is 1. It must be 2", make([[0, 0], [0]])],
    ["bad-maze", 'id at x 1, y 0 is "1"', make([[0, "1"]])],
    ["bad-maze", "id at x 0, y 0 is NaN", make([[NaN]])],
    ["bad-maze", "CSV", make({ width: 1, data: "AQAAAA==" })],
    ["bad-maze", "an infinite map's chunks, give { width, height, idAt", make({ width: 1, chunks: [] })],
    ["bad-maze", 'The map is {"width":2}', make({ width: 2, idAt: () => 0 })],
    ["bad-maze", "id at x 0, y 0 is true", make({ width: 1, height: 1, idAt: () => true })],
    [
      "bad-option",
      "diagonalCost is 2.5. It must be a number from 1 to 2",
      make([[0]], { diagonalCost: 2.5 }),
    ],
    ["bad-option", "maxCost is -1", () => map.field([], { maxCost: -1 })],
    ["bad-option", '"range"', () => map.field([], { range: 1 })],
    ["bad-option", "avoid is {", () => map.path(at(0, 0), at(1, 1), { avoid: at(1, 0) })],
    ["bad-cell", "avoid[1] is { x: 2", () => map.path(at(0, 0), at(1, 1), { avoid: [at(1, 0), at(2, 0)] })],
    ["bad-maze", "the width, -1,", make({ width: -1, data: [0] })],
    ["bad-maze", "data is 3. It must be the width, 2,", make({ width: 2, data: [0, 0, 0] })],
    ["bad-maze", "data is 2. It must be the width, 2,", make({ width: 2, height: 2, data: [0, 0] })],
    ["bad-maze", "id at x 1, y 1 is undefined", () => map.set(at(1, 1))],
    ["bad-option", '"diagonal"', make([[0]], { diagonal: true })],
    ["bad-option", "diagonals is 1", make([[0]], { diagonals: 1 })],
    ["bad-option", '"avoid", "cut", "squeeze"', make([[0]], { corners: true })],
    ...[[0, 2], new Map([[0, 1]]), {}, null, { grass: 1 }].map((costs) => [
      "bad-option",
      "such as { 0: 1, 7: 3 }",
      make([[0]], { costs }),
    ]),
    ...[0, -1, NaN, Infinity, "2", Number.MAX_VALUE].map((cost) => [
      "bad-option",
      "leave its id out",
      make([[0]], { costs: { 0: cost } }),
    ]),
    ["bad-option", '"nearest"', () => map.path(at(0, 0), at(1, 1), { nearest: true })],
    ["bad-option", 'smooth is "yes"', () => map.path(at(0, 0), at(1, 1), { smooth: "yes" })],
    ["bad-option", "a function", () => map.path(at(0, 0), at(1, 1), () => {})],
    ["bad-option", "a list of points", () => map.field(at(0, 0))],
    ["bad-cell", "from is 0", () => map.path(0, 0, 1, 1)],
    ["bad-cell", "to is { x: 2, y: 0 }", () => map.path(at(0, 0), at(2, 0))],
    ["bad-cell", "whole numbers", () => map.path(at(0.5, 0), at(1, 1))],
    ["bad-cell", '{"row":0,"col":0}', () => map.get({ row: 0, col: 0 })],
    ["bad-cell", "y under 2", () => map.set(at(0, -1), 0)],
    ["bad-cell", "goals[1] is null", () => map.field([at(0, 0), null])],
    ["bad-cell", "{ x: 0, y: 2 }", () => map.field([]).next(at(0, 2))],
  ])("%s: %s", (code, words, action) => {
    expect(action).toThrow(MazeError);
    expect(action).toThrow(expect.objectContaining({ code, message: expect.stringContaining(words) }));
    expect(map.path(at(0, 0), at(1, 1)).cost).toBe(2);
  });
});

describe("the work of a query, on a map of 90,000 tiles", () => {
  afterEach(() => vi.restoreAllMocks());

  /** Roughly how many tiles an action looks at. */
  function looks(action) {
    const spies = [
      vi.spyOn(Board.prototype, "moves"),
      vi.spyOn(Board.prototype, "tileAt"),
      vi.spyOn(Queue.prototype, "pop"),
    ];
    action();
    const count = spies.reduce((sum, spy) => sum + spy.mock.calls.length, 0);
    vi.restoreAllMocks();
    return count;
  }
  const random = chance(1);
  const rough = filled(300, 300, () => Math.floor(random() * 3));
  /** A map's first path makes its tables. */
  function used(costs) {
    const map = new TileMap(rough, { costs, diagonals: true });
    map.path(at(0, 0), at(1, 1));
    return map;
  }
  const shutCorner = (map, id) => {
    for (const point of [at(1, 0), at(0, 1), at(1, 1)]) map.set(point, id);
  };

  describe.each([
    ["one cost", { 0: 1, 1: 1, 2: 1 }],
    ["terrain", { 0: 1, 1: 2, 2: 5 }],
  ])("with %s", (_, costs) => {
    test("set and a short path rebuild nothing", () => {
      const map = used(costs);
      const count = looks(() => {
        map.set(at(150, 150), 9);
        expect(map.path(at(147, 150), at(153, 150)).reached).toBe(true);
      });
      expect(count).toBeLessThan(9000);
    });

    test("a door that was just shut floods nothing, whichever end is behind it", () => {
      const map = used(costs);
      for (const ends of [
        [at(0, 0), at(299, 299)],
        [at(299, 299), at(0, 0)],
      ]) {
        shutCorner(map, 0);
        shutCorner(map, 9);
        expect(looks(() => expect(map.path(...ends)).toBeNull())).toBeLessThan(30_000);
        expect(looks(() => map.path(...ends))).toBe(2);
      }
      expect(looks(() => map.path(at(0, 0), at(299, 299), { closest: true }))).toBeLessThan(9000);
    });

    test("a unit that others surround floods nothing, and is free again afterwards", () => {
      const map = used(costs);
      const [ends, avoid] = [
        [at(0, 0), at(299, 299)],
        [at(1, 0), at(0, 1), at(1, 1)],
      ];
      expect(looks(() => expect(map.path(...ends, { avoid })).toBeNull())).toBeLessThan(30_000);
      expect(map.path(...ends).reached).toBe(true);
    });

    test("a range looks at, and keeps, only its own tiles", () => {
      const map = used(costs);
      const copies = vi.spyOn(Object.getPrototypeOf(Int32Array.prototype), "slice");
      map.field([at(150, 150)], { maxCost: 5 });
      expect(copies).not.toHaveBeenCalled();
      expect(looks(() => map.field([at(0, 0), at(299, 299)], { maxCost: 5 }).points())).toBeLessThan(300);
    });
  });

  test.each([[[1]], [[0.1]], [[1, 1.0001, 1.0002]], [[1e-6, 1, 1e6]]])(
    "costs %j queue no tile over and over",
    (costs) => {
      const map = new TileMap(
        filled(300, 300, (x, y) => rough[y][x] % costs.length),
        { costs: { ...costs } },
      );
      const pop = vi.spyOn(Queue.prototype, "pop");
      map.path(at(0, 0), at(299, 250));
      expect(pop.mock.calls.length).toBeLessThan(costs.length === 1 ? 1200 : 135_000);
    },
  );
});

test("a door can open and shut for ever", () => {
  const map = new TileMap(drawn("..."));
  const costs = Array.from({ length: 200 }, (_, turn) => {
    map.set(at(1, 0), turn % 2);
    return map.path(at(0, 0), at(2, 0))?.cost;
  });
  expect(costs).toEqual(costs.map((_, turn) => (turn % 2 ? undefined : 2)));
});

test("wayout/game is under 8 kB gzipped, and imports no package", async () => {
  const { output } = await build({
    configFile: false,
    logLevel: "silent",
    build: {
      write: false,
      rolldownOptions: { input: join(ROOT, "dist/game/index.js"), preserveEntrySignatures: "strict" },
    },
  });
  expect(Object.keys(game).sort()).toEqual(["MazeError", "TileMap"]);
  expect(output[0].exports.toSorted()).toEqual(["MazeError", "TileMap"]);
  expect([...output[0].imports, ...output[0].moduleIds.filter((id) => id.includes("node_modules"))]).toEqual(
    [],
  );
  expect(gzipSync(output[0].code).length).toBeLessThan(8000);
});

test("examples/game-tiles.ts runs", () => {
  const printed = execFileSync(process.execPath, ["--import", "tsx", "examples/game-tiles.ts"], {
    cwd: ROOT,
    encoding: "utf8",
  });
  expect(printed).toMatchInlineSnapshot(`
    "The hero's waypoints, at a cost of 17.7:
    ..........#.......
    ...~~~~...#.......
    o..~~~~....o....o.
    ...~~~~o..#.......
    ...o..o...#.......
    The horde after 5 ticks:
    .....oo...#.......
    ...~~~~...#.......
    ...~~~~.oo........
    ...~~~~...#.......
    ......o...#.......
    The gate is shut, so this is as close as an orc can get:
    ..........#.......
    ...~~~~...#.......
    o..~~~~.oo#.......
    .o.~~~~o..#.......
    ..ooooo...#.......
    "
  `);
});

test("a range from a very dear tile still goes the cheapest way", () => {
  const rows = [
    [-1, 2, -1],
    [0, -1, 2],
    [1, 2, -1],
  ];
  const map = new TileMap(rows, {
    diagonals: true,
    corners: "squeeze",
    diagonalCost: 1,
    costs: { 0: 1e-9, 1: 1, 2: 1e9 },
  });
  expect(map.field([{ x: 1, y: 0 }], { outward: true }).cost({ x: 0, y: 2 })).toBe(1 + 1e-9);
});
