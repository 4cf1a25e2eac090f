// Pictures in cells that are more than black walls on white: ruled, framed, open, marked and painted.
import { describe, expect, it } from "vitest";
import { readMaze } from "../../src/formats/index.js";
import { generate, routeToCells, solve } from "../../src/index.js";
import { chance, refusal } from "../support/mazes.js";
import { readAsked } from "./asked.js";
import {
  BLACK,
  factsOf,
  gapMaze,
  image,
  mapOf,
  padded,
  pasted,
  patch,
  pixelAt,
  plain,
  recolored,
  ruled,
  scaled,
  solidsOf,
  toJpeg,
  toPng,
  WHITE,
  wallsOf,
  withLineThrough,
} from "./images.js";

const [GREEN, RED, BLUE, ORANGE, PURPLE] = [0x10b030, 0xff0000, 0x2030e0, 0xff9000, 0x8020a0];
const maze = gapMaze(6, 8, 21);
const tiles = plain(maze, { pitch: 2, wall: 1 });
const closedTiles = plain(maze, { pitch: 2, wall: 1, gaps: false });
const closedLines = plain(maze, { pitch: 20, gaps: false });
const read = (picture, options) => readMaze(toPng(picture), options);
const asked = (picture, ...more) => readAsked(toPng(picture), ...more);
const DARK = { wall: "dark" };
const endsOf = ({ maze }) => [maze.start, ...maze.exits].map((cell) => cell && [cell.row, cell.col]);

const withDot = (picture, [middleX, middleY], radius, color, outline = color) =>
  image(picture.width, picture.height, (x, y) => {
    const distance = Math.hypot(x - middleX, y - middleY);
    return distance < radius - 1.5 ? color : distance < radius ? outline : pixelAt(picture, x, y);
  });

describe("tiles with lines ruled between them", () => {
  const styles = [
    { wall: 0x282828, line: 2, size: 20 },
    { line: 1, size: 12 },
    { lineColor: 0x909090 },
    { lineColor: 0xc8c8c8, line: 1 },
  ];
  it.each(styles)("are tiles, and not a maze of closed cells: %j", async (style) => {
    const result = await read(ruled(tiles, style));
    expect(solidsOf(result.maze)).toEqual(tiles);
    expect(solve(result.maze).steps).toBe(2 * solve(maze).steps + 2);
  });

  describe("with coloured walls, and tiles of another colour", () => {
    const colored = (...rows) =>
      ruled(
        image(rows[0].length, rows.length, (x, y) => ({ "#": 0x0000ff, o: 0x7cc048 })[rows[y][x]] ?? WHITE),
        { line: 1 },
      );
    const ends = { start: { row: 0, col: 0 }, exits: [{ row: 5, col: 7 }] };

    it("have a trail, if those make one path", async () => {
      const rows = ["oo#..#.#", "#oo#.#..", ".#ooo.#.", "#.##o#..", ".#..ooo#", "#..#.#oo"];
      const result = await asked(colored(...rows), ends);
      expect([solidsOf(result.maze), solve(result.maze).steps]).toEqual([wallsOf(mapOf(...rows)), 12]);
    });

    it("are refused if a block of those lies beside the path", async () => {
      const picture = colored("..#..#.#", "#oo#.#..", ".oo#.ooo", "#.##.#..", ".#....##", "#..#.#..");
      expect((await refusal(() => read(picture, ends))).code).toBe("bad-file");
    });

    it("are refused if those may be a second kind of wall", async () => {
      const picture = colored("..#..#.#", "#.oo.#..", ".#.o..#.", "#.##.o..", ".#...oo#", "#..#.#..");
      expect((await refusal(() => read(picture, ends))).code).toBe("bad-file");
    });
  });

  it("may have a last row of floor that ends just off the picture", async () => {
    const map = mapOf("##...#E.", "##.#.#..", "#..#...#", "S.####.#", "..#.....", "#...##.#");
    const result = await read(padded(ruled(map, { size: 20, lineColor: WHITE }), [16, 16, 16, 16]), {
      ...DARK,
      margin: "keep",
    });
    expect(solidsOf(result.maze)).toEqual(padded(wallsOf(map), [1, 1, 1, 1]));
  });

  it("may be blurred until a grey ruling is half ink and half paper", async () => {
    const small = plain(gapMaze(4, 3, 2), { pitch: 2, wall: 1 });
    const blurred = toJpeg(scaled(ruled(small, { size: 14, line: 1, lineColor: 0x909090 }), 1.3), 85);
    expect(solidsOf((await readMaze(blurred)).maze)).toEqual(small);
  });

  it("need no outer wall", async () => {
    const map = mapOf("##...#E", "##.#.#.", "#..#...", "S.####.");
    const result = await asked(ruled(map, styles[0]));
    expect([solidsOf(result.maze), endsOf(result), solve(result.maze).steps]).toEqual([
      wallsOf(map),
      [
        [3, 0],
        [0, 6],
      ],
      13,
    ]);
  });

  it("but thin walls on squared paper are still walls", async () => {
    const lines = plain(maze, { pitch: 20 });
    const squared = image(
      lines.width,
      lines.height,
      (x, y) => pixelAt(lines, x, y) && (x % 20 < 2 || y % 20 < 2 ? 0xb8b8b8 : WHITE),
    );
    expect(factsOf((await read(squared)).maze)).toEqual(factsOf(maze));
  });
});

it("CS50's pictures go from red to green, whatever was explored", async () => {
  const map = recolored(mapOf("##...#S", "##.#.#.", "#..#...", "E.####."), { [GREEN]: 0x00ab1c });
  map.pixels[2] = 0xd46155;
  const result = await read(ruled(map, { wall: 0x282828, line: 4, size: 40 }));
  expect(endsOf(result).join(" ")).toBe("3,0 0,6");
});

describe("thin walls", () => {
  const large = gapMaze(8, 9, 5);
  const lines = plain(large, { pitch: 20, gaps: false });
  const cropped = (by, [width, height]) => image(width, height, (x, y) => pixelAt(lines, x + by, y + by));

  it.each([
    ["grows outwards", padded(lines, [11, 11, 11, 11], BLACK)],
    ["grows both ways", padded(cropped(6, [170, 150]), [10, 10, 10, 10], BLACK)],
  ])("may have a bold outer wall that %s", async (_, picture) => {
    expect(factsOf((await read(padded(picture, [9, 9, 9, 9]))).maze).cells).toEqual(factsOf(large).cells);
  });

  it.each([
    ["on two sides", cropped(0, [180, 160])],
    ["on any side", cropped(2, [178, 158])],
    ["and be light", recolored(cropped(0, [180, 160]), { [BLACK]: WHITE, [WHITE]: 0x333333 })],
  ])("may have no outer wall %s, if they fill the picture", async (_, picture) => {
    const { maze } = await asked(picture, {}, /edge is the outer wall/);
    expect([factsOf(maze).cells, solve(maze).escapable]).toEqual([factsOf(large).cells, true]);
  });

  it("that are light and hair-thin do not leave their dark floor to be read as solid tiles", async () => {
    const hair = recolored(plain(large, { pitch: 12, wall: 1, gaps: false }), {
      [BLACK]: 0x999999,
      [WHITE]: BLACK,
    });
    const marked = pasted(
      image(107, 97, (x, y) => pixelAt(hair, x + 1, y)),
      patch(11, 11, 0xc80a0a),
      0,
      1,
    );
    expect(
      factsOf(
        (
          await read(padded(marked, [3, 0, 2, 0], BLACK), {
            margin: "keep",
            exits: ["red"],
            start: { row: 7, col: 8 },
          })
        ).maze,
      ).cells,
    ).toEqual(factsOf(large).cells);
  });

  it("are not read at half their width where the picture's edge cuts the last cells in two", async () => {
    expect((await refusal(() => read(image(169, 162, (x, y) => pixelAt(lines, x + 2, y))))).canTrace).toBe(
      true,
    );
  });

  it.each([1, 2])("are not read with a frame that stands %i cells away", async (cells) => {
    const around = (size) => [size, size, size, size];
    const framed = padded(padded(plain(large, { pitch: 20 }), around(20 * cells - 2)), around(2), BLACK);
    expect(factsOf((await read(framed)).maze)).toEqual(factsOf(large));
  });

  it("are not a grid of cells that are mostly shut, which may be tiles of one colour", async () => {
    const grid = ruled(patch(7, 7, WHITE), { size: 20 });
    const bend = pasted(pasted(grid, patch(78, 18, WHITE), 2, 2), patch(18, 78, WHITE), 62, 2);
    expect((await refusal(() => read(bend))).canTrace).toBe(true);
  });

  it("are not closed off where rows and columns are missing", async () => {
    expect((await refusal(() => read(cropped(0, [140, 120])))).problem).toContain("cut off");
  });

  it("do not shut in a mark that fills its cell, and is as light as they are", async () => {
    const dark = recolored(lines, { [BLACK]: WHITE, [WHITE]: 0x333333 });
    const fill = (under, color, left, top) => pasted(under, patch(18, 18, color), left, top);
    const result = await asked(fill(fill(dark, 0x80ff70, 42, 22), 0xffee77, 122, 102));
    expect([factsOf(result.maze).cells, endsOf(result).join(" ")]).toEqual([factsOf(large).cells, "1,2 5,6"]);
  });

  it("do not gain solid cells from a trail that is nearly as dark as they are", async () => {
    const trail = pasted(lines, patch(18, 18, 0x700010), 2, 2);
    const long = [22, 42].reduce((under, top) => pasted(under, patch(18, 18, 0x700010), 2, top), trail);
    expect(solidsOf((await read(long)).maze).pixels).not.toContain(BLACK);
  });
});

describe("tiles with no outer wall", () => {
  const map = mapOf("S.....", ".##.#.", "..#...", "#.#.#E", "......");

  it("keep the rows and columns of floor at their edges", async () => {
    for (const file of [toPng(scaled(map, 10)), toJpeg(scaled(map, 15), 85)]) {
      const result = await readAsked(file, {}, /dark.*part of the maze/);
      expect([solidsOf(result.maze), endsOf(result)]).toEqual([
        wallsOf(map),
        [
          [0, 0],
          [3, 5],
        ],
      ]);
    }
  });

  it("take no ends from the floor at their edges", async () => {
    const result = await read(scaled(wallsOf(map), 10), { ...DARK, margin: "keep" });
    expect([solidsOf(result.maze), endsOf(result)]).toEqual([wallsOf(map), [null]]);
  });

  it("may have a margin of another colour than their floor", async () => {
    const tinted = recolored(scaled(mapOf("S..#.#", ".#...#", "#.#.#E"), 20), {
      [WHITE]: 0xedf0fc,
      [GREEN]: 0x40ff40,
    });
    const result = await asked(padded(tinted, [33, 33, 33, 33]));
    expect([result.maze.rows, result.maze.cols, endsOf(result).join(" ")]).toEqual([3, 6, "0,0 2,5"]);
    expect(result.notes.join()).not.toContain("a frame");
  });
});

describe("tiles", () => {
  it.each([-7, -4, 5])("have an outer wall that may be %i pixels thicker than the rest", async (more) => {
    const large = scaled(closedTiles, 10);
    const picture = image(
      large.width + 2 * more,
      large.height + 2 * more,
      (x, y) => pixelAt(large, x - more, y - more) ?? BLACK,
    );
    expect(solidsOf((await read(picture)).maze)).toEqual(closedTiles);
  });

  it("are not split into smaller ones to take in a letter or a blot", async () => {
    const blotted = (size, left) => pasted(scaled(tiles, 24), patch(size, size, BLACK), left, left);
    expect(solidsOf((await asked(blotted(6, 30))).maze)).toEqual(tiles);
    expect((await refusal(() => read(blotted(12, 24)))).canTrace).toBe(true);
  });

  it.each([1, 2])("may have a trail of %i pixels in the colour of the walls", async (width) => {
    const { maze: asTiles } = await read(tiles);
    const cells = routeToCells(solve(asTiles).route, asTiles.start);
    const result = await read(withLineThrough(scaled(tiles, 14), cells, 14, width));
    expect([solidsOf(result.maze), solve(result.maze).steps]).toEqual([tiles, cells.length - 1]);
  });

  it("are not a wide room whose hairline walls are taken for a trail", async () => {
    const room = scaled(mapOf("#.######", ...Array(6).fill("#......#"), "######.#"), 14);
    const picture = pasted(pasted(room, patch(1, 60, BLACK), 48, 14), patch(30, 1, BLACK), 68, 49);
    expect((await refusal(() => read(picture))).canTrace).toBe(true);
  });

  describe("of a bare room", () => {
    const rows = ["#########", "#S......#", ...Array(3).fill("#.......#"), "#......E#", "#########"];

    it.each([1, 20])("of %i pixels are read if two of them are marks", async (size) => {
      const result = await (size > 1 ? asked : read)(scaled(mapOf(...rows), size));
      expect([solidsOf(result.maze), solve(result.maze).steps]).toEqual([wallsOf(mapOf(...rows)), 10]);
    });

    it("are not what is left of a maze whose inner walls are pale", async () => {
      const picture = scaled(pasted(mapOf(...rows), patch(1, 4, 0xd8d8d8), 4, 1), 20);
      expect((await refusal(() => read(picture))).canTrace).toBe(true);
    });
  });

  it("keep their gaps inside a frame, with a trail that runs through them", async () => {
    const trail = routeToCells(solve((await read(tiles)).maze).route, {
      row: 0,
      col: 2 * maze.start.col + 1,
    });
    const solved = image(tiles.width, tiles.height, (x, y) =>
      trail.some(({ row, col }) => row === y && col === x) ? 0x00ff00 : pixelAt(tiles, x, y),
    );
    const result = await read(padded(padded(scaled(solved, 12), [1, 1, 1, 1], 0x555555), [9, 9, 9, 9]));
    expect([solidsOf(result.maze), solve(result.maze).steps]).toEqual([tiles, trail.length - 1]);
  });
});

describe("walls of blocks that stand apart", () => {
  const blocks = (gap, ink, ground) =>
    padded(
      image(24 * tiles.width - gap, 24 * tiles.height - gap, (x, y) => {
        const isInBlock = x % 24 < 24 - gap && y % 24 < 24 - gap;
        return isInBlock && pixelAt(tiles, Math.floor(x / 24), Math.floor(y / 24)) === BLACK ? ink : ground;
      }),
      [3, 3, 3, 3].map((least) => Math.max(least, gap / 2)),
      ground,
    );

  it.each([2, 4, 6, 8])("are tiles in either shade, with gaps of %i pixels", async (gap) => {
    for (const [picture, options] of [
      [blocks(gap, BLACK, WHITE)],
      [blocks(gap, 0xcccccc, 0x0c0c0c)],
      [blocks(gap, 0xcccccc, 0x0c0c0c), { wall: "light" }],
    ]) {
      const result = await read(picture, options);
      expect([solidsOf(result.maze), solve(result.maze).steps]).toEqual([tiles, 2 * solve(maze).steps + 2]);
    }
  });

  it("are not confused with the floor of a small closed maze that is ruled", async () => {
    for (let seed = 0; seed < 4; seed++) {
      const closed = plain(gapMaze(3, 5, seed), { pitch: 2, wall: 1, gaps: false });
      expect(solidsOf((await read(ruled(closed, { line: 3 }))).maze)).toEqual(closed);
    }
  });

  it("are not confused with the floor of a ruled map that is open all round", async () => {
    const map = mapOf(
      "S........",
      ".##.#.##.",
      "..#......",
      ".#..##.#.",
      "...#...#.",
      ".#...#...",
      "........E",
    );
    expect(solidsOf((await asked(ruled(map, { line: 3 }))).maze)).toEqual(wallsOf(map));
  });
});

it("a dark photo with a bright corner is not a few huge tiles", async () => {
  const random = chance(1);
  const grain = () => [16, 8, 0].reduce((color, shift) => color + (Math.floor(random() * 24) << shift), 0);
  const photo = image(300, 300, (x, y) => (x < 100 && y >= 200 ? 0xe0e0e0 : 0x101010) + grain());
  expect((await refusal(() => read(padded(photo, [9, 9, 9, 9])))).message).toContain("wayout trace");
});

describe("two marks", () => {
  it.each([
    [BLUE, ORANGE],
    [RED, RED],
    [RED, BLUE],
    [PURPLE, GREEN],
  ])("in colours %i and %i are offered as the start and the exit", async (first, second) => {
    const result = await asked(withDot(withDot(closedLines, [51, 31], 6, first), [131, 91], 6, second));
    expect(endsOf(result).sort().join(" ")).toBe("1,2 4,6");
    expect(factsOf(result.maze).cells).toEqual(factsOf(maze).cells);
  });

  it("are not made of the two ends of a short trail", async () => {
    const trail = [31, 51, 71].reduce((under, x) => withDot(under, [x, 31], 6, PURPLE), closedLines);
    const { problem } = await refusal(() => read(withDot(trail, [131, 91], 6, ORANGE)));
    expect(problem).toMatch(/^Orange may mark/);
  });

  it("may be small dots that miss the middles of their cells", async () => {
    const result = await read(withDot(withDot(closedLines, [46, 26], 2, RED), [136, 95], 2, GREEN));
    expect(endsOf(result).join(" ")).toBe("4,6 1,2");
  });

  it("may be outlined dots that spill over the tiles round them", async () => {
    const picture = withDot(
      withDot(scaled(closedTiles, 20), [32, 28], 13, BLUE, BLACK),
      [308, 231],
      13,
      ORANGE,
      BLACK,
    );
    const result = await readAsked(toJpeg(picture, 90));
    expect([solidsOf(result.maze), endsOf(result)]).toEqual([
      closedTiles,
      [
        [1, 1],
        [11, 15],
      ],
    ]);
  });

  it("of one pixel each make a map of a picture with wide, empty rooms", async () => {
    const room = image(
      40,
      30,
      (x, y) =>
        ({ "5,6": BLUE, "33,20": 0xe91e63 })[`${x},${y}`] ??
        (x % 39 === 0 || y % 29 === 0 || (x === 17 && y < 22) ? BLACK : WHITE),
    );
    const result = await asked(room);
    expect([endsOf(result), solve(result.maze).steps]).toEqual([
      [
        [6, 5],
        [20, 33],
      ],
      46,
    ]);
  });

  it("may cover part of a thin wall", async () => {
    const result = await asked(withDot(withDot(closedLines, [51, 31], 11, BLUE), [131, 91], 11, ORANGE));
    expect(factsOf(result.maze).cells).toEqual(factsOf(maze).cells);
  });

  it("or one of its own colour and two alike, which are the exits", async () => {
    const two = withDot(withDot(closedLines, [51, 31], 6, ORANGE), [131, 91], 6, ORANGE);
    expect(endsOf(await asked(withDot(two, [71, 71], 6, BLUE)))).toEqual([
      [3, 3],
      [1, 2],
      [4, 6],
    ]);
  });

  it("may be named from among three colours, by a word or a code", async () => {
    const two = withDot(withDot(closedLines, [51, 31], 6, BLUE), [131, 91], 6, ORANGE);
    const three = withDot(two, [71, 71], 6, PURPLE);
    expect((await refusal(() => read(three))).code).toBe("ambiguous");
    expect(endsOf(await read(three, { start: "#ff8800", exits: ["Purple"] })).join(" ")).toBe("4,6 3,3");
    expect((await refusal(() => read(three, { start: "green" }))).problem).toContain("green");
  });
});

describe("a maze with few walls, and no posts where none meet", () => {
  const PITCH = 20;
  function sparse(options) {
    const made = generate(options);
    const posted = plain(made, { pitch: PITCH, gaps: false });
    const isInk = (x, y) => x >= 0 && x < posted.width && pixelAt(posted, x, y) === BLACK;
    const picture = image(posted.width, posted.height, (x, y) => {
      const isBarePost =
        x % PITCH < 2 && y % PITCH < 2 && ![-2, 2].some((by) => isInk(x + by, y) || isInk(x, y + by));
      return isBarePost ? WHITE : pixelAt(posted, x, y);
    });
    return { made, picture };
  }

  it.each([1, 2, 3])("is read whole (seed %i)", async (seed) => {
    const { made, picture } = sparse({ rows: 25, cols: 25, seed, loops: 0.62 });
    expect(factsOf((await read(picture)).maze)).toEqual(factsOf(made));
  });

  it.each([1, 2, 3])("is refused if a black trail runs through it (seed %i)", async (seed) => {
    const { made, picture } = sparse({ rows: 15, cols: 5, seed, loops: 0.4 });
    const cells = routeToCells(solve(made).route, made.start);
    const trailed = withLineThrough(picture, cells, PITCH, 2);
    expect((await refusal(() => read(trailed))).message).toContain("does not fit its cells");
  });
});

it("smoothed writing is no map of pixels, though two of its fringes are coloured", async () => {
  const isInk = (x, y) => y % 16 > 3 && y % 16 < 13 && (x + y) % 7 < 2;
  const writing = image(120, 96, (x, y) =>
    isInk(x, y) ? 0x010101 * (200 + ((x * 7 + y * 13) % 50)) : BLACK,
  );
  const dot = (color) => patch(1, 1, color);
  const fringed = pasted(pasted(writing, dot(0x70b0f0), 20, 22), dot(0xf0a060), 90, 71);
  expect((await refusal(() => read(fringed))).code).toBe("bad-file");
});
