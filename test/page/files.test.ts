import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { decode as decodePng } from "fast-png";
import { expect, onTestFinished, test } from "vitest";
import { readMaze, writeMaze } from "../../src/formats/index.js";
import { openMaze } from "../../src/formats/read.js";
import { FORMAT_NAMES } from "../../src/formats/registry.js";
import { generate } from "../../src/index.js";
import { fileNameFor } from "../../web/page/worker/file-name.js";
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
  sheetsIn,
  status,
  textOf,
} from "./browser.js";
import { goTo, openPage, openWith, PAGE, PAGE_FILE, pointAt, SMALL } from "./page.js";

const asJson = async (file) => writeMaze((await readMaze(file)).maze, "json");
const ONE_WAY_DOOR = '[[{"east":true},{"exit":true}]]';

browserTest("a good file opens with the library's notes, and a bad one leaves it in place", async () => {
  const unmarked = SMALL.replace(/[SE]/g, " ");
  const page = await openWith(unmarked);
  const { notes } = await openMaze(unmarked, {});
  expect(notes).toHaveLength(2);
  expect(await page.locator("#notes p").allTextContents()).toEqual(notes.map(({ text }) => text));
  await pressKeys(page, "d");

  await drop(page, "door.json", ONE_WAY_DOOR);
  await textOf(page, "[role=alert] p").toBe((await refusal(() => readMaze(ONE_WAY_DOOR))).problem);
  await textOf(page, "#maze-name").toBe("test.txt");
  await pressKeys(page, "s d");
  await status(page).toContain("Escaped in 3 steps");
});

browserTest("advice is a button, and the options that it sets do not outlive their file", async () => {
  const page = await openPage();
  await drop(page, "door.json", ONE_WAY_DOOR);
  await textOf(page, "#alert").toContain("Cannot open door.json");
  await textOf(page, "#alert").not.toContain("--");
  await press(page, "Open the one-way doors");
  await textOf(page, "#notes").toContain("1 one-way door");

  await drop(page, "again.json", ONE_WAY_DOOR);
  await textOf(page, "#alert").toContain("Cannot open again.json");

  await drop(page, "no-ends.txt", "xx*x\n*x**\nx*xx");
  await press(page, "Read “*” as wall");
  await textOf(page, "#maze-name").toBe("no-ends.txt");
});

browserTest("advice that needs a value leads to its field", async () => {
  const page = await openPage();
  await drop(page, "two.txt", "#####\n#S.S#\n#.E.#\n#####");
  await press(page, "Give the start…");
  await page.keyboard.type("1;3\n");
  await textOf(page, "#alert").toContain("Write the start as a row and a column");
  await page.locator("#read-start").fill("1,3");
  await page.locator("#read-exits").fill("(2, 1)");
  await press(page, "Read again");
  await goTo(page, "Edit");
  await status(page).toContain("from (1,3) to (2,1)");
  expect(await page.locator("#read-format option").allTextContents()).toEqual(
    expect.arrayContaining(FORMAT_NAMES),
  );
});

browserTest("a pasted link opens its maze, whatever the tab and however the mail broke it", async () => {
  const page = await openPage();
  await goTo(page, "Check");
  await paste(page, " https://school.example/maze.html#maze=1.2x3.\n0.5.LBI\n");
  await textOf(page, "#maze-size").toBe("2 × 3");
  await paste(page, "file:///C:/My mazes/hw.html#maze=1.2x3.0.5.L");
  await textOf(page, "#alert").toContain("cut off or damaged");
});

browserTest("New maze works when the form is half empty", async () => {
  const page = await openWith(SMALL);
  await goTo(page, "Open");
  await page.getByLabel("Rows", { exact: true }).fill("");
  await page.getByLabel("Columns", { exact: true }).fill("4");
  await goTo(page, "Play");
  await press(page, "New maze");
  await textOf(page, "#maze-size").toBe("13 × 4");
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

  await paste(page, ".SE\n#.#");
  await press(page, "Python");
  await textOf(page, "#alert").toMatch(/Cannot save.*\(0,0\)/s);
  await textOf(page, "#alert").not.toContain("--");
  await press(page, "Move the start in Edit");
  expect(await page.getByRole("radio", { name: "Start" }).isChecked()).toBe(true);
  await page.mouse.click(...(await pointAt(page, 0.5, 0.5)));
  await textOf(page, "#alert").toBe("");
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
  for (const landscape of [false, true]) expect(sheetsIn(await page.pdf({ landscape }))).toBe(2);
});

browserTest("a sheet says how to generate its maze again, unless the maze has been edited", async () => {
  const page = await openPage();
  const sheet = textOf(page, "#sheets section:first-child");
  await sheet.toMatch(/^Maze 319Find.*rows 13, columns 17, texture backtracker, loops 5%, seed 319/);
  await goTo(page, "Edit");
  await pressKeys(page, "Shift+ArrowDown");
  await sheet.toContain("Maze 319, edited");
  await sheet.not.toContain("seed");
});

test.each([
  ["pathfinder.py", "py", [], "pathfinder-maze.py"],
  ["pathfinder.ipynb", "py", [], "pathfinder-maze.py"],
  ["Maze 77", "py", [], "Maze-77.py"],
  ["Maze 77", "svg", ["edited", "answer"], "Maze-77-edited-answer.svg"],
  ["photo.PNG", "png", [], "photo-copy.png"],
  ["a/b:c.txt", "json", [], "a-b-c.json"],
  ["?.txt", "json", [], "maze.json"],
])("from %s, a .%s file with %j is offered as %s", (source, extension, remarks, name) => {
  expect(fileNameFor(source, extension, remarks)).toBe(name);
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
    await status(page).toContain("Share this maze");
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
