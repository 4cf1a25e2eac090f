// Opens any of the built pages in Chromium. Every test fails on a console error or a network request.

import { readFileSync } from "node:fs";
import { inflateSync } from "node:zlib";
import { chromium } from "playwright-core";
import { afterAll, expect, onTestFailed, onTestFinished, test } from "vitest";
import which from "which";

export const PHONE = {
  viewport: { width: 360, height: 740 },
  hasTouch: true,
  isMobile: true,
  deviceScaleFactor: 2,
};

/** Python starts slowly on a busy machine. To see a failure sooner, set WAYOUT_PATIENCE to less. */
const PATIENCE_MILLISECONDS = Number(process.env.WAYOUT_PATIENCE ?? 100_000);

/** The address bar's popups cost more for each window than the page does. */
const POPUPS = ["WebUIOmniboxPopup", "WebUIOmniboxAimPopup"];
/** Our list replaces Playwright's, so it repeats those that keep the browser quiet and predictable. */
const AS_PLAYWRIGHT = [
  "AimEnabled",
  "AvoidUnnecessaryBeforeUnloadCheckSync",
  "HttpsUpgrades",
  "LensOverlay",
  "MediaRouter",
  "NetworkTimeServiceQuerying",
  "OptimizationHints",
  "PaintHolding",
  "PreconnectToSearch",
];

const FLAGS = [
  `--disable-features=${[...POPUPS, ...AS_PLAYWRIGHT]}`,
  "--disable-gpu",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
];

/**
 * Finds a browser by an environment variable, or else on PATH. Without one, its `test` skips, unless CI is set:
 * then it fails.
 */
export function findBrowser(title, variable, names) {
  const path =
    process.env[variable] || names.map((name) => which.sync(name, { nothrow: true })).find(Boolean);
  const missing = `Found no ${title}. Put it on PATH, or set ${variable} to its full path.`;
  // Vitest's default reporter does not show why a test was skipped.
  if (!path && !process.env.CI) process.stderr.write(`Skipping the tests in ${title}. ${missing}\n`);
  const testIfFound = (name, run, timeout?) =>
    test(
      name,
      async ({ skip }) => {
        if (!path && process.env.CI) throw new Error(missing);
        skip(!path, missing);
        await run();
      },
      timeout,
    );
  return { path, test: testIfFound };
}

const found = findBrowser("Chromium", "WAYOUT_CHROMIUM", ["chromium", "chromium-browser", "google-chrome"]);

let launch: ReturnType<typeof chromium.launch> | undefined;
/** The pages that stay open from test to test, by name. */
const shared = new Map();

async function closeBrowser() {
  const closing = launch;
  launch = undefined;
  shared.clear();
  await (await closing)?.close();
}

/** The tests of one file share a browser. */
export function browserTest(name, run, timeout?) {
  // This module is loaded once for many files, so a hook at its top level would serve only the first.
  afterAll(closeBrowser);
  found.test(name, run, timeout);
}

async function openContext(url, options) {
  launch ??= chromium.launch({ executablePath: found.path, args: FLAGS });
  const context = await (await launch).newContext({
    viewport: { width: 1200, height: 800 },
    reducedMotion: "reduce",
    ...options,
  });
  const faults = [];
  context.on(
    "console",
    (message) => ["error", "warning"].includes(message.type()) && faults.push(message.text()),
  );
  context.on("weberror", (error) => faults.push(String(error.error())));
  context.on("request", (request) => {
    if (!/^(blob|data):/.test(request.url()) && request.url() !== url.split("#")[0])
      faults.push(request.url());
  });
  const page = await context.newPage();
  page.setDefaultTimeout(PATIENCE_MILLISECONDS);
  await page.goto(url);
  return { page, faults };
}

/** `options` are those of a Playwright context. */
export async function openInChromium(url, options = {}) {
  const { page, faults } = await openContext(url, options);
  onTestFinished(async () => {
    await page.context().close();
    expect(faults).toEqual([]);
  });
  return page;
}

/** The same, but the page stays open for the next test that asks for it by name, unless this one fails. */
export async function shareInChromium(name, makeUrl, options = {}) {
  if (!shared.has(name)) shared.set(name, await openContext(await makeUrl(), options));
  const { page, faults } = shared.get(name);
  onTestFailed(() => void shared.delete(name));
  onTestFinished(() => expect(faults.splice(0)).toEqual([]));
  return page;
}

export const eventually = (read) => expect.poll(read, { timeout: PATIENCE_MILLISECONDS, interval: 50 });
export const textOf = (page, selector) =>
  eventually(() => page.evaluate((css) => document.querySelector(css).textContent, selector));
export const status = (page) => textOf(page, "[role=status]");

/** Clicks the one button with this text or label, once a user could. Playwright's own way costs several times as much. */
export const press = (page, name, within = "main") =>
  eventually(() => page.evaluate(pressInPage, [name, within])).toBe("pressed");

function pressInPage([name, within]) {
  const found = [...document.querySelectorAll(`${within} button`)].filter(
    (each) => (each.ariaLabel ?? each.textContent.trim()) === name && each.checkVisibility(),
  );
  const [button] = found;
  if (found.length !== 1) return `${found.length} buttons are called ${name}`;
  if (button.ariaDisabled === "true") return `${name} is disabled`;
  button.scrollIntoView({ block: "nearest" });
  const { left, top, width, height } = button.getBoundingClientRect();
  if (!button.contains(document.elementFromPoint(left + width / 2, top + height / 2)))
    return `${name} is covered`;
  button.dispatchEvent(new PointerEvent("pointerdown", { bubbles: true }));
  button.focus({ preventScroll: true });
  button.click();
  return "pressed";
}

export const choose = (page, name) => page.getByRole("radio", { name }).check();

export async function pressKeys(page, keys) {
  for (const key of keys.split(" ")) await page.keyboard.press(key);
}

export function drop(page, name, contents) {
  return page.evaluate(
    ([name, base64]) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))], name));
      document.querySelector("canvas").dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    },
    [name, Buffer.from(contents).toString("base64")],
  );
}

export function paste(page, text) {
  return page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  }, text);
}

export async function download(page, button) {
  const [file] = await Promise.all([page.waitForEvent("download"), press(page, button)]);
  return { name: file.suggestedFilename(), bytes: readFileSync(await file.path()) };
}

/** The canvas's colour at a point of the screen, as "#rrggbb". */
export function colourAt(page, point) {
  return page.evaluate(([x, y]) => {
    const canvas = document.querySelector("canvas");
    const { left, top } = canvas.getBoundingClientRect();
    const copy = new OffscreenCanvas(1, 1).getContext("2d");
    copy.drawImage(
      canvas,
      -Math.round((x - left) * devicePixelRatio),
      -Math.round((y - top) * devicePixelRatio),
    );
    const [red, green, blue] = copy.getImageData(0, 0, 1, 1).data;
    return `#${((1 << 24) | (red << 16) | (green << 8) | blue).toString(16).slice(1)}`;
  }, point);
}

export async function axeFindings(page) {
  if (!(await page.evaluate(() => "axe" in window)))
    await page.evaluate((await import("axe-core")).default.source);
  const { violations } = await page.evaluate(() => window.axe.run({ preload: false }));
  return violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ target }) => target).join(", ")}`);
}

/** How many pages a PDF has. Firefox describes them inside compressed streams. */
export function sheetsIn(pdf) {
  const text = pdf.toString("latin1");
  const packed = [...text.matchAll(/\/ObjStm.*?stream\r?\n/gs)].map(({ 0: head, index }) =>
    inflateSync(pdf.subarray(index + head.length)),
  );
  return [text, ...packed].join().match(/\/Type \/Page\b/g).length;
}
