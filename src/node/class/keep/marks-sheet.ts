// The sheet that --csv writes. A later run updates the rows of the students that it grades, and keeps all else.
//
// A row's last cell has checksums of what we wrote in the others, which tell our values from the teacher's. What the
// teacher typed stands while the tests give the same points. After that it moves to the notes.
import type { Rubric, TestName } from "../../../grade/assignment/rubric.js";
import {
  firstFaultOf,
  type Marked,
  maxScoreOf,
  pointsOf,
  rounded,
  scoreIfFixedOf,
  scoreOf,
  sum,
} from "../../../grade/report/marks.js";
import { MazeError } from "../../../maze/error.js";
import { wouldBeLost } from "../../io-error.js";
import { checksumOf } from "./checksum.js";
import { type Known, nameKey } from "./roster.js";
import {
  asText,
  checkUnicode,
  columnOf,
  csvOf,
  forExcel,
  numberIn,
  numbersFor,
  type SavedText,
  type Sheet,
  sheetIn,
  tidy,
} from "./sheet.js";

const FIRST_COLUMNS = ["student", "score", "max_score", "first_fault"];
const LAST_COLUMNS = ["id", "late", "file", "notes", "score_if_fixed", "seed", "checksums"];
/** Our part of the notes. The rest of the cell is the teacher's. */
const OUR_NOTES = /\[wayout: ([^\]]*)\]/g;

/** Cells of one row, by their headings. */
type Cells = Record<string, string | number | undefined>;

/** The same for a value and for whatever a spreadsheet makes of it. */
const plainValueOf = (cell: Cells[string]): string | number =>
  numberIn(String(cell ?? "")) ?? nameKey(String(cell ?? ""));

function checksumOfCells(cells: Cells): string {
  const filled = Object.entries(cells).filter(([, cell]) => plainValueOf(cell) !== "");
  return checksumOf(
    filled
      .map(([heading, cell]) => `${heading}=${plainValueOf(cell)}`)
      .sort()
      .join("\n"),
  );
}

const headingOf = ({ task, group }: TestName): string => asText(`${task}: ${group}`);

export class MarksSheet {
  readonly #rubric: Rubric;
  readonly #sheet: Sheet;
  readonly #hadByteOrderMark: boolean;
  readonly #spell: (number: number) => string;
  /** The column of each of our headings, and of each test from a run with other mazes. */
  readonly #columns = new Map<string, number>();
  readonly #tests: string[];
  readonly #rows = new Map<string, string[]>();

  /** Refuses an `old` file that is anything but a marks sheet for the same assignment. */
  constructor(path: string, rubric: Rubric, old?: SavedText) {
    this.#rubric = rubric;
    this.#hadByteOrderMark = old?.hasByteOrderMark ?? false;
    this.#sheet = old?.text.trim()
      ? oldSheetIn(path, old, rubric)
      : { above: [], header: [], rows: [], delimiter: "," };
    this.#spell = numbersFor(this.#sheet);
    const { header, rows } = this.#sheet;
    const current = rubric.tests.map(headingOf);
    const isTest = (cell: string): boolean => rubric.tests.some(({ task }) => cell.startsWith(`${task}: `));
    this.#tests = [
      ...current,
      ...header.map(tidy).filter((cell) => isTest(cell) && columnOf(current, cell) < 0),
    ];
    for (const name of [...FIRST_COLUMNS, ...this.#tests, ...LAST_COLUMNS]) {
      const column = columnOf(header, name);
      this.#columns.set(name, column >= 0 ? column : header.push(name) - 1);
    }
    for (const row of rows) {
      while (row.length < header.length) row.push("");
      const student = this.#cell(row, "student");
      if (student.trim() === "") continue;
      if (this.#rows.has(nameKey(student))) {
        throw new MazeError(
          "ambiguous",
          `${path} has two rows for ${student}. Keep one, or rename the other.`,
        );
      }
      this.#rows.set(nameKey(student), row);
    }
  }

  get students(): Known[] {
    return [...this.#rows.values()].map((row) => ({
      student: this.#cell(row, "student").replace(/^'(?=\s*[=+\-@])/, ""),
      id: tidy(this.#cell(row, "id")),
      file: tidy(this.#cell(row, "file")),
    }));
  }

  hasScore(student: string): boolean {
    return this.#cell(this.#rows.get(nameKey(student)) ?? [], "score") !== "";
  }

  /** Gives the score that the teacher has put in place of the tests', and anything that they should be told. */
  update(marked: Marked, seed: number): { adjusted?: Marked["adjusted"]; change?: string } {
    const { student, grade, id, late, file } = marked;
    const row = this.#rows.get(nameKey(student)) ?? this.#addRow(student);
    const [score, points] = [scoreOf(grade, this.#rubric), pointsOf(grade, this.#rubric)?.map(rounded)];
    const tests: Cells = Object.fromEntries(this.#tests.map((test, at) => [test, points?.[at]]));
    tests.max_score = maxScoreOf(this.#rubric);
    const oldScore = this.#cell(row, "score").trim();
    const oldChecksums = nameKey(this.#cell(row, "checksums")).split(" ");
    const hasSamePoints = (oldChecksums[0] || this.#checksumIn(row, tests)) === checksumOfCells(tests);
    // If the grading failed, an earlier mark is still the best there is.
    if (score === undefined && oldScore !== "" && !hasSamePoints) return {};

    const credit = hasSamePoints ? this.#creditIn(row, points ?? []) : 0;
    const groups: Cells[] = [
      tests,
      { score: score === undefined ? undefined : sum([score, credit]) },
      { first_fault: firstFaultOf(grade) },
      { file },
      { score_if_fixed: scoreIfFixedOf(grade, this.#rubric) },
      { seed: points && seed },
    ];
    const moved: string[] = [];
    for (const [at, cells] of groups.entries()) {
      const isEdited = this.#checksumIn(row, cells) !== oldChecksums[at];
      for (const [name, value] of Object.entries(cells)) {
        const old = this.#cell(row, name).trim();
        const mayBeTyped = isEdited && old !== "" && plainValueOf(old) !== plainValueOf(value);
        if (mayBeTyped && hasSamePoints) continue;
        if (mayBeTyped) moved.push(`${name} was ${old}`);
        this.#set(row, name, value);
      }
    }
    const notesChecksum = this.#setNotes(row, marked, moved, oldChecksums[groups.length]);
    this.#set(row, "checksums", [...groups.map(checksumOfCells), notesChecksum].join(" "));
    // A file that is graded on its own says nothing of these two.
    if (id) this.#set(row, "id", id);
    if (late && this.#cell(row, "late") === "") this.#set(row, "late", "late");

    const kept = this.#cell(row, "score").trim();
    if (plainValueOf(kept) !== plainValueOf(score)) {
      const change = `Kept your score of ${kept}. The tests give ${score ?? "none"}.`;
      return { adjusted: numberIn(kept) ?? kept, change };
    }
    const isChanged = oldScore !== "" && plainValueOf(oldScore) !== plainValueOf(score);
    return isChanged ? { change: `The score was ${oldScore}, and is now ${score}.` } : {};
  }

  toString(): string {
    const { above, header, rows, delimiter } = this.#sheet;
    return forExcel(csvOf([...above, header, ...rows], delimiter), this.#hadByteOrderMark);
  }

  #cell(row: readonly string[], name: string): string {
    return row[this.#columns.get(name) as number] ?? "";
  }

  #set(row: string[], name: string, value: Cells[string]): void {
    row[this.#columns.get(name) as number] =
      typeof value === "number" ? this.#spell(value) : asText(value ?? "");
  }

  /** The checksum of what the row now has under the headings of `cells`. */
  #checksumIn(row: readonly string[], cells: Cells): string {
    return checksumOfCells(
      Object.fromEntries(Object.keys(cells).map((name) => [name, this.#cell(row, name)])),
    );
  }

  /** What the teacher has added to the tests' points, or taken from them. */
  #creditIn(row: readonly string[], points: readonly number[]): number {
    return sum(points.map((given, at) => (numberIn(this.#cell(row, this.#tests[at])) ?? given) - given));
  }

  #addRow(student: string): string[] {
    const row = this.#sheet.header.map(() => "");
    this.#set(row, "student", student);
    this.#sheet.rows.push(row);
    this.#rows.set(nameKey(student), row);
    return row;
  }

  /** Returns the checksum of our part. If the teacher has typed into the old one, it stays as theirs. */
  #setNotes(row: string[], { notes, grade }: Marked, moved: readonly string[], oldChecksum?: string): string {
    const text = [...notes, ...(grade instanceof MazeError ? [] : grade.notes.map(({ text }) => text))].join(
      " ",
    );
    const ours = text && asText(`[wayout: ${text.replaceAll("[", "(").replaceAll("]", ")")}]`);
    const theirs = this.#cell(row, "notes")
      .replace(OUR_NOTES, (old, inside) =>
        old === ours || checksumOf(tidy(old)) === oldChecksum ? "" : `[${inside}]`,
      )
      .trim();
    const remark = moved.length > 0 ? asText(`Before the regrade, ${moved.join(", ")}.`) : "";
    // The first release put our notes in without brackets.
    const parts = [theirs === asText(text) ? "" : theirs, remark, ours];
    row[this.#columns.get("notes") as number] = parts.filter(Boolean).join(" ");
    return checksumOf(tidy(ours));
  }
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
    throw wouldBeLost(path, "has the marks for another assignment");
  checkUnicode(path, old);
  return sheet;
}
