import { expect, it } from "vitest";
import { variedPicture, verdictOn } from "./varied.js";

it("mazes in varied styles are read rightly, or asked about with a right choice", {
  timeout: 120_000,
}, async () => {
  const counts = { right: 0, asked: 0 };
  for (let seed = 0; seed < 16; seed++) {
    const picture = variedPicture(seed);
    const verdict = await verdictOn(picture);
    expect(verdict, `seed ${seed}: ${JSON.stringify(picture.style)}`).toMatch(/^(right|asked)$/);
    counts[verdict]++;
  }
  expect(Math.min(counts.right, counts.asked)).toBeGreaterThan(4);
});
