import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, expect, test } from "vitest";
import { simulate, startIn } from "../../src/mouse/simulate.js";
import { Transcript, unpack } from "../../src/mouse/transcript.js";
import {
  browserTest,
  colourAt,
  eventually,
  openInChromium,
  PHONE,
  press,
  pressKeys,
  status,
  textOf,
} from "../page/browser.js";
import { FIVE, runMouse, worldFrom } from "./support.js";

const MARKUP = "</script><img src=x onerror=alert(1)> $& é";
/** It solves five.txt. In blocked.txt it crashes, and gives up. */
const MOUSE = `
  log(${JSON.stringify(MARKUP)});
  say("setText 4 4 far");
  ask("moveForward");
  say("setColor 3 3 r");
  ask("wallFront");
  say("setWall 0 1 n");
  ask("turnRight");
  ask("wallFront");
  log("about to go east");
  if (ask("moveForward") === "crash") process.exit(4);
  say("clearAllColor");
  say("clearWall 0 1 n");
  say("so far so good");
  ["turnLeft", "moveForward", "turnRight", "moveForward 2", "turnLeft", "turnLeft", "moveForward"].map(ask);`;

const BLOCKED = { "blocked.txt": FIVE.replace("|       |           |", "|   |   |           |") };
const folder = mkdtempSync(join(tmpdir(), "wayout-replay-"));
afterAll(() => rmSync(folder, { recursive: true }));

/** Runs the mouse once, for all the tests. */
async function writeReplay() {
  const file = join(folder, "replay.html");
  if (!existsSync(file)) {
    const { stderr } = await runMouse(MOUSE, ["five.txt", "blocked.txt", "--replay", file], BLOCKED);
    expect(stderr).toBe(`note: Open ${file} in a browser to watch the replay.\n`);
  }
  return pathToFileURL(file).href;
}

/** The colour at a place, given in half steps. A 5x5 maze is drawn in the middle, with cells of 96 pixels. */
async function colourOf(page, x, y) {
  const box = await page.locator("canvas").boundingBox();
  return colourAt(page, [box.x + box.width / 2 + (x - 5) * 48, box.y + box.height / 2 - (y - 5) * 48]);
}
const [FLOOR, WALL, MOUSE_COLOUR] = ["#fffefc", "#323a4b", "#e8662a"];
const logOf = (page) => eventually(() => page.locator("#log span").allTextContents());

browserTest(
  "the page opens on the end of the worst run, with its log in order and as plain text",
  async () => {
    const page = await openInChromium(await writeReplay());
    await status(page).toMatch(/Missed the goal\s+The program failed with exit status 4\./);
    await textOf(page, "#now").toBe("It crashes into a wall to the east of (0,1).");
    await logOf(page).toEqual([
      MARKUP,
      "moveForward → ack",
      "wallFront → false",
      "setWall 0 1 n (there is no such wall)",
      "turnRight → ack",
      "wallFront → true",
      "about to go east",
      "moveForward → crash",
    ]);
    await page.getByLabel("With commands").uncheck();
    await logOf(page).toEqual([MARKUP, "about to go east"]);

    await press(page, "First false wall");
    await textOf(page, "#now").toContain("It draws a wall on the south edge of (0,2), where there is none.");
    await logOf(page).toEqual([MARKUP]);
  },
);

browserTest("the picture follows the steps, backwards too", async () => {
  const page = await openInChromium(await writeReplay());
  const colour = (x, y) => eventually(() => colourOf(page, x, y));
  await page.getByLabel("Unseen walls").uncheck();
  await colour(2, 3.7).toBe(WALL);
  await colour(7, 7).not.toBe(FLOOR);
  await colour(1, 3).toBe(MOUSE_COLOUR);

  // Before it looked east, the wall was unknown. Facing east, the mouse's tail is to the west.
  await pressKeys(page, "ArrowLeft ArrowLeft");
  await colour(2, 3.7).toBe(FLOOR);
  await colour(1.4, 3).toBe(MOUSE_COLOUR);
  await pressKeys(page, "ArrowLeft");
  await colour(1.4, 3).toBe(FLOOR);

  await pressKeys(page, "Home");
  await colour(7, 7).toBe(FLOOR);
  await colour(1, 3).toBe(FLOOR);
  await pressKeys(page, ". .");
  await textOf(page, "#crashes").toBe("1");
  await page.getByLabel("Its colours and text").uncheck();
  await colour(7, 7).toBe(FLOOR);
});

browserTest("another maze can be chosen and played, and ends on the command's score", async () => {
  const page = await openInChromium(await writeReplay());
  const mazes = page.getByRole("combobox");
  expect(await mazes.locator("option").allTextContents()).toEqual([
    "blocked.txt: missed the goal",
    "five.txt: 3.56 times par",
  ]);
  await mazes.focus();
  await mazes.dispatchEvent("pointerdown");
  await mazes.selectOption({ index: 1 });
  await pressKeys(page, "Home");
  await textOf(page, "#score").toBe("2000.00");
  await pressKeys(page, "Space");
  await textOf(page, "#score").toBe("17.60");
  await textOf(page, "#par").toBe("4.95");
  await logOf(page).toContain("Not a command: so far so good");
  await logOf(page).toContain("clearWall 0 1 n");
  await textOf(page, ".figures").toMatch(/Score17.60\s+Par4.95\s+Best run\d+\.\d\d\s+Runs to the goal1\s/);
  await press(page, "Overshoots the goal");
  await textOf(page, "#now").toContain("only stopping there counts");
  await textOf(page, ".figures").toMatch(/Score so far2000.00.*Best runnone\s+Runs to the goal0\s/s);

  await page.reload();
  await status(page).toContain("Reached the goal");
  expect(await mazes.inputValue()).toBe("five.txt: 3.56 times par");
});

browserTest("on a small phone the maze stays in sight, and a stopped mouse has no final score", async () => {
  const spins = 'solve(); for (;;) ask("turnLeft");';
  const { path } = await runMouse(spins, ["five.txt", "--command-limit", "40", "--replay", "replay.html"]);
  const viewport = { width: 360, height: 640 };
  const page = await openInChromium(pathToFileURL(path("replay.html")).href, { ...PHONE, viewport });
  await status(page).toContain("Reached the goal, but was stopped by a limit");
  await textOf(page, "#score-name").toBe("Score so far");
  await textOf(page, "#mazes").not.toContain("par");
  for (const name of ["Step back", "Reaches the goal"]) {
    await page.getByRole("button", { name }).tap();
    const { y, height } = await page.locator("canvas").boundingBox();
    expect([y >= 0, y + height < viewport.height], name).toEqual([true, true]);
  }
  await page.locator("#log").scrollIntoViewIfNeeded();
  expect((await page.locator("canvas").boundingBox()).y).toBe(0);
});

test("of many runs, the page keeps the 20 worst", async () => {
  // Only blocked.txt, which comes last, is missed.
  const args = [...Array(21).fill("five.txt"), "blocked.txt", "--replay", "replay.html"];
  const { path, stderr } = await runMouse("solve()", args, BLOCKED);
  const [, embedded] = /id="embedded-replays">(.*?)<\/script>/.exec(
    readFileSync(path("replay.html"), "utf8"),
  );
  expect(JSON.parse(embedded).map(({ name }) => name)).toEqual([
    "blocked.txt",
    ...Array(19).fill("five.txt"),
  ]);
  expect(stderr).toContain("the 20 worst runs");
});

test("a transcript leaves out drawing that changes nothing, and has a greatest length", async () => {
  const state = startIn(await worldFrom(FIVE));
  const transcript = new Transcript(state.world);
  const add = (line) => transcript.addOutput(line, simulate(state, line).event);
  for (const line of ["setText 0 0 a", "setText 0 0 a", "clearAllColor", "turnLeft", "turnLeft"]) add(line);
  for (let line = 0; line < 5; line++) transcript.addLog("x".repeat(1_500_000));
  add("setText 0 0 b");
  expect([...unpack(transcript.pack())].map(({ line }) => line.slice(0, 20))).toEqual([
    "setText 0 0 a",
    "turnLeft",
    "turnLeft",
    "x".repeat(20),
    "(The rest of the log",
    "setText 0 0 b",
  ]);
  expect(transcript.isCutShort).toBe(false);
  add("x".repeat(16_000_000));
  expect(transcript.isCutShort).toBe(true);
});
