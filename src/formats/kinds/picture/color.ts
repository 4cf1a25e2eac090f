import type { Color } from "../../../draw/style.js";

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
