// Takes marks out of the ink, so that a dot does not block its corridor, and guesses at the walls that they cover.
import type { Mark } from "./marks.js";
import { discAround, distanceBetween, fill, leastBy, type Mask, placeOf, sidesOf } from "./raster.js";
import { isInMargin, type Sheet } from "./sheet.js";

const DIRECTIONS = Array.from({ length: 48 }, (_, i) => [
  Math.cos((i * Math.PI) / 24),
  Math.sin((i * Math.PI) / 24),
]);

/** Erases a mark from the clear ink and from the faint. Returns the pixels where it may have covered a wall. */
export function liftMark(sheet: Sheet, ink: Mask, faint: Mask, mark: Mark): number[] {
  const erased = erase(sheet, ink, mark);
  fill(faint, erased, 0);
  return coveredWalls(sheet, ink, erased, mark.middle);
}

/** Erases a mark, with the dark outline round it if it has one. Returns the pixels that it erased. */
function erase(sheet: Sheet, ink: Mask, mark: Mark): Set<number> {
  const erased = new Set(mark.pixels);
  for (let layer = 0; layer < 1 + sheet.corridor / 8; layer++) {
    const rim = rimOf(sheet, erased);
    if (rim.filter((at) => ink[at]).length < (layer === 0 ? 0.93 : 0.8) * rim.length) break;
    for (const at of rim) erased.add(at);
  }
  fill(ink, erased, 0);
  return erased;
}

/** Each wall that runs into the erased pixels may go straight on through them, but not over the middle of the mark. */
function coveredWalls(sheet: Sheet, ink: Mask, erased: ReadonlySet<number>, middle: number): number[] {
  const enough = Math.max(0.5 * sheet.corridor, 2 * sheet.wall + 1);
  const guessed: number[] = [];
  for (const end of rimOf(sheet, erased).filter((at) => ink[at])) {
    const [x, y] = placeOf(sheet, end);
    const along = ([across, down]: number[], steps: number): number =>
      Math.round(y + steps * down) * sheet.width + Math.round(x + steps * across);
    const inkRun = (direction: number[]): number => {
      let steps = 1;
      while (steps < 4 * enough && ink[along(direction, steps)]) steps++;
      return steps;
    };
    const direction = leastBy(DIRECTIONS, (each) => -inkRun(each)) as number[];
    if (inkRun(direction) < enough) continue;
    for (let steps = -1; steps > -3 || erased.has(along(direction, steps)); steps--)
      guessed.push(along(direction, steps));
  }
  const isCovered = (at: number): boolean =>
    erased.has(at) && !isInMargin(sheet, at) && distanceBetween(sheet, at, middle) > 0.22 * sheet.corridor;
  return guessed.filter(isCovered);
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
  return { middle, color: 0, pixels: discAround(sheet, middle, 1.1 * radius + 2) };
}
