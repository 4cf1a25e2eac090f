// Which strokes give the maze its outline. A route cuts a maze's walls in two, so there is seldom only one.
import { ENCLOSED, enclosureOf } from "./outside.js";
import { extentOf, maskOfAll, piecesOf, reachedFromCorner, shareOf } from "./pieces.js";
import { distancesFrom, maskOf } from "./raster.js";
import { isInMargin, MARGIN, type Sheet } from "./sheet.js";
import { isArrow, isWinding, type Stroke } from "./strokes.js";

/** Each round takes in the strokes beside those of the last. */
const MOST_ROUNDS = 4;
/** Distances from the maze, in corridors. */
const [CRACK, NEARLY_TOUCHING, ALONGSIDE, NEAR] = [0.4, 0.55, 1.5, 2];
/** Shares of a stroke's pixels. */
const [SOME, MUCH, HALF, NEARLY_ALL] = [0.15, 0.4, 0.5, 0.8];
/** Ground that is less bright than this share of the maze's darkest paper may be a table. */
const DARKER_GROUND = 0.75;

/** `main` and the strokes that belong with it. `paper` is how bright the paper is at each pixel. */
export function ownStrokes(
  sheet: Sheet,
  paper: Uint8Array,
  lines: readonly Stroke[],
  main: Stroke,
  corridor: number,
): Stroke[] {
  const candidates = lines.filter((stroke) => stroke === main || !isArrow(sheet, stroke, corridor));
  const groups = groupsOf(sheet, candidates, corridor);
  const own = new Set(groups.filter((group) => group.includes(main)));
  const dimmest = main.pixels.reduce((least, at) => Math.min(least, paper[at]), 255);
  const isOnDarkerGround = (stroke: Stroke): boolean =>
    shareOf(stroke, (at) => paper[at] < DARKER_GROUND * dimmest) > NEARLY_ALL;

  for (let round = 0, count = 0; round < MOST_ROUNDS && count < own.size; round++) {
    count = own.size;
    const strokes = [...own].flat();
    const walls = maskOfAll(sheet, strokes);
    const [clearance, enclosure] = [distancesFrom(sheet, walls), enclosureOf(sheet, walls)];
    const isCropped = strokes.some((stroke) => touchesEdge(sheet, stroke));
    const shareWithin = (stroke: Stroke, corridors: number): number =>
      shareOf(stroke, (at) => clearance[at] < corridors * corridor + main.thickness);

    const belongs = (stroke: Stroke, runsOffPicture: boolean): boolean => {
      const near = shareWithin(stroke, NEAR);
      if (near === 0) return false;
      // Something this short is a letter, unless it nearly touches the maze.
      if (extentOf(stroke) < 2 * corridor)
        return !isOnDarkerGround(stroke) && shareWithin(stroke, NEARLY_TOUCHING) > 0;
      if (shareOf(stroke, (at) => enclosure[at] >= ENCLOSED) > SOME) return true;
      // What is very thick, or runs off the picture, is background. An outer wall at the edge keeps beside the rest.
      const isOuterWall = touchesEdge(sheet, stroke) && near > HALF;
      if (stroke.thickness > 4 * main.thickness || (runsOffPicture && !isOuterWall)) return false;
      // A wall in a shadow keeps beside the maze, and the grain of a table does not.
      if (isOnDarkerGround(stroke)) return shareWithin(stroke, ALONGSIDE) > HALF;
      // A line all the way round is a frame, unless it is a corridor away and has an opening.
      if (goesRound(stroke, main, corridor))
        return near > MUCH && (isWinding(stroke) || !shutsIn(sheet, stroke, main));
      return near > SOME || (isWinding(stroke) && extentOf(stroke) > 4 * corridor);
    };
    for (const group of groups.filter((each) => !own.has(each))) {
      const runsOffPicture = !isCropped && group.some((stroke) => touchesEdge(sheet, stroke));
      // A drawing beside the maze must not bring in a frame that it touches.
      const rings = group.filter((stroke) => goesRound(stroke, main, corridor));
      if ((rings.length > 0 ? rings : group).some((stroke) => belongs(stroke, runsOffPicture)))
        own.add(group);
    }
  }
  return [...own].flat();
}

function touchesEdge({ width, height }: Sheet, { left, top, right, bottom }: Stroke): boolean {
  return [left, top, width - 1 - right, height - 1 - bottom].includes(MARGIN);
}

/** Strokes that only a crack keeps apart, as where a pen was lifted, make one group. */
function groupsOf(sheet: Sheet, strokes: readonly Stroke[], corridor: number): Stroke[][] {
  const clearance = distancesFrom(sheet, maskOfAll(sheet, strokes));
  const near = maskOf(sheet, (at) => clearance[at] <= (CRACK / 2) * corridor && !isInMargin(sheet, at));
  const groupAt = new Int32Array(near.length);
  const groups = piecesOf(sheet, near, "corners").map(({ pixels }, group): Stroke[] => {
    for (const at of pixels) groupAt[at] = group;
    return [];
  });
  for (const stroke of strokes) groups[groupAt[stroke.pixels[0]]].push(stroke);
  return groups;
}

function goesRound(outer: Stroke, inner: Stroke, corridor: number): boolean {
  const before = Math.min(inner.left - outer.left, inner.top - outer.top);
  return Math.min(before, outer.right - inner.right, outer.bottom - inner.bottom) > corridor / 4;
}

function shutsIn(sheet: Sheet, outer: Stroke, inner: Stroke): boolean {
  const wall = maskOfAll(sheet, [outer]);
  return !reachedFromCorner(sheet, (at) => !wall[at])[inner.pixels[0]];
}
