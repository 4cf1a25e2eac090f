import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect } from "vitest";
import { folderWith, wayout } from "../support/command.js";
import {
  axeFindings,
  browserTest,
  choose,
  drop,
  eventually,
  PHONE,
  press,
  pressKeys,
  status,
  textOf,
} from "./browser.js";
import { drawings, goTo, openPage, openStored, openWith, PAGE, pointAt, SMALL, steps } from "./page.js";

const room = (side) =>
  `S${".".repeat(side - 1)}\n${`${".".repeat(side)}\n`.repeat(side - 2)}${"#".repeat(side - 1)}E\n`;

browserTest("the way back to the page's maze appears without moving the maze", async () => {
  const name = "a long name for this week's homework.txt";
  const folder = folderWith({ [name]: SMALL });
  wayout(["play", name, "-o", "hw.html"], { cwd: folder });
  const page = await openPage(pathToFileURL(join(folder, "hw.html")).href, PHONE);
  await goTo(page, "Edit");
  const before = await page.locator("canvas").boundingBox();
  await page.touchscreen.tap(...(await pointAt(page, 1, 1.5)));
  await page.getByRole("button", { name: `Back to ${name}` }).waitFor();
  expect(await page.locator("canvas").boundingBox()).toEqual(before);
  expect(await axeFindings(page)).toEqual([]);
});

browserTest("a reload keeps an edit that the address has not caught up with", async () => {
  const page = await openWith(SMALL);
  await goTo(page, "Edit");
  // With no timers, the address stops following the maze after its first 30 changes.
  await page.evaluate(() => {
    window.setTimeout = () => 0;
  });
  await pressKeys(page, Array(32).fill("Shift+ArrowDown").join(" "));
  await page.mouse.click(...(await pointAt(page, 1, 1.5)));
  await status(page).toContain("No escape");
  const address = page.url();
  await page.reload();
  await status(page).toContain("No escape The start reaches 3 cells");
  await textOf(page, ".caption").toBe("test.txt 2 × 3, edited");
  await eventually(() => page.url()).not.toBe(address);
});

browserTest("a maze too large for a link, and its walk, survive a reload and a link", async () => {
  const page = await openWith(room(200));
  await pressKeys(page, "d d s");
  await goTo(page, "Watch");
  await choose(page, "A*");
  await goTo(page, "Check");
  await page.getByRole("textbox", { name: "Route" }).fill("EES");
  await page.reload();
  await status(page).toContain("The route ends at (1,2)");
  await goTo(page, "Watch");
  await status(page).toContain("A* search It starts");
  await goTo(page, "Play");
  await steps(page).toBe("3");

  await page.goto(`${PAGE}#maze=1.1x2.0.1.I`);
  await textOf(page, ".caption").toBe("Shared maze 1 × 2");
  await pressKeys(page, "d");
  await page.reload();
  await status(page).toContain("Escaped in 1 step ");
  await page.goBack();
  await textOf(page, ".caption").toBe("test.txt 200 × 200");
  await steps(page).toBe("3");
  await page.goto("about:blank");
  await page.goBack();
  await steps(page).toBe("3");
});

browserTest(
  "storage that is full, forbidden or from a later version costs no more than it must",
  async () => {
    const later = await openStored({ version: 2 }, `${PAGE}#maze=1.1x2.0.1.I`);
    await textOf(later, "#maze-size").toBe("1 × 2");

    const page = await openWith(room(200));
    const fillAndReload = async () => {
      await page.evaluate(() => {
        let filler = sessionStorage.getItem("filler") ?? "";
        for (let size = 2 ** 24; size >= 1; size /= 2) {
          try {
            sessionStorage.setItem("filler", filler + "x".repeat(size));
            filler += "x".repeat(size);
          } catch {}
        }
        sessionStorage.setItem("filler", filler.slice(2000));
      });
      await page.reload();
    };
    // The file makes way for its maze.
    await fillAndReload();
    await goTo(page, "Reading");
    await status(page).toContain("The file is not here");
    await drop(page, "test.txt", room(400));
    await textOf(page, "#maze-size").toBe("400 × 400");
    await fillAndReload();
    await textOf(page, "#alert").toMatch(/Cannot bring back test.txt.*too large/);

    await page.addInitScript(() =>
      Object.defineProperty(window, "sessionStorage", {
        get() {
          throw new DOMException("Access is denied.", "SecurityError");
        },
      }),
    );
    await drop(page, "small.txt", SMALL);
    await eventually(() => page.url()).toContain("2x3");
    await page.reload();
    await textOf(page, ".caption").toBe("Shared maze 2 × 3");
  },
);

browserTest(
  "in Play, undo takes back a step or a restart, and no maze that replaced an unedited one",
  async () => {
    const page = await openWith(SMALL);
    await pressKeys(page, "d s d Control+z Control+z");
    await textOf(page, ".tally").toBe("1 step taken");
    await pressKeys(page, "Control+y");
    await status(page).toContain("At (1,1)");
    await pressKeys(page, "r");
    await textOf(page, ".tally").toBe("0 steps taken");
    await press(page, "Take back");
    await steps(page).toBe("2");
    await pressKeys(page, "Control+z Control+z Control+z Control+z d s");

    // Elsewhere it does undo the maze, but each maze keeps its walk.
    await goTo(page, "Edit");
    await textOf(page, "#maze-name").toBe("test.txt");
    await page.mouse.click(...(await pointAt(page, 1, 1.5)));
    await status(page).toContain("No escape");
    await goTo(page, "Play");
    await steps(page).toBe("1");
    await goTo(page, "Edit");
    await pressKeys(page, "Control+z Control+z");
    await textOf(page, "#maze-name").toBe("Maze 319");
    await pressKeys(page, "Control+y");
    await goTo(page, "Play");
    await steps(page).toBe("2");
  },
);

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
    await drawings(page).toEqual(["mine.txt, 2 × 3"]);
    await press(page, "Go back to mine.txt");
    await textOf(page, ".caption").toBe("mine.txt 2 × 3, edited");
  },
);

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

browserTest(
  "a drawing that the browser will not keep lasts as long as its tab, which asks before it closes",
  async () => {
    const page = await openWith(SMALL);
    await page.evaluate(() => localStorage.setItem("wayout.drawing.1.filler", "x".repeat(1_000_000)));
    const asks = () => page.evaluate(() => !dispatchEvent(new Event("beforeunload", { cancelable: true })));
    expect(await asks()).toBe(false);
    await goTo(page, "Edit");
    await pressKeys(page, "Shift+ArrowDown");
    await textOf(page, "#maze-size").toContain("edited");
    expect(await asks()).toBe(true);
    await press(page, "Start from a blank maze");
    await textOf(page, "#notes").toContain("only until you close this browser tab");
    page.on("dialog", (dialog) => dialog.accept());
    await page.reload();
    await drawings(page).toEqual(["test.txt, 2 × 3"]);
    expect(await asks()).toBe(true);

    await page.evaluate(() => localStorage.clear());
    await page.reload();
    await drawings(page).toEqual(["test.txt, 2 × 3"]);
    expect(await asks()).toBe(false);
  },
);
