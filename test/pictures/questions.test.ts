// Pictures with two fair readings get a question, and those that settle it get none.
import { describe, expect, it } from "vitest";
import { examineMaze } from "../../src/formats/examine.js";
import { readMaze } from "../../src/formats/index.js";
import { solve } from "../../src/index.js";
import { refusal } from "../support/mazes.js";
import { readAsked } from "./asked.js";
import { BLACK, gapMaze, image, padded, pixelAt, plain, recolored, scaled, toPng, WHITE } from "./images.js";

const COLORS = { "#": BLACK, S: 0x10b030, E: 0xe02020, "~": 0x60a0ff };
const mapOf = (...rows) => image(rows[0].length, rows.length, (x, y) => COLORS[rows[y][x]] ?? WHITE);
const inverted = (picture) => recolored(picture, { [BLACK]: WHITE, [WHITE]: BLACK });
const fileOf = (tiles) => toPng(scaled(tiles, 8));
const factsOf = ({ maze }) =>
  `${maze.rows}x${maze.cols} from ${maze.start.row},${maze.start.col}: ${solve(maze).steps}`;
const labelsOf = async (file, options) =>
  (await refusal(() => readMaze(file, options))).advice.map(({ label }) => label);

const ROWS = [
  "#########",
  "#S..#...#",
  "###.#.#.#",
  "#...#.#.#",
  "#.###.###",
  "#.......#",
  "#.#.###.#",
  "#.#.#..E#",
  "#########",
];
const walled = mapOf(...ROWS);
const open = mapOf("S.#....", "#.#.##.", "..#..#.", ".###.#.", ".....#E");

describe("tiles", () => {
  it("inside a dark outer wall need no question", async () =>
    expect(factsOf(await readMaze(fileOf(padded(walled, [2, 2, 2, 2]))))).toBe("9x9 from 1,1: 16"));

  it.each([
    ["light walls", inverted(walled), "9x9 from 1,1: 16"],
    ["light walls on a dark ground", inverted(padded(walled, [1, 1, 1, 1])), "9x9 from 1,1: 16"],
    ["a dark strip along one side", padded(walled, [1, 0, 0, 0], BLACK), "9x9 from 1,1: 16"],
    ["no outer wall", open, "5x7 from 0,0: 22"],
    ["light blocks and no outer wall", inverted(open), "5x7 from 0,0: 22"],
    ["light blocks on a dark ground", inverted(padded(open, [1, 1, 1, 1])), "5x7 from 0,0: 22"],
  ])("with %s are asked about, with the right choice first", async (_, tiles, facts) =>
    expect(factsOf(await readAsked(fileOf(tiles)))).toBe(facts),
  );

  it("with a margin in the colour of the floor can be read with it or without", async () => {
    const file = fileOf(padded(open, [1, 1, 1, 1]));
    expect((await labelsOf(file, { wall: "dark" })).join("; ")).toBe(
      "the margin is left out: 22 steps; the margin is part of the maze: 12 steps",
    );
    expect(factsOf(await readMaze(file, { wall: "dark", margin: "keep" }))).toBe("7x9 from 1,1: 12");
  });

  it("give no escape only once the other shade is ruled out", async () => {
    const file = fileOf(mapOf(...ROWS.with(6, "#.#.#####")));
    expect((await labelsOf(file)).join()).toMatch(/light.*\d steps/);
    expect(solve((await readMaze(file, { wall: "dark" })).maze).escapable).toBe(false);
  });

  it("of one pixel each and with no outer wall are asked about, if the ends are marked", async () =>
    expect(factsOf(await readAsked(toPng(open)))).toBe("5x7 from 0,0: 22"));

  it("keep a thick outer wall if each is one pixel", async () =>
    expect(factsOf(await readMaze(toPng(padded(walled, [1, 0, 0, 0], BLACK))))).toBe("10x9 from 2,1: 16"));

  it("take a role for a colour", async () => {
    const file = fileOf(mapOf("S.~....", "..~.##.", "..~..#.", ".#~#.#.", ".....#E"));
    const { view } = await examineMaze(file, {});
    expect(view.symbols.list.slice(0, 3).map(({ name, count }) => `${name} ${count}`)).toEqual([
      "#000000 7",
      "#ffffff 24",
      "#60a0ff 4",
    ]);
    expect(factsOf(await readMaze(file, { wall: "black" }))).toBe("5x7 from 0,0: 10");
    expect(factsOf(await readMaze(file, { wall: "#000000,blue" }))).toBe("5x7 from 0,0: 20");
    expect((await readMaze(file, { floor: "white", start: "red", exits: ["green"] })).maze.start).toEqual({
      row: 4,
      col: 6,
    });
  });
});

describe("thin walls with no outer wall", () => {
  const lines = plain(gapMaze(8, 9, 5), { pitch: 20, gaps: false });
  const cropped = (width, height) => image(width, height, (x, y) => pixelAt(lines, x, y));

  it("are asked about, since a maze that is cut off looks the same", async () => {
    const { maze } = await readAsked(toPng(cropped(140, 120)), {}, /edge is the outer wall/);
    expect([maze.rows, maze.cols]).toEqual([6, 7]);
  });
});
