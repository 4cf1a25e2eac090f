import { expect } from "vitest";
import { browserTest, press, status } from "../page/browser.js";
import { command, folderWith, jsonLines } from "../support/command.js";
import { RECURSIVE } from "./solutions.js";
import { act, LONG, openWorkbench, pageFor } from "./workbench.js";

browserTest(
  "the workbench words a fault and its hints as the command does",
  async () => {
    const [code, cwd] = [RECURSIVE.replace("                route.pop()\n", ""), folderWith()];
    const page = await openWorkbench(pageFor("a.py", code, cwd));
    const [{ faults }] = jsonLines((await command(["grade", "--json", "a.py"], { cwd })).stdout);
    const [{ suspect, hint }] = faults;
    await press(page, "Grade");
    await page.getByText("Hint: which line?").waitFor();
    const paragraphs = await page.locator(".fault > p").allTextContents();
    expect(paragraphs).not.toEqual([]);
    for (const paragraph of paragraphs)
      expect(JSON.stringify(faults)).toContain(JSON.stringify(paragraph).slice(1, -1));
    expect(await page.locator(".hint pre").textContent()).toBe(suspect.text);
    expect(await page.locator(".hint .hint p").textContent()).toBe(hint.replaceAll("`", ""));
    await act(page, "Step through it on this maze");
    await status(page).toContain(`Line ${suspect.number} first goes wrong here`);
  },
  LONG,
);
