// Splits a mask into its connected pieces. One that reaches a side of the picture goes on at the other side.
import { fill, type Mask, maskOf, type Size } from "./raster.js";

export interface Piece {
  readonly pixels: Int32Array;
  /** The first and last column and row that it reaches. */
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

/** Ink holds together at the corners of its pixels. Paper must not, or it would leak through a slanted line. */
export function piecesOf({ width }: Size, mask: Mask, joinedAt: "sides" | "corners"): Piece[] {
  const steps = [1, -1, width, -width];
  if (joinedAt === "corners") steps.push(width + 1, width - 1, 1 - width, -1 - width);
  const unseen = mask.slice();
  const queue = new Int32Array(mask.length);
  const pieces: Piece[] = [];
  for (let first = unseen.indexOf(1), end = 0; first >= 0; first = unseen.indexOf(1, first)) {
    const begin = end;
    let [left, right, last] = [width, 0, first];
    unseen[first] = 0;
    queue[end++] = first;
    for (let head = begin; head < end; head++) {
      const at = queue[head];
      left = Math.min(left, at % width);
      right = Math.max(right, at % width);
      last = Math.max(last, at);
      for (let side = 0; side < steps.length; side++) {
        const next = at + steps[side];
        if (!unseen[next]) continue;
        unseen[next] = 0;
        queue[end++] = next;
      }
    }
    const [top, bottom] = [Math.floor(first / width), Math.floor(last / width)];
    pieces.push({ pixels: queue.subarray(begin, end), left, top, right, bottom });
  }
  return pieces;
}

export function maskOfAll({ width, height }: Size, pieces: readonly { pixels: Iterable<number> }[]): Mask {
  const mask = new Uint8Array(width * height);
  for (const { pixels } of pieces) fill(mask, pixels, 1);
  return mask;
}

/** Its width or its height, whichever is more. */
export function extentOf({ left, top, right, bottom }: Piece): number {
  return 1 + Math.max(right - left, bottom - top);
}

export function middleOf({ width }: Size, pixels: Int32Array): number {
  const x = pixels.reduce((sum, at) => sum + (at % width), 0) / pixels.length;
  const y = pixels.reduce((sum, at) => sum + Math.floor(at / width), 0) / pixels.length;
  return Math.round(y) * width + Math.round(x);
}

/** The sides of the rectangle whose pixels are spread as its own are, in whichever direction it lies. */
export function spreadOf(size: Size, { pixels }: Piece): [long: number, short: number] {
  const middle = middleOf(size, pixels);
  let [xx, yy, xy] = [0, 0, 0];
  for (const at of pixels) {
    const x = (at % size.width) - (middle % size.width);
    const y = Math.floor(at / size.width) - Math.floor(middle / size.width);
    // A pixel has some width of its own.
    xx += x * x + 1 / 12;
    yy += y * y + 1 / 12;
    xy += x * y;
  }
  const difference = Math.hypot(xx - yy, 2 * xy);
  const side = (spread: number): number => Math.sqrt((6 * spread) / pixels.length);
  return [side(xx + yy + difference), side(xx + yy - difference)];
}

/** The share of its pixels for which something holds. */
export function shareOf({ pixels }: Piece, holds: (at: number) => boolean): number {
  return pixels.reduce((count, at) => count + +holds(at), 0) / pixels.length;
}

/** The piece of the mask that has the top-left pixel. */
export function reachedFromCorner(size: Size, belongs: (at: number) => boolean): Mask {
  return maskOfAll(size, piecesOf(size, maskOf(size, belongs), "sides").slice(0, 1));
}
