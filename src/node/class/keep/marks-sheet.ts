// The sheet that --csv writes. A later run updates the rows of the students that it grades, and keeps all else.
import type { Rubric, TestName } from "../../../grade/assignment/rubric.js";
import type { Marked } from "../../../grade/report/marks.js";
import { MazeError } from "../../../maze/error.js";
import { wouldBeLost } from "../../io-error.js";
import { type Layout, MarksRow, type Update } from "./marks-row.js";
import type { Known } from "./roster.js";
import {
  asText,
  checkUnicode,
  columnOf,
  csvOf,
  forExcel,
  nameKey,
  numbersFor,
  type SavedText,
  type Sheet,
  sheetIn,
  tidy,
} from "./sheet.js";

const FIRST_COLUMNS = ["student", "score", "max_score", "first_fault"];
const LAST_COLUMNS = ["id", "late", "file", "notes", "score_if_fixed", "seed", "checksums"];

const headingOf = ({ task, group }: TestName): string => asText(`${task}: ${group}`);

export class MarksSheet {
  readonly #sheet: Sheet;
  readonly #layout: Layout;
  readonly #hadByteOrderMark: boolean;
  readonly #rows = new Map<string, MarksRow>();

  /** Refuses an `old` file that is anything but a marks sheet for the same assignment. */
  constructor(path: string, rubric: Rubric, old?: SavedText) {
    this.#hadByteOrderMark = old?.hasByteOrderMark ?? false;
    this.#sheet = old?.text.trim()
      ? oldSheetIn(path, old, rubric)
      : { above: [], header: [], rows: [], delimiter: "," };
    this.#layout = layOut(this.#sheet, rubric);
    for (const row of this.#sheet.rows.map((cells) => new MarksRow(cells, this.#layout))) {
      const student = row.get("student");
      if (this.#rows.has(nameKey(student)))
        throw new MazeError(
          "ambiguous",
          `${path} has two rows for ${student}. Keep one, or rename the other.`,
        );
      if (student !== "") this.#rows.set(nameKey(student), row);
    }
  }

  get students(): Known[] {
    return [...this.#rows.values()].map((row) => ({
      student: row.get("student").replace(/^'(?=\s*[=+\-@])/, ""),
      id: tidy(row.get("id")),
      file: tidy(row.get("file")),
    }));
  }

  hasScore(student: string): boolean {
    return Boolean(this.#rows.get(nameKey(student))?.get("score"));
  }

  update(marked: Marked, seed: number): Update {
    return (this.#rows.get(nameKey(marked.student)) ?? this.#addRow(marked.student)).update(marked, seed);
  }

  toString(): string {
    const { above, header, rows, delimiter } = this.#sheet;
    return forExcel(csvOf([...above, header, ...rows], delimiter), this.#hadByteOrderMark);
  }

  #addRow(student: string): MarksRow {
    const cells = this.#sheet.header.map(() => "");
    const row = new MarksRow(cells, this.#layout);
    row.set("student", student);
    this.#sheet.rows.push(cells);
    this.#rows.set(nameKey(student), row);
    return row;
  }
}

/** Finds our columns, and adds those that the sheet lacks. */
function layOut(sheet: Sheet, rubric: Rubric): Layout {
  const { header, rows } = sheet;
  const current = rubric.tests.map(headingOf);
  const isTest = (cell: string): boolean => rubric.tests.some(({ task }) => cell.startsWith(`${task}: `));
  const tests = [
    ...current,
    ...header.map(tidy).filter((cell) => isTest(cell) && columnOf(current, cell) < 0),
  ];
  const columns: Layout["columns"] = {};
  for (const heading of [...FIRST_COLUMNS, ...tests, ...LAST_COLUMNS]) {
    if (columnOf(header, heading) < 0) header.push(heading);
    columns[heading] = columnOf(header, heading);
  }
  for (const row of rows) while (row.length < header.length) row.push("");
  return { rubric, tests, columns, spell: numbersFor(sheet) };
}

function oldSheetIn(path: string, old: SavedText, { tests }: Rubric): Sheet {
  const has = (row: readonly string[], name: string): boolean => columnOf(row, name) >= 0;
  const hasTest = (row: readonly string[]): boolean => tests.some((test) => has(row, headingOf(test)));
  const sheet = sheetIn(
    path,
    old.text,
    (row) => has(row, "student") && has(row, "score") && (has(row, "first_fault") || hasTest(row)),
  );
  if (!sheet) throw wouldBeLost(path, "is not a marks sheet from wayout");
  if (!hasTest(sheet.header) && sheet.header.some((cell) => /^[\w.]+: /.test(cell)))
    throw wouldBeLost(
      path,
      "has the marks for another assignment",
      "Give that assignment's --rubric, or choose another name.",
    );
  checkUnicode(path, old);
  return sheet;
}
