// What Run says, and working by keyboard. These tests use JavaScript, which starts at once.
import { expect } from "vitest";
import { browserTest, eventually, pressKeys, status, textOf } from "../../page/browser.js";
import { TYPESCRIPT } from "../solutions.js";
import { act, expectMark, LONG, shareWorkbench, type } from "../workbench.js";

const WRONG = TYPESCRIPT.replace("search(maze) !== null", "true");
const withMain = (code, maze) => `${code}\nconsole.log(canEscape(${maze}));`;

browserTest(
  "Run says only what is true",
  async () => {
    const page = await shareWorkbench(
      "run.ts",
      withMain(WRONG, "[[{ east: 1 }, { west: 1, east: 1 }, { west: 1 }]]"),
    );
    await act(page, "Grade");
    await textOf(page, "#maze-name").toBe("The maze of fault 1");
    await act(page, "Run");
    await textOf(page, "#maze-name").toBe("The main section's maze");
    await textOf(page, "#maze-size").toBe("1 × 3");
    expect(await page.locator("#stale").getAttribute("hidden")).toBe("");

    await type(page, withMain(TYPESCRIPT, "[[{ south: true }], [{ north: true, east: true }]]"));
    expect(await page.locator("#stale").getAttribute("hidden")).toBeNull();
    const door = await act(page, "Run");
    expect(door).toMatch(/^Check your maze .*\(1,0\) opens east, but there is no cell there\. Open or shut/);
    expect(door).not.toMatch(/mismatch|--/);
    expect(await page.locator(".line-fault").count()).toBe(0);
    await textOf(page, "#maze-size").toBe("2 × 1");

    await type(page, withMain("const canEscape = (maze) => maze[0][2].exit;", "[[{ exit: true }]]"));
    expect(await act(page, "Run")).toContain(
      "The grader never uses such a maze. The maze has an exit at (0,0)",
    );

    await type(page, "async function main() {\n  await null;\n  null.x;\n}\nmain();");
    expect(await act(page, "Run")).toContain("Error on line 3 TypeError");
    await type(
      page,
      "setTimeout(() => console.log('late'), 100);\nconst t = setInterval(() => clearInterval(t), 5);",
    );
    expect(await act(page, "Run")).toContain("The program finished");
    await textOf(page, "#printed").toBe("late\n");
    await type(page, "setTimeout(() => {\n  null.x;\n}, 50);");
    expect(await act(page, "Run")).toContain("Error on line 2 TypeError");

    const endless =
      "const id = (n) => {\n  return n;\n};\nfunction canEscape(n) {\n  id(n);\n  return canEscape(n);\n}";
    await type(page, `export ${endless.replace("function", "export function")}\ncanEscape(0);`);
    expect(await act(page, "Run")).toContain("Too much recursion on line 6");
    await expectMark(page, "fault", "return canEscape(n);");
  },
  LONG,
);

browserTest(
  "the keyboard keeps its place, and a closed pane stays closed",
  async () => {
    const page = await shareWorkbench("keys.ts", WRONG.replace("const seen", "console.log(1); const seen"));
    const enter = async (name) => {
      await page.getByRole("button", { name, exact: true }).focus();
      await pressKeys(page, "Enter");
    };
    const focused = () => eventually(() => page.evaluate(() => document.activeElement.textContent));
    await enter("Step through");
    await focused().toBe("Play");
    await pressKeys(page, "Space");
    await focused().toBe("Pause");
    await pressKeys(page, "Home");
    await enter("Close the output");
    await pressKeys(page, "ArrowRight ArrowRight");
    await status(page).toContain("Line 5, in search");
    expect(await page.locator("#output").isHidden()).toBe(true);

    await pressKeys(page, "Control+Shift+Enter");
    await status(page).toContain("finds a way out where there is none");
    await enter("Step through it on this maze");
    await focused().toBe("Play");
  },
  LONG,
);
