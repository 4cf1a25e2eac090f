// Finds the marks for the start and the exits, and tells them from a trail of the same colour. The colour in the middle
// of each cell is compared with these, in order, and the first that fits decides:
//   1. the two colours of CS50's maze program, which many learners' pictures come from;
//   2. one green cell, with one red cell or with red rings as wayout draws them (no trail is hollow);
//   3. patches of any rare colours (patches.ts);
//   4. a single mark in wayout's own shade.
import { COLORS, type Color, SIZES } from "../../../draw/style.js";
import { COL_STEP, ROW_STEP } from "../../../maze/direction.js";
import { pixelWithin } from "./axes.js";
import { contrast, VIVID, vividness } from "./color.js";
import { type Ink, VISIBLE } from "./ink.js";
import type { Lattice } from "./lattice.js";
import { Palette, type Patch } from "./patches.js";
import type { View } from "./sides.js";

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

/** The colour at a place given in cells. Whole numbers are their middles. */
type ColorAt = (row: number, col: number) => Color;

/** CS50 has it the other way round from most: it starts on red, and ends on green. */
const CS50 = { start: 0xff0000, exit: 0x00ab1c };
/** Colours that differ by less than this came from the same program. */
const EXACT = 4;
/** The least `redness` of red. */
const RED = 100;
/** At a smaller pitch a ring has no hole. */
const LEAST_RING_PITCH = 6;

export function findMarks({ picture, hasColor }: Ink, { x, y }: Lattice): Marks {
  const none: Marks = { starts: [], exits: [], painted: [], areOurs: false, hasStrays: false };
  if (!hasColor) return none;
  const colorAt: ColorAt = (row, col) =>
    picture.colorAt(pixelWithin(x, col + 0.5, picture.width), pixelWithin(y, row + 0.5, picture.height));

  // Two cells of a colour are enough to show that it is not a single mark.
  const [greens, reds, rings, cs50Starts, cs50Exits]: Patch[][] = [[], [], [], [], []];
  const palette = new Palette();
  const canHoldRings = Math.min(x.pitch, y.pitch) >= LEAST_RING_PITCH;
  for (let row = 0; row < y.count; row++) {
    for (let col = 0; col < x.count; col++) {
      const color = colorAt(row, col);
      if (!canHoldRings && vividness(color) <= VISIBLE) continue;
      palette.add(row, col, color);
      if (canHoldRings && isRing(colorAt, row, col)) rings.push({ row, col, color: COLORS.exit });
      else if (redness(color) > RED && reds.length < 2) reds.push({ row, col, color });
      if (isGreen(color) && greens.length < 2) greens.push({ row, col, color });
      if (contrast(color, CS50.start) < EXACT && cs50Starts.length < 2) cs50Starts.push({ row, col, color });
      if (contrast(color, CS50.exit) < EXACT && cs50Exits.length < 2) cs50Exits.push({ row, col, color });
    }
  }
  const patches = palette.patches.flat();
  const found = (starts: Patch[], exits: Patch[]): Marks => {
    const areOurs =
      rings.length > 0 || starts.some(({ color }) => contrast(color, COLORS.start) < VISIBLE / 4);
    return { ...none, starts, exits, areOurs, painted: areOurs ? [] : [...starts, ...exits, ...patches] };
  };
  if (cs50Starts.length === 1 && cs50Exits.length === 1) return found(cs50Starts, cs50Exits);
  if (greens.length === 1 && (rings.length > 0 || reds.length === 1))
    return found(greens, rings.length > 0 ? rings : reds);

  const inOurShade = (cells: Patch[], ours: Color): Patch[] =>
    cells.length === 1 && contrast(cells[0].color, ours) < VISIBLE ? cells : [];
  // Where we would have drawn a ring, a red patch on its own is as likely a game's player as its exit.
  const ours = found(inOurShade(greens, COLORS.start), canHoldRings ? rings : inOurShade(reds, COLORS.exit));
  const ends = ours.areOurs ? undefined : palette.ends((cell) => coverOf(colorAt, cell));
  if (ends) return { ...ours, ...ends };
  const hasStrays =
    greens.length > ours.starts.length ||
    (reds.length > 0 && ours.exits !== reds) ||
    (!ours.areOurs && palette.patches.length > ours.exits.length);
  return { ...ours, hasStrays };
}

/** If the middles of the cells show no colour, this looks for small dots anywhere in them. */
export function findDots({ ink, xs, ys, isWallColor }: View, marks: Marks): Marks {
  const { starts, exits, painted, hasStrays } = marks;
  if (!ink.hasColor || hasStrays || starts.length + exits.length + painted.length > 0) return marks;
  const palette = new Palette();

  for (let row = 0; row < ys.from.length; row++) {
    for (let col = 0; col < xs.from.length; col++) {
      let best = 0;
      for (let y = ys.from[row]; y < ys.to[row]; y++) {
        for (let x = xs.from[col]; x < xs.to[col]; x++) {
          const color = ink.picture.colorAt(x, y);
          if (vividness(color) > vividness(best)) best = color;
        }
      }
      if (vividness(best) > VIVID && !isWallColor(best)) palette.add(row, col, best);
    }
  }
  const ends = palette.ends(({ color }) => vividness(color));
  return ends ? { ...marks, ...ends } : { ...marks, hasStrays: palette.patches.length > 0 };
}

function isGreen(color: Color): boolean {
  return ((color >> 8) & 255) - Math.max(color >> 16, color & 255) > VISIBLE;
}

/** From -255 to 255. Orange and pink come out low. */
function redness(color: Color): number {
  return (color >> 16) - Math.max((color >> 8) & 255, color & 255);
}

function isRing(colorAt: ColorAt, row: number, col: number): boolean {
  const reach = (SIZES.exit + SIZES.exitHole) / 2;
  const least = Math.max(0.6 * RED, redness(colorAt(row, col)) + VISIBLE / 2);
  return ROW_STEP.every(
    (down, side) => redness(colorAt(row + reach * down, col + reach * COL_STEP[side])) > least,
  );
}

/** How many of a cell's four sides its patch reaches nearly to. */
function coverOf(colorAt: ColorAt, { row, col, color }: Patch): number {
  return ROW_STEP.filter(
    (down, side) => contrast(colorAt(row + 0.4 * down, col + 0.4 * COL_STEP[side]), color) < VISIBLE,
  ).length;
}
