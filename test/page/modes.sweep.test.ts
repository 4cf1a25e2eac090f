import { expect } from "vitest";
import { solve } from "../../src/index.js";
import { readLink } from "../../web/page/worker/link.js";
import {
  axeFindings,
  browserTest,
  choose,
  colourAt,
  drop,
  eventually,
  PHONE,
  paste,
  press,
  pressKeys,
  status,
  textOf,
} from "./browser.js";
import { goTo, openPage, openWith, PAGE, pointAt, SMALL } from "./page.js";

browserTest("opens on a maze that the arrow keys play to its exit, with no click first", async () => {
  const page = await openPage(PAGE, { reducedMotion: "no-preference" });
  await eventually(() => page.url()).toContain("#maze=");
  const { route } = solve(readLink(page.url().split("#")[1]));
  const keys = { north: "ArrowUp", east: "ArrowRight", south: "ArrowDown", west: "ArrowLeft" };
  await pressKeys(page, route.map((direction) => keys[direction]).join(" "));
  await status(page).toBe(`Escaped in ${route.length} steps No route is shorter.`);
  await press(page, "Let the computer play");
  await status(page).toContain("Searching");
  await page.keyboard.press("Space");
  await status(page).toMatch(/It (takes|starts)/);
  await page.getByLabel("Speed").fill("8");
  await press(page, "Play");
  await status(page).toContain(`Found a route of ${route.length} steps`);

  await page.getByLabel("Speed").fill("0");
  await goTo(page, "Play");
  await press(page, "Let the computer play");
  await status(page).toContain("Searching");
});

browserTest("the wall follower says when it gives up", async () => {
  const page = await openWith("#######\n#S....#\n#.....#\n#..E..#\n#.....#\n#.....#\n#######");
  await goTo(page, "Watch");
  await choose(page, "Wall follower");
  await status(page).toContain("Wall follower It starts");
  await press(page, "To the last step");
  await status(page).toMatch(/gives up.*There is a way out, but not along this wall/);
});

browserTest("every edit can be made from the keyboard", async () => {
  const page = await openWith(SMALL);
  await goTo(page, "Edit");
  await pressKeys(page, "Shift+ArrowDown");
  await textOf(page, "#editor [aria-live]").toBe("(0,0) opens east, south");
  const use = async (tool, keys) => {
    await page.getByRole("radio", { name: tool }).focus();
    await page.keyboard.press("Space");
    await page.locator("canvas").focus();
    await pressKeys(page, keys);
  };
  await use("Exits", "ArrowDown Enter");
  await status(page).toContain("A way out in 1 step ");
  await pressKeys(page, "Enter");
  await use("Start", "ArrowUp ArrowRight ArrowRight Enter");
  await status(page).toContain("from (0,2) to (1,2)");
  await use("Blocks", "Enter ArrowLeft Enter");
  await status(page).toContain("The start reaches 1 cell,");
});

browserTest("a maze without ends says so, and lets the user place them", async () => {
  const page = await openWith("type octile\nheight 2\nwidth 3\nmap\n...\n@..\n");
  await status(page).toContain("Click the start");
  await goTo(page, "Play");
  await status(page).toContain("No start or exit yet");
  await pressKeys(page, "d h");
  for (const mode of ["Watch", "Check"]) {
    await goTo(page, mode);
    await status(page).toContain("No start or exit yet");
  }
  await press(page, "Place in Edit");
  await page.mouse.click(...(await pointAt(page, 0.5, 0.5)));
  await status(page).toContain("No exit yet");
  await choose(page, "Exits");
  await page.mouse.click(...(await pointAt(page, 1.5, 2.5)));
  await status(page).toContain("A way out in 3 steps");
});

browserTest("a 1000x1000 maze is generated, solved, zoomed and panned", async () => {
  const page = await openPage();
  await goTo(page, "Open");
  await page.getByLabel("Rows", { exact: true }).fill("1000");
  await page.getByLabel("Columns", { exact: true }).fill("1000");
  await page.getByLabel("Seed").fill("1");
  await press(page, "Generate");
  await textOf(page, "#maze-size").toBe("1,000 × 1,000");
  await eventually(() => page.url()).toBe(PAGE);
  await goTo(page, "Share");
  await textOf(page, "#link-about").toContain("too large for a link");
  await pressKeys(page, "+ + + +");
  // Cells are now about 4 pixels wide. A short stripe can lie along a corridor, but this one must cross walls.
  const stripe = () => Promise.all(Array.from({ length: 40 }, (_, x) => colourAt(page, [400 + x, 400 + x])));
  const offset = () => page.locator("canvas").evaluate((canvas) => canvas.__zoom.x);
  const before = await offset();
  await page.mouse.move(400, 400);
  await page.mouse.down();
  await page.mouse.move(300, 400, { steps: 5 });
  await page.mouse.up();
  expect(await offset()).toBeCloseTo(before - 100);
  await eventually(async () => new Set(await stripe()).size).toBeGreaterThan(1);
  await goTo(page, "Watch");
  await status(page).toContain("It starts");
  await press(page, "To the last step");
  await status(page).toContain("No route is shorter");
});

/** What a finger could press that is less than 44 pixels wide or high. */
const smallTargets = (page) =>
  page.evaluate(() =>
    [...document.querySelectorAll("button, summary, select, input, textarea")]
      .map((control) => (control.type === "checkbox" ? control.closest("label") : control))
      .filter(
        (control) => control.checkVisibility() && Math.min(control.offsetWidth, control.offsetHeight) < 44,
      )
      .map((control) => control.outerHTML),
  );

for (const [look, options] of [
  ["light, on a desktop", {}],
  ["dark, on a phone", { ...PHONE, colorScheme: "dark" }],
]) {
  browserTest(`axe finds nothing in any mode, and nothing overflows: ${look}`, async () => {
    const page = await openWith(SMALL, options);
    await drop(page, `${"long".repeat(40)}.json`, '{"format":"wayout","version":1,"rows":');
    await textOf(page, "#alert").toContain("Cannot open");
    await page.getByLabel("Heat map").check();
    expect(await axeFindings(page)).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(page.viewportSize().width);
    for (const mode of ["Play", "Watch", "Edit", "Check", "Open", "Share", "Reading"]) {
      await goTo(page, mode);
      if (mode === "Watch") await press(page, "Step forward");
      if (options.hasTouch) expect(await smallTargets(page), mode).toEqual([]);
      expect(await axeFindings(page), mode).toEqual([]);
      expect(await page.evaluate(() => document.documentElement.scrollWidth), mode).toBe(
        page.viewportSize().width,
      );
    }
  });
}

browserTest(
  "after a click on a method the keys work the player, and after Tab they work the methods",
  async () => {
    const page = await openWith(SMALL);
    await goTo(page, "Watch");
    await choose(page, "Depth-first");
    await status(page).toContain("Depth-first search It starts");
    await pressKeys(page, "ArrowRight ArrowRight ArrowLeft");
    await status(page).toContain("Depth-first search It goes to (0,1)");
    await pressKeys(page, "Space");
    await status(page).toContain("Found a route");
    await pressKeys(page, "Tab Shift+Tab ArrowLeft");
    await status(page).toContain("Breadth-first search It starts");
  },
);

browserTest("when zoomed in, the view follows a search as it plays", async () => {
  const page = await openWith(`S${".".repeat(80)}E`);
  await goTo(page, "Watch");
  await choose(page, "Depth-first");
  await status(page).toContain("Depth-first search It starts");
  await pressKeys(page, "+ + + + Home");
  const firstColumn = () => page.locator("canvas").evaluate(({ __zoom }) => -__zoom.x / __zoom.k);
  expect(await firstColumn()).toBeLessThan(0);
  await page.getByLabel("Speed").fill("5");
  await press(page, "Play");
  await eventually(firstColumn).toBeGreaterThan(60);
});

for (const options of [
  { viewport: { width: 1366, height: 625 } },
  { ...PHONE, viewport: { width: 375, height: 667 } },
]) {
  browserTest(
    `at ${options.viewport.width} pixels, Watch shows maze, directions and buttons together`,
    async () => {
      const page = await openPage(PAGE, options);
      await goTo(page, "Watch");
      await status(page).toContain("It starts");
      for (const part of ["canvas", "#directions", ".transport"]) {
        const { y, height } = await page.locator(part).boundingBox();
        expect(y, part).toBeGreaterThan(0);
        expect(y + height, part).toBeLessThan(options.viewport.height);
      }
    },
  );
}

browserTest("Check judges a program's claim that there is, or is not, a way out", async () => {
  const page = await openWith(SMALL);
  await goTo(page, "Check");
  const expectVerdicts = async (verdicts) => {
    for (const [answer, verdict] of Object.entries(verdicts)) {
      await page.getByRole("textbox", { name: "Route" }).fill("");
      await status(page).toContain("Check a route");
      await paste(page, answer);
      await status(page).toContain(verdict);
    }
  };
  await expectVerdicts({
    None: "Wrong: there is a way out",
    True: "Right: there is a way out",
    "[]": "stops short",
    "True\n['east', 'south', 'east']\n": "The route leads out",
  });
  await drop(page, "shut.txt", "S#E");
  await textOf(page, "#maze-name").toBe("shut.txt");
  const right = "Right: there is no way out";
  await expectVerdicts({
    "None\n": right,
    "False\n[]": right,
    "[]": right,
    True: "Wrong",
    E: "no way out at all",
  });
});

browserTest("on a phone one finger plays and edits, and two zoom without doing either", async () => {
  const page = await openWith(SMALL, PHONE);
  const session = await page.context().newCDPSession(page);
  const touch = async (from, ...moves) => {
    for (const [type, points] of [
      ["touchStart", from],
      ...moves.map((to) => ["touchMove", to]),
      ["touchEnd", []],
    ])
      await session.send("Input.dispatchTouchEvent", {
        type,
        touchPoints: points.map(([x, y]) => ({ x, y })),
      });
  };
  for (const to of [
    [340, 250],
    [180, 330],
    [205, 250],
  ]) {
    // However long a swipe is, and in however many moves it comes, it is one step.
    const along = (share) => [[180 + (to[0] - 180) * share, 250 + (to[1] - 250) * share]];
    await touch([[180, 250]], ...[0.25, 0.5, 0.75, 1].map(along));
  }
  await status(page).toContain("Escaped in 3 steps");
  await goTo(page, "Edit");
  await page.touchscreen.tap(...(await pointAt(page, 1, 1.5)));
  await status(page).toContain("No escape");

  await touch(
    [
      [150, 250],
      [210, 250],
    ],
    [
      [100, 250],
      [260, 250],
    ],
  );
  await eventually(() => page.locator("canvas").evaluate((canvas) => canvas.__zoom.k)).toBeGreaterThan(96);
  await press(page, "Undo");
  await status(page).toContain("A way out in 3 steps");

  expect(await page.locator("canvas").evaluate((canvas) => canvas.width / canvas.clientWidth)).toBe(2);
});

browserTest("a swipe over the maze scrolls the page, unless the maze is zoomed in", async () => {
  const page = await openWith(SMALL, { ...PHONE, viewport: { width: 360, height: 500 } });
  await goTo(page, "Open");
  const session = await page.context().newCDPSession(page);
  const swipeUp = async () => {
    await page.evaluate(() => new Promise(requestAnimationFrame));
    for (const [type, y] of [["touchStart", 320], ["touchMove", 280], ["touchMove", 240], ["touchEnd"]])
      await session.send("Input.dispatchTouchEvent", { type, touchPoints: y ? [{ x: 180, y }] : [] });
  };
  await pressKeys(page, "+ +");
  const top = () => page.locator("canvas").evaluate((canvas) => canvas.__zoom.y);
  const before = await top();
  await swipeUp();
  await eventually(top).toBeLessThan(before);
  expect(await page.evaluate(() => scrollY)).toBe(0);
  await pressKeys(page, "0");
  await swipeUp();
  await eventually(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
});
