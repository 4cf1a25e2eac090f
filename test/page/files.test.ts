import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { decode as decodePng } from "fast-png";
import { expect, onTestFinished } from "vitest";
import { readMaze, writeMaze } from "../../src/formats/index.js";
import { generate } from "../../src/index.js";
import { bmpOfKind } from "../pictures/files.js";
import { gapMaze, plain, toJpeg, toPng } from "../pictures/images.js";
import { folderWith, wayout } from "../support/command.js";
import { refusal } from "../support/mazes.js";
import {
  browserTest,
  download,
  drop,
  eventually,
  paste,
  press,
  pressKeys,
  status,
  textOf,
} from "./browser.js";
import { goTo, openPage, openWith, PAGE, PAGE_FILE, pointAt, SMALL } from "./page.js";

const asJson = async (file) => writeMaze((await readMaze(file)).maze, "json");
const ONE_WAY_DOOR = '[[{"east":true},{"exit":true}]]';

browserTest("a good file opens with the library's notes, and a bad one leaves it in place", async () => {
  const unmarked = SMALL.replace(/[SE]/g, " ");
  const page = await openWith(unmarked);
  const { notes } = await readMaze(unmarked);
  expect(notes).toHaveLength(2);
  expect(await page.locator("#notes p").allTextContents()).toEqual(notes);
  await pressKeys(page, "d");

  await drop(page, "door.json", ONE_WAY_DOOR);
  await textOf(page, "[role=alert] p").toBe((await refusal(() => readMaze(ONE_WAY_DOOR))).message);
  await textOf(page, "#maze-name").toBe("test.txt");
  await pressKeys(page, "s d");
  await status(page).toContain("Escaped in 3 steps");
});

browserTest("the flags that an error names can be given, and do not outlive their file", async () => {
  const page = await openPage();
  await drop(page, "door.json", ONE_WAY_DOOR);
  await press(page, "Set reading options");
  await page.locator(":focus").selectOption("open");
  await page.getByLabel("--start").fill("0;1");
  await press(page, "Read again");
  await textOf(page, "#alert").toContain("Write the start as ROW,COL");
  await page.getByLabel("--start").fill("0,1");
  await page.getByLabel("--exit").fill("(0, 0)");
  await press(page, "Read again");
  await textOf(page, "#notes").toContain("Repaired 1 one-way door");
  await goTo(page, "Edit");
  await status(page).toContain("from (0,1) to (0,0)");
  await drop(page, "again.json", ONE_WAY_DOOR);
  await textOf(page, "#alert").toContain("Cannot open again.json");
});

browserTest("a maze can be pasted, picked or generated, and that can be undone", async () => {
  const page = await openPage();
  await paste(page, SMALL);
  await textOf(page, "#maze-name").toBe("Pasted maze");
  await goTo(page, "Open");
  const [chooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    page.getByText("Choose a file").click(),
  ]);
  await chooser.setFiles(join(folderWith({ "picked.csv": "S,0,E\n1,1,1\n" }), "picked.csv"));
  await textOf(page, "#maze-name").toBe("picked.csv");

  const fields = { Rows: "5", Columns: "9", "Loops, in %": "20", Seed: "12" };
  for (const [label, value] of Object.entries(fields))
    await page.getByLabel(label, { exact: true }).fill(value);
  await page.getByLabel("Texture").selectOption("prim");
  await press(page, "Generate");
  await goTo(page, "Share");
  const wanted = generate({ rows: 5, cols: 9, loops: 0.2, seed: 12, texture: "prim" });
  expect(String((await download(page, "JSON")).bytes)).toBe(await writeMaze(wanted, "json"));
  await pressKeys(page, "Control+z");
  await textOf(page, "#maze-name").toBe("picked.csv");
});

browserTest("exports every kind of file, and opens those again", async () => {
  const page = await openWith(SMALL);
  await goTo(page, "Share");
  for (const [button, name] of [
    ["Text", "test.txt"],
    ["JSON", "test.json"],
    ["Python", "test.py"],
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

  await paste(page, "#####\n#S.E#\n#####");
  await press(page, "Python");
  await textOf(page, "#alert").toMatch(/Cannot save.*\(0,0\)/s);
});

browserTest("each picture decoder works in the browser", async () => {
  const page = await openPage();
  await goTo(page, "Share");
  const picture = plain(gapMaze(6, 8, 3));
  const files = {
    "a.png": toPng(picture),
    "a.jpg": toJpeg(picture, 90),
    "a.bmp": bmpOfKind(picture, { depth: 24 }),
  };
  for (const [name, bytes] of Object.entries(files)) {
    await drop(page, name, bytes);
    await textOf(page, "#maze-name").toBe(name);
    expect(String((await download(page, "JSON")).bytes)).toBe(await asJson(bytes));
  }
});

browserTest("prints the maze and its answer on two sheets", async () => {
  const page = await openWith(SMALL);
  await page.evaluate(() => {
    window.print = () => {
      window.printed = [...document.querySelectorAll("#sheets img")].map((image) => image.alt);
    };
  });
  await goTo(page, "Share");
  await press(page, "Print the maze and its answer");
  await eventually(() => page.evaluate(() => window.printed)).toEqual(["test.txt", "test.txt: the answer"]);
  for (const landscape of [false, true])
    expect(String(await page.pdf({ landscape })).match(/\/Type \/Page\b/g)).toHaveLength(2);
});

browserTest(
  "on a static host, a reload keeps the edit and the walk, and the link opens elsewhere",
  async () => {
    const server = createServer((_, response) =>
      response.setHeader("Content-Type", "text/html").end(readFileSync(PAGE_FILE)),
    );
    await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
    onTestFinished(() => void server.close());
    const page = await openPage(`http://127.0.0.1:${server.address().port}/`, {
      permissions: ["clipboard-read", "clipboard-write"],
    });
    await drop(page, "test.txt", SMALL);
    await goTo(page, "Edit");
    await page.mouse.click(...(await pointAt(page, 1, 2.5)));
    await textOf(page, "#maze-size").toContain("edited");
    await goTo(page, "Play");
    await pressKeys(page, "d d");
    await goTo(page, "Share");
    await press(page, "Copy link");
    await textOf(page, "#copy-link").toBe("Copied");
    const link = await page.evaluate(() => navigator.clipboard.readText());
    await eventually(() => page.url()).toBe(link);

    await page.reload();
    await status(page).toContain("Take it with you");
    await textOf(page, "#maze-name").toBe("test.txt");
    await goTo(page, "Play");
    await pressKeys(page, "s");
    await status(page).toContain("Escaped in 3 steps");

    const elsewhere = await openPage(link);
    await pressKeys(elsewhere, "d d s");
    await status(elsewhere).toContain("Escaped in 3 steps");
  },
);

browserTest("a damaged link is an error, and leaves a maze to play", async () => {
  const page = await openPage(`${PAGE}#maze=1.16000x16000.0.1.AA`);
  await textOf(page, "#alert").toContain("cut off or damaged");
  await status(page).toContain("Find the way out");
  await page.goto(`${PAGE}#maze=1.1x2.0.1.I`);
  await textOf(page, "#maze-size").toBe("1 × 2");
  await textOf(page, "#alert").toBe("");
});

browserTest(
  "names and contents stay text, in a dropped file and in a page that the command wrote",
  async () => {
    const markup = "</script><img src=x onerror=alert(1)><!--<script>$&";
    const name = "<img src=x onerror=alert(1)><!--<script>$&.txt";
    const folder = folderWith({ [name]: `Title </script><img src=x>\n${SMALL.replace("E", " ")}` });
    expect(wayout(["play", name, "-o", "out.html"], { cwd: folder })).toMatchObject({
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

browserTest("a maze too large to print is refused, but only when asked", async () => {
  const page = await openPage();
  await drop(
    page,
    "large.map",
    `type octile\nheight 1000\nwidth 1100\nmap\n${`${".".repeat(1100)}\n`.repeat(1000)}`,
  );
  await textOf(page, "#maze-name").toBe("large.map");
  await goTo(page, "Share");
  await download(page, "JSON");
  expect(await page.locator("#sheets img, #alert p").count()).toBe(0);
  await press(page, "Print the maze and its answer");
  await textOf(page, "#alert").toContain("Save it as SVG or PNG");
});
