// Scores under a rubric.
import { MazeError } from "../../maze/error.js";
import type { Rubric } from "../assignment/rubric.js";
import { type Grade, passes } from "../result.js";

export type Platform = "Canvas" | "Moodle" | "Blackboard" | "Brightspace" | "Gradescope";

export interface Student {
  /** No two students of a class have the same. */
  student: string;
  /** The number or username that the export gives. */
  id?: string;
  late?: boolean;
  /** What the course system says, which the marks need in order to go back to it. */
  origin?: {
    platform: Platform;
    /** Without the section or id that `student` may have been given. */
    name: string;
    email?: string;
    /** Canvas's number for each file. */
    uploads?: { name: string; upload: number }[];
  };
}

/** One student's row. */
export interface Marked extends Student {
  /** The file that was graded, if one was found. */
  file?: string;
  /** About the files that were handed in, such as which of two was chosen. */
  notes: string[];
  /** Or the reason why there is none. */
  grade: Grade | MazeError;
  /** What the teacher typed into the marks sheet in place of the score. */
  adjusted?: number | string;
}

/** Hides the error in sums such as 0.1 + 0.2. */
export function rounded(points: number): number {
  return Number(points.toFixed(6));
}

export const sum = (points: readonly number[]): number =>
  rounded(points.reduce((total, each) => total + each, 0));

export function maxScoreOf({ tests }: Rubric): number {
  return sum(tests.map(({ points }) => points));
}

/**
 * The points for each test. With nothing to grade they are all 0. If the grading itself failed, say because a
 * file could not be read, there are none, so that a student is not given 0 for a problem on the teacher's machine.
 */
export function pointsOf(grade: Grade | MazeError, { tests }: Rubric): number[] | undefined {
  if (grade instanceof MazeError) return grade.code === "io" ? undefined : tests.map(() => 0);
  return tests.map(({ points }, at) => (passes(grade.tests[at]) ? points : 0));
}

export function scoreOf(grade: Grade | MazeError, rubric: Rubric): number | undefined {
  const points = pointsOf(grade, rubric);
  return points && sum(points);
}

/** The score after the one small change that was found, if one was. */
export function scoreIfFixedOf(grade: Grade | MazeError, rubric: Rubric): number | undefined {
  if (grade instanceof MazeError || !grade.testsIfFixed) return undefined;
  return scoreOf({ ...grade, tests: grade.testsIfFixed }, rubric);
}

export function scoreText(grade: Grade | MazeError, rubric: Rubric): string {
  const score = scoreOf(grade, rubric);
  return score === undefined ? "not marked" : `${score} out of ${maxScoreOf(rubric)}`;
}

export function firstFaultOf(grade: Grade | MazeError): string {
  return grade instanceof MazeError ? grade.message : (grade.faults[0]?.headline ?? "");
}
