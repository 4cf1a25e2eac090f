// Where a route may go in a maze, and the openings that lead there from outside.
import type { Layout } from "./layout.js";
import { maskOfAll, middleOf, piecesOf } from "./pieces.js";
import {
  distanceBetween,
  distancesFrom,
  fill,
  isInSight,
  leastBy,
  type Mask,
  maskOf,
  placeOf,
} from "./raster.js";
import { isInMargin } from "./sheet.js";

export interface Opening {
  /** The middle of the gap in the outer wall. */
  readonly at: number;
  /** The pixels of the floor that it leads to: more than one if it opens on two corridors. */
  doors: readonly number[];
  readonly width: number;
  /** How many pixels of floor lie behind it. */
  area: number;
}

export interface Floor extends Layout {
  /** A gap that is no wider than this is a crack in a wall, and no way through. */
  readonly crack: number;
  readonly passable: Mask;
  readonly openings: readonly Opening[];
}

/** As shares of a corridor, a gap under the first is a crack, and one over the second is not. */
const [ALWAYS_CRACK, NEVER_CRACK] = [0.14, 0.26];
/** Between those, the thickness of the walls decides: pens and printers leave cracks that are a few lines wide. */
const WIDEST_CRACK_IN_WALLS = 4;

export function floorOf(layout: Layout): Floor {
  const { sheet, clearance, outside, corridor } = layout;
  const crack = Math.max(
    ALWAYS_CRACK * corridor,
    Math.min(WIDEST_CRACK_IN_WALLS * sheet.wall, NEVER_CRACK * corridor),
  );
  const passable = maskOf(sheet, (at) => 2 * clearance[at] > crack && !outside[at] && !isInMargin(sheet, at));
  const depth = distancesFrom(sheet, outside);
  // The mouth of an opening is the floor that touches the outside, or the edge of the picture.
  const isMouth = (at: number): boolean =>
    depth[at] < 1.5 || [1, -1, sheet.width, -sheet.width].some((step) => isInMargin(sheet, at + step));
  const areaBehind = new Map<number, number>();
  for (const { pixels } of piecesOf(sheet, passable, "sides")) {
    const mouth = pixels.filter(isMouth);
    // A notch in the outer wall leads nowhere.
    const isNotch =
      mouth.length > 0 && pixels.length < 2 * corridor ** 2 && pixels.every((at) => depth[at] < corridor);
    if (isNotch) fill(passable, pixels, 0);
    for (const at of isNotch ? [] : mouth) areaBehind.set(at, pixels.length);
  }

  const mouths = maskOfAll(sheet, [{ pixels: areaBehind.keys() }]);
  const found = piecesOf(sheet, mouths, "corners").map(({ pixels }) => {
    const door = leastBy(pixels, (at) => -clearance[at]) as number;
    const area = areaBehind.get(door) ?? 0;
    return { at: inGap(layout, door, pixels), doors: [door], width: 2 * clearance[door], area };
  });
  return { ...layout, crack, passable, openings: joined(layout, found) };
}

/** Without the cracks in the outer wall, and the nooks between it and a drawing, if there are better openings. */
export function clearOpenings({ openings, corridor }: Floor): readonly Opening[] {
  const largest = openings.reduce((most, { area }) => Math.max(most, area), 0);
  const wide = openings.filter(({ width }) => width > 0.6 * corridor);
  const leading = (some: readonly Opening[]): Opening[] => some.filter(({ area }) => area > largest / 10);
  const pair = [openings, leading(openings), wide, leading(wide)].find(({ length }) => length === 2);
  return pair ?? (leading(openings).length > 2 ? leading(openings) : openings);
}

/** The floor, if it reaches to the edges of the picture. Every line in the picture is then a wall. */
export function withMargin(floor: Floor): Floor {
  const { sheet, lines } = floor;
  const outside = new Uint8Array(lines.length);
  const clearance = distancesFrom(sheet, lines);
  return { ...floorOf({ ...floor, walls: lines, clearance, outside }), openings: [] };
}

/** A wall that ends in an opening splits its mouth in two. This joins such parts, and sorts all in reading order. */
function joined({ sheet, walls, corridor }: Layout, found: Opening[]): Opening[] {
  const openings: Opening[] = [];
  for (const opening of found.sort((a, b) => b.width - a.width)) {
    const isSame = ({ at, width, doors }: Opening): boolean =>
      distanceBetween(sheet, at, opening.at) < 1.5 * Math.max(corridor, width) &&
      isInSight(sheet, walls, doors[0], opening.doors[0]);
    const same = openings.find(isSame);
    if (!same) openings.push(opening);
    else [same.doors, same.area] = [[...same.doors, ...opening.doors], Math.max(same.area, opening.area)];
  }
  return openings.sort((a, b) => a.at - b.at);
}

/** The outside reaches into an opening as a V. The gap itself is as far from the V's middle as its tip is. */
function inGap({ sheet, walls }: Layout, tip: number, mouth: Int32Array): number {
  const [[tipX, tipY], [x, y]] = [placeOf(sheet, tip), placeOf(sheet, middleOf(sheet, mouth))];
  const clamp = (value: number, length: number): number => Math.max(0, Math.min(length - 1, value));
  const at = clamp(2 * y - tipY, sheet.height) * sheet.width + clamp(2 * x - tipX, sheet.width);
  return isInSight(sheet, walls, tip, at) ? at : tip;
}
