// Mazes with no outer wall. One that is cut off looks much the same, so each needs some sign that it is whole.
import type { Picture } from "../../../draw/picture.js";
import type { Grid } from "../../../maze/grid.js";
import { labelRegions } from "../../../search/regions.js";
import { type Axis, pixelOn } from "./axes.js";
import { type Reading, readCells } from "./cells.js";
import { contrast } from "./color.js";
import type { Box, Ink } from "./ink.js";
import { isAboutSquare } from "./lattice.js";
import { borderOf, openSides } from "./plausible.js";

/** Smaller or fewer tiles are found by chance. */
const LEAST_PITCH = 4;
const LEAST_TILES = 9;
/** A piece of a maze with fewer cells may hold together by chance. */
const LEAST_JOINED_CELLS = 25;
/** How far from the edge of the picture a lattice may end and still be said to reach it, in pixels. */
const EDGE_SLACK = 1.5;
/** Two colours that differ by less than this may be one colour, blurred by JPEG. */
const SAME_COLOR = 10;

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

/**
 * The ink does not show where a map of tiles ends, since a whole row at its edge may be floor. This reads it again with
 * such rows, if its size is beyond doubt. It must be ruled or have both ends marked, unless `isMeant` says it is whole.
 */
export function readOpenMap(ink: Ink, box: Box, reading: Reading, isMeant: boolean): Reading | undefined {
  const { lattice, isRuled, grid } = reading;
  if (Math.min(lattice.x.pitch, lattice.y.pitch) < LEAST_PITCH || grid.cells.length < LEAST_TILES)
    return undefined;
  const isOutlined = (isRuled && lattice.x.line > 0) || standsOutFromMargin(ink.picture, reading);
  const whole = isOutlined ? reading : readToEdges(ink, box, reading);
  if (!whole || whole.hasLines) return undefined;
  const isMarked = whole.marks.starts.length > 0 && whole.marks.exits.length > 0;
  // Floor all the way round is more likely a margin that happens to be as wide as a tile.
  const hasMargin = whole.grid.rows > grid.rows + 1 && whole.grid.cols > grid.cols + 1;
  return isMarked || isRuled || (isMeant && !hasMargin) ? whole : undefined;
}

/** Whether there is a margin on every side, in a colour that no tile has. */
function standsOutFromMargin({ width, height, colorAt }: Picture, { lattice, grid }: Reading): boolean {
  const { x, y } = lattice;
  if (Math.min(...marginsOf(x, width), ...marginsOf(y, height)) <= x.pitch / 2) return false;
  const colorOf = (row: number, col: number): number =>
    colorAt(Math.floor(pixelOn(x, col)), Math.floor(pixelOn(y, row)));
  const margin = colorOf(-0.4, -0.4);
  const isMargin = (row: number, col: number): boolean => contrast(colorOf(row, col), margin) < SAME_COLOR;
  return (
    isMargin(grid.rows + 0.4, grid.cols + 0.4) &&
    !grid.cells.some((_, at) => isMargin(Math.floor(at / grid.cols) + 0.5, (at % grid.cols) + 0.5))
  );
}

function readToEdges(ink: Ink, box: Box, { lattice }: Reading): Reading | undefined {
  const [x, y] = [widened(lattice.x, ink.picture.width), widened(lattice.y, ink.picture.height)];
  if (!x || !y) return undefined;
  const first = ({ origin }: Axis): number => Math.ceil(origin + 2);
  const last = ({ origin, pitch, count }: Axis): number => Math.floor(origin + count * pitch - 2);
  const [left, top] = [Math.min(box.left, first(x)), Math.min(box.top, first(y))];
  const [right, bottom] = [Math.max(box.right, last(x)), Math.max(box.bottom, last(y))];
  return readCells(ink, { left, top, right, bottom }, { x, y });
}

/** The axis from one edge of the picture to the other, if what lies beyond the ink is whole tiles or a thin margin. */
function widened(axis: Axis, length: number): Axis | undefined {
  const { origin, pitch, line, count } = axis;
  const [before, after] = marginsOf(axis, length).map((margin) => {
    const tiles = Math.round(margin / pitch);
    if (Math.abs(margin - tiles * pitch) <= EDGE_SLACK + Math.abs(line)) return tiles;
    return margin < pitch ? 0 : NaN;
  });
  return Number.isNaN(before + after)
    ? undefined
    : { ...axis, origin: origin - before * pitch, count: before + count + after };
}

/** How many pixels lie before the first cell, and after the last. */
function marginsOf(axis: Axis, length: number): [number, number] {
  return [pixelOn(axis, 0), length - pixelOn(axis, axis.count)];
}
