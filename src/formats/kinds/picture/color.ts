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

/** Less `contrast` than this is taken for noise. */
export const VISIBLE = 48;

/** Whether they may be one colour, blurred by JPEG. */
export function isSame(a: Color, b: Color): boolean {
  return contrast(a, b) < VISIBLE / 4;
}

/** Whether they may be shades of one paint. */
export function isAlike(a: Color, b: Color): boolean {
  return contrast(a, b) < 1.25 * VISIBLE;
}

/** A code that is typed from memory may be this far from the colour that was meant. */
const SAME_CODE = 64;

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

/** The everyday name of a colour. */
export function colorName(color: Color): string {
  if (vividness(color) < 24) return toneOf(color) < 64 ? "black" : toneOf(color) < 208 ? "grey" : "white";
  return HUES.find(([, upTo]) => hueOf(color) < upTo)?.[0] ?? "red";
}

/** How far a colour is from a word such as "red", or from a code such as "#ff0000". */
function distanceTo(name: string, color: Color): number {
  const word = name.toLowerCase().replace("gray", "grey").replace("magenta", "purple");
  const code = /^#([\da-f]{3}|[\da-f]{6})$/.exec(word)?.[1];
  if (!code) return colorName(color) === word ? 0 : Infinity;
  return contrast(color, Number.parseInt(code.length === 3 ? code.replace(/./g, "$&$&") : code, 16));
}

export function isNamed(color: Color, name: string): boolean {
  return distanceTo(name, color) < SAME_CODE;
}

export function nearestTo(name: string, colors: readonly Color[]): Color | undefined {
  const named = colors.filter((color) => isNamed(color, name));
  return named.sort((a, b) => distanceTo(name, a) - distanceTo(name, b))[0];
}

export function codeOf(color: Color): string {
  return `#${color.toString(16).padStart(6, "0")}`;
}
