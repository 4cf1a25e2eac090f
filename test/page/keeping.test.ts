// Nothing that the user has done is lost to a reload, a link, the Back button or a slip of the hand.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect } from "vitest";
import { folderWith, wayout } from "../support/command.js";
import { browserTest, drop, press, pressKeys, status, textOf } from "./browser.js";
import { goTo, openPage, openStored, openWith, pointAt, SMALL, steps } from "./page.js";

const STORED = JSON.parse(readFileSync(new URL("../fixtures/page-visit-1.json", import.meta.url), "utf8"));

browserTest(
  "a page that is written again shows its new maze, and there is a way back to either",
  async () => {
    const folder = folderWith({ "a.txt": SMALL, "b.txt": "S..E", "c.txt": "S....E" });
    const write = (file) => expect(wayout(["play", file, "-o", "hw.html"], { cwd: folder }).status).toBe(0);
    write("a.txt");
    const url = pathToFileURL(join(folder, "hw.html")).href;
    const page = await openPage(url);
    await pressKeys(page, "d");
    await page.reload();
    await steps(page).toBe("1");
    await press(page, "New maze");
    await textOf(page, "#maze-name").toMatch(/^Maze \d+/);
    await page.getByRole("button", { name: "Back to a.txt" }).click();
    await textOf(page, "#maze-name").toBe("a.txt");
    await steps(page).toBe("1");
    expect(page.url()).toBe(url);

    write("b.txt");
    await page.reload();
    await textOf(page, "#maze-name").toBe("b.txt");
    await steps(page).toBe("0");
    await drop(page, "mine.txt", SMALL);
    await textOf(page, "#maze-name").toBe("mine.txt");
    await goTo(page, "Edit");
    await pressKeys(page, "Shift+ArrowDown");
    write("c.txt");
    await page.reload();
    await textOf(page, "#maze-name").toBe("c.txt");
    await textOf(page, "#drawing-list").toBe("mine.txt, 2 × 3");
    await press(page, "Go back to mine.txt");
    await textOf(page, ".caption").toBe("mine.txt 2 × 3, edited");
  },
);

browserTest(
  "a reload keeps strokes that the worker has not answered, with the name and the tab",
  async () => {
    const page = await openWith(SMALL);
    await goTo(page, "Edit");
    await page.evaluate(() => {
      Worker.prototype.postMessage = () => {};
      // This is what Chromium does when the address changes during a reload.
      history.replaceState(null, "");
    });
    await page.mouse.click(...(await pointAt(page, 1, 1.5)));
    await page.mouse.click(...(await pointAt(page, 0.5, 2)));
    await page.reload();
    await status(page).toContain("No escape The start reaches 2 cells");
    await textOf(page, ".caption").toBe("test.txt 2 × 3, edited");

    // With the real worker, and no wait at all.
    await page.mouse.click(...(await pointAt(page, 1, 1.5)));
    await page.reload();
    await status(page).toContain("A way out in 3 steps");
    await textOf(page, ".caption").toBe("test.txt 2 × 3, edited");
  },
);

browserTest("a drawing that New maze replaces comes back by undo, or after a reload", async () => {
  const page = await openWith(SMALL);
  await goTo(page, "Edit");
  await pressKeys(page, "Shift+ArrowDown");
  await goTo(page, "Play");
  const replace = async () => {
    await textOf(page, ".caption").toBe("test.txt 2 × 3, edited");
    await textOf(page, "#drawing-list").toBe("");
    await press(page, "New maze");
    await textOf(page, "#notes").toContain("Your drawing is kept");
  };
  await replace();
  await pressKeys(page, "Control+z");
  await replace();
  await press(page, "New maze");
  await textOf(page, "#notes").toBe("");
  await page.reload();
  await textOf(page, "#drawing-list").toBe("test.txt, 2 × 3");
  await press(page, "Go back to my drawing");
  await textOf(page, "#drawing-list").toBe("");
  await pressKeys(page, "s d d");
  await status(page).toContain("Escaped in 3 steps");
});

browserTest("two tabs keep their own drawings", async () => {
  const first = await openWith(SMALL);
  // A tab that is opened from another starts with a copy of its storage.
  const [second] = await Promise.all([
    first.waitForEvent("popup"),
    first.evaluate(() => void open(location.href)),
  ]);
  await textOf(second, "#maze-size").toBe("2 × 3");
  const tabs = [
    [first, [1, 1.5], "The start reaches 3 cells"],
    [second, [0.5, 1], "The start reaches 1 cell,"],
  ];
  for (const [page, wall] of tabs) {
    await goTo(page, "Edit");
    await page.mouse.click(...(await pointAt(page, ...wall)));
  }
  for (const [page] of tabs) await page.reload();
  for (const [page, , verdict] of tabs) await status(page).toContain(verdict);
});

browserTest("version 1 of what the page stores opens whole, and is stored again as it was", async () => {
  const page = await openStored(STORED);
  await status(page).toContain("The route leads out");
  await textOf(page, ".caption").toBe("Maze 77 2 × 3, edited");
  await textOf(page, "#heat-max").toBe("3");
  const stored = await page.evaluate(() => {
    dispatchEvent(new Event("pagehide"));
    return JSON.parse(sessionStorage.getItem(`wayout-visit:${history.state.visit}`));
  });
  expect(stored).toMatchObject(STORED);
  await goTo(page, "Edit");
  await pressKeys(page, "b ArrowDown Enter");
  await textOf(page, "#editor [aria-live]").toBe("(1,0) opens east");
});
