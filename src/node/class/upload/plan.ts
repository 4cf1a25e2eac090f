// Decides, before anybody is graded, which row of the teacher's sheet each mark goes into, and then fills them in.

import type { Rubric } from "../../../grade/assignment/rubric.js";
import {
  type Marked,
  maxScoreOf,
  type Platform,
  type Student,
  scoreOf,
} from "../../../grade/report/marks.js";
import { MazeError } from "../../../maze/error.js";
import { groupBy } from "../group-by.js";
import { checkUnicode, columnOf, numberIn, readSaved, sheetIn } from "../keep/sheet.js";
import { distinctNames } from "../safe-names.js";
import { canvasGradebook, canvasGradebookFor, hasAssignment, isCanvasHeader } from "./canvas.js";
import type { Gradebook, Match, Row } from "./gradebook.js";
import { isEnglishWorksheet, isWorksheetHeader, moodleGradebook } from "./moodle.js";
import { otherGradebook, statesMaximum } from "./other.js";

export interface Plan {
  gradebook: Gradebook;
  matches: Match[];
}

export interface Upload {
  marks: string;
  /** The text of each report, by its name in the zip file. */
  reports: Map<string, string>;
  /** Whom the teacher has to see to, or should know about. */
  notes: string[];
}

const WHERE_TO_GET: Partial<Record<Platform, string>> = {
  Canvas: "the sheet from Export in Canvas's Grades",
  Moodle: `the sheet from "Download grading worksheet" on the assignment's page of submissions in Moodle`,
};

export function planUpload(students: readonly Student[], path?: string, column?: string): Plan {
  const platform = students.find(({ origin }) => origin)?.origin?.platform;
  const gradebook =
    path === undefined ? withoutSheet(students, platform, column) : readGradebook(path, platform, column);
  const found = gradebook.match(students);
  const claimants = new Map<Match[number], number>();
  for (const row of found.flat()) claimants.set(row, (claimants.get(row) ?? 0) + 1);
  const matches = found.map((match) =>
    Array.isArray(match) && match.some((row) => claimants.get(row) !== 1)
      ? "Their row of the sheet could be another submission's too."
      : match,
  );
  if (matches.some(Array.isArray)) return { gradebook, matches };
  const where = path === undefined ? "" : ` to a row of ${path}`;
  const reasons = leftOut(students.map(({ student }, at) => [student, matches[at] as string]));
  throw new MazeError("ambiguous", [`No student can be matched${where} for certain.`, ...reasons].join("\n"));
}

function withoutSheet(students: readonly Student[], platform?: Platform, column?: string): Gradebook {
  if (platform === "Canvas" && column !== undefined) return canvasGradebookFor(students, column);
  const sheet = (platform && WHERE_TO_GET[platform]) ?? "your course system's sheet of marks, saved as CSV";
  const more = {
    Canvas: ", or --column with the assignment's name",
    Moodle: ". Only that tells a student's number from a group's",
  }[platform as string];
  throw new MazeError(
    "bad-option",
    `--upload needs a sheet to fill in. Give --gradebook with ${sheet}${more ?? ""}.`,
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
    find((row) => hasSeveral(row) && columnOf(row, column ?? "") >= 0 && column !== undefined) ??
    find(hasSeveral);
  if (sheet) return otherGradebook(path, sheet, column);
  throw new MazeError(
    "bad-file",
    `${path} needs a row of headings, a column of students and a column for the marks.`,
  );
}

/** `marks` and `reports` are in the order of the students that the plan was made for. */
export function uploadOf(
  { gradebook, matches }: Plan,
  marks: readonly Marked[],
  reports: readonly string[],
  rubric: Rubric,
): Upload {
  const filled = new Map<Row, number>();
  const named: [string, string][] = [];
  const reasons: [string, string][] = [];
  const [replaced, unreported]: string[][] = [[], []];
  const most = maxScoreOf(rubric);
  for (const [at, marked] of marks.entries()) {
    const [match, score] = [matches[at], scoreFor(marked, rubric)];
    if (typeof match === "string" || typeof score === "string") {
      reasons.push([marked.student, typeof match === "string" ? match : (score as string)]);
      continue;
    }
    for (const row of match) {
      if (/^EX(?:cused|empt)?$/i.test(row.mark)) {
        reasons.push([row.name, "The sheet has them as excused."]);
        continue;
      }
      const maximum = row.maximum ?? most;
      const mark = Math.min(Number(((score * maximum) / (most || 1)).toFixed(2)), maximum);
      filled.set(row, mark);
      if (row.mark !== "" && numberIn(row.mark) !== mark)
        replaced.push(`${row.name}, ${row.mark} by ${mark}`);
      const name = gradebook.reportName(marked, row, marked.file);
      if (name === undefined) unreported.push(marked.student);
      else named.push([name, reports[at]]);
    }
  }
  const matched = new Set(matches.flat());
  const absent = gradebook.rows.filter((row) => !matched.has(row)).map(({ name }) => name);
  const listed = (words: string, names: readonly string[]): string[] =>
    names.length > 0 ? [`${words}: ${names.join("; ")}.`] : [];
  // A student who is listed twice gets one report.
  const distinct = groupBy(named, (entry) => entry.join()).map(([first]) => first);
  const names = distinctNames(distinct.map(([name]) => name));
  return {
    marks: gradebook.filledWith(filled),
    reports: new Map(distinct.map(([, report], at) => [names[at], report])),
    notes: [
      ...leftOut(reasons),
      ...(gradebook.remarksOn?.(marks) ?? []),
      ...listed("These are in the sheet but have no submission, so their marks stay as they are", absent),
      ...listed("These marks in the sheet are replaced", replaced),
      ...listed(
        "Canvas takes a report only for a file that was uploaded to it, so these get none",
        unreported,
      ),
      ...(gradebook.rows.some(({ maximum }) => maximum === undefined)
        ? [`No sheet gives the maximum, so the marks are out of ${most}. Check that the assignment is too.`]
        : []),
    ],
  };
}

/** Or the reason why there is none to upload. */
function scoreFor({ grade, adjusted }: Marked, rubric: Rubric): number | string {
  const score = adjusted ?? scoreOf(grade, rubric);
  if (score === undefined) return "They were not graded.";
  if (typeof score === "number" && score >= 0 && score <= maxScoreOf(rubric)) return score;
  return `The score that you typed is not a number from 0 to ${maxScoreOf(rubric)}.`;
}

/** A line for each reason, with the students that it holds for. */
function leftOut(reasons: readonly [student: string, reason: string][]): string[] {
  return groupBy(reasons, ([, reason]) => reason).map(
    (same) => `No mark or feedback goes to ${same.map(([student]) => student).join("; ")}. ${same[0][1]}`,
  );
}
