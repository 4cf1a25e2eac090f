// A grid of symbols as tiles, and what its structure shows.
import { joinFloor } from "../../maze/from-tiles.js";
import { type Grid, NONE, newGrid, SOLID } from "../../maze/grid.js";
import { labelRegions } from "../../search/regions.js";
import { searchShortest } from "../../search/shortest.js";
import { innerSize, type Token, type TokenTable } from "../shared/table.js";
import type { Ends } from "./places.js";

/** `isWall` has an entry for each symbol that `ids` can name. */
export function tileGrid(
  { rows, cols }: { rows: number; cols: number },
  ids: Uint8Array,
  isWall: readonly boolean[],
): Grid {
  const grid = newGrid(rows, cols);
  const bytes = Uint8Array.from(isWall, (wall) => (wall ? SOLID : 0));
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

/** Whether a symbol runs as corridors do: through a fair part of the inside, one tile wide, and in one piece. */
export function formsCorridors(table: TokenTable, floor: Token, grid: Grid): boolean {
  const { cols, ids, tokens } = table;
  const id = tokens.indexOf(floor);
  let squares = 0;
  for (let at = 0; at + cols + 1 < ids.length; at++) {
    if (ids[at] === id && ids[at + 1] === id && ids[at + cols] === id && ids[at + cols + 1] === id) squares++;
  }
  const isFairPart = (floor.count - floor.onBorder) * 4 >= innerSize(table);
  return (
    isFairPart && squares * 10 <= floor.count && !isWallInMargin(table, floor) && joinedShare(grid) >= 0.9
  );
}

/** An outer wall with a margin of floor round it is in one piece too. It shows by drawing a whole rectangle. */
function isWallInMargin({ cols, ids, tokens }: TokenTable, token: Token): boolean {
  if (token.onBorder > 0) return false;
  const id = tokens.indexOf(token);
  const [[top, left], [bottom, right]] = [token.first, ids.lastIndexOf(id)].map((at) => [
    Math.floor(at / cols),
    at % cols,
  ]);
  if (right <= left) return false;
  let gaps = 0;
  for (let row = top; row <= bottom; row++) {
    const step = row === top || row === bottom ? 1 : right - left;
    for (let col = left; col <= right; col += step) if (ids[row * cols + col] !== id) gaps++;
  }
  return gaps <= 4;
}
