import { expect } from "vitest";
import { writeLink } from "../../web/page/worker/link.js";
import { boardOf } from "../../web/shared/board.js";
import { blankMaze } from "../../web/shared/editor/history.js";
import { browserTest, eventually, press, pressKeys, status, textOf } from "./browser.js";
import { expectColour, goTo, openWith, pointAt, SMALL } from "./page.js";

browserTest("a block gives back the walls that it covered, and letters choose the tools", async () => {
  const page = await openWith(SMALL);
  await goTo(page, "Edit");
  const before = page.url();
  await pressKeys(page, "b");
  const cell = await pointAt(page, 0.5, 2.5);
  await page.mouse.click(...cell);
  await expectColour(page, 0.5, 2.5, "block");
  await page.mouse.click(...cell);
  await eventually(() => page.url()).toBe(before);
  for (const name of ["Start", "Exits", "Pan", "Walls"]) {
    await pressKeys(page, name[0].toLowerCase());
    expect(await page.getByRole("radio", { name }).isChecked()).toBe(true);
  }
});

browserTest("a blank maze has a grid, and a drag that drifts draws a clean wall on it", async () => {
  const page = await openWith(SMALL);
  await goTo(page, "Edit");
  await press(page, "Start from a blank maze");
  await textOf(page, ".caption").toBe("My maze 2 × 3");
  await expectColour(page, 0.2, 2, "line");
  await page.mouse.move(...(await pointAt(page, 1.2, 0.1)));
  await page.mouse.down();
  for (const [row, col] of [
    [1.25, 0.9],
    [0.75, 1.3],
    [1.25, 2.1],
    [0.8, 2.9],
  ])
    await page.mouse.move(...(await pointAt(page, row, col)), { steps: 4 });
  await page.mouse.up();
  const close = [0, 1, 2].map((col) => ({ row: 0, col, direction: "south" }));
  await eventually(() => page.url()).toContain(writeLink(boardOf(blankMaze(2, 3).with({ close }))));

  await goTo(page, "Open");
  await page.getByLabel("Rows", { exact: true }).fill("4");
  await press(page, "Start blank");
  await status(page).toContain("from (0,0) to (3,16)");
});
