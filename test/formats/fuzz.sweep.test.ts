import { expect, test } from "vitest";
import { fuzz } from "../support/fuzz.js";

test("a mutated file gives a valid maze or a MazeError", async () => {
  const { accepted, findings } = await fuzz(15_000, 7);
  expect(findings).toEqual([]);
  expect(accepted).toBeGreaterThan(1000);
});
