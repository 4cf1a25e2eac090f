// A first look at a picture, along a few of its rows and columns: which shade the walls are, and how thick.
import type { Picture, Pixel } from "../draw/picture.js";
import { isColorful, toneOf } from "../formats/kinds/picture/color.js";
import { otherShade, type Shade, scattered } from "../formats/kinds/picture/ink.js";
import { centrality, quantile, type Sample } from "./raster.js";

export interface Survey {
  shade: Shade;
  /** Rough widths, in pixels. */
  wall: number;
  corridor: number;
  /** Whether ends were given, and all stand on what this takes for floor. */
  areEndsOnFloor: boolean;
}

/** A stretch of a line that is darker, or lighter, than the stretches on both sides of it. */
interface Run {
  shade: Shade;
  length: number;
  tone: number;
}

const SAMPLED_LINES = 60;
const LONGEST_LINE = 20_000;
/** A smaller change of tone is taken for noise. */
const LEAST_SWING = 20;
/** The most times as wide as the floor that walls of each shade may be. Dark walls are the custom, even when thick. */
const WIDEST_WALLS = { dark: 3.5, light: 1.4 };
/** Dark parts that are this many times as wide as the light ones are more likely the floor. */
const LIKELY_DARK_FLOOR = 1.8;

/** One for each shade that the walls may have, the likelier first. There is none if the picture has no lines. */
export function surveysOf(picture: Picture, ends: readonly Pixel[], chosen?: Shade): Survey[] {
  const { width, height, colorAt } = picture;
  const line = (length: number, pixelAt: (at: number) => Pixel): Sample<Run>[] =>
    runsIn(
      Array.from({ length: Math.min(length, LONGEST_LINE) }, (_, at) => toneOf(colorAt(...pixelAt(at)))),
      (at) => centrality(picture, ...pixelAt(at)),
    );
  const runs = [
    ...scattered(0, height, SAMPLED_LINES).flatMap((y) => line(width, (x) => [x, y])),
    ...scattered(0, width, SAMPLED_LINES).flatMap((x) => line(height, (y) => [x, y])),
  ];
  const runsOf = (shade: Shade): Sample<Run>[] => runs.filter(([run]) => run.shade === shade);
  const typical = (shade: Shade, field: "length" | "tone"): number =>
    quantile(runsOf(shade), 0.5, (run) => run[field]);
  const widths = { dark: typical("dark", "length"), light: typical("light", "length") };
  if (widths.dark === 0 || widths.light === 0) return [];

  const middleTone = (typical("dark", "tone") + typical("light", "tone")) / 2;
  const underEnds = ends.map((end) => colorAt(...end)).filter((color) => !isColorful(color));
  const surveys = (["dark", "light"] as const).flatMap((shade): Survey[] => {
    const floor = otherShade(shade);
    if (chosen ? shade !== chosen : widths[shade] > WIDEST_WALLS[shade] * widths[floor]) return [];
    // Weighing by length keeps small print out of it. A line that does not cross a corridor squarely overstates its width.
    const longest = Math.max(width, height) / 15;
    const corridors = runsOf(floor).map(
      ([{ length }, weight]): Sample => [length, weight * Math.min(length, longest)],
    );
    const areEndsOnFloor =
      underEnds.length > 0 && underEnds.every((color) => toneOf(color) < middleTone === (floor === "dark"));
    return [{ shade, wall: widths[shade], corridor: quantile(corridors, 0.15, Number), areEndsOnFloor }];
  });
  const isLightLikelier = surveys[1]?.areEndsOnFloor || widths.dark > LIKELY_DARK_FLOOR * widths.light;
  return isLightLikelier && !surveys[0].areEndsOnFloor ? surveys.reverse() : surveys;
}

/** Strong contrast counts most. */
function runsIn(tones: readonly number[], weightAt: (at: number) => number): Sample<Run>[] {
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
    return [{ shade, length: end - edges[i], tone }, swing ** 2 * weightAt(turns[i + 1])];
  });
}

/** The places that are darkest and lightest in turn, leaving out swings that are small for this line. */
function turnsIn(tones: readonly number[]): number[] {
  const enough = Math.max(LEAST_SWING, (Math.max(...tones) - Math.min(...tones)) / 5);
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
