import { decode } from "fast-png";
import { expect } from "vitest";
import { browserTest, colourAt, download, drop, eventually, pressKeys, status, textOf } from "../browser.js";
import { goTo, PAGE, pixelAt, SMALL, shareWith } from "../page.js";
import { MIDDLE, roundMaze, SIDE } from "../round-maze.js";

/** Halfway between the two inner rings, where every route out of the middle passes on one side or the other. */
const PASSES = [
  [200, 133],
  [200, 267],
];

/** The middle, on the screen, of all that is drawn in one of the theme's colours. */
const middleOf = (page, name) =>
  page.evaluate((name) => {
    const canvas = document.querySelector("canvas");
    const { left, top } = canvas.getBoundingClientRect();
    const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext("2d", {
      willReadFrequently: true,
    });
    copy.drawImage(canvas, 0, 0);
    const pixels = new Uint32Array(copy.getImageData(0, 0, canvas.width, canvas.height).data.buffer);
    copy.fillStyle = getComputedStyle(canvas).getPropertyValue(`--${name}`);
    copy.fillRect(0, 0, 1, 1);
    const [wanted] = new Uint32Array(copy.getImageData(0, 0, 1, 1).data.buffer);
    const found = [];
    for (let at = pixels.indexOf(wanted); at >= 0; at = pixels.indexOf(wanted, at + 1)) found.push(at);
    const mean = (partOf) => found.reduce((sum, at) => sum + partOf(at), 0) / found.length;
    return found.length > 0
      ? [left + mean((at) => at % canvas.width), top + mean((at) => Math.floor(at / canvas.width))]
      : undefined;
  }, name);

browserTest("a round maze is shown as it is, asked about, traced between two clicks, and saved", async () => {
  const page = await shareWith(SMALL);
  await drop(page, "round.png", roundMaze());
  await status(page).toContain("Which is meant?");
  await eventually(() => middleOf(page, "start")).toBeDefined();
  expect(await page.locator("#save-trace").isDisabled()).toBe(true);
  await page
    .getByRole("button", { name: /a route of/ })
    .last()
    .click();
  await status(page).toContain("Found a way out");
  await pressKeys(page, "Control+z");
  await textOf(page, ".caption").toBe("round.png 400 × 400 pixels");
  await eventually(async () => colourAt(page, await pixelAt(page, [200, 20]))).toBe("#000000");
  await page.mouse.click(...(await pixelAt(page, MIDDLE)));
  await page.mouse.click(...(await pixelAt(page, [12, 200])));
  await status(page).toContain("Found a way out A click moves the start");
  await pressKeys(page, "Control+z Control+z");
  await status(page).toContain("Which is meant?");
  await pressKeys(page, "Control+y Control+y");

  const file = await download(page, "Save the picture with its route");
  const { width, channels, data } = decode(file.bytes);
  expect([file.name, width]).toEqual(["round-answer.png", SIDE]);
  const across = ([x, y]) => Array.from({ length: 31 }, (_, index) => [x, y - 15 + index]);
  const isRoute = ([x, y]) => data[channels * (y * width + x) + 2] - data[channels * (y * width + x)] > 100;
  const painted = PASSES.map((pass) => across(pass).filter(isRoute)).filter((pixels) => pixels.length > 0);
  expect(painted).toHaveLength(1);
  const middleOfRoute = painted[0][painted[0].length >> 1];
  await eventually(async () => colourAt(page, await pixelAt(page, middleOfRoute))).toBe("#2f6bf2");

  await goTo(page, "Share");
  await status(page).toContain("Share this picture");
  await textOf(page, ".caption").toBe("round.png 400 × 400 pixels");
  expect(await page.locator("#share :is(button, input):visible").allTextContents()).toEqual([
    "Save the picture with its route",
  ]);
  expect((await download(page, "Save the picture with its route")).bytes).toEqual(file.bytes);
  expect(page.url()).toBe(PAGE);

  await page.reload();
  await status(page).toContain("Share this picture");
  await goTo(page, "Trace");
  await status(page).toContain("Found a way out");
  await goTo(page, "Play");
  await goTo(page, "Share");
  await status(page).toContain("Share this maze");
  await textOf(page, ".caption").toBe("test.txt 2 × 3");
  await goTo(page, "Trace");
  await drop(page, "line.txt", "S..E");
  await status(page).toContain("Find the way out");
});

browserTest("a start on the guessed exit swaps the ends, and a refused click keeps its turn", async () => {
  const page = await shareWith(SMALL);
  await drop(page, "through.png", roundMaze([[45], [90, 90], [135, 270], [180, 0, 180]]));
  await status(page).toContain("Found a way out");
  await eventually(() => middleOf(page, "exit")).toBeDefined();
  const [start, exit] = [await middleOf(page, "start"), await middleOf(page, "exit")];
  const isAt = async (end, [x]) => Math.abs((await middleOf(page, end))?.[0] - x) < 3;
  await page.mouse.click(...exit);
  await status(page).toContain("Found a way out A click moves the exit");
  await eventually(async () => [await isAt("start", exit), await isAt("exit", start)]).toEqual([true, true]);

  await page.mouse.click(...exit);
  await status(page).toMatch(/Cannot trace a route Both ends .* A click moves the exit/);
  await page.mouse.click(...start);
  await status(page).toContain("Found a way out A click moves the start");
  await eventually(() => isAt("start", exit)).toBe(true);
});
