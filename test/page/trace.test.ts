import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { decode } from "fast-png";
import { expect } from "vitest";
import { folderWith, wayout } from "../support/command.js";
import {
  axeFindings,
  browserTest,
  colourAt,
  download,
  drop,
  eventually,
  PHONE,
  pressKeys,
  status,
  textOf,
} from "./browser.js";
import { goTo, openPage, PAGE } from "./page.js";
import { MIDDLE, roundMaze, SIDE } from "./round-maze.js";

/** Halfway between the two inner rings, where every route out of the middle passes on one side or the other. */
const PASSES = [
  [200, 133],
  [200, 267],
];

/** Where a pixel of the picture is on the screen. */
const onScreen = (page, pixel) =>
  page.locator("canvas").evaluate((canvas, [x, y]) => {
    const { left, top } = canvas.getBoundingClientRect();
    const [across, down] = canvas.__zoom.apply([x + 0.5, y + 0.5]);
    return [left + across, top + down];
  }, pixel);

/** The middle, on the screen, of all that is drawn in one of the theme's colours. */
const middleOf = (page, name) =>
  page.locator("canvas").evaluate((canvas, name) => {
    const { left, top } = canvas.getBoundingClientRect();
    const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext("2d");
    copy.drawImage(canvas, 0, 0);
    const pixels = new DataView(copy.getImageData(0, 0, canvas.width, canvas.height).data.buffer);
    const wanted = Number.parseInt(
      `${getComputedStyle(canvas).getPropertyValue(`--${name}`).slice(1)}ff`,
      16,
    );
    const found = [];
    for (let at = 0; 4 * at < pixels.byteLength; at++)
      if (pixels.getUint32(4 * at) === wanted) found.push(at);
    const mean = (partOf) => found.reduce((sum, at) => sum + partOf(at), 0) / found.length;
    return found.length > 0
      ? [left + mean((at) => at % canvas.width), top + mean((at) => Math.floor(at / canvas.width))]
      : undefined;
  }, name);

browserTest("a round maze is shown as it is, traced between two clicks, and saved", async () => {
  const page = await openPage();
  await drop(page, "round.png", roundMaze());
  await status(page).toContain("Click the start");
  await textOf(page, ".caption").toBe("round.png 400 × 400 pixels");
  await eventually(async () => colourAt(page, await onScreen(page, [200, 20]))).toBe("#000000");
  await page.mouse.click(...(await onScreen(page, MIDDLE)));
  await page.mouse.click(...(await onScreen(page, [12, 200])));
  await status(page).toContain("Found a way out A click moves the start");
  expect(await axeFindings(page)).toEqual([]);

  const file = await download(page, "Save the picture with its route");
  const { width, channels, data } = decode(file.bytes);
  expect([file.name, width]).toEqual(["round-answer.png", SIDE]);
  const across = ([x, y]) => Array.from({ length: 31 }, (_, index) => [x, y - 15 + index]);
  const isRoute = ([x, y]) => data[channels * (y * width + x) + 2] - data[channels * (y * width + x)] > 100;
  const painted = PASSES.map((pass) => across(pass).filter(isRoute)).filter((pixels) => pixels.length > 0);
  expect(painted).toHaveLength(1);
  const middleOfRoute = painted[0][painted[0].length >> 1];
  await eventually(async () => colourAt(page, await onScreen(page, middleOfRoute))).toBe("#2f6bf2");

  await goTo(page, "Share");
  await status(page).toContain("Share this picture");
  await textOf(page, ".caption").toBe("round.png 400 × 400 pixels");
  expect(await page.locator("#share :is(button, input):visible").allTextContents()).toEqual([
    "Save the picture with its route",
  ]);
  expect((await download(page, "Save the picture with its route")).bytes).toEqual(file.bytes);
  expect(page.url()).toBe(PAGE);

  await goTo(page, "Trace");
  await pressKeys(page, "Control+z Control+z");
  await status(page).toContain("Click the start");
  await goTo(page, "Play");
  await goTo(page, "Share");
  await status(page).toContain("Share this maze");
  await textOf(page, ".caption").toBe("Maze 319 13 × 17");
  await goTo(page, "Trace");
  await drop(page, "line.txt", "S..E");
  await status(page).toContain("Find the way out");
});

browserTest("two openings need no click, and the keys can put an end where there is no escape", async () => {
  const page = await openPage();
  await drop(page, "through.png", roundMaze([[45], [90, 90], [135, 270], [180, 0, 180]]));
  await status(page).toContain("Found a way out");
  await pressKeys(page, "ArrowUp Enter");
  await pressKeys(page, `${"ArrowUp ".repeat(17)}Enter`);
  await status(page).toContain("No escape");
  expect(await page.locator("#save-trace").isDisabled()).toBe(true);
});

browserTest("a start on the guessed exit swaps the ends, and a refused click keeps its turn", async () => {
  const page = await openPage();
  await drop(page, "through.png", roundMaze([[45], [90, 90], [135, 270], [180, 0, 180]]));
  await status(page).toContain("Found a way out");
  await eventually(() => middleOf(page, "exit")).toBeDefined();
  const [start, exit] = [await middleOf(page, "start"), await middleOf(page, "exit")];
  const isAt = async (end, [x]) => Math.abs((await middleOf(page, end))?.[0] - x) < 3;
  await page.mouse.click(...exit);
  await status(page).toContain("Found a way out A click moves the exit");
  await eventually(async () => [await isAt("start", exit), await isAt("exit", start)]).toEqual([true, true]);

  await page.mouse.click(...exit);
  await status(page).toMatch(/Cannot trace a route .*same.* A click moves the exit/);
  await page.mouse.click(...start);
  await status(page).toContain("Found a way out A click moves the start");
  await eventually(() => isAt("start", exit)).toBe(true);
});

browserTest("on a phone, taps place the ends in a WebP picture", async () => {
  const page = await openPage(PAGE, PHONE);
  await page.evaluate(
    async (bytes) => {
      const canvas = new OffscreenCanvas(400, 400);
      canvas.getContext("2d").drawImage(await createImageBitmap(new Blob([Uint8Array.from(bytes)])), 0, 0);
      const dataTransfer = new DataTransfer();
      const type = "image/webp";
      dataTransfer.items.add(new File([await canvas.convertToBlob({ type })], "round.webp", { type }));
      dispatchEvent(new DragEvent("drop", { dataTransfer }));
    },
    [...roundMaze()],
  );
  await status(page).toContain("Click the start");
  await page.touchscreen.tap(...(await onScreen(page, MIDDLE)));
  await page.touchscreen.tap(...(await onScreen(page, [12, 200])));
  await status(page).toContain("Found a way out A click moves the start");
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);
});

browserTest("wayout play opens a picture that has no cells in Trace, and so does a reload", async () => {
  const cwd = folderWith({ "round.png": roundMaze([[45], [90, 90], [135, 270], [180, 0, 180]]) });
  const { status: exit, stderr } = wayout(["play", "round.png", "-o", "out.html"], { cwd });
  expect([exit, stderr]).toEqual([0, expect.stringContaining("in its Trace tab")]);
  expect(wayout(["play", "round.png", "--start", "0,0", "-o", "out.html"], { cwd }).status).toBe(2);
  const url = pathToFileURL(join(cwd, "out.html")).href;
  const page = await openPage(url);
  await status(page).toContain("Found a way out");
  await textOf(page, "#why-no-cells").toContain("round");
  await page.reload();
  await status(page).toContain("Found a way out");
  // With the sample maze in its address, a bookmark would not open the picture.
  expect(page.url()).toBe(url);

  await drop(page, "other.png", roundMaze());
  await status(page).toContain("Click the start");
  await page.getByRole("button", { name: "Back to round.png" }).click();
  await textOf(page, ".caption").toBe("round.png 400 × 400 pixels");
  await eventually(() => page.locator("#own-maze").isHidden()).toBe(true);
});
