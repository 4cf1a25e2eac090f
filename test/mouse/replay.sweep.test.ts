import { pathToFileURL } from "node:url";
import { expect } from "vitest";
import { axeFindings, browserTest, openInChromium, PHONE, textOf } from "../page/browser.js";
import { firefoxTest, openInFirefox } from "../page/firefox.js";
import { runMouse } from "./support.js";

/** The mouse draws a false wall, and crashes. */
async function writeReplay() {
  const mouse = 'say("setWall 0 0 n"); ask("turnRight"); ask("moveForward");';
  const { path } = await runMouse(mouse, ["five.txt", "--replay", "replay.html"]);
  return pathToFileURL(path("replay.html")).href;
}

browserTest("axe finds nothing, and no layout scrolls sideways", async () => {
  const url = await writeReplay();
  for (const options of [{ viewport: { width: 1366, height: 625 } }, { colorScheme: "dark" }, PHONE]) {
    const page = await openInChromium(url, options);
    await textOf(page, "#crashes").toBe("1");
    expect(await axeFindings(page)).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth)).toBe(true);
  }
});

firefoxTest("it works in Firefox", async () => {
  const page = await openInFirefox(await writeReplay());
  await page.textOf("#crashes").toBe("1");
  await page.click("#moments .fault");
  await page.textOf("#now").toContain("It draws a wall");
});
