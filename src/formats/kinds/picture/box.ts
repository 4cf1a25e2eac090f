// Reads one part of a picture as a maze with an outer wall, and remembers what came near to being one.

import { SURE_PITCH } from "./axes.js";
import { areBlocksWalls, hasGaps, hasWideGaps } from "./blocks.js";
import { type Reading, readCells } from "./cells.js";
import type { Box, Ink } from "./ink.js";
import { type Lattice, latticesIn } from "./lattice.js";
import { readOpenMap } from "./open-map.js";
import { cutSide, hasThinLines, looksLikeMaze, openSides, shareOfInk } from "./plausible.js";
import type { Misses } from "./refusal.js";
import { withoutArrows } from "./regions.js";
import { closeAtEdges } from "./unwalled.js";

export interface Search {
  /** Whether the user said which shade the walls are. */
  readonly isShadeChosen: boolean;
  /** Whether the user gave the start and the exits. */
  readonly hasBothEnds: boolean;
  readonly misses: Misses;
  /** The first maze that seemed whole, but lacks an outer wall. */
  unwalled?: Reading;
  /** The first maze of light blocks. It may be the floor of a maze with dark walls, which goes first. */
  lightBlocks?: Reading;
}

/** A mark, a letter or a corner of a larger maze can look like a maze of fewer cells. */
const LEAST_CELLS_UNASKED = 9;
/** If more of a picture is light, the light parts are its floor. */
const [MOST_INK_IN_LINES, MOST_INK_IN_BLOCKS] = [0.45, 0.6];

/** `isWhole` says that the box holds all of the picture's ink. */
export function readBox(search: Search, ink: Ink, box: Box, isWhole: boolean): Reading | undefined {
  if (ink.shade === "light" && !search.isShadeChosen) return readLightWalls(search, ink, box);
  const { misses } = search;
  if (isWhole && !ink.isShifted && ink.isCrisp) misses.cutSide ??= cutSide(ink, box);
  for (const lattice of latticesIn(ink, box)) {
    misses.mayBePixelMap ||= lattice.x.pitch === 1 && isWhole && !search.isShadeChosen;
    const reading = readCells(ink, box, lattice);
    if (!reading || !(hasWideGaps(lattice) ? areBlocksWalls(ink, reading) : looksLikeMaze(ink, reading))) {
      misses.hasMisfit ||= isSure(lattice);
      continue;
    }
    if (!isWhole && reading.grid.cells.length < LEAST_CELLS_UNASKED) return undefined;
    const open = openSides(reading);
    if (open.length === 0) return reading;
    // A lattice that was fitted inside an outer wall is mistaken if there is none.
    if (lattice.insideWallOf) continue;
    misses.openSides ??= open;
    const isMeant = search.isShadeChosen || search.hasBothEnds || open.length > 2;
    search.unwalled ??= reading.hasLines
      ? closeAtEdges(ink, reading)
      : readOpenMap(ink, box, reading, isMeant);
    return undefined;
  }
  return undefined;
}

/** Tiles look alike either way round, so only thin lines and separate blocks are taken for light walls unasked. */
function readLightWalls(search: Search, ink: Ink, box: Box): Reading | undefined {
  const share = shareOfInk(ink, box);
  if (share >= MOST_INK_IN_BLOCKS) return undefined;
  for (const lattice of latticesIn(ink, box)) {
    const blocks = hasGaps(lattice) ? readCells(ink, box, lattice) : undefined;
    if (blocks && areBlocksWalls(ink, blocks)) search.lightBlocks ??= blocks;
    const mayBeLines = share < MOST_INK_IN_LINES && hasThinLines(lattice);
    const reading = mayBeLines ? readCells(ink, box, lattice) : undefined;
    if (!reading?.hasLines || !looksLikeMaze(ink, reading)) continue;
    if (reading.grid.cells.length < LEAST_CELLS_UNASKED) return undefined;
    if (openSides(reading).length === 0) return reading;
    search.unwalled ??= closeAtEdges(ink, reading);
    return undefined;
  }
  return undefined;
}

/** Reads the box again without what sticks out past the outer wall. */
export function readPastArrows(search: Search, ink: Ink, box: Box): Reading | undefined {
  const walled = withoutArrows(ink, box);
  const reading = walled && readBox(search, ink, walled, false);
  // Tiles would be the corridors of a maze with light walls, whose gaps stick out like arrows.
  return reading?.hasLines ? reading : undefined;
}

/** Whether its cells are too large and too many to have fitted by chance. */
function isSure({ x, y }: Lattice): boolean {
  return x.pitch >= SURE_PITCH && Math.min(x.count, y.count) > 3;
}
