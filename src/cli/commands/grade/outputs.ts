// The files that `wayout grade` writes. Those that the teacher may have edited are read again just before each is
// written, since they may have been edited while the class was being graded.
import { accessSync, constants, mkdirSync } from "node:fs";
import type { Rubric } from "../../../grade/assignment/rubric.js";
import { feedbackOf } from "../../../grade/report/feedback.js";
import { gradescopeOf } from "../../../grade/report/gradescope.js";
import { type Marked, type Student, scoreOf } from "../../../grade/report/marks.js";
import { withComments, withoutChecksums } from "../../../node/class/keep/comments.js";
import { MarksSheet } from "../../../node/class/keep/marks-sheet.js";
import { oldReportAt, reportPaths, studentsWithReports } from "../../../node/class/keep/reports.js";
import { Roster } from "../../../node/class/keep/roster.js";
import { uploadOf } from "../../../node/class/upload/fill.js";
import { uploadPaths, writeUpload } from "../../../node/class/upload/folder.js";
import { type Plan, planUpload } from "../../../node/class/upload/plan.js";
import { ioError, writing } from "../../../node/io-error.js";
import { writeSafely } from "../../../node/write-safely.js";
import { count, printableName, printError } from "../../terminal.js";
import { checkDistinct, oldTextAt } from "./check-outputs.js";
import type { GradeFlags } from "./flags.js";

export class Outputs {
  /** The students that an earlier run left in them. */
  readonly roster: Roster;
  readonly #flags: GradeFlags;
  readonly #rubric: Rubric;
  readonly #oldSheet?: MarksSheet;
  #reportPaths: string[] = [];
  #plan?: Plan;
  #hasFailed = false;

  constructor(flags: GradeFlags, rubric: Rubric) {
    this.#flags = flags;
    this.#rubric = rubric;
    this.#oldSheet = flags.csv === undefined ? undefined : this.#sheetAt(flags.csv);
    const reported = flags.feedback === undefined ? [] : studentsWithReports(flags.feedback);
    this.roster = new Roster([...(this.#oldSheet?.students ?? []), ...reported]);
  }

  hasScore(student: string): boolean {
    return this.#oldSheet?.hasScore(student) ?? false;
  }

  /** Throws if anything could not be written for these students, and otherwise makes the folders. */
  prepare(students: readonly Student[]): void {
    const { csv, feedback, upload, gradebook, column } = this.#flags;
    if (upload !== undefined) this.#plan = planUpload(students, gradebook, column);
    if (feedback !== undefined) this.#reportPaths = reportPaths(students, feedback);
    if (csv !== undefined) checkDistinct([...this.#reportPaths, csv]);
    for (const folder of [feedback, upload].filter((each) => each !== undefined)) {
      writing(folder, () => mkdirSync(folder, { recursive: true }));
      writing(folder, () => accessSync(folder, constants.W_OK));
    }
  }

  /** `graded` is in the order of the students that were prepared for. Returns what the teacher should be told. */
  async write(graded: readonly Marked[]): Promise<string[]> {
    const { gradescope, csv, feedback, upload } = this.#flags;
    const [written, notes]: string[][] = [[], []];
    let marks = graded;
    if (gradescope !== undefined) {
      const results = `${JSON.stringify(gradescopeOf(marks[0], this.#rubric), null, 2)}\n`;
      await this.#attempt(gradescope, () => writeSafely(gradescope, results));
    }
    if (csv !== undefined) {
      await this.#attempt(csv, async () => {
        const sheet = this.#sheetAt(csv);
        const updates = graded.map((marked) => sheet.update(marked, this.#flags.seed));
        await writeSafely(csv, sheet.toString());
        marks = graded.map((marked, at) => ({ ...marked, adjusted: updates[at].adjusted }));
        for (const [at, { change }] of updates.entries())
          if (change) notes.push(printableName(`${marks[at].student}: ${change}`));
        written.push(`the marks to ${csv}`);
      });
    }
    const reports = marks.map((marked) => feedbackOf(marked, this.#rubric));
    if (feedback !== undefined) {
      const number = await this.#writeReports(marks, reports);
      written.push(`${count(number, "report")} into the folder ${feedback}`);
    }
    if (written.length > 0) notes.push(`Wrote ${written.join(", and ")}.`);
    if (upload !== undefined && this.#hasFailed)
      notes.push(`Nothing was written into ${upload}, since it could lack your own scores or comments.`);
    else if (upload !== undefined)
      await this.#attempt(upload, async () =>
        notes.push(...(await this.#writeUpload(upload, marks, reports))),
      );
    return notes;
  }

  #sheetAt(path: string): MarksSheet {
    return new MarksSheet(path, this.#rubric, oldTextAt(path));
  }

  /** Puts the teacher's comments into `reports` too, and returns how many were written. */
  async #writeReports(marks: readonly Marked[], reports: string[]): Promise<number> {
    let written = 0;
    for (const [at, path] of this.#reportPaths.entries()) {
      // If the grading failed, an earlier report is still the best there is.
      if (scoreOf(marks[at].grade, this.#rubric) === undefined) continue;
      await this.#attempt(path, async () => {
        const old = oldReportAt(path);
        const report = withComments(reports[at], marks[at].id, old);
        reports[at] = withoutChecksums(report);
        if (report !== old) await writeSafely(path, report);
        written++;
      });
    }
    return written;
  }

  async #writeUpload(
    folder: string,
    marks: readonly Marked[],
    reports: readonly string[],
  ): Promise<string[]> {
    const plan = this.#plan as Plan;
    const upload = uploadOf(plan, marks, reports, this.#rubric);
    await writeUpload(folder, upload);
    const [sheet, zip] = uploadPaths(folder);
    const steps = plan.gradebook.steps(sheet, zip).slice(0, upload.reports.size > 0 ? 2 : 1);
    const lines = steps.map((step, at) => `  ${at + 1}. ${step}`);
    return [...upload.notes.map(printableName), [`Wrote ${sheet} and ${zip}. Now:`, ...lines].join("\n")];
  }

  /** One file that cannot be written does not cost the others. */
  async #attempt(path: string, write: () => Promise<unknown>): Promise<void> {
    try {
      await write();
    } catch (error) {
      printError(ioError("write", path, error).message);
      this.#hasFailed = true;
    }
  }
}
