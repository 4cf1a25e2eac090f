import { describe, expect, it } from "vitest";
import { MazeError } from "../../src/index.js";
import { trace as traceAny } from "../../src/trace/index.js";
import { tracePixels as trace } from "../../src/trace/pixels.js";
import { chance, pick, refusal } from "../support/mazes.js";
import {
  BLACK,
  drawn,
  gapMaze,
  image,
  padded,
  pasted,
  patch,
  pixelAt,
  plain,
  scaled,
  WHITE,
} from "./images.js";
import { asPicture, choicesOf, expectNoEscape, expectRoute, NO_FAULTS, scene, textOf } from "./traced.js";

const RUNS = Number(process.env.RUNS ?? 1);

// The sweep has every style.
it.each([
  ["hairlines at a slant", "hexagonal", 1],
  ["light on dark", "round", 5],
  ["walls of many colours", "triangular", 7],
  ["a worksheet with arrows", "hexagonal", 11],
  ["solved in red", "triangular", 12],
  ["a photo", "triangular", 17],
])("%s, %s, is traced by its one route", (name, shape, seed) => expectRoute(name, shape, seed, false, 4));

it.each([
  ["a crack where a pen was lifted", "drawn by hand", "horseshoe", 8],
  ["a dot that covers the corner where two walls meet", "dots in the openings", "hexagonal", 11164],
])("%s opens no way through", (_, name, shape, seed) => expectNoEscape(name, shape, seed));

describe("the route", () => {
  const maze = gapMaze(6, 6, 9);

  it("keeps to the middle of the corridors", () => {
    const lines = padded(plain(maze, { pitch: 30 }), [20, 20, 20, 20]);
    const { points } = trace(asPicture(lines));
    const isClear = ([x, y]) =>
      image(17, 17, (across, down) => pixelAt(lines, x + across - 8, y + down - 8)).pixels.every(Boolean);
    const halves = points.slice(1).map(([x, y], i) => [(x + points[i][0]) >> 1, (y + points[i][1]) >> 1]);
    expect(points.length).toBeGreaterThan(5);
    expect([...points, ...halves].filter((point) => !isClear(point))).toEqual([]);
  });

  it("does not slip between the pixels of a diagonal line", () => {
    const box = image(41, 41, (x, y) => (x % 40 === 0 || y % 40 === 0 || x === y ? BLACK : WHITE));
    expect(trace(asPicture(box), { from: [30, 10], to: [10, 30] }).escapable).toBe(false);
    // In so small a box, the pixels beside the line are floor.
    const small = image(12, 12, (x, y) => (x % 11 === 0 || y % 11 === 0 || x === y ? BLACK : WHITE));
    expect(trace(asPicture(small), { from: [8, 3], to: [3, 8], wall: "dark" }).escapable).toBe(false);
    expect(trace(asPicture(box), { from: [30, 5], to: [35, 20] }).escapable).toBe(true);
  });

  it("runs along the margin only if the user says so, where a side of the outer wall is missing", () => {
    const comb = image(200, 200, (x, y) =>
      x > 20 && x < 180 && y > 20 && y < 180 && (x < 24 || y % 22 < 2) ? BLACK : WHITE,
    );
    expect(choicesOf(asPicture(comb), { from: [40, 33], to: [40, 165] })).toMatchObject([
      { label: expect.stringContaining("may run along the margin"), escapable: true },
      { label: "the route keeps among the walls: no escape", escapable: false },
    ]);
  });

  it("passes a gap where two pen lifts meet only if the user says so", () => {
    const room = plain(gapMaze(4, 6, 1), { pitch: 30, gaps: false });
    const split = image(room.width, room.height, (x, y) => {
      if (x < 90 || x > 91)
        return x % 180 < 2 || y % 120 < 2 || (y % 30 < 2 && x % 90 > 30 && x % 90 < 62) ? BLACK : WHITE;
      return y > 40 && y < 52 ? WHITE : BLACK;
    });
    const choices = choicesOf(asPicture(split), { from: [15, 15], to: [165, 105] });
    expect(choices.map(({ escapable }) => escapable)).toEqual([true, false]);
  });

  it("stays on the floor of a maze with a pixel for each tile", () => {
    const tiles = plain(maze, { pitch: 2, wall: 1 });
    const { points } = trace(asPicture(tiles));
    expect(points.length).toBeGreaterThan(5);
    expect(points.filter(([x, y]) => pixelAt(tiles, x, y) === BLACK)).toEqual([]);
  });
});

describe("the ends", () => {
  it("of a round maze with one opening are that and the room in the middle", async () => {
    const { picture, faultsOf } = await scene("round", { ends: "middle" });
    const result = trace(picture);
    expect([faultsOf(result), textOf(result)]).toEqual([
      NO_FAULTS,
      expect.stringMatching(/opening.*start.*room in the middle/),
    ]);
  });

  it("go from the green mark to the red", async () => {
    const { picture, ends } = await scene(
      "hexagonal",
      { ends: "inside", dots: [0xe02020, 0x10a030] },
      { size: 5 },
    );
    const { from } = trace(picture);
    expect(Math.hypot(from[0] - ends.to[0], from[1] - ends.to[1])).toBeLessThan(3);
  });

  it("may be given one at a time, or on black dots", async () => {
    const open = await scene("round", {});
    for (const given of [{ from: open.ends.from }, { to: open.ends.to }])
      expect(open.faultsOf(trace(open.picture, given))).toEqual(NO_FAULTS);
    const dotted = await scene("square", { ends: "inside", dots: [BLACK, BLACK], dotSize: 0.9 });
    expect(dotted.faultsOf(trace(dotted.picture, dotted.ends))).toEqual(NO_FAULTS);
  });

  it("are asked about when a dot is so wide that it may hide a wall", async () => {
    const { picture } = await scene("square", { ends: "inside", dots: [0xe02020, 0x10a030], dotSize: 1.4 });
    expect((await refusal(() => trace(picture))).problem).toContain("the part that a mark covers");
  });

  it("choose between two mazes on a page", async () => {
    const [small, large] = [await scene("round", {}), await scene("square", {}, { size: 7 })];
    const page = pasted(padded(large.image, [0, 0, 0, small.image.width]), small.image, 0, 0);
    expect(small.faultsOf(trace(asPicture(page), small.ends))).toEqual(NO_FAULTS);
  });

  it("do not meet at the only opening when one is far outside the maze", async () => {
    const { picture, ends } = await scene("round", { ends: "middle" });
    const to = ends.from.map((value) => (value > picture.width / 2 ? 0 : picture.width - 1));
    const inside = trace(picture).points[1];
    expect(trace(picture, { from: inside, to }).escapable).toBe(false);
    expect((await refusal(() => trace(picture, { from: ends.from, to: ends.from }))).code).toBe("bad-cell");
  });

  describe("among several marks", () => {
    const closed = padded(plain(gapMaze(5, 5, 9), { pitch: 24, gaps: false }), [9, 9, 9, 9]);
    const marked = (...colors) =>
      asPicture(
        colors.reduce(
          (under, color, i) => pasted(under, patch(10, 10, color), 17 + 48 * i, 17 + 48 * i),
          closed,
        ),
      );
    const [BLUE, ORANGE, PURPLE] = [0x2030e0, 0xff9000, 0x9020c0];
    const cellsOf = ({ from, to }) => [from, to].map(([x]) => Math.floor((x - 9) / 24)).join();

    it("are asked about, pair by pair", () =>
      expect(choicesOf(marked(BLUE, ORANGE, PURPLE)).map(cellsOf)).toEqual(["0,2", "0,4", "2,4"]));

    it("may be named by their colours", async () => {
      const picture = marked(BLUE, ORANGE, PURPLE);
      expect(cellsOf(trace(picture, { from: "purple", to: "#ff8800" }))).toBe("4,2");
      expect(choicesOf(picture, { from: "Blue" }).map(cellsOf)).toEqual(["0,2", "0,4"]);
      expect((await refusal(() => trace(picture, { from: "green" }))).problem).toMatch(
        /"green".*the blue mark/,
      );
    });

    it("are asked about if a mark that is half covered leaves two openings to go by", () => {
      const open = padded(plain(gapMaze(5, 5, 9), { pitch: 24 }), [9, 9, 9, 9]);
      const labels = choicesOf(asPicture(pasted(open, patch(12, 6, 0xe02020), 64, 64))).map(
        ({ label }) => label,
      );
      expect(labels).toEqual([
        expect.stringMatching(/opening.*opening/),
        ...Array(2).fill(expect.stringMatching(/red mark .* exit/)),
      ]);
    });
  });

  it("are not the two ends of the margin between a maze and a window's edge", async () => {
    const closed = plain(gapMaze(12, 12, 3), { pitch: 20, gaps: false });
    const withBar = pasted(
      padded(closed, [40, 40, 60, 40]),
      image(closed.width, 2, () => BLACK),
      40,
      closed.height + 58,
    );
    const { message, advice } = await refusal(() => trace(asPicture(withBar)));
    expect([message, advice[0].options]).toEqual([
      expect.stringContaining("along the edge"),
      [{ name: "from" }, { name: "to" }],
    ]);
  });

  it("are asked for when nothing shows them", async () => {
    const { picture, ends } = await scene("square", { ends: "inside" });
    const names = ({ code, advice }) => [code, ...advice[0].options.map(({ name }) => name)];
    expect(names(await refusal(() => trace(picture)))).toEqual(["no-start", "from", "to"]);
    expect(names(await refusal(() => trace(picture, { from: ends.from })))).toEqual(["no-exit", "to"]);
    expect((await refusal(() => traceAny(picture, { from: [picture.width, 0] }))).code).toBe("bad-cell");
  });
});

it("a letter on a page with no maze is refused", async () => {
  const letter = image(24, 24, (x, y) =>
    x % 11 < 2 || (y % 22 < 2 && x > 12) || (y === 12 && x < 12) ? BLACK : WHITE,
  );
  const page = asPicture(padded(letter, [80, 80, 80, 80]));
  for (const ends of [{}, { from: [20, 20], to: [160, 160] }])
    expect((await refusal(() => trace(page, ends))).message).toContain("very little of the picture");
});

it("goes between wayout's own marks with no question", async () => {
  const { from, to } = traceAny(asPicture(await drawn(gapMaze(4, 5, 9), { cellSize: 20 })));
  expect(to.map((value, axis) => Math.round((value - from[axis]) / 20))).toEqual([-3, 3]);
});

describe("a picture of tiles", () => {
  const rows = ["S.#....", "#.#.##.", "..#..#.", ".###.#.", ".....#E"];
  const mapIn = (wall, floor) =>
    asPicture(
      scaled(
        image(7, 5, (x, y) => ({ "#": wall, S: 0x10b030, E: 0xe02020 })[rows[y][x]] ?? floor),
        10,
      ),
    );

  it("with no outer wall goes between its marks, once the shade of its walls is known", () => {
    const [light] = choicesOf(mapIn(WHITE, BLACK), {}, traceAny);
    expect(light.label).toBe("the light tiles are the walls: 22 steps");
    expect(light.points.join(" ")).toBe("5,5 15,5 15,25 5,25 5,45 45,45 45,25 35,25 35,5 65,5 65,45");
  });

  it("takes the points that are given", () => {
    const { points } = traceAny(mapIn(BLACK, WHITE), { from: [2, 27], to: [33, 44], wall: "dark" });
    expect(points.join(" ")).toBe("2,27 5,25 5,45 35,45 33,44");
  });
});

it("gives a route or a MazeError for any picture", { timeout: 600_000 }, () => {
  const random = chance(5);
  const seen = new Set();
  for (let run = 0; run < 60 * RUNS; run++) {
    const [width, height, block] = [
      pick(random, [1, 2, 7, 40, 60]),
      pick(random, [1, 3, 30, 50]),
      pick(random, [1, 2, 5, 9]),
    ];
    const palette = pick(random, [[BLACK, WHITE], [BLACK, WHITE, WHITE, 0xff0000, 0x00c000], [0x808080]]);
    const blocks = image(width, height, () => pick(random, palette));
    const picture = asPicture(
      image(width, height, (x, y) => pixelAt(blocks, Math.floor(x / block), Math.floor(y / block))),
    );
    const point = () =>
      random() < 0.3 ? undefined : [Math.floor(random() * width), Math.floor(random() * height)];
    try {
      const { escapable, points } = traceAny(picture, { from: point(), to: point() });
      expect(points.filter(([x, y]) => pixelAt(blocks, x, y) === undefined)).toEqual([]);
      seen.add(escapable);
    } catch (error) {
      expect(error).toBeInstanceOf(MazeError);
    }
  }
  expect(seen).toEqual(new Set([true, false]));
});
