// Picks the maze's walls out of the ink, from among titles, clip art, arrows, frames and the table under the paper.
// It starts from the stroke that is most like a maze, and adds those that belong with it (belonging.ts).
import { ownStrokes } from "./belonging.js";
import { ENCLOSED, enclosureOf, outsideOf } from "./outside.js";
import { extentOf, maskOfAll, shareOf } from "./pieces.js";
import { distancesFrom, leastBy, type Mask, placeOf, quantile, type Sample, samplesOf } from "./raster.js";
import type { Sheet } from "./sheet.js";
import { isBlob, isWinding, type Stroke, strokesOf } from "./strokes.js";

export interface Layout {
  readonly sheet: Sheet;
  readonly walls: Mask;
  /** The walls, and the lines that were found to lie outside the maze. */
  readonly lines: Mask;
  /** How far each pixel is from a wall. */
  readonly clearance: Float32Array;
  readonly outside: Mask;
  /** The typical width between two walls. */
  readonly corridor: number;
}

/** It is undefined if no ink encloses anything. Of several mazes, it takes the one at the ends. */
export function layoutOf(
  sheet: Sheet,
  ink: Mask,
  paper: Uint8Array,
  ends: readonly number[],
): Layout | undefined {
  const strokes = strokesOf(sheet, ink, paper);
  const main = mainStroke(sheet, strokes, ends);
  const corridor = main && corridorWidth(sheet, strokes, main);
  if (!corridor) return undefined;
  const lines = strokes.filter(
    (stroke) => stroke === main || !isBlob(sheet, stroke, corridor, main.thickness),
  );
  const own = ownStrokes(sheet, paper, lines, main, corridor);
  const outside = outsideOf(sheet, maskOfAll(sheet, own), corridor);
  // Any other line in the maze is a wall too. One that sticks out, as an arrow does from an opening, is not.
  const isInside = (stroke: Stroke): boolean => shareOf(stroke, (at) => outside[at] === 1) < 0.25;
  const walls = maskOfAll(sheet, [...own, ...lines.filter(isInside)]);
  const clearance = distancesFrom(sheet, walls);
  return { sheet, walls, lines: maskOfAll(sheet, lines), clearance, outside, corridor };
}

/** Nothing else has so long an outline as a maze's walls, except another maze. */
function mainStroke(sheet: Sheet, strokes: readonly Stroke[], ends: readonly number[]): Stroke | undefined {
  const isAtEnds = ({ left, top, right, bottom }: Stroke): boolean =>
    ends.some((end) => {
      const [x, y] = placeOf(sheet, end);
      return Math.max(left - x, x - right, top - y, y - bottom) < 2 * sheet.corridor;
    });
  const heaviest = leastBy(strokes, ({ weight }) => -weight);
  if (!heaviest || isAtEnds(heaviest)) return heaviest;
  const rivals = strokes.filter(
    (each) => each.weight > heaviest.weight / 10 && isWinding(each) && isAtEnds(each),
  );
  return leastBy(rivals, ({ weight }) => -weight) ?? heaviest;
}

/** Across a corridor, half of the pixels are within a quarter of its width from a wall. It is 0 if there is none. */
function corridorWidth(sheet: Sheet, strokes: readonly Stroke[], main: Stroke): number {
  const lines = strokes.filter((stroke) => extentOf(stroke) > sheet.corridor / 2);
  const clearance = distancesFrom(sheet, maskOfAll(sheet, lines));
  const enclosure = enclosureOf(sheet, maskOfAll(sheet, [main]));
  const inside = samplesOf(sheet).filter(([at]) => enclosure[at] >= ENCLOSED && clearance[at] > 0);
  const evenly = inside.map(([at]): Sample => [at, 1]);
  // Clearance is measured to the middle of a wall's pixel, which is half a pixel past its face.
  return inside.length && 4 * (quantile(evenly, 0.5, (at) => clearance[at]) - 0.5);
}
