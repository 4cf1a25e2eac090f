import { describe, expect, it } from "vitest";
import { MazeError } from "../../src/index.js";
import { trace as traceAny } from "../../src/trace/index.js";
import { tracePixels as trace } from "../../src/trace/pixels.js";
import { chance, pick, refusal } from "../support/mazes.js";
import { BLACK, gapMaze, image, padded, pasted, pixelAt, plain, recolored, scaled, WHITE } from "./images.js";
import { asPicture, choicesOf, expectNoEscape, expectRoute, NO_FAULTS, scene, textOf } from "./traced.js";

const RUNS = Number(process.env.RUNS ?? 1);
const patch = (width, height, color) => image(width, height, () => color);

// The sweep has every style.
it.each([
  ["hairlines at a slant", "hexagonal", 1],
  ["a poor JPEG", "square", 4],
  ["light on dark", "round", 5],
  ["walls of many colours", "triangular", 7],
  ["on ruled paper", "square", 9],
  ["a worksheet with arrows", "hexagonal", 11],
  ["solved in red", "triangular", 12],
  ["a photo", "triangular", 17],
])("%s, %s, is traced by its one route", (name, shape, seed) => expectRoute(name, shape, seed, false));

it.each([
  ["a crack where a pen was lifted", "drawn by hand", "horseshoe", 8],
  ["a dot that covers the corner where two walls meet", "dots in the openings", "hexagonal", 11164],
])("%s opens no way through", (_, name, shape, seed) => expectNoEscape(name, shape, seed));

describe("among other things in the picture", () => {
  const maze = gapMaze(7, 7, 9);
  const lines = padded(plain(maze, { pitch: 24 }), [20, 20, 20, 20]);
  const expectSameRoute = (picture) => {
    const [clean, { points, from, to }] = [trace(asPicture(lines)), trace(asPicture(picture))];
    const cellsOf = (route) =>
      route.map((point) => point.map((value) => Math.floor((value - 10) / 24)).join());
    expect(cellsOf([from, to])).toEqual(cellsOf([clean.from, clean.to]));
    expect(Math.abs(lengthOf(points) / lengthOf(clean.points) - 1)).toBeLessThan(0.1);
  };
  const lengthOf = (points) =>
    points.slice(1).reduce((sum, [x, y], i) => sum + Math.hypot(x - points[i][0], y - points[i][1]), 0);

  it("a line that is painted over the outer wall makes no opening", () => {
    expectSameRoute(pasted(lines, patch(6, 130, 0xe02020), 186, 50));
  });

  it("a way along the margin is asked about if a side of the outer wall is missing", () => {
    const comb = image(200, 200, (x, y) =>
      x > 20 && x < 180 && y > 20 && y < 180 && (x < 24 || y % 22 < 2) ? BLACK : WHITE,
    );
    expect(choicesOf(asPicture(comb), { from: [40, 33], to: [40, 165] })).toMatchObject([
      { label: expect.stringContaining("may run along the margin"), escapable: true },
      { label: "the route keeps among the walls: no escape", escapable: false },
    ]);
  });

  it("a letter on a page with no maze is refused", async () => {
    const letter = image(24, 24, (x, y) =>
      x % 11 < 2 || (y % 22 < 2 && x > 12) || (y === 12 && x < 12) ? BLACK : WHITE,
    );
    const page = asPicture(padded(letter, [150, 150, 150, 150]));
    for (const ends of [{}, { from: [20, 20], to: [300, 300] }])
      expect((await refusal(() => trace(page, ends))).message).toContain("very little of the picture");
  });

  it("a point that is far from the maze is not moved to an opening", async () => {
    const page = asPicture(padded(lines, [0, 900, 0, 0]));
    const { message } = await refusal(() =>
      trace(page, { from: trace(asPicture(lines)).from, to: [1100, 170] }),
    );
    expect(message).toContain("The point 1100,170 is far from every opening");
  });

  it("no escape is not claimed where dots in the corridors cut the floor to pieces", async () => {
    const closed = plain(gapMaze(14, 14, 3), { pitch: 12, wall: 2, gaps: false });
    const dotted = image(closed.width, closed.height, (x, y) =>
      x % 12 === 7 || y % 12 === 7 ? BLACK : pixelAt(closed, x, y),
    );
    const { message } = await refusal(() => trace(asPicture(dotted), { from: [4, 4], to: [166, 166] }));
    expect(message).toMatch(/cut into \d+ pieces/);
  });

  it("green and red are the ends beside a game's player, though the red covers the outer wall", () => {
    const closed = padded(plain(maze, { pitch: 24, wall: 2, gaps: false }), [20, 20, 20, 20]);
    const marked = [
      [14, 0x008000, 26, 26],
      [14, 0xffd000, 98, 74],
      [26, 0xff0000, 164, 164],
    ].reduce((under, [size, color, x, y]) => pasted(under, patch(size, size, color), x, y), closed);
    expect(textOf(trace(asPicture(marked)))).toMatch(/green mark .* start, and the red mark .* exit/);
  });

  it("ends on a trail that fills its corridor do not turn the walls into floor", () => {
    const tiles = plain(maze, { pitch: 12, wall: 6, gaps: false });
    const ends = { from: [6, 6], to: [83, 83] };
    const trailed = [6, 78].reduce((under, at) => pasted(under, patch(6, 6, 0xff0000), at, at), tiles);
    const result = trace(asPicture(trailed), ends);
    expect([result.escapable, textOf(result)]).toEqual([true, expect.not.stringContaining("light lines")]);
  });

  it("a nook beside a maze with three openings settles no ends", async () => {
    const third = pasted(lines, patch(2, 22, WHITE), 20, 94);
    const roof = pasted(padded(third, [0, 40, 0, 0]), patch(2, 74, BLACK), 212, 56);
    const dots = [46, 140].reduce((under, top) => pasted(under, patch(9, 9, 0xe02020), 218, top), roof);
    const { message } = await refusal(() => trace(asPicture(dots)));
    expect(message).toMatch(/does not settle where the route starts/);
  });

  it("ends on a thin black trail do not turn thick dark walls into floor", () => {
    const tiles = plain(maze, { pitch: 24, wall: 12 });
    const { points } = trace(asPicture(tiles));
    const trailed = points.reduce((under, [x, y]) => pasted(under, patch(1, 1, BLACK), x, y), tiles);
    const ends = { from: points[0], to: points.at(-1) };
    const result = trace(asPicture(trailed), ends);
    expect([result.escapable, textOf(result)]).toEqual([true, expect.not.stringContaining("light lines")]);
  });

  it("a highlight on a coloured wall is no mark", () => {
    const red = padded(
      recolored(plain(maze, { pitch: 24, wall: 6 }), { [BLACK]: 0xc02000, [WHITE]: BLACK }),
      [20, 20, 20, 20],
      BLACK,
    );
    const shiny = [44, 116].reduce((under, top) => pasted(under, patch(6, 12, 0xff7050), 188, top), red);
    expect(textOf(trace(asPicture(shiny)))).toMatch(/the opening.*the opening/);
  });

  it("a scribble with more outline than the maze is not taken for it", () => {
    const scribble = image(150, 150, (x, y) => (x % 5 < 2 || y % 30 < 2 ? BLACK : WHITE));
    expectSameRoute(pasted(padded(lines, [0, 0, 230, 0]), scribble, 30, 260));
  });

  it("a wide, pale wall is crossed only after a question", () => {
    const room = image(300, 200, (x, y) =>
      x % 299 < 2 || y % 199 < 2 || (x % 20 < 2 && y % 20 < 2) ? BLACK : WHITE,
    );

    const ends = { from: [30, 30], to: [270, 30] };
    const withBlock = (height) =>
      asPicture(
        image(
          300,
          200,
          (x, y) => pixelAt(room, x, y) && (Math.abs(x - 150) < 60 && y < height ? 0xa0c8ff : WHITE),
        ),
      );
    const round = trace(withBlock(150), ends);
    expect([round.points.some(([, y]) => y > 150), textOf(round)]).toEqual([true, ""]);
    expect(choicesOf(withBlock(200), ends).map(({ escapable }) => escapable)).toEqual([true, false]);
  });
});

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
    expect(trace(asPicture(box), { from: [30, 5], to: [35, 20] }).escapable).toBe(true);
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
    const { picture, ends } = await scene("hexagonal", { ends: "inside", dots: [0xe02020, 0x10a030] });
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

  it("are asked about when a bent line would be taken for one", () => {
    const halves = image(400, 400, (x, y) => {
      const isInside = Math.min(x, y) >= 20 && Math.max(x, y) < 384;
      return isInside && ((x - 20) % 360 < 4 || (y - 20) % 60 < 4) ? BLACK : WHITE;
    });
    const patch = (picture, [width, height], color, x, y) =>
      pasted(
        picture,
        image(width, height, () => color),
        x,
        y,
      );
    const started = patch(halves, [20, 20], 0x10a030, 100, 42);
    expect(trace(asPicture(patch(started, [20, 20], 0xe02020, 200, 282))).escapable).toBe(false);
    const bent = patch(patch(started, [40, 5], 0xe02020, 200, 272), [5, 40], 0xe02020, 235, 272);
    expect(choicesOf(asPicture(bent))[0].label).toMatch(/^the red mark at .* is the exit: no escape$/);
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
  for (let run = 0; run < 80 * RUNS; run++) {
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
