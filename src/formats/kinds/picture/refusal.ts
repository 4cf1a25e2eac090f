// Says why a picture cannot be read as square cells.
import { type Advice, AdvisedError } from "../../../maze/advice.js";
import { giveIf } from "../../shared/advice.js";
import type { Glance } from "./glance.js";

/** A picture that was decoded, but cannot be read as square cells. A route may still be traced through its pixels. */
export class NoLatticeError extends AdvisedError {
  readonly canTrace = true;

  constructor(problem: string, ...advice: Advice[]) {
    super("bad-file", problem, { advice });
    this.message += " To find a route through the picture as it is, use wayout trace.";
  }
}

/** What the search for a maze came near to. */
export interface Misses {
  /** A maze was read, but these sides of it are open. Each is a description. */
  openSides?: string[];
  /** The side of the picture that lines run off. */
  cutSide?: string;
  /** A lattice fitted the edges of the ink, but not all of its pixels. */
  hasMisfit?: boolean;
  /** The picture is sharp enough for each pixel to be a tile. */
  mayBePixelMap?: boolean;
}

/** A single frame has this many edges from one side to the other. */
const EDGES_OF_A_FRAME = 4;

export function refusalOf(glance: Glance, misses: Misses): NoLatticeError {
  const advice =
    misses.mayBePixelMap && !misses.hasMisfit
      ? ["dark", "light"].map((shade) =>
          giveIf(`If it is a map in which each ${shade} pixel is a wall`, "wall", shade),
        )
      : [];
  return new NoLatticeError(`${causeOf(glance, misses)}.`, ...advice);
}

function causeOf({ isUpright, isSquare, isShaded, mostEdges }: Glance, misses: Misses): string {
  const { openSides, cutSide, hasMisfit } = misses;
  if (mostEdges === 0) return "The picture is blank, or has too little contrast to show walls";
  if (isShaded && !(isUpright && isSquare && openSides))
    return "The picture looks like a photo, and has no upright grid of cells";
  if (isUpright && isSquare && mostEdges <= EDGES_OF_A_FRAME)
    return "The picture has too few lines to be a maze";
  if (isUpright && openSides)
    return openSides.length > 2
      ? "The picture has no outer wall"
      : `${openSides[0]}, so the maze may be cut off`;
  if (!isSquare)
    return "The picture's lines do not meet at right angles, as in a round or hexagonal maze, or one with textured walls";
  if (!isUpright) return "The picture's lines are slanted or crooked";
  if (cutSide) return `The lines run off the picture's ${cutSide} edge, so the maze may be cut off`;
  if (hasMisfit)
    return "Something in the picture does not fit its cells, such as a trail in the colour of the walls";
  return "The picture's walls are not evenly spaced, or are too thin or blurred to count the cells by";
}
