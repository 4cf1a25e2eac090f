import type { Repair } from "../host.js";
import type { Attempt, Question } from "../judge/attempt.js";
import type { Cause } from "./causes/cause.js";
import type { Growth } from "./growth.js";
import type { Trail } from "./trail.js";

/** What is known about one mistake. */
export interface Finding {
  /** The attempts of the battery that it accounts for. */
  failures: readonly Attempt[];
  example: Attempt;
  /** How late students may see its example: 0 for at once. */
  secrecy?: number;
  cause?: Cause;
  repair?: Repair;
  /** The example passes on its own, and fails after this call. */
  earlier?: Question;
  /** It failed once, and that could not be repeated. */
  isUnsteady?: boolean;
  growth?: Growth;
  trail?: Trail;
  /** The example's answer is the solution's way of saying that it found no exit, whatever its form. */
  isMiss?: boolean;
  /** Whether the other function has the very same fault. */
  isInBoth?: boolean;
  /** Failures that look different, but may well come from the same mistake. */
  related: Finding[];
}

export function failuresOf(finding: Finding): Attempt[] {
  return [finding, ...finding.related].flatMap((each) => each.failures);
}
