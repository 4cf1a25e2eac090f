// Nothing that the user has done is lost to a reload, a closed tab, a link, the Back button or a slip of the hand.
import { readFileSync } from "node:fs";
import { expect } from "vitest";
import { browserTest, eventually, paste, press, pressKeys, status, textOf } from "../browser.js";
import { drawings, goTo, openStored, openWith, PAGE, pointAt, SMALL } from "../page.js";

const STORED = JSON.parse(readFileSync(new URL("../../fixtures/page-visit-1.json", import.meta.url), "utf8"));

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

browserTest("a drawing outlasts New maze and its tab, in its latest state, until it is deleted", async () => {
  const first = await openWith(SMALL);
  await goTo(first, "Edit");
  await pressKeys(first, "Shift+ArrowDown");
  await goTo(first, "Play");
  const replace = async () => {
    await textOf(first, ".caption").toBe("test.txt 2 × 3, edited");
    await drawings(first).toEqual([]);
    await press(first, "New maze");
    await textOf(first, "#notes").toContain("test.txt is listed in Open, with your edits.");
    await drawings(first).toEqual(["test.txt, 2 × 3"]);
  };
  await replace();
  await pressKeys(first, "Control+z");
  await replace();
  await press(first, "Go back to my drawing");
  await goTo(first, "Edit");
  await pressKeys(first, "Shift+ArrowRight");
  await status(first).toContain("A way out in 3 steps");
  await eventually(() => first.url()).toContain("#maze=1.2x3.0.5.TBI");

  const page = await first.context().newPage();
  await first.close();
  await page.goto(PAGE);
  await drawings(page).toEqual(["test.txt, 2 × 3"]);
  await goTo(page, "Open");
  await page.locator("#drawing-list bdi").click();
  await eventually(() => page.url()).toContain("#maze=1.2x3.0.5.TBI");

  // On its way, another drawing looks just like that one.
  await paste(page, "#maze=1.2x3.0.5.bBI");
  await textOf(page, ".caption").toBe("Shared maze 2 × 3");
  await goTo(page, "Edit");
  await pressKeys(page, "Shift+ArrowRight");
  await eventually(() => page.url()).toContain("#maze=1.2x3.0.5.TBI");
  await pressKeys(page, "Shift+ArrowDown");
  await status(page).toContain("No escape");
  await goTo(page, "Open");
  await press(page, "Generate");
  await drawings(page).toEqual(["Shared maze, 2 × 3", "test.txt, 2 × 3"]);
  page.once("dialog", (dialog) => dialog.accept());
  await press(page, "Delete all of these");
  await drawings(page).toEqual([]);
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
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
