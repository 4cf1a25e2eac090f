// Walls of blocks that stand apart, as a terminal prints ■. The floor of a map that is ruled in the colour of its
// walls is such blocks too, so the shape of the maze must show which they are.
import { type Grid, SOLID } from "../../../maze/grid.js";
import { labelRegions } from "../../../search/regions.js";
import { pixelOn, THINNEST_LINE } from "./axes.js";
import type { Fit } from "./cells.js";
import { countInk, type Ink } from "./ink.js";
import type { Lattice } from "./lattice.js";
import { borderOf, openSides } from "./plausible.js";

/** The least share of all cells that is floor, and the least share of the floor that is in one piece. */
const [LEAST_FLOOR, LEAST_JOINED] = [0.3, 0.8];

/** Whether the gaps are too wide to be the work of blur. */
export function hasWideGaps({ x }: Lattice): boolean {
  return x.line < THINNEST_LINE * x.pitch;
}

/** Whether the blocks form an outer wall, round corridors that are joined. */
export function areBlocksWalls(ink: Ink, fit: Fit): boolean {
  const { grid, hasLines } = fit;
  if (hasLines || openSides(fit).length > 0 || !standApart(ink, fit.lattice)) return false;
  const { labels, main, share } = mainRegion(grid);
  if (main < 0 || share < LEAST_FLOOR) return false;
  // The inner walls of a maze reach its edge too, but no piece of them joins two places there.
  const openings = [0, 1, 2, 3].flatMap((side) => [...borderOf(grid, side)]).filter((at) => labels[at] > 0);
  return openings.length > 0 ? openings.filter((at) => labels[at] === main).length > 1 : !isMargin(grid);
}

/** `main` is the label of the region that holds nearly all the floor, or -1. `share` is how much of the grid is floor. */
export function mainRegion(grid: Grid): { labels: Int32Array; main: number; share: number } {
  const { labels, count } = labelRegions(grid);
  const sizes = new Int32Array(count + 1);
  for (const label of labels) sizes[label]++;
  const floor = labels.length - sizes[0];
  const main = sizes.findIndex((size, label) => label > 0 && size > LEAST_JOINED * floor);
  return { labels, main, share: floor / labels.length };
}

/** A plain frame fits such a lattice too, but has no gaps along its top. */
function standApart(ink: Ink, { x, y }: Lattice): boolean {
  const top = Math.floor(pixelOn(y, 0.5));
  const lefts = Array.from({ length: x.count - 1 }, (_, col) => Math.floor(pixelOn(x, col + 1)));
  return lefts.every((left) => countInk(ink, left, top, left + 1, top + 1) === 0);
}

/** Whether the outermost blocks are more likely a margin of floor: the ring inside them is nearly whole, as a wall is. */
function isMargin({ rows, cols, cells }: Grid): boolean {
  const depthOf = (row: number, col: number): number => Math.min(row, col, rows - 1 - row, cols - 1 - col);
  const breaks = cells.filter((cell, at) => cell & SOLID && depthOf(Math.floor(at / cols), at % cols) === 1);
  return breaks.length <= 2;
}
