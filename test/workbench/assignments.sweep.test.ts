// Each example assignment, from its starter to a pass, in Python.
import { readFileSync } from "node:fs";
import { expect } from "vitest";
import { browserTest, choose, press, status, textOf } from "../page/browser.js";
import { act, exampleFile, LONG, openFile, openWorkbench, pageForExample } from "./workbench.js";

const EXAMPLES = {
  cellar: { title: "Out of the cellar", ran: "4 × 5", drawn: ["row, col", "seen", "path"], end: "Out!" },
  hedges: { title: "The nearest gap", drawn: ["row, col", "garden", "queue"], end: "Right" },
  robot: { title: "Orders for a robot", drawn: ["x, y", "orders", "queue"], end: "Out!" },
};

for (const [example, { title, ran, drawn, end }] of Object.entries(EXAMPLES))
  browserTest(
    `the ${example} assignment is handed out, graded and stepped through`,
    async () => {
      const page = await openWorkbench(pageForExample(example));
      await textOf(page, "#task h2").toContain(title);
      await textOf(page, "#file-name").toBe(`${example}.py`);
      await act(page, "Run");
      if (ran) await textOf(page, "#maze-size").toBe(ran);
      expect(await act(page, "Grade")).toContain("is not written yet");

      await openFile(page, "solution.py", readFileSync(exampleFile(example, "solution.py")));
      expect(await act(page, "Grade")).toContain("solution.py passes all");
      if (example === "hedges") await textOf(page, "#grade-report").not.toContain("several exits");
      await press(page, "Maze");
      await choose(page, "Generated");
      await act(page, "Step through");
      await page.getByRole("slider", { name: "Step" }).fill("100");
      for (const name of drawn)
        expect(await page.getByLabel(`Draw ${name}`, { exact: true }).count(), name).toBe(1);
      await press(page, "To the last step");
      await status(page).toContain(end);
    },
    LONG,
  );
