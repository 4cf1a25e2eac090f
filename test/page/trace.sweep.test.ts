// Tracing by keyboard, on a phone, and in a page that the command wrote.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect } from "vitest";
import { folderWith, wayout } from "../support/command.js";
import {
  axeFindings,
  browserTest,
  drop,
  eventually,
  PHONE,
  press,
  pressKeys,
  status,
  textOf,
} from "./browser.js";
import { openPage, PAGE, pixelAt } from "./page.js";
import { MIDDLE, roundMaze } from "./round-maze.js";

browserTest("two openings need no click, and the keys can put an end where there is no escape", async () => {
  const page = await openPage();
  await drop(page, "through.png", roundMaze([[45], [90, 90], [135, 270], [180, 0, 180]]));
  await status(page).toContain("Found a way out");
  await pressKeys(page, "ArrowUp Enter");
  await pressKeys(page, `${"ArrowUp ".repeat(17)}Enter`);
  await status(page).toContain("No escape");
  expect(await page.locator("#save-trace").isDisabled()).toBe(true);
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
  await status(page).toContain("or click the start");
  await page.touchscreen.tap(...(await pixelAt(page, MIDDLE)));
  await page.touchscreen.tap(...(await pixelAt(page, [12, 200])));
  await status(page).toContain("Found a way out A click moves the start");
  expect(await axeFindings(page)).toEqual([]);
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
  await press(page, "Why can't I play or edit it?");
  await status(page).toMatch(/Cannot read it yet.*round/);
  await page.getByRole("img", { name: "The file" }).waitFor();
  await press(page, "Cancel");
  await page.reload();
  await status(page).toContain("Found a way out");
  // With the sample maze in its address, a bookmark would not open the picture.
  expect(page.url()).toBe(url);

  await drop(page, "other.png", roundMaze());
  await status(page).toContain("or click the start");
  await page.getByRole("button", { name: "Back to round.png" }).click();
  await textOf(page, ".caption").toBe("round.png 400 × 400 pixels");
  await eventually(() => page.locator("#own-maze").isHidden()).toBe(true);
});
