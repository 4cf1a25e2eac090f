// The sheet that --csv writes. A later run updates the rows of the students that it grades, and keeps all else.

import type { Rubric, TestName } from "../../grade/assignment/rubric.js";
import {
  firstFaultOf,
  type Marked,
  maxScoreOf,
  pointsOf,
  rounded,
  scoreIfFixedOf,
  scoreOf,
  sum,
} from "../../grade/report/marks.js";
import { MazeError } from "../../maze/error.js";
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
const LAST_COLUMNS = ["id", "late", "file", "notes", "score_if_fixed", "seed"];
/** Our part of the notes. The rest of the cell is the teacher's. */
const OUR_NOTES = /\[wayout: [^\]]*\]/g;

/** How far a score may be from the sum of its rounded parts. */
const ROUNDING = 0.001;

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

  /** A score that the teacher typed stands for as long as the tests give the same points. */
  adjustedScoreOf({ student, grade }: Marked): Marked["adjusted"] {
    const row = this.#rows.get(nameKey(student)) ?? [];
    const typed = this.#cell(row, "score").trim();
    const score = numberIn(typed) ?? typed;
    return typed !== "" && this.#hasSamePoints(row, grade) && score !== scoreOf(grade, this.#rubric)
      ? score
      : undefined;
  }

  /** Returns a sentence if the teacher should be told what became of a score that was there. */
  update(marked: Marked, seed: number): string | undefined {
    const { student, grade, id, late, file, adjusted } = marked;
    const [score, points] = [scoreOf(grade, this.#rubric), pointsOf(grade, this.#rubric)];
    if (score === undefined && this.hasScore(student)) return undefined;
    const row = this.#rows.get(nameKey(student)) ?? this.#addRow(student);
    const old = this.#cell(row, "score").trim();
    const isReplaced = old !== "" && adjusted === undefined && numberIn(old) !== score;
    const wasTyped = isReplaced && this.#hasTypedScore(row);
    const hasSamePoints = this.#hasSamePoints(row, grade);

    const set = (name: string, value: string | number | undefined): void => {
      row[this.#columns.get(name) as number] =
        typeof value === "number" ? this.#spell(value) : asText(value ?? "");
    };
    if (adjusted === undefined) set("score", score);
    set("max_score", maxScoreOf(this.#rubric));
    set("first_fault", firstFaultOf(grade));
    if (!hasSamePoints) for (const [at, test] of this.#tests.entries()) set(test, points?.map(rounded)[at]);
    // A file that is graded on its own says nothing of these two.
    if (id) set("id", id);
    if (late && this.#cell(row, "late") === "") set("late", "late");
    set("file", file);
    set("score_if_fixed", scoreIfFixedOf(grade, this.#rubric));
    set("seed", score === undefined ? undefined : seed);
    this.#setNotes(row, marked, wasTyped ? `Your score before the regrade was ${old}.` : "");

    if (adjusted !== undefined)
      return `Kept the score of ${old} that you typed. The tests still give ${score}.`;
    return isReplaced ? `The score was ${old}, and is now ${score}.` : undefined;
  }

  toString(): string {
    const { above, header, rows, delimiter } = this.#sheet;
    return forExcel(csvOf([...above, header, ...rows], delimiter), this.#hadByteOrderMark);
  }

  #cell(row: readonly string[], name: string): string {
    return row[this.#columns.get(name) as number] ?? "";
  }

  #pointsIn(row: readonly string[]): (number | undefined)[] {
    return this.#tests.map((test) => numberIn(this.#cell(row, test)));
  }

  /** A test gives all of its points or none, so anything between is the teacher's credit for a failed one. */
  #isCredit(row: readonly string[], points: number | undefined, at: number): boolean {
    const isSameRubric = numberIn(this.#cell(row, "max_score")) === maxScoreOf(this.#rubric);
    return isSameRubric && !!points && points < rounded(this.#rubric.tests[at]?.points ?? 0);
  }

  #hasSamePoints(row: readonly string[], grade: Marked["grade"]): boolean {
    const points = pointsOf(grade, this.#rubric)?.map(rounded);
    return this.#pointsIn(row).every((old, at) => (this.#isCredit(row, old, at) ? 0 : old) === points?.[at]);
  }

  #hasTypedScore(row: readonly string[]): boolean {
    const tested = this.#pointsIn(row).map((points, at) =>
      this.#isCredit(row, points, at) ? 0 : (points ?? 0),
    );
    const score = numberIn(this.#cell(row, "score"));
    return score === undefined || Math.abs(score - sum(tested)) > ROUNDING;
  }

  #addRow(student: string): string[] {
    const row = this.#sheet.header.map((_, at) =>
      at === this.#columns.get("student") ? asText(student) : "",
    );
    this.#sheet.rows.push(row);
    this.#rows.set(nameKey(student), row);
    return row;
  }

  #setNotes(row: string[], { notes, grade }: Marked, remark: string): void {
    const ours = [...notes, ...(grade instanceof MazeError ? [] : grade.notes.map(({ text }) => text))].join(
      " ",
    );
    const theirs = this.#cell(row, "notes").replace(OUR_NOTES, "").trim();
    const bracketed = ours && asText(`[wayout: ${ours.replaceAll("[", "(").replaceAll("]", ")")}]`);
    const parts = [theirs === asText(ours) ? "" : theirs, remark, bracketed];
    row[this.#columns.get("notes") as number] = parts.filter(Boolean).join(" ");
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
  const refusal = (why: string): MazeError =>
    new MazeError("io", `Cannot write ${path}: it ${why}, and would be lost. Choose another name.`);
  if (!sheet) throw refusal("is not a marks sheet from wayout");
  if (!hasTest(sheet.header) && sheet.header.some((cell) => /^[\w.]+: /.test(cell)))
    throw refusal("has the marks for another assignment");
  checkUnicode(path, old);
  return sheet;
}
