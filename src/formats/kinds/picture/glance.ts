// A quick look along a few rows and columns, which spares a large photo the search for a lattice.
import type { Picture } from "../../../draw/picture.js";
import { contrast, VISIBLE } from "./color.js";
import { scattered } from "./ink.js";

const [SAMPLED_LINES, LONGEST_LINE] = [200, 10_000];

/** Whether edges line up both down and across the picture, as the walls of any lattice do. */
export function isUpright({ width, height, colorAt }: Picture): boolean {
  const isLinedUp = (length: number, count: number, pixel: Picture["colorAt"]): boolean => {
    const lines = scattered(0, count, SAMPLED_LINES);
    // Blur spreads an edge over a few pixels.
    const shares = Array.from(
      { length: Math.min(length - 3, LONGEST_LINE) },
      (_, at) =>
        lines.filter((line) => contrast(pixel(at, line), pixel(at + 3, line)) > VISIBLE).length /
        lines.length,
    );
    const mean = shares.reduce((sum, share) => sum + share, 0) / shares.length;
    // An outer wall puts an edge at one place on a third of the lines, or on far more of them than chance would.
    return Math.max(...shares) > Math.min(0.35, 0.07 + 2 * mean);
  };
  return isLinedUp(width, height, colorAt) && isLinedUp(height, width, (y, x) => colorAt(x, y));
}
