// Moodle's grading worksheet. The rules are those of its mod/assign/feedback/offline/importgradeslib.php and
// feedback/file/importziplib.php. The headings are in the teacher's language, so columns are found by what they hold.

import { groupBy, mapBy } from "../../../grade/lists.js";
import type { Student } from "../../../grade/report/marks.js";
import { MazeError } from "../../../maze/error.js";
import { columnOf, csvOf, isBlank, numberIn, type Sheet, tidy } from "../keep/sheet.js";
import { safeName } from "../safe-names.js";
import {
  chooseColumn,
  type Gradebook,
  inAnyOrder,
  type Match,
  maximumIn,
  NOT_IN_SHEET,
  type Row,
  wordsOf,
} from "./gradebook.js";
import { matchByColumns } from "./other.js";

/** As in "Participant 17". */
const PARTICIPANT = /^\D+(\d+)$/;
const ENGLISH = { id: "Identifier", grade: "Grade", maximum: "Maximum grade" };
/** After the participant's number and, unless marking is blind, their name. */
const FIRST_OTHER_COLUMN = 2;

const numberOf = (cells: readonly string[]): string | undefined =>
  PARTICIPANT.exec(tidy(cells[0] ?? ""))?.[1];

export const isWorksheetHeader = (row: string[], next: string[]): boolean =>
  row.filter(Boolean).length >= 3 && numberOf(row) === undefined && numberOf(next) !== undefined;
export const isEnglishWorksheet = ({ header }: Sheet): boolean => columnOf(header, ENGLISH.id) === 0;

export function moodleGradebook(path: string, sheet: Sheet, wanted?: string): Gradebook {
  const participants = sheet.rows.filter((cells) => numberOf(cells) !== undefined);
  const grade = gradeColumnOf(path, { ...sheet, rows: participants });
  if (wanted !== undefined) chooseColumn(path, sheet.header, new Map([[grade, sheet.header[grade]]]), wanted);
  const maximum = isEnglishWorksheet(sheet) ? columnOf(sheet.header, ENGLISH.maximum) : grade + 1;
  const rows = participants.map((cells) => ({
    cells,
    name: grade > 1 ? `${tidy(cells[1])} (${tidy(cells[0])})` : tidy(cells[0]),
    id: numberOf(cells) as string,
    mark: tidy(cells[grade]),
    maximum: maximum < 0 ? undefined : maximumIn(path, cells[maximum]),
  }));
  // Moodle reads a point in every language, but drops what follows a comma unless that is its own decimal sign.
  const isAsDownloaded = sheet.delimiter === "," && !isEnglishWorksheet(sheet);
  const point = isAsDownloaded && /^\d+,\d+$/.test(participants[0][maximum]) ? "," : ".";
  return {
    rows,
    match: (students) =>
      students.some(({ origin }) => origin?.platform === "Moodle")
        ? matchByNumbers(students, rows)
        : matchByColumns(students, rows, (cell, { cells }) => !cells.slice(grade).includes(cell)),
    // Every other cell goes back as it came, since an empty comment would remove the one in Moodle.
    filledWith: (marks) =>
      csvOf([
        sheet.header.map((cell) => cell.trim()),
        ...rows.map((row) => {
          const mark = marks.get(row)?.toString().replace(".", point);
          return row.cells.with(0, row.cells[0].trim()).with(grade, mark ?? row.cells[grade]);
        }),
      ]),
    reportName: ({ student, origin }, { id }) => {
      // Moodle reads the number after the first underscore, and passes over a name that looks hidden.
      const name =
        safeName(origin?.name ?? student)
          .replace(/_|^[.~]/g, " ")
          .trim() || "Participant";
      return `${name}_${id}_assignsubmission_file_feedback.txt`;
    },
    steps: (marks, feedback) => [
      `On the assignment's page of submissions in Moodle, choose "Upload grading worksheet", and upload ${marks}.`,
      `Only then choose "Upload multiple feedback files in a zip", and upload ${feedback}. ` +
        "In the other order, Moodle skips the marks.",
    ],
  };
}

/** The grade stands before the maximum, which is the last column to have one number all the way down. */
function gradeColumnOf(path: string, sheet: Sheet): number {
  const { header, rows } = sheet;
  const holds = (at: number, isRight: (cell: string) => boolean): boolean =>
    rows.every((cells) => isRight(cells[at]));
  const maximum = header.findLastIndex(
    (_, at) =>
      at >= FIRST_OTHER_COLUMN &&
      holds(at, (cell) => numberIn(cell) !== undefined && numberIn(cell) === numberIn(rows[0][at])) &&
      holds(at - 1, (cell) => isBlank([cell]) || numberIn(cell) !== undefined),
  );
  const grade = isEnglishWorksheet(sheet) ? columnOf(header, ENGLISH.grade) : maximum - 1;
  // In place of the maximum, a scale has its steps, a line each.
  if (grade > 0 && !rows[0][grade + 1]?.includes("\n")) return grade;
  throw new MazeError(
    "bad-file",
    `${path} has no column of grades with their maximum beside it. Give the assignment a number of points ` +
      "in place of a scale, download the grading worksheet again, and give it as it comes.",
  );
}

/** A group's folder has the group's number where a student's has theirs, so a number counts only with the name. */
function matchByNumbers(students: readonly Student[], rows: readonly Row[]): Match[] {
  const byId = mapBy(rows, ({ id }) => id);
  const matches = students.map(({ id = "", origin }): Match => {
    if (origin?.platform !== "Moodle") return "Their files are not named as Moodle names them.";
    const found = byId.get(id) ?? [];
    if (found.length === 0) return NOT_IN_SHEET;
    const other = found.find((row) => !isCalled(row, origin.name));
    return other ? `The sheet gives their number to ${other.name}.` : found;
  });
  return matches.some(Array.isArray) ? matches : (matchByGroups(students, rows) ?? matches);
}

/** The worksheet of an assignment for groups has a column with each student's group. */
function matchByGroups(students: readonly Student[], rows: readonly Row[]): Match[] | undefined {
  const columns = rows[0].cells.map((_, at) => {
    const groups = groupBy(rows, ({ cells }) => tidy(cells[at]));
    // A folder's name lacks some punctuation, so two groups can have the same.
    const byName = mapBy(groups, ([{ cells }]) => joined(cells[at]));
    byName.delete("");
    return students.map(({ origin }) => byName.get(joined(origin?.name ?? "")) ?? []);
  });
  const [column, ...others] = columns.slice(FIRST_OTHER_COLUMN).filter((found) => found.flat().length > 0);
  if (!column || others.length > 0) return undefined;
  return column.map((groups) =>
    groups.length === 1 ? groups[0] : "No one group in the sheet has their name.",
  );
}

const joined = (name: string): string => wordsOf(name).join("");

function isCalled({ cells: [participant, own], id }: Row, name: string): boolean {
  // Before version 4.1, a member of a group is GROUP-NAME.
  const endings = name.split("-").map((_, at, parts) => parts.slice(at).join("-"));
  const isOwn = (ending: string): boolean =>
    joined(ending) === joined(own) || inAnyOrder(ending) === inAnyOrder(own);
  // Under blind marking, everybody is called Participant.
  return (joined(own) !== "" && endings.some(isOwn)) || joined(name) + id === joined(participant);
}
