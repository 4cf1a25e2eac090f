// Tiles with no outer wall. The ink does not show where such a map ends, since a whole row at its edge may be floor.
import { type Reading, readCells } from "./cells.js";
import type { Box, Ink } from "./ink.js";
import type { Axis } from "./lattice.js";

/** Smaller tiles are found by chance. */
const LEAST_PITCH = 4;
const LEAST_CELLS = 9;

/**
 * Reads the map again with the rows and columns of floor round its ink, if its size is beyond doubt. A maze that is cut
 * off has an open side too, so it must be ruled, or have both its ends marked, unless `isMeant` says that it is whole.
 */
export function readOpenMap(ink: Ink, box: Box, reading: Reading, isMeant: boolean): Reading | undefined {
  const { lattice, hasLines, isRuled, grid } = reading;
  if (hasLines || Math.min(lattice.x.pitch, lattice.y.pitch) < LEAST_PITCH) return undefined;
  const { width, height } = ink.picture;
  const [x, y] = [widened(lattice.x, width), widened(lattice.y, height)];
  const isInked = isRuled && lattice.x.line > 0;
  const whole = isInked ? reading : x && y && readCells(ink, widenedBox(box, x, y), { x, y });
  if (!whole || whole.hasLines || grid.cells.length < LEAST_CELLS) return undefined;
  const isMarked = whole.marks.starts.length > 0 && whole.marks.exits.length > 0;
  // Floor all the way round is more likely a margin that happens to be as wide as a tile.
  const { rows, cols } = whole.grid;
  const hasMargin = rows > grid.rows + 1 && cols > grid.cols + 1;
  return isMarked || isRuled || (isMeant && !hasMargin) ? whole : undefined;
}

/** The axis from one edge of the picture to the other, if what lies beyond the ink is whole tiles or a thin margin. */
function widened(axis: Axis, length: number): Axis | undefined {
  const { origin, pitch, line, count } = axis;
  const [before, after] = [origin + line / 2, length - origin - line / 2 - count * pitch].map((margin) => {
    const tiles = Math.round(margin / pitch);
    if (Math.abs(margin - tiles * pitch) <= 1.5 + Math.abs(line)) return tiles;
    return margin < pitch ? 0 : NaN;
  });
  return Number.isNaN(before + after)
    ? undefined
    : { ...axis, origin: origin - before * pitch, count: before + count + after };
}

function widenedBox({ left, top, right, bottom }: Box, x: Axis, y: Axis): Box {
  const first = ({ origin }: Axis): number => Math.ceil(origin + 2);
  const last = ({ origin, pitch, count }: Axis): number => Math.floor(origin + count * pitch - 2);
  return {
    left: Math.min(left, first(x)),
    top: Math.min(top, first(y)),
    right: Math.max(right, last(x)),
    bottom: Math.max(bottom, last(y)),
  };
}
