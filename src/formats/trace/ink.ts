// Tells ink from paper under uneven light. Wiping out every thin, dark line leaves the paper as it is lit, with its
// shadows. How much darker a pixel is than that, as a share, is the same in the shade as in the light.
import { centrality, greatestNear, leastNear, type Mask, maskOf, placeOf, quantile } from "./raster.js";
import { isInMargin, type Sheet } from "./sheet.js";

export interface Darkness {
  /** For each pixel, from 0 for bare paper to 255 for black. */
  readonly values: Uint8Array;
  /** The value in the middle of a typical wall. */
  readonly wall: number;
  /** Bare paper stays below this. */
  readonly noise: number;
}

const SAMPLES = 20_000;
/** Added to the paper's brightness, so that the noise in a very dark area does not count as strong contrast. */
const GLOOM = 24;

export function darknessOf(sheet: Sheet): Darkness {
  const radius = Math.ceil(Math.max(1.5 * sheet.wall, 0.6 * sheet.corridor));
  const [red, green, blue] = sheet.channels;
  const papers = sheet.channels.map((channel) =>
    leastNear(sheet, greatestNear(sheet, channel, radius), radius),
  );
  const [paperRed, paperGreen, paperBlue] = papers;
  const values = new Uint8Array(red.length);
  for (let at = 0; at < values.length; at++) {
    // A coloured line may be dark in only one channel.
    const drop = Math.max(paperRed[at] - red[at], paperGreen[at] - green[at], paperBlue[at] - blue[at]);
    values[at] = (255 * drop) / (Math.max(paperRed[at], paperGreen[at], paperBlue[at]) + GLOOM);
  }
  const samples = samplesOf(sheet);
  const peaks = greatestNear(sheet, values, radius);
  const wall = quantile(
    samples.map(([at, weight]) => [peaks[at], weight * peaks[at] ** 2]),
    0.4,
  );
  const noise =
    3 *
    quantile(
      samples.map(([at, weight]) => [values[at], weight]),
      0.25,
    );
  addSolidAreas(sheet, papers, { values, wall, noise }, 3 * radius);
  return { values, wall, noise };
}

/** Pixels from all over the sheet, each with how much it counts. */
export function samplesOf(sheet: Sheet): [at: number, weight: number][] {
  const count = sheet.width * sheet.height;
  return Array.from({ length: Math.min(count, SAMPLES) }, (_, i) => {
    const at = count <= SAMPLES ? i : Math.floor(((i * Math.SQRT2) % 1) * count);
    return [at, centrality(sheet, ...placeOf(sheet, at))];
  });
}

/** A solid area of ink is too wide to be wiped out, as a shadow is. But a shadow has still darker lines in it. */
function addSolidAreas(
  sheet: Sheet,
  papers: readonly Uint8Array[],
  { values, wall }: Darkness,
  radius: number,
): void {
  const toneOf = ([red, green, blue]: readonly Uint8Array[]): Uint8Array =>
    red.map((value, at) => (value + green[at] + blue[at]) / 3);
  const paper = toneOf(papers);
  const [lightest, darkest] = [
    greatestNear(sheet, paper, radius),
    leastNear(sheet, toneOf(sheet.channels), radius),
  ];
  const share = wall / 255;
  // A coloured wall is less dark in tone than in its darkest channel.
  const wallTone = quantile(
    samplesOf(sheet).map(([at, weight]) => {
      const drop = (lightest[at] - darkest[at]) / (lightest[at] + GLOOM);
      return [drop, weight * drop ** 2];
    }),
    0.3,
  );
  for (let at = 0; at < values.length; at++) {
    const isDark = lightest[at] - paper[at] > 0.75 * Math.min(share, wallTone) * (lightest[at] + GLOOM);
    if (isDark && paper[at] - darkest[at] < 0.25 * share * paper[at] + GLOOM / 2) values[at] = wall;
  }
}

/** The pixels that are darker than a share of a typical wall. */
export function inkOf(sheet: Sheet, { values, wall, noise }: Darkness, share: number): Mask {
  const threshold = Math.min(Math.max(share * wall, noise + (share * wall) / 2), 0.6 * wall);
  return maskOf(sheet, (at) => values[at] > threshold && !isInMargin(sheet, at));
}
