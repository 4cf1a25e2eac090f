// Tells real colour from the look of the picture. A pixel is "tinted" if no mixture of the walls' colour, the paper's,
// light and shade could give its own.
import type { Color } from "../draw/style.js";
import type { Darkness } from "./ink.js";
import {
  greatestNear,
  type Mask,
  maskOf,
  quantile,
  type Sample,
  samplesOf,
  sidesOf,
  someOf,
} from "./raster.js";
import { isInMargin, type Sheet } from "./sheet.js";

export interface Tints {
  readonly wallColor: Color;
  /** Whether the walls are of many colours, so that a coloured line is no trail. */
  readonly hasColoredWalls: boolean;
  readonly tinted: Mask;
  /** The colour of a tinted patch, and a test of whether a pixel at its rim is part of it, and not of a wall. */
  paintOf(pixels: Int32Array): { color: Color; covers(at: number): boolean };
}

type Rgb = readonly number[];

/** How far from the colours of paper and wall a mark's must be, in full light and in deep shade. */
const [LEAST_TINT, LEAST_TINT_IN_SHADE] = [45, 24];
const FULL_LIGHT = 230;
const MOST_TINTED_WALLS = 0.45;
const SAMPLED_PIXELS = 500;

/** `ink` includes the faint. */
export function tintsOf(sheet: Sheet, darkness: Darkness, ink: Mask): Tints {
  const samples = samplesOf(sheet);
  const isWall = (at: number): boolean => darkness.values[at] > 0.7 * darkness.wall;
  // Only the edges of strokes count, so that one thick trail does not outweigh many thin walls.
  const walls = samples.filter(([at]) => isWall(at) && !sidesOf(sheet, at).every(isWall));
  const [wall, paper] = [walls, samples.filter(([at]) => !ink[at])].map((some) => typicalColor(sheet, some));
  const black = Array(3).fill(sheet.shade === "dark" ? 0 : 255);
  const blurred = wall.map((value, i) => (value + paper[i]) / 2);
  // Blur mixes wall with paper, and light and shade move any colour along a line from black.
  const fromWall = blend(sheet, paper, wall);
  const fromPlain = [paper, wall, blurred].map((color) => blend(sheet, black, color, 2));
  fromPlain.push(fromWall, blend(sheet, [0, 0, 0], [255, 255, 255]));
  const tinted = maskOf(sheet, (at) => {
    // A dot among thick walls can be part of too wide a dark area to count as ink. Its colour must then be strong.
    const least = ink[at]
      ? Math.max(LEAST_TINT_IN_SHADE, (LEAST_TINT * darkness.paper[at]) / FULL_LIGHT)
      : 2 * LEAST_TINT;
    return fromPlain[0](at) > least && fromPlain.every((from) => from(at) > least) && !isInMargin(sheet, at);
  });
  return {
    wallColor: colorOf(sheet, wall),
    hasColoredWalls: walls.filter(([at]) => tinted[at]).length > MOST_TINTED_WALLS * walls.length,
    tinted,
    paintOf(pixels) {
      // The pixels that are least blurred with wall or paper count most.
      const some = someOf(pixels, SAMPLED_PIXELS).map((at): Sample => [at, fromWall(at) ** 4]);
      const rgb = typicalColor(sheet, some);
      const fromPaint = blend(sheet, paper, rgb, 1.3);
      return { color: colorOf(sheet, rgb), covers: (at) => fromPaint(at) <= fromWall(at) || !isWall(at) };
    },
  };
}

/** The pixels of paper where its colour changes sharply. A shadow changes how bright it is, and not its colour. */
export function bordersOf(sheet: Sheet, ink: Mask): number[] {
  const { width, channels } = sheet;
  const [red, green, blue] = channels;
  const nearInk = greatestNear(sheet, ink, 2);
  const change = (channel: Uint8Array, a: number, b: number): number => {
    const [toneA, toneB] = [red[a] + green[a] + blue[a], red[b] + green[b] + blue[b]];
    return Math.abs(channel[a] * toneB - channel[b] * toneA) / Math.max(toneA, toneB, 1);
  };
  const differ = (a: number, b: number): boolean =>
    change(red, a, b) + change(green, a, b) + change(blue, a, b) > LEAST_TINT;
  const borders: number[] = [];
  for (let at = 2 * width; at < ink.length - 2 * width; at++)
    if (!nearInk[at] && (differ(at - 2, at + 2) || differ(at - 2 * width, at + 2 * width))) borders.push(at);
  return borders;
}

/** As it is in the picture, where the sheet may be a negative. */
function colorOf({ shade }: Sheet, [red, green, blue]: Rgb): Color {
  return ((red << 16) | (green << 8) | blue) ^ (shade === "dark" ? 0 : 0xffffff);
}

function typicalColor({ channels }: Sheet, pixels: readonly Sample[]): Rgb {
  return channels.map((channel) => quantile(pixels, 0.5, (at) => channel[at]));
}

/** Returns how far a pixel's colour is from the mixtures of two colours, which may go on `most` times as far. */
function blend({ channels }: Sheet, from: Rgb, to: Rgb, most = 1): (at: number) => number {
  const [reds, greens, blues] = channels;
  const [toRed, toGreen, toBlue] = to.map((value, i) => value - from[i]);
  const length = toRed ** 2 + toGreen ** 2 + toBlue ** 2 || 1;
  return (at) => {
    const red = reds[at] - from[0];
    const green = greens[at] - from[1];
    const blue = blues[at] - from[2];
    const share = Math.max(0, Math.min(most, (red * toRed + green * toGreen + blue * toBlue) / length));
    return Math.sqrt(
      (red - share * toRed) ** 2 + (green - share * toGreen) ** 2 + (blue - share * toBlue) ** 2,
    );
  };
}
