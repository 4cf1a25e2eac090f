// Takes marks out of the ink, so that a dot does not block its corridor, nor open a way through a wall that it covers.
import type { Mark } from "./marks.js";
import { discAround, distanceBetween, fill, leastBy, type Mask, sidesOf } from "./raster.js";
import { isInMargin, type Sheet } from "./sheet.js";

/**
 * Erases a mark from the clear ink and from the faint. The walls that run into it cut its rim into arcs. A corridor
 * leaves a wide arc, and a dot that only pokes through a wall leaves a narrow one, which is walled up.
 * Returns the pixels of the arcs that could be either.
 */
export function liftMark(sheet: Sheet, ink: Mask, faint: Mask, mark: Mark): number[] {
  const erased = erase(sheet, ink, mark);
  fill(faint, erased, 0);
  const isClear = (at: number): boolean => !ink[at] && sidesOf(sheet, at).every((next) => !ink[next]);
  const arcs = arcsOf(sheet, rimOf(sheet, erased).filter(isClear));
  const widest = Math.max(...arcs.map(({ width }) => width));
  const narrowerThan = (share: number): number[] =>
    arcs
      .filter(({ width }) => width < share * Math.min(widest, sheet.corridor))
      .flatMap(({ pixels }) => pixels.flatMap((at) => [at, ...sidesOf(sheet, at)]))
      .filter((at) => !isInMargin(sheet, at));
  fill(ink, narrowerThan(0.6), 1);
  return narrowerThan(0.85);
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

/** Erases a mark, with the dark outline round it if it has one. Returns the pixels that it erased. */
function erase(sheet: Sheet, ink: Mask, mark: Mark): Set<number> {
  const erased = new Set(mark.pixels);
  // Its blurred rim may lie beyond an outline, so look outwards from what is joined to its middle.
  const grown = new Set([mark.middle]);
  for (const at of grown) for (const next of sidesOf(sheet, at)) if (erased.has(next)) grown.add(next);
  const layers = Array.from({ length: 2 + sheet.corridor / 8 }, () => {
    const rim = rimOf(sheet, grown);
    for (const at of rim) grown.add(at);
    return { rim, inkShare: rim.filter((at) => ink[at]).length / rim.length };
  });
  const outline = layers.findIndex(({ inkShare }) => inkShare > 0.88);
  const beyond = layers.findIndex(({ inkShare }, layer) => layer > outline && inkShare < 0.75);
  for (const { rim } of outline < 0 ? [] : layers.slice(0, Math.max(0, beyond)))
    for (const at of rim) erased.add(at);
  fill(ink, erased, 0);
  return erased;
}

function rimOf(sheet: Sheet, pixels: ReadonlySet<number>): number[] {
  const around = [...pixels].flatMap((at) => sidesOf(sheet, at).filter((next) => !pixels.has(next)));
  return [...new Set(around)].filter((at) => !isInMargin(sheet, at));
}

/** A dot in the walls' own colour that an end was put on. It is told from a wall by being thicker. */
export function blotAt(sheet: Sheet, ink: Mask, end: number): Mark | undefined {
  const radiusAt = (at: number): number => {
    let radius = 0;
    while (radius < 2 * sheet.corridor && discAround(sheet, at, radius + 1).every((each) => ink[each]))
      radius++;
    return radius;
  };
  if (!ink[end]) return undefined;
  let middle = end;
  for (let last = -1; last !== middle; ) {
    last = middle;
    middle = leastBy([last, ...discAround(sheet, last, 2)], (at) => -radiusAt(at)) as number;
  }
  const radius = radiusAt(middle);
  if (radius < sheet.wall + 1 || radius > sheet.corridor) return undefined;
  return { middle, color: 0, pixels: discAround(sheet, middle, radius + 1.5) };
}
