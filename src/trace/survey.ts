// A first look at a picture, along a few of its rows and columns: which shade the walls are, and how thick.
import type { Picture, Pixel } from "../draw/picture.js";
import { toneOf, VIVID, vividness } from "../formats/kinds/picture/color.js";
import { type Shade, scattered } from "../formats/kinds/picture/ink.js";
import { centrality, quantile } from "./raster.js";

export interface Survey {
  shade: Shade;
  /** Rough widths, in pixels. */
  wall: number;
  corridor: number;
}

/** A stretch of a line that is darker, or lighter, than the stretches on both sides of it. */
interface Run {
  shade: Shade;
  length: number;
  tone: number;
  /** Strong contrast near the middle of the picture counts most. */
  weight: number;
}

const SAMPLED_LINES = 60;
const LONGEST_LINE = 20_000;
/** A smaller change of tone is taken for noise. */
const LEAST_SWING = 20;
/** How many times as wide as the light the dark must be to be the floor, by what the given ends stand on. */
const DARK_FLOOR_RATIO = { onDark: 0.7, unknown: 1.8, onLight: 3.5 };

/** It is undefined if the picture has no lines at all. The ends, if there are any, show which shade is the floor. */
export function survey(picture: Picture, ends: readonly Pixel[]): Survey | undefined {
  const { width, height, colorAt } = picture;
  const line = (length: number, pixelAt: (at: number) => Pixel): Run[] =>
    runsIn(
      Array.from({ length: Math.min(length, LONGEST_LINE) }, (_, at) => toneOf(colorAt(...pixelAt(at)))),
      (at) => centrality(picture, ...pixelAt(at)),
    );
  const runs = [
    ...scattered(0, height, SAMPLED_LINES).flatMap((y) => line(width, (x) => [x, y])),
    ...scattered(0, width, SAMPLED_LINES).flatMap((x) => line(height, (y) => [x, y])),
  ];
  const typical = (shade: Shade, field: "length" | "tone"): number =>
    quantile(
      runs.filter((run) => run.shade === shade).map((run) => [run[field], run.weight]),
      0.5,
    );
  const [dark, light] = [typical("dark", "length"), typical("light", "length")];
  if (dark === 0 || light === 0) return undefined;

  const middleTone = (typical("dark", "tone") + typical("light", "tone")) / 2;
  const plain = ends.flatMap((end) => groundAt(picture, end, Math.min(dark, light) / 3));
  const endsAre = (isDark: boolean): boolean =>
    plain.length > 0 && plain.every((color) => toneOf(color) < middleTone === isDark);
  // Walls are the thinner of the two. Where they are much alike, the floor is what the ends stand on.
  const hasLightWalls =
    dark > light * DARK_FLOOR_RATIO[endsAre(true) ? "onDark" : endsAre(false) ? "onLight" : "unknown"];
  const [shade, floor] = hasLightWalls ? (["light", "dark"] as const) : (["dark", "light"] as const);
  // Weighing by length keeps small print out of it. A line that does not cross a corridor squarely overstates its width.
  const longest = Math.max(width, height) / 15;
  const widths = runs
    .filter((run) => run.shade === floor)
    .map(({ length, weight }) => [length, weight * Math.min(length, longest)] as const);
  return { shade, wall: typical(shade, "length"), corridor: quantile(widths, 0.15) };
}

/** The plain colours that a point stands on. On a thin coloured trail, those are the ones on either side of it. */
function groundAt({ width, height, colorAt }: Picture, [x, y]: Pixel, reach: number): number[] {
  const isPlain = (color: number): boolean => vividness(color) < VIVID;
  if (isPlain(colorAt(x, y))) return [colorAt(x, y)];
  const by = Math.floor(reach);
  if (Math.min(x, y, width - 1 - x, height - 1 - y) < by) return [];
  // Beside a trail that fills its corridor lies a wall, but only on one side is it that near.
  return [
    [colorAt(x - by, y), colorAt(x + by, y)],
    [colorAt(x, y - by), colorAt(x, y + by)],
  ]
    .filter((sides) => sides.every(isPlain))
    .flat();
}

function runsIn(tones: readonly number[], weightAt: (at: number) => number): Run[] {
  const turns = turnsIn(tones);
  // An edge lies where the tone is half way from one turn to the next.
  const edges = turns.slice(1).map((to, i) => {
    const [half, sign] = [(tones[turns[i]] + tones[to]) / 2, Math.sign(tones[to] - tones[turns[i]])];
    let at = turns[i];
    while (sign * (half - tones[at]) > 0) at++;
    return at;
  });
  return edges.slice(1).map((end, i) => {
    const [before, tone, after] = [tones[turns[i]], tones[turns[i + 1]], tones[turns[i + 2]]];
    const swing = Math.min(Math.abs(before - tone), Math.abs(after - tone));
    const shade = tone < before ? "dark" : "light";
    return { shade, length: end - edges[i], tone, weight: swing ** 2 * weightAt(turns[i + 1]) };
  });
}

/** The places that are darkest and lightest in turn, leaving out swings that are small for this line. */
function turnsIn(tones: readonly number[]): number[] {
  const range = tones.reduce((a, b) => Math.max(a, b)) - tones.reduce((a, b) => Math.min(a, b));
  const enough = Math.max(LEAST_SWING, range / 5);
  const turns: number[] = [];
  let [darkest, lightest, heading] = [0, 0, 0];
  for (let at = 0; at < tones.length; at++) {
    if (tones[at] < tones[darkest]) darkest = at;
    if (tones[at] > tones[lightest]) lightest = at;
    if (heading <= 0 && tones[at] > tones[darkest] + enough) {
      turns.push(darkest);
      [lightest, heading] = [at, 1];
    } else if (heading >= 0 && tones[at] < tones[lightest] - enough) {
      turns.push(lightest);
      [darkest, heading] = [at, -1];
    }
  }
  return [...turns, heading > 0 ? lightest : darkest];
}
