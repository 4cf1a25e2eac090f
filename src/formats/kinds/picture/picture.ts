import { COLORS, type Color, mix } from "../../../draw/style.js";
import { checkLimit, LIMITS } from "../../../maze/limits.js";

/** A decoded picture, the right way up and laid over white. Its pixels stay as compact as they were decoded. */
export interface Picture {
  readonly width: number;
  readonly height: number;
  colorAt(x: number, y: number): Color;
}

/** Call it with the size in the header, before decoding. */
export function checkPictureSize(width: number, height: number): void {
  if (width < 1 || height < 1) throw new Error("it has no pixels");
  checkLimit(width * height, LIMITS.cells, "pixels", `A picture of ${width}x${height}`);
}

export function cutOff(): Error {
  return new Error("the file is cut off");
}

export function viewOf(bytes: Uint8Array): DataView {
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
}

export function overWhite(red: number, green: number, blue: number, alpha = 255): Color {
  const color = (red << 16) | (green << 8) | blue;
  return alpha === 255 ? color : mix(COLORS.paper, color, alpha / 255);
}

export function brightestChannel(color: Color): number {
  return Math.max(color >> 16, (color >> 8) & 255, color & 255);
}

export function darkestChannel(color: Color): number {
  return Math.min(color >> 16, (color >> 8) & 255, color & 255);
}

/** The greatest difference in any channel. */
export function contrast(a: Color, b: Color): number {
  const inChannel = (shift: number): number => Math.abs(((a >> shift) & 255) - ((b >> shift) & 255));
  return Math.max(inChannel(16), inChannel(8), inChannel(0));
}
