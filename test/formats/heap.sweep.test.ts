// A large file is read or refused, without running out of memory.
import { expect, test } from "vitest";
import { folderWith, wayout } from "../support/command.js";
import { SAMPLES } from "../support/files.js";

const [MAZE] = SAMPLES.tiles;

// These are far smaller than the limits allow, and so is the heap, which keeps the test quick.
const wide = (first, tile, last) => first + tile.repeat(1998) + last;
test.each([
  ["an emoji maze", [wide("🚩🏁", "⬜", ""), ...Array(900).fill(wide("🧱", "⬜", "🧱"))].join("\n")],
  ["a table of one row", `2,3${",0".repeat(3_000_000)}\n`],
])("%s fits a small heap", { timeout: 60_000 }, (_, input) => {
  const { stdout } = wayout(["solve", "-", "--quiet"], { input, nodeFlags: ["--max-old-space-size=48"] });
  expect(stdout).toBe("east\n");
});

test("many queries fit a small heap", { timeout: 60_000 }, () => {
  const cwd = folderWith({ "m.txt": MAZE, "q.csv": "1,0,1,1\n".repeat(300_000) });
  const { stdout } = wayout(["solve", "m.txt", "--queries", "q.csv"], {
    cwd,
    nodeFlags: ["--max-old-space-size=48"],
  });
  expect(stdout.split("\n").length).toBe(300_002);
});
