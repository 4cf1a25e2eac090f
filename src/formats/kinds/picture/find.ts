// Finds a maze of square cells in a picture. The method is to propose, and to check each proposal against the pixels:
//   1. Turn away a large photo at a glance (glance.ts).
//   2. Try each way to tell ink from paper (ink.ts).
//   3. Cut the picture along blank lines, to part the maze from captions, frames and toolbars (regions.ts).
//   4. For each part, propose lattices that fit the edges of its ink, the coarsest first (lattice.ts, axes.ts).
//   5. Read what is in each cell (cells.ts), what lies between them (sides.ts), and the coloured marks (marks.ts).
//      A lattice is dropped as soon as the pixels do not bear it out.
//   6. Take the first fit that looks like a maze (plausible.ts), by preference one with an outer wall.
// If there is none, the nearest miss tells the user why (refusal.ts). What a fit means is for read.ts.
import type { Picture } from "../../../draw/picture.js";
import { MazeError } from "../../../maze/error.js";
import { NONE, neighbour } from "../../../maze/grid.js";
import { BLUR, pixelOn, ROOMY_PITCH, SURE_PITCH } from "./axes.js";
import { boundsOf, countGaps, SIDES, shareAlong } from "./bounds.js";
import { type Fit, outerWallOf, readCells } from "./cells.js";
import { isUpright } from "./glance.js";
import { type Box, hasFewColors, type Ink, inksOf, type Shade, samplesIn, wholeOf } from "./ink.js";
import { isAboutSquare, type Lattice, latticesIn, pixelLattice } from "./lattice.js";
import { areBlocksApart, isBareRooms, looksLikeMaze } from "./plausible.js";
import { type Misses, refusalOf } from "./refusal.js";
import { searchRegions, withoutArrows } from "./regions.js";

interface Search {
  /** Whether the user said which shade the walls are. */
  readonly isShadeChosen: boolean;
  readonly misses: Misses;
  /** The first fit that does not end the search: it has no outer wall, or is of light blocks, which may be a floor. */
  spare?: Fit;
}

/** A smaller picture is searched in well under a second, whatever it shows. */
const LEAST_PIXELS_TO_GLANCE = 1_500_000;
/** A mark, a letter or a corner of a larger maze can look like a maze of fewer cells. */
const [LEAST_CELLS, LEAST_TILES] = [9, 16];
/** Thin walls with no outer wall and fewer cells may be anything. */
const LEAST_UNWALLED_CELLS = 25;
/** How far from the edge of the picture a lattice may end and still be said to reach it, in pixels. */
const EDGE_SLACK = 1.5;
/** If more of a picture is light, the light parts are its floor. */
const [MOST_INK_IN_LINES, MOST_INK_IN_BLOCKS] = [0.45, 0.6];

/** Thin walls have the `chosen` shade. Tiles may be found in either, since the same lattice fits both. */
export function findFit(picture: Picture, chosen: Shade | undefined): Fit {
  const misses: Misses = {};
  const mayFit = picture.width * picture.height < LEAST_PIXELS_TO_GLANCE || isUpright(picture);
  const search = (shade?: Shade): Fit | undefined =>
    mayFit ? searchInks(picture, shade, misses) : undefined;
  let fit = search();
  if (chosen && fit?.shade !== chosen) {
    const own = search(chosen);
    if (!fit || fit.hasLines || own?.hasLines) fit = own ?? fitEachPixel(picture, chosen);
  }
  if (!fit) throw refusalOf(misses);
  return fit;
}

function searchInks(picture: Picture, chosen: Shade | undefined, misses: Misses): Fit | undefined {
  const search: Search = { isShadeChosen: chosen !== undefined, misses };
  // Light walls go first, because the dark floor between them would pass for very thick walls.
  for (const ink of inksOf(picture, chosen ? [chosen] : ["light", "dark"])) {
    const found = searchRegions(ink, (box, isWhole) => {
      const fit = fitBox(search, ink, box, isWhole);
      const walled = fit ? undefined : withoutArrows(ink, box);
      // What is left of a cut-off maze must not become the spare.
      const inner = walled && fitBox({ ...search }, ink, walled, false);
      // Tiles would be the corridors of a maze with light walls, whose gaps stick out like arrows.
      return inner?.hasLines ? inner : fit;
    });
    if (found.length > 1)
      throw new MazeError("ambiguous", `The picture holds ${found.length} mazes. Crop it to one.`);
    if (found.length > 0) return search.spare && isPartOf(found[0], search.spare) ? search.spare : found[0];
  }
  return search.spare;
}

/** A corner of a map can look like a walled maze, and so can the gaps between light blocks, at a finer pitch. */
function isPartOf(walled: Fit, spare: Fit): boolean {
  const ratio = walled.lattice.x.pitch / spare.lattice.x.pitch;
  if (spare.hasLines) return false;
  if (spare.shade !== walled.shade) return spare.shade === "light" && ratio < 0.75;
  return !walled.hasLines && Math.abs(ratio - 1) < 0.02 && walled.grid.cells.length < spare.grid.cells.length;
}

/** Returns a maze with an outer wall, and remembers what came near. `isWhole` says that the box holds all the ink. */
function fitBox(search: Search, ink: Ink, box: Box, isWhole: boolean): Fit | undefined {
  // Light tiles are found by the dark ink between them, so unbidden light ink can only be lines or blocks.
  const isUnbidden = ink.shade === "light" && !search.isShadeChosen;
  const { inks, papers } = samplesIn(ink, box);
  const share = isUnbidden ? inks.length / (inks.length + papers.length) : 0;
  if (share >= MOST_INK_IN_BLOCKS) return undefined;
  const misses = isUnbidden ? {} : search.misses;
  let misfitPitch = 0;
  for (const lattice of latticesIn(ink, box)) {
    const { x, y } = lattice;
    const areBlocks = isUnbidden ? Math.max(x.line, y.line) < -0.75 : x.line < -BLUR * x.pitch;
    const mayBeLines = hasThinLines(lattice) && (share < MOST_INK_IN_LINES || lattice.onlyFor);
    if (isUnbidden && !areBlocks && !mayBeLines) continue;
    misses.mayBePixelMap ||= x.pitch === 1 && isWhole && !search.isShadeChosen && hasFewColors(ink);
    // A finer lattice would fit only by making cells of the blot or the trail that spoilt a sure one.
    if (x.pitch < 0.6 * misfitPitch) return undefined;
    const fit = readCells(ink, box, lattice);
    const isMaze = areBlocks ? areBlocksApart : looksLikeMaze;
    if (!fit || (isUnbidden && !areBlocks && !fit.hasLines) || !isMaze(ink, fit)) {
      // Cells this large and this many did not fit by chance.
      const isSure = x.pitch >= SURE_PITCH && Math.min(x.count, y.count) > 3 && !lattice.hasTrail;
      const isMisfit = isSure && !(fit && isBareRooms(fit.grid));
      misses.hasMisfit ||= isMisfit;
      if (isMisfit && !fit && !isUnbidden) misfitPitch ||= x.pitch;
      continue;
    }
    if ((isUnbidden || !isWhole) && fit.grid.cells.length < (fit.hasLines ? LEAST_CELLS : LEAST_TILES))
      return undefined;
    if (fit.gaps < Infinity && !(isUnbidden && areBlocks)) return fit;
    if (fit.hasLines && x.pitch >= SURE_PITCH) misfitPitch ||= x.pitch;
    // A lattice that was fitted inside an outer wall is mistaken if there is none.
    if (lattice.onlyFor) continue;
    misses.hasOpenSide = true;
    search.spare ??= fit.hasLines ? closedAtEdges(ink.picture, fit) : isSureOfTiles(fit) ? fit : undefined;
    return undefined;
  }
  return undefined;
}

/** Programs often draw two sides of a thin outer wall just off the picture, or leave all four out. This puts them up. */
function closedAtEdges({ width, height }: Picture, fit: Fit): Fit | undefined {
  const { lattice, grid } = fit;
  const { x, y } = lattice;
  const margins = [pixelOn(y, 0), width - pixelOn(x, x.count), height - pixelOn(y, y.count), pixelOn(x, 0)];
  const [bounds, isWall] = [boundsOf(grid), outerWallOf(grid, true)];
  const missing = SIDES.filter(
    (side) =>
      shareAlong(bounds, side, isWall) < 0.2 && Math.abs(margins[side]) <= EDGE_SLACK + Math.abs(x.line),
  );
  for (const side of missing)
    for (let at = 0; at < grid.cells.length; at++)
      if (neighbour(grid, at, side) === NONE) grid.cells[at] &= ~(1 << side);
  // Where the edge cuts through the last cells, only cells of half the width fit.
  const isFair = missing.length > 1 && grid.cells.length >= LEAST_UNWALLED_CELLS && isAboutSquare(lattice);
  return isFair && countGaps(bounds, isWall) < Infinity ? fit : undefined;
}

function hasThinLines({ x, y }: Lattice): boolean {
  return [x, y].every(({ line, pitch }) => line > 0.5 && line < 0.3 * pitch);
}

/** Without an outer wall, few or small tiles fit by chance. Pixels are tiles if two of them are marks. */
function isSureOfTiles({ lattice: { x, y }, marks }: Fit): boolean {
  const [count, pitch] = [Math.min(x.count, y.count), Math.min(x.pitch, y.pitch)];
  if (pitch === 1) return marks.patches.length === 2 && marks.painted.length <= 4;
  return count > 3 ? pitch >= ROOMY_PITCH : count > 2 && pitch >= SURE_PITCH;
}

function fitEachPixel(picture: Picture, shade: Shade): Fit | undefined {
  for (const ink of inksOf(picture, [shade])) {
    const fit = ink.isCrisp && readCells(ink, wholeOf(picture), pixelLattice(wholeOf(picture)));
    if (fit) return { ...fit, isWhole: true };
  }
  return undefined;
}
