// Mazes of thin walls with no outer wall. One that is cut off looks much the same, so each needs some sign that it is whole.
import type { Grid } from "../../../maze/grid.js";
import { labelRegions } from "../../../search/regions.js";
import { EDGE_SLACK, marginsOf } from "./axes.js";
import type { Reading } from "./cells.js";
import type { Ink } from "./ink.js";
import { isAboutSquare } from "./lattice.js";
import { borderOf, openSides } from "./plausible.js";

/** A piece of a maze with fewer cells may hold together by chance. */
const LEAST_JOINED_CELLS = 25;

/**
 * Programs often draw two sides of the outer wall just off the picture, or leave all four out. A maze that is cut off
 * on two sides falls into pieces, so one that holds together is whole. Returns it with the missing walls put up.
 */
export function closeAtEdges({ picture }: Ink, reading: Reading): Reading | undefined {
  const { lattice, grid } = reading;
  const [left, right] = marginsOf(lattice.x, picture.width);
  const [top, bottom] = marginsOf(lattice.y, picture.height);
  const missing = [top, right, bottom, left].flatMap((margin, side) => {
    const border = borderOf(grid, side);
    const isOpen = border.filter((at) => grid.cells[at] & (1 << side)).length > 0.8 * border.length;
    return isOpen && Math.abs(margin) <= EDGE_SLACK + Math.abs(lattice.x.line) ? side : [];
  });
  // Where the edge cuts through the last cells, only cells of half the width fit.
  if (missing.length < 2 || grid.cells.length < LEAST_JOINED_CELLS || !isAboutSquare(lattice))
    return undefined;
  const closed = { ...reading, grid: withWallsOn(grid, missing) };
  const isWhole = openSides(closed).length === 0 && labelRegions(withWallsOn(grid, [0, 1, 2, 3])).count === 1;
  return isWhole ? closed : undefined;
}

function withWallsOn(grid: Grid, sides: readonly number[]): Grid {
  const cells = grid.cells.slice();
  for (const side of sides) for (const at of borderOf(grid, side)) cells[at] &= ~(1 << side);
  return { ...grid, cells };
}
