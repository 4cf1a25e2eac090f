// A cause is a known mistake. One small maze fits many stories, so each cause makes a prediction that only that
// mistake would fulfil, and is named only if the prediction holds on every maze that it is tried on.
import type { Maze } from "../../../maze/maze.js";
import { type Asked, isExercise } from "../../assignment/assignment.js";
import type { Task } from "../../host.js";
import type { Attempt } from "../../judge/attempt.js";
import type { Candidate } from "../../judge/candidate.js";
import type { FaultCode } from "../../result.js";

/** What there is to go on, for one function. */
export interface Evidence {
  task: Task;
  asked: Asked;
  /** The failures to be explained, the smallest first. */
  failures: readonly Attempt[];
  /** All of the function's attempts, right and wrong. */
  history: readonly Attempt[];
  /** The mazes of the battery that the function may be asked. */
  mazes: readonly Maze[];
  candidate: Candidate;
}

export interface Cause {
  code: FaultCode;
  /** Follows the function's name. */
  headline: string;
  advice: string | ((example: Attempt) => string);
  /** Whether a failure makes a clear example. Without this, all do. */
  shows?(attempt: Attempt): boolean;
  /**
   * For a cause that guesses at how the code works, where others only describe its answers: the kinds of edit that
   * agree with it. It is dropped if the solution is repaired by any other.
   */
  borneOutBy?: readonly string[];
}

/** Gives its cause if the evidence confirms it. */
export type Theory = (evidence: Evidence) => Cause | undefined | Promise<Cause | undefined>;

/** For a theory about Positions and exits that another assignment may rule out. */
export function ofExercise(theory: Theory): Theory {
  return (evidence) => (isExercise(evidence.candidate.assignment) ? theory(evidence) : undefined);
}
