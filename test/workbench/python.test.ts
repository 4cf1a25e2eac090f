// A learner's whole journey in Python, offline. Starting Python is slow, so each test does a lot.
import { expect } from "vitest";
import {
  axeFindings,
  browserTest,
  choose,
  colourAt,
  eventually,
  press,
  status,
  textOf,
} from "../page/browser.js";
import { folderWith, jsonLines, wayout } from "../support/command.js";
import { RECURSIVE } from "./solutions.js";
import { act, codeIn, expectMark, LONG, openWorkbench, shownFor, type } from "./workbench.js";

browserTest(
  "a learner goes from the starter to a pass, by way of two bugs",
  async () => {
    const page = await openWorkbench();
    expect(await axeFindings(page)).toEqual([]);
    expect(await act(page, "Run")).toContain("The program finished");
    await textOf(page, "#printed").toBe("False\n[]\n");
    await textOf(page, "#maze-name").toBe("The main section's maze");
    expect(await act(page, "Grade")).toContain("can_escape is not written yet");

    // Typed key by key, the code is indented as Python's own editor does it, even around a mistake.
    await type(page, "");
    await page.keyboard.press("Delete");
    await page.keyboard.type("def f(a):\nif a\n");
    await page.keyboard.press("Tab");
    await page.keyboard.type("b = 1\nreturn b\nreturn 2");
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
    expect(await axeFindings(page)).toEqual([]);
    await page.locator(".fault[open]").getByRole("button", { name: "Step through it on this maze" }).click();
    await status(page).toContain("can_escape begins");
    for (let step = 0; step < 30 && !(await page.locator(".line-fault").count()); step++)
      await page.keyboard.press("ArrowRight");
    await status(page).toBe("Line 5 raises an error It is an IndexError.");
    await expectMark(page, "fault", "if maze[row][col].exit:");
    expect(await shownFor(page, "row, col")).toBe("0, 2 outside the maze");

    // The second gives a wrong route. The words are the command's.
    await type(page, withoutPop);
    await act(page, "Grade");
    const [{ faults }] = jsonLines(
      wayout(["grade", "--json", "a.py"], { cwd: folderWith({ "a.py": withoutPop }) }).stdout,
    );
    expect(await page.locator(".headline").allTextContents()).toEqual([
      "escape_route teleports out of a dead end.",
    ]);
    const command = JSON.stringify(faults);
    for (const paragraph of await page.locator(".fault > p").allTextContents())
      expect(command).toContain(JSON.stringify(paragraph).slice(1, -1));
    await act(page, "Step through it on this maze");
    await page.locator(".cm-gutterElement", { hasText: /^14$/ }).click();
    await expectMark(page, "now", "return False");
    expect(await shownFor(page, "route")).toBe("['east']");
    expect(await page.locator("#stack button").count()).toBe(3);
    expect(await axeFindings(page)).toEqual([]);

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
