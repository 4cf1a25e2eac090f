// A fine enough lattice fits any sharp picture. These tell whether what it shows is a maze.
import { cellName } from "../../../maze/direction.js";
import { hasSolid, hasThinWalls } from "../../../maze/from-tiles.js";
import { EAST, type Grid, NORTH, SOLID, SOUTH, WEST } from "../../../maze/grid.js";
import { SURE_PITCH } from "./axes.js";
import { countBareRooms, isFloorInTwoShades } from "./bare-rooms.js";
import type { Fit } from "./cells.js";
import { type Box, countInk, type Ink, scattered } from "./ink.js";
import type { Lattice } from "./lattice.js";
import { areCellsSplit, areLinesCutIntoTiles, areTilesSplit } from "./too-fine.js";

/** A maze with a smaller share of narrow cells than this may have been read at too fine a pitch. */
const FEW_NARROW = 0.1;
/** The least shares of narrow cells among the floor, and of floor among all, in a maze of tiny tiles. */
const [LEAST_NARROW, LEAST_FLOOR] = [0.2, 0.3];
const MANY_ROOMS = 12;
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
  // A dark photo with one bright corner would otherwise pass for a few huge tiles.
  if ((floor < 3 || narrow === 0) && hasSolid(grid) && isPhoto(ink)) return false;
  const rooms = areOurs ? 0 : countBareRooms(grid);
  if (rooms > 0 && isFloorInTwoShades(ink, fit)) return false;
  const isRoomy = narrow < FEW_NARROW * floor;
  if (isRoomy && hasSolid(grid) && !isRuled && !areOurs && areTilesSplit(grid)) return false;
  if (hasLines) {
    // Solid cells that have gaps between them, or are most of the picture, are a dark floor.
    if (hasSolid(grid) && (hasGaps(lattice) || (!areOurs && floor < LEAST_FLOOR * grid.cells.length)))
      return false;
    // A band of ink beside the maze is its outer wall or a margin, though it may happen to be as wide as some cells.
    if (!areOurs && [0, 1, 2, 3].some((side) => borderOf(grid, side).every((at) => grid.cells[at] & SOLID)))
      return false;
    const isMarked = marks.patches.length > 0;
    const isEmpty = !hasSolid(grid) && !hasThinWalls(grid);
    // Many bare rooms of several cells are each a tile, with lines ruled round it.
    if (hasSolid(grid) && rooms >= MANY_ROOMS && floor >= 1.6 * rooms) return false;
    return (isMarked || !(isEmpty || isFramed(grid))) && !areCellsSplit(ink, lattice, grid, isRoomy);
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
function hasFewColors(ink: Ink): boolean {
  return countColors(ink) <= FEW_COLORS;
}

function isPhoto(ink: Ink): boolean {
  return countColors(ink) > SAMPLED_PIXELS / 4;
}

function countColors({ picture: { width, height, colorAt } }: Ink): number {
  const colors = scattered(0, width * height, SAMPLED_PIXELS).map((at) =>
    colorAt(at % width, Math.floor(at / width)),
  );
  return new Set(colors).size;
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
export function borderOf({ rows, cols }: Grid, side: number): Int32Array {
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

/** The name of a side where the lines run off the picture with no wall across them. */
export function cutSide(ink: Ink, { left, top, right, bottom }: Box): string | undefined {
  const { width, height } = ink.picture;
  const shares = {
    top: top === 0 ? countInk(ink, left, 0, right, 1) / (right - left) : 1,
    right: right === width ? countInk(ink, width - 1, top, width, bottom) / (bottom - top) : 1,
    bottom: bottom === height ? countInk(ink, left, height - 1, right, height) / (right - left) : 1,
    left: left === 0 ? countInk(ink, 0, top, 1, bottom) / (bottom - top) : 1,
  };
  return Object.entries(shares).find(([, share]) => share > 0 && share < 0.75)?.[0];
}
