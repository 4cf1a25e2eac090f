// Drives the built workbench as a learner would.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect } from "vitest";
import {
  choose,
  drop,
  eventually,
  openInChromium,
  press,
  pressKeys,
  shareInChromium,
  textOf,
} from "../page/browser.js";
import { command, folderWith, ROOT } from "../support/command.js";

const WORKBENCH = pathToFileURL(join(ROOT, "dist/workbench.html")).href;
const WINDOW = { offline: true, viewport: { width: 1366, height: 625 } };
/** Python starts slowly on a busy machine, and some tests start it more than once. */
export const LONG = 400_000;

/** Returns the page's address. If it opens on JavaScript, Python is cut out of it, which is most of what it costs to load. */
async function writePage(args, cwd) {
  const { status, stdout, stderr } = await command(["workbench", ...args, "-o", "-"], { cwd });
  expect([status, stderr]).toEqual([0, ""]);
  const python = stdout.indexOf('<script type="application/octet-stream"');
  writeFileSync(join(cwd, "page.html"), /\.[jt]s$/.test(args[0]) ? stdout.slice(0, python) : stdout);
  return pathToFileURL(join(cwd, "page.html")).href;
}

export function pageFor(name, code, cwd = folderWith()) {
  writeFileSync(join(cwd, name), code);
  return writePage([name], cwd);
}

export const exampleFile = (example, name) => join(ROOT, "examples/assignments", example, name);

/** With `file`, the page opens on that in place of the assignment's starter. */
export function pageForExample(example, file = {}) {
  return writePage([...Object.keys(file), "--rubric", exampleFile(example, "rubric.json")], folderWith(file));
}

export async function openWorkbench(url = WORKBENCH, options = {}) {
  return openInChromium(await url, { ...WINDOW, ...options });
}

/** For a test that needs no reload. It opens this JavaScript or TypeScript in a page that other tests use too. */
export async function shareWorkbench(name, code) {
  const page = await shareInChromium("workbench", () => pageFor("shared.js", ""), WINDOW);
  await openFile(page, name, code);
  await press(page, "Maze");
  await choose(page, "Generated");
  return page;
}

/** The editor draws only the lines in view, so this is for short code. */
export const codeIn = (page) =>
  page.evaluate(() =>
    Array.from(document.querySelectorAll(".cm-line"), (line) => line.textContent).join("\n"),
  );

export async function type(page, code) {
  await page.focus('[aria-label="Your code"]');
  // The editor sets its own selection a moment after it gets the focus, which can undo a quick Ctrl+A.
  await eventually(async () => {
    await pressKeys(page, "ControlOrMeta+a Delete");
    return codeIn(page);
  }).toBe("");
  await page.keyboard.insertText(code);
  await eventually(async () => (await codeIn(page)) !== "").toBe(code !== "");
}

export async function openFile(page, name, code) {
  await drop(page, name, code);
  await textOf(page, "#file-name").toBe(name);
}

/** Presses a button that runs the code, and returns the status once that is over. */
export async function act(page, button) {
  await press(page, button);
  return page.evaluate(async () => {
    const stop = document.getElementById("stop");
    while (stop.ariaDisabled !== "true") await new Promise((resolve) => setTimeout(resolve, 20));
    return document.getElementById("status").textContent;
  });
}

export async function expectMark(page, kind, text) {
  expect((await page.locator(`.line-${kind}`).textContent()).trim()).toBe(text);
}

export const shownFor = (page, name) =>
  page
    .locator(".variable", { has: page.getByText(name, { exact: true }) })
    .locator(".value")
    .textContent();
