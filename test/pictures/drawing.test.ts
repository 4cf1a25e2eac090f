import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { drawPng, drawSvg } from "../../src/draw/index.js";
import { defaultCellSize } from "../../src/draw/png.js";
import { writeMaze } from "../../src/formats/index.js";
import { distances, generate } from "../../src/index.js";
import { newGrid } from "../../src/maze/grid.js";
import { anyMaze, refusal, tiles } from "../support/mazes.js";
import { drawn, pixelAt } from "./images.js";

const room = tiles("S.#./..#X");
const wallsIn = (svg) => [...svg.match(/linecap="square" d="(.*?)"/)[1].matchAll(/M(\d+) (\d+)([hv])(\d+)/g)];

describe("drawSvg", () => {
  it("draws each wall once, merged with its neighbours", () =>
    fc.assert(
      fc.property(anyMaze(), (maze) => {
        const drawnWalls = [];
        for (const [, x, y, way, length] of wallsIn(drawSvg(maze)).filter((match) => match[4] !== "0")) {
          const step = (by) => (way === "h" ? `north ${y},${+x + by}` : `west ${+y + by},${x}`);
          expect(drawnWalls).not.toContain(step(-1));
          drawnWalls.push(...Array.from({ length }, (_, by) => step(by)));
        }
        const walls = [];
        for (let row = 0; row <= maze.rows; row++) {
          for (let col = 0; col <= maze.cols; col++) {
            if (col < maze.cols && !maze.canMove({ row, col }, "north")) walls.push(`north ${row},${col}`);
            if (row < maze.rows && !maze.canMove({ row, col }, "west")) walls.push(`west ${row},${col}`);
          }
        }
        expect(drawnWalls.sort()).toEqual(walls.sort());
      }),
      { numRuns: 60 },
    ));

  it("marks the start and the exit by different shapes", () => {
    expect(drawSvg(room)).toContain('<circle cx="0.5" cy="0.5"');
    expect(drawSvg(room)).toContain('d="M3.245 1.245h0.51v0.51h-0.51z"');
    expect(drawSvg(room.with({ start: null, exits: [] }))).not.toMatch(/circle|h0\.51/);
  });

  it("draws a route by its corners, and crosses the wall that stops it", () => {
    expect(drawSvg(tiles("S../..X"), { route: ["east", "east", "west", "south"] })).toContain(
      'd="M0.5 0.5H2.5H1.5V1.5"',
    );
    const blocked = drawSvg(room, { route: ["east", "east", "south"] });
    expect(blocked).toContain('d="M0.5 0.5H1.5"');
    expect(blocked).toContain('d="M1.8 0.3l0.4 0.4');
  });

  it("keeps a title as text", () => {
    const svg = drawSvg(room, { title: '<a b="c">&\0\x1b\ud800\uffff é🐭' });
    const safe = "&#60;a b=&#34;c&#34;&#62;&#38;\ufffd\ufffd\ufffd\ufffd é🐭";
    expect(svg).toContain(`<title>${safe}</title>`);
    expect(svg).toContain(`>${safe}</text>`);
  });

  it("is what writeMaze writes, and scales by cellSize", async () => {
    expect(await writeMaze(room, "svg")).toBe(drawSvg(room));
    expect(drawSvg(room, { cellSize: 80 })).toContain('width="410" height="250"');
  });
});

describe("drawPng", () => {
  const middles = (picture, maze) =>
    Array.from({ length: maze.cols }, (_, col) => pixelAt(picture, 34 + 32 * col, 34));

  it("shades only what can be reached, and crosses a blocked step", async () => {
    const picture = await drawn(room, { reachable: true, route: ["north"] });
    expect(middles(picture, room)).toEqual([0x22c55e, 0xfdeaa8, 0x1e293b, 0xffffff]);
    expect(pixelAt(picture, 34, 18)).toBe(0xf01818);
  });

  it("darkens a heat map with distance", async () => {
    const corridor = tiles("X......#.");
    const colors = middles(await drawn(corridor, { distances: distances(corridor) }), corridor);
    const greens = colors.slice(1, 7).map((color) => (color >> 8) & 255);
    expect(new Set(colors.slice(1, 7)).size).toBe(6);
    expect(greens).toEqual(greens.toSorted((a, b) => b - a));
    expect(colors[8]).toBe(0xffffff);
  });

  it("draws a pixel for each tile at cell size 1", async () => {
    const { pixels } = await drawn(tiles("S..#X"), { cellSize: 1, route: ["east"] });
    expect([...pixels]).toEqual([0x22c55e, 0x2f6bf5, 0xffffff, 0x1e293b, 0xf43f4e]);
  });

  it("shrinks its cells for large mazes", () => {
    expect([20, 100, 500, 2000, 8000].map((side) => defaultCellSize(newGrid(side, side)))).toEqual([
      32, 16, 8, 4, 2,
    ]);
  });
});

it("refuses bad options, and a picture past the limit", async () => {
  const maze = generate({ rows: 3, cols: 3, seed: 1 });
  for (const options of [{ cellSize: 0 }, { cellSize: 2.5 }, { title: 7 }, { colour: true }])
    for (const draw of [drawSvg, drawPng])
      expect((await refusal(() => draw(maze, options))).code).toBe("bad-option");
  expect((await refusal(() => drawPng(maze, { cellSize: 1 }))).code).toBe("bad-option");
  expect((await refusal(() => drawPng(maze, { cellSize: 9000 }))).code).toBe("too-large");
});
