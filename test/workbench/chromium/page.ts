// Running, keeping and containing code. These tests use JavaScript, which starts at once.
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { expect, onTestFinished } from "vitest";
import { browserTest, choose, download, eventually, press, status, textOf } from "../../page/browser.js";
import { folderWith } from "../../support/command.js";
import { TYPESCRIPT } from "../solutions.js";
import {
  act,
  codeIn,
  expectMark,
  LONG,
  openFile,
  openWorkbench,
  pageFor,
  shareWorkbench,
  type,
} from "../workbench.js";

browserTest(
  "TypeScript and JavaScript are run, graded and stepped through, on a drawn maze too",
  async () => {
    const page = await shareWorkbench("mine.ts", TYPESCRIPT);
    expect(await act(page, "Grade")).toContain("mine.ts passes all 19 tests.");
    // A size that is missing or too large is mended.
    for (const [rows, size] of [
      ["", "6 × 7"],
      ["100", "30 × 7"],
    ]) {
      await press(page, "Maze");
      await choose(page, "Generated");
      await page.locator("#rows").fill(rows);
      await press(page, "Results");
      await act(page, "Watch it solve a new maze");
      await textOf(page, "#maze-size").toBe(size);
    }
    await press(page, "Maze");
    await choose(page, "Drawn");
    await press(page, "Start from an empty room");
    await page.locator("canvas").focus();
    await page.keyboard.press("Shift+ArrowRight");
    await act(page, "Step through");
    await page.getByRole("slider", { name: "Step" }).fill("14");
    await press(page, "To the last step");
    await status(page).toContain("reaches the exit in 7 steps");
    for (let step = 0; step < 7; step++) await page.keyboard.press("ArrowLeft");
    await status(page).toContain("Step 1 of 7 goes south.");

    await type(
      page,
      "export function canEscape(maze) {\n  try {\n    for (;;) {}\n  } catch {}\n}\ncanEscape();",
    );
    expect(await act(page, "Run")).toContain("Stopped on line 3");
    await expectMark(page, "fault", "for (;;) {}");

    for (const language of ["JavaScript", "TypeScript"]) {
      await press(page, "More");
      await press(page, language);
      await act(page, "Run");
      await textOf(page, "#printed").toBe("false\n[]\n");
      expect(await act(page, "Grade")).toContain("canEscape is not written yet");
    }
  },
  LONG,
);

browserTest(
  "no code is lost or shown stale when a page is written again, or another file is opened",
  async () => {
    const cwd = folderWith();
    const page = await openWorkbench(pageFor("hw.js", "// week 1", cwd));
    await type(page, "// my answer");
    const other = await page.context().newPage();
    await other.goto(page.url());
    await type(other, "// my better answer");
    await eventually(() => codeIn(page)).toBe("// my better answer");
    await other.close();

    await pageFor("hw.js", "// week 2", cwd);
    await page.reload();
    expect(await codeIn(page)).toBe("// week 2");
    await textOf(page, "#notice").toContain("This browser also has one that you edited");
    await press(page, "Open that instead");
    await type(page, "// é, unsaved");
    await openFile(page, "other.js", "// other");
    await press(page, "Bring it back");
    await page.evaluate(() => Reflect.set(window, "showSaveFilePicker", undefined));
    expect(await download(page, "Save")).toEqual({ name: "hw.js", bytes: Buffer.from("// é, unsaved") });
    await press(page, "More");
    await page.locator("#earlier").getByRole("button", { name: "other.js" }).click();
    expect(await codeIn(page)).toBe("// other");
  },
  LONG,
);

browserTest(
  "from a web site, a learner's code reaches neither the network nor the site's storage",
  async () => {
    const url = await pageFor("a.js", "");
    const requests = [];
    const server = createServer(async (request, response) => {
      requests.push(request.url);
      response.setHeader("Access-Control-Allow-Origin", "*");
      response.end(request.url === "/" ? await readFile(new URL(url)) : "");
    }).on("upgrade", (request, socket) => requests.push(request.url) && socket.destroy());
    await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
    onTestFinished(() => void server.close());
    const site = `http://127.0.0.1:${server.address().port}`;
    // The usual context would fail the test for the console's reports of blocked requests.
    const page = await (await shareWorkbench("empty.js", "")).context().browser().newPage();
    onTestFinished(() => page.close());
    await page.goto(site);
    await type(
      page,
      `const tries = [
      () => fetch("${site}/fetch"),
      () => eval('import("${site}/import")'),
      () => { const request = new XMLHttpRequest(); request.open("GET", "${site}/xhr", false); request.send(); },
      () => new Promise((onopen, onerror) => Object.assign(new WebSocket("${site.replace("http", "ws")}/ws"), { onopen, onerror })),
      () => indexedDB.open("any"),
      () => document.title,
    ];
    for (const each of tries) console.log(await (async () => each())().then(() => "allowed", () => "refused"));`,
    );
    expect(await act(page, "Run")).toContain("The program finished");
    await textOf(page, "#printed").toBe("refused\n".repeat(6));
    expect(requests).toEqual(["/"]);
  },
  LONG,
);
