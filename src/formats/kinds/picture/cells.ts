// Reads the cells and walls of a lattice from the pixels, and rejects a lattice that they do not bear out.
import { joinFloor } from "../../../maze/from-tiles.js";
import { type Grid, NONE, neighbour, newGrid, openPassage, SOLID } from "../../../maze/grid.js";
import { brightestChannel, contrast, darkestChannel } from "./color.js";
import { type Box, countInk, type Ink, VISIBLE } from "./ink.js";
import type { Axis, Lattice } from "./lattice.js";
import { findMarks, type Marks } from "./marks.js";

export interface Reading {
  lattice: Lattice;
  grid: Grid;
  marks: Marks;
  /** Whether any wall is a line and not a tile. */
  hasLines: boolean;
  /** The cells that hold a letter or the like. */
  labelled: number[];
}

/** The pixels that are surely inside each cell, along one axis. */
interface Insides {
  from: Int32Array;
  to: Int32Array;
}

interface Survey {
  ink: Ink;
  box: Box;
  xs: Insides;
  ys: Insides;
}

/** At a smaller pitch, what seems a line between two cells is a tile that the lattice missed. */
const LEAST_LINED_PITCH = 2.9;
const MOST_LABELS = 6;

export function readCells(ink: Ink, box: Box, lattice: Lattice): Reading | undefined {
  const survey = { ink, box, xs: insidesOf(lattice.x), ys: insidesOf(lattice.y) };
  const grid = newGrid(lattice.y.count, lattice.x.count);
  const marks = findMarks(ink, lattice);
  const marked = new Set([...marks.starts, ...marks.exits].map(({ row, col }) => row * grid.cols + col));
  const labelled = readSolids(survey, grid, marked);
  if (!labelled) return undefined;
  const pitch = Math.min(lattice.x.pitch, lattice.y.pitch);
  if (pitch === 1) {
    joinFloor(grid);
    return { lattice, grid, marks, hasLines: false, labelled };
  }
  const lines = readWalls(survey, grid, pitch >= LEAST_LINED_PITCH);
  if (lines === undefined) return undefined;
  // Among tiles, a smaller blot may well be a tile of a finer lattice.
  if (lines === 0 && labelled.length > 0) return undefined;
  return { lattice, grid, marks, hasLines: lines > 0, labelled };
}

function insidesOf({ origin, pitch, line, count }: Axis): Insides {
  const slack = Math.max(0.75, pitch / 10);
  const insides = { from: new Int32Array(count), to: new Int32Array(count) };
  for (let cell = 0; cell < count; cell++) {
    const begin = origin + cell * pitch + Math.max(line, 0);
    const end = origin + (cell + 1) * pitch + Math.min(line, 0);
    const middle = Math.floor((begin + end) / 2);
    insides.from[cell] = Math.min(middle, Math.round(begin + slack));
    insides.to[cell] = Math.max(middle + 1, Math.round(end - slack));
  }
  return insides;
}

/** Every cell must be all ink or all paper, but for a few with a label that stands clear of their sides. */
function readSolids({ ink, xs, ys }: Survey, grid: Grid, marked: ReadonlySet<number>): number[] | undefined {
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
      if (share < 0.003 || (marked.size > 0 && marked.has(index))) continue;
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

/** Opens each passage, those off the grid too. Returns how many walls are lines, if none is in doubt. */
function readWalls(survey: Survey, grid: Grid, mayHaveLines: boolean): number | undefined {
  const { cells } = grid;
  let lines = 0;
  for (let index = 0; index < cells.length; index++) {
    if (cells[index] & SOLID) continue;
    for (let side = 0; side < 4; side++) {
      const next = neighbour(grid, index, side);
      if (next !== NONE && (next < index || cells[next] & SOLID)) continue;
      const found = lookAtSide(survey, Math.floor(index / grid.cols), index % grid.cols, side);
      if (found === "doubt" || (found === "wall" && !mayHaveLines)) return undefined;
      if (found === "wall") lines++;
      else if (next === NONE) cells[index] |= 1 << side;
      else openPassage(grid, index, next, side);
    }
  }
  return lines;
}

/** A wall must cross the strip between two cells from end to end. An opening may have short stubs. */
function lookAtSide(
  { ink, box, xs, ys }: Survey,
  row: number,
  col: number,
  side: number,
): "wall" | "open" | "doubt" {
  const isLevel = side % 2 === 0;
  const [along, across] = isLevel ? [xs, ys] : [ys, xs];
  const [from, to] = [along.from[isLevel ? col : row], along.to[isLevel ? col : row]];
  const line = (isLevel ? row : col) + (side === 1 || side === 2 ? 1 : 0);
  const near = across.to[line - 1] ?? (isLevel ? box.top : box.left);
  const far = across.from[line] ?? (isLevel ? box.bottom : box.right);
  let crossed = 0;
  for (let at = from; at < to; at++) {
    if (isLevel ? countInk(ink, at, near, at + 1, far) : countInk(ink, near, at, far, at + 1)) crossed++;
  }
  const share = crossed / (to - from);
  if (share > 0.92) return "wall";
  if (share > 0.4) return "doubt";
  if (line === 0 || line === across.from.length) return "open";

  // A wall too pale or too colourful to count as ink still differs from the floor on both its sides.
  const colorAt = (at: number, depth: number): number =>
    isLevel ? ink.picture.colorAt(at, depth) : ink.picture.colorAt(depth, at);
  const towardsInk = ink.shade === "dark" ? (color: number) => 255 - darkestChannel(color) : brightestChannel;
  const hasLineAt = (at: number): boolean => {
    const floor = Math.max(towardsInk(colorAt(at, near - 1)), towardsInk(colorAt(at, far)));
    const enough = Math.max(VISIBLE / 2, 0.55 * (255 - ink.threshold - floor));
    for (let depth = near; depth < far; depth++)
      if (towardsInk(colorAt(at, depth)) - floor > enough) return true;
    return false;
  };
  return [0.15, 0.5, 0.85].every((part) => hasLineAt(from + Math.floor(part * (to - from))))
    ? "doubt"
    : "open";
}
