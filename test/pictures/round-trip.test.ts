import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { drawPng } from "../../src/draw/index.js";
import { drawRouteOver } from "../../src/draw/over-picture.js";
import { readMaze, writeMaze } from "../../src/formats/index.js";
import { decodePicture } from "../../src/formats/kinds/picture/index.js";
import { openMaze } from "../../src/formats/read.js";
import { distances, generate, routeToCells, solve } from "../../src/index.js";
import { anyMaze, tiles } from "../support/mazes.js";
import { drawn, factsOf, fromPng, gapMaze, padded, pixelAt, plain, scaled, toJpeg, toPng } from "./images.js";

const RUNS = Number(process.env.RUNS ?? 1);
const withExits = (most) => anyMaze(most).filter((maze) => maze.exits.length > 0);
const readFacts = async (file) => factsOf((await readMaze(file)).maze);
const margins = fc.array(fc.nat(40), { minLength: 4, maxLength: 4 });

describe("our own PNG reads back", { timeout: 600_000 }, () => {
  it("with the same walls, solid cells, start and exits", () =>
    fc.assert(
      fc.asyncProperty(withExits(8), async (maze) => {
        expect(await readFacts(await writeMaze(maze, "png"))).toEqual(factsOf(maze));
      }),
      { numRuns: 8 * RUNS },
    ));

  it("at any cell size from 8, under a route, shading and a heat map", () =>
    fc.assert(
      fc.asyncProperty(
        withExits(9),
        fc.integer({ min: 8, max: 24 }),
        fc.boolean(),
        async (maze, cellSize, hot) => {
          const overlay = {
            route: solve(maze).route,
            reachable: true,
            distances: hot ? distances(maze) : undefined,
          };
          expect(await readFacts(await drawPng(maze, { cellSize, ...overlay }))).toEqual(factsOf(maze));
        },
      ),
      { numRuns: 8 * RUNS },
    ));

  it("after scaling, margins and JPEG compression", () =>
    fc.assert(
      fc.asyncProperty(
        withExits(7),
        fc.integer({ min: 45, max: 140 }),
        margins,
        fc.integer({ min: 40, max: 95 }),
        async (maze, percent, margin, quality) => {
          const picture = padded(scaled(await drawn(maze), percent / 100), margin);
          expect(await readFacts(toJpeg(picture, quality))).toEqual(factsOf(maze));
        },
      ),
      { numRuns: 4 * RUNS },
    ));

  it.each(["S..........X", "S/././X", "S.../..../...X", "###.###/###S###/###X###", "SX##../..##.."])(
    "when few walls show the lattice: %s",
    async (drawing) =>
      expect(await readFacts(await drawPng(tiles(drawing)))).toEqual(factsOf(tiles(drawing))),
  );

  it("where the route blends with an exit into a dark purple", async () => {
    const maze = tiles(".S.../#X...");
    const file = await drawPng(maze, { cellSize: 15, route: ["south"], reachable: true });
    expect(await readFacts(file)).toEqual(factsOf(maze));
  });

  it("with exits and no start", async () => {
    const maze = generate({ rows: 4, cols: 5, seed: 1 }).with({ start: null });
    expect((await readMaze(await drawPng(maze))).maze.exits).toEqual(maze.exits);
  });
});

describe("a plain picture of thin walls", { timeout: 600_000 }, () => {
  const side = fc.integer({ min: 2, max: 16 });

  it("is read at any pitch, blurred and compressed", () =>
    fc.assert(
      fc.asyncProperty(
        fc.tuple(side, side, fc.nat()),
        fc.record({
          pitch: fc.integer({ min: 120, max: 200 }).map((tenths) => tenths / 10),
          wall: fc.integer({ min: 2, max: 4 }),
        }),
        fc.integer({ min: 65, max: 130 }),
        margins,
        fc.integer({ min: 50, max: 95 }),
        async ([rows, cols, seed], style, percent, margin, quality) => {
          const maze = gapMaze(rows, cols, seed);
          const picture = scaled(padded(plain(maze, style), margin), percent / 100);
          expect(await readFacts(toJpeg(picture, quality))).toEqual(factsOf(maze));
        },
      ),
      { numRuns: 8 * RUNS },
    ));

  it("comes back with the route painted on it, and nothing else changed", async () => {
    const before = padded(plain(gapMaze(7, 9, 5), { pitch: 16 }), [5, 0, 9, 20]);
    const { maze, picture } = await openMaze(toPng(before), {});
    const { route } = solve(maze);
    const painted = await drawRouteOver(await decodePicture(picture.file), picture.placement, maze, route);
    const after = fromPng(painted);
    const cells = routeToCells(route, maze.start);
    const middles = cells.map(({ row, col }) => pixelAt(after, 29 + 16 * col, 14 + 16 * row));
    expect(middles).toEqual([0x22c55e, ...Array(route.length - 1).fill(0x2f6bf5), 0xffffff]);
    const isOnRoute = (x, y) => cells.some(({ row, col }) => (x - 20) >> 4 === col && (y - 5) >> 4 === row);
    const strays = after.pixels.filter(
      (color, at) =>
        color !== before.pixels[at] &&
        (before.pixels[at] === 0 || !isOnRoute(at % after.width, Math.floor(at / after.width))),
    );
    expect(strays).toHaveLength(0);
    expect(await readFacts(painted)).toEqual(factsOf(maze));
  });
});
