// Says why a picture cannot be read as square cells.
import { type Advice, AdvisedError } from "../../../maze/advice.js";
import { giveIf } from "../../shared/advice.js";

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
  /** A side of a maze was too open to be its outer wall. */
  hasOpenSide?: boolean;
  /** A lattice fitted the edges of the ink, but not all of its pixels. */
  hasMisfit?: boolean;
  /** The picture is sharp enough for each pixel to be a tile. */
  mayBePixelMap?: boolean;
}

export function refusalOf({ hasOpenSide, hasMisfit, mayBePixelMap }: Misses): NoLatticeError {
  const shades = mayBePixelMap && !hasMisfit ? ["dark", "light"] : [];
  const cause = hasMisfit
    ? "Something in the picture does not fit its cells, such as a trail in the colour of the walls, or an edge that cuts them off."
    : "The picture has no upright grid of plain cells. It may be a photo, a round or hexagonal maze, or one with writing in its cells.";
  return new NoLatticeError(
    hasOpenSide ? "A side of the picture has no outer wall, so the maze may be cut off." : cause,
    ...shades.map((shade) => giveIf(`If it is a map in which each ${shade} pixel is a wall`, "wall", shade)),
  );
}
