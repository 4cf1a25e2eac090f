import { COLORS, type Color, mix } from "./style.js";

/** Someone's picture, the right way up and laid over white. Its pixels stay as compact as they were decoded. */
export interface Picture {
  readonly width: number;
  readonly height: number;
  colorAt(x: number, y: number): Color;
}

/** A pixel of a picture, counted from 0 at the top left. */
export type Pixel = readonly [x: number, y: number];

export function overWhite(red: number, green: number, blue: number, alpha = 255): Color {
  const color = (red << 16) | (green << 8) | blue;
  return alpha === 255 ? color : mix(COLORS.paper, color, alpha / 255);
}

/** Takes four bytes for each pixel, as a browser's `ImageData` has them. */
export function pictureOfRgba(image: { width: number; height: number; data: ArrayLike<number> }): Picture {
  const { width, height, data } = image;
  return {
    width,
    height,
    colorAt(x, y) {
      const at = 4 * (y * width + x);
      return overWhite(data[at], data[at + 1], data[at + 2], data[at + 3]);
    },
  };
}
