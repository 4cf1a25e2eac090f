// What the sheets that course systems take back have in common.
import type { Marked, Student } from "../../../grade/report/marks.js";
import { MazeError } from "../../../maze/error.js";
import { columnOf, numberIn } from "../keep/sheet.js";

/** One student in the teacher's sheet. */
export interface Row {
  cells: string[];
  /** How messages name them. */
  name: string;
  /** The platform's number for them. */
  id: string;
  /** What the sheet has for the assignment already. */
  mark: string;
  /** Without one, scores are not scaled. */
  maximum?: number;
}

/** A student's row, or each member's for a group, or else the reason why none is theirs for certain. */
export type Match = Row[] | string;

export interface Gradebook {
  rows: Row[];
  /** A match for each student, in their order. */
  match(students: readonly Student[]): Match[];
  /** Anything about the matches that the teacher should check. */
  remarksOn?(students: readonly Student[]): string[];
  /** The text of marks.csv. */
  filledWith(marks: ReadonlyMap<Row, number>): string;
  /** The name that takes a report to this student, if there is one. */
  reportName(marked: Marked, row: Row): string | undefined;
  /** What the teacher does with each of the two files. */
  steps(marks: string, feedback: string): [string, string];
}

export const NOT_IN_SHEET = "The sheet has no row for them.";

/** The words of a name, without the case, accents and punctuation that platforms change. */
export function wordsOf(name: string): string[] {
  const plain = name.normalize("NFKD").replace(/[\u0300-\u036f'’]/g, "");
  return plain.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
}

/** The same for "Byron, Ada" and "Ada Byron". */
export const inAnyOrder = (name: string): string => wordsOf(name).sort().join(" ");

/**
 * The column that `wanted` names, by its whole heading or by the title in it. Without `wanted`, it is the only
 * one of the `titles`, which are those of the columns that take marks.
 */
export function chooseColumn(
  path: string,
  header: readonly string[],
  titles: ReadonlyMap<number, string>,
  wanted?: string,
): number {
  const fitting = [...titles]
    .filter(([at, title]) => wanted === undefined || columnOf([title, header[at]], wanted) >= 0)
    .map(([at]) => at);
  if (fitting.length === 1) return fitting[0];
  const choices = (fitting.length > 0 ? fitting : [...titles.keys()]).map((at) => `"${header[at]}"`);
  if (choices.length === 0)
    throw new MazeError("bad-file", `${path} has no column for an assignment's marks.`);
  const problem =
    fitting.length > 0
      ? `Which column of ${path} is for these marks?`
      : `${path} has no column "${wanted}" for marks.`;
  throw new MazeError("ambiguous", `${problem} Give --column with one of these: ${choices.join(", ")}.`);
}

export function maximumIn(path: string, cell: string): number {
  const maximum = numberIn(cell);
  if (maximum !== undefined && maximum > 0) return maximum;
  throw new MazeError(
    "bad-file",
    `${path} gives "${cell}" as the maximum, so the scores cannot be scaled to it. ` +
      "Give the assignment a number of points, and download the sheet again.",
  );
}
