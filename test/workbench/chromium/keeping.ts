// Nothing that a learner has made is lost, even with two tabs open.
import { expect } from "vitest";
import { browserTest, choose, eventually, press, pressKeys, textOf } from "../../page/browser.js";
import { act, codeIn, LONG, openWorkbench, pageFor, type } from "../workbench.js";

const draftIn = (page) =>
  page.evaluate(() => JSON.parse(Object.entries(localStorage).find(([key]) => !key.endsWith(".aside"))[1]));

async function draw(page, keys) {
  await page.locator("canvas").focus();
  await pressKeys(page, keys);
}

async function showDrawing(page) {
  await press(page, "Maze");
  await choose(page, "Drawn");
}

browserTest(
  "two tabs share a drawing, never save each other's code, and keep what was replaced or chosen",
  async () => {
    const code = "export function canEscape(maze) {\n  const spot = [1, 2];\n  return true;\n}";
    const first = await openWorkbench(pageFor("hw.js", code));
    const second = await first.context().newPage();
    await second.goto(first.url());

    await showDrawing(first);
    await press(first, "Start from an empty room");
    await draw(first, "Shift+ArrowRight");
    await showDrawing(second);
    await textOf(second, "#maze-size").toBe("4 × 5");
    await draw(second, "ArrowDown Shift+ArrowRight");
    const drawn = "46eec/57ffd/7fffd/3bbbp";
    await eventually(async () => (await draftIn(first)).drawn).toBe(drawn);

    await choose(first, "Generated");
    await press(first, "Edit a copy of this maze");
    await textOf(first, "#notice").toContain("Your last drawing is kept");
    await act(first, "Step through");
    await pressKeys(first, "End");
    expect(await first.getByRole("checkbox", { name: "Draw spot" }).count()).toBe(0);
    await pressKeys(first, "ArrowLeft");
    await first.getByLabel("How to read spot").selectOption("(col, row)");

    await first.reload();
    await showDrawing(first);
    await textOf(first, "#maze-size").toBe("6 × 7");
    await first.getByLabel("Which one").selectOption("Earlier drawing 1, 4 × 5");
    expect((await draftIn(first)).drawn).toBe(drawn);
    await act(first, "Step through");
    await pressKeys(first, "End ArrowLeft");
    expect(await first.getByLabel("How to read spot").inputValue()).toBe("(col, row)");
    expect(await first.getByRole("checkbox", { name: "Draw spot" }).isChecked()).toBe(true);

    await first.evaluate(() => {
      window.saved = [];
      window.showSaveFilePicker = async ({ suggestedName: name }) => {
        saved.push("dialog");
        return { name, createWritable: () => ({ write: () => saved.push(name), close() {} }) };
      };
    });
    await press(first, "Save");
    await type(first, "// mine");
    await press(first, "Save");
    await eventually(() => codeIn(second)).toBe("// mine");
    await press(second, "More");
    await press(second, "TypeScript");
    await textOf(first, "#file-name").toBe("pathfinder.ts");
    await press(first, "Save");
    await eventually(() => first.evaluate(() => saved)).toEqual([
      "dialog",
      "hw.js",
      "hw.js",
      "dialog",
      "pathfinder.ts",
    ]);
  },
  LONG,
);
