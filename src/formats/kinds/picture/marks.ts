// Finds a green start and red exits, and tells them from a trail of the same colour.
import { COLORS, type Color, SIZES } from "../../../draw/style.js";
import { type Cell, COL_STEP, ROW_STEP } from "../../../maze/direction.js";
import { contrast } from "./color.js";
import { type Ink, VISIBLE } from "./ink.js";
import { type Lattice, pixelOn } from "./lattice.js";

export interface Marks {
  starts: Cell[];
  exits: Cell[];
  /** Whether there are green or red cells that were not taken for marks. */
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
 * cell of its colour, and either in our own shade or beside the other mark.
 */
export function findMarks({ picture, hasColor }: Ink, { x, y }: Lattice): Marks {
  if (!hasColor) return { starts: [], exits: [], hasStrays: false };
  const colorAt = (row: number, col: number): Color =>
    picture.colorAt(Math.floor(pixelOn(x, col + 0.5)), Math.floor(pixelOn(y, row + 0.5)));
  const reach = (SIZES.exit + SIZES.exitHole) / 2;
  const isRing = (row: number, col: number, middle: Color): boolean =>
    ROW_STEP.every((down, side) => {
      const rim = redness(colorAt(row + reach * down, col + reach * COL_STEP[side]));
      return rim > 0.6 * RED && rim > redness(middle) + VISIBLE / 2;
    });

  const [greens, reds, rings]: Cell[][] = [[], [], []];
  const canHoldRings = Math.min(x.pitch, y.pitch) >= LEAST_RING_PITCH;
  for (let row = 0; row < y.count; row++) {
    for (let col = 0; col < x.count; col++) {
      const color = colorAt(row, col);
      if (canHoldRings && isRing(row, col, color)) rings.push({ row, col });
      else if (redness(color) > RED && reds.length < 2) reds.push({ row, col });
      if (isGreen(color) && greens.length < 2) greens.push({ row, col });
    }
  }
  const isPair = greens.length === 1 && (rings.length > 0 || reds.length === 1);
  const lone = (cells: Cell[], ours: Color): Cell[] =>
    cells.length === 1 && (isPair || contrast(colorAt(cells[0].row, cells[0].col), ours) < VISIBLE)
      ? cells
      : [];
  const starts = lone(greens, COLORS.start);
  // Where we would have drawn a ring, a red patch on its own is as likely a game's player as its exit.
  const exits = rings.length > 0 || (canHoldRings && !isPair) ? rings : lone(reds, COLORS.exit);
  return { starts, exits, hasStrays: greens.length > starts.length || (reds.length > 0 && exits !== reds) };
}
