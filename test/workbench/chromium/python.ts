// A learner's whole journey in Python, offline. Starting Python is slow, so each test does a lot.
import { expect } from "vitest";
import { browserTest, choose, colourAt, eventually, press, status, textOf } from "../../page/browser.js";
import { RECURSIVE } from "../solutions.js";
import { act, codeIn, expectMark, LONG, openWorkbench, shownFor, type } from "../workbench.js";

browserTest(
  "a learner goes from the starter to a pass, by way of two bugs",
  async () => {
    const page = await openWorkbench();
    // A draft that began as an earlier release's starter is under this key.
    await type(page, "# mine");
    expect(await page.evaluate(() => Object.keys(localStorage))).toEqual([
      "wayout.workbench.1.c12ca4f8912d1344",
    ]);
    await press(page, "More");
    await press(page, "Python");
    expect(await act(page, "Run")).toContain("The program finished");
    await textOf(page, "#printed").toBe("False\n[]\n");
    await textOf(page, "#maze-name").toBe("The main section's maze");
    expect(await act(page, "Grade")).toContain("can_escape is not written yet");

    // Typed key by key, the code is indented as Python's own editor does it, even around a mistake.
    await type(page, "");
    await page.keyboard.type("def f(a):\nif a\n");
    await page.keyboard.press("Tab");
    await page.keyboard.type("b = 1\nreturn b\nreturn 2");
    await eventually(() => codeIn(page)).toBe(
      "def f(a):\n    if a\n        b = 1\n        return b\n    return 2",
    );
    expect(await act(page, "Grade")).toContain("The file has a syntax error");
    await press(page, "pathfinder.py, line 2");
    await page.keyboard.type(":");
    expect(await codeIn(page)).toBe("def f(a):\n    if a:\n        b = 1\n        return b\n    return 2");

    // The first bug raises an error.
    const withoutPop = RECURSIVE.replace("                route.pop()\n", "");
    await type(page, withoutPop.replace("col + dc", "col + dc + dc"));
    expect(await act(page, "Grade")).toContain("can_escape raises an error");
    await expectMark(page, "fault", "if maze[row][col].exit:");
    await textOf(page, "#maze-size").toBe("1 × 2");
    await page.locator(".fault[open]").getByRole("button", { name: "Step through it on this maze" }).click();
    await page.locator("#step-details").waitFor();
    await page.keyboard.press("Home");
    await status(page).toContain("can_escape begins");
    for (let step = 0; step < 30 && !(await page.locator(".line-fault").count()); step++)
      await page.keyboard.press("ArrowRight");
    await status(page).toBe("Line 5 raises an error It is an IndexError.");
    await expectMark(page, "fault", "if maze[row][col].exit:");
    expect(await shownFor(page, "row, col")).toBe("0, 2 outside the maze");

    // The second gives a wrong route. The verdict does not wait for the search.
    await type(page, withoutPop);
    await page.evaluate(() => {
      window.reports = [];
      const report = document.getElementById("grade-report");
      new MutationObserver(() => reports.push(report.textContent)).observe(report, { childList: true });
    });
    await press(page, "Grade");
    await page.getByText("Hint: which line?").waitFor();
    expect(await page.evaluate(() => reports.at(-2))).toMatch(
      /^Not there yet.*teleports.*Looking for the line/,
    );
    expect(await page.locator(".headline").allTextContents()).toEqual([
      "escape_route teleports out of a dead end.",
    ]);
    const [line, hint] = [".hint pre", ".hint .hint p"].map((selector) => page.locator(selector));
    expect([await line.isVisible(), await hint.isVisible()]).toEqual([false, false]);
    await expectMark(page, "fault", "def escape_route(maze):");
    await page.getByText("Hint: which line?").click();
    const suspect = await line.textContent();
    await textOf(page, ".line-fault").toContain(suspect);
    expect([await line.isVisible(), await hint.isVisible()]).toEqual([true, false]);
    await page.getByText("Hint: what is wrong with it?").click();
    expect(await hint.isVisible()).toBe(true);
    await act(page, "Step through it on this maze");
    await status(page).toMatch(/^Line \d+ first goes wrong here/);
    await expectMark(page, "now", suspect);
    await page.keyboard.press("Home");
    await page.locator(".cm-gutterElement", { hasText: /^14$/ }).click();
    await expectMark(page, "now", "return False");
    expect(await shownFor(page, "route")).toBe("['east']");
    expect(await page.locator("#stack button").count()).toBe(3);

    // The maze is 2x2, centred, with cells of 96 pixels. This is a corner of the dead end.
    const { x, y, width, height } = await page.locator("canvas").boundingBox();
    const colour = () => eventually(() => colourAt(page, [x + width / 2 + 82, y + height / 2 - 14]));
    await colour().toBe("#e3ecfc");
    await page.getByRole("checkbox", { name: "Draw visited" }).uncheck();
    await colour().toBe("#fffefc");
    await press(page, "To the last step");
    await status(page).toBe(
      "The route fails It returned ['east', 'south']. Step 2 goes south from (0,1), into a wall.",
    );

    await type(page, RECURSIVE);
    expect(await act(page, "Grade")).toContain("pathfinder.py passes all 19 tests.");
    await press(page, "Watch it solve a new maze");
    await page.getByRole("button", { name: "Pause" }).waitFor();
    await press(page, "To the last step");
    await status(page).toContain("The route reaches the exit");
    await choose(page, "can_escape");
    await status(page).toContain("can_escape begins");
  },
  LONG,
);
