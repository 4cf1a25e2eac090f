// Scores under a rubric, and the marks sheet.
import Papa from "papaparse";
import { MazeError } from "../../maze/error.js";
import { type Grade, passes } from "../result.js";
import { printableName } from "./printable.js";
import type { Rubric } from "./rubric.js";

/** One student's row. */
export interface Marked {
  student: string;
  /** The student's number in Canvas or Moodle. */
  id?: string;
  late?: boolean;
  /** The file that was graded, if one was found. */
  file?: string;
  /** About the files that were handed in, such as which of two was chosen. */
  notes: string[];
  /** Or the reason why there is none. */
  grade: Grade | MazeError;
}

const FIRST_COLUMNS = ["student", "score", "max_score", "first_fault"];
const LAST_COLUMNS = ["id", "late", "file", "notes"];
/** A spreadsheet would run a cell that starts like this as a formula. */
const FORMULA = /^\s*[=+\-@]/;

/** Hides the error in sums such as 0.1 + 0.2. */
export function rounded(points: number): number {
  return Number(points.toFixed(6));
}

const sum = (points: readonly number[]): number => rounded(points.reduce((total, each) => total + each, 0));

export function maxScoreOf({ tests }: Rubric): number {
  return sum(tests.map(({ points }) => points));
}

/**
 * The points for each test. With nothing to grade they are all 0. If the grading itself failed, say because a
 * file could not be read, there are none, so that a student is not given 0 for a problem on the teacher's machine.
 */
function pointsOf(grade: Grade | MazeError, { tests }: Rubric): number[] | undefined {
  if (grade instanceof MazeError) return grade.code === "io" ? undefined : tests.map(() => 0);
  return tests.map(({ points }, at) => (passes(grade.tests[at]) ? points : 0));
}

export function scoreOf(grade: Grade | MazeError, rubric: Rubric): number | undefined {
  const points = pointsOf(grade, rubric);
  return points && sum(points);
}

export function scoreText(grade: Grade | MazeError, rubric: Rubric): string {
  const score = scoreOf(grade, rubric);
  return score === undefined ? "not marked" : `${score} out of ${maxScoreOf(rubric)}`;
}

export function firstFaultOf(grade: Grade | MazeError): string {
  return grade instanceof MazeError ? grade.message : (grade.faults[0]?.headline ?? "");
}

export function marksSheetOf(marks: readonly Marked[], rubric: Rubric): string {
  const header = [
    ...FIRST_COLUMNS,
    ...rubric.tests.map(({ task, group }) => `${task}: ${group}`),
    ...LAST_COLUMNS,
  ];
  const rows = marks.map(({ student, id = "", late, file = "", notes, grade }) => [
    student,
    scoreOf(grade, rubric) ?? "",
    maxScoreOf(rubric),
    firstFaultOf(grade),
    ...(pointsOf(grade, rubric)?.map(rounded) ?? rubric.tests.map(() => "")),
    id,
    late ? "late" : "",
    file,
    [...notes, ...(grade instanceof MazeError ? [] : grade.notes.map(({ text }) => text))].join(" "),
  ]);
  const cells = [header, ...rows].map((row) =>
    row.map((cell) => (typeof cell === "string" ? asText(cell) : cell)),
  );
  const sheet = `${Papa.unparse(cells, { escapeFormulae: FORMULA })}\r\n`;
  // Excel needs a byte order mark to read UTF-8. Other programs can trip over one, so plain ASCII gets none.
  return /\P{ASCII}/u.test(sheet) ? `\ufeff${sheet}` : sheet;
}

/** Where the list separator is ";", a spreadsheet starts a new cell there, which could be a formula too. */
function asText(cell: string): string {
  return printableName(cell).replace(/;(?=\s*[=+\-@])/g, ";'");
}

/** Whether a file is a sheet from an earlier run, which may be replaced. */
export function isMarksSheet(text: string): boolean {
  return text.replace(/^\ufeff/, "").startsWith(FIRST_COLUMNS.join(","));
}
