// Reads the cells and walls of a lattice from the pixels, and rejects a lattice that they do not bear out.
import { COLORS } from "../../../draw/style.js";
import { hasSolid, joinFloor } from "../../../maze/from-tiles.js";
import { type Grid, indexAt, NONE, newGrid, SOLID } from "../../../maze/grid.js";
import { contrast, isColorful } from "./color.js";
import { type Box, countInk, type Ink, VISIBLE } from "./ink.js";
import type { Axis, Lattice } from "./lattice.js";
import { findMarks, type Marks } from "./marks.js";
import { type Insides, readSides, type Survey } from "./sides.js";

export interface Reading {
  lattice: Lattice;
  grid: Grid;
  marks: Marks;
  /** Whether any wall is a line and not a tile. */
  hasLines: boolean;
  /** Whether it is tiles with lines ruled between them all, or a frame round them, which are not walls. */
  isRuled: boolean;
  /** The cells that hold a letter or the like. */
  labelled: number[];
}

/** At a smaller pitch, what seems a line between two cells is a tile that the lattice missed. */
const LEAST_LINED_PITCH = 2.9;
const MOST_LABELS = 6;

/** Fewer closed sides, with none open, may be the walls of a tiny maze. */
const LEAST_RULED_SIDES = 3;

export function readCells(ink: Ink, box: Box, lattice: Lattice): Reading | undefined {
  const grid = newGrid(lattice.y.count, lattice.x.count);
  const marks = findMarks(ink, lattice);
  const painted = paintedCells(grid, marks);
  const survey = {
    ink,
    box,
    xs: insidesOf(lattice.x, box.left, box.right),
    ys: insidesOf(lattice.y, box.top, box.bottom),
    painted,
  };
  const marked = new Set([...marks.starts, ...marks.exits].map(({ row, col }) => row * grid.cols + col));
  const labelled = readSolids(survey, grid, marked);
  if (!labelled) return undefined;
  const asTiles = (isRuled: boolean): Reading => {
    for (let index = 0; index < grid.cells.length; index++) grid.cells[index] &= SOLID;
    joinFloor(grid);
    return { lattice, grid, marks, hasLines: false, isRuled, labelled };
  };
  const pitch = Math.min(lattice.x.pitch, lattice.y.pitch);
  if (pitch === 1) return asTiles(false);

  const sides = readSides(survey, grid);
  if (!sides) return undefined;
  const { wall, open, pale, border, paintedWall, paintedDoubt } = sides;
  if (wall + pale + border > 0 && (pitch < LEAST_LINED_PITCH || lattice.isFromInside)) return undefined;
  const mayBeTiles = hasSolid(grid) && !marks.areOurs && !hasOurWalls(survey, grid);
  // Pale lines are a ruling only if they are everywhere. Otherwise they are walls that this ink misses.
  const isAllLined = open === 0 && wall + pale + paintedWall >= LEAST_RULED_SIDES;
  if (pale > 0 && !isAllLined) return undefined;
  if (mayBeTiles && isAllLined && (wall === 0 || pale === 0)) return asTiles(true);
  if (wall + border === 0 && (hasSolid(grid) || paintedWall === 0)) {
    // Among tiles, a smaller blot may well be a tile of a finer lattice.
    return labelled.length > 0 ? undefined : asTiles(false);
  }
  if (mayBeTiles && wall === 0 && open > 0 && labelled.length === 0) return asTiles(true);
  if (paintedDoubt > 0 && pale === 0) return undefined;
  return { lattice, grid, marks, hasLines: true, isRuled: false, labelled };
}

function insidesOf({ origin, pitch, line, count }: Axis, first: number, last: number): Insides {
  const slack = Math.max(0.75, pitch / 10);
  const insides = { from: new Int32Array(count), to: new Int32Array(count) };
  for (let cell = 0; cell < count; cell++) {
    const begin = Math.max(first, origin + cell * pitch + Math.max(line, 0));
    const end = Math.min(last, origin + (cell + 1) * pitch + Math.min(line, 0));
    const middle = Math.max(first, Math.min(last - 1, Math.floor((begin + end) / 2)));
    insides.from[cell] = Math.min(middle, Math.round(begin + slack));
    insides.to[cell] = Math.max(middle + 1, Math.round(end - slack));
  }
  return insides;
}

/** Every cell must be all ink or all paper, but for a few with a label that stands clear of their sides. */
function readSolids(survey: Survey, grid: Grid, marked: ReadonlySet<number>): number[] | undefined {
  const { ink, xs, ys, painted } = survey;
  const { rows, cols, cells } = grid;
  const labelled: number[] = [];
  let wallColor = NONE;
  for (let row = 0, index = 0; row < rows; row++) {
    const [top, bottom] = [ys.from[row], ys.to[row]];
    for (let col = 0; col < cols; col++, index++) {
      const left = xs.from[col];
      const right = xs.to[col];
      const count = countInk(ink, left, top, right, bottom);
      const share = count / ((right - left) * (bottom - top));
      if (marked.size > 0 && marked.has(index)) continue;
      const isSolid =
        painted.size > 0 && painted.has(index) ? isSolidUnderPaint(survey, row, col) : undefined;
      if (isSolid) cells[index] = SOLID;
      if (isSolid !== undefined || share < 0.003) continue;
      if (share < 0.95) {
        // An arrow may reach in from outside the maze.
        const [innerLeft, innerRight] = [left + +(col > 0), right - +(col < cols - 1)];
        const standsClear =
          countInk(ink, innerLeft, top + +(row > 0), innerRight, bottom - +(row < rows - 1)) === count;
        if (!standsClear || labelled.push(index) > Math.min(MOST_LABELS, cells.length / 8)) return undefined;
        continue;
      }
      cells[index] = SOLID;
      if (!ink.hasColor) continue;
      // A tile of another colour than the rest may be a trail.
      const color = ink.picture.colorAt((left + right) >> 1, (top + bottom) >> 1);
      if (wallColor === NONE) wallColor = color;
      if (contrast(color, wallColor) > 2 * VISIBLE) return undefined;
    }
  }
  return labelled;
}

/** Whether a cell is solid, by most of its pixels that have no paint on them. It is undefined if none has any. */
function isSolidUnderPaint({ ink, xs, ys }: Survey, row: number, col: number): boolean | undefined {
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
function hasOurWalls({ ink, xs, ys }: Survey, { cells, cols }: Grid): boolean {
  const index = cells.indexOf(SOLID);
  const middle = ({ from, to }: Insides, cell: number): number => (from[cell] + to[cell]) >> 1;
  return (
    contrast(
      ink.picture.colorAt(middle(xs, index % cols), middle(ys, Math.floor(index / cols))),
      COLORS.wall,
    ) < 14
  );
}
