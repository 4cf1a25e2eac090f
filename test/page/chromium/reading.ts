// The Reading tab: a file is shown as it is, and the user says how to read it.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect } from "vitest";
import { command, folderWith } from "../../support/command.js";
import { browserTest, drop, eventually, press, pressKeys, status, textOf } from "../browser.js";
import { clickCell, goTo, onScreen, openPage, SMALL, shareWith } from "../page.js";

/** There is a route either way: of 4 steps if 1 is the wall, and of 6 if 0 is. */
const EITHER = "1 1 1 1 1\nS 0 0 0 E\n0 0 0 0 0";
const choices = (page) => eventually(() => page.locator("#choices button").allTextContents());
const roleOf = (page, name) => page.getByLabel(`Role of ${name}`, { exact: true });

browserTest(
  "a question shows its file, and its answer can be changed from any tab, after a reload",
  async () => {
    const page = await shareWith(SMALL);
    await drop(page, "either.txt", EITHER);
    await status(page).toContain("Which is meant?");
    await textOf(page, "#file-view").toBe(EITHER);
    await textOf(page, ".caption").toBe("either.txt 3 × 5");
    await goTo(page, "Share");
    await status(page).toContain("Nothing to share yet");
    await page.reload();
    await status(page).toContain("Nothing to share yet");
    await goTo(page, "Play");
    await textOf(page, "#notes").toContain("either.txt is not open yetThis is still test.txt.");
    await goTo(page, "Finish opening");
    await page.getByRole("button", { name: /^1 is the wall: 4 steps/ }).click();
    await status(page).toContain("A way out in 4 steps");

    await goTo(page, "Edit");
    await clickCell(page, 1, 2);
    await status(page).toContain("A way out in 6 steps");
    await page.reload();
    await goTo(page, "Reading");
    await status(page).toContain("A way out in 4 steps");
    await textOf(page, "#choices [aria-current=true]").toMatch(/^1 is the wall/);
    await page.locator("#reading-edits").waitFor();
    await roleOf(page, "0").selectOption("wall");
    await eventually(() => roleOf(page, "1").inputValue()).toBe("floor");
    await status(page).toContain("A way out in 6 steps");
    await press(page, "Go back to my drawing");
    await press(page, "Done");
    await textOf(page, ".caption").toBe("either.txt 3 × 5, edited");
  },
);

browserTest(
  "a file with no ends is on show while they are clicked, and a click on a wall keeps its turn",
  async () => {
    const page = await shareWith(SMALL);
    await drop(page, "field.txt", "..#..\n.....\n.#.#.\n.....");
    await status(page).toContain("Click the start");
    await textOf(page, ".caption").toBe("field.txt 4 × 5");
    await clickCell(page, 0, 2);
    await clickCell(page, 0, 1);
    await status(page).toMatch(/^Click the exit .*exit/);
    await pressKeys(page, "ArrowDown ArrowDown ArrowRight Enter");
    await status(page).toContain("from (0,1) to (1,2)");
    await press(page, "Start again");
    await status(page).toContain("Click the start");
    await choices(page).not.toEqual([]);

    // The second click comes before the first has been read.
    const points = [await onScreen(page, 0.5, 0.5), await onScreen(page, 3.5, 4.5)];
    await page.evaluate((points) => {
      for (const [clientX, clientY] of points)
        document.querySelector("canvas").dispatchEvent(new MouseEvent("click", { clientX, clientY }));
    }, points);
    await status(page).toContain("from (0,0) to (3,4)");
  },
);

browserTest("advice is a choice, whose options do not outlive their file", async () => {
  const page = await shareWith(SMALL);
  const door = '[[{"east":true},{"exit":true}]]';
  await drop(page, "door.json", door);
  await status(page).toContain("Cannot read it yet");
  await status(page).not.toContain("--");
  await press(page, "Open the one-way doors");
  await textOf(page, "#reading-notes").toContain("1 one-way door");
  await drop(page, "again.json", door);
  await status(page).toContain("Cannot read it yet");
  await press(page, "Cancel");
  await textOf(page, ".caption").toBe("door.json 1 × 2");
});

browserTest("a page that the command wrote has its file and its flags, but never a program", async () => {
  const program = `def solve(maze):\n    return "the secret"\n\nmaze = ["#####", "#S.E#", "#####"]\n`;
  const cwd = folderWith({ "either.txt": EITHER, "solution.py": program });
  const write = async (...args) => (await command(["play", ...args, "-o", "out.html"], { cwd })).status;
  expect(await write("either.txt", "--wall", "0")).toBe(0);
  const page = await openPage(pathToFileURL(join(cwd, "out.html")).href);
  await goTo(page, "Reading");
  await textOf(page, "#file-view").toBe(EITHER);
  await roleOf(page, "1").selectOption("wall");
  await status(page).toContain("A way out in 4 steps");

  expect(await write("either.txt")).toBe(0);
  await page.reload();
  await status(page).toContain("Which is meant?");

  expect(await write("solution.py")).toBe(0);
  const [, embedded] = /id="embedded-maze">(.*?)<\/script>/s.exec(
    readFileSync(join(cwd, "out.html"), "utf8"),
  );
  expect(Object.keys(JSON.parse(embedded))).toEqual(["name", "notes", "options", "json"]);
  await page.reload();
  await goTo(page, "Reading");
  await status(page).toContain("The file is not here");
});
