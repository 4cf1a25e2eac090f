import { describe, expect, it } from "vitest";
import { decodePicture } from "../../src/formats/kinds/picture/index.js";
import { MazeError } from "../../src/index.js";
import { trace } from "../../src/trace/index.js";
import { chance, pick, refusal } from "../support/mazes.js";
import { BLACK, gapMaze, image, padded, pasted, pixelAt, plain, recolored, toJpeg, WHITE } from "./images.js";
import { faultsOf, sceneOf } from "./scenes.js";
import { shapedMaze } from "./shapes.js";
import { STYLES } from "./styles.js";

const RUNS = Number(process.env.RUNS ?? 1);
const SHAPES = ["round", "hexagonal", "triangular", "horseshoe", "square"];
const NO_FAULTS = { wallsCrossed: 0, doorsMissed: 0 };
const asPicture = ({ width, height, pixels }) => ({
  width,
  height,
  colorAt: (x, y) => pixels[y * width + x],
});
const textOf = ({ notes }) => notes.map(({ text }) => text).join(" ");

async function scene(shape, style, more = {}) {
  const maze = shapedMaze(shape, { size: 5, ends: style.ends, ...more });
  const { picture, place } = sceneOf(maze, { ...style, seed: more.seed });
  const pixelOf = (point) =>
    place(point).map((value) => Math.max(0, Math.min(picture.width - 1, Math.round(value))));
  const [from, to] = maze.endsAt(0.5).map(pixelOf);
  return {
    image: picture,
    picture: style.jpeg ? await decodePicture(toJpeg(picture, style.jpeg)) : asPicture(picture),
    ends: { from, to },
    faultsOf: ({ points }) => faultsOf(maze, place, points),
  };
}

// Each style gets one shape in a run. RUNS=5 gives each all five.
const CASES = Object.keys(STYLES).flatMap((name, i) =>
  Array.from({ length: RUNS }, (_, run) => [name, SHAPES[(i + run) % SHAPES.length], 100 * run + i]),
);

describe.each(CASES)("%s, %s, seed %i", { timeout: 120_000 }, (name, shape, seed) => {
  it("is traced by its one route, with the ends found and with them given", async () => {
    const { picture, ends, faultsOf } = await scene(shape, STYLES[name], { seed });
    for (const result of [trace(picture), trace(picture, ends)])
      expect([result.escapable, faultsOf(result)]).toEqual([true, NO_FAULTS]);
  });

  it("has no escape when a door on that route is shut", async () => {
    const { picture, ends } = await scene(shape, STYLES[name], { seed, sealed: true });
    expect(trace(picture, ends)).toMatchObject({ escapable: false, points: [] });
  });
});

it.each([
  [
    "a frame that a drawing nearly touches is not part of the maze",
    "a photo of a worksheet with dots",
    "round",
    4191,
  ],
  ["an outer wall along the edge of the picture is", "cropped to its walls", "horseshoe", 5039],
  ["so is a corner that is drawn in short strokes", "drawn by hand", "hexagonal", 5083],
  ["the grain of a table is not the maze", "a photo of a drawing", "triangular", 14205],
])("%s", { timeout: 120_000 }, async (_, name, shape, seed) => {
  const { picture, ends, faultsOf } = await scene(shape, STYLES[name], { seed });
  expect(faultsOf(trace(picture, ends))).toEqual(NO_FAULTS);
});

it("a dot that covers the corner where two walls meet opens no way through", async () => {
  const { picture, ends } = await scene("hexagonal", STYLES["dots in the openings"], {
    seed: 11164,
    sealed: true,
  });
  expect(trace(picture, ends).escapable).toBe(false);
});

describe("among other things in the picture", () => {
  const maze = gapMaze(7, 7, 9);
  const lines = padded(plain(maze, { pitch: 24 }), [20, 20, 20, 20]);
  const patch = (width, height, color) => image(width, height, () => color);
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

  it("a maze with no route is refused if a side of its outer wall is missing", async () => {
    const comb = image(200, 200, (x, y) =>
      x > 20 && x < 180 && y > 20 && y < 180 && (x < 24 || y % 22 < 2) ? BLACK : WHITE,
    );
    const { message } = await refusal(() => trace(asPicture(comb), { from: [40, 33], to: [40, 165] }));
    expect(message).toContain("may be missing");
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

  it("a nook beside a maze with three openings is not taken for the maze", async () => {
    const third = pasted(lines, patch(2, 22, WHITE), 20, 94);
    const roof = pasted(padded(third, [0, 40, 0, 0]), patch(2, 74, BLACK), 212, 56);
    const dots = [46, 140].reduce((under, top) => pasted(under, patch(9, 9, 0xe02020), 218, top), roof);
    const { message } = await refusal(() => trace(asPicture(dots)));
    expect(message.match(/an opening/g)).toHaveLength(3);
  });

  it("ends on a thin trail show that the dark parts are the floor", () => {
    const tiles = recolored(plain(maze, { pitch: 24, wall: 10, gaps: false }), {
      [BLACK]: WHITE,
      [WHITE]: BLACK,
    });
    const ends = { from: [17, 17], to: [161, 161] };
    const trailed = Object.values(ends).reduce(
      (under, [x, y]) => pasted(under, patch(1, 7, 0xff0000), x, y - 3),
      tiles,
    );
    expect(textOf(trace(asPicture(trailed), ends))).toContain("Took the light lines for walls");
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

  it("a wide, pale wall is crossed only with a note", () => {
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
    expect(textOf(trace(withBlock(200), ends))).toContain("Check that it is not a wall");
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

  it("get a note when a dot is so wide that it may hide a wall", async () => {
    const { picture } = await scene("square", { ends: "inside", dots: [0xe02020, 0x10a030], dotSize: 1.4 });
    expect(textOf(trace(picture))).toContain("may cover a wall");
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
  });

  it("are asked for when no route joins them, and a bent line was taken for one", async () => {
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
    const { code, advice } = await refusal(() => trace(asPicture(bent)));
    expect([code, advice[0].options]).toEqual(["ambiguous", [{ name: "from" }, { name: "to" }]]);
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
    expect((await refusal(() => trace(picture, { from: [picture.width, 0] }))).code).toBe("bad-cell");
  });
});

it("gives a route or a MazeError for any picture", { timeout: 600_000 }, () => {
  const random = chance(5);
  const seen = new Set();
  for (let run = 0; run < 150 * RUNS; run++) {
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
      const { escapable, points } = trace(picture, { from: point(), to: point() });
      expect(points.filter(([x, y]) => pixelAt(blocks, x, y) === undefined)).toEqual([]);
      seen.add(escapable);
    } catch (error) {
      expect(error).toBeInstanceOf(MazeError);
    }
  }
  expect(seen).toEqual(new Set([true, false]));
});
