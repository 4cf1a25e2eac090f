import { type Advice, AdvisedError } from "../../../maze/advice.js";

/** A picture that was decoded, but cannot be read as square cells. A route may still be traced through its pixels. */
export class NoLatticeError extends AdvisedError {
  readonly canTrace = true;

  constructor(problem: string, ...advice: Advice[]) {
    super("bad-file", problem, { advice });
    this.message += " To find a route through the picture as it is, use wayout trace.";
  }
}
