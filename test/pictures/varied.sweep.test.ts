import { expect, it } from "vitest";
import { variedPicture, verdictOn } from "./varied.js";

it("of 1,000 mazes in varied styles, none is misread and few are beyond one question", {
  timeout: 900_000,
}, async () => {
  const misses = [];
  for (let seed = 0; seed < 1000; seed++) {
    const verdict = await verdictOn(variedPicture(seed));
    if (verdict !== "right" && verdict !== "asked") misses.push(`seed ${seed}: ${verdict}`);
  }
  expect(misses.filter((miss) => miss.includes("misread"))).toEqual([]);
  expect(misses.length, misses.join("\n")).toBeLessThanOrEqual(5);
});
