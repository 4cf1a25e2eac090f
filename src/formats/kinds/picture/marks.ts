// Finds the patches of colour that may mark the start and the exits, and tells them from a trail or a coloured floor.
// Only wayout's own marks and those of CS50's maze program are known to be ends. What the others mean is left open.
import type { Picture } from "../../../draw/picture.js";
import { COLORS, type Color, SIZES } from "../../../draw/style.js";
import { type Cell, COL_STEP, ROW_STEP } from "../../../maze/direction.js";
import { colorName, contrast, isColorful, VIVID, vividness } from "./color.js";
import { VISIBLE } from "./ink.js";
import { type ColorAt, colorsOn, type Lattice } from "./lattice.js";
import type { View } from "./sides.js";

export interface Patch extends Cell {
  color: Color;
}

export interface Marks {
  /** The cell that each mark covers most. */
  patches: Patch[];
  /** If a known program drew them, they are all exits, but for the start. */
  drawnBy?: "wayout" | "CS50";
  startColor?: Color;
  /** Every cell that has a mark's paint in its middle. */
  painted: Patch[];
  /** The colours of a trail, a coloured floor or coloured walls. */
  otherColors: Color[];
}

export const NO_MARKS: Marks = { patches: [], painted: [], otherColors: [] };

/** CS50 has it the other way round from most: it starts on red, and ends on green. */
const CS50 = [0xff0000, 0x00ab1c];
/** Colours that differ by less than this came from the same program. */
const EXACT = 4;
/** The least `redness` of red. */
const RED = 100;
/** At a smaller pitch a ring has no hole. */
const LEAST_RING_PITCH = 6;
/** A colour that more cells have is no mark. A painted dot may spill over the middles of four. */
const MOST_CELLS = 12;
const MOST_PATCHES = 4;
const MOST_COLORS = 12;

export function findMarks(picture: Picture, lattice: Lattice): Marks {
  const { x, y } = lattice;
  const colorAt = colorsOn(picture, lattice);
  // Two cells of a colour are enough to show that it is not a single mark.
  const [greens, reds, rings, ...cs50]: Patch[][] = [[], [], [], [], []];
  const groups: Patch[][] = [];
  const canHoldRings = Math.min(x.pitch, y.pitch) >= LEAST_RING_PITCH;
  for (let row = 0; row < y.count; row++) {
    for (let col = 0; col < x.count; col++) {
      const color = colorAt(row, col);
      if (canHoldRings && isRing(colorAt, row, col)) rings.push({ row, col, color: COLORS.exit });
      if (vividness(color) <= VISIBLE) continue;
      const cell = { row, col, color };
      addByColor(groups, cell);
      if (redness(color) > RED && reds.length < 2) reds.push(cell);
      if (isGreen(color) && greens.length < 2) greens.push(cell);
      for (const end of [0, 1])
        if (contrast(color, CS50[end]) < EXACT && cs50[end].length < 2) cs50[end].push(cell);
    }
  }
  const marks = marksAmong(groups, (cell) => coverOf(colorAt, cell));
  if (cs50.every(({ length }) => length === 1))
    return {
      ...marks,
      patches: cs50.flat(),
      startColor: cs50[0][0].color,
      painted: [...cs50.flat(), ...marks.painted],
      drawnBy: "CS50",
    };
  const [start, red] = [greens, reds].map((cells) => (cells.length === 1 ? cells : []));
  // No trail is hollow, so a ring is ours whatever else is drawn.
  if (rings.length > 0 || start.some(({ color }) => contrast(color, COLORS.start) < VISIBLE / 4))
    return {
      ...marks,
      patches: [...start, ...(rings.length > 0 ? rings : red)],
      startColor: start[0]?.color,
      painted: [],
      drawnBy: "wayout",
    };
  // Among the many shades of a painted floor, one green and one red cell still stand out.
  const pair = [...start, ...red];
  return pair.length < 2 ? marks : { ...marks, patches: pair, painted: [...pair, ...marks.painted] };
}

/** If the middles of the cells show no colour, this looks for small dots anywhere in them. */
export function findDots({ ink, xs, ys, isWallColor }: View, marks: Marks): Marks {
  if (!ink.hasColor || marks.patches.length + marks.otherColors.length > 0) return marks;
  const groups: Patch[][] = [];
  for (let row = 0; row < ys.from.length; row++) {
    for (let col = 0; col < xs.from.length; col++) {
      let color = 0;
      for (let y = ys.from[row]; y < ys.to[row]; y++) {
        for (let x = xs.from[col]; x < xs.to[col]; x++) {
          const here = ink.picture.colorAt(x, y);
          if (vividness(here) > vividness(color)) color = here;
        }
      }
      if (vividness(color) > VIVID && !isWallColor(color)) addByColor(groups, { row, col, color });
    }
  }
  return marksAmong(groups, ({ color }) => vividness(color));
}

function addByColor(groups: Patch[][], cell: Patch): void {
  if (groups.length > MOST_COLORS || !isColorful(cell.color)) return;
  const group = groups.find(([first]) => isAlike(first.color, cell.color));
  if (!group) groups.push([cell]);
  else if (group.length <= MOST_CELLS) group.push(cell);
}

export function isAlike(a: Color, b: Color): boolean {
  return contrast(a, b) < 1.25 * VISIBLE;
}

function marksAmong(groups: readonly Patch[][], coverOf: (cell: Patch) => number): Marks {
  const parts = groups.map((group) => (groups.length > MOST_COLORS ? [] : patchesIn(group)));
  const patches = parts
    .flat()
    .map((cells) => cells.reduce((best, cell) => (coverOf(cell) > coverOf(best) ? cell : best)))
    .sort((a, b) => coverOf(b) - coverOf(a))
    // Where a mark covers only part of a cell, that cell has a paler shade of its colour, and is no second mark.
    .filter((patch, i, all) =>
      all
        .slice(0, i)
        .every((other) => !isNear(patch, other) || colorName(patch.color) !== colorName(other.color)),
    )
    .sort((a, b) => a.row - b.row || a.col - b.col);
  const otherColors = groups.flatMap(([{ color }], i) => (parts[i].length > 0 ? [] : color));
  return { patches, painted: parts.flat(2), otherColors };
}

/** Splits the cells of one colour into a few small patches. If they make anything else, there are none. */
function patchesIn(group: readonly Patch[]): Patch[][] {
  const around = group.map((cell) => group.filter((other) => isNear(cell, other)));
  const patches = around.filter(([first], i) => first === group[i]);
  const areSmall = around.every((cells) => cells.every((a) => cells.every((b) => isNear(a, b))));
  return areSmall && patches.length <= MOST_PATCHES && group.length <= MOST_CELLS ? patches : [];
}

function isNear(a: Cell, b: Cell): boolean {
  return Math.abs(a.row - b.row) <= 1 && Math.abs(a.col - b.col) <= 1;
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
  return ROW_STEP.every((down, side) => {
    const color = colorAt(row + reach * down, col + reach * COL_STEP[side]);
    return redness(color) > least && colorName(color) !== "orange";
  });
}

/** How many of a cell's four sides its patch reaches nearly to. */
function coverOf(colorAt: ColorAt, { row, col, color }: Patch): number {
  return ROW_STEP.filter(
    (down, side) => contrast(colorAt(row + 0.4 * down, col + 0.4 * COL_STEP[side]), color) < VISIBLE,
  ).length;
}
