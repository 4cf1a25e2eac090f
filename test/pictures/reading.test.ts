import { describe, expect, it } from "vitest";
import { drawSvg } from "../../src/draw/index.js";
import { readMaze } from "../../src/formats/index.js";
import { isUpright } from "../../src/formats/kinds/picture/glance.js";
import { routeToCells, solve } from "../../src/index.js";
import { chance, refusal } from "../support/mazes.js";
import { readAsked } from "./asked.js";
import {
  BLACK,
  factsOf,
  gapMaze,
  image,
  padded,
  pasted,
  patch,
  pixelAt,
  plain,
  recolored,
  scaled,
  solidsOf,
  toJpeg,
  toPng,
  WHITE,
  withLineThrough,
} from "./images.js";

const maze = gapMaze(9, 12, 77);
const lines = plain(maze, { pitch: 16 });
const tiles = plain(maze, { pitch: 2, wall: 1 });
const route = routeToCells(solve(maze).route, maze.start);
const read = (picture, options) => readMaze(toPng(picture), options);
const DARK = { wall: "dark" };
const around = (size) => [size, size, size, size];
const random = chance(3);
const noise = (width, height) => image(width, height, () => (random() < 0.5 ? BLACK : WHITE));
const dot = (picture, { row, col }, color, size = 6) =>
  pasted(picture, patch(size, size, color), 16 * col + 9 - size / 2, 16 * row + 9 - size / 2);

function withTrail(picture, color) {
  const halves = route
    .slice(1)
    .map(({ row, col }, i) => ({ row: (row + route[i].row) / 2, col: (col + route[i].col) / 2 }));
  return [...route, ...halves].reduce((under, cell) => dot(under, cell, color, 8), picture);
}

describe("thin walls", () => {
  const darkMode = recolored(lines, { [BLACK]: 0xe0e0e0, [WHITE]: 0x181820 });
  const captioned = pasted(padded(lines, [40, 30, 20, 30]), noise(120, 12), 60, 10);

  it.each(
    Object.entries({
      "one pixel thick, two apart": plain(maze, { pitch: 3, wall: 1 }),
      "a third of the pitch": plain(maze, { pitch: 15, wall: 5 }),
      stretched: scaled(lines, 1.5, 0.9),
      "in colour": recolored(lines, { [BLACK]: 0x2040ff, [WHITE]: 0xfff8e0 }),
      "in pale grey": recolored(lines, { [BLACK]: 0xb0b0b0 }),
      "red inside a black frame": pasted(
        lines,
        image(190, 142, (x, y) => pixelAt(lines, x + 2, y + 2) || 0xff0000),
        2,
        2,
      ),
      "in dark mode": padded(darkMode, around(25), 0x181820),
      "in dark mode with a trail": withTrail(darkMode, 0xff3030),
      "on a dark panel of a white page": padded(padded(darkMode, around(12), 0x181820), around(30)),
      "under a caption": captioned,
      "with an arrow into its gap": pasted(
        padded(lines, around(30)),
        patch(3, 28, BLACK),
        30 + 16 * maze.start.col + 8,
        9,
      ),
      "in a frame": padded(padded(padded(lines, around(13)), around(3), BLACK), around(9)),
      "in a dark window with a toolbar": pasted(
        padded(captioned, [50, 11, 11, 70], 0x202020),
        noise(200, 14),
        20,
        10,
      ),
      "with a blue trail": withTrail(lines, 0x0000ff),
      "with a dark green trail": withTrail(lines, 0x007000),
      "with a trail in our start's colour": withTrail(lines, 0x22c55e),
      "with a trail in our exit's colour": withTrail(lines, 0xf43f4e),
      "with a trail of dots": route.reduce((under, cell) => dot(under, cell, 0xf43f4e, 10), lines),
    }),
  )("%s", async (_, picture) => expect(factsOf((await read(picture)).maze)).toEqual(factsOf(maze)));

  it("take a green and a red patch for the ends, unless options give them", async () => {
    const [start, exit] = [
      { row: 3, col: 4 },
      { row: 7, col: 1 },
    ];
    const picture = dot(dot(plain(maze, { pitch: 16, gaps: false }), start, 0x008000), exit, 0xff0000);
    expect(factsOf((await read(picture)).maze)).toEqual(factsOf(maze.with({ start, exits: [exit] })));
    const given = await read(picture, { start: exit, exits: [start] });
    expect([given.maze.start, given.notes]).toEqual([exit, []]);
  });

  it("do not go from corner to corner past marks that were not understood", async () => {
    const closed = plain(maze, { pitch: 16, gaps: false });
    expect((await read(closed)).maze.start).toEqual({ row: 0, col: 0 });
    for (const color of [BLACK, 0xff0000, 0xf43f4e])
      expect((await refusal(() => read(dot(closed, { row: 2, col: 3 }, color)))).code).toBe("ambiguous");
  });

  it("ask whether a letter in a cell is an end", async () => {
    const file = toPng(dot(lines, { row: 2, col: 3 }, BLACK));
    expect(factsOf((await readAsked(file, {}, /gap.*gap/)).maze)).toEqual(factsOf(maze));
    expect((await readAsked(file, {}, /exit is "2,3"/)).maze.exits).toEqual([{ row: 2, col: 3 }]);
  });
});

describe("tiles", () => {
  it.each([1, 2, 3, 4.5, 7.3, 20])("of %d pixels, with and without a margin", async (size) => {
    for (const margin of [0, 7]) {
      const result = await read(padded(scaled(tiles, size), around(margin)));
      expect(solidsOf(result.maze)).toEqual(tiles);
      expect(solve(result.maze).steps).toBe(2 * route.length);
    }
  });

  it("few and small, at a fractional size", async () => {
    for (let size = 2.1; size < 3.5; size += 0.07) {
      for (const [rows, cols] of [
        [6, 2],
        [2, 9],
        [3, 3],
      ]) {
        const small = plain(gapMaze(rows, cols, 41), { pitch: 2, wall: 1 });
        expect(solidsOf((await read(padded(scaled(small, size), around(4)))).maze)).toEqual(small);
      }
    }
  });

  it("are counted rightly or refused, where a long corridor leaves their number open", async () => {
    const long = image(5, 13, (x, y) =>
      (x % 2 === 1 && y > 0 && y < 12) || (x === 2 && y === 1) ? WHITE : BLACK,
    );
    const heights = new Set();
    for (let size = 2.1; size < 9; size += 0.15) {
      const picture = padded(scaled(long, size), around(4));
      const result = await read(picture).catch((error) =>
        error.code === "ambiguous" ? read(picture, DARK) : error,
      );
      heights.add(result.code ?? result.maze.rows);
    }
    // Rounding can leave the walls thinner than the corridors: then it is the same maze, of 6 cells.
    expect(heights).toEqual(new Set([13, 6, "bad-file"]));
    for (const size of [2, 3, 4]) expect(solidsOf((await read(scaled(long, size), DARK)).maze)).toEqual(long);
  });

  it("are not what thin walls are cut into, when something stops their cells from being read", async () => {
    const thick = plain(maze, { pitch: 18, wall: 6 });
    // Half a wall is missing, but the pixels still fit tiles that are a third as wide as the cells.
    expect((await refusal(() => read(pasted(thick, patch(6, 6, WHITE), 6, 0)))).canTrace).toBe(true);
  });

  it("in a JPEG", async () => {
    expect(solidsOf((await readMaze(toJpeg(padded(scaled(tiles, 5.4), around(9)), 60))).maze)).toEqual(tiles);
  });

  it.each([0xff0000, 0x000090])("with a trail in colour %i", async (color) => {
    const trail = route.reduce(
      (under, { row, col }) => pasted(under, patch(1, 1, color), 2 * col + 1, 2 * row + 1),
      tiles,
    );
    expect(solidsOf((await read(trail)).maze)).toEqual(tiles);
  });

  it("with light walls, or with no outer wall, need the wall option", async () => {
    const inverted = recolored(tiles, { [BLACK]: WHITE, [WHITE]: BLACK });
    expect(solidsOf((await read(inverted, { wall: "light" })).maze)).toEqual(tiles);
    const map = noise(40, 30);
    expect((await refusal(() => read(map))).message).toContain("--wall dark");
    expect(solidsOf((await read(map, { wall: "dark", exits: [] })).maze)).toEqual(map);
  });
});

it("a glance at a large picture tells upright walls from round ones", () => {
  const large = (colorAt) => ({ width: 1500, height: 1200, colorAt });
  expect(isUpright(large((x, y) => pixelAt(lines, x >> 3, y >> 3) ?? WHITE))).toBe(true);
  expect(isUpright(large((x, y) => (Math.hypot(x - 750, y - 600) % 50 < 5 ? BLACK : WHITE)))).toBe(false);
});

describe("a refusal names its cause", () => {
  const cropped = (picture, width, height) => image(width, height, (x, y) => pixelAt(picture, x, y));
  const rings = image(301, 301, (x, y) => {
    const radius = Math.hypot(x - 150, y - 150);
    return radius < 145 && radius % 20 < 3 && Math.sin(Math.atan2(y - 150, x - 150) + (radius >> 4)) < 0.99
      ? BLACK
      : WHITE;
  });

  const uneven = image(
    lines.width + 40,
    lines.height,
    (x, y) => pixelAt(lines, Math.floor(x - 40 * (x / (lines.width + 40)) ** 3), y) ?? BLACK,
  );
  const CAUSES = /no upright grid|maze may be cut off|a trail|2 mazes/g;

  it.each([
    ["a round maze", rings, "no upright grid"],
    [
      "a slanted maze",
      image(220, 180, (x, y) => pixelAt(lines, Math.round(x + y / 12) - 18, Math.round(y - x / 12)) ?? WHITE),
      "no upright grid",
    ],
    [
      "a photo",
      image(
        300,
        200,
        (x, y) => 0x010101 * Math.floor((x / 2 + y / 3) * (Math.hypot(x - 99, y) % 30 < 4 ? 0.3 : 1)),
      ),
      "no upright grid",
    ],
    ["noise", noise(60, 60), "maze may be cut off"],
    ["a blank picture", patch(50, 50, WHITE), "no upright grid"],
    ["a black picture", patch(50, 50, BLACK), "no upright grid"],
    ["an empty frame", padded(patch(60, 30, WHITE), around(2), BLACK), "no upright grid"],
    ["cut-off tiles", cropped(tiles, tiles.width, 12), "maze may be cut off"],
    ["a black trail", withTrail(lines, BLACK), "a trail"],
    ["a thin black trail", withLineThrough(lines, route, 16, 2), "a trail"],
    ["unevenly spaced walls", uneven, "no upright grid"],
    ["two mazes", pasted(padded(lines, [0, 230, 0, 0]), lines, 220, 0), "2 mazes"],
  ])("%s", async (_, picture, cause) => {
    const error = await refusal(() => read(picture));
    expect(error.message.match(CAUSES)).toEqual([cause]);
    expect([error.canTrace, error.message.includes("wayout trace")]).toEqual(
      cause === "2 mazes" ? [undefined, false] : [true, true],
    );
    expect(error.problem).not.toMatch(/--|wayout/);
  });

  it("thin walls, wherever they are cut off", async () => {
    for (let height = 70; height < lines.height - 2; height += 7)
      expect((await refusal(() => read(cropped(lines, lines.width, height)))).problem).toMatch(
        /cut off|cuts them off|no upright grid/,
      );
  });

  it("SVG", async () => {
    for (const text of [drawSvg(maze), `<?xml version="1.0"?>\n<!-- a maze -->\n${drawSvg(maze)}`])
      expect((await refusal(() => readMaze(text))).message).toContain("Export the picture as a PNG");
  });
});
