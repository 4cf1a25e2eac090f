// Any other sheet with a row for each student: Blackboard's, Brightspace's or the teacher's own.

import { mapBy } from "../../../grade/lists.js";
import type { Student } from "../../../grade/report/marks.js";
import { reportNameOf } from "../keep/reports.js";
import { csvOf, forExcel, isBlank, nameKey, numbersFor, type Sheet, tidy } from "../keep/sheet.js";
import {
  chooseColumn,
  type Gradebook,
  inAnyOrder,
  type Match,
  maximumIn,
  NOT_IN_SHEET,
  type Row,
} from "./gradebook.js";

/** `Maze [Total Pts: 20 Score] |123` is Blackboard's, and `Maze Points Grade <Numeric MaxPoints:20>` Brightspace's. */
const WITH_MAXIMUM =
  /^(?<title>.*?)(?: Points Grade)? *(?:\[Total Pts: *|<Numeric MaxPoints:)(?<maximum>[\d.,]+)/i;

export const statesMaximum = (row: string[]): boolean => row.some((cell) => WITH_MAXIMUM.test(cell));

export function otherGradebook(path: string, sheet: Sheet, wanted?: string): Gradebook {
  const header = sheet.header.map(tidy);
  const stated = header.map((cell) => WITH_MAXIMUM.exec(cell)?.groups);
  const isPlatforms = statesMaximum(header);
  // In a sheet of the teacher's own, only they can say which column is meant, so every one is offered.
  const titles = new Map(
    header.flatMap((cell, at): [number, string][] =>
      (isPlatforms ? stated[at] : cell) ? [[at, stated[at]?.title ?? cell]] : [],
    ),
  );
  const column = chooseColumn(path, header, titles, wanted);
  const maximum = stated[column] && maximumIn(path, stated[column].maximum);
  const rows = sheet.rows
    .filter((cells) => !isBlank(cells))
    .map((all) => {
      const cells = all.filter((_, at) => at !== column && !stated[at]);
      const name = cells.map(tidy).filter(Boolean).slice(0, 3).join(" ");
      return { all, cells, name, id: "", mark: tidy(all[column]), maximum };
    });
  // The platforms read commas and points, whatever a spreadsheet has made of their sheet since.
  const delimiter = isPlatforms ? "," : sheet.delimiter;
  const spell = numbersFor({ ...sheet, delimiter });
  return {
    rows,
    match: (students) => matchByColumns(students, rows),
    filledWith: (marks) => {
      const marksByCells = new Map(rows.map((row) => [row.all, marks.get(row)]));
      const body = sheet.rows.map((cells) => {
        const mark = marksByCells.get(cells);
        return mark === undefined ? cells : cells.with(column, spell(mark));
      });
      return forExcel(csvOf([...(isPlatforms ? [] : sheet.above), sheet.header, ...body], delimiter));
    },
    reportName: ({ student }) => `${reportNameOf(student)}.txt`,
    steps: (marks, feedback) => [
      `Import ${marks} where you downloaded the sheet, and check the changes that it lists.`,
      `Hand out the reports in ${feedback} yourself. Only Canvas and Moodle can take them as they are.`,
    ],
  };
}

/** Brightspace writes a # before an id. */
const asId = (cell: string): string => nameKey(tidy(cell).replace(/^#/, "")).toLowerCase();

interface Key {
  ofStudent(student: Student): string;
  ofCells(cells: string): string;
  /** How many columns side by side may hold it. */
  widths: number[];
}

/** The surest first. The number in Brightspace's export is not one that its sheets show. */
const KEYS: readonly Key[] = [
  {
    ofStudent: ({ student, id = "", origin }) =>
      asId(!origin ? student : origin.platform === "Brightspace" ? "" : id),
    ofCells: asId,
    widths: [1],
  },
  { ofStudent: ({ origin }) => asId(origin?.email ?? ""), ofCells: asId, widths: [1] },
  {
    ofStudent: ({ student, origin }) => inAnyOrder(origin?.name ?? student),
    ofCells: inAnyOrder,
    widths: [1, 2],
  },
];

/**
 * Tries each key on each column, and goes by the one that finds most of the class. `mayMatch` rules out cells
 * that could equal a key only by chance.
 */
export function matchByColumns(
  students: readonly Student[],
  rows: readonly Row[],
  mayMatch: (cell: string, row: Row) => boolean = () => true,
): Match[] {
  const readings = KEYS.flatMap(({ ofStudent, ofCells, widths }, rank) =>
    widths.flatMap((width) =>
      (rows[0]?.cells ?? []).map((_, at) => {
        const keyOf = (row: Row): string =>
          ofCells(
            row.cells
              .slice(at, at + width)
              .filter((cell) => mayMatch(tidy(cell), row))
              .join(" "),
          );
        const byKey = mapBy(rows, keyOf);
        byKey.delete("");
        const found = students.map((student) => byKey.get(ofStudent(student)) ?? []);
        return { rank, found, count: found.filter(({ length }) => length > 0).length };
      }),
    ),
  ).filter(({ count }) => 2 * count > students.length);
  // Where the sheet has the students' ids, a name alone is not enough.
  const [best, ...rest] = readings.sort((a, b) => a.rank - b.rank || b.count - a.count);
  if (!best)
    return students.map(() => "No column of the sheet has the ids or the names of most of the class.");
  const rivals = rest.filter(({ rank, count }) => rank === best.rank && count === best.count);
  return students.map((_, at) => {
    const found = new Set([best, ...rivals].flatMap((reading) => reading.found[at]));
    if (found.size === 0) return NOT_IN_SHEET;
    return found.size === 1 ? [...found] : "More than one row of the sheet could be theirs.";
  });
}
