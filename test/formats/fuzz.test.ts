import { expect, test } from "vitest";
import { fuzz } from "../support/fuzz.js";

test("a mutated file gives a valid maze or a MazeError", async () => {
  const { accepted, findings } = await fuzz(1000, 8);
  expect(findings).toEqual([]);
  expect(accepted).toBeGreaterThan(65);
});
