import { decode } from "fast-png";
import { expect } from "vitest";
import {
  browserTest,
  choose,
  colourAt,
  download,
  drop,
  eventually,
  paste,
  press,
  pressKeys,
  status,
  textOf,
} from "../browser.js";
import { expectColour, goTo, pointAt, SMALL, shareWith } from "../page.js";

const chips = (page, id) => eventually(() => page.locator(`${id} li`).allTextContents());

browserTest("WASD leaves a trail, walls cost no step, and a hint shows the way", async () => {
  const page = await shareWith(SMALL);
  await pressKeys(page, "s");
  await status(page).toContain("There is a wall to the south");
  await pressKeys(page, "d d h");
  await status(page).toContain("Go west");
  await textOf(page, "#play-steps").toBe("2");
  await expectColour(page, 0.5, 1, "route");
  await expectColour(page, 0.5, 2.5, "token");
  await pressKeys(page, "a s d a");
  await status(page).toBe("Escaped in 5 steps The shortest route takes 3 steps.");
  await expectColour(page, 0.2, 2.5, "visited");
  await press(page, "Restart");
  await textOf(page, "#play-steps").toBe("0");
});

browserTest("the start is green and the exit red, on the screen as in a saved picture", async () => {
  const page = await shareWith(SMALL);
  await goTo(page, "Share");
  const strongest = (channels) => ["red", "green", "blue"][channels.indexOf(Math.max(...channels))];
  const { width, height, channels, data, palette } = decode((await download(page, "PNG")).bytes);
  for (const [row, col, colour] of [
    [0.5, 0.75, "green"],
    [1.5, 2.8, "red"],
  ]) {
    const onScreen = await colourAt(page, await pointAt(page, row, col));
    expect(strongest([...Buffer.from(onScreen.slice(1), "hex")])).toBe(colour);
    // The picture has a margin of half a cell.
    const at = Math.floor(((row + 0.5) * height) / 3) * width + Math.floor(((col + 0.5) * width) / 4);
    expect(strongest((palette?.[data[at]] ?? [...data.subarray(at * channels)]).slice(0, 3))).toBe(colour);
  }
});

browserTest("steps a search back and forth, with its queue, stack and directions", async () => {
  const page = await shareWith(SMALL);
  await goTo(page, "Watch");
  await status(page).toContain("It starts at (0,0)");
  await press(page, "Step forward");
  await chips(page, "#store-list").toEqual(["0,2", "1,1"]);
  await expectColour(page, 0.2, 2.5, "frontier");
  await pressKeys(page, "ArrowLeft");
  await chips(page, "#store-list").toEqual(["0,1"]);
  await expectColour(page, 0.2, 2.5, "floor");

  await choose(page, "Depth-first");
  await status(page).toContain("Depth-first search It starts");
  await page.getByLabel("Step", { exact: true }).fill("3");
  await status(page).toContain("It backs up to (0,1), and pops “east”");
  await chips(page, "#store-list").toEqual(["0,1", "0,0"]);
  expect(await page.locator("#directions .popped").textContent()).toBe("east");
  await expectColour(page, 0.2, 2.5, "abandoned");
  await press(page, "To the last step");
  await chips(page, "#directions").toEqual(["east", "south", "east"]);

  await choose(page, "A*");
  await chips(page, "#store-list").toEqual(["0,1 3"]);
  await page.getByLabel("Heat map").check();
  await textOf(page, "#heat-max").toBe("3");
  await expectColour(page, 1.93, 2.5, "heat-near");
  await page.getByLabel("Heat map").uncheck();
  await expectColour(page, 1.93, 2.5, "floor");
});

browserTest("edits a wall, undoes and redoes it, and undoes a drag as one", async () => {
  const page = await shareWith(SMALL);
  await goTo(page, "Edit");
  await page.mouse.click(...(await pointAt(page, 1, 1.5)));
  await status(page).toContain("No escape The start reaches 3 cells");
  await expectColour(page, 1, 1.5, "wall");
  await expectColour(page, 0.2, 2.5, "visited");
  await expectColour(page, 1.2, 0.5, "floor");
  await press(page, "Undo");
  await status(page).toContain("A way out in 3 steps");
  await expectColour(page, 1, 1.5, "route");
  await pressKeys(page, "Control+Shift+z");
  await status(page).toContain("No escape");

  await page.mouse.move(...(await pointAt(page, 1, 0.05)));
  await page.mouse.down();
  await page.mouse.move(...(await pointAt(page, 1, 2.95)), { steps: 6 });
  await page.mouse.up();
  await eventually(() => page.url()).toContain("#maze=1.2x3.0.5.bRI");
  await pressKeys(page, "Control+z");
  await status(page).toContain("No escape The start reaches 3 cells");
});

browserTest("shows where a pasted route fails", async () => {
  const page = await shareWith(SMALL);
  await goTo(page, "Check");
  await paste(page, "['east', 'east', 'south']");
  await status(page).toContain("Step 3 goes south from (0,2), into a wall.");
  await expectColour(page, 1, 2.7, "fault");
  for (const [route, verdict] of [
    ["ES", "stops short"],
    ["up", 'has "up"'],
    ["None", "Wrong: there is a way out"],
    ["EEWSE", "5 steps to the exit at (1,2). The shortest route takes 3 steps."],
  ]) {
    await page.getByRole("textbox", { name: "Route" }).fill(route);
    await status(page).toContain(verdict);
  }
  await page.getByRole("textbox", { name: "Route" }).fill("False");
  await drop(page, "shut.txt", "S#E");
  await status(page).toContain("Right: there is no way out");
});
