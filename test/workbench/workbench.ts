// Drives the built workbench as a learner would.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect } from "vitest";
import { drop, openInChromium, press, textOf } from "../page/browser.js";
import { folderWith, ROOT, wayout } from "../support/command.js";

export const WORKBENCH_FILE = join(ROOT, "dist/workbench.html");
export const WORKBENCH = pathToFileURL(WORKBENCH_FILE).href;
/** Python starts slowly on a busy machine, and some tests start it more than once. */
export const LONG = 400_000;

/** Writes a page for this file, and returns its address. */
export function pageFor(name, code, cwd = folderWith()) {
  writeFileSync(join(cwd, name), code);
  expect(wayout(["workbench", name, "-o", "page.html"], { cwd }).status).toBe(0);
  return pathToFileURL(join(cwd, "page.html")).href;
}

export const exampleFile = (example, name) => join(ROOT, "examples/assignments", example, name);

/** The same for one of the example assignments. With `file`, the page opens on that in place of the starter. */
export function pageForExample(example, file = {}) {
  const cwd = folderWith(file);
  const args = [...Object.keys(file), "--rubric", exampleFile(example, "rubric.json"), "-o", "page.html"];
  expect(wayout(["workbench", ...args], { cwd })).toMatchObject({ status: 0, stderr: "" });
  return pathToFileURL(join(cwd, "page.html")).href;
}

export async function openWorkbench(url = WORKBENCH, options = {}) {
  const page = await openInChromium(url, {
    offline: true,
    viewport: { width: 1366, height: 625 },
    ...options,
  });
  page.setDefaultTimeout(120_000);
  return page;
}

/** The editor draws only the lines in view, so this is for short code. */
export const codeIn = async (page) => (await page.locator(".cm-line").allTextContents()).join("\n");

export async function type(page, code) {
  await page.getByRole("textbox", { name: "Your code" }).focus();
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.insertText(code);
}

export async function openFile(page, name, code) {
  await drop(page, name, code);
  await textOf(page, "#file-name").toBe(name);
}

/** Presses a button that runs the code, and returns the status once that is over. */
export async function act(page, button) {
  await press(page, button);
  await page.locator('#stop[aria-disabled="true"]').waitFor();
  return page.getByRole("status").textContent();
}

export async function expectMark(page, kind, text) {
  expect((await page.locator(`.line-${kind}`).textContent()).trim()).toBe(text);
}

export const shownFor = (page, name) =>
  page
    .locator(".variable", { has: page.getByText(name, { exact: true }) })
    .locator(".value")
    .textContent();
