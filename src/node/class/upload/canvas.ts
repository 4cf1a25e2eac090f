// Canvas's gradebook. The rules are those of its lib/gradebook_importer.rb and of Re-Upload Submissions.

import { mapBy } from "../../../grade/lists.js";
import type { Marked, Student } from "../../../grade/report/marks.js";
import { MazeError } from "../../../maze/error.js";
import { isNotebook, isProgram } from "../../solution/code.js";
import { asText, columnOf, csvOf, nameKey, numberIn, type Sheet, tidy } from "../keep/sheet.js";
import { chooseColumn, type Gradebook, type Match, maximumIn, NOT_IN_SHEET, type Row } from "./gradebook.js";
import { matchByColumns } from "./other.js";

/** Only an assignment's heading ends in its number. */
const ASSIGNMENT = /^(.*) \(\d+\)$/;
const ANONYMOUS = "Canvas takes no marks from a file while grading is anonymous. Enter them in SpeedGrader.";

const BY_GROUP =
  "The export has the names of groups, so each mark goes to the one member whose id the files have. " +
  "Check that Canvas gives it to the others.";

const STUDENT_COLUMN =
  /^(?:Student|LastName|FirstName|(?:SIS User |SIS Login |Integration )?ID|Root Account|Section)$/i;
const TOTAL_COLUMN = /(?:Current|Final|Override) (?:Score|Points|Grade)/i;

export function isCanvasHeader(row: string[]): boolean {
  const has = (name: string): boolean => columnOf(row, name) >= 0;
  return (has("Student") || has("LastName")) && has("ID") && has("Section");
}

export const hasAssignment = (row: string[]): boolean => row.some((cell) => ASSIGNMENT.test(cell));

export function canvasGradebook(path: string, sheet: Sheet, wanted?: string): Gradebook {
  const header = sheet.header.map(tidy);
  const titles = new Map(
    header.flatMap((cell, at): [number, string][] => {
      const title = ASSIGNMENT.exec(cell)?.[1] ?? (wanted === undefined ? undefined : cell);
      return title && !STUDENT_COLUMN.test(cell) && !TOTAL_COLUMN.test(cell) ? [[at, title]] : [];
    }),
  );
  const column = chooseColumn(path, header, titles, wanted);
  const cellOf = (cells: string[], name: string): string => tidy(cells[columnOf(header, name)] ?? "");
  const idOf = (cells: string[]): string => /^\d+$/.exec(nameKey(cellOf(cells, "ID")))?.[0] ?? "";
  const points =
    sheet.rows.find((cells) => cells.some((cell) => /^Points Possible$/i.test(tidy(cell)))) ??
    // Whatever it is called, it comes before the students.
    sheet.rows.slice(0, sheet.rows.findIndex(idOf)).find((cells) => numberIn(cells[column]) !== undefined);
  const maximum = points && maximumIn(path, points[column]);
  const rows = sheet.rows.filter(idOf).map((cells) => ({
    cells: cells.filter((_, at) => STUDENT_COLUMN.test(header[at])),
    name: cellOf(cells, "Student") || `${cellOf(cells, "LastName")}, ${cellOf(cells, "FirstName")}`,
    id: idOf(cells),
    section: cellOf(cells, "Section"),
    mark: tidy(cells[column]),
    maximum,
  }));
  return gradebookOf(rows, header[column]);
}

/** The export alone has all that Canvas needs, but for the assignment's name and its maximum. */
export function canvasGradebookFor(students: readonly Student[], column: string): Gradebook {
  const rows = students.flatMap(({ student, id, origin }) =>
    id ? { cells: [], name: origin?.name ?? student, id, section: "", mark: "" } : [],
  );
  if (asText(column) !== column || column.trim() === "")
    throw new MazeError("bad-option", "Give --column the assignment's name, or give --gradebook.");
  return gradebookOf(rows, column);
}

function gradebookOf(rows: (Row & { section: string })[], column: string): Gradebook {
  return {
    rows,
    match: (students) =>
      students.some(({ origin }) => origin?.platform === "Canvas")
        ? matchByIds(students, rows)
        : // Another system's number for a student is never Canvas's.
          matchByColumns(students, rows, (cell, { id }) => cell !== id),
    remarksOn: (students) => (areGroups(students, rows) ? [BY_GROUP] : []),
    // Canvas takes any other column for an assignment, and an empty cell for a mark to remove.
    filledWith: (marks) =>
      csvOf([
        ["Student", "ID", "Section", column],
        ...rows
          .filter((row) => marks.has(row))
          .map((row) => [asText(row.name), row.id, asText(row.section), String(marks.get(row))]),
      ]),
    reportName,
    steps: (marks, feedback) => [
      `In Canvas, open Grades, choose Import, and upload ${marks}. Check the changes to "${column}", and save them.`,
      `On the assignment's page, choose Re-Upload Submissions, and upload ${feedback}.`,
    ],
  };
}

/** Canvas runs a name together in a file's name. Letters outside ASCII may not have survived, there or in the sheet. */
function lettersOf(name: string): string {
  const letters = name.normalize().toLowerCase().match(/[a-z]/g) ?? [];
  return letters.sort().join("");
}

const spellingsOf = (name: string): string[] => [
  lettersOf(name),
  lettersOf(name.normalize("NFD").replace(/\p{M}/gu, "")),
];

/** A group's files have the group's name, and the id of one of its members. */
function areGroups(students: readonly Student[], rows: readonly Row[]): boolean {
  const names = new Set(rows.flatMap(({ name }) => spellingsOf(name)));
  return students.every(({ origin }) => origin?.platform === "Canvas" && !names.has(lettersOf(origin.name)));
}

function matchByIds(students: readonly Student[], rows: readonly Row[]): Match[] {
  const byId = mapBy(rows, ({ id }) => id);
  const isByGroup = areGroups(students, rows);
  return students.map(({ id = "", origin }) => {
    if (origin?.platform !== "Canvas") return "Their files are not named as Canvas names them.";
    if (id === "") return ANONYMOUS;
    // A student in two sections can be listed twice.
    const [row, ...repeats] = byId.get(id) ?? [];
    if (!row) return NOT_IN_SHEET;
    const isTheirs = ({ name }: Row): boolean =>
      isByGroup || spellingsOf(name).includes(lettersOf(origin.name));
    const other = [row, ...repeats].find((each) => !isTheirs(each) || each.name !== row.name);
    return other ? `The sheet gives their id, ${id}, to ${other.name}.` : [row, ...repeats];
  });
}

/** Canvas reads the first two numbers as the student and an upload, whose name the report is then shown under. */
function reportName({ origin, file }: Marked, { id }: Row): string | undefined {
  const uploads = origin?.uploads ?? [];
  const texts = uploads.filter(({ name }) => isProgram(name) && !isNotebook(name));
  const chosen = texts.find(({ name }) => name === file) ?? texts[0] ?? uploads[0];
  const name = origin?.name.replace(/[^\p{L}]/gu, "") || "student";
  return chosen && `${name}_${id}_${chosen.upload}_feedback.txt`;
}
