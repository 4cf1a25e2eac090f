import { chmodSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { command, folderWith, ROOT } from "../support/command.js";

const MAZE = "#####\n#S.E#\n#####\n";
const builtPage = () => readFileSync(join(ROOT, "dist/page.html"), "utf8");
const embeddedIn = (page) => JSON.parse(/id="embedded-maze">(.*?)<\/script>/s.exec(page)[1]);

/** Runs in a folder that is also its place for temporary files, with no browser unless `env` gives one. */
const play = (args, folder, { env = {}, input = "" } = {}) =>
  command(["play", ...args], { cwd: folder, input, env: { TMPDIR: folder, BROWSER: "none", ...env } });

test("without a browser it prints the page's path", async () => {
  const folder = folderWith({ "a.txt": MAZE });
  for (const BROWSER of ["none", join(folder, "missing")]) {
    const { status, stdout, stderr } = await play(["a.txt"], folder, { env: { BROWSER } });
    expect([status, stderr]).toEqual([0, "note: Found no browser to start. Open that file in one.\n"]);
    expect(embeddedIn(readFileSync(stdout.trim(), "utf8")).name).toBe("a.txt");
  }
});

test.skipIf(process.platform === "win32")(
  "it hands the page to the browser, unless -o is given",
  async () => {
    const folder = folderWith({ browser: '#!/bin/sh\nprintf %s "$1" >> opened\n' });
    const env = { BROWSER: join(folder, "browser") };
    chmodSync(env.BROWSER, 0o755);
    expect(await play(["-o", "page.html"], folder, { env })).toEqual({ status: 0, stdout: "", stderr: "" });
    expect(readFileSync(join(folder, "page.html"), "utf8")).toBe(builtPage());
    const { stdout, stderr } = await play([], folder, { env });
    expect(stderr).toBe("");
    await expect
      .poll(() => readFileSync(join(folder, "opened"), "utf8"), { timeout: 60_000 })
      .toBe(pathToFileURL(stdout.trim()).href);
  },
);

test("it reads standard input with the usual flags, and -o - prints the page", async () => {
  const { stdout } = await play(["-", "--start", "1,2", "-o", "-"], folderWith(), { input: MAZE });
  expect(JSON.parse(embeddedIn(stdout).json).start).toEqual({ row: 1, col: 2 });
});

test.each([
  [["bad.json", "-o", "out.html"], "--mismatch"],
  [["doubtful.py", "-o", "out.html"], "--wall"],
  [["missing.txt"], "no such file"],
  [["a.txt", "-o", "a.txt"], "end the name a.txt in .html"],
  [["a.txt", "-o", "nowhere/out.html"], "its folder does not exist"],
  [["--start", "0,0"], "--start is for reading a maze"],
])("play %j is refused, and writes nothing", async (args, fault) => {
  const folder = folderWith({
    "a.txt": MAZE,
    "bad.json": '[[{"east":true},{"exit":true}]]',
    "doubtful.py": "maze = [[1, 1, 0], [0, 1, 0], [0, 1, 1]]\nprint(solve(maze))\n",
  });
  const { status, stderr } = await play(args, folder);
  expect([status, stderr]).toEqual([2, expect.stringContaining(fault)]);
  expect(readdirSync(folder).sort()).toEqual(["a.txt", "bad.json", "doubtful.py"]);
  expect(readFileSync(join(folder, "a.txt"), "utf8")).toBe(MAZE);
});

test("the page carries the licences of what it bundles, its worker's too", () => {
  for (const name of ["d3-zoom", "fast-png", "omggif", "papaparse"])
    expect(builtPage()).toContain(`== ${name} ==`);
  expect(builtPage()).toContain("Mike Bostock");
});

test("the page leaves WebP to the browser, which keeps it under 800 kB", () => {
  expect(builtPage().includes("== image-in-browser ==")).toBe(false);
  expect(builtPage().length).toBeLessThan(800_000);
});
