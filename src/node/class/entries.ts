// Turns the paths that `wayout grade` was given into the list of those to be graded.

import { statSync } from "node:fs";
import { basename, dirname, resolve } from "node:path";
import { type Assignment, EXERCISE } from "../../grade/assignment/assignment.js";
import type { Group } from "../../grade/judge/battery.js";
import type { Marked } from "../../grade/report/marks.js";
import type { Grade } from "../../grade/result.js";
import { MazeError } from "../../maze/error.js";
import { ioError, readBytes } from "../files.js";
import { type GradeFileOptions, gradeFile } from "../solution/grade-file.js";
import { chooseSolution } from "./choose.js";
import { holdsSolution, imports, isJavaScript, isNotebook, isProgram } from "./contents.js";
import { type ExportName, exportNameOf, ownerOf, withoutCopyMark } from "./export-names.js";
import type { Submission } from "./exported.js";
import { gradeCopy } from "./grade-copy.js";
import { isFolderOrZip, pathsBeside, readClass, readItem, readSideBySide } from "./read-tree.js";
import type { Roster } from "./roster.js";
import { asOneSubmission, type Class, findSubmissions, holdsSeveral, studentsIn } from "./submissions.js";
import { type File, folderOf, groupBy, leavesOf } from "./tree.js";

type Run<Result> = (groups: readonly Group[], options: GradeFileOptions) => Promise<Result>;

export interface Entry extends Omit<Marked, "grade"> {
  needsPython?: boolean;
  /** Gives the reason in place of a grade if it has to. It never throws, so one entry cannot stop the others. */
  run: Run<Grade | MazeError>;
}

export interface Occasion {
  /** The command's own files, which may lie among the submissions. */
  otherFiles: readonly string[];
  /** Those whom the outputs already have. */
  roster: Roster;
  /** For Gradescope, a folder is one student's. For an upload, even a file's name is read for whose it is. */
  purpose?: "gradescope" | "upload";
  /** It says which functions make a file a solution. The default is the exercise. */
  assignment?: Assignment;
}

/** `isClass` is false if each entry is just a file that was named. */
export function entriesOf(
  paths: readonly string[],
  { otherFiles, roster, purpose, assignment = EXERCISE }: Occasion,
): { entries: Entry[]; ignored: string[]; isClass: boolean } {
  const skipped = new Set(otherFiles.map((path) => resolve(path)));
  const hasFolder = paths.some(isFolderOrZip);
  if (purpose === "gradescope" && hasFolder)
    return { entries: [entryOfFolder(paths[0], skipped, assignment)], ignored: [], isClass: true };
  const part = partOfExport(paths, skipped, roster, assignment);
  if (!part && !hasFolder && purpose !== "upload")
    return { entries: entriesOfFiles(paths, roster, assignment), ignored: [], isClass: false };

  for (const path of paths) checkExists(path);
  const { submissions, ignored } = part ?? classAt(paths, skipped, roster, assignment);
  if (submissions.length === 0)
    throw new MazeError("bad-file", `There are no submissions in ${paths.join(", ")}.`);
  const section = paths.length === 1 ? basename(resolve(paths[0])).replace(/\.zip$/i, "") : "";
  return {
    entries: roster.named(submissions, section).map((each) => entryOfSubmission(each, assignment)),
    ignored,
    isClass: true,
  };
}

function checkExists(path: string): void {
  try {
    statSync(path);
  } catch (error) {
    throw ioError("read", path, error);
  }
}

function classAt(
  paths: readonly string[],
  skipped: ReadonlySet<string>,
  roster: Roster,
  assignment: Assignment,
): Class {
  const isWhole = paths.length === 1 && isFolderOrZip(paths[0]);
  const root = isWhole ? readClass(paths[0], skipped) : readSideBySide(paths, skipped);
  const found = isWhole ? findSubmissions(root, assignment) : studentsIn(root, true, assignment);
  // In a regrade, the folders may be students' own, whatever their contents look like.
  const owners = paths.map((path) => roster.ownerOfFolder(path));
  const folders = isWhole ? [root] : root.items;
  const isKnownClass = isWhole && found.submissions.some((each) => roster.find(each));
  const submissions = folders.flatMap((folder, at) => {
    const { student, id } = owners[at] ?? {};
    return student && folder.kind === "folder" ? { ...asOneSubmission(folder, assignment), student, id } : [];
  });
  return submissions.length === paths.length && !isKnownClass ? { submissions, ignored: [] } : found;
}

/** Paths that were picked out of an export stand for their students, with all else that each handed in then. */
function partOfExport(
  paths: readonly string[],
  skipped: ReadonlySet<string>,
  roster: Roster,
  assignment: Assignment,
): Class | undefined {
  const nameAt = (path: string): ExportName | undefined =>
    exportNameOf({ kind: "folder", name: basename(path) });
  const attemptOf = (name?: ExportName): string => (name ? `${ownerOf(name)}\n${name.attempt}` : "");
  const fileOf = (name?: ExportName): string =>
    name?.own ? `${attemptOf(name)}\n${withoutCopyMark(name.own)}` : "";
  const named = paths.map((path) => resolve(path));
  const names = named.map(nameAt);
  if (names.includes(undefined) || (roster.isEmpty && !paths.every(isFolderOrZip))) return undefined;

  for (const path of paths) checkExists(path);
  const [attempts, files] = [attemptOf, fileOf].map((keyOf) => new Set(names.map(keyOf).filter(Boolean)));
  // Another version of a file that was named stays out, so that the one that was named counts.
  const beside = groupBy(named, dirname)
    .flatMap(([path]) => pathsBeside(path))
    .filter((path) => attempts.has(attemptOf(nameAt(path))) && !files.has(fileOf(nameAt(path))));
  const found = studentsIn(readSideBySide([...new Set([...named, ...beside])], skipped), true, assignment);
  // A whole class's zip file can have a name like Canvas's by chance.
  const isSure = (each: Submission): boolean =>
    each.origin !== undefined && (each.origin.platform !== "Canvas" || roster.find(each) !== undefined);
  return found.submissions.every(isSure) ? found : undefined;
}

function entriesOfFiles(paths: readonly string[], roster: Roster, assignment: Assignment): Entry[] {
  const owners = paths.map((path) => roster.ownerOfFile(path));
  const classmates = groupBy(paths, (path) => dirname(resolve(path))).flatMap((named) =>
    classmatesBeside(named, roster, assignment),
  );
  return paths.map((file, at) => {
    const owner = owners[at];
    if (owner && owners.indexOf(owner) !== at) {
      const other = paths[owners.indexOf(owner)];
      throw new MazeError(
        "ambiguous",
        `${other} and ${file} are both ${owner.student}'s. Name one, or their folder.`,
      );
    }
    const run: Run<Grade> = (groups, options) => {
      const others = [...(options.others ?? []), ...classmates];
      return (isNotebook(file) ? gradeNotebook : gradeFile)(file, groups, { ...options, others });
    };
    return { student: owner?.student ?? file, id: owner?.id, file, notes: [], run: explaining(run) };
  });
}

/** The solutions in the folder of these files, if there is a sign that several students share that folder. */
function classmatesBeside(named: readonly string[], roster: Roster, assignment: Assignment): string[] {
  const folder = dirname(resolve(named[0]));
  const isShared = named.length > 1 || (roster.ownerOfFile(named[0]) && !roster.ownerOfFolder(folder));
  if (!isShared || !isFolderOrZip(folder)) return [];
  return pathsBeside(named[0]).filter((path) => isProgram(path) && holdsSolution(readItem(path), assignment));
}

/** A notebook that is named on its own gets the modules beside it that it imports. */
async function gradeNotebook(
  path: string,
  groups: readonly Group[],
  options: GradeFileOptions,
): Promise<Grade> {
  const bytes = await readBytes(path);
  const item: File = { kind: "file", name: basename(path), read: () => bytes };
  const others = new Set(options.others?.map((other) => resolve(other)));
  const modules = pathsBeside(path)
    .filter((other) => other.endsWith(".py") && !others.has(other))
    .map(readItem)
    .filter((module) => module.kind === "file");
  const own = new Set([item]);
  for (const file of own) for (const module of modules) if (imports(file, module)) own.add(module);
  return gradeCopy(folderOf("", [...own]), { path: [item.name], item }, groups, options);
}

/** Whatever is wrong becomes the entry's result, since Gradescope shows a student only the results. */
function entryOfFolder(path: string, skipped: ReadonlySet<string>, assignment: Assignment): Entry {
  try {
    const folder = readClass(path, skipped);
    if (!holdsSeveral(folder, assignment))
      return entryOfSubmission(asOneSubmission(folder, assignment), assignment);
    throw new MazeError(
      "ambiguous",
      `Gradescope's results are for one submission, but ${path} holds several.`,
    );
  } catch (error) {
    return { student: path, notes: [], run: explaining(() => Promise.reject(error)) };
  }
}

function entryOfSubmission(
  { files, notes: earlier = [], ...who }: Submission,
  assignment: Assignment,
): Entry {
  const choice = chooseSolution(files, assignment);
  const { solution } = choice;
  const notes = [...earlier, ...choice.notes];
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
