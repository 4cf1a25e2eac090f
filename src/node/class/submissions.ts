// Divides a tree of files among the students who handed them in.
//
// Each item at the top of a class is one student's, except that items which Canvas or Moodle named after the
// same student go together. Whatever is taken to be nobody's is named in a note, so that no student is lost.
import { isFeedback } from "../../grade/report/feedback.js";
import { codeOf, holdsSolution, imports, isNamedPathfinder } from "./contents.js";
import { classroomPrefix, type ExportName, exportNameOf } from "./export-names.js";
import { type Folder, filesOf, type Item, isZipName } from "./tree.js";

export interface Submission {
  student: string;
  id?: string;
  late?: boolean;
  files: Folder;
}

export interface Class {
  submissions: Submission[];
  /** The names of items that belong to no student. */
  ignored: string[];
}

/** Marks sheets, rubrics, instructions, the kit, and the lists that platforms add to an export. */
const TEACHERS_FILE =
  /\.(?:csv|tsv|xlsx?|ods|json|md|ya?ml)$|^(?:readme\b.*|(?:index|workbench)\.html|test_pathfinder\.py)$/i;
/** A folder with this many solutions side by side is a section of the class. With fewer, they may be drafts. */
const SECTION_SIZE = 3;

const stemOf = ({ kind, name }: Item): string =>
  kind === "folder" && !isZipName(name) ? name : name.replace(/(?<=.)\.\w+$/, "");
const folderOf = (name: string, items: Item[]): Folder => ({ kind: "folder", name, items });
const keyOf = ({ student, id }: ExportName): string => `${student}\n${id}`;

export function asOneSubmission(folder: Folder): Submission {
  const names = exportNamesIn(folder);
  const items = folder.items.flatMap((item) => underOwnNames(item, names.get(item)));
  return { student: stemOf(folder), files: folderOf(folder.name, items) };
}

export function findSubmissions(root: Folder): Class {
  if (isOneSubmission(root)) return { submissions: [asOneSubmission(root)], ignored: [] };
  const ignored = root.items.filter(isNobodys);
  const [first, ...rest] = root.items.filter((item) => !ignored.includes(item));
  // Zipping a class's folder, or unpacking its zip file, puts one more folder around it.
  const isWrapper =
    first?.kind === "folder" && rest.length === 0 && !exportNameOf(first) && first.items.length > 0;
  const found = isWrapper && !holdsOneFile(first) ? unwrapped(first) : studentsIn(root);
  return { ...found, ignored: [...new Set([...ignored.map(({ name }) => name), ...found.ignored])] };
}

/** In a class of one, the wrapper may be the folder that has the student's name, so the name keeps it. */
function unwrapped(wrapper: Folder): Class {
  const found = findSubmissions(wrapper);
  const [only, ...others] = found.submissions;
  if (!only || others.length > 0 || only.id !== undefined || only.student === stemOf(wrapper)) return found;
  return { ...found, submissions: [{ ...only, student: `${stemOf(wrapper)}/${only.student}` }] };
}

/** Takes each item of the folder to be a student's, or a section of the class. */
export function studentsIn(folder: Folder): Class {
  const names = exportNamesIn(folder);
  const loose = folder.items.filter((item) => !names.has(item));
  const ignored = loose.filter(isNobodys).map(({ name }) => name);
  const helpers = new Map(loose.map((item) => [item, helpersOf(item, loose)]));
  const shared = new Set([...helpers.values()].flat());
  const prefix = classroomPrefix(folder.name);

  const submissions = exportedStudents(names);
  for (const item of loose.filter((each) => !isNobodys(each) && !shared.has(each))) {
    const stem = stemOf(item);
    const student = (stem.startsWith(prefix) && stem.slice(prefix.length)) || stem;
    if (item.kind !== "folder") {
      submissions.push({ student, files: folderOf(item.name, [item, ...(helpers.get(item) ?? [])]) });
    } else if (student === stem && isSection(item)) {
      const section = findSubmissions(item);
      submissions.push(
        ...section.submissions.map((each) => ({ ...each, student: `${student}/${each.student}` })),
      );
      ignored.push(...section.ignored.map((name) => `${item.name}/${name}`));
    } else {
      submissions.push({ ...asOneSubmission(item), student });
    }
  }
  return { submissions, ignored };
}

function exportedStudents(names: ReadonlyMap<Item, ExportName>): Submission[] {
  const students = new Map<string, Submission>();
  for (const [item, name] of names) {
    const { student, id, late } = name;
    const submission = students.get(keyOf(name)) ?? { student, id, files: folderOf(student, []) };
    submission.late ||= late;
    submission.files.items.push(...underOwnNames(item, name));
    students.set(keyOf(name), submission);
  }
  return [...students.values()];
}

/** An exported item under the name that its student gave it. A folder that Moodle made gives way to its contents. */
function underOwnNames(item: Item, exported?: ExportName): Item[] {
  if (!exported) return [item];
  if (item.kind === "folder" && exported.own === "") return item.items;
  return [withUpload({ ...item, name: exported.own }, exported.upload)];
}

function withUpload(item: Item, upload?: number): Item {
  if (item.kind === "folder") return { ...item, items: item.items.map((inner) => withUpload(inner, upload)) };
  return item.kind === "file" ? { ...item, upload } : item;
}

function exportNamesIn(folder: Folder): Map<Item, ExportName> {
  const named = folder.items.flatMap((item): [Item, ExportName][] => {
    const name = exportNameOf(item);
    return name ? [[item, name]] : [];
  });
  // Other names fit Canvas's pattern by chance, such as a student's `maze_10_10_big.txt`, or a teacher's
  // `lab_3_2025_ada.py` and `lab_3_2025_bob.py`, which would be read as two files from a student called "lab".
  const solutions = named.filter(([item, { platform }]) => platform === "Canvas" && holdsSolution(item));
  const students = new Set(solutions.map(([, name]) => keyOf(name)));
  const isCanvas =
    students.size > 1 || solutions.length === 1 || solutions.some(([, { own }]) => isNamedPathfinder(own));
  return new Map(named.filter(([, { platform }]) => isCanvas || platform !== "Canvas"));
}

function isNobodys(item: Item): boolean {
  // An entry such as ../x.py in a zip file lies outside every student's folder.
  if (item.kind === "unusable" && item.name.startsWith("../")) return true;
  if (item.kind !== "folder") return TEACHERS_FILE.test(item.name) && !exportNameOf(item);
  const files = filesOf(item);
  return (
    files.length > 0 &&
    files.every((leaf) => leaf.item.name.endsWith(".txt") && isFeedback(codeOf(leaf.item)))
  );
}

/** The exercise's own file, with no other solution beside it, is one student's work and not a class. */
function isOneSubmission(folder: Folder): boolean {
  const isPathfinder = (item: Item): boolean => item.kind === "file" && isNamedPathfinder(item.name);
  return (
    folder.items.some(isPathfinder) &&
    folder.items.every((item) => isPathfinder(item) || !holdsSolution(item)) &&
    exportNamesIn(folder).size === 0
  );
}

function holdsOneFile({ items }: Folder): boolean {
  return items.length === 1 && items[0].kind !== "folder" && !exportNameOf(items[0]);
}

/** Whether a folder plainly holds the work of several students. */
export function holdsSeveral(folder: Folder): boolean {
  const names = exportNamesIn(folder);
  if (folder.items.some((item) => item.kind === "file" && !names.has(item) && holdsSolution(item)))
    return false;
  return findSubmissions(folder).submissions.filter(({ files }) => holdsSolution(files)).length > 1;
}

function isSection(folder: Folder): boolean {
  if (new Set([...exportNamesIn(folder).values()].map(keyOf)).size > 1) return true;
  const solutions = folder.items.filter(holdsSolution);
  if (solutions.some(({ kind }) => kind !== "folder")) return false;
  return solutions.length >= SECTION_SIZE || (solutions.length === 1 && isSection(solutions[0] as Folder));
}

/** The programs beside a loose solution that it imports, and that are not solutions themselves. */
function helpersOf(item: Item, beside: readonly Item[]): Item[] {
  if (item.kind !== "file" || !holdsSolution(item)) return [];
  return beside.filter((other) => other.kind === "file" && !holdsSolution(other) && imports(item, other));
}
