// From pixels to a maze. For each way to tell ink from paper (ink.ts), cut away the surroundings (regions.ts),
// propose lattices (lattice.ts), and take the coarsest that every pixel bears out (cells.ts) and that is a maze.
import type { Placement } from "../../../draw/paint.js";
import type { Picture } from "../../../draw/picture.js";
import { cellName } from "../../../maze/direction.js";
import { MazeError } from "../../../maze/error.js";
import { isTiled } from "../../../maze/from-tiles.js";
import { cellAt } from "../../../maze/grid.js";
import type { Draft, Source } from "../../format.js";
import { giveIf } from "../../shared/advice.js";
import { type Reading, readCells } from "./cells.js";
import { type Box, type Ink, inksOf, type Shade } from "./ink.js";
import { type Lattice, latticesIn, pixelLattice, pixelOn } from "./lattice.js";
import { hasThinLines, isMostlyPaper, looksLikeMaze, openSide } from "./plausible.js";
import { NoLatticeError } from "./refusal.js";
import { searchRegions, withoutArrows } from "./regions.js";

/** A mark, a letter or a corner of a larger maze can look like a maze of fewer cells. */
const LEAST_CELLS_BY_SEARCH = 9;

export function readPicture(picture: Picture, source: Source): Draft {
  const { lattice, grid, marks, hasLines, labelled } = findMaze(picture, source);
  const { note, options } = source;
  if (marks.starts.length > 0 && !options.start)
    note(`Took the green mark at ${cellName(marks.starts[0])} for the start.`);
  if (marks.exits.length > 0 && !options.exits) {
    const more = marks.exits.length > 1 ? `, and ${marks.exits.length - 1} more` : "";
    note(`Took the red mark at ${cellName(marks.exits[0])} for an exit${more}.`);
  }
  if (marks.hasStrays)
    note("Took green or red in the corridors for a trail, and not for a start or an exit.");
  if (labelled.length > 0) {
    const cells = labelled.map((index) => cellName(cellAt(grid, index))).join(", ");
    note(
      `Ignored what is drawn in ${cells}.`,
      giveIf("If it marks the start", "start"),
      giveIf("If it marks an exit", "exits"),
    );
  }
  return {
    grid,
    kind: hasLines ? "walls" : "tiles",
    starts: marks.starts,
    exits: marks.exits,
    // Tiles inside a thin frame come out as a closed maze too, and their corners mean nothing.
    mayEndAtCorners: !(marks.hasStrays || labelled.length > 0 || isTiled(grid)),
    picture: { file: source.bytes, placement: placementOf(lattice) },
  };
}

function findMaze(picture: Picture, { options, note }: Source): Reading {
  const chosen = (["dark", "light"] as const).find((shade) => shade === options.wall);
  // Light walls go first, because the dark floor between them would pass for very thick walls.
  const shades: Shade[] = chosen ? [chosen] : ["light", "dark"];
  let fault: string | undefined;

  function readBox(ink: Ink, box: Box, isWhole: boolean): Reading | undefined {
    // Tiles look alike either way round, so only thin lines are taken for light walls unasked.
    const mustBeThin = ink.shade === "light" && !chosen;
    if (mustBeThin && !isMostlyPaper(ink, box)) return undefined;
    for (const lattice of latticesIn(ink, box)) {
      if (mustBeThin && !hasThinLines(lattice)) continue;
      const reading = readCells(ink, box, lattice);
      if (!reading || !looksLikeMaze(ink, reading)) continue;
      if ((mustBeThin || !isWhole) && reading.grid.cells.length < LEAST_CELLS_BY_SEARCH) return undefined;
      const open = openSide(reading);
      if (!open) return reading;
      if (!mustBeThin) fault ??= `${open}, so it is cut off or no maze`;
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

  for (const ink of inksOf(picture, shades)) {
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
  const whole = { left: 0, top: 0, right: picture.width, bottom: picture.height };
  for (const ink of chosen ? inksOf(picture, shades) : []) {
    const reading = ink.isCrisp && readCells(ink, whole, pixelLattice(whole));
    if (!reading) continue;
    note("Found no walled maze in the picture: took each pixel for a tile.");
    return reading;
  }
  const causes = "it may be round, slanted, cut off, too blurred or a photo";
  throw new NoLatticeError(
    `${fault ?? `The picture shows no maze on a regular square lattice: ${causes}`}.`,
    ...(chosen ? [] : [giveIf("If each dark pixel is a wall tile", "wall", "dark")]),
  );
}

function placementOf({ x, y }: Lattice): Placement {
  return {
    left: pixelOn(x, 0),
    top: pixelOn(y, 0),
    cellWidth: x.pitch,
    cellHeight: y.pitch,
    room: Math.min(x.pitch - Math.abs(x.line), y.pitch - Math.abs(y.line)),
  };
}
