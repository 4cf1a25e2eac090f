// Finds the maze in a picture. For each way to tell ink from paper (ink.ts), cut away the surroundings (regions.ts),
// propose lattices (lattice.ts), and take the coarsest that every pixel bears out (cells.ts) and that is a maze.
import type { Picture } from "../../../draw/picture.js";
import { MazeError } from "../../../maze/error.js";
import type { Source } from "../../format.js";
import { giveIf } from "../../shared/advice.js";
import { type Reading, readCells } from "./cells.js";
import { causeOf, glanceAt } from "./glance.js";
import { type Box, type Ink, inksOf, type Shade } from "./ink.js";
import { latticesIn, pixelLattice, SURE_PITCH } from "./lattice.js";
import { readOpenMap } from "./open-map.js";
import { cutSide, hasThinLines, isMostlyPaper, looksLikeMaze, openSides } from "./plausible.js";
import { NoLatticeError } from "./refusal.js";
import { searchRegions, withoutArrows } from "./regions.js";

/** A mark, a letter or a corner of a larger maze can look like a maze of fewer cells. */
const LEAST_CELLS_BY_SEARCH = 9;
/** A smaller picture is searched in well under a second, whatever it shows. */
const LEAST_PIXELS_TO_GLANCE = 1_500_000;

export function findMaze(
  picture: Picture,
  { options, note }: Source,
): Reading & { hasNoOuterWall?: boolean } {
  const chosen = (["dark", "light"] as const).find((shade) => shade === options.wall);
  // Light walls go first, because the dark floor between them would pass for very thick walls.
  const shades: Shade[] = chosen ? [chosen] : ["light", "dark"];
  const glance = picture.width * picture.height > LEAST_PIXELS_TO_GLANCE ? glanceAt(picture) : undefined;
  // What came nearest to a maze, in case none is found.
  let openMap: Reading | undefined;
  let openSide: string | undefined;
  let cut: string | undefined;
  let misfit: string | undefined;
  let mayBePixelMap = false;

  function readBox(ink: Ink, box: Box, isWhole: boolean): Reading | undefined {
    // Tiles look alike either way round, so only thin lines are taken for light walls unasked.
    const mustBeThin = ink.shade === "light" && !chosen;
    if (mustBeThin && !isMostlyPaper(ink, box)) return undefined;
    if (isWhole && !mustBeThin && !ink.isShifted && ink.isCrisp) cut ??= cutSide(ink, box);
    for (const lattice of latticesIn(ink, box)) {
      if (mustBeThin && !hasThinLines(lattice)) continue;
      const { x, y } = lattice;
      mayBePixelMap ||= x.pitch === 1 && isWhole;
      const reading = readCells(ink, box, lattice);
      if (!reading || !looksLikeMaze(ink, reading) || (mustBeThin && !reading.hasLines)) {
        if (!mustBeThin && x.pitch >= SURE_PITCH && Math.min(x.count, y.count) > 3)
          misfit ??=
            "Something in the picture does not fit its cells, such as a trail in the colour of the walls";
        continue;
      }
      if ((mustBeThin || !isWhole) && reading.grid.cells.length < LEAST_CELLS_BY_SEARCH) return undefined;
      const open = openSides(reading);
      if (open.length === 0) return reading;
      if (mustBeThin) return undefined;
      if (lattice.isFromInside) continue;
      openSide ??=
        open.length > 2 ? "The picture has no outer wall" : `${open[0]}, so the maze may be cut off`;
      const isMeant = chosen !== undefined || (options.start !== undefined && options.exits !== undefined);
      openMap ??= readOpenMap(ink, box, reading, isMeant || open.length > 2);
      return undefined;
    }
    return undefined;
  }

  function readPastArrows(ink: Ink, box: Box): Reading | undefined {
    const walled = withoutArrows(ink, box);
    const reading = walled && readBox(ink, walled, false);
    // Tiles would be the corridors of a maze with light walls, whose gaps stick out like arrows.
    return reading?.hasLines ? reading : undefined;
  }

  for (const ink of glance?.isUpright === false ? [] : inksOf(picture, shades)) {
    const found = searchRegions(
      ink,
      (box, isWhole) => readBox(ink, box, isWhole) ?? readPastArrows(ink, box),
    );
    if (found.length > 1)
      throw new MazeError("ambiguous", `The picture holds ${found.length} mazes. Crop it to one.`);
    if (found.length === 0) continue;
    if (ink.shade === "light" && !chosen) note("Took the light lines for walls, on a dark ground.");
    return found[0];
  }
  if (openMap) {
    const advice = chosen ? [] : [giveIf("If it is the other way round", "wall", "light")];
    note(`The picture has no outer wall: took its ${chosen ?? "dark"} tiles for walls.`, ...advice);
    return { ...openMap, hasNoOuterWall: true };
  }
  const whole = { left: 0, top: 0, right: picture.width, bottom: picture.height };
  for (const ink of chosen ? inksOf(picture, shades) : []) {
    const reading = ink.isCrisp && readCells(ink, whole, pixelLattice(whole));
    if (!reading) continue;
    note("Found no walled maze in the picture: took each pixel for a tile.");
    return reading;
  }
  const advice =
    mayBePixelMap && !chosen && !misfit
      ? [giveIf("If it is a map in which each dark pixel is a wall", "wall", "dark")]
      : [];
  throw new NoLatticeError(`${causeOf(glance ?? glanceAt(picture), openSide, cut ?? misfit)}.`, ...advice);
}
