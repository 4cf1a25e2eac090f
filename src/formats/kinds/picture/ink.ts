// The ways to tell a picture's ink, which walls are drawn in, from its paper.
import type { Picture } from "../../../draw/picture.js";
import type { Color } from "../../../draw/style.js";
import { brightestChannel, darkestChannel, toneOf, vividness } from "./color.js";

export type Shade = "dark" | "light";

export function otherShade(shade: Shade): Shade {
  return shade === "dark" ? "light" : "dark";
}

/** Pixels from `left` and `top` up to, but not including, `right` and `bottom`. */
export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export interface Ink {
  readonly picture: Picture;
  readonly shade: Shade;
  /** A byte for each pixel. It is ink if `tone ^ flip` is below the threshold. */
  readonly tones: Uint8Array;
  readonly flip: number;
  readonly threshold: number;
  /** Whether hardly any pixel lies near the threshold. */
  readonly isCrisp: boolean;
  /** Whether the threshold is off the middle, which moves blurred edges too far to count small cells by. */
  readonly isShifted: boolean;
  readonly hasColor: boolean;
}

/** Less of a difference than this, in a channel, is taken for noise. */
export const VISIBLE = 48;
/** Where between ink and paper to draw the line. Blur leaves thin lines pale, and a trail may be nearly as dark as a wall. */
const [MIDDLE, NEAR_PAPER, NEAR_INK] = [0.5, 0.7, 0.3];
const SAMPLED_PIXELS = 2000;

/**
 * The likeliest first. By its brightest channel a coloured trail is as light as paper, and by its darkest
 * a coloured wall is as dark as ink. All share one array, so each is good only until the next is asked for.
 */
export function* inksOf(picture: Picture, shades: readonly Shade[]): Generator<Ink> {
  const tones = new Uint8Array(picture.width * picture.height);
  for (const channel of [brightestChannel, darkestChannel, withColorBoosted]) {
    const { counts, hasColor } = fillTones(picture, tones, channel);
    const [dark, light] = twoTones(counts);
    const between = (share: number): number => dark + share * (light - dark);
    const countNear = (share: number, reach: number): number =>
      counts.subarray(between(share - reach), between(share + reach)).reduce((sum, count) => sum + count, 0);
    const hasGreys = countNear(MIDDLE, 0.3) > 0;
    const levels = light - dark < VISIBLE ? [] : hasGreys ? [MIDDLE, NEAR_PAPER, NEAR_INK] : [MIDDLE];
    for (const level of levels) {
      for (const shade of shades) {
        const share = shade === "dark" ? level : 1 - level;
        const [flip, threshold] = shade === "dark" ? [0, between(share)] : [255, 255 - between(share)];
        const isCrisp = countNear(share, 0.15) < tones.length / 50;
        yield { picture, shade, tones, flip, threshold, isCrisp, isShifted: level !== MIDDLE, hasColor };
      }
    }
    if (!hasColor) return;
  }
}

/** JPEG smears colour, which leaves a thin trail dark in every channel. */
function withColorBoosted(color: number): number {
  return Math.min(255, 2 * brightestChannel(color) - darkestChannel(color));
}

function fillTones(
  { width, height, colorAt }: Picture,
  tones: Uint8Array,
  channel: (color: number) => number,
): { counts: Uint32Array; hasColor: boolean } {
  const counts = new Uint32Array(256);
  let hasColor = false;
  for (let y = 0, at = 0; y < height; y++) {
    for (let x = 0; x < width; x++, at++) {
      const color = colorAt(x, y);
      tones[at] = channel(color);
      counts[tones[at]]++;
      hasColor ||= vividness(color) > VISIBLE;
    }
  }
  return { counts, hasColor };
}

/** The means of the dark and of the light pixels, where each pixel counts with the nearer mean. */
function twoTones(counts: Uint32Array): [number, number] {
  const mean = (from: number, to: number): number => {
    const part = counts.subarray(from, to);
    const total = part.reduce((sum, count) => sum + count, 0);
    return from + part.reduce((sum, count, tone) => sum + count * tone, 0) / (total || 1);
  };
  let [dark, light] = [counts.findIndex(Boolean), counts.findLastIndex(Boolean)];
  for (let round = 0; round < 8 && dark < light; round++) {
    const middle = Math.ceil((dark + light) / 2);
    [dark, light] = [mean(0, middle), mean(middle, 256)];
  }
  return [dark, light];
}

/** How many pixels of a box are ink. */
export function countInk(ink: Ink, left: number, top: number, right: number, bottom: number): number {
  const { tones, flip, threshold } = ink;
  let count = 0;
  for (let y = top; y < bottom; y++) {
    const row = y * ink.picture.width;
    for (let x = left; x < right; x++) count += +((tones[row + x] ^ flip) < threshold);
  }
  return count;
}

/** The colour of a typical pixel of ink in a box, or of paper. */
export function typicalColor(ink: Ink, { left, top, right, bottom }: Box, isInk: boolean): Color {
  const colors = scattered(0, (right - left) * (bottom - top), SAMPLED_PIXELS)
    .map((at) => [left + (at % (right - left)), top + Math.floor(at / (right - left))])
    .filter(([x, y]) => countInk(ink, x, y, x + 1, y + 1) === +isInk)
    .map(([x, y]) => ink.picture.colorAt(x, y));
  return colors.sort((a, b) => toneOf(a) - toneOf(b))[colors.length >> 1] ?? 0;
}

/** Up to `most` places in a range, scattered so that they cannot keep step with a lattice. */
export function scattered(from: number, to: number, most: number): number[] {
  const length = to - from;
  const golden = (Math.sqrt(5) - 1) / 2;
  return Array.from(
    { length: Math.min(length, most) },
    (_, i) => from + (length <= most ? i : Math.floor(((i * golden) % 1) * length)),
  );
}
