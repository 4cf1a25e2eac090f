// Reads the cells and walls of a lattice from the pixels, and rejects a lattice that they do not bear out.
import { COLORS, type Color } from "../../../draw/style.js";
import type { Cell } from "../../../maze/direction.js";
import { hasSolid, joinFloor } from "../../../maze/from-tiles.js";
import { cellAt, type Grid, indexAt, NONE, neighbour, newGrid, SOLID } from "../../../maze/grid.js";
import { type Axis, SURE_PITCH } from "./axes.js";
import { boundsOf, type CellTest, countGaps, SIDES } from "./bounds.js";
import { contrast, isColorful, isSame, VISIBLE } from "./color.js";
import { type Box, countInk, type Ink, isInk, type Shade, type Span, samplesIn, typicalOf } from "./ink.js";
import { HAIRLINE, isAboutSquare, type Lattice } from "./lattice.js";
import { findDots, findMarks, type Marks, NO_MARKS } from "./marks.js";
import { type Insides, readSides, type View } from "./sides.js";

/** A lattice that the pixels bear out, and its cells, with the ink taken for the walls. */
export interface Fit {
  lattice: Lattice;
  shade: Shade;
  inkColor: Color;
  paperColor: Color;
  grid: Grid;
  marks: Marks;
  /** Whether any wall is a line and not a tile. */
  hasLines: boolean;
  /** Whether it is tiles with lines ruled between them all, or a frame round them, which are not walls. */
  isRuled: boolean;
  /** How many gaps the outer wall has. It is Infinity if none is drawn. */
  gaps: number;
  /** The cells that hold a letter or the like. */
  labelled: Cell[];
  /** Whether the maze reaches as far as the lattice and no farther, with or without an outer wall. */
  isWhole: boolean;
}

/** At a smaller pitch, what seems a line between two cells is a tile that the lattice missed. */
const LEAST_LINED_PITCH = 2.9;
/** At a smaller pitch, what seems a letter on a tile may well be a tile of a finer lattice. */
const LEAST_LABELLED_PITCH = 2 * SURE_PITCH;
const MOST_LABELS = 6;
const LONGEST_TRAIL = 2000;
/** A cell is floor with less ink than the first share, and solid with at least the second. */
const [FLOOR_SHARE, SOLID_SHARE] = [0.003, 0.95];

export function readCells(ink: Ink, box: Box, lattice: Lattice): Fit | undefined {
  const grid = newGrid(lattice.y.count, lattice.x.count);
  const marks = ink.hasColor ? findMarks(ink.picture, lattice) : NO_MARKS;
  const { inks, papers } = samplesIn(ink, box);
  const inkColor = typicalOf(inks);
  const view: View = {
    ink,
    box,
    insides: [insidesOf(lattice.x, box[0]), insidesOf(lattice.y, box[1])],
    // A mark's paint, or its outline, may reach into the cells round it.
    painted: new Set(
      marks.painted.flatMap(({ row, col }) =>
        [-1, 0, 1].flatMap((down) => [-1, 0, 1].map((across) => indexAt(grid, row + down, col + across))),
      ),
    ),
    isWallColor: (color) => contrast(color, inkColor) <= 2 * VISIBLE,
  };
  view.painted.delete(NONE);
  const found = readSolids(
    view,
    grid,
    marks,
    lattice.hasTrail ? Math.min(0.3, (1.5 * HAIRLINE) / lattice.x.pitch) : 0,
  );
  if (!found) return undefined;
  const { labelled, trail } = found;
  const pitch = Math.min(lattice.x.pitch, lattice.y.pitch);
  // In wayout's own pictures every line is a wall, and a tile at the edge is closed off by one.
  const mayBeRuled = hasSolid(grid) && marks.drawnBy !== "wayout" && !isSame(inkColor, COLORS.wall);
  const kind = pitch === 1 ? "tiles" : readSides(view, grid, mayBeRuled);
  if (!kind || kind !== (lattice.onlyFor ?? kind)) return undefined;
  const [hasLines, isRuled] = [kind === "lines", kind === "ruled tiles"];
  // Without a ruling, the sides of a dark trail cannot be told from walls.
  if (trail.length > 0 && !(isRuled && isOnePath(grid, trail))) return undefined;
  if (kind !== "tiles" && pitch < LEAST_LINED_PITCH) return undefined;
  // Solid cells among lines would let a stretched lattice fit almost anything.
  if (hasLines && hasSolid(grid) && !isAboutSquare(lattice)) return undefined;
  if (!hasLines) {
    if (labelled.length > 0 && pitch < LEAST_LABELLED_PITCH) return undefined;
    for (let index = 0; index < grid.cells.length; index++) grid.cells[index] &= SOLID;
    joinFloor(grid);
  }
  const allMarks = pitch < SURE_PITCH ? marks : findDots(view, marks);
  const ends = indexesOf(grid, allMarks.patches);
  return {
    lattice,
    shade: ink.shade,
    inkColor,
    paperColor: typicalOf(papers),
    grid,
    marks: allMarks,
    hasLines,
    isRuled,
    gaps: countGaps(boundsOf(grid), outerWallOf(grid, hasLines)),
    labelled: labelled.filter((index) => !ends.has(index)).map((index) => cellAt(grid, index)),
    isWhole: isRuled && lattice.x.line > 0,
  };
}

export function outerWallOf({ cells, cols }: Grid, hasLines: boolean): CellTest {
  return (row, col, side) =>
    hasLines ? !(cells[row * cols + col] & (1 << side)) : cells[row * cols + col] === SOLID;
}

/** Whether the cells make one line with no branch. An outer wall with a gap does too, so most must lie off the border. */
function isOnePath(grid: Grid, cells: readonly number[]): boolean {
  const places = new Set(cells);
  const around = (at: number): number[] => SIDES.map((side) => neighbour(grid, at, side));
  const linksOf = (at: number): number[] => around(at).filter((other) => places.has(other));
  if (2 * cells.filter((at) => around(at).includes(NONE)).length >= cells.length) return false;
  // Walk from an end, rubbing out the path, for as long as there is just one way on.
  let ahead = cells.filter((at) => linksOf(at).length === 1).slice(0, 1);
  while (ahead.length === 1) {
    places.delete(ahead[0]);
    ahead = linksOf(ahead[0]);
  }
  return places.size === 0;
}

function indexesOf(grid: Grid, cells: readonly Cell[]): Set<number> {
  return new Set(cells.map(({ row, col }) => indexAt(grid, row, col)));
}

function insidesOf({ origin, pitch, line, count, floor }: Axis, [boxFrom, boxTo]: Span): Insides {
  const [first, last] = floor ?? [boxFrom, boxTo];
  const slack = Math.max(0.75, pitch / 10);
  const insides = { from: new Int32Array(count), to: new Int32Array(count) };
  for (let cell = 0; cell < count; cell++) {
    const begin = Math.max(first, origin + cell * pitch + Math.max(line, 0));
    const end = Math.min(last, origin + (cell + 1) * pitch + Math.min(line, 0));
    const middle = Math.max(boxFrom, Math.min(boxTo - 1, Math.floor((begin + end) / 2)));
    insides.from[cell] = Math.min(middle, Math.round(begin + slack));
    insides.to[cell] = Math.max(middle + 1, Math.round(end - slack));
  }
  return insides;
}

/**
 * Sets the solid cells. Every cell must be all ink or all paper, but for a few with a label that stands clear of their
 * sides, or with a hairline that takes up less than `trailShare`. Returns those, and the tiles of another colour than the walls, which may be a trail.
 */
function readSolids(
  view: View,
  grid: Grid,
  marks: Marks,
  trailShare: number,
): Record<"labelled" | "trail", number[]> | undefined {
  const { ink, painted } = view;
  const [xs, ys] = view.insides;
  const { rows, cols, cells } = grid;
  const [labelled, trail]: number[][] = [[], []];
  const marked = indexesOf(grid, marks.patches);
  for (let row = 0, index = 0; row < rows; row++) {
    const [top, bottom] = [ys.from[row], ys.to[row]];
    for (let col = 0; col < cols; col++, index++) {
      const left = xs.from[col];
      const right = xs.to[col];
      const count = countInk(ink, left, top, right, bottom);
      const share = count / ((right - left) * (bottom - top));
      if (marked.size > 0 && marked.has(index)) continue;
      const isSolid = painted.size > 0 && painted.has(index) ? isSolidUnderPaint(view, row, col) : undefined;
      if (isSolid) cells[index] = SOLID;
      if (isSolid !== undefined || share < FLOOR_SHARE) continue;
      if (share < SOLID_SHARE) {
        // An arrow may reach in from outside the maze.
        const [innerLeft, innerRight] = [left + +(col > 0), right - +(col < cols - 1)];
        const standsClear =
          countInk(ink, innerLeft, top + +(row > 0), innerRight, bottom - +(row < rows - 1)) === count;
        if (!standsClear && share < trailShare) continue;
        if (!standsClear || labelled.push(index) > Math.min(MOST_LABELS, cells.length / 8)) return undefined;
        continue;
      }
      const color = ink.hasColor ? ink.picture.colorAt((left + right) >> 1, (top + bottom) >> 1) : undefined;
      if (color === undefined || view.isWallColor(color)) cells[index] = SOLID;
      else if (!isColorful(color) || trail.push(index) > LONGEST_TRAIL) return undefined;
    }
  }
  return { labelled, trail };
}

/** Whether a cell is solid, by most of its pixels that have no paint on them. It is undefined if none has any. */
function isSolidUnderPaint({ ink, insides: [xs, ys] }: View, row: number, col: number): boolean | undefined {
  let [balance, hasPaint] = [0, false];
  for (let y = ys.from[row]; y < ys.to[row]; y++) {
    for (let x = xs.from[col]; x < xs.to[col]; x++) {
      if (isColorful(ink.picture.colorAt(x, y))) hasPaint = true;
      else balance += isInk(ink, x, y) ? 1 : -1;
    }
  }
  // A cell that is all one colour is a coloured tile.
  return hasPaint && balance !== 0 ? balance > 0 : undefined;
}
