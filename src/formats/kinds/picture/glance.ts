// A quick look along a few rows and columns, which spares a large photo the search for a lattice.
import type { Picture } from "../../../draw/picture.js";
import { contrast } from "./color.js";
import { scattered, VISIBLE } from "./ink.js";

const SAMPLED_LINES = 200;
const LONGEST_LINE = 10_000;

/** Whether edges line up both down and across the picture, as the walls of any lattice do. */
export function isUpright({ width, height, colorAt }: Picture): boolean {
  return [true, false].every((isAcross) => {
    const [length, count] = isAcross ? [width, height] : [height, width];
    const lines = scattered(0, count, SAMPLED_LINES);
    const tally = new Uint16Array(Math.min(length, LONGEST_LINE));
    for (const line of lines)
      for (const at of edgesAlong(tally.length, (at) => (isAcross ? colorAt(at, line) : colorAt(line, at))))
        tally[at]++;
    const mean = tally.reduce((sum, each) => sum + each, 0) / tally.length;
    const peak = tally.reduce((most, each, at) => Math.max(most, each + (tally[at + 1] ?? 0)), 0);
    // An outer wall puts an edge at one place on a third of the lines, or on far more of them than chance would.
    return peak > Math.min(0.35 * lines.length, 0.07 * lines.length + 5 * mean);
  });
}

/** The places where the colour changes most steeply. */
function edgesAlong(length: number, colorAt: (at: number) => number): number[] {
  const colors = Int32Array.from({ length }, (_, at) => colorAt(at));
  const steps = colors.map((color, at) => (at > 0 ? contrast(colors[at - 1], color) : 0));
  const found: number[] = [];
  for (let at = 1; at < length; at++) {
    const [before, after] = [steps[at - 1], steps[at + 1] ?? 0];
    if (before + steps[at] + after > VISIBLE && steps[at] >= before && steps[at] >= after) found.push(at);
  }
  return found;
}
