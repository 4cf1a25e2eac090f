import type { Color } from "../../../draw/style.js";

export function brightestChannel(color: Color): number {
  return Math.max(color >> 16, (color >> 8) & 255, color & 255);
}

export function darkestChannel(color: Color): number {
  return Math.min(color >> 16, (color >> 8) & 255, color & 255);
}

export function toneOf(color: Color): number {
  return ((color >> 16) + ((color >> 8) & 255) + (color & 255)) / 3;
}

/** More `vividness` than tinted paper or the noise of a JPEG has. */
export const VIVID = 100;

/** From 0 for a grey to 255 for a pure colour. */
export function vividness(color: Color): number {
  return brightestChannel(color) - darkestChannel(color);
}

/** Whether it is clearly not a grey. */
export function isColorful(color: Color): boolean {
  return vividness(color) > 56;
}

/** The greatest difference in any channel. */
export function contrast(a: Color, b: Color): number {
  const inChannel = (shift: number): number => Math.abs(((a >> shift) & 255) - ((b >> shift) & 255));
  return Math.max(inChannel(16), inChannel(8), inChannel(0));
}

/** Each name, and the hue in degrees up to which it applies. */
const HUES = Object.entries({
  red: 18,
  orange: 45,
  yellow: 70,
  green: 165,
  cyan: 195,
  blue: 260,
  purple: 300,
  pink: 340,
});

/** In degrees from red. */
function hueOf(color: Color): number {
  const [red, green, blue] = [color >> 16, (color >> 8) & 255, color & 255];
  return ((Math.atan2(Math.sqrt(3) * (green - blue), 2 * red - green - blue) * 180) / Math.PI + 360) % 360;
}

/** From 0 to 180 degrees. */
export function hueBetween(a: Color, b: Color): number {
  return 180 - Math.abs(180 - Math.abs(hueOf(a) - hueOf(b)));
}

/** The everyday name of a colour that is not a grey. */
export function colorName(color: Color): string {
  return HUES.find(([, upTo]) => hueOf(color) < upTo)?.[0] ?? "red";
}

/** Two ends, with the start first. Green is a start and red is an exit; otherwise they keep their order. */
export function startFirst<End extends { color?: Color }>(first: End, second: End): [End, End] {
  const rank = ({ color }: End): number =>
    color === undefined ? 0 : ({ green: -1, red: 1 }[colorName(color)] ?? 0);
  return rank(first) > rank(second) ? [second, first] : [first, second];
}
