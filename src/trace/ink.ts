// Tells ink from paper under uneven light. Wiping out every thin, dark line leaves the paper as it is lit, with its
// shadows. How much darker a pixel is than that, as a share, is the same in the shade as in the light.
import { greatestNear, leastNear, type Mask, maskOf, quantile, type Sample, samplesOf } from "./raster.js";
import { isInMargin, type Sheet } from "./sheet.js";

export interface Darkness {
  /** For each pixel, from 0 for bare paper to 255 for black. */
  readonly values: Uint8Array;
  /** For each pixel, how bright bare paper is there. */
  readonly paper: Uint8Array;
  /** The value in the middle of a typical wall. */
  readonly wall: number;
  /** Bare paper stays below this. */
  readonly noise: number;
}

/** Shares of a typical wall's darkness. What is only faint may be a thin wall, or the ruling of the paper. */
export const PALEST = 0.1;
export const FAINT = 0.2;
export const CLEAR = 0.4;
/** Added to the paper's brightness, so that the noise in a very dark area does not count as strong contrast. */
const GLOOM = 24;

export function darknessOf(sheet: Sheet): Darkness {
  const radius = Math.ceil(Math.max(1.5 * sheet.wall, sheet.corridor));
  const [red, green, blue] = sheet.channels;
  const tones = new Uint8Array(red.length);
  // A yellow line is dark in only one channel, so the darkest counts as much as the mean.
  for (let at = 0; at < tones.length; at++)
    tones[at] = (red[at] + green[at] + blue[at]) / 6 + Math.min(red[at], green[at], blue[at]) / 2;
  const paper = leastNear(sheet, greatestNear(sheet, tones, radius), radius);
  const values = new Uint8Array(red.length);
  for (let at = 0; at < values.length; at++)
    values[at] = (255 * (paper[at] - tones[at])) / (paper[at] + GLOOM);

  // The darkest pixel near any place is the middle of a wall, and at least a quarter of the pixels are bare paper.
  const samples = samplesOf(sheet);
  const peaks = greatestNear(sheet, values, Math.ceil(radius / 2));
  const ofPeaks = samples.map(([at, weight]): Sample => [at, weight * peaks[at] ** 2]);
  const wall = quantile(ofPeaks, 0.4, (at) => peaks[at]);
  const noise = 2 * quantile(samples, 0.25, (at) => values[at]);

  // A solid area of ink is too wide to be wiped out, as a shadow is. But a shadow has still darker lines in it.
  const [lightest, darkest] = [greatestNear(sheet, paper, 2 * radius), leastNear(sheet, tones, 2 * radius)];
  const share = wall / 255;
  for (let at = 0; at < values.length; at++) {
    const isDark = lightest[at] - paper[at] > 0.75 * share * (lightest[at] + GLOOM);
    if (isDark && paper[at] - darkest[at] < 0.25 * share * paper[at] + GLOOM / 2) values[at] = wall;
  }
  return { values, paper, wall, noise };
}

/** The pixels that are darker than a share of a typical wall. */
export function inkOf(sheet: Sheet, { values, wall, noise }: Darkness, share: number): Mask {
  // It stays clear of the noise, but never rises so far that a typical wall would be lost.
  const threshold = Math.min(Math.max(share * wall, noise + (share * wall) / 2), 0.6 * wall);
  return maskOf(sheet, (at) => values[at] > threshold && !isInMargin(sheet, at));
}
