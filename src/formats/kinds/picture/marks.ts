// Finds the marks for the start and the exits, and tells them from a trail of the same colour.
import { COLORS, type Color, SIZES } from "../../../draw/style.js";
import { COL_STEP, ROW_STEP } from "../../../maze/direction.js";
import { contrast } from "./color.js";
import { type Ink, VISIBLE } from "./ink.js";
import { type Axis, type Lattice, pixelOn } from "./lattice.js";
import { Palette, type Patch } from "./patches.js";

export interface Marks {
  starts: Patch[];
  exits: Patch[];
  /** The cells under any patch of colour, whether or not it was taken for a mark. */
  painted: Patch[];
  /** Whether they look as wayout draws them. */
  areOurs: boolean;
  /** Whether there are coloured cells that may be marks, but were not taken for any. */
  hasStrays: boolean;
}

/** At a smaller pitch a ring has no hole. */
const LEAST_RING_PITCH = 6;

function isGreen(color: Color): boolean {
  return ((color >> 8) & 255) - Math.max(color >> 16, color & 255) > VISIBLE;
}

/** From -255 to 255. Orange and pink come out low. */
function redness(color: Color): number {
  return (color >> 16) - Math.max((color >> 8) & 255, color & 255);
}

const RED = 100;

/**
 * Red rings are exits, as we draw them: no trail is hollow. A plain patch is a mark only if it is the one
 * cell of its colour, and either in our own shade or beside the other mark. Failing those, any two patches will do.
 */
export function findMarks({ picture, hasColor }: Ink, { x, y }: Lattice): Marks {
  if (!hasColor) return { starts: [], exits: [], painted: [], areOurs: false, hasStrays: false };
  // The middle of a cell in an outer wall that is cropped may lie off the picture.
  const middleOn = (axis: Axis, cell: number, length: number): number =>
    Math.max(0, Math.min(length - 1, Math.floor(pixelOn(axis, cell + 0.5))));
  const colorAt = (row: number, col: number): Color =>
    picture.colorAt(middleOn(x, col, picture.width), middleOn(y, row, picture.height));
  const reach = (SIZES.exit + SIZES.exitHole) / 2;
  const isRing = (row: number, col: number, middle: Color): boolean =>
    ROW_STEP.every((down, side) => {
      const rim = redness(colorAt(row + reach * down, col + reach * COL_STEP[side]));
      return rim > 0.6 * RED && rim > redness(middle) + VISIBLE / 2;
    });

  const [greens, reds, rings]: Patch[][] = [[], [], []];
  const palette = new Palette();
  const canHoldRings = Math.min(x.pitch, y.pitch) >= LEAST_RING_PITCH;
  for (let row = 0; row < y.count; row++) {
    for (let col = 0; col < x.count; col++) {
      const color = colorAt(row, col);
      palette.add(row, col, color);
      if (canHoldRings && isRing(row, col, color)) rings.push({ row, col, color: COLORS.exit });
      else if (redness(color) > RED && reds.length < 2) reds.push({ row, col, color });
      if (isGreen(color) && greens.length < 2) greens.push({ row, col, color });
    }
  }
  const isPair = greens.length === 1 && (rings.length > 0 || reds.length === 1);
  const lone = (cells: Patch[], ours: Color): Patch[] =>
    cells.length === 1 && (isPair || contrast(cells[0].color, ours) < VISIBLE) ? cells : [];
  const starts = lone(greens, COLORS.start);
  // Where we would have drawn a ring, a red patch on its own is as likely a game's player as its exit.
  const exits = rings.length > 0 || (canHoldRings && !isPair) ? rings : lone(reds, COLORS.exit);
  const areOurs = rings.length > 0 || starts.some(({ color }) => contrast(color, COLORS.start) < VISIBLE / 4);
  const coverOf = ({ row, col, color }: Patch): number =>
    ROW_STEP.filter(
      (down, side) => contrast(colorAt(row + 0.4 * down, col + 0.4 * COL_STEP[side]), color) < VISIBLE,
    ).length;
  const ends = isPair || areOurs ? undefined : palette.ends(coverOf);
  const painted = areOurs ? [] : [...starts, ...exits, ...palette.patches.flat()];
  if (ends) return { ...ends, painted, areOurs, hasStrays: false };
  const hasStrays = greens.length > starts.length || (reds.length > 0 && exits !== reds);
  return {
    starts,
    exits,
    painted,
    areOurs,
    hasStrays: hasStrays || (!isPair && !areOurs && palette.patches.length > exits.length),
  };
}
