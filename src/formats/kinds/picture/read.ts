// From a picture to a draft of a maze, with a note of whatever was assumed.
import type { Placement } from "../../../draw/paint.js";
import type { Picture } from "../../../draw/picture.js";
import { cellName } from "../../../maze/direction.js";
import { isTiled } from "../../../maze/from-tiles.js";
import { cellAt } from "../../../maze/grid.js";
import type { Draft, Source } from "../../format.js";
import { giveIf } from "../../shared/advice.js";
import { pixelOn } from "./axes.js";
import { colorName } from "./color.js";
import { findMaze } from "./find.js";
import type { Lattice } from "./lattice.js";
import type { Patch } from "./patches.js";

export function readPicture(picture: Picture, source: Source): Draft {
  const { lattice, grid, marks, hasLines, isRuled, labelled, isMap } = findMaze(picture, source);
  const { note, options } = source;
  const named = (mark: Patch): string => `the ${colorName(mark.color)} mark at ${cellName(mark)}`;
  if (isRuled) note("Took the thin lines round the tiles for a grid or a frame, and not for walls.");
  if (marks.starts.length > 0 && !options.start) note(`Took ${named(marks.starts[0])} for the start.`);
  if (marks.exits.length > 0 && !options.exits) {
    const more = marks.exits.length > 1 ? `, and ${marks.exits.length - 1} more` : "";
    note(`Took ${named(marks.exits[0])} for an exit${more}.`);
  }
  if (marks.hasStrays) note("Took the colour in the corridors for a trail, and not for a start or an exit.");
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
    kind: hasLines ? "walls" : isMap ? "map" : "tiles",
    starts: marks.starts.map(({ row, col }) => ({ row, col })),
    exits: marks.exits.map(({ row, col }) => ({ row, col })),
    // Tiles inside a thin frame can come out as a closed maze too, and their corners mean nothing.
    mayEndAtCorners: !(marks.hasStrays || labelled.length > 0 || isTiled(grid)),
    picture: { file: source.bytes, placement: placementOf(lattice) },
  };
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
