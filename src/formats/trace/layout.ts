// Picks the maze's walls out of the ink, from among titles, clip art, arrows, frames and the table under the paper.
import { ENCLOSED, enclosureOf, outsideOf } from "./outside.js";
import { extentOf, maskOfAll, piecesOf, reachedFromCorner, shareOf } from "./pieces.js";
import { distancesFrom, leastBy, type Mask, maskOf, placeOf, quantile, samplesOf } from "./raster.js";
import { isInMargin, MARGIN, type Sheet } from "./sheet.js";
import { isArrow, isBlob, isWinding, type Stroke, strokesOf } from "./strokes.js";

export interface Layout {
  readonly sheet: Sheet;
  readonly walls: Mask;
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
  const strokes = strokesOf(sheet, ink);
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
  return { sheet, walls, clearance: distancesFrom(sheet, walls), outside, corridor };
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

/** Across a corridor, half of the pixels are within a quarter of its width from a wall. */
function corridorWidth(sheet: Sheet, strokes: readonly Stroke[], main: Stroke): number {
  const lines = strokes.filter((stroke) => extentOf(stroke) > sheet.corridor / 2);
  const clearance = distancesFrom(sheet, maskOfAll(sheet, lines));
  const enclosure = enclosureOf(sheet, maskOfAll(sheet, [main]));
  const inside = samplesOf(sheet).filter(([at]) => enclosure[at] >= ENCLOSED && clearance[at] > 0);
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

/** The strokes that give the maze its outline. A route cuts a maze's walls in two, so there is seldom only one. */
function ownStrokes(
  sheet: Sheet,
  paper: Uint8Array,
  lines: readonly Stroke[],
  main: Stroke,
  corridor: number,
): Stroke[] {
  const groups = groupsOf(
    sheet,
    lines.filter((stroke) => stroke === main || !isArrow(sheet, stroke, corridor)),
    corridor,
  );
  const own = new Set(groups.filter((group) => group.includes(main)));
  const touchesEdge = ({ left, top, right, bottom }: Stroke): boolean =>
    [left, top, sheet.width - 1 - right, sheet.height - 1 - bottom].includes(MARGIN);
  const dimmest = main.pixels.reduce((least, at) => Math.min(least, paper[at]), 255);
  const isInGloom = (stroke: Stroke): boolean => shareOf(stroke, (at) => paper[at] < 0.75 * dimmest) > 0.8;
  for (let round = 0, count = 0; round < 4 && count < own.size; round++) {
    count = own.size;
    const strokes = [...own].flat();
    const walls = maskOfAll(sheet, strokes);
    const [clearance, enclosure] = [distancesFrom(sheet, walls), enclosureOf(sheet, walls)];
    const isCropped = strokes.some(touchesEdge);
    const share = (stroke: Stroke, corridors: number): number =>
      shareOf(stroke, (at) => clearance[at] < corridors * corridor + main.thickness);
    const belongs = (stroke: Stroke, runsOff: boolean): boolean => {
      if (share(stroke, 2) === 0) return false;
      // Something this short is a letter, unless it nearly touches the maze.
      if (extentOf(stroke) < 2 * corridor) return !isInGloom(stroke) && share(stroke, 0.55) > 0;
      if (shareOf(stroke, (at) => enclosure[at] >= ENCLOSED) > 0.15) return true;
      // In a picture that is cropped to the maze, the outer wall reaches the edge too, but it keeps beside the rest.
      const isOuterWall = touchesEdge(stroke) && share(stroke, 2) > 0.5;
      if (stroke.thickness > 4 * main.thickness || (runsOff && !isOuterWall)) return false;
      // On a darker ground it may be a wall in a shadow, or the grain of a table, which does not keep beside the maze.
      if (isInGloom(stroke)) return share(stroke, 1.5) > 0.5;
      if (!goesRound(stroke, main, corridor))
        return share(stroke, 2) > 0.15 || (isWinding(stroke) && extentOf(stroke) > 4 * corridor);
      // A line all the way round is a frame, unless it is a corridor away and has an opening.
      return share(stroke, 2) > 0.4 && (isWinding(stroke) || !shutsIn(sheet, stroke, main));
    };
    for (const group of groups.filter((each) => !own.has(each))) {
      const runsOff = !isCropped && group.some(touchesEdge);
      // A drawing beside the maze must not bring in a frame that it touches.
      const rings = group.filter((stroke) => goesRound(stroke, main, corridor));
      if ((rings.length > 0 ? rings : group).some((stroke) => belongs(stroke, runsOff))) own.add(group);
    }
  }
  return [...own].flat();
}

/** Strokes that only a crack keeps apart, as where a pen was lifted, make one group. */
function groupsOf(sheet: Sheet, strokes: readonly Stroke[], corridor: number): Stroke[][] {
  const clearance = distancesFrom(sheet, maskOfAll(sheet, strokes));
  const near = maskOf(sheet, (at) => clearance[at] <= 0.2 * corridor && !isInMargin(sheet, at));
  const groupAt = new Int32Array(near.length);
  const groups = piecesOf(sheet, near, "corners").map(({ pixels }, group): Stroke[] => {
    for (const at of pixels) groupAt[at] = group;
    return [];
  });
  for (const stroke of strokes) groups[groupAt[stroke.pixels[0]]].push(stroke);
  return groups;
}

function goesRound(outer: Stroke, inner: Stroke, corridor: number): boolean {
  const margins = [
    inner.left - outer.left,
    inner.top - outer.top,
    outer.right - inner.right,
    outer.bottom - inner.bottom,
  ];
  return margins.every((margin) => margin > corridor / 4);
}

function shutsIn(sheet: Sheet, outer: Stroke, inner: Stroke): boolean {
  const wall = maskOfAll(sheet, [outer]);
  return !reachedFromCorner(
    sheet,
    maskOf(sheet, (at) => !wall[at]),
  )[inner.pixels[0]];
}
