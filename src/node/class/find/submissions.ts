// Divides a tree of files among the students who handed them in.
//
// Each item at the top of a class is one student's, except that items which a course system named after the
// same student go together. Whatever is taken to be nobody's is named in a note, so that no student is lost.
import { type Assignment, testFileNameOf } from "../../../grade/assignment/assignment.js";
import { mapBy } from "../../../grade/lists.js";
import { isFeedback } from "../../../grade/report/feedback.js";
import { codeOf, isProgram, withoutEnding } from "../../solution/code.js";
import { holdsSolution, importsOf, isNamedAsAsked, moduleOf } from "./contents.js";
import { classroomPrefix, exportNameOf, ownerOf, withoutCopyMark } from "./export-names.js";
import { exportedIn, type Submission, submissionsOf, underOwnNames, whoseAreThese } from "./exported.js";
import { submittersIn } from "./gradescope-export.js";
import { type File, type Folder, filesOf, folderOf, type Item, isZipName } from "./tree.js";

export interface Class {
  submissions: Submission[];
  /** The names of items that are no student's own. */
  ignored: string[];
}

/** Marks sheets, rubrics, instructions, the kit, and the lists that platforms add to an export. */
const TEACHERS_FILE = /\.(?:csv|tsv|xlsx?|ods|json|md|ya?ml)$|^(?:readme\b.*|(?:index|workbench)\.html)$/i;
/** A folder with this many solutions side by side is a section of the class. With fewer, they may be drafts. */
const SECTION_SIZE = 3;

const stemOf = ({ kind, name }: Item): string =>
  kind === "folder" && !isZipName(name) ? name : withoutEnding(name);

export function asOneSubmission(folder: Folder, assignment: Assignment): Submission {
  const names = new Map(
    exportedIn(folder, assignment).exported.map((name) => [name.item, underOwnNames(name)]),
  );
  const items = folder.items.flatMap((item) => names.get(item) ?? item);
  return { student: stemOf(folder), files: folderOf(folder.name, items) };
}

export function findSubmissions(root: Folder, assignment: Assignment): Class {
  if (isOneSubmission(root, assignment))
    return { submissions: [asOneSubmission(root, assignment)], ignored: [] };
  const [first, ...rest] = root.items.filter((item) => !isNobodys(item, assignment));
  // Zipping a class's folder, or unpacking its zip file, puts one more folder around it.
  const isWrapper =
    first?.kind === "folder" &&
    rest.length === 0 &&
    first.items.length > 0 &&
    exportedIn(root, assignment).exported.length === 0 &&
    !holdsOneFile(first) &&
    !submittersIn(root).has(first.name) &&
    nameIn(root, first) === stemOf(first);
  if (!isWrapper) return studentsIn(root, false, assignment);
  const found = unwrapped(first, assignment);
  const beside = root.items.filter((item) => item !== first).map(({ name }) => name);
  return { ...found, ignored: [...new Set([...beside, ...found.ignored])] };
}

/** In a class of one, the wrapper may be the folder that has the student's name, so the name keeps it. */
function unwrapped(wrapper: Folder, assignment: Assignment): Class {
  const found = findSubmissions(wrapper, assignment);
  const [only, ...others] = found.submissions;
  const isNamed =
    only?.id !== undefined || only?.student === stemOf(wrapper) || classroomPrefix(wrapper.name);
  if (!only || others.length > 0 || isNamed) return found;
  return { ...found, submissions: [{ ...only, student: `${stemOf(wrapper)}/${only.student}` }] };
}

/**
 * Takes each item of the folder to be a student's, or a section of the class. If the teacher named the items
 * one by one, that settles any doubt about whether two are one student's.
 */
export function studentsIn(folder: Folder, areNamed: boolean, assignment: Assignment): Class {
  const { exported, doubtful } = exportedIn(folder, assignment);
  if (doubtful.length > 0 && !areNamed) throw whoseAreThese(doubtful);
  const taken = new Set(exported.map(({ item }) => item));
  const loose = folder.items.filter((item) => !taken.has(item));
  const helpers = helpersAmong(loose, assignment);
  const nobodys = new Set([
    ...loose.filter((each) => isNobodys(each, assignment)),
    ...[...helpers.values()].flat(),
  ]);
  const submitters = submittersIn(folder);

  const submissions = submissionsOf(exported, assignment);
  const ignored = [...nobodys].map(({ name }) => name);
  for (const item of loose.filter((each) => !nobodys.has(each))) {
    const student = nameIn(folder, item);
    const students = submitters.get(item.name) ?? [];
    const hasOwner = students.length > 0 || student !== stemOf(item);
    if (item.kind === "folder" && !hasOwner && isSection(item, assignment)) {
      const section = findSubmissions(item, assignment);
      submissions.push(
        ...section.submissions.map((each) => ({ ...each, student: `${student}/${each.student}` })),
      );
      ignored.push(...section.ignored.map((name) => `${item.name}/${name}`));
      continue;
    }
    const files =
      item.kind === "folder"
        ? asOneSubmission(item, assignment).files
        : folderOf(item.name, [item, ...(helpers.get(item) ?? [])]);
    submissions.push(...(students.length > 0 ? students : [{ student }]).map((who) => ({ ...who, files })));
  }
  return { submissions, ignored };
}

function nameIn(folder: Folder, item: Item): string {
  const [stem, prefix] = [stemOf(item), classroomPrefix(folder.name)];
  return (stem.startsWith(prefix) && stem.slice(prefix.length)) || stem;
}

function isNobodys(item: Item, assignment: Assignment): boolean {
  // An entry such as ../x.py in a zip file lies outside every student's folder.
  if (item.kind === "unusable" && item.name.startsWith("../")) return true;
  if (exportNameOf(item)) return false;
  if (item.kind !== "folder")
    return (
      TEACHERS_FILE.test(item.name) || item.name.toLowerCase() === testFileNameOf(assignment).toLowerCase()
    );
  // Earlier feedback, or an earlier folder of files to upload.
  const files = filesOf(item).filter(({ path }) => path.join() !== "marks.csv");
  return (
    files.length > 0 &&
    files.every((leaf) => leaf.item.name.endsWith(".txt") && isFeedback(codeOf(leaf.item)))
  );
}

/** The assignment's own file, with no other solution beside it but what it imports, is one student's work. */
function isOneSubmission(folder: Folder, assignment: Assignment): boolean {
  const asked = folder.items.filter((item) => item.kind === "file" && isNamedAsAsked(item.name, assignment));
  const imported = importsOf(asked);
  const isTheirs = (item: Item): boolean => asked.includes(item) || imported.has(moduleOf(item.name));
  return (
    asked.length > 0 &&
    // Google Classroom's pathfinder.py and pathfinder(1).py are from two students.
    new Set(asked.map(({ name }) => withoutCopyMark(name))).size === asked.length &&
    folder.items.every((item) => isTheirs(item) || !holdsSolution(item, assignment)) &&
    exportedIn(folder, assignment).exported.length === 0
  );
}

function holdsOneFile({ items }: Folder): boolean {
  return items.length === 1 && items[0].kind !== "folder" && !exportNameOf(items[0]);
}

/** Whether a folder plainly holds the work of several students. */
export function holdsSeveral(folder: Folder, assignment: Assignment): boolean {
  const taken = new Set(exportedIn(folder, assignment).exported.map(({ item }) => item));
  const looseFiles = folder.items.filter((item) => item.kind === "file" && !taken.has(item));
  if (looseFiles.some((file) => holdsSolution(file, assignment))) return false;
  const { submissions } = findSubmissions(folder, assignment);
  return submissions.filter(({ files }) => holdsSolution(files, assignment)).length > 1;
}

function isSection(folder: Folder, assignment: Assignment): boolean {
  const { exported, doubtful } = exportedIn(folder, assignment);
  if (new Set(exported.map(ownerOf)).size > 1 || doubtful.length >= SECTION_SIZE) return true;
  const solutions = folder.items.filter((each) => holdsSolution(each, assignment));
  if (solutions.some(({ kind }) => kind !== "folder")) return false;
  return (
    solutions.length >= SECTION_SIZE ||
    (solutions.length === 1 && isSection(solutions[0] as Folder, assignment))
  );
}

/** For each loose solution, the programs beside it that it imports, directly or not. A solution is never one. */
function helpersAmong(items: readonly Item[], assignment: Assignment): Map<Item, File[]> {
  const files = items.filter((item) => item.kind === "file");
  const programs = files.filter((file) => isProgram(file.name) && !holdsSolution(file, assignment));
  const modules = mapBy(programs, ({ name }) => moduleOf(name));
  const helpersOf = (solution: File): File[] => {
    const found = new Set([solution]);
    for (const file of found)
      for (const name of importsOf([file])) for (const helper of modules.get(name) ?? []) found.add(helper);
    return [...found].slice(1);
  };
  const solutions = files.filter((file) => holdsSolution(file, assignment));
  return new Map(solutions.map((solution) => [solution, helpersOf(solution)]));
}
