// What the tests of page.html share. browser.ts has what the tests of every page share.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { readMaze, writeMaze } from "../../src/formats/index.js";
import { ROOT } from "../support/command.js";
import {
  colourAt,
  drop,
  eventually,
  openInChromium,
  paste,
  press,
  shareInChromium,
  textOf,
} from "./browser.js";

export const PAGE_FILE = join(ROOT, "dist/page.html");
export const PAGE = pathToFileURL(PAGE_FILE).href;

export async function openPage(url = PAGE, options = {}) {
  const page = await openInChromium(url, options);
  await textOf(page, "#maze-name").not.toBe("");
  return page;
}

export async function openWith(drawing, options = {}) {
  return show(await openPage(PAGE, options), drawing);
}

/** For a test that leaves the page fit for the next one: this maze is newly opened, in Play. */
export async function shareWith(drawing) {
  const page = await shareInChromium("page", () => PAGE);
  await paste(page, "#maze=1.1x2.0.1.I");
  await textOf(page, "#maze-name").toBe("Shared maze");
  await goTo(page, "Play");
  return show(page, drawing);
}

async function show(page, drawing) {
  await drop(page, "test.txt", drawing);
  await textOf(page, "#maze-name").toBe("test.txt");
  return page;
}

export const goTo = (page, name) => press(page, name, "header");

/** Two rows of three. Its one route is east, south, east. */
export const SMALL = `
+---+---+---+
| S         |
+---+   +---+
|         E |
+---+---+---+`;

/** Where a place in SMALL is on the screen. So small a maze is centred, at 96 pixels a cell. */
export async function pointAt(page, row, col) {
  const { x, y, width, height } = await page.evaluate(() =>
    document.querySelector("canvas").getBoundingClientRect(),
  );
  return [x + width / 2 + (col - 1.5) * 96, y + height / 2 + (row - 1) * 96];
}

export async function expectColour(page, row, col, name) {
  const wanted = await page.evaluate(
    (name) => getComputedStyle(document.body).getPropertyValue(`--${name}`),
    name,
  );
  await eventually(async () => colourAt(page, await pointAt(page, row, col))).toBe(wanted);
}

/** Where a place in any maze or picture is on the screen, once the stage has been laid out. */
export const onScreen = (page, row, col) =>
  page.evaluate(
    async (place) => {
      const canvas = document.querySelector("canvas");
      await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
      const { left, top } = canvas.getBoundingClientRect();
      const [across, down] = canvas.__zoom.apply(place);
      return [left + across, top + down];
    },
    [col, row],
  );

export const clickCell = async (page, row, col) =>
  page.mouse.click(...(await onScreen(page, row + 0.5, col + 0.5)));

export const pixelAt = (page, [x, y]) => onScreen(page, y + 0.5, x + 0.5);

export const asJson = async (file) => writeMaze((await readMaze(file)).maze, "json");

export const drawings = (page) => eventually(() => page.locator("#drawing-list bdi").allTextContents());

export const steps = (page) => textOf(page, "#play-steps");

/** Opens the page as a reload would, with this in the browser's storage. */
export async function openStored(visit, url = PAGE) {
  const page = await openPage(url);
  await page.addInitScript((text) => {
    if (sessionStorage.getItem("planted")) return;
    sessionStorage.setItem("planted", "yes");
    sessionStorage.setItem(`wayout-visit:${history.state.visit}`, text);
  }, JSON.stringify(visit));
  await page.reload();
  return page;
}
