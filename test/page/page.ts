// What the tests of page.html share. browser.ts has what the tests of every page share.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { ROOT } from "../support/command.js";
import { colourAt, drop, eventually, openInChromium, textOf } from "./browser.js";

export const PAGE_FILE = join(ROOT, "dist/page.html");
export const PAGE = pathToFileURL(PAGE_FILE).href;

export async function openPage(url = PAGE, options = {}) {
  const page = await openInChromium(url, options);
  await page.locator("#maze-name:not(:empty)").waitFor({ state: "attached" });
  return page;
}

export async function openWith(drawing, options = {}) {
  const page = await openPage(PAGE, options);
  await drop(page, "test.txt", drawing);
  await textOf(page, "#maze-name").toBe("test.txt");
  return page;
}

export const goTo = (page, name) => page.getByRole("navigation").getByRole("button", { name }).click();

/** Two rows of three. Its one route is east, south, east. */
export const SMALL = `
+---+---+---+
| S         |
+---+   +---+
|         E |
+---+---+---+`;

/** Where a place in SMALL is on the screen. So small a maze is centred, at 96 pixels a cell. */
export async function pointAt(page, row, col) {
  const { x, y, width, height } = await page.locator("canvas").boundingBox();
  return [x + width / 2 + (col - 1.5) * 96, y + height / 2 + (row - 1) * 96];
}

export async function expectColour(page, row, col, name) {
  const wanted = await page.evaluate(
    (name) => getComputedStyle(document.body).getPropertyValue(`--${name}`),
    name,
  );
  await eventually(async () => colourAt(page, await pointAt(page, row, col))).toBe(wanted);
}
