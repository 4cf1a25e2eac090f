// Files that are named one by one. Nothing says whose the files beside one are: a learner's helpers lie there, but so
// may a classmate's solution, or the teacher's own solution and sheets.
import { existsSync, realpathSync } from "node:fs";
import type { Assignment } from "../../grade/assignment/assignment.js";
import { isFeedback } from "../../grade/report/feedback.js";
import { MazeError } from "../../maze/error.js";
import { codeOf, isProgram } from "../solution/code.js";
import { type Work, workAt } from "../solution/work.js";
import { asReason, type Entry, type Occasion } from "./entry.js";
import { contentsOf } from "./find/contents.js";
import { pathsBeside, readItem } from "./find/read-tree.js";
import type { File } from "./find/tree.js";

/** The kinds of data that a solution may well have. Sheets, archives and documents are more likely the teacher's. */
const PLAIN_DATA = /\.(?:txt|json)$/i;

export function entriesOfFiles(paths: readonly string[], occasion: Occasion): Entry[] {
  const { roster, otherFiles } = occasion;
  const named = new Set([...paths, ...otherFiles].filter(existsSync).map((path) => realpathSync(path)));
  const owners = paths.map((path) => roster.ownerOfFile(path));
  return paths.map((file, at) => {
    const owner = owners[at];
    if (owner && owners.indexOf(owner) !== at) {
      const other = paths[owners.indexOf(owner)];
      throw new MazeError(
        "ambiguous",
        `${other} and ${file} are both ${owner.student}'s. Name one, or their folder.`,
      );
    }
    const who = { student: owner?.student ?? file, id: owner?.id, file, notes: [] };
    try {
      // An earlier run may have shown that the folder is this student's, or that a file in it is a classmate's.
      if (owner && !roster.ownerOf(file)) return { ...who, work: workAt(file, (path) => named.has(path)) };
      const isOthers = (path: string): boolean =>
        named.has(path) || (roster.ownerOf(path) ?? owner) !== owner;
      return { ...who, ...withoutDoubtful(workAt(file, isOthers), occasion) };
    } catch (error) {
      return { ...who, work: asReason(error) };
    }
  });
}

/**
 * A solution beside the named one passes for its helper only if the results stay in the terminal, and the folder
 * holds no further solutions, as a class's does.
 */
function withoutDoubtful(
  work: Work,
  { purpose, assignment }: Occasion,
): Pick<Entry, "work" | "withheld" | "notes"> {
  const beside = [...work.files].flatMap(([name, read]): File | [] =>
    name === work.main ? [] : { kind: "file", name, read },
  );
  const solutions = beside.filter((file) => isSolution(file, assignment));
  if (purpose === undefined && (solutions.length === 0 || !hasFurtherSolutions(work, assignment)))
    return {
      work,
      notes: solutions.map(({ name }) => `It was graded with ${name}, which has the functions too.`),
    };
  const isPlain = (file: File): boolean =>
    isProgram(file.name) || (PLAIN_DATA.test(file.name) && !isFeedback(codeOf(file)));
  const withheld = beside
    .filter((file) => solutions.includes(file) || (purpose !== undefined && !isPlain(file)))
    .map(({ name }) => name);
  const files = new Map([...work.files].filter(([name]) => !withheld.includes(name)));
  return { work: { ...work, files }, withheld, notes: [] };
}

const isSolution = (file: File, assignment: Assignment): boolean => contentsOf(file, assignment).written > 0;

function hasFurtherSolutions({ files, original = "" }: Work, assignment: Assignment): boolean {
  return pathsBeside(original)
    .filter((path) => isProgram(path) && path !== original)
    .map(readItem)
    .some((item) => item.kind === "file" && !files.has(item.name) && isSolution(item, assignment));
}
