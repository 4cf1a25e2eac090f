// The working copy of a picture: shrunk as far as its corridors allow, with a margin, and with dark walls.
import type { Picture, Pixel } from "../draw/picture.js";
import { checkLimit } from "../maze/limits.js";
import { placeOf, type Size } from "./raster.js";
import type { Survey } from "./survey.js";

export interface Sheet extends Size, Omit<Survey, "areEndsOnFloor"> {
  readonly original: Size;
  /** How many of the picture's pixels make one of the sheet's, each way. */
  readonly scale: number;
  /** Red, green and blue, as in a negative if the walls are light. */
  readonly channels: readonly Uint8Array[];
}

/** Blank pixels on each side. They give every maze an outside, and every pixel of ink eight neighbours. */
export const MARGIN = 3;
const ROOMY_CORRIDOR = 16;
const QUICK_PIXELS = 600_000;
/** Tracing takes about 60 bytes for each. */
const MOST_PIXELS = 2 ** 24;

export function sheetOf(picture: Picture, { shade, wall, corridor }: Survey): Sheet {
  const wanted = Math.ceil(Math.sqrt((picture.width * picture.height) / QUICK_PIXELS) - 0.5);
  const scale = Math.max(1, Math.floor(Math.min(wanted, corridor / ROOMY_CORRIDOR, 2 * wall)));
  const [width, height] = [picture.width, picture.height].map((side) => Math.ceil(side / scale) + 2 * MARGIN);
  checkLimit(width * height, MOST_PIXELS, "pixels of fine detail", "The picture");
  const channels = [0, 1, 2].map(() => new Uint8Array(width * height));
  const flip = shade === "light" ? 255 : 0;
  // The margin repeats the pixels next to it, so that it makes no edge of its own.
  const firstOf = (at: number, length: number): number =>
    Math.max(0, Math.min((at - MARGIN) * scale, length - scale));
  for (let row = 0, at = 0; row < height; row++) {
    const top = firstOf(row, picture.height);
    const bottom = Math.min(top + scale, picture.height);
    for (let col = 0; col < width; col++, at++) {
      const left = firstOf(col, picture.width);
      const right = Math.min(left + scale, picture.width);
      let red = 0;
      let green = 0;
      let blue = 0;
      for (let y = top; y < bottom; y++) {
        for (let x = left; x < right; x++) {
          const color = picture.colorAt(x, y);
          red += color >> 16;
          green += (color >> 8) & 255;
          blue += color & 255;
        }
      }
      const count = (bottom - top) * (right - left);
      channels[0][at] = (red / count) ^ flip;
      channels[1][at] = (green / count) ^ flip;
      channels[2][at] = (blue / count) ^ flip;
    }
  }
  const original = { width: picture.width, height: picture.height };
  return { width, height, original, scale, channels, shade, wall: wall / scale, corridor: corridor / scale };
}

export function isInMargin({ width, height }: Size, at: number): boolean {
  const x = at % width;
  return x < MARGIN || x >= width - MARGIN || at < MARGIN * width || at >= (height - MARGIN) * width;
}

export function onSheet({ width, scale }: Sheet, [x, y]: Pixel): number {
  return (Math.floor(y / scale) + MARGIN) * width + Math.floor(x / scale) + MARGIN;
}

export function onPicture(sheet: Sheet, at: number): Pixel {
  const { scale, original } = sheet;
  const [x, y] = placeOf(sheet, at).map((place) => Math.max(0, (place - MARGIN) * scale + (scale >> 1)));
  return [Math.min(x, original.width - 1), Math.min(y, original.height - 1)];
}

/** As it is typed after `--from`. */
export function nameOf(sheet: Sheet, at: number): string {
  return onPicture(sheet, at).join(",");
}
