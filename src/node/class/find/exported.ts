// The students whose work a course system named. See export-names.ts for the names.

import { decodeText } from "../../../formats/shared/decode.js";
import type { Assignment } from "../../../grade/assignment/assignment.js";
import { groupBy } from "../../../grade/lists.js";
import type { Student } from "../../../grade/report/marks.js";
import { MazeError } from "../../../maze/error.js";
import { latestOf } from "./attempts.js";
import { holdsSolution, importsOf, isNamedAsAsked, moduleOf } from "./contents.js";
import { classroomPrefix, type ExportName, exportNameOf, ownerOf, withoutCopyMark } from "./export-names.js";
import { type Folder, filesOf, folderOf, type Item } from "./tree.js";
import { typedProgramOf } from "./typed-text.js";

export interface Submission extends Student {
  files: Folder;
  notes?: string[];
}

interface Exported extends ExportName {
  item: Item;
}

/** On average, a real class hands in no more than a solution and a draft each. */
const MOST_VERSIONS_EACH = 2;

/**
 * The items that a course system named. Other names fit Canvas's pattern by chance, such as a student's
 * `maze_10_10_big.txt`, or `inf2_2026_7701_pathfinder.py` from student 7701 of a course called inf2.
 * `doubtful` are some that could be one Canvas student's or several students', and if there are any, `exported`
 * has none of Canvas's.
 */
export function exportedIn(
  { items }: Folder,
  assignment: Assignment,
): { exported: Exported[]; doubtful: Exported[] } {
  const named = items.flatMap((item): Exported[] => {
    const name = exportNameOf(item);
    return name ? [{ ...name, item }] : [];
  });
  const canvas = named.filter(({ platform }) => platform === "Canvas");
  const others = named.filter(({ platform }) => platform !== "Canvas");
  // A date in the name of a whole class's folder, as in maze_2026_10_02, fits the pattern too.
  if (canvas.every(({ item }) => isClassFolder(item, assignment))) return { exported: others, doubtful: [] };
  const solutions = canvas.filter(({ item, own }) => holdsSolution({ ...item, name: own }, assignment));
  const isCanvas =
    groupBy(solutions, ownerOf).length > 1 ||
    solutions.length === 1 ||
    solutions.some(({ own }) => isNamedAsAsked(own, assignment)) ||
    canvas.some(({ upload }) => upload === undefined);
  const doubtful = isCanvas ? doubtfulAmong(canvas, solutions) : [];
  return { exported: isCanvas && doubtful.length === 0 ? named : others, doubtful };
}

function isClassFolder(item: Item, assignment: Assignment): boolean {
  const solutions = filesOf(item).filter((leaf) => holdsSolution(leaf.item, assignment));
  return (
    item.kind === "folder" && (classroomPrefix(item.name) !== "" || solutions.length > MOST_VERSIONS_EACH)
  );
}

/** Files that Canvas's pattern gives to one student, unless the rest of the class shows that it is Canvas's. */
function doubtfulAmong(canvas: readonly Exported[], solutions: readonly Exported[]): Exported[] {
  // Canvas gives each upload a number of its own, and renames one whose name its student has used before.
  const repeats = [({ own }: Exported) => own, ({ own, upload }: Exported) => upload ?? own]
    .flatMap((partOf) => groupBy(canvas, (name) => `${ownerOf(name)}\n${partOf(name)}`))
    .filter((same) => same.length > 1 && same.some((name) => solutions.includes(name)));
  const repeated = [...new Set(repeats.flat())];
  if (repeated.length > 0 && 2 * repeated.length >= solutions.length) return repeated;

  const versions = groupBy(solutions, ownerOf).map(versionsAmong);
  const students = Math.min(
    groupBy(canvas, ({ student }) => student).length,
    groupBy(canvas, ({ student, id }) => id || student).length,
  );
  const isPlain = students > 1 && versions.flat().length <= MOST_VERSIONS_EACH * students;
  return isPlain ? [] : (versions.find(({ length }) => length > 1) ?? []);
}

/** One student's solutions, without the copies that Canvas renamed and the helpers that another imports. */
function versionsAmong(solutions: readonly Exported[]): Exported[] {
  const imported = importsOf(solutions.map(({ item }) => item));
  const mains = solutions.filter(({ own }) => !imported.has(moduleOf(own)));
  return groupBy(mains, ({ own }) => withoutCopyMark(own)).map(([first]) => first);
}

export function whoseAreThese([first, second]: readonly Exported[]): MazeError {
  return new MazeError(
    "ambiguous",
    `Are ${first.item.name} and ${second.item.name} from two students, or from one whom Canvas calls ${first.student}? ` +
      "If each file is another student's, name the files themselves, as in wayout grade FOLDER/*, " +
      "after unpacking any zip file around them. If they are one student's, remove those that should not count.",
  );
}

export function submissionsOf(exported: readonly Exported[], assignment: Assignment): Submission[] {
  const named = withBlackboardNames(exported);
  return groupBy(named, ownerOf).map((all) => {
    const times = [...new Set(all.flatMap(({ attempt }) => attempt ?? []))];
    const latest = times.length > 0 ? latestOf(times, all[0].student) : undefined;
    const counted = all.filter(({ attempt }) => attempt === latest);
    const { platform, student, id } = counted[0];
    const uploads = counted.flatMap(({ own, upload }) => (upload === undefined ? [] : { name: own, upload }));
    const files = folderOf(student, counted.flatMap(underOwnNames));
    const isLost =
      !holdsSolution(files, assignment) && all.some(({ item }) => holdsSolution(item, assignment));
    const note = `The latest of ${times.length} attempts counts, which is that of ${latest}.`;
    return {
      student,
      id,
      late: counted.some(({ late }) => late),
      origin: { platform, name: student, uploads },
      files,
      notes: times.length > 1 ? [isLost ? `${note} Only an earlier one holds a solution.` : note] : [],
    };
  });
}

/** An exported item under the name that its student gave it. A folder that the platform made gives way to its contents. */
export function underOwnNames({ item, own, upload, isTyped }: Exported): Item[] {
  const items =
    own !== "" ? [withUpload({ ...item, name: own }, upload)] : item.kind === "folder" ? item.items : [];
  return isTyped ? items.map(typedProgramOf) : items;
}

function withUpload(item: Item, upload?: number): Item {
  if (item.kind === "folder") return { ...item, items: item.items.map((inner) => withUpload(inner, upload)) };
  return item.kind === "file" ? { ...item, upload } : item;
}

/** A receipt's first line is `Name: Ada Byron (abyron)`, in the teacher's language. */
const RECEIPT = /^[^:\n]*: *(?<name>.*) \((?<username>.+)\)/;

/** Blackboard's names begin `TITLE_USERNAME`, and both may hold underscores, so the receipts say where to cut. */
function withBlackboardNames(exported: readonly Exported[]): Exported[] {
  const receipts = new Map<string, { student: string; id: string }>();
  const titles = new Set<string>();
  for (const { platform, student: start, own, item } of exported) {
    if (platform !== "Blackboard" || own !== "" || item.kind !== "file") continue;
    const { name, username } = RECEIPT.exec(decodeText(item.read()))?.groups ?? {};
    if (!username || !start.toLowerCase().endsWith(`_${username.toLowerCase()}`)) continue;
    receipts.set(start, { student: name || username, id: username });
    titles.add(start.slice(0, -username.length));
  }
  const starts = new Set(
    exported.flatMap(({ platform, student }) => (platform === "Blackboard" ? student : [])),
  );
  const title = titles.size === 1 ? [...titles][0] : commonTitleOf([...starts]);
  return exported.map((each) => {
    if (each.platform !== "Blackboard") return each;
    const username = (each.student.startsWith(title) && each.student.slice(title.length)) || each.student;
    return { ...each, ...(receipts.get(each.student) ?? { student: username, id: username }) };
  });
}

/** The longest beginning that ends in an underscore and that they all share. */
function commonTitleOf(starts: readonly string[]): string {
  const shorter = (title: string): string => title.replace(/[^_]*_?$/, "");
  let title = shorter(starts[0] ?? "");
  for (const start of starts) while (!start.startsWith(title)) title = shorter(title);
  return title;
}
