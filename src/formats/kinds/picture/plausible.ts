// A fine enough lattice fits any sharp picture. These tell whether what it shows is a maze.

import { cellName } from "../../../maze/direction.js";
import { hasSolid, hasThinWalls } from "../../../maze/from-tiles.js";
import { EAST, type Grid, NORTH, SOLID, SOUTH, WEST } from "../../../maze/grid.js";
import { gcd } from "../../shared/gcd.js";
import type { Reading } from "./cells.js";
import { type Box, countInk, type Ink, scattered } from "./ink.js";
import type { Lattice } from "./lattice.js";
import { pixelOn, SURE_PITCH } from "./lattice.js";

const SAMPLED_POSTS = 200;

export function isMostlyPaper(ink: Ink, { left, top, right, bottom }: Box): boolean {
  const rows = scattered(top, bottom, 100);
  const count = rows.reduce((sum, y) => sum + countInk(ink, left, y, right, y + 1), 0);
  return count < 0.45 * rows.length * (right - left);
}

export function hasThinLines({ x, y }: Lattice): boolean {
  return [x, y].every(({ line, pitch }) => line > 0.5 && line < 0.3 * pitch);
}

export function looksLikeMaze(ink: Ink, reading: Reading): boolean {
  const { lattice, grid, marks, hasLines } = reading;
  const { floor, narrow } = countFloor(grid);
  if (hasLines) {
    const isMarked = marks.starts.length + marks.exits.length > 0;
    const isEmpty = !hasSolid(grid) && !hasThinWalls(grid);
    return (isMarked || !(isEmpty || isFramed(grid))) && !isTooFine(ink, lattice, narrow / floor);
  }
  if (lattice.x.pitch >= SURE_PITCH) return floor > 0 && (reading.isRuled || !isCutIntoTiles(grid));
  // Two marks that are each a single tile show that the tiles are no finer than was meant.
  const tilesPainted = new Set(marks.painted.map(cellName)).size;
  if (marks.starts.length === 1 && marks.exits.length === 1 && tilesPainted === 2) return true;
  // Corridors many tiles wide, or walls many tiles thick, are a drawing whose own lattice was not found.
  return narrow > floor / 5 && floor > 0.3 * grid.cells.length;
}

/** Whether the walls keep to every third row and column, say. They are then the lines of a coarser lattice. */
function isCutIntoTiles({ rows, cols, cells }: Grid): boolean {
  const isOnLines = (step: number): boolean =>
    cells.every(
      (cell, at) => !(cell & SOLID) || Math.floor(at / cols) % step === 0 || (at % cols) % step === 0,
    );
  return [3, 4, 5].some(
    (step) => gcd(rows - 1, cols - 1) % step === 0 && Math.min(rows, cols) > 4 * step && isOnLines(step),
  );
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
function isFramed({ rows, cols, cells }: Grid): boolean {
  if (rows < 5 || cols < 5) return false;
  const firsts = [1, 2 * cols - 1, (rows - 1) * cols + 1, cols];
  return firsts.every((first, side) => {
    const [length, stride, along] =
      side % 2 === 0 ? [cols - 2, 1, EAST | WEST] : [rows - 2, cols, NORTH | SOUTH];
    const ring = Array.from({ length }, (_, i) => cells[first + i * stride]);
    const waysIn = ring.filter((cell) => cell & (1 << (side ^ 2))).length;
    return ring.every((cell) => (cell & along) === along) && waysIn <= mostOpenings(length);
  });
}

/** Whether the lattice splits the true cells, as it must to take in a black trail or a second maze. */
function isTooFine(ink: Ink, { x, y }: Lattice, narrowShare: number): boolean {
  const bareShare = (isCounted: (row: number, col: number) => boolean): number => {
    let [bare, all] = [0, 0];
    for (let row = 1; row < Math.min(y.count, SAMPLED_POSTS); row++) {
      for (let col = 1; col < Math.min(x.count, SAMPLED_POSTS); col++) {
        if (!isCounted(row, col)) continue;
        const [left, top] = [Math.floor(pixelOn(x, col)) - 1, Math.floor(pixelOn(y, row)) - 1];
        bare += +(countInk(ink, left, top, left + 3, top + 3) === 0);
        all++;
      }
    }
    return bare / all;
  };
  const isStretched = Math.max(x.pitch / y.pitch, y.pitch / x.pitch) > 1.2;
  if ((narrowShare < 0.1 || isStretched) && bareShare(() => true) > 1 / 3) return true;
  // Walls then meet at every second post, say, and seldom at those between.
  return [2, 3, 4, 5].some(
    (step) =>
      gcd(x.count, y.count) % step === 0 &&
      bareShare((row, col) => row % step === 0 && col % step === 0) < 0.1 &&
      bareShare((row, col) => row % step > 0 && col % step > 0) > 1 / 3,
  );
}

function mostOpenings(length: number): number {
  return Math.max(1, 0.3 * length);
}

/** Describes each side that is too open to be an outer wall. */
export function openSides({ grid, hasLines }: Reading): string[] {
  const { rows, cols, cells } = grid;
  return [0, cols - 1, (rows - 1) * cols, 0].flatMap((first, side) => {
    const [length, stride] = side % 2 === 0 ? [cols, 1] : [rows, cols];
    let open = 0;
    for (let i = 0, at = first; i < length; i++, at += stride)
      open += hasLines ? (cells[at] >> side) & 1 : +!(cells[at] & SOLID);
    const name = ["top", "right", "bottom", "left"][side];
    return open > mostOpenings(length)
      ? `The picture's ${name} edge is open at ${open} of its ${length} cells`
      : [];
  });
}

/** Describes a side where the lines run off the picture with no wall across them. */
export function cutSide(ink: Ink, { left, top, right, bottom }: Box): string | undefined {
  const { width, height } = ink.picture;
  const shares = {
    top: top === 0 ? countInk(ink, left, 0, right, 1) / (right - left) : 1,
    right: right === width ? countInk(ink, width - 1, top, width, bottom) / (bottom - top) : 1,
    bottom: bottom === height ? countInk(ink, left, height - 1, right, height) / (right - left) : 1,
    left: left === 0 ? countInk(ink, 0, top, 1, bottom) / (bottom - top) : 1,
  };
  const [side] = Object.entries(shares).find(([, share]) => share > 0 && share < 0.75) ?? [];
  return side && `The lines run off the picture's ${side} edge, so the maze may be cut off`;
}
