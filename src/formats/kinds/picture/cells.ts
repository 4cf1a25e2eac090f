// Reads the cells and walls of a lattice from the pixels, and rejects a lattice that they do not bear out.
import { COLORS, type Color } from "../../../draw/style.js";
import type { Cell } from "../../../maze/direction.js";
import { hasSolid, joinFloor } from "../../../maze/from-tiles.js";
import { cellAt, type Grid, indexAt, NONE, neighbour, newGrid, SOLID } from "../../../maze/grid.js";
import { type Axis, SURE_PITCH } from "./axes.js";
import { contrast, isColorful } from "./color.js";
import { type Box, countInk, type Ink, type Shade, typicalColor, VISIBLE } from "./ink.js";
import type { Lattice } from "./lattice.js";
import { findDots, findMarks, type Marks, NO_MARKS } from "./marks.js";
import { type Insides, readSides, type Tally, type View } from "./sides.js";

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
  /** The cells that hold a letter or the like. */
  labelled: Cell[];
  /** Whether the maze reaches as far as the lattice and no farther, with or without an outer wall. */
  isWhole: boolean;
  /** Whether the picture's edge stands in for sides of the outer wall that are not drawn. */
  isClosedAtEdges?: boolean;
}

/** At a smaller pitch, what seems a line between two cells is a tile that the lattice missed. */
const LEAST_LINED_PITCH = 2.9;
/** At a smaller pitch, what seems a letter on a tile may well be a tile of a finer lattice. */
const LEAST_LABELLED_PITCH = 2 * SURE_PITCH;
const MOST_LABELS = 6;
const LONGEST_TRAIL = 2000;
/** Fewer closed sides, with none open, may be the walls of a tiny maze. */
const LEAST_RULED_SIDES = 3;
/** A cell is floor with less ink than the first share, and solid with at least the second. */
const [FLOOR_SHARE, SOLID_SHARE] = [0.003, 0.95];

export function readCells(ink: Ink, box: Box, lattice: Lattice): Fit | undefined {
  const grid = newGrid(lattice.y.count, lattice.x.count);
  const marks = ink.hasColor ? findMarks(ink.picture, lattice) : NO_MARKS;
  const inkColor = ink.hasColor ? typicalColor(ink, box, true) : undefined;
  const view: View = {
    ink,
    box,
    xs: insidesOf(lattice.x, box.left, box.right),
    ys: insidesOf(lattice.y, box.top, box.bottom),
    painted: paintedCells(grid, marks),
    isWallColor: (color) => contrast(color, inkColor ?? 0) <= 2 * VISIBLE,
  };
  const found = readSolids(view, grid, marks);
  if (!found) return undefined;
  const { labelled, trail } = found;
  const pitch = Math.min(lattice.x.pitch, lattice.y.pitch);
  const sides = pitch === 1 ? undefined : readSides(view, grid);
  const mayBeRuled = hasSolid(grid) && marks.drawnBy !== "wayout" && !hasOurWalls(view, grid);
  const kind = pitch === 1 ? "tiles" : sides && kindOf(sides, hasSolid(grid), mayBeRuled);
  if (!kind || (lattice.insideWallOf && lattice.insideWallOf !== kind)) return undefined;
  // Without a ruling, the sides of a dark trail cannot be told from walls.
  if (trail.length > 0 && !(kind === "ruled tiles" && isOnePath(grid, trail))) return undefined;
  if (kind !== "tiles" && pitch < LEAST_LINED_PITCH) return undefined;
  if (kind !== "lines") {
    if (labelled.length > 0 && pitch < LEAST_LABELLED_PITCH) return undefined;
    for (let index = 0; index < grid.cells.length; index++) grid.cells[index] &= SOLID;
    joinFloor(grid);
  }
  const allMarks = pitch < SURE_PITCH ? marks : findDots(view, marks);
  const ends = endsOf(grid, allMarks);
  return {
    lattice,
    shade: ink.shade,
    inkColor: inkColor ?? typicalColor(ink, box, true),
    paperColor: typicalColor(ink, box, false),
    grid,
    marks: allMarks,
    hasLines: kind === "lines",
    isRuled: kind === "ruled tiles",
    labelled: labelled.filter((index) => !ends.has(index)).map((index) => cellAt(grid, index)),
    isWhole: kind === "ruled tiles" && lattice.x.line > 0,
  };
}

/** What the lines between the floor cells make the maze. It is undefined if they make no sense. */
function kindOf(
  sides: Tally,
  hasSolids: boolean,
  mayBeRuled: boolean,
): "lines" | "tiles" | "ruled tiles" | undefined {
  const { wall, open, pale, border, paintedWall, paintedDoubt } = sides;
  // Pale lines are a ruling only if they are everywhere. Otherwise they are walls that this ink misses.
  const isAllLined = open === 0 && wall + pale + paintedWall >= LEAST_RULED_SIDES;
  if (pale > 0 && !isAllLined) return undefined;
  if (mayBeRuled && isAllLined && (wall === 0 || pale === 0)) return "ruled tiles";
  if (wall + border === 0 && (hasSolids || paintedWall === 0)) return "tiles";
  // The only lines are on the border, so they are a frame.
  if (mayBeRuled && wall === 0 && open > 0) return "ruled tiles";
  return paintedDoubt > 0 && pale === 0 ? undefined : "lines";
}

/** Whether the cells make one line with no branch. An outer wall with a gap does too, so most must lie off the border. */
function isOnePath(grid: Grid, cells: readonly Cell[]): boolean {
  const places = new Set(cells.map(({ row, col }) => indexAt(grid, row, col)));
  const around = (at: number): number[] => [0, 1, 2, 3].map((side) => neighbour(grid, at, side));
  const linksOf = (at: number): number[] => around(at).filter((other) => places.has(other));
  if (2 * [...places].filter((at) => around(at).includes(NONE)).length >= places.size) return false;
  // Walk from an end, rubbing out the path, for as long as there is just one way on.
  let ahead = [...places].filter((at) => linksOf(at).length === 1).slice(0, 1);
  while (ahead.length === 1) {
    places.delete(ahead[0]);
    ahead = linksOf(ahead[0]);
  }
  return places.size === 0;
}

function endsOf(grid: Grid, { patches }: Marks): Set<number> {
  return new Set(patches.map(({ row, col }) => indexAt(grid, row, col)));
}

function insidesOf({ origin, pitch, line, count, floor }: Axis, boxFrom: number, boxTo: number): Insides {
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
 * sides. Returns those, and the tiles of another colour than the walls, which may be a trail.
 */
function readSolids(view: View, grid: Grid, marks: Marks): { labelled: number[]; trail: Cell[] } | undefined {
  const { ink, xs, ys, painted } = view;
  const { rows, cols, cells } = grid;
  const labelled: number[] = [];
  const trail: Cell[] = [];
  const marked = endsOf(grid, marks);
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
        if (!standsClear || labelled.push(index) > Math.min(MOST_LABELS, cells.length / 8)) return undefined;
        continue;
      }
      const color = ink.hasColor ? ink.picture.colorAt((left + right) >> 1, (top + bottom) >> 1) : undefined;
      if (color === undefined || view.isWallColor(color)) cells[index] = SOLID;
      else if (!isColorful(color) || trail.push({ row, col }) > LONGEST_TRAIL) return undefined;
    }
  }
  return { labelled, trail };
}

/** Whether a cell is solid, by most of its pixels that have no paint on them. It is undefined if none has any. */
function isSolidUnderPaint({ ink, xs, ys }: View, row: number, col: number): boolean | undefined {
  let [balance, hasPaint] = [0, false];
  for (let y = ys.from[row]; y < ys.to[row]; y++) {
    for (let x = xs.from[col]; x < xs.to[col]; x++) {
      if (isColorful(ink.picture.colorAt(x, y))) hasPaint = true;
      else balance += 2 * countInk(ink, x, y, x + 1, y + 1) - 1;
    }
  }
  // A cell that is all one colour is a coloured tile.
  return hasPaint && balance !== 0 ? balance > 0 : undefined;
}

/** The cells under patches of colour, and the cells round them that have some of their paint, or of their outline. */
function paintedCells(grid: Grid, marks: Marks): Set<number> {
  const painted = new Set<number>();
  for (const { row, col } of marks.painted) {
    for (const down of [-1, 0, 1])
      for (const across of [-1, 0, 1]) painted.add(indexAt(grid, row + down, col + across));
  }
  painted.delete(NONE);
  return painted;
}

/** In wayout's own pictures every line is a wall, and a tile at the edge is closed off by one. */
function hasOurWalls({ ink, xs, ys }: View, { cells, cols }: Grid): boolean {
  const index = cells.indexOf(SOLID);
  const middle = ({ from, to }: Insides, cell: number): number => (from[cell] + to[cell]) >> 1;
  return (
    contrast(
      ink.picture.colorAt(middle(xs, index % cols), middle(ys, Math.floor(index / cols))),
      COLORS.wall,
    ) < 14
  );
}
