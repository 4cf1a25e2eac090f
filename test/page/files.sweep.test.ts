import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { expect, onTestFinished } from "vitest";
import { writeMaze } from "../../src/formats/index.js";
import { generate } from "../../src/index.js";
import { bmpOfKind } from "../pictures/files.js";
import { gapMaze, plain, toJpeg, toPng } from "../pictures/images.js";
import { folderWith } from "../support/command.js";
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
import { asJson, goTo, openPage, openWith, PAGE, PAGE_FILE, pointAt, SMALL } from "./page.js";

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

/** Runs in the page. A quality of 1 is lossless. */
async function toWebp([bytes, quality]) {
  const image = await createImageBitmap(new Blob([Uint8Array.from(bytes)]));
  const canvas = new OffscreenCanvas(image.width, image.height);
  canvas.getContext("2d").drawImage(image, 0, 0);
  const file = await canvas.convertToBlob({ type: "image/webp", quality });
  return [...new Uint8Array(await file.arrayBuffer())];
}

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
  for (const quality of [0.9, 1]) {
    const bytes = Uint8Array.from(await page.evaluate(toWebp, [[...files["a.png"]], quality]));
    await drop(page, `${quality}.webp`, bytes);
    await textOf(page, "#maze-name").toBe(`${quality}.webp`);
    expect(String((await download(page, "JSON")).bytes)).toBe(await asJson(bytes));
    await drop(page, "cut.webp", bytes.subarray(0, -200));
    await textOf(page, "#alert").toContain("This WebP cannot be decoded");
  }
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
    await textOf(page, "#maze-name").toBe("test.txt");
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

browserTest("a damaged link is an error, and leaves a maze to play", async () => {
  const page = await openPage(`${PAGE}#maze=1.16000x16000.0.1.AA`);
  await textOf(page, "#alert").toContain("cut off or damaged");
  await status(page).toContain("Find the way out");
  await page.goto(`${PAGE}#maze=1.1x2.0.1.I`);
  await textOf(page, "#maze-size").toBe("1 × 2");
  await textOf(page, "#alert").toBe("");
});

browserTest("a maze that is pasted while the page is starting opens", async () => {
  const page = await openPage();
  await page.addInitScript((text) => {
    addEventListener("DOMContentLoaded", () => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", text);
      document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
    });
  }, SMALL);
  await page.reload();
  await textOf(page, "#maze-name").toBe("Pasted maze");
});
