// Turns the paths that `wayout grade` was given into the list of those to be graded.
import { statSync } from "node:fs";
import { basename, resolve } from "node:path";
import type { Group } from "../../grade/judge/battery.js";
import type { Marked } from "../../grade/report/marks.js";
import type { Grade } from "../../grade/result.js";
import { MazeError } from "../../maze/error.js";
import { ioError, readBytes } from "../files.js";
import { type GradeFileOptions, gradeFile } from "../solution/grade-file.js";
import { chooseSolution } from "./choose.js";
import { isJavaScript, isNotebook } from "./contents.js";
import { gradeCopy } from "./grade-copy.js";
import { isFolderOrZip, readClass, readModulesBeside, readSideBySide } from "./read-tree.js";
import { distinctNames, foldName } from "./safe-names.js";
import {
  asOneSubmission,
  findSubmissions,
  holdsSeveral,
  type Submission,
  studentsIn,
} from "./submissions.js";
import { type File, leavesOf } from "./tree.js";

type Run<Result> = (groups: readonly Group[], options: GradeFileOptions) => Promise<Result>;

export interface Entry extends Omit<Marked, "grade"> {
  needsPython?: boolean;
  /** Gives the reason in place of a grade if it has to. It never throws, so one entry cannot stop the others. */
  run: Run<Grade | MazeError>;
}

/** `otherFiles` are the command's own, which may lie among the submissions. With `isOne`, a folder is one student's. */
export function entriesOf(
  paths: readonly string[],
  otherFiles: readonly string[],
  isOne: boolean,
): { entries: Entry[]; ignored: string[] } {
  if (!paths.some(isFolderOrZip)) return { entries: paths.map(entryOfFile), ignored: [] };
  const skipped = new Set(otherFiles.map((path) => resolve(path)));
  if (isOne) return { entries: [entryOfFolder(paths[0], skipped)], ignored: [] };
  for (const path of paths) checkExists(path);
  const { submissions, ignored } =
    paths.length === 1
      ? findSubmissions(readClass(paths[0], skipped))
      : studentsIn(readSideBySide(paths, skipped));
  if (submissions.length === 0)
    throw new MazeError("bad-file", `There are no submissions in ${paths.join(", ")}.`);
  return { entries: withDistinctNames(submissions).map(entryOfSubmission), ignored };
}

function checkExists(path: string): void {
  try {
    statSync(path);
  } catch (error) {
    throw ioError("read", path, error);
  }
}

/** A file that is named on its own runs where it is, beside whatever it imports. */
function entryOfFile(file: string): Entry {
  const run: Run<Grade> = async (groups, options) => {
    if (!isNotebook(file)) return gradeFile(file, groups, options);
    const bytes = await readBytes(file);
    const item: File = { kind: "file", name: basename(file), read: () => bytes };
    return gradeCopy(readModulesBeside(file), { path: [item.name], item }, groups, options);
  };
  return { student: file, file, notes: [], run: explaining(run) };
}

/** Whatever is wrong becomes the entry's result, since Gradescope shows a student only the results. */
function entryOfFolder(path: string, skipped: ReadonlySet<string>): Entry {
  try {
    const folder = readClass(path, skipped);
    if (!holdsSeveral(folder)) return entryOfSubmission(asOneSubmission(folder));
    throw new MazeError(
      "ambiguous",
      `Gradescope's results are for one submission, but ${path} holds several.`,
    );
  } catch (error) {
    return { student: path, notes: [], run: explaining(() => Promise.reject(error)) };
  }
}

function entryOfSubmission({ files, ...who }: Submission): Entry {
  const choice = chooseSolution(files);
  const { solution, notes } = choice;
  if (!solution) {
    const isUnreadable = leavesOf(files).some(({ item }) => item.kind === "unusable" && item.isUnreadable);
    return { ...who, notes, run: async () => new MazeError(isUnreadable ? "io" : "bad-file", choice.reason) };
  }
  return {
    ...who,
    file: solution.path.join("/"),
    notes,
    needsPython: !isJavaScript(solution.item.name),
    run: explaining((groups, options) => gradeCopy(files, solution, groups, options)),
  };
}

function explaining(run: Run<Grade>): Entry["run"] {
  return (groups, options) =>
    run(groups, options).catch((error: Error) =>
      error instanceof MazeError
        ? error
        : new MazeError("io", `wayout failed, which is a bug. Please report it.\n${error.stack}`),
    );
}

/** In alphabetical order. Namesakes are told apart by their ids, or else by the whole names of their files. */
function withDistinctNames(submissions: readonly Submission[]): Submission[] {
  const counts = new Map<string, number>();
  for (const { student } of submissions)
    counts.set(foldName(student), (counts.get(foldName(student)) ?? 0) + 1);
  const { compare } = new Intl.Collator("en", { numeric: true });
  const named = submissions
    .map((each) => {
      const detail = counts.get(foldName(each.student)) === 1 ? each.student : each.id || each.files.name;
      const student = detail === each.student ? each.student : `${each.student} (${detail})`;
      // macOS stores an accent apart from its letter, which a spreadsheet's look-up would not match.
      return { ...each, student: student.normalize() };
    })
    .sort((a, b) => compare(a.student, b.student));
  const names = distinctNames(named.map(({ student }) => student));
  return named.map((each, at) => ({ ...each, student: names[at] }));
}
