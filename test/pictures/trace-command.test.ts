import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { COLORS } from "../../src/draw/style.js";
import { command, folderWith } from "../support/command.js";
import { withOrientation } from "./files.js";
import { fromPng, gapMaze, image, pasted, patch, pixelAt, plain, toJpeg, toPng } from "./images.js";
import { faultsOf, sceneOf } from "./scenes.js";
import { shapedMaze } from "./shapes.js";

const maze = shapedMaze("round", { size: 4 });
const { picture, place } = sceneOf(maze);
const sealed = sceneOf(shapedMaze("round", { size: 4, sealed: true })).picture;
const round = toPng(picture);
const run = async (args, files = { "round.png": round }) => {
  const cwd = folderWith(files);
  return { cwd, ...(await command(args, { cwd })) };
};

it("is what solve points to, and paints the route that it reports on the picture", async () => {
  expect((await run(["solve", "round.png"])).stderr).toMatch(/round or hexagonal.*wayout trace/);
  const { cwd, status, stdout } = await run(["trace", "round.png", "--json", "-o", "solved.png"]);
  const { escapable, points } = JSON.parse(stdout);
  expect([status, escapable, faultsOf(maze, place, points)]).toEqual([
    0,
    true,
    { wallsCrossed: 0, doorsMissed: 0 },
  ]);
  const solved = fromPng(readFileSync(join(cwd, "solved.png")));
  expect([points[0], points[points.length >> 1]].map((point) => pixelAt(solved, ...point))).toEqual([
    COLORS.start,
    COLORS.route,
  ]);
  expect(
    solved.pixels.filter((color, at) => picture.pixels[at] === 0 && color === COLORS.route),
  ).toHaveLength(0);
});

it("counts pixels as a viewer shows them, in a photo that the phone stored on its side", async () => {
  const stored = image(picture.height, picture.width, (x, y) => pixelAt(picture, picture.width - 1 - y, x));
  const [from, to] = maze.endsAt(0.5).map((end) => place(end).map(Math.round));
  const { stdout } = await run(["trace", "photo.jpg", "--from", `${from}`, "--to", `${to}`, "--json"], {
    "photo.jpg": withOrientation(toJpeg(stored, 80), 6, true),
  });
  const { points } = JSON.parse(stdout);
  expect([points[0], points.at(-1), faultsOf(maze, place, points)]).toEqual([
    from,
    to,
    { wallsCrossed: 0, doorsMissed: 0 },
  ]);
});

it("exits with 1 when there is no escape", async () => {
  const { status, stdout } = await run(["trace", "sealed.png"], { "sealed.png": toPng(sealed) });
  expect([status, stdout]).toEqual([1, expect.stringContaining("No escape")]);
});

it.each([
  [["--from", "left"], "Write a pixel as X,Y"],
  [["--to", "5,9999"], "5,9999 is not in the picture"],
  [["-o", "solved.jpg"], "must end in .png"],
  [["-o", "round.png"], "round.png"],
])("refuses %j, and leaves the picture alone", async (flags, message) => {
  const { cwd, status, stderr } = await run(["trace", "round.png", ...flags]);
  expect([status, stderr]).toEqual([2, expect.stringContaining(message)]);
  expect(readFileSync(join(cwd, "round.png"))).toEqual(Buffer.from(round));
});

it("asks for the ends that a picture does not show, and says how to click them", async () => {
  const closed = sceneOf(shapedMaze("square", { size: 4, ends: "inside" })).picture;
  const { status, stderr } = await run(["trace", "closed.png"], { "closed.png": toPng(closed) });
  expect([status, stderr]).toEqual([2, expect.stringMatching(/--from X,Y --to X,Y.*wayout play/s)]);
});

it("gives a question's choices as flags, and takes colours for the ends", async () => {
  const dots = [0x2030d0, 0xff9000, 0x9020c0].reduce(
    (under, color, i) => pasted(under, patch(10, 10, color), 8 + 48 * i, 8 + 48 * i),
    plain(gapMaze(5, 5, 9), { pitch: 24, gaps: false }),
  );
  const files = { "dots.png": toPng(dots) };
  const asked = await run(["trace", "dots.png", "--json"], files);
  const [choice] = JSON.parse(asked.stdout).error.advice;
  expect([asked.status, choice.options.map(({ name }) => name)]).toEqual([2, ["from", "to"]]);
  const { from, to } = JSON.parse(
    (await run(["trace", "dots.png", "--json", "--start", "orange", "--exit", "blue"], files)).stdout,
  );
  expect([from, to].map((end) => pixelAt(dots, ...end))).toEqual([0xff9000, 0x2030d0]);
});

it("reports a file that is no picture in JSON too", async () => {
  const { status, stdout } = await run(["trace", "maze.txt", "--json"], { "maze.txt": "#S.E#" });
  expect([status, JSON.parse(stdout).error.code]).toEqual([2, "bad-file"]);
});
