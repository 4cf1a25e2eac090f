// Finds the maze among margins, captions, frames and toolbars, by cutting the picture along blank lines.
import { type Box, countInk, type Ink, lengthOf, type Span, stridesOf, wholeOf } from "./ink.js";

/** How deep the search goes, and how many of the widest parts it follows at each cut. */
const MOST_CUTS = 8;
const MOST_PARTS = 6;
/** More are a pattern and not a layout, so they count as one. */
const MOST_BANDS = 1000;
const LEAST_RULED_LINES = 3;

/** Offers `read` each part that may be a maze, the outermost first, and returns all that it accepts. */
export function searchRegions<Found>(
  ink: Ink,
  read: (box: Box, isWhole: boolean) => Found | undefined,
): Found[] {
  const { width, height } = ink.picture;
  const offered = new Set<string>();

  /** With `blankIsInk` it looks for a panel of paper inside a dark frame, and offers nothing until it has one. */
  function search(outer: Box, blankIsInk: boolean, cuts: number): Found[] {
    const bands = [0, 1].map((axis) => bandsOf(ink, outer, axis, blankIsInk));
    if (bands[0].length === 0 || cuts > MOST_CUTS) return [];
    const box = bands.map((some): Span => [some[0][0], some[some.length - 1][1]]);
    // A letter or an icon can look like a tiny maze.
    if (cuts > 0 && lengthOf(box[0]) * lengthOf(box[1]) < (width * height) / 100) return [];
    if (!blankIsInk && !offered.has(`${box}`)) {
      offered.add(`${box}`);
      const found = read(box, cuts === 0);
      if (found) return [found];
    }
    // What cannot be cut apart may be a frame or a panel, with the maze inside.
    if (bands.every(({ length }) => length === 1)) return search(box, !blankIsInk, cuts + 1);
    // Buttons beside the tiles hide their ruling, so the widest gap is cut first.
    const [gapAcross, gapDown] = bands.map((some) => Math.max(0, ...gapsBetween(some)));
    const axis = gapAcross > gapDown ? 0 : 1;
    return widest(bands[axis]).flatMap((band) => search(box.with(axis, band), blankIsInk, cuts + 1));
  }

  return search(wholeOf(ink.picture), false, 0);
}

/** Trims what sticks out past the outer wall, if anything does. At a corner that is more maze, so it gives up. */
export function withoutArrows(ink: Ink, box: Box): Box | undefined {
  const inkOnLine = (within: Box, axis: number, at: number): number => {
    const [[left, right], [top, bottom]] = within.with(axis, [at, at + 1]);
    return countInk(ink, left, top, right, bottom);
  };
  const walled = box.map(([from, to], axis): Span => {
    const isWall = (at: number): boolean => 2 * inkOnLine(box, axis, at) > lengthOf(box[1 - axis]);
    const depths = Array.from({ length: (to - from) / 4 }, (_, depth) => depth);
    const before = depths.find((depth) => isWall(from + depth)) ?? 0;
    return [from + before, to - (depths.find((depth) => isWall(to - 1 - depth)) ?? 0)];
  });
  const runsOn = walled.some(([from, to], axis) =>
    [from, to - 1].some((at) => inkOnLine(box, axis, at) > inkOnLine(walled, axis, at)),
  );
  return runsOn || `${walled}` === `${box}` ? undefined : walled;
}

/** A part under a third of the widest is a caption or a toolbar. */
function widest(bands: Span[]): Span[] {
  const sorted = bands.sort((a, b) => lengthOf(b) - lengthOf(a)).slice(0, MOST_PARTS);
  return sorted.filter((band) => 3 * lengthOf(band) >= lengthOf(sorted[0]));
}

/** The runs of columns, or of rows, that are not blank. */
function bandsOf(ink: Ink, box: Box, axis: number, blankIsInk: boolean): Span[] {
  const { tones, flip, threshold } = ink;
  const [[first, last], [from, to]] = [box[axis], box[1 - axis]];
  const [lineStride, stride] = stridesOf(ink, axis);
  const bands: [number, number][] = [];
  for (let line = first; line < last; line++) {
    let at = from;
    while (at < to && (tones[line * lineStride + at * stride] ^ flip) < threshold === blankIsInk) at++;
    if (at === to) continue;
    const band = bands[bands.length - 1];
    if (band && (band[1] === line || bands.length > MOST_BANDS)) band[1] = line + 1;
    else bands.push([line, line + 1]);
  }
  if (bands.length > MOST_BANDS) return [[bands[0][0], bands[MOST_BANDS][1]]];
  return blankIsInk ? joinedAcrossRuling(bands) : bands;
}

/** Lines that are ruled between tiles cut a panel into bands of one size. Nothing is parted by a line that thin. */
function joinedAcrossRuling(bands: readonly Span[]): Span[] {
  const gaps = gapsBetween(bands);
  const ruled = gaps.filter(
    (gap, i) => 4 * gap < lengthOf(bands[i]) && Math.abs(lengthOf(bands[i]) - lengthOf(bands[i + 1])) <= 2,
  );
  const ruling = ruled.length < LEAST_RULED_LINES ? 0 : Math.max(...ruled);
  const lasts = bands.filter((_, i) => (gaps[i] ?? Infinity) > ruling);
  return bands.filter((_, i) => (gaps[i - 1] ?? Infinity) > ruling).map(([from], i) => [from, lasts[i][1]]);
}

function gapsBetween(bands: readonly Span[]): number[] {
  return bands.slice(1).map(([from], i) => from - bands[i][1]);
}
