// A teacher's assignment on tiles, in JavaScript. The sweep beside this takes each example through in Python.
import { expect } from "vitest";
import { browserTest, choose, press, pressKeys, status, textOf } from "../../page/browser.js";
import { act, codeIn, LONG, openWorkbench, pageForExample, type } from "../workbench.js";

const SOLUTION = `class Garden {
  steps_out(garden, row, col) {
    const todo = [[col, row, 0]];
    garden[row][col] = 1;
    for (const [x, y, steps] of todo) {
      for (const [nx, ny] of [[x, y - 1], [x + 1, y], [x, y + 1], [x - 1, y]]) {
        if (garden[ny]?.[nx] !== 0) continue;
        if (!ny || !nx || ny === garden.length - 1 || nx === garden[0].length - 1) return steps + 1;
        garden[ny][nx] = 1;
        todo.push([nx, ny, steps + 1]);
      }
    }
    return -1;
  }
}
console.log(new Garden().steps_out([[1, 1, 1, 1], [1, 0, 0, 0], [1, 1, 1, 1]], 1, 1));`;

browserTest(
  "an assignment has its own task, starters, mazes and drafts",
  async () => {
    const page = await openWorkbench(pageForExample("hedges", { "mine.js": "" }));
    await textOf(page, "#task h2").toBe("The nearest gap in the hedges");
    expect(await page.locator("#task code").first().textContent()).toBe("1");
    await page.evaluate(() =>
      localStorage.setItem(
        "wayout.workbench.1.a",
        '{"version":1,"name":"pathfinder.py","code":"","savedAt":1}',
      ),
    );
    await press(page, "More");
    await textOf(page, "#earlier").not.toContain("pathfinder.py");
    await press(page, "JavaScript");
    expect(await codeIn(page)).toContain("steps_out(maze, start_row, start_col) {");

    await type(page, SOLUTION.replace("return steps + 1", "return steps + 2"));
    expect(await act(page, "Grade")).toContain("Garden.steps_out");
    await textOf(page, ".line-fault").toContain("steps_out(garden, row, col) {");
    await type(page, SOLUTION.replace("[1, 0, 0, 0]", "[1, 0, 2, 0]"));
    expect(await act(page, "Run")).toContain("(1,2) is 2, but a tile is one of 1, 0.");
    await type(page, SOLUTION);
    expect(await act(page, "Grade")).toContain("passes all");
    await act(page, "Run");
    await textOf(page, "#printed").toBe("2\n");
    await textOf(page, "#maze-size").toBe("3 × 4");
    await act(page, "Step through");
    await page.locator(".cm-gutterElement", { hasText: /^7$/ }).click();
    await status(page).toBe("Line 7, in steps_out It reads the tile at (0,1), which is 1.");

    // The only gap is walled up.
    await press(page, "Maze");
    await press(page, "Edit a copy of this maze");
    await page.locator("canvas").focus();
    await pressKeys(page, "ArrowRight ArrowRight Enter");
    await act(page, "Step through");
    await pressKeys(page, "End");
    await status(page).toBe("Right It returned -1, and there is no way out.");
    await press(page, "Maze");
    await choose(page, "Generated");
    await textOf(page, "#maze-size").toBe("9 × 9");
  },
  LONG,
);
