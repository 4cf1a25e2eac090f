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
  const code = source
    .replace(/\r\n?/g, "\n")
    .replace(/""".*?"""|'''.*?'''/gs, "")
    .replace(/(?:#|^[ \t]*\/\/).*/gm, "");
  const count = (pattern: string): number => code.match(new RegExp(pattern, "gm"))?.length ?? 0;
  const isStarter = source.replace(/\s/g, "") === assignment.starter?.code.replace(/\s/g, "");
  const found = ownNamesOf(assignment).map((own) => {
    const name = own.replace(/_([a-z])/g, (_, letter: string) => `_?[${letter}${letter.toUpperCase()}]`);
    const python = String.raw`^[ \t]*(?:(?:async )?def|class) +${name}\b|^${name} *=`;
    const javascript = String.raw`(?:\b(?:function|class|const|let|var) +|\b(?:exports|prototype)\.)${name}\b|^[ \t]+(?:static )?${name} *\(.*\{ *$`;
    // Tests import the functions too, so an import counts only in the file that the assignment asks for.
    const imported = String.raw`^(?:from \S+ import|import|export) .*\b${name}\b`;
    const forms = isProgram(file.name) ? [python, javascript] : [python];
    const definitions = count(
      [...forms, ...(isNamedAsAsked(file.name, assignment) ? [imported] : [])].join("|"),
    );
    // A class is written once any of its methods is, but for the constructor.
    const isClass = count(String.raw`^class +${name}\b`) > 0;
    const head = String.raw`^([ \t]*)def +${isClass ? String.raw`(?!__)\w+` : name}\b`;
    const stubs = count(
      String.raw`${head}.*:\s*(?:pass|return +(?:False|None|-1|\[\])|raise NotImplementedError.*)[ \t]*(?:\n[ \t]*)*?(?:\n(?!\1[ \t])(?=[ \t]*\S)|(?![^]))`,
    );
    const isWritten = ((isClass && count(head)) || definitions) > stubs;
    return { isDefined: definitions > 0, isWritten: isWritten && !isStarter };
  });
  return {
    defined: found.filter(({ isDefined }) => isDefined).length,
    written: found.filter(({ isWritten }) => isWritten).length,
  };
}

export function holdsSolution(item: Item, assignment: Assignment): boolean {
  return filesOf(item).some((leaf) => contentsOf(leaf.item, assignment).defined > 0);
}

/** The name that a program is imported by, as `importedBy` gives it. */
export const moduleOf = (name: string): string => withoutEnding(withoutCopyMark(name)).toLowerCase();

/** The names that these items' own imports hold. */
export function importsOf(items: readonly Item[]): Set<string> {
  return new Set(items.flatMap((item) => (item.kind === "file" ? [...importedBy(codeOf(item))] : [])));
}
