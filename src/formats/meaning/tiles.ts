// A grid of symbols as tiles, and what its structure shows.
import { joinFloor } from "../../maze/from-tiles.js";
import { type Grid, NONE, newGrid, SOLID } from "../../maze/grid.js";
import { labelRegions } from "../../search/regions.js";
import { searchShortest } from "../../search/shortest.js";
import { innerSize } from "../shared/table.js";
import type { Ends } from "./places.js";

export function tileGrid(
  size: { rows: number; cols: number },
  ids: Uint8Array,
  isWall: (id: number) => boolean,
): Grid {
  const grid = newGrid(size.rows, size.cols);
  const bytes = new Uint8Array(256).map((_, id) => (isWall(id) ? SOLID : 0));
  for (let at = 0; at < ids.length; at++) grid.cells[at] = bytes[ids[at]];
  joinFloor(grid);
  return grid;
}

/** The length of the shortest route: Infinity if there is none, and undefined if an end is missing. */
export function stepsBetween(grid: Grid, { start, exit }: Ends): number | undefined {
  if (!start || !exit) return undefined;
  const found = searchShortest(grid, start.cells[0], exit.cells);
  return found.exit === NONE ? Infinity : found.steps;
}

/** Whether a tenth or more of the inside is wall. */
export function hasInnerWalls({ rows, cols, cells }: Grid): boolean {
  let walls = 0;
  for (let row = 1; row < rows - 1; row++)
    for (let col = 1; col < cols - 1; col++) walls += Number(cells[row * cols + col] === SOLID);
  return walls * 10 >= innerSize({ rows, cols });
}

/** The share of the floor that lies in its largest piece. */
export function joinedShare(grid: Grid): number {
  const { labels, count } = labelRegions(grid);
  const sizes = new Int32Array(count + 1);
  for (const label of labels) sizes[label]++;
  return sizes.subarray(1).reduce((most, size) => Math.max(most, size), 0) / (labels.length - sizes[0] || 1);
}
