// Pictures in cells that are more than black walls on white: ruled, framed, open, marked and painted.
import { describe, expect, it } from "vitest";
import { readMaze } from "../../src/formats/index.js";
import { routeToCells, solve } from "../../src/index.js";
import { refusal } from "../support/mazes.js";
import {
  BLACK,
  factsOf,
  gapMaze,
  image,
  padded,
  pixelAt,
  plain,
  scaled,
  solidsOf,
  toJpeg,
  toPng,
  WHITE,
} from "./images.js";

const [GREEN, RED, BLUE, ORANGE, PURPLE] = [0x00ab1c, 0xff0000, 0x2030e0, 0xff9000, 0x8020a0];
const maze = gapMaze(6, 8, 21);
const tiles = plain(maze, { pitch: 2, wall: 1 });
const closedTiles = plain(maze, { pitch: 2, wall: 1, gaps: false });
const closedLines = plain(maze, { pitch: 20, gaps: false });
const mapOf = (...rows) =>
  image(rows[0].length, rows.length, (x, y) => ({ "#": BLACK, S: GREEN, E: RED })[rows[y][x]] ?? WHITE);
const wallsOf = (map) => ({ ...map, pixels: map.pixels.map((color) => (color === BLACK ? BLACK : WHITE)) });
const read = (picture, options) => readMaze(toPng(picture), options);
const endsOf = ({ maze }) => [maze.start, ...maze.exits].map((cell) => cell && [cell.row, cell.col]);

function ruled(map, { size = 24, line = 2, lineColor = BLACK, wall = BLACK }) {
  return image(map.width * size + line, map.height * size + line, (x, y) => {
    const color = pixelAt(map, Math.floor(x / size), Math.floor(y / size));
    return x % size < line || y % size < line ? lineColor : color === BLACK ? wall : color;
  });
}

const withDot = (picture, [middleX, middleY], radius, color, outline = color) =>
  image(picture.width, picture.height, (x, y) => {
    const distance = Math.hypot(x - middleX, y - middleY);
    return distance < radius - 1.5 ? color : distance < radius ? outline : pixelAt(picture, x, y);
  });

describe("tiles with lines ruled between them", () => {
  const styles = [
    { wall: 0x282828, line: 4, size: 40 },
    { line: 1, size: 12 },
    { lineColor: 0x909090 },
    { lineColor: 0xc8c8c8, line: 1 },
  ];
  it.each(styles)("are tiles, and not a maze of closed cells: %j", async (style) => {
    const result = await read(ruled(tiles, style));
    expect(solidsOf(result.maze)).toEqual(tiles);
    expect(solve(result.maze).steps).toBe(2 * solve(maze).steps + 2);
  });

  it("need no outer wall", async () => {
    const map = mapOf("##...#E", "##.#.#.", "#..#...", "S.####.");
    const result = await read(ruled(map, styles[0]));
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

describe("tiles with no outer wall", () => {
  const map = mapOf("S.....", ".##.#.", "..#...", "#.#.#E", "......");

  it("keep the rows and columns of floor at their edges", async () => {
    for (const file of [toPng(scaled(map, 10)), toJpeg(scaled(map, 15), 85)]) {
      const result = await readMaze(file);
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
    const result = await read(scaled(wallsOf(map), 10));
    expect([solidsOf(result.maze), endsOf(result)]).toEqual([wallsOf(map), [null]]);
  });

  it("are refused where a margin hides their size", async () => {
    expect((await refusal(() => read(padded(scaled(wallsOf(map), 10), [15, 15, 15, 15])))).canTrace).toBe(
      true,
    );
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

describe("two marks", () => {
  it.each([
    [BLUE, ORANGE, "in reading order"],
    [RED, RED, "in reading order"],
    [RED, BLUE, "the other way round"],
    [PURPLE, GREEN, "the other way round"],
  ])("in colours %i and %i are the start and the exit, %s", async (first, second, order) => {
    const result = await read(withDot(withDot(closedLines, [51, 31], 6, first), [131, 91], 6, second));
    const ends = [
      [1, 2],
      [4, 6],
    ];
    expect(endsOf(result)).toEqual(order === "in reading order" ? ends : ends.reverse());
    expect(factsOf(result.maze).cells).toEqual(factsOf(maze).cells);
  });

  it("may be outlined dots that spill over the tiles round them", async () => {
    const picture = withDot(
      withDot(scaled(closedTiles, 20), [32, 28], 13, BLUE, BLACK),
      [308, 231],
      13,
      ORANGE,
      BLACK,
    );
    const result = await readMaze(toJpeg(picture, 90));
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
    const result = await read(room);
    expect([endsOf(result), solve(result.maze).steps]).toEqual([
      [
        [6, 5],
        [20, 33],
      ],
      46,
    ]);
  });

  it("may cover part of a thin wall", async () => {
    const result = await read(withDot(withDot(closedLines, [51, 31], 11, BLUE), [131, 91], 11, ORANGE));
    expect(factsOf(result.maze).cells).toEqual(factsOf(maze).cells);
  });

  it("or one of its own colour and two alike, which are the exits", async () => {
    const two = withDot(withDot(closedLines, [51, 31], 6, ORANGE), [131, 91], 6, ORANGE);
    expect(endsOf(await read(withDot(two, [71, 71], 6, BLUE)))).toEqual([
      [3, 3],
      [1, 2],
      [4, 6],
    ]);
  });

  it("are not chosen from among three colours, and then the corners are not used either", async () => {
    const two = withDot(withDot(closedLines, [51, 31], 6, BLUE), [131, 91], 6, ORANGE);
    expect(endsOf(await read(withDot(two, [71, 71], 6, PURPLE)))).toEqual([null]);
  });
});
