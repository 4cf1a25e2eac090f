// Finds the patches of colour that may mark the start and the exits, and tells them from a trail or a coloured floor.
// Only wayout's own marks and those of CS50's maze program are known to be ends. What the others mean is left open.
import type { Picture } from "../../../draw/picture.js";
import { COLORS, type Color, SIZES } from "../../../draw/style.js";
import { type Cell, COL_STEP, ROW_STEP } from "../../../maze/direction.js";
import { colorName, contrast, isAlike, isColorful, isSame, VISIBLE, vividness } from "./color.js";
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

/** More `vividness` than tinted paper or the noise of a JPEG has. It is the least `redness` of red, too. */
const VIVID = 100;
/** Green, red, and CS50's start and exit. CS50 has it the other way round from most: it starts on red. */
const END_COLORS: ((color: Color) => boolean)[] = [
  (color) => ((color >> 8) & 255) - Math.max(color >> 16, color & 255) > VISIBLE,
  (color) => redness(color) > VIVID,
  (color) => contrast(color, 0xff0000) < 4,
  (color) => contrast(color, 0x00ab1c) < 4,
];
/** At a smaller pitch a ring has no hole. */
const LEAST_RING_PITCH = 6;
/** A colour that more cells have is no mark. A painted dot may spill over the middles of four. */
const MOST_CELLS = 12;
const MOST_PATCHES = 4;
const MOST_COLORS = 12;

export function findMarks(picture: Picture, lattice: Lattice): Marks {
  const { x, y } = lattice;
  const colorAt = colorsOn(picture, lattice);
  const [rings, ...ends]: Patch[][] = [[], ...END_COLORS.map(() => [])];
  const groups: Patch[][] = [];
  const canHoldRings = Math.min(x.pitch, y.pitch) >= LEAST_RING_PITCH;
  for (let row = 0; row < y.count; row++) {
    for (let col = 0; col < x.count; col++) {
      const color = colorAt(row, col);
      if (canHoldRings && isRing(colorAt, row, col)) rings.push({ row, col, color: COLORS.exit });
      if (vividness(color) <= VISIBLE) continue;
      const cell = { row, col, color };
      addByColor(groups, cell);
      // Two cells of a colour are enough to show that it is not a single mark.
      for (let end = 0; end < ends.length; end++)
        if (ends[end].length < 2 && END_COLORS[end](color)) ends[end].push(cell);
    }
  }
  const marks = marksAmong(groups, (cell) => coverOf(colorAt, cell));
  const [green, red, ...cs50] = ends.map((cells) => (cells.length === 1 ? cells : []));
  const withEnds = (patches: Patch[]): Marks => ({
    ...marks,
    patches,
    painted: [...patches, ...marks.painted],
  });
  if (cs50.flat().length === 2)
    return { ...withEnds(cs50.flat()), drawnBy: "CS50", startColor: cs50[0][0].color };
  // No trail is hollow, so a ring is ours whatever else is drawn.
  if (rings.length > 0 || green.some(({ color }) => isSame(color, COLORS.start))) {
    const patches = [...green, ...(rings.length > 0 ? rings : red)];
    return { ...marks, patches, painted: [], drawnBy: "wayout", startColor: green[0]?.color };
  }
  // Among the many shades of a painted floor, one green and one red cell still stand out.
  return green.length + red.length === 2 ? withEnds([...green, ...red]) : marks;
}

/** If the middles of the cells show no colour, this looks for small dots anywhere in them. */
export function findDots({ ink, insides: [xs, ys], isWallColor }: View, marks: Marks): Marks {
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

/** From -255 to 255. Orange and pink come out low. */
function redness(color: Color): number {
  return (color >> 16) - Math.max((color >> 8) & 255, color & 255);
}

function isRing(colorAt: ColorAt, row: number, col: number): boolean {
  const reach = (SIZES.exit + SIZES.exitHole) / 2;
  const least = Math.max(0.6 * VIVID, redness(colorAt(row, col)) + VISIBLE / 2);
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
