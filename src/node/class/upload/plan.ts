// Decides, before anybody is graded, which row of the teacher's sheet each mark goes into.

import { groupBy, mapBy } from "../../../grade/lists.js";
import type { Platform, Student } from "../../../grade/report/marks.js";
import { MazeError } from "../../../maze/error.js";
import { checkUnicode, columnOf, readSaved, sheetIn } from "../keep/sheet.js";
import { canvasGradebook, canvasGradebookFor, hasAssignment, isCanvasHeader } from "./canvas.js";
import type { Gradebook, Match } from "./gradebook.js";
import { isEnglishWorksheet, isWorksheetHeader, moodleGradebook } from "./moodle.js";
import { otherGradebook, statesMaximum } from "./other.js";

export interface Plan {
  gradebook: Gradebook;
  matches: Match[];
}

const WHERE_TO_GET: Partial<Record<Platform, string>> = {
  Canvas: "the sheet from Export in Canvas's Grades",
  Moodle: `the sheet from "Download grading worksheet" on the assignment's page of submissions in Moodle`,
};
const WITHOUT_SHEET: typeof WHERE_TO_GET = {
  Canvas: ", or --column with the assignment's name",
  Moodle: ". Only that tells a student's number from a group's",
};

export function planUpload(students: readonly Student[], path?: string, column?: string): Plan {
  const platform = students.find(({ origin }) => origin)?.origin?.platform;
  const gradebook =
    path === undefined ? withoutSheet(students, platform, column) : readGradebook(path, platform, column);
  const found = gradebook.match(students);
  const claims = mapBy(found.flat(), (row) => row);
  const isShared = (match: Match): boolean =>
    Array.isArray(match) && match.some((row) => claims.get(row)?.length !== 1);
  const matches = found.map((match) =>
    isShared(match) ? "Their row of the sheet could be another submission's too." : match,
  );
  if (matches.some(Array.isArray)) return { gradebook, matches };
  const where = path === undefined ? "" : ` to a row of ${path}`;
  const reasons = leftOut(students.map(({ student }, at) => [student, matches[at] as string]));
  throw new MazeError("ambiguous", [`No student can be matched${where} for certain.`, ...reasons].join("\n"));
}

function withoutSheet(students: readonly Student[], platform?: Platform, column?: string): Gradebook {
  if (platform === "Canvas" && column !== undefined) return canvasGradebookFor(students, column);
  const sheet = (platform && WHERE_TO_GET[platform]) ?? "your course system's sheet of marks, saved as CSV";
  throw new MazeError(
    "bad-option",
    `--upload needs a sheet to fill in. Give --gradebook with ${sheet}${(platform && WITHOUT_SHEET[platform]) ?? ""}.`,
  );
}

function readGradebook(path: string, platform?: Platform, column?: string): Gradebook {
  const saved = readSaved(path);
  if (saved.text.includes("\0"))
    throw new MazeError("bad-file", `${path} is not a CSV file. Open it, and save it as "CSV UTF-8".`);
  const find = (isHeader: (row: string[], next: string[]) => boolean) => sheetIn(path, saved.text, isHeader);
  const wrongSheet = (): MazeError =>
    new MazeError(
      "bad-file",
      `The submissions are from ${platform}, but ${path} is not ${WHERE_TO_GET[platform as Platform]}. Give that one.`,
    );
  // Canvas goes by the numbers alone, so it does not matter if an accent is lost.
  const canvas = find((row) => isCanvasHeader(row) && (platform === "Canvas" || hasAssignment(row)));
  if (canvas && platform !== "Moodle") return canvasGradebook(path, canvas, column);
  if (canvas || platform === "Canvas") throw wrongSheet();
  checkUnicode(path, saved);
  const worksheet = find(isWorksheetHeader);
  if (worksheet && (platform === "Moodle" || isEnglishWorksheet(worksheet)))
    return moodleGradebook(path, worksheet, column);
  if (platform === "Moodle") throw wrongSheet();
  const hasSeveral = (row: string[]): boolean => row.filter(Boolean).length > 1;
  const sheet =
    find(statesMaximum) ??
    find((row) => hasSeveral(row) && column !== undefined && columnOf(row, column) >= 0) ??
    find(hasSeveral);
  if (sheet) return otherGradebook(path, sheet, column);
  throw new MazeError(
    "bad-file",
    `${path} needs a row of headings, a column of students and a column for the marks.`,
  );
}

/** A line for each reason, with the students that it holds for. */
export function leftOut(reasons: readonly [student: string, reason: string][]): string[] {
  return groupBy(reasons, ([, reason]) => reason).map(
    (same) => `No mark or feedback goes to ${same.map(([student]) => student).join("; ")}. ${same[0][1]}`,
  );
}
