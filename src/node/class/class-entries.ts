// The students in a class's folder or zip file, or in the part of it that is being graded again.
import { existsSync } from "node:fs";
import { basename, dirname, resolve } from "node:path";
import type { Assignment } from "../../grade/assignment/assignment.js";
import { groupBy } from "../../grade/lists.js";
import { MazeError } from "../../maze/error.js";
import { isProgram } from "../solution/code.js";
import { asReason, type Entry, type Occasion } from "./entry.js";
import { chooseSolution, noFileDefines } from "./find/choose.js";
import { holdsSolution } from "./find/contents.js";
import { type ExportName, exportNameOf, ownerOf, withoutCopyMark } from "./find/export-names.js";
import type { Submission } from "./find/exported.js";
import { METADATA } from "./find/gradescope-export.js";
import { isFolderOrZip, pathsBeside, readClass, readSideBySide } from "./find/read-tree.js";
import {
  asOneSubmission,
  type Class,
  findSubmissions,
  holdsSeveral,
  studentsIn,
} from "./find/submissions.js";
import { filesOf, leavesOf } from "./find/tree.js";
import { workOf } from "./find/work-of.js";

/** Undefined if the paths are only files, which are graded as they are named. */
export function classEntriesOf(
  paths: readonly string[],
  occasion: Occasion,
): { entries: Entry[]; notes: string[] } | undefined {
  const { roster, purpose, assignment } = occasion;
  const hasFolder = paths.some(isFolderOrZip);
  if (purpose === "gradescope" && hasFolder)
    return { entries: [entryOfFolder(paths[0], occasion)], notes: [] };
  const found =
    partOfExport(paths, occasion) ??
    partOfGradescope(paths, occasion) ??
    (hasFolder || purpose === "upload" ? classAt(paths, occasion) : undefined);
  if (!found) return undefined;
  if (found.submissions.length === 0)
    throw new MazeError("bad-file", `There are no submissions in ${paths.join(", ")}.`);
  const section = paths.length === 1 ? basename(resolve(paths[0])).replace(/\.zip$/i, "") : "";
  const entries = roster.named(found.submissions, section).map((each) => entryOf(each, assignment));
  return { entries, notes: notesOn(found, occasion) };
}

function notesOn({ submissions, ignored }: Class, { assignment, purpose }: Occasion): string[] {
  const notes = ignored.length > 0 ? [`Not counted as submissions: ${ignored.join(", ")}.`] : [];
  const withCode = submissions.filter(({ files }) => filesOf(files).some(({ item }) => isProgram(item.name)));
  if (withCode.length < 2 || submissions.some(({ files }) => holdsSolution(files, assignment))) return notes;
  const misfit = `${noFileDefines(assignment)} If this class had another assignment, give its --rubric.`;
  if (purpose === "upload") throw new MazeError("bad-file", `${misfit} No zeros were written for upload.`);
  return [...notes, misfit];
}

function classAt(paths: readonly string[], { otherFiles, roster, assignment }: Occasion): Class {
  const isWhole = paths.length === 1 && isFolderOrZip(paths[0]);
  const root = isWhole ? readClass(paths[0], otherFiles) : readSideBySide(paths, otherFiles);
  const found = isWhole ? findSubmissions(root, assignment) : studentsIn(root, true, assignment);

  // In a regrade, each folder may be a known student's own, whatever its contents look like.
  const owners = paths.map((path) => roster.ownerOf(path));
  const own = (isWhole ? [root] : root.items).flatMap((folder, at) => {
    const { student, id } = owners[at] ?? {};
    return student && folder.kind === "folder" ? { ...asOneSubmission(folder, assignment), student, id } : [];
  });
  if (own.length < paths.length) return found;
  // But a class's folder may happen to have a student's name. It then holds known students, and not that one's file.
  const hasOwnersFile = filesOf(root).some(({ path }) => path.join("/") === owners[0]?.file);
  const isKnownClass = isWhole && !hasOwnersFile && found.submissions.some((each) => roster.find(each));
  return isKnownClass ? found : { submissions: own, ignored: [] };
}

/** Paths that were picked out of an export stand for their students, with all else that each handed in then. */
function partOfExport(
  paths: readonly string[],
  { otherFiles, roster, assignment }: Occasion,
): Class | undefined {
  const nameAt = (path: string): ExportName | undefined =>
    exportNameOf({ kind: "folder", name: basename(path) });
  const attemptOf = (name?: ExportName): string => (name ? `${ownerOf(name)}\n${name.attempt}` : "");
  const fileOf = (name?: ExportName): string =>
    name?.own ? `${attemptOf(name)}\n${withoutCopyMark(name.own)}` : "";
  const named = paths.map((path) => resolve(path));
  const names = named.map(nameAt);
  if (names.includes(undefined) || (roster.isEmpty && !paths.every(isFolderOrZip))) return undefined;

  const [attempts, files] = [attemptOf, fileOf].map((keyOf) => new Set(names.map(keyOf).filter(Boolean)));
  // Another version of a file that was named stays out, so that the one that was named counts.
  const beside = groupBy(named, dirname)
    .flatMap(([path]) => pathsBeside(path))
    .filter((path) => attempts.has(attemptOf(nameAt(path))) && !files.has(fileOf(nameAt(path))));
  const found = studentsIn(readSideBySide([...new Set(named)], otherFiles, beside), true, assignment);
  // A whole class's zip file can have a name like Canvas's by chance.
  const isSure = (each: Submission): boolean =>
    each.origin?.name === each.student &&
    (each.origin.platform !== "Canvas" || roster.find(each) !== undefined);
  return found.submissions.every(isSure) ? found : undefined;
}

function partOfGradescope(paths: readonly string[], { otherFiles, assignment }: Occasion): Class | undefined {
  const metadata = resolve(paths[0], "..", METADATA);
  if (!paths.every((path) => /^submission_\d+$/.test(basename(path))) || !existsSync(metadata))
    return undefined;
  return { ...studentsIn(readSideBySide(paths, otherFiles, [metadata]), true, assignment), ignored: [] };
}

/** Whatever is wrong becomes the entry's result, since Gradescope shows a student only the results. */
function entryOfFolder(path: string, { otherFiles, assignment }: Occasion): Entry {
  try {
    const folder = readClass(path, otherFiles);
    if (!holdsSeveral(folder, assignment)) return entryOf(asOneSubmission(folder, assignment), assignment);
    throw new MazeError(
      "ambiguous",
      `Gradescope's results are for one submission, but ${path} holds several.`,
    );
  } catch (error) {
    return { student: path, notes: [], work: asReason(error) };
  }
}

function entryOf({ files, notes: earlier = [], ...who }: Submission, assignment: Assignment): Entry {
  const choice = chooseSolution(files, assignment);
  const { solution } = choice;
  const notes = [...earlier, ...choice.notes];
  if (solution) return { ...who, file: solution.path.join("/"), notes, work: workOf(files, solution) };
  const isUnreadable = leavesOf(files).some(({ item }) => item.kind === "unusable" && item.isUnreadable);
  return { ...who, notes, work: new MazeError(isUnreadable ? "io" : "bad-file", choice.reason) };
}
