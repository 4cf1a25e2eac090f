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
import { ROOMY_PITCH, SURE_PITCH, THINNEST_LINE } from "./axes.js";
import { type Fit, readCells } from "./cells.js";
import { isUpright } from "./glance.js";
import { type Box, type Ink, inksOf, type Shade } from "./ink.js";
import { latticesIn, pixelLattice } from "./lattice.js";
import {
  areBlocksApart,
  closeAtEdges,
  hasFewColors,
  hasGaps,
  hasThinLines,
  isBareRooms,
  looksLikeMaze,
  openSides,
  shareOfInk,
} from "./plausible.js";
import { type Misses, refusalOf } from "./refusal.js";
import { searchRegions, withoutArrows } from "./regions.js";

interface Search {
  /** Whether the user said which shade the walls are. */
  readonly isShadeChosen: boolean;
  readonly misses: Misses;
  /** The first fit that lacks an outer wall. */
  unwalled?: Fit;
  /** The first maze of light blocks. It may be the floor of a maze with dark walls, which goes first. */
  lightBlocks?: Fit;
}

/** A smaller picture is searched in well under a second, whatever it shows. */
const LEAST_PIXELS_TO_GLANCE = 1_500_000;
/** A mark, a letter or a corner of a larger maze can look like a maze of fewer cells. */
const LEAST_CELLS = 9;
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
      const inner = walled && fitBox(search, ink, walled, false);
      // Tiles would be the corridors of a maze with light walls, whose gaps stick out like arrows.
      return inner?.hasLines ? inner : fit;
    });
    if (found.length > 1)
      throw new MazeError("ambiguous", `The picture holds ${found.length} mazes. Crop it to one.`);
    if (found.length === 0) continue;
    // The gaps between light blocks can pass for the dark walls of a finer maze.
    if (found[0].lattice.x.pitch < 0.75 * (search.lightBlocks?.lattice.x.pitch ?? 0)) break;
    // A part of a map with no outer wall can look like a walled maze on the same tiles.
    const { unwalled } = search;
    const isPart =
      unwalled?.shade === ink.shade &&
      !unwalled.hasLines &&
      !found[0].hasLines &&
      unwalled.grid.cells.length > found[0].grid.cells.length &&
      Math.abs(unwalled.lattice.x.pitch / found[0].lattice.x.pitch - 1) < 0.02;
    return isPart ? unwalled : found[0];
  }
  return search.lightBlocks ?? search.unwalled;
}

/** Returns a maze with an outer wall, and remembers what came near. `isWhole` says that the box holds all the ink. */
function fitBox(search: Search, ink: Ink, box: Box, isWhole: boolean): Fit | undefined {
  if (ink.shade === "light" && !search.isShadeChosen) return fitLightWalls(search, ink, box);
  const { misses } = search;
  for (const lattice of latticesIn(ink, box)) {
    const { x, y } = lattice;
    misses.mayBePixelMap ||= x.pitch === 1 && isWhole && !search.isShadeChosen && hasFewColors(ink);
    const fit = readCells(ink, box, lattice);
    if (!fit || !(x.line < THINNEST_LINE * x.pitch ? areBlocksApart(ink, fit) : looksLikeMaze(ink, fit))) {
      // Cells this large and this many did not fit by chance.
      misses.hasMisfit ||=
        x.pitch >= SURE_PITCH && Math.min(x.count, y.count) > 3 && !(fit && isBareRooms(fit.grid));
      continue;
    }
    if (!isWhole && fit.grid.cells.length < LEAST_CELLS) return undefined;
    const open = openSides(fit);
    if (open.length === 0) return fit;
    // A lattice that was fitted inside an outer wall is mistaken if there is none.
    if (lattice.insideWallOf) continue;
    misses.openSide ??= open[0];
    if (fit.hasLines) search.unwalled ??= closeAtEdges(ink, fit);
    else if (isSureOfTiles(fit) && isCoarser(fit, search.unwalled)) search.unwalled = fit;
    return undefined;
  }
  return undefined;
}

/** Without an outer wall, few or small tiles fit by chance. Pixels are tiles if two of them are marks. */
function isSureOfTiles({ lattice: { x, y }, marks }: Fit): boolean {
  const [count, pitch] = [Math.min(x.count, y.count), Math.min(x.pitch, y.pitch)];
  if (pitch === 1) return marks.patches.length === 2 && marks.painted.length <= 4;
  return count > 3 ? pitch >= ROOMY_PITCH : count > 2 && pitch >= SURE_PITCH;
}

/** A strip beside the tiles may fit only half tiles, which a part of the picture without it shows up. */
function isCoarser({ lattice: { x, y } }: Fit, other: Fit | undefined): boolean {
  return !other || x.pitch * y.pitch > 1.5 * other.lattice.x.pitch * other.lattice.y.pitch;
}

/** Light tiles are found by the dark ink, so this looks only for thin lines and for blocks that stand apart. */
function fitLightWalls(search: Search, ink: Ink, box: Box): Fit | undefined {
  const share = shareOfInk(ink, box);
  if (share >= MOST_INK_IN_BLOCKS) return undefined;
  for (const lattice of latticesIn(ink, box)) {
    const blocks = hasGaps(lattice) ? readCells(ink, box, lattice) : undefined;
    if (blocks && areBlocksApart(ink, blocks)) search.lightBlocks ??= blocks;
    const fit =
      (share < MOST_INK_IN_LINES || lattice.insideWallOf) && hasThinLines(lattice)
        ? readCells(ink, box, lattice)
        : undefined;
    if (!fit?.hasLines || !looksLikeMaze(ink, fit)) continue;
    if (fit.grid.cells.length < LEAST_CELLS) return undefined;
    if (openSides(fit).length === 0) return fit;
    if (lattice.insideWallOf) continue;
    search.unwalled ??= closeAtEdges(ink, fit);
    return undefined;
  }
  return undefined;
}

function fitEachPixel(picture: Picture, shade: Shade): Fit | undefined {
  const whole = { left: 0, top: 0, right: picture.width, bottom: picture.height };
  for (const ink of inksOf(picture, [shade])) {
    const fit = ink.isCrisp && readCells(ink, whole, pixelLattice(whole));
    if (fit) return { ...fit, isWhole: true };
  }
  return undefined;
}
