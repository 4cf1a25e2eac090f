// Ruled tiles with no outer wall, on a ground of another colour. Each takes the whole search for a lattice, twice.
import { describe, expect, it } from "vitest";
import { readMaze } from "../../src/formats/index.js";
import { solve } from "../../src/index.js";
import { refusal } from "../support/mazes.js";
import { readAsked } from "./asked.js";
import { BLACK, mapOf, padded, pasted, patch, ruled, scaled, solidsOf, toPng, wallsOf } from "./images.js";

const read = (picture) => readMaze(toPng(picture));
const asked = (picture, ...more) => readAsked(toPng(picture), ...more);

describe("on a dark ground that hides their outermost lines", () => {
  const map = mapOf("##...#E.", "##.#.#..", "#..#...#", "S.####.#", "..#.....", "#...##.#");
  const GROUND = 0x303840;

  it("may be oblong", async () => {
    const oblong = scaled(ruled(map, { size: 16, line: 1 }), 1.5, 1);
    const result = await asked(padded(oblong, [16, 36, 16, 36], GROUND));
    expect(solidsOf(result.maze)).toEqual(wallsOf(map));
  });

  it("may have pale walls, and a program's buttons beside them", async () => {
    const board = ruled(map, { size: 40, lineColor: GROUND, wall: 0xa8a8a8 });
    const button = patch(80, 50, 0xd0d0d0);
    const result = await asked(pasted(padded(board, [25, 19, 25, 120], GROUND), button, 20, 25));
    expect([solidsOf(result.maze), solve(result.maze).steps]).toEqual([wallsOf(map), 13]);
  });
});

describe("inside a margin of another colour", () => {
  const map = mapOf(
    "S.......",
    "..#..#..",
    "..##.#..",
    ".#...##.",
    "...#....",
    "..#..#..",
    "........",
    ".......E",
  );
  const framed = (style, ground) => padded(ruled(map, style), [25, 19, 25, 22], ground);

  it("keep a last row that is all floor", async () => {
    const roundTheEnd = mapOf("#S.#..#.", "...#.#..", "#..#..E#", ".#.#.#..", "#..#...#", "........");
    const board = ruled(roundTheEnd, { size: 21, lineColor: 0xc8c8c8, wall: 0x203070 });
    const result = await asked(
      pasted(padded(board, [25, 19, 25, 120], 0x303840), patch(80, 50, 0xd0d0d0), 20, 25),
    );
    expect([solidsOf(result.maze), solve(result.maze).steps]).toEqual([wallsOf(roundTheEnd), 13]);
  });

  it("keep the floor on every side", async () => {
    const result = await asked(framed({ size: 21, lineColor: 0xc8c8c8 }, 0xf0e0c0));
    expect([solidsOf(result.maze), solve(result.maze).steps]).toEqual([wallsOf(map), 14]);
  });

  it.each([
    [{ size: 27, lineColor: 0xc8c8c8 }, BLACK],
    [{ size: 34, lineColor: 0x909090, line: 1 }, 0xf0f0f0],
    [{ size: 12, lineColor: 0x808080, line: 1 }, 0x808080],
  ])("are never a bare room because their walls are pale: %j", async (style, ground) => {
    const picture = framed({ ...style, wall: 0xa8a8a8 }, ground);
    const { code } = await refusal(() => read(picture));
    const outcome =
      code === "ambiguous" ? solidsOf((await asked(picture, {}, /dark(?!.*part of)/)).maze) : code;
    expect([wallsOf(map), "bad-file"]).toContainEqual(outcome);
  });
});
