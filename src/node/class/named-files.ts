import { basename, dirname, resolve } from "node:path";
import type { Assignment } from "../../grade/assignment/assignment.js";
import type { Group } from "../../grade/judge/battery.js";
import type { Grade } from "../../grade/result.js";
import { MazeError } from "../../maze/error.js";
import { readBytes } from "../files.js";
import { type GradeFileOptions, gradeFile } from "../solution/grade-file.js";
import { holdsSolution, imports, isNotebook, isProgram } from "./contents.js";
import { type Entry, explaining, type Run } from "./entry.js";
import { gradeCopy } from "./grade-copy.js";
import { isFolderOrZip, pathsBeside, readItem } from "./read-tree.js";
import type { Roster } from "./roster.js";
import { type File, folderOf, groupBy } from "./tree.js";

export function entriesOfFiles(paths: readonly string[], roster: Roster, assignment: Assignment): Entry[] {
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

/** Other students' solutions in the folder of these files: all if several are named, or else those that are known. */
function classmatesBeside(named: readonly string[], roster: Roster, assignment: Assignment): string[] {
  if ((named.length === 1 && roster.isEmpty) || !isFolderOrZip(dirname(named[0]))) return [];
  return pathsBeside(named[0])
    .filter((path) => isProgram(path) && (named.length > 1 || roster.ownerOf(path)))
    .filter((path) => holdsSolution(readItem(path), assignment));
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
