// The signs that a lattice is finer than the one that the maze was drawn on.
import { EAST, type Grid, SOLID, SOUTH } from "../../../maze/grid.js";
import { gcd } from "../../shared/gcd.js";
import { pixelOn } from "./axes.js";
import { countInk, type Ink } from "./ink.js";
import type { Lattice } from "./lattice.js";

const SAMPLED_POSTS = 200;
/** How many of a lattice's cells might make one of the true ones. */
const SPLITS = [2, 3, 4, 5];
/** Fewer walls may pair up by chance. */
const LEAST_PAIRS = 4;

/** Whether the walls keep to every third row and column, say. They are then the lines of a coarser lattice. */
export function areLinesCutIntoTiles({ rows, cols, cells }: Grid): boolean {
  const isOnLines = (step: number): boolean =>
    cells.every(
      (cell, at) => !(cell & SOLID) || Math.floor(at / cols) % step === 0 || (at % cols) % step === 0,
    );
  return [3, 4, 5].some(
    (step) => gcd(rows - 1, cols - 1) % step === 0 && Math.min(rows, cols) > 4 * step && isOnLines(step),
  );
}

/** Whether nearly all walls begin and end at every second row and column, say. The true tiles are then larger. */
export function areTilesSplit({ rows, cols, cells }: Grid): boolean {
  const edges: number[] = [];
  for (let at = 0; at < cells.length; at++) {
    if (at % cols > 0 && (cells[at] ^ cells[at - 1]) & SOLID) edges.push(at % cols);
    if (at >= cols && (cells[at] ^ cells[at - cols]) & SOLID) edges.push(Math.floor(at / cols));
  }
  const isOnLines = (step: number): boolean =>
    edges.filter((line) => line % step === 0).length > 0.9 * edges.length;
  return SPLITS.some(
    (step) => gcd(rows, cols) % step === 0 && Math.min(rows, cols) > 4 * step && isOnLines(step),
  );
}

/** Whether the lattice splits the true cells, as it must to take in a black trail or a second maze. */
export function areCellsSplit(ink: Ink, { x, y }: Lattice, grid: Grid, isRoomy: boolean): boolean {
  // A post is where four cells meet. In a true lattice a wall touches nearly every one.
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
  const steps = SPLITS.filter((step) => gcd(x.count, y.count) % step === 0);
  const bareAtEvery = (step: number): number => bareShare((row, col) => row % step === 0 && col % step === 0);
  const bare = isRoomy || isStretched ? bareAtEvery(1) : 0;
  // A maze may just have few walls. They then favour no lines of the lattice over the others.
  if (bare > 1 / 3)
    return isStretched || !hasWallOnEveryLine(grid) || steps.some((step) => bareAtEvery(step) < bare / 2);
  if (steps.includes(2) && areWallsPaired(grid) && bareAtEvery(1) > 1 / 4) return true;
  // In a split lattice, walls meet at every second post, say, and seldom at those between.
  return steps.some(
    (step) => bareAtEvery(step) < 0.1 && bareShare((row, col) => row % step > 0 && col % step > 0) > 1 / 3,
  );
}

function hasWallOnEveryLine({ rows, cols, cells }: Grid): boolean {
  const [level, upright] = [new Set([rows - 1]), new Set([cols - 1])];
  for (let at = 0; at < cells.length; at++) {
    if (!(cells[at] & SOUTH)) level.add(Math.floor(at / cols));
    if (!(cells[at] & EAST)) upright.add(at % cols);
  }
  return level.size === rows && upright.size === cols;
}

/** Whether the walls on every second line all come two cells long, as those of cells twice the size would. */
function areWallsPaired({ rows, cols, cells }: Grid): boolean {
  let pairs = 0;
  for (let row = 0; row < rows; row += 2) {
    for (let col = 0, at = row * cols; col < cols; col += 2, at += 2) {
      const corner = cells[at + cols + 1];
      // The outer wall may have gaps of any width, so it does not count.
      const sides = (row + 2 < rows ? SOUTH : 0) | (col + 2 < cols ? EAST : 0);
      if (((corner ^ cells[at + cols]) & SOUTH & sides) | ((corner ^ cells[at + 1]) & EAST & sides))
        return false;
      if (~corner & sides) pairs++;
    }
  }
  return pairs >= LEAST_PAIRS;
}
