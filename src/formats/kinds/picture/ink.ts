// The ways to tell a picture's ink, which walls are drawn in, from its paper.
import type { Picture } from "../../../draw/picture.js";
import type { Color } from "../../../draw/style.js";
import { brightestChannel, darkestChannel, toneOf, VISIBLE, vividness } from "./color.js";

export type Shade = "dark" | "light";

export function otherShade(shade: Shade): Shade {
  return shade === "dark" ? "light" : "dark";
}

/** The pixels from one up to, but not including, another. */
export type Span = readonly [from: number, to: number];
/** A span for each axis: 0 runs across, and 1 down. */
export type Box = readonly Span[];

export function lengthOf([from, to]: Span): number {
  return to - from;
}

export function wholeOf({ width, height }: Picture): Box {
  return [width, height].map((length) => [0, length]);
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

/** Where between ink and paper to draw the line. Blur leaves thin lines pale, and a trail may be nearly as dark as a wall. */
const [MIDDLE, NEAR_PAPER, NEAR_INK] = [0.5, 0.7, 0.3];
const [SAMPLED_PIXELS, FEW_COLORS] = [2000, 16];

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

export function isInk({ picture, tones, flip, threshold }: Ink, x: number, y: number): boolean {
  return (tones[y * picture.width + x] ^ flip) < threshold;
}

/** How far apart in `tones` two pixels are along an axis, and across it. */
export function stridesOf({ picture: { width } }: Ink, axis: number): [along: number, across: number] {
  return axis === 0 ? [1, width] : [width, 1];
}

/** The colours of some pixels from all over a box: those of its ink, and those of its paper. */
export function samplesIn(ink: Ink, box: Box): { inks: Color[]; papers: Color[] } {
  const [width, height] = box.map(lengthOf);
  const samples = { inks: [] as Color[], papers: [] as Color[] };
  for (const at of scattered(0, width * height, SAMPLED_PIXELS)) {
    const x = box[0][0] + (at % width);
    const y = box[1][0] + Math.floor(at / width);
    samples[isInk(ink, x, y) ? "inks" : "papers"].push(ink.picture.colorAt(x, y));
  }
  return samples;
}

/** Smoothed writing has many shades, and coloured fringes that could pass for marks. */
export function hasFewColors(ink: Ink): boolean {
  return new Set(Object.values(samplesIn(ink, wholeOf(ink.picture))).flat()).size <= FEW_COLORS;
}

export function typicalOf(colors: Color[]): Color {
  return colors.sort((a, b) => toneOf(a) - toneOf(b))[colors.length >> 1] ?? 0;
}

/** Up to `most` places in a range, scattered so that they cannot keep step with a lattice. */
export function scattered(from: number, to: number, most: number): number[] {
  const length = to - from;
  const golden = (Math.sqrt(5) - 1) / 2;
  const places: number[] = [];
  for (let i = 0; i < Math.min(length, most); i++)
    places.push(from + (length <= most ? i : Math.floor(((i * golden) % 1) * length)));
  return places;
}
