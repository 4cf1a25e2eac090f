import { describe, expect, it } from "vitest";
import { tracePixels as trace } from "../../src/trace/pixels.js";
import { refusal } from "../support/mazes.js";
import { BLACK, gapMaze, image, padded, pasted, patch, pixelAt, plain, recolored, WHITE } from "./images.js";
import { asPicture, choicesOf, textOf } from "./traced.js";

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

  it("ends on a trail that fills its corridor leave the shade of the walls to ask", () => {
    const tiles = plain(maze, { pitch: 12, wall: 6, gaps: false });
    const ends = { from: [6, 6], to: [83, 83] };
    const trailed = [6, 78].reduce((under, at) => pasted(under, patch(6, 6, 0xff0000), at, at), tiles);
    expect(choicesOf(asPicture(trailed), ends).find(({ label }) => label.includes("dark")).escapable).toBe(
      true,
    );
  });

  it("a nook beside a maze with three openings settles no ends", async () => {
    const third = pasted(lines, patch(2, 22, WHITE), 20, 94);
    const roof = pasted(padded(third, [0, 40, 0, 0]), patch(2, 74, BLACK), 212, 56);
    const dots = [46, 140].reduce((under, top) => pasted(under, patch(9, 9, 0xe02020), 218, top), roof);
    const { message } = await refusal(() => trace(asPicture(dots)));
    expect(message).toMatch(/does not settle where the route starts/);
  });

  it("ends on a thin black trail leave it to ask too", () => {
    const tiles = plain(maze, { pitch: 24, wall: 12 });
    const { points } = trace(asPicture(tiles));
    const trailed = points.reduce((under, [x, y]) => pasted(under, patch(1, 1, BLACK), x, y), tiles);
    const ends = { from: points[0], to: points.at(-1) };
    expect(choicesOf(asPicture(trailed), ends).find(({ label }) => label.includes("dark")).escapable).toBe(
      true,
    );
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

it("a bent line is taken for an end only after a question", () => {
  const halves = image(400, 400, (x, y) => {
    const isInside = Math.min(x, y) >= 20 && Math.max(x, y) < 384;
    return isInside && ((x - 20) % 360 < 4 || (y - 20) % 60 < 4) ? BLACK : WHITE;
  });
  const started = pasted(halves, patch(20, 20, 0x10a030), 100, 42);
  expect(trace(asPicture(pasted(started, patch(20, 20, 0xe02020), 200, 282))).escapable).toBe(false);
  const bent = pasted(pasted(started, patch(40, 5, 0xe02020), 200, 272), patch(5, 40, 0xe02020), 235, 272);
  expect(choicesOf(asPicture(bent))[0].label).toMatch(/^the red mark at .* is the exit: no escape$/);
});
