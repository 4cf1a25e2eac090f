// The workbench on tablets and phones, and as axe sees it.
import { expect } from "vitest";
import { axeFindings, browserTest, choose, eventually, PHONE, press } from "../page/browser.js";
import { RECURSIVE, TYPESCRIPT } from "./solutions.js";
import { act, LONG, openFile, openWorkbench, pageFor, pageForExample, type } from "./workbench.js";

/** Those of these parts that are not wholly on the screen and inside the panes that hold them. */
const outOfSight = (page, selectors) =>
  page.evaluate(async (selectors) => {
    const isSeen = (selector) =>
      new Promise((resolve) =>
        new IntersectionObserver(([{ intersectionRatio }]) => resolve(intersectionRatio > 0.95)).observe(
          document.querySelector(selector),
        ),
      );
    const seen = await Promise.all(selectors.map(isSeen));
    return selectors.filter((_, at) => !seen[at]);
  }, selectors);

browserTest(
  "a tablet shows the verdict, and then the line, the maze and the player together",
  async () => {
    const long = `${"\n".repeat(40)}${TYPESCRIPT.replace("  const seen", `  console.log(1);${"\n".repeat(40)}  const seen`)}`;
    const page = await openWorkbench(pageFor("a.ts", long), { hasTouch: true, isMobile: true });
    const tap = (name) => page.getByRole("button", { name, exact: true }).tap();
    for (const [width, height] of [
      [768, 1024],
      [1024, 768],
      [360, 740],
    ]) {
      await page.setViewportSize({ width, height });
      await act(page, "Grade");
      await eventually(() => outOfSight(page, [".verdict"])).toEqual([]);
      await act(page, "Step through");
      const before = await page.locator("#player").boundingBox();
      for (let count = 0; count < 4; count++) await tap("Step forward");
      await eventually(() => outOfSight(page, [".line-now", "canvas", "#player"])).toEqual([]);
      expect(await page.locator("#player").boundingBox()).toEqual(before);
      if (width > 700) expect((await page.locator(".cm-content").boundingBox()).width).toBeGreaterThan(500);
    }

    const session = await page.context().newCDPSession(page);
    const swipeUp = async (selector) => {
      const { x, y } = await page.locator(selector).boundingBox();
      for (const [type, up] of [["touchStart", 0], ["touchMove", 40], ["touchMove", 100], ["touchEnd"]])
        await session.send("Input.dispatchTouchEvent", {
          type,
          touchPoints: up === undefined ? [] : [{ x: x + 99, y: y + 120 - up }],
        });
    };
    const scrolled = () => page.locator(".cm-scroller").evaluate((code) => [code.scrollTop, scrollY]);
    // On a phone, a swipe over the code moves the code, and one over the maze moves the page.
    const [codeTop, pageTop] = await scrolled();
    await swipeUp(".cm-scroller");
    await eventually(async () => (await scrolled())[0]).toBeGreaterThan(codeTop);
    await swipeUp("canvas");
    await eventually(async () => (await scrolled())[1]).toBeGreaterThan(pageTop);
  },
  LONG,
);

browserTest(
  "axe finds nothing in any tab, light or dark, and nothing overflows a phone",
  async () => {
    const page = await openWorkbench();
    const check = async (where) => {
      for (const colorScheme of ["light", "dark"]) {
        await page.emulateMedia({ colorScheme });
        expect(await axeFindings(page), `${where}, ${colorScheme}`).toEqual([]);
      }
    };
    await check("Task");
    await openFile(page, "a.py", RECURSIVE.replace("col + dc", "col + dc + dc"));
    await act(page, "Grade");
    await check("Results");
    await act(page, "Step through it on this maze");
    await check("Steps");
    await press(page, "Maze");
    await choose(page, "Drawn");
    await check("Maze");

    const phone = await openWorkbench(pageForExample("hedges", { "mine.js": "// mine" }), PHONE);
    await type(phone, "// changed");
    await openFile(phone, "other.js", "");
    await phone.getByText("Your last code is kept").waitFor();
    expect(await axeFindings(phone)).toEqual([]);
    expect(await phone.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);
  },
  LONG,
);
