// What a handed-in file holds, as far as its text shows. Nothing is run.
import { type Assignment, fileNameOf, ownNamesOf } from "../../../grade/assignment/assignment.js";
import { codeOf, importedBy, isProgram, withoutEnding } from "../../solution/code.js";
import { withoutCopyMark } from "./export-names.js";
import { type File, filesOf, type Item } from "./tree.js";

/** Whether it has the name of the file that students are given, whatever its ending. */
export const isNamedAsAsked = (name: string, assignment: Assignment): boolean =>
  withoutCopyMark(name).split(".")[0].toLowerCase() === fileNameOf(assignment).split(".")[0].toLowerCase();
/** Notepad saves pathfinder.py as pathfinder.py.txt. */
const mayBePython = (name: string): boolean => /\.txt$|^[^.]+$/i.test(name);

/** How many of the assignment's functions a file has, and how many of those are more than the starter's stub. */
interface Contents {
  defined: number;
  written: number;
}

/** A file is only ever looked at for one assignment. */
const known = new WeakMap<File, Contents>();

export function contentsOf(file: File, assignment: Assignment): Contents {
  if (!isProgram(file.name) && !mayBePython(file.name)) return { defined: 0, written: 0 };
  const contents = known.get(file) ?? examine(file, assignment);
  known.set(file, contents);
  return contents;
}

function examine(file: File, assignment: Assignment): Contents {
  const source = codeOf(file);
  const isStarter = source.replace(/\s/g, "") === assignment.starter?.code.replace(/\s/g, "");
  const isAsked = isNamedAsAsked(file.name, assignment);
  const names = ownNamesOf(assignment).map(inEitherCase);
  // A wrapper may not say which names it takes from a solution. Then only the file's own name shows that it is one.
  if (names.length === 0) return { defined: Number(isAsked), written: Number(isAsked && !isStarter) };

  const code = withoutComments(source);
  const count = (pattern: string): number => code.match(new RegExp(pattern, "gm"))?.length ?? 0;
  // Tests import the functions too, so an import counts only in the file that the assignment asks for.
  const forms = [inPython, ...(isProgram(file.name) ? [inJavaScript] : []), ...(isAsked ? [byImport] : [])];
  const definitionsOf = (name: string): number => count(forms.map((form) => form(name)).join("|"));
  const isWritten = (name: string): boolean => {
    // A class is written once any of its methods is, but for the constructor.
    const isClass = count(String.raw`^class +${name}\b`) > 0;
    const head = String.raw`^([ \t]*)def +${isClass ? String.raw`(?!__)\w+` : name}\b`;
    return ((isClass && count(head)) || definitionsOf(name)) > count(head + STUB + END_OF_BLOCK);
  };
  return {
    defined: names.filter((name) => definitionsOf(name) > 0).length,
    written: isStarter ? 0 : names.filter(isWritten).length,
  };
}

function withoutComments(source: string): string {
  return source
    .replace(/\r\n?/g, "\n")
    .replace(/""".*?"""|'''.*?'''/gs, "")
    .replace(/(?:#|^[ \t]*\/\/).*/gm, "");
}

/** A pattern for can_escape that matches canEscape too. */
const inEitherCase = (name: string): string =>
  name.replace(/_([a-z])/g, (_, letter: string) => `_?[${letter}${letter.toUpperCase()}]`);

// Patterns for the ways in which a file can come to have a name.
const inPython = (name: string): string => String.raw`^[ \t]*(?:(?:async )?def|class) +${name}\b|^${name} *=`;
const inJavaScript = (name: string): string =>
  String.raw`(?:\b(?:function|class|const|let|var) +|\b(?:exports|prototype)\.)${name}\b|^[ \t]+(?:static )?${name} *\(.*\{ *$`;
const byImport = (name: string): string => String.raw`^(?:from \S+ import|import|export) .*\b${name}\b`;

/** What follows the name of a Python function that does nothing yet. */
const STUB = String.raw`.*:\s*(?:pass|return +(?:False|None|-1|\[\])|raise NotImplementedError.*)[ \t]*`;
/** Any empty lines, and then the file's end, or a line that is indented no further than the first group. */
const END_OF_BLOCK = String.raw`(?:\n[ \t]*)*?(?:\n(?!\1[ \t])(?=[ \t]*\S)|(?![^]))`;

export function holdsSolution(item: Item, assignment: Assignment): boolean {
  return filesOf(item).some((leaf) => contentsOf(leaf.item, assignment).defined > 0);
}

/** The name that a program is imported by, as `importedBy` gives it. */
export const moduleOf = (name: string): string => withoutEnding(withoutCopyMark(name)).toLowerCase();

/** The names that these items' own imports hold. */
export function importsOf(items: readonly Item[]): Set<string> {
  return new Set(items.flatMap((item) => (item.kind === "file" ? [...importedBy(codeOf(item))] : [])));
}
