import { expect } from "vitest";
import { eventually, sheetsIn } from "./browser.js";
import { firefoxTest, openInFirefox } from "./firefox.js";
import { PAGE } from "./page.js";
import { roundMaze } from "./round-maze.js";

firefoxTest("in Firefox the page plays, keeps its walk, replays a search, prints and traces", async () => {
  const page = await openInFirefox(`${PAGE}#maze=1.2x3.0.5.LBI`);
  await page.textOf("#maze-size").toBe("2 × 3");
  await page.keys("d ArrowDown");
  await page.reload();
  await page.textOf("#play-steps").toBe("2");
  await page.keys("d");
  await page.textOf("#status").toContain("Escaped in 3 steps");
  await page.click("#go-watch");
  await page.textOf("#status").toContain("Found a route of 3 steps");

  await eventually(() => page.evaluate(() => document.querySelectorAll("#sheets img").length)).toBe(2);
  for (const orientation of ["portrait", "landscape"])
    expect(sheetsIn(await page.pdf({ orientation })), orientation).toBe(2);

  await page.evaluate(
    (bytes) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([Uint8Array.from(bytes)], "round.png"));
      dispatchEvent(new DragEvent("drop", { dataTransfer }));
    },
    [
      ...roundMaze([
        [45, 0],
        [90, 90],
        [135, 270],
        [180, 0, 180],
      ]),
    ],
  );
  await page.textOf("#status").toContain("Found a way out");
});
