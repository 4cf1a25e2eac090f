// Mazes of thin walls with no outer wall, which look much like mazes that are cut off.
import type { Grid } from "../../../maze/grid.js";
import { labelRegions } from "../../../search/regions.js";
import { EDGE_SLACK, marginsOf } from "./axes.js";
import type { Fit } from "./cells.js";
import type { Ink } from "./ink.js";
import { isAboutSquare } from "./lattice.js";
import { borderOf, openSides } from "./plausible.js";

/** A piece of a maze with fewer cells may hold together by chance. */
const LEAST_JOINED_CELLS = 25;

/**
 * Programs often draw two sides of the outer wall just off the picture, or leave all four out. Returns the maze with
 * those walls put up. One that is cut off on two sides falls into pieces, so one that holds together `isWhole`.
 */
export function closeAtEdges({ picture }: Ink, fit: Fit): Fit | undefined {
  const { lattice, grid } = fit;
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
  const closed = { ...fit, grid: withWallsOn(grid, missing), isClosedAtEdges: true };
  const isWhole = labelRegions(withWallsOn(grid, [0, 1, 2, 3])).count === 1;
  return openSides(closed).length === 0 ? { ...closed, isWhole } : undefined;
}

function withWallsOn(grid: Grid, sides: readonly number[]): Grid {
  const cells = grid.cells.slice();
  for (const side of sides) for (const at of borderOf(grid, side)) cells[at] &= ~(1 << side);
  return { ...grid, cells };
}
