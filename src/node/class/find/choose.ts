// Picks the file to grade from one student's files.
import { type Assignment, fileNameOf, ownNamesOf } from "../../../grade/assignment/assignment.js";
import { codeOf, isProgram } from "../../solution/code.js";
import { contentsOf, importsOf, isNamedAsAsked, moduleOf } from "./contents.js";
import { withoutCopyMark } from "./export-names.js";
import { type File, type Folder, filesOf, type Leaf, leavesOf } from "./tree.js";

export type Choice = ({ solution: Leaf<File> } | { solution?: undefined; reason: string }) & {
  notes: string[];
};

const LISTED_FILES = 5;

const isTest = (name: string): boolean => /^tests?[_.-]|[_.-](?:test|spec)\.\w+$/i.test(name);

/** What makes one file a better choice than another, the most important first. */
function meritsOf({ path, item }: Leaf<File>, assignment: Assignment): number[] {
  const { written, defined } = contentsOf(item, assignment);
  const { name, upload = 0 } = item;
  const [isAsked, isExact] = [isNamedAsAsked(name, assignment), name === withoutCopyMark(name)];
  return [written, defined, isProgram(name), !isTest(name), isAsked, upload, -path.length, isExact].map(
    Number,
  );
}

function bestFirst(a: Leaf<File>, b: Leaf<File>, assignment: Assignment): number {
  const [ours, theirs] = [meritsOf(a, assignment), meritsOf(b, assignment)];
  return ours.map((merit, at) => theirs[at] - merit).find((difference) => difference !== 0) ?? 0;
}

export function chooseSolution(folder: Folder, assignment: Assignment): Choice {
  const problems = leavesOf(folder).flatMap(({ path, item }) =>
    item.kind === "unusable" ? [`${path.join("/")} ${item.why}.`] : [],
  );
  const files = filesOf(folder).sort((a, b) => bestFirst(a, b, assignment));
  const [best, ...others] = files.filter(({ item }) => contentsOf(item, assignment).defined > 0);
  if (best) {
    const rivals = others.filter(
      ({ item }) =>
        contentsOf(item, assignment).written > 0 &&
        codeOf(item) !== codeOf(best.item) &&
        !importsOf([best.item]).has(moduleOf(item.name)),
    );
    const choice = `Graded ${best.path.join("/")}, but the functions are also in ${listOf(rivals)}.`;
    return { solution: best, notes: [...(rivals.length > 0 ? [choice] : []), ...problems] };
  }
  // With no file that has the functions, grading the likely one tells its author what is missing or misspelt.
  const programs = files.filter(({ item }) => isProgram(item.name) && !isTest(item.name));
  const likely =
    programs.length === 1 ? programs[0] : programs.find(({ item }) => isNamedAsAsked(item.name, assignment));
  if (likely) return { solution: likely, notes: problems };
  if (problems.length > 0) return { reason: problems[0], notes: problems.slice(1) };
  return { reason: whyNothing(files, programs.length > 0, assignment), notes: [] };
}

export function noFileDefines(assignment: Assignment): string {
  const names = ownNamesOf(assignment);
  return names.length > 0
    ? `No file defines ${names.join(" or ")}.`
    : `No file is called ${fileNameOf(assignment)}.`;
}

function whyNothing(files: readonly Leaf[], hasPrograms: boolean, assignment: Assignment): string {
  if (files.length === 0) return "No files were handed in.";
  if (hasPrograms) return `${noFileDefines(assignment)} The files are ${listOf(files)}.`;
  const archive = files.find(({ item }) => /\.(?:7z|rar|tar|gz|tgz|xz|bz2)$/i.test(item.name));
  if (archive)
    return `${archive.path.join("/")} has to be unpacked first, because only zip files are opened.`;
  const advice = files.some(({ item }) => /^workbench.*\.html$/i.test(item.name))
    ? " The workbench page does not contain the code that is typed into it. Its Save button makes the file to hand in."
    : "";
  return `No solution was handed in, only ${listOf(files)}.${advice}`;
}

function listOf(leaves: readonly Leaf[]): string {
  const names = leaves.slice(0, LISTED_FILES).map(({ path }) => path.join("/"));
  const more = leaves.length > LISTED_FILES ? [`${leaves.length - LISTED_FILES} more`] : [];
  return new Intl.ListFormat("en-GB").format([...names, ...more]);
}
