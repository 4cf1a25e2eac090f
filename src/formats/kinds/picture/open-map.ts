// Maps of tiles with no outer wall. Their ink does not show where they end, since a whole row at the edge may be floor.
import type { Picture } from "../../../draw/picture.js";
import { SOLID } from "../../../maze/grid.js";
import { type Axis, EDGE_SLACK, marginsOf, pixelOn } from "./axes.js";
import { type Reading, readCells } from "./cells.js";
import { contrast } from "./color.js";
import type { Box, Ink } from "./ink.js";
import type { Lattice } from "./lattice.js";

/** Smaller or fewer tiles are found by chance. */
const LEAST_PITCH = 4;
const LEAST_TILES = 9;
/** Two colours that differ by less than this may be one colour, blurred by JPEG. */
const SAME_COLOR = 10;

/**
 * Reads the map again with the rows of floor at its edges, if its size is beyond doubt. It must be ruled or have both
 * ends marked, unless `isMeant` says that it is whole.
 */
export function readOpenMap(ink: Ink, box: Box, reading: Reading, isMeant: boolean): Reading | undefined {
  const { lattice, isRuled, grid } = reading;
  if (Math.min(lattice.x.pitch, lattice.y.pitch) < LEAST_PITCH || grid.cells.length < LEAST_TILES)
    return undefined;
  const isOutlined = isRuled && lattice.x.line > 0;
  const outline = isOutlined ? undefined : insideMargin(ink.picture, reading);
  const full = isOutlined ? lattice : (outline ?? outToEdges(ink.picture, lattice));
  const whole = full === lattice ? reading : full && readCells(ink, boxRound(ink.picture, box, full), full);
  if (!whole || whole.hasLines) return undefined;
  const isMarked = whole.marks.starts.length > 0 && whole.marks.exits.length > 0;
  // Floor all the way round is more likely a margin that happens to be as wide as a tile.
  const hasMargin = !outline && whole.grid.rows > grid.rows + 1 && whole.grid.cols > grid.cols + 1;
  return isMarked || isRuled || (isMeant && !hasMargin) ? whole : undefined;
}

/** The lattice with any rows of floor that lie round it, if these end in a margin of a colour that no tile has. */
function insideMargin({ width, height, colorAt }: Picture, { lattice, grid }: Reading): Lattice | undefined {
  let { x, y } = lattice;
  const colorOf = (row: number, col: number): number | undefined => {
    const [left, top] = [Math.floor(pixelOn(x, col)), Math.floor(pixelOn(y, row))];
    return left >= 0 && top >= 0 && left < width && top < height ? colorAt(left, top) : undefined;
  };
  const isAlike = (a?: number, b?: number): boolean =>
    a !== undefined && b !== undefined && contrast(a, b) < SAME_COLOR;
  const isBeyond = (side: number, color?: number): boolean => {
    const colors = Array.from({ length: side % 2 === 0 ? x.count : y.count }, (_, at) =>
      side % 2 === 0
        ? colorOf(side === 0 ? -0.4 : y.count + 0.4, at + 0.5)
        : colorOf(at + 0.5, side === 3 ? -0.4 : x.count + 0.4),
    );
    return colors.filter((one) => isAlike(one, color)).length > colors.length / 2;
  };
  const tiles = Array.from(grid.cells, (_, at) =>
    colorOf(Math.floor(at / grid.cols) + 0.5, (at % grid.cols) + 0.5),
  );
  const floors = tiles.filter((_, at) => !(grid.cells[at] & SOLID)).sort((a = 0, b = 0) => a - b);
  const floor = floors[floors.length >> 1];
  while (isBeyond(0, floor)) y = extended(y, 1, 0);
  while (isBeyond(1, floor)) x = extended(x, 0, 1);
  while (isBeyond(2, floor)) y = extended(y, 0, 1);
  while (isBeyond(3, floor)) x = extended(x, 1, 0);
  const margin = colorOf(-0.4, -0.4);
  const standsOut =
    [0, 1, 2, 3].every((side) => isBeyond(side, margin)) && !tiles.some((tile) => isAlike(tile, margin));
  if (!standsOut) return undefined;
  return x === lattice.x && y === lattice.y ? lattice : { x, y };
}

function outToEdges({ width, height }: Picture, lattice: Lattice): Lattice | undefined {
  const [x, y] = [widened(lattice.x, width), widened(lattice.y, height)];
  return x && y && { x, y };
}

/** The box, grown to hold a lattice that has been extended. */
function boxRound({ width, height }: Picture, box: Box, { x, y }: Lattice): Box {
  const first = ({ origin }: Axis): number => Math.max(0, Math.ceil(origin + 2));
  const last = ({ origin, pitch, count }: Axis, length: number): number =>
    Math.min(length, Math.floor(origin + count * pitch - 2));
  const [left, top] = [Math.min(box.left, first(x)), Math.min(box.top, first(y))];
  const [right, bottom] = [Math.max(box.right, last(x, width)), Math.max(box.bottom, last(y, height))];
  return { left, top, right, bottom };
}

function extended(axis: Axis, before: number, after: number): Axis {
  return { ...axis, origin: axis.origin - before * axis.pitch, count: before + axis.count + after };
}

/** The axis from one edge of the picture to the other, if what lies beyond the ink is whole tiles or a thin margin. */
function widened(axis: Axis, length: number): Axis | undefined {
  const { pitch, line } = axis;
  const [before, after] = marginsOf(axis, length).map((margin) => {
    const tiles = Math.round(margin / pitch);
    if (Math.abs(margin - tiles * pitch) <= EDGE_SLACK + Math.abs(line)) return tiles;
    return margin < pitch ? 0 : NaN;
  });
  return Number.isNaN(before + after) ? undefined : extended(axis, before, after);
}
