// A fine enough lattice fits any sharp picture. These tell whether what it shows is a maze.
import { cellName } from "../../../maze/direction.js";
import { hasSolid } from "../../../maze/from-tiles.js";
import { EAST, type Grid, NORTH, SOLID, SOUTH, WEST } from "../../../maze/grid.js";
import { EDGE_SLACK, marginsOf, pixelOn, SURE_PITCH } from "./axes.js";
import type { Fit } from "./cells.js";
import { type Box, countInk, type Ink, scattered } from "./ink.js";
import { isAboutSquare, type Lattice } from "./lattice.js";
import { areCellsSplit, areLinesCutIntoTiles, areTilesSplit } from "./too-fine.js";

/** A maze with a smaller share of narrow cells than this may have been read at too fine a pitch. */
const FEW_NARROW = 0.1;
/** The least shares of narrow cells among the floor, and of floor among all, in a maze of tiny tiles. */
const [LEAST_NARROW, LEAST_FLOOR] = [0.2, 0.3];
/** Thin walls with no outer wall and fewer cells may be anything. */
const LEAST_UNWALLED_CELLS = 25;
const [SAMPLED_PIXELS, FEW_COLORS] = [4000, 16];
const HARDLY_ANY = 0.03;
/** A side with a greater share of openings is no outer wall. */
const MOST_OPEN = 0.3;

export function shareOfInk(ink: Ink, { left, top, right, bottom }: Box): number {
  const rows = scattered(top, bottom, 100);
  const count = rows.reduce((sum, y) => sum + countInk(ink, left, y, right, y + 1), 0);
  return count / (rows.length * (right - left));
}

export function hasThinLines({ x, y }: Lattice): boolean {
  return [x, y].every(({ line, pitch }) => line > 0.5 && line < 0.3 * pitch);
}

export function hasGaps({ x, y }: Lattice): boolean {
  return Math.max(x.line, y.line) < -0.75;
}

export function looksLikeMaze(ink: Ink, fit: Fit): boolean {
  const { lattice, grid, marks, hasLines, isRuled } = fit;
  const areOurs = marks.drawnBy === "wayout";
  const { floor, narrow } = countFloor(grid);
  // So it looks if the ink has missed pale walls, or has found only the shadows of a photo.
  if (!areOurs && (hasLines || isRuled || narrow === 0 || floor < 3) && isBareRooms(grid)) return false;
  const isRoomy = narrow < FEW_NARROW * floor;
  if (isRoomy && hasSolid(grid) && !isRuled && !areOurs && areTilesSplit(grid)) return false;
  if (hasLines) {
    // Solid cells that are most of the picture are a dark floor, and a whole row of them at its edge is a margin.
    const isSolidSide = (side: number): boolean => borderOf(grid, side).every((at) => grid.cells[at] & SOLID);
    if (!areOurs && (2 * floor < grid.cells.length || [0, 1, 2, 3].some(isSolidSide))) return false;
    return (marks.patches.length > 0 || !isFramed(grid)) && !areCellsSplit(ink, lattice, grid, isRoomy);
  }
  // Tiles that are nearly all solid are a dark floor, on which the light walls were missed.
  if (floor <= HARDLY_ANY * grid.cells.length) return false;
  if (lattice.x.pitch >= SURE_PITCH) return isRuled || !areLinesCutIntoTiles(grid);
  // Two marks that are each a single tile show that the tiles are no finer than was meant.
  const tilesPainted = new Set(marks.painted.map(cellName)).size;
  const hasTwoMarks = marks.patches.length === 2 && tilesPainted === 2;
  if (hasTwoMarks && (lattice.x.pitch > 1 || hasFewColors(ink))) return true;
  // Corridors many tiles wide, or walls many tiles thick, are a drawing whose own lattice was not found.
  return narrow > LEAST_NARROW * floor && floor > LEAST_FLOOR * grid.cells.length;
}

/** Smoothed writing has many shades, and coloured fringes that could pass for marks. */
export function hasFewColors({ picture: { width, height, colorAt } }: Ink): boolean {
  const pixels = scattered(0, width * height, SAMPLED_PIXELS);
  return new Set(pixels.map((at) => colorAt(at % width, Math.floor(at / width)))).size <= FEW_COLORS;
}

/** Whether the floor is nothing but rectangles. Gaps to the outside are ignored. */
export function isBareRooms({ rows, cols, cells }: Grid): boolean {
  // In a rectangle, two cells side by side have the same walls above and below, and likewise for two in a column.
  return cells.every((ways, at) => {
    const [row, col] = [Math.floor(at / cols), at % cols];
    const level = (row > 0 ? NORTH : 0) | (row < rows - 1 ? SOUTH : 0);
    const upright = (col > 0 ? WEST : 0) | (col < cols - 1 ? EAST : 0);
    const turnsAcross = ways & upright & EAST && (ways ^ cells[at + 1]) & level;
    return !turnsAcross && !(ways & level & SOUTH && (ways ^ cells[at + cols]) & upright);
  });
}

/** Whether it is walled by blocks that stand apart, as a terminal prints ■. A plain frame has no gaps along its top. */
export function areBlocksApart(ink: Ink, fit: Fit): boolean {
  const { x, y } = fit.lattice;
  if (fit.hasLines || openSides(fit).length > 0) return false;
  const top = Math.floor(pixelOn(y, 0.5));
  const lefts = Array.from({ length: x.count - 1 }, (_, col) => Math.floor(pixelOn(x, col + 1)));
  return lefts.every((left) => countInk(ink, left, top, left + 1, top + 1) === 0);
}

/** A narrow cell has walls on opposite sides. */
function countFloor({ cells }: Grid): { floor: number; narrow: number } {
  let floor = 0;
  let narrow = 0;
  for (let index = 0; index < cells.length; index++) {
    const cell = cells[index];
    floor += +!(cell & SOLID);
    narrow += +!(cell & SOLID) & (+!(cell & (NORTH | SOUTH)) | +!(cell & (EAST | WEST)));
  }
  return { floor, narrow };
}

/** Whether the outermost cells are one open ring round a wall: the margin between a maze and its frame. */
function isFramed(grid: Grid): boolean {
  if (grid.rows < 5 || grid.cols < 5) return false;
  return [0, 1, 2, 3].every((side) => {
    const ring = Array.from(borderOf(grid, side).subarray(1, -1), (at) => grid.cells[at]);
    const along = side % 2 === 0 ? EAST | WEST : NORTH | SOUTH;
    const waysIn = ring.filter((cell) => cell & (1 << (side ^ 2))).length;
    return ring.every((cell) => (cell & along) === along) && waysIn <= mostOpenings(ring.length);
  });
}

export function mostOpenings(length: number): number {
  return Math.max(1, MOST_OPEN * length);
}

/** The cells along one side of the grid. Sides count clockwise from the top. */
function borderOf({ rows, cols }: Grid, side: number): Int32Array {
  const first = [0, cols - 1, (rows - 1) * cols, 0][side];
  const [length, stride] = side % 2 === 0 ? [cols, 1] : [rows, cols];
  return new Int32Array(length).map((_, i) => first + i * stride);
}

/** Describes each side that is too open to be an outer wall. */
export function openSides({ grid, hasLines }: Fit): string[] {
  const { cells } = grid;
  return ["top", "right", "bottom", "left"].flatMap((name, side) => {
    const border = borderOf(grid, side);
    const open = border.filter((at) => (hasLines ? cells[at] & (1 << side) : !(cells[at] & SOLID))).length;
    return open > mostOpenings(border.length)
      ? `The picture's ${name} edge is open at ${open} of its ${border.length} cells`
      : [];
  });
}

/** Programs often draw two sides of a thin outer wall just off the picture, or leave all four out. This puts them up. */
export function closeAtEdges({ picture }: Ink, fit: Fit): Fit | undefined {
  const { lattice, grid } = fit;
  const [left, right] = marginsOf(lattice.x, picture.width);
  const [top, bottom] = marginsOf(lattice.y, picture.height);
  const cells = grid.cells.slice();
  const missing = [top, right, bottom, left].filter((margin, side) => {
    const border = borderOf(grid, side);
    const isOpen = border.filter((at) => cells[at] & (1 << side)).length > 0.8 * border.length;
    if (!isOpen || Math.abs(margin) > EDGE_SLACK + Math.abs(lattice.x.line)) return false;
    for (const at of border) cells[at] &= ~(1 << side);
    return true;
  });
  const closed = { ...fit, grid: { ...grid, cells }, isClosedAtEdges: true };
  // Where the edge cuts through the last cells, only cells of half the width fit.
  const isFair = missing.length > 1 && cells.length >= LEAST_UNWALLED_CELLS && isAboutSquare(lattice);
  return isFair && openSides(closed).length === 0 ? closed : undefined;
}
