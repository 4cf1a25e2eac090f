// Picks the maze's walls out of the ink, from among titles, clip art, arrows, frames and the edges of the paper.

import { samplesOf } from "./ink.js";
import { ENCLOSED, enclosureOf, outsideOf } from "./outside.js";
import { elongationOf, extentOf, type Piece, piecesOf, reachedFromCorner, shareOf } from "./pieces.js";
import {
  centrality,
  distanceBetween,
  distancesFrom,
  fill,
  leastBy,
  type Mask,
  maskOf,
  placeOf,
  quantile,
} from "./raster.js";
import { isInMargin, MARGIN, type Sheet } from "./sheet.js";

export interface Layout {
  readonly sheet: Sheet;
  readonly walls: Mask;
  /** How far each pixel is from a wall. */
  readonly clearance: Float32Array;
  readonly outside: Mask;
  /** The typical width between two walls. */
  readonly corridor: number;
}

/** A connected piece of ink. */
interface Stroke extends Piece {
  /** The length of its outline, where what is near the middle of the picture counts most. */
  readonly weight: number;
  readonly thickness: number;
}

const weightOf = (strokes: readonly Stroke[]): number => strokes.reduce((sum, { weight }) => sum + weight, 0);

/** It is undefined if no ink encloses anything. Of several mazes, it takes the one at the first of the ends. */
export function layoutOf(sheet: Sheet, ink: Mask, ends: readonly number[]): Layout | undefined {
  const strokes = piecesOf(sheet, ink, "corners").map((piece) => strokeOf(sheet, ink, piece));
  const main = mainStroke(sheet, strokes, ends);
  if (!main) return undefined;
  const enclosure = enclosureOf(sheet, maskOfAll(sheet, [main]));
  const isSpeck = ({ pixels }: Stroke): boolean =>
    pixels.length < Math.min(main.thickness, sheet.corridor / 4) ** 2 + 2;
  const corridor = corridorWidth(
    sheet,
    maskOfAll(
      sheet,
      strokes.filter((each) => !isSpeck(each)),
    ),
    enclosure,
  );
  if (corridor === 0) return undefined;

  // Specks, letters and dots stand free, so they divide nothing, but they can make a corridor look too narrow.
  const isBlob = (stroke: Stroke): boolean =>
    extentOf(stroke) < corridor / 5 ||
    (extentOf(stroke) < corridor && corridor > 2 * main.thickness && elongationOf(sheet, stroke) < 3);
  const isApart = (stroke: Stroke): boolean =>
    (stroke.thickness > 4 * main.thickness || isFrame(sheet, stroke, main, corridor)) &&
    shareOf(stroke, (at) => enclosure[at] >= ENCLOSED) < 0.01;
  const lines = strokes.filter((stroke) => stroke === main || !(isBlob(stroke) || isApart(stroke)));
  const near = clusterOf(sheet, lines, main, corridor);
  const long = near.filter((stroke) => extentOf(stroke) > Math.min(5 * corridor, 0.4 * extentOf(main)));
  // In a maze that is made of many short strokes, none can be left out.
  const outline = weightOf(long) > 0.7 * weightOf(near) ? long : near;
  const outside = outsideOf(sheet, maskOfAll(sheet, outline), corridor);

  // An arrow that points into an opening sticks out of the maze, as no wall does.
  const fromMaze = distancesFrom(
    sheet,
    maskOf(sheet, (at) => !outside[at]),
  );
  const sticksOut = ({ pixels }: Stroke): boolean => pixels.some((at) => fromMaze[at] > corridor);
  const kept = new Set(outline);
  const walls = maskOfAll(
    sheet,
    lines.filter((stroke) => kept.has(stroke) || !sticksOut(stroke)),
  );
  return { sheet, walls, clearance: distancesFrom(sheet, walls), outside, corridor };
}

function strokeOf(sheet: Sheet, ink: Mask, piece: Piece): Stroke {
  const { width } = sheet;
  let [outline, weight] = [0, 0];
  for (const at of piece.pixels) {
    const sides = 4 - ink[at - 1] - ink[at + 1] - ink[at - width] - ink[at + width];
    outline += sides;
    if (sides > 0) weight += sides * centrality(sheet, at % width, Math.floor(at / width));
  }
  return { ...piece, weight, thickness: (2 * piece.pixels.length) / outline };
}

function maskOfAll({ width, height }: Sheet, strokes: readonly Piece[]): Mask {
  const mask = new Uint8Array(width * height);
  for (const { pixels } of strokes) fill(mask, pixels, 1);
  return mask;
}

/** Nothing else has so long an outline as a maze's walls, except another maze. */
function mainStroke(sheet: Sheet, strokes: readonly Stroke[], ends: readonly number[]): Stroke | undefined {
  const heaviest = leastBy(strokes, ({ weight }) => -weight);
  if (!heaviest || ends.length === 0) return heaviest;
  const gapTo = (stroke: Stroke, end: number): number => {
    const [x, y] = placeOf(sheet, end);
    return Math.hypot(
      Math.max(stroke.left - x, 0, x - stroke.right),
      Math.max(stroke.top - y, 0, y - stroke.bottom),
    );
  };
  const span = distanceBetween(sheet, ends[0], ends[ends.length - 1]);
  const isAtEnds = (stroke: Stroke): boolean =>
    ends.some((end) => gapTo(stroke, end) < 3 * sheet.corridor + span / 10);
  const isWinding = ({ pixels, thickness }: Stroke, extent: number): boolean =>
    pixels.length / thickness > 6 * extent;
  const rivals = strokes.filter(
    (each) => each.weight > heaviest.weight / 10 && isWinding(each, extentOf(each)) && isAtEnds(each),
  );
  return isAtEnds(heaviest) ? heaviest : (leastBy(rivals, ({ weight }) => -weight) ?? heaviest);
}

/** Across a corridor, half of the pixels are within a quarter of its width from a wall. */
function corridorWidth(sheet: Sheet, ink: Mask, enclosure: Uint8Array): number {
  const clearance = distancesFrom(sheet, ink);
  const inside = samplesOf(sheet).filter(([at]) => enclosure[at] >= ENCLOSED && !ink[at]);
  return (
    inside.length &&
    4 *
      (quantile(
        inside.map(([at]) => [clearance[at], 1]),
        0.5,
      ) -
        0.5)
  );
}

/** Whether a stroke goes round the maze. If it is a corridor away and has an opening, it is the outer wall instead. */
function isFrame(sheet: Sheet, stroke: Stroke, main: Stroke, corridor: number): boolean {
  const margins = [
    main.left - stroke.left,
    main.top - stroke.top,
    stroke.right - main.right,
    stroke.bottom - main.bottom,
  ];
  if (margins.filter((margin) => margin > corridor / 4).length < 3) return false;
  const gaps = [stroke.left, stroke.top, sheet.width - 1 - stroke.right, sheet.height - 1 - stroke.bottom];
  const clearance = distancesFrom(sheet, maskOfAll(sheet, [main]));
  const isSnug = shareOf(stroke, (at) => clearance[at] < 2 * corridor + stroke.thickness) > 0.3;
  // A winding stroke is more of the maze, and the edge of the paper runs off the picture.
  if (stroke.pixels.length / stroke.thickness > 6 * extentOf(stroke) && isSnug && !gaps.includes(MARGIN))
    return false;
  const itself = maskOfAll(sheet, [stroke]);
  return (
    !isSnug ||
    !reachedFromCorner(
      sheet,
      maskOf(sheet, (at) => !itself[at]),
    )[main.pixels[0]]
  );
}

/** The strokes that are joined to the main one by gaps no wider than two corridors. */
function clusterOf(sheet: Sheet, strokes: readonly Stroke[], main: Stroke, corridor: number): Stroke[] {
  const clearance = distancesFrom(sheet, maskOfAll(sheet, strokes));
  const near = maskOf(sheet, (at) => clearance[at] <= corridor + 1 && !isInMargin(sheet, at));
  const cluster = maskOfAll(
    sheet,
    piecesOf(sheet, near, "corners").filter(({ pixels }) => pixels.includes(main.pixels[0])),
  );
  return strokes.filter(({ pixels }) => cluster[pixels[0]]);
}
