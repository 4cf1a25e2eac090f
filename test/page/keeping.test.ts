// Nothing that the user has done is lost to a reload, a link, the Back button or a slip of the hand.
import { readFileSync } from "node:fs";
import { expect } from "vitest";
import { browserTest, press, pressKeys, status, textOf } from "./browser.js";
import { goTo, openStored, openWith, pointAt, SMALL } from "./page.js";

const STORED = JSON.parse(readFileSync(new URL("../fixtures/page-visit-1.json", import.meta.url), "utf8"));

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
