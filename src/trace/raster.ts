// Operations on a value for each pixel, held row after row in a flat array. A pixel is named by its index.
import { scattered } from "../formats/kinds/picture/ink.js";

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** 1 for the pixels that belong to something, and 0 for the rest. */
export type Mask = Uint8Array;

export function maskOf({ width, height }: Size, belongs: (at: number) => boolean): Mask {
  const mask = new Uint8Array(width * height);
  for (let at = 0; at < mask.length; at++) mask[at] = +belongs(at);
  return mask;
}

export function fill(mask: Mask, pixels: Iterable<number>, value: 0 | 1): void {
  for (const at of pixels) mask[at] = value;
}

export function placeOf({ width }: Size, at: number): [x: number, y: number] {
  return [at % width, Math.floor(at / width)];
}

export function sidesOf({ width }: Size, at: number): number[] {
  return [at + 1, at - 1, at + width, at - width];
}

export function distanceBetween({ width }: Size, a: number, b: number): number {
  return Math.hypot((a % width) - (b % width), Math.floor(a / width) - Math.floor(b / width));
}

/** The pixels that are at most `radius` from one. */
export function discAround(size: Size, middle: number, radius: number): number[] {
  const [x, y] = placeOf(size, middle);
  const pixels: number[] = [];
  for (let row = Math.max(0, Math.ceil(y - radius)); row <= Math.min(size.height - 1, y + radius); row++) {
    const reach = Math.floor(Math.sqrt(radius ** 2 - (row - y) ** 2));
    for (let col = Math.max(0, x - reach); col <= Math.min(size.width - 1, x + reach); col++)
      pixels.push(row * size.width + col);
  }
  return pixels;
}

/** Whether the straight line between two pixels misses the mask, without slipping between two that touch at a corner. */
export function isInSight(size: Size, mask: Mask, from: number, to: number): boolean {
  const [[fromX, fromY], [toX, toY]] = [placeOf(size, from), placeOf(size, to)];
  const steps = Math.max(1, Math.abs(toX - fromX), Math.abs(toY - fromY));
  for (let step = 0, lastY = fromY; step <= steps; step++) {
    const x = Math.round(fromX + ((toX - fromX) * step) / steps);
    const y = Math.round(fromY + ((toY - fromY) * step) / steps);
    if (mask[y * size.width + x] || mask[lastY * size.width + x]) return false;
    lastY = y;
  }
  return true;
}

/** How far each pixel is from the nearest in the mask, by straight and diagonal steps. */
export function distancesFrom({ width, height }: Size, mask: Mask): Float32Array {
  const distances = new Float32Array(mask.length);
  for (let at = 0; at < mask.length; at++) distances[at] = mask[at] ? 0 : width + height;
  // One sweep from the top left and one from the bottom right, each looking at the pixels that it has passed.
  for (const step of [1, -1]) {
    const back = step * width;
    for (let row = 0, at = step > 0 ? 0 : mask.length - 1; row < height; row++) {
      for (let col = 0; col < width; col++, at += step) {
        let least = distances[at];
        if (least === 0) continue;
        if (col > 0) least = Math.min(least, distances[at - step] + 1);
        if (row > 0) {
          least = Math.min(least, distances[at - back] + 1);
          if (col > 0) least = Math.min(least, distances[at - back - step] + Math.SQRT2);
          if (col < width - 1) least = Math.min(least, distances[at - back + step] + Math.SQRT2);
        }
        distances[at] = least;
      }
    }
  }
  return distances;
}

/** For each pixel, the greatest value in the square that reaches `radius` pixels from it. */
export function greatestNear({ width, height }: Size, values: Uint8Array, radius: number): Uint8Array {
  const result = values.slice();
  // Each round nearly doubles the reach, by taking in what the pixels `step` away on either side have gathered.
  for (let reach = 0, step = 1; reach < radius; reach += step, step = Math.min(reach + 1, radius - reach)) {
    for (let row = 0; row < height * width; row += width) spread(result, row, row + width, step);
    spread(result, 0, result.length, step * width);
  }
  return result;
}

function spread(values: Uint8Array, from: number, to: number, step: number): void {
  for (let at = from; at < to - step; at++) values[at] = greater(values[at], values[at + step]);
  for (let at = to - 1; at >= from + step; at--) values[at] = greater(values[at], values[at - step]);
}

/** It has no branch, which the noise in a photo would make unpredictable and slow. */
function greater(a: number, b: number): number {
  return a - ((a - b) & ((a - b) >> 31));
}

export function leastNear(size: Size, values: Uint8Array, radius: number): Uint8Array {
  return invert(greatestNear(size, invert(values.slice()), radius));
}

function invert(values: Uint8Array): Uint8Array {
  for (let at = 0; at < values.length; at++) values[at] ^= 255;
  return values;
}

/** 1 in the middle of a picture and 0 at its edges, since people aim the camera at the maze. */
export function centrality({ width, height }: Size, x: number, y: number): number {
  return (1 - ((2 * x + 1) / width - 1) ** 2) * (1 - ((2 * y + 1) / height - 1) ** 2);
}

/** Something, and how much it counts. */
export type Sample<Item = number> = readonly [item: Item, weight: number];

/** Pixels from all over a picture. */
export function samplesOf(size: Size): Sample[] {
  const count = size.width * size.height;
  return scattered(0, count, 20_000).map((at) => [at, centrality(size, ...placeOf(size, at))]);
}

export function someOf(pixels: Int32Array, most: number): number[] {
  return [...pixels.filter((_, i) => i % Math.ceil(pixels.length / most) === 0)];
}

/** The value below which a share of the total weight lies, or 0 if there are no samples. */
export function quantile<Item>(
  samples: readonly Sample<Item>[],
  share: number,
  valueFor: (item: Item) => number,
): number {
  const values = samples.map(([item, weight]) => [valueFor(item), weight]).sort((a, b) => a[0] - b[0]);
  let left = share * samples.reduce((sum, [, weight]) => sum + weight, 0);
  for (const [value, weight] of values) {
    left -= weight;
    if (left <= 0) return value;
  }
  return 0;
}

/** The item with the least key. */
export function leastBy<Item>(items: Iterable<Item>, keyOf: (item: Item) => number): Item | undefined {
  let [best, bestKey]: [Item | undefined, number] = [undefined, Infinity];
  for (const item of items) {
    const key = keyOf(item);
    if (key < bestKey) [best, bestKey] = [item, key];
  }
  return best;
}
