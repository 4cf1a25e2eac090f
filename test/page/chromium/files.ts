import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { decode as decodePng } from "fast-png";
import { expect } from "vitest";
import { readMaze } from "../../../src/formats/index.js";
import { openMaze } from "../../../src/formats/read.js";
import { command, folderWith } from "../../support/command.js";
import { refusal } from "../../support/mazes.js";
import {
  browserTest,
  download,
  drop,
  eventually,
  paste,
  press,
  pressKeys,
  sheetsIn,
  status,
  textOf,
} from "../browser.js";
import { asJson, goTo, openPage, pointAt, SMALL, shareWith } from "../page.js";

const CUT_OFF = '{"format":"wayout","version":1,"rows":';

browserTest("a good file opens with the library's notes, and a bad one leaves it in place", async () => {
  const unmarked = SMALL.replace(/[SE]/g, " ");
  const page = await shareWith(unmarked);
  const { notes } = await openMaze(unmarked, {});
  expect(notes).toHaveLength(2);
  expect(await page.locator("#notes p").allTextContents()).toEqual(notes.map(({ text }) => text));
  await pressKeys(page, "d");

  await drop(page, "cut.json", CUT_OFF);
  await textOf(page, "[role=alert] p").toBe((await refusal(() => readMaze(CUT_OFF))).problem);
  await textOf(page, "#maze-name").toBe("test.txt");
  await pressKeys(page, "s d");
  await status(page).toContain("Escaped in 3 steps");
});

browserTest("exports every kind of file, and opens those again", async () => {
  const page = await shareWith(SMALL);
  await goTo(page, "Share");
  for (const [button, name] of [
    ["Text", "test-copy.txt"],
    ["JSON", "test.json"],
    ["Python", "test-maze.py"],
  ]) {
    const file = await download(page, button);
    expect(file.name).toBe(name);
    expect(await asJson(file.bytes)).toBe(await asJson(SMALL));
    await drop(page, `test.${button}`, file.bytes);
    await textOf(page, "#maze-name").toBe(`test.${button}`);
  }
  const { width, height } = decodePng((await download(page, "PNG")).bytes);
  expect(width).toBeGreaterThan(height);
  const puzzle = String((await download(page, "SVG")).bytes);
  expect(puzzle).toContain("<svg");
  await page.getByLabel("Draw the answer").check();
  expect((await download(page, "SVG")).bytes.length).toBeGreaterThan(puzzle.length);
  await page.getByLabel("Draw the answer").uncheck();

  await paste(page, ".SE\n#.#");
  await textOf(page, "#maze-name").toMatch(/^Pasted/);
  await press(page, "Python");
  await textOf(page, "#alert").toMatch(/Cannot save.*\(0,0\)/s);
  await textOf(page, "#alert").not.toContain("--");
  await press(page, "Move the start in Edit");
  expect(await page.getByRole("radio", { name: "Start" }).isChecked()).toBe(true);
  await page.mouse.click(...(await pointAt(page, 0.5, 0.5)));
  await textOf(page, "#alert").toBe("");
});

browserTest("prints the maze and its answer on two sheets", async () => {
  const page = await shareWith(SMALL);
  await page.evaluate(() => {
    window.print = () => {
      window.printed = [...document.querySelectorAll("#sheets img")].map((image) => image.alt);
    };
  });
  await goTo(page, "Share");
  await press(page, "Print the maze and its answer");
  await eventually(() => page.evaluate(() => window.printed)).toEqual(["test.txt", "test.txt: the answer"]);
  for (const landscape of [false, true]) expect(sheetsIn(await page.pdf({ landscape }))).toBe(2);
});

browserTest(
  "names and contents stay text, in a dropped file and in a page that the command wrote",
  async () => {
    const markup = "</script><img src=x onerror=alert(1)><!--<script>$&";
    const name = "<img src=x onerror=alert(1)><!--<script>$&.txt";
    const folder = folderWith({ [name]: `Title </script><img src=x>\n${SMALL.replace("E", " ")}` });
    expect(await command(["play", name, "-o", "out.html"], { cwd: folder })).toMatchObject({
      status: 0,
      stdout: "",
    });
    const page = await openPage(pathToFileURL(join(folder, "out.html")).href);
    await textOf(page, "#maze-name").toBe(name);
    await textOf(page, "#notes").toContain('"Title </script><img src=x>"');
    await pressKeys(page, "d s d");
    await status(page).toContain("Escaped in 3 steps");

    await drop(page, markup, '{"format":"wayout","version":"</script><img src=x>"}');
    await textOf(page, "#alert").toContain(
      `Cannot open ${markup}In this wayout file, "version" is "</script><img src=x>"`,
    );
    await drop(page, markup, SMALL);
    await textOf(page, "#maze-name").toBe(markup);
    expect(await page.locator("main img").count()).toBe(0);
  },
);
