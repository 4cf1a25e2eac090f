// One student's row of the marks sheet, and how a regrade keeps what the teacher has typed into it.
//
// Its last cell has checksums of what we wrote in the others, which tell our values from the teacher's. What the
// teacher typed stands while the tests give the same points. After that it moves to the notes.
import type { Rubric } from "../../../grade/assignment/rubric.js";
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
import { checksumOf } from "./checksum.js";
import { asText, nameKey, numberIn, tidy } from "./sheet.js";

/** What all the rows of a sheet share. */
export interface Layout {
  rubric: Rubric;
  /** The headings of the rubric's tests, and then of any from a run with other mazes. */
  tests: string[];
  /** By heading. */
  columns: Record<string, number>;
  spell(number: number): string;
}

/** The score that the teacher has put in place of the tests', and anything that they should be told. */
export interface Update {
  adjusted?: Marked["adjusted"];
  change?: string;
}

type Value = string | number | undefined;
/** Values that share a checksum, by their headings. */
type Values = Record<string, Value>;

/** Our part of the notes. The rest of the cell is the teacher's. */
const OUR_NOTES = /\[wayout: ([^\]]*)\]/g;

/** The same for a value and for whatever a spreadsheet makes of it. */
const plain = (value: Value): Value => numberIn(String(value ?? "")) ?? nameKey(String(value ?? ""));

function checksumOfValues(values: Values): string {
  const filled = Object.entries(values).filter(([, value]) => plain(value) !== "");
  const lines = filled.map(([heading, value]) => `${heading}=${plain(value)}`);
  return checksumOf(lines.sort().join("\n"));
}

export class MarksRow {
  readonly #cells: string[];
  readonly #layout: Layout;

  /** It changes `cells` in place. */
  constructor(cells: string[], layout: Layout) {
    this.#cells = cells;
    this.#layout = layout;
  }

  get(heading: string): string {
    return (this.#cells[this.#layout.columns[heading]] ?? "").trim();
  }

  set(heading: string, value: Value): void {
    const { columns, spell } = this.#layout;
    this.#cells[columns[heading]] = typeof value === "number" ? spell(value) : asText(value ?? "");
  }

  update(marked: Marked, seed: number): Update {
    const { grade, id, late, file } = marked;
    const { rubric, tests } = this.#layout;
    const [score, points] = [scoreOf(grade, rubric), pointsOf(grade, rubric)?.map(rounded)];
    const results: Values = Object.fromEntries(tests.map((test, at) => [test, points?.[at]]));
    results.max_score = maxScoreOf(rubric);
    const oldScore = this.get("score");
    const oldChecksums = nameKey(this.get("checksums")).split(" ");
    const hasSamePoints = (oldChecksums[0] || this.#checksumUnder(results)) === checksumOfValues(results);
    // If the grading failed, an earlier mark is still the best there is.
    if (score === undefined && oldScore !== "" && !hasSamePoints) return {};

    const credit = hasSamePoints ? this.#creditOver(points ?? []) : 0;
    const groups: Values[] = [
      results,
      { score: score === undefined ? undefined : sum([score, credit]) },
      { first_fault: firstFaultOf(grade) },
      { file },
      { score_if_fixed: scoreIfFixedOf(grade, rubric) },
      { seed: points && seed },
    ];
    const typed = groups.flatMap((values, at) => this.#typedOver(values, oldChecksums[at]));
    const moved = hasSamePoints ? [] : typed.map((heading) => `${heading} was ${this.get(heading)}`);
    for (const [heading, value] of groups.flatMap(Object.entries<Value>))
      if (!(hasSamePoints && typed.includes(heading))) this.set(heading, value);
    const notesChecksum = this.#setNotes(marked, moved, oldChecksums[groups.length]);
    this.set("checksums", [...groups.map(checksumOfValues), notesChecksum].join(" "));
    // A file that is graded on its own says nothing of these two.
    if (id) this.set("id", id);
    if (late && this.get("late") === "") this.set("late", "late");
    return updateOf(oldScore, this.get("score"), score);
  }

  /** The checksum of what the row now has under the headings of `values`. */
  #checksumUnder(values: Values): string {
    return checksumOfValues(Object.fromEntries(Object.keys(values).map((each) => [each, this.get(each)])));
  }

  /** The headings under which the teacher may have typed something other than these values. */
  #typedOver(values: Values, oldChecksum?: string): string[] {
    if (this.#checksumUnder(values) === oldChecksum) return [];
    return Object.keys(values).filter(
      (heading) => this.get(heading) !== "" && plain(this.get(heading)) !== plain(values[heading]),
    );
  }

  /** What the teacher has added to the tests' points, or taken from them. */
  #creditOver(points: readonly number[]): number {
    return sum(points.map((given, at) => (numberIn(this.get(this.#layout.tests[at])) ?? given) - given));
  }

  /** Returns the checksum of our part. If the teacher has typed into the old one, it stays as theirs. */
  #setNotes({ notes, grade }: Marked, moved: readonly string[], oldChecksum?: string): string {
    const gradeNotes = grade instanceof MazeError ? [] : grade.notes.map(({ text }) => text);
    const text = [...notes, ...gradeNotes].join(" ");
    const ours = text && asText(`[wayout: ${text.replaceAll("[", "(").replaceAll("]", ")")}]`);
    const isOurs = (old: string): boolean => old === ours || checksumOf(tidy(old)) === oldChecksum;
    const theirs = this.get("notes")
      .replace(OUR_NOTES, (old, inside) => (isOurs(old) ? "" : `[${inside}]`))
      .trim();
    const remark = moved.length > 0 ? asText(`Before the regrade, ${moved.join(", ")}.`) : "";
    // The first release put our notes in without brackets.
    const parts = [theirs === asText(text) ? "" : theirs, remark, ours];
    // Not through `set`, which would escape the teacher's line breaks and formulas.
    this.#cells[this.#layout.columns.notes] = parts.filter(Boolean).join(" ");
    return checksumOf(tidy(ours));
  }
}

/** From the cell of the score before and after, and the score that the tests give. */
function updateOf(before: string, after: string, score?: number): Update {
  if (plain(after) !== plain(score)) {
    const change = `Kept your score of ${after}. The tests give ${score ?? "none"}.`;
    return { adjusted: numberIn(after) ?? after, change };
  }
  const isChanged = before !== "" && plain(before) !== plain(score);
  return isChanged ? { change: `The score was ${before}, and is now ${score}.` } : {};
}
