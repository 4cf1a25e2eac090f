// Finds a maze of square cells in a picture. The method is to guess, and to check each guess against the pixels:
//   1. Turn away a large photo at a glance (glance.ts).
//   2. Try each way to tell the ink of the walls from the paper (ink.ts).
//   3. Cut the picture along blank lines, to part the maze from captions, frames and toolbars (regions.ts).
//   4. For each part, propose lattices that fit the edges of its ink, the coarsest first (lattice.ts, axes.ts).
//   5. Read what is in each cell (cells.ts), what lies between them (sides.ts), and the coloured marks (marks.ts).
//      A lattice is dropped as soon as the pixels do not bear it out.
//   6. Take the first reading that looks like a maze (plausible.ts, blocks.ts) and has an outer wall (box.ts).
//   7. If none has an outer wall, take one that is surely whole without it (unwalled.ts, open-map.ts).
// If all that fails, the nearest miss tells the user why (refusal.ts).
import type { Picture } from "../../../draw/picture.js";
import { MazeError } from "../../../maze/error.js";
import type { Source } from "../../format.js";
import { giveIf } from "../../shared/advice.js";
import { readBox, readPastArrows, type Search } from "./box.js";
import { type Reading, readCells } from "./cells.js";
import { glanceAt } from "./glance.js";
import { inksOf, type Shade } from "./ink.js";
import { pixelLattice } from "./lattice.js";
import { refusalOf } from "./refusal.js";
import { searchRegions } from "./regions.js";

/** A smaller picture is searched in well under a second, whatever it shows. */
const LEAST_PIXELS_TO_GLANCE = 1_500_000;

/** `isMap` is set for tiles with no outer wall, where floor at the edge is no gap. */
export function findMaze(picture: Picture, { options, note }: Source): Reading & { isMap?: boolean } {
  const chosen = (["dark", "light"] as const).find((shade) => shade === options.wall);
  // Light walls go first, because the dark floor between them would pass for very thick walls.
  const shades: Shade[] = chosen ? [chosen] : ["light", "dark"];
  const hasBothEnds = options.start !== undefined && options.exits !== undefined;
  const search: Search = { isShadeChosen: chosen !== undefined, hasBothEnds, misses: {} };
  const glance = picture.width * picture.height > LEAST_PIXELS_TO_GLANCE ? glanceAt(picture) : undefined;
  const noteLightWalls = ({ shade, hasLines }: Reading): void => {
    if (shade === "light" && !chosen)
      note(`Took the light ${hasLines ? "lines" : "blocks"} for walls, on a dark ground.`);
  };

  for (const ink of glance?.isUpright === false ? [] : inksOf(picture, shades)) {
    const found = searchRegions(
      ink,
      (box, isWhole) => readBox(search, ink, box, isWhole) ?? readPastArrows(search, ink, box),
    );
    if (found.length > 1)
      throw new MazeError("ambiguous", `The picture holds ${found.length} mazes. Crop it to one.`);
    if (found.length === 0) continue;
    // The gaps between light blocks can pass for the dark walls of a finer maze.
    if (found[0].lattice.x.pitch < 0.75 * (search.lightBlocks?.lattice.x.pitch ?? 0)) break;
    noteLightWalls(found[0]);
    return found[0];
  }

  const { unwalled, lightBlocks } = search;
  if (lightBlocks) {
    noteLightWalls(lightBlocks);
    return lightBlocks;
  }
  if (unwalled?.hasLines) {
    noteLightWalls(unwalled);
    note("The maze has no wall where it meets the edge of the picture: took that edge for its outer wall.");
    return unwalled;
  }
  if (unwalled) {
    const advice = chosen ? [] : [giveIf("If it is the other way round", "wall", "light")];
    note(`The picture has no outer wall: took its ${chosen ?? "dark"} tiles for walls.`, ...advice);
    return { ...unwalled, isMap: true };
  }
  const pixels = chosen && readEachPixel(picture, chosen);
  if (!pixels) throw refusalOf(glance ?? glanceAt(picture), search.misses);
  note("Found no walled maze in the picture: took each pixel for a tile.");
  return pixels;
}

function readEachPixel(picture: Picture, shade: Shade): Reading | undefined {
  const whole = { left: 0, top: 0, right: picture.width, bottom: picture.height };
  for (const ink of inksOf(picture, [shade])) {
    const reading = ink.isCrisp && readCells(ink, whole, pixelLattice(whole));
    if (reading) return reading;
  }
  return undefined;
}
