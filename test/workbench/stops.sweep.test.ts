// The workbench under code that makes it start Python again and again, and in Firefox.
import { expect } from "vitest";
import { browserTest, press, status, textOf } from "../page/browser.js";
import { firefoxTest, openInFirefox } from "../page/firefox.js";
import { RECURSIVE } from "./solutions.js";
import { act, codeIn, expectMark, LONG, openWorkbench, pageFor, type } from "./workbench.js";

browserTest(
  "the page survives any code, and a reload loses none",
  async () => {
    const page = await openWorkbench();
    const cases = [
      [
        "while True:\n    print('<b>again</b>')",
        "Stopped on line 2 It printed more than 200,000 characters.",
      ],
      ["def f():\n    f()\nf()", "Too much recursion on line 2"],
      ["import functools\n@functools.cache\ndef f(n): return f(n + 1)\nf(0)", "Too much recursion on line"],
      ["a = [0] * 300_000_000", "Out of memory on line 1"],
      ["import os\nos._exit(3)", "Python crashed on line 2 It ended with exit status 3."],
      ["import ctypes\nctypes.CFUNCTYPE(None)(2**30)()", "Python crashed on line 2"],
      [
        "import time\nt = time.time()\ntime.sleep(0.2)\nassert time.time() - t > 0.15",
        "The program finished",
      ],
      ["name = input()", "No keyboard input on line 1"],
      ["if True\n    pass", "Syntax error on line 1"],
      [
        "from types import SimpleNamespace as P\nm = [[P(north=0, east=1, south=0, west=0, exit=0)] * 3]",
        "The main section's maze has a mistake.",
      ],
      ["print('<b>fine</b>')", "The program finished"],
    ];
    for (const [code, words] of cases) {
      await type(page, code);
      expect(await act(page, "Run")).toContain(words);
    }
    await textOf(page, "#printed").toBe("<b>fine</b>\n");

    const endless =
      "def can_escape(maze):\n    n = 0\n    while True:\n        try:\n            while True: n += maze[0][0].east\n        except:\n            pass\n";
    await type(page, endless);
    expect(await act(page, "Grade")).toContain("can_escape does not finish");
    await expectMark(page, "fault", "while True: n += maze[0][0].east");
    await act(page, "Step through");
    await textOf(page, "#cut-note").toContain("Only the first 20,000 steps were recorded.");
    await press(page, "To the last step");
    await status(page).toContain("Stopped on line 5");

    // Nothing inside the worker can interrupt this one.
    const stuck = "import itertools\nprint('begun')\nsum(itertools.count())";
    await type(page, stuck);
    await press(page, "Run");
    await textOf(page, "#printed").toBe("begun\n");
    expect(await act(page, "Stop")).toContain("Stopped");
    await page.reload();
    expect(await codeIn(page)).toBe(stuck);
    await textOf(page, "#notice").toContain("This is your code as you left it");
    expect(await page.locator("#output").isHidden()).toBe(true);
  },
  LONG,
);

browserTest("in JavaScript, an endless loop that catches errors is graded", async () => {
  const page = await openWorkbench(
    pageFor("a.js", "export function canEscape(maze) {\n  try {\n    for (;;) {}\n  } catch {}\n}"),
  );
  expect(await act(page, "Grade")).toContain("canEscape does not finish");
  await expectMark(page, "fault", "for (;;) {}");
});

firefoxTest(
  "in Firefox the workbench grades and steps through Python",
  async () => {
    const page = await openInFirefox(await pageFor("mine.py", RECURSIVE));
    await page.textOf("#status").toContain("Ready");
    await page.click("#step");
    await page.textOf("#status").toContain("escape_route begins");
    await page.click('[aria-label="To the last step"]');
    await page.textOf("#status").toContain("The route reaches the exit");
    await page.click("#grade");
    await page.textOf("#status").toContain("mine.py passes all 19 tests.");
  },
  LONG,
);

firefoxTest(
  "in Firefox an endless recursion in JavaScript is blamed on its call",
  async () => {
    const page = await openInFirefox(
      await pageFor("a.js", "function f(n) {\n  const m = n;\n  return f(m);\n}\nf(0);"),
    );
    await page.textOf("#status").toContain("Ready");
    await page.click("#run");
    await page.textOf("#status").toContain("Too much recursion on line 3");
  },
  LONG,
);
