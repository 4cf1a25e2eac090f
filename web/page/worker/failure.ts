import { NoLatticeError } from "../../../src/formats/kinds/picture/refusal.js";
import type { Advice } from "../../../src/maze/advice.js";
import { MazeError, type MazeErrorCode } from "../../../src/maze/error.js";

/** An error as plain data, which a worker can send. */
export interface Failure {
  /** It is fit to show, and names no option: `advice` does that. */
  problem: string;
  code?: MazeErrorCode;
  advice?: readonly Advice[];
  /** The file is a picture with no cells in it, in which a route can still be traced. */
  canTrace?: boolean;
}

export function failureOf(error: unknown): Failure {
  if (!(error instanceof MazeError)) return { problem: `wayout could not finish that. ${error}` };
  const { problem, code, advice } = error;
  return { problem, code, advice, canTrace: error instanceof NoLatticeError };
}
