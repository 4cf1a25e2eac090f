// Puts the marks into the rows that the plan found for them, and names the reports.
import type { Rubric } from "../../../grade/assignment/rubric.js";
import { groupBy } from "../../../grade/lists.js";
import { type Marked, maxScoreOf, scoreOf } from "../../../grade/report/marks.js";
import { MazeError } from "../../../maze/error.js";
import { numberIn } from "../keep/sheet.js";
import { distinctNames } from "../safe-names.js";
import type { Row } from "./gradebook.js";
import { leftOut, type Plan } from "./plan.js";

export interface Upload {
  marks: string;
  /** The text of each report, by its name in the zip file. */
  reports: Map<string, string>;
  /** Whom the teacher has to see to, or should know about. */
  notes: string[];
}

/** A row of the sheet that gets a mark. */
interface Filled {
  row: Row;
  mark: number;
  marked: Marked;
  report: string;
  reportName?: string;
}

const EXCUSED = /^EX(?:cused|empt)?$/i;

/** `marks` and `reports` are in the order of the students that the plan was made for. */
export function uploadOf(
  plan: Plan,
  marks: readonly Marked[],
  reports: readonly string[],
  rubric: Rubric,
): Upload {
  const { gradebook, matches } = plan;
  const most = maxScoreOf(rubric);
  const filled: Filled[] = [];
  const reasons: [string, string][] = [];
  for (const [at, marked] of marks.entries()) {
    const [match, score] = [matches[at], scoreFor(marked, rubric)];
    if (typeof match === "string") reasons.push([marked.student, match]);
    else if (typeof score === "string") reasons.push([marked.student, score]);
    else {
      for (const row of match) {
        const reportName = gradebook.reportName(marked, row);
        if (EXCUSED.test(row.mark)) reasons.push([row.name, "The sheet has them as excused."]);
        else
          filled.push({
            row,
            mark: scaled(score, most, row.maximum),
            marked,
            report: reports[at],
            reportName,
          });
      }
    }
  }
  return {
    marks: gradebook.filledWith(new Map(filled.map(({ row, mark }) => [row, mark]))),
    reports: reportsOf(filled),
    notes: [...leftOut(reasons), ...(gradebook.remarksOn?.(marks) ?? []), ...notesOn(filled, plan, most)],
  };
}

/** Or the reason why there is none to upload. */
function scoreFor({ grade, adjusted }: Marked, rubric: Rubric): number | string {
  const score = adjusted ?? scoreOf(grade, rubric);
  if (score === undefined) return "They were not graded.";
  if (typeof score === "number" && score >= 0 && score <= maxScoreOf(rubric)) return score;
  return `The score that you typed is not a number from 0 to ${maxScoreOf(rubric)}.`;
}

function scaled(score: number, most: number, maximum = most): number {
  return Math.min(Number(((score * maximum) / (most || 1)).toFixed(2)), maximum);
}

function reportsOf(filled: readonly Filled[]): Map<string, string> {
  const named = filled.flatMap(({ reportName, report }) => (reportName ? { reportName, report } : []));
  // A student who is listed twice gets one report.
  const distinct = groupBy(named, ({ reportName, report }) => reportName + report).map(([first]) => first);
  const names = distinctNames(distinct.map(({ reportName }) => reportName));
  return new Map(distinct.map(({ report }, at) => [names[at], report]));
}

function notesOn(filled: readonly Filled[], { gradebook: { rows }, matches }: Plan, most: number): string[] {
  const matched = new Set(matches.flat());
  const absent = rows.filter((row) => !matched.has(row)).map(({ name }) => name);
  const ungraded = filled.filter(({ marked, mark }) => marked.grade instanceof MazeError && mark === 0);
  const replaced = filled
    .filter(({ row, mark }) => row.mark !== "" && numberIn(row.mark) !== mark)
    .map(({ row, mark }) => `${row.name}, ${row.mark} by ${mark}`);
  const unreported = filled.filter(({ reportName }) => reportName === undefined);
  const studentsOf = (some: Filled[]): string[] => [...new Set(some.map(({ marked }) => marked.student))];
  return [
    ...listed("These get 0, because nothing that they handed in could be graded", studentsOf(ungraded)),
    ...listed("These are in the sheet but have no submission, so their marks stay as they are", absent),
    ...listed("These marks in the sheet are replaced", replaced),
    ...listed(
      "Canvas takes a report only for a file that was uploaded to it, so these get none",
      studentsOf(unreported),
    ),
    ...(rows.some(({ maximum }) => maximum === undefined)
      ? [`No sheet gives the maximum, so the marks are out of ${most}. Check that the assignment is too.`]
      : []),
  ];
}

function listed(words: string, names: readonly string[]): string[] {
  return names.length > 0 ? [`${words}: ${names.join("; ")}.`] : [];
}
