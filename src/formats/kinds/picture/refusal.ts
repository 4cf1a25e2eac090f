import type { Advice } from "../../../maze/advice.js";
import { MazeError } from "../../../maze/error.js";

/** A picture that was decoded, but cannot be read as square cells. A route may still be traced through its pixels. */
export class NoLatticeError extends MazeError {
  readonly canTrace = true;

  constructor(problem: string, ...advice: Advice[]) {
    super("bad-file", problem, { advice });
    this.message += " To find a route through the picture as it is, use wayout trace.";
  }
}
