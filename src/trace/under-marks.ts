// Takes marks out of the ink, so that a dot does not block its corridor, nor open a way through a wall that it covers.
import type { Mark } from "./marks.js";
import { discAround, distanceBetween, fill, leastBy, type Mask, sidesOf } from "./raster.js";
import { isInMargin, type Sheet } from "./sheet.js";

/** The widths of arcs, as shares of a corridor. A hexagon's doorway measures a little over the first. */
const [SURELY_WALL, MAYBE_WALL] = [0.68, 0.85];

/**
 * Erases a mark from the clear ink and from the faint. The walls that run into it cut its rim into arcs. A corridor
 * leaves a wide arc, and a dot that only pokes through a wall leaves a narrow one, which is walled up.
 * Returns the pixels where a wall may still be hidden: the arcs that could be either, or all of a very wide dot with
 * several ways out.
 */
export function liftMark(sheet: Sheet, ink: Mask, faint: Mask, mark: Mark): number[] {
  const radius = radiusAt(sheet, ink, mark.middle);
  const erased = new Set(mark.pixels);
  // Ink of another colour that runs most of the way round it is an outline. A wall only touches it here and there.
  const uncolored = discAround(sheet, mark.middle, radius + 0.5).filter((at) => ink[at] && !erased.has(at));
  if (radius < sheet.corridor && uncolored.length > 0.6 * 2 * Math.PI * radius)
    for (const at of discAround(sheet, mark.middle, radius + 2)) erased.add(at);
  for (const mask of [ink, faint]) fill(mask, erased, 0);
  const isClear = (at: number): boolean => !ink[at] && sidesOf(sheet, at).every((next) => !ink[next]);
  const arcs = arcsOf(sheet, rimOf(sheet, erased).filter(isClear));
  const widest = Math.max(...arcs.map(({ width }) => width));
  const narrowerThan = (share: number): number[] =>
    arcs
      .filter(({ width }) => width < share * Math.min(widest, sheet.corridor))
      .flatMap(({ pixels }) => pixels.flatMap((at) => [at, ...sidesOf(sheet, at)]))
      .filter((at) => !isInMargin(sheet, at));
  fill(ink, narrowerThan(SURELY_WALL), 1);
  const isVeryWide = 2 * radius > sheet.corridor + sheet.wall + 3;
  return isVeryWide && arcs.length > 1 ? [...erased] : narrowerThan(MAYBE_WALL);
}

function arcsOf(sheet: Sheet, rim: readonly number[]): { pixels: number[]; width: number }[] {
  const unseen = new Set(rim);
  return rim.flatMap((first) => {
    if (!unseen.delete(first)) return [];
    const pixels = [first];
    for (const at of pixels) pixels.push(...discAround(sheet, at, 1.5).filter((next) => unseen.delete(next)));
    const farthestFrom = (from: number): number =>
      leastBy(pixels, (at) => -distanceBetween(sheet, from, at)) as number;
    const end = farthestFrom(first);
    // The pixels next to the walls were left out.
    return { pixels, width: distanceBetween(sheet, end, farthestFrom(end)) + 3 };
  });
}

/** The radius of the largest disc of ink round a pixel, up to twice a corridor. */
function radiusAt(sheet: Sheet, ink: Mask, at: number): number {
  const distances = discAround(sheet, at, 2 * sheet.corridor).map((each) =>
    ink[each] ? Infinity : distanceBetween(sheet, at, each),
  );
  return distances.reduce((least, distance) => Math.min(least, distance), 2 * sheet.corridor);
}

function rimOf(sheet: Sheet, pixels: ReadonlySet<number>): number[] {
  const around = [...pixels].flatMap((at) => sidesOf(sheet, at).filter((next) => !pixels.has(next)));
  return [...new Set(around)].filter((at) => !isInMargin(sheet, at));
}

/** A dot in the walls' own colour that an end was put on. It is told from a wall by being thicker. */
export function blotAt(sheet: Sheet, ink: Mask, end: number): Mark | undefined {
  if (!ink[end]) return undefined;
  let middle = end;
  for (let last = -1; last !== middle; ) {
    last = middle;
    middle = leastBy([last, ...discAround(sheet, last, 1.5)], (at) => -radiusAt(sheet, ink, at)) as number;
  }
  const radius = radiusAt(sheet, ink, middle);
  if (radius < sheet.wall + 2 || radius > sheet.corridor) return undefined;
  return { middle, color: 0, pixels: discAround(sheet, middle, radius + 0.7) };
}
