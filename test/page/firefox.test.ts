import { expect } from "vitest";
import { eventually, sheetsIn } from "./browser.js";
import { firefoxTest, openInFirefox } from "./firefox.js";
import { PAGE } from "./page.js";

firefoxTest("in Firefox the page plays, keeps its walk, replays a search and prints two sheets", async () => {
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
});
