// What the command writes, it reads; and a large file is read or refused, without running out of memory.
import { expect, test } from "vitest";
import { command, folderWith, jsonLines, wayout } from "../support/command.js";
import { SAMPLES } from "../support/files.js";

const [MAZE] = SAMPLES.tiles;

test.each([["cells"], ["moves"], ["moves", "--heading", "west"]])(
  "check reads --route %s",
  async (style, ...heading) => {
    const cwd = folderWith({ "m.txt": MAZE });
    const { stdout: input } = await command(["solve", "m.txt", "--route", style, ...heading], { cwd });
    expect((await command(["check", "m.txt", ...heading], { cwd, input })).stdout).toContain(
      "Right: 12 steps",
    );
  },
);

test.each([
  ["(1,1) (2,1)", "the maze starts at (1,0)"],
  ["(1,0) (1,2)", "not next to it"],
  ["(1,0) then (1,1)", '"then" among its cells'],
  ["right forward north", '"north" among its moves'],
])("check refuses the route %s", async (route, words) => {
  const { status, stderr } = await command(["check", "-", route], { input: MAZE });
  expect([status, stderr]).toEqual([2, expect.stringContaining(words)]);
});

test("all that solve prints about a tile maze opens as that maze", async () => {
  const { stdout: input } = await command(["solve", "-"], { input: MAZE });
  const [answer] = jsonLines((await command(["solve", "-", "--json"], { input })).stdout);
  expect(answer).toMatchObject({ format: "tiles", rows: 5, cols: 7, steps: 12 });
});

// These are far smaller than the limits allow, and so is the heap, which keeps the test quick.
const wide = (first, tile, last) => first + tile.repeat(1998) + last;
test.each([
  [
    "a JSON list of row strings",
    JSON.stringify([wide("SE", ".", ""), ...Array(2500).fill(wide(".", ".", "#"))]),
  ],
])("%s fits a small heap", { timeout: 60_000 }, (_, input) => {
  const { stdout } = wayout(["solve", "-", "--quiet"], { input, nodeFlags: ["--max-old-space-size=48"] });
  expect(stdout).toBe("east\n");
});
