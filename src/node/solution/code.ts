// What a file's name and text say about it as a program. Nothing is run.
import { decodeText } from "../../formats/shared/decode.js";
import { notebookToPython } from "../../grade/notebook.js";
import { MazeError } from "../../maze/error.js";

export const isNotebook = (name: string): boolean => /\.ipynb$/i.test(name);
export const isJavaScript = (name: string): boolean => /\.[cm]?[jt]s$/i.test(name);
export const isProgram = (name: string): boolean =>
  /\.py$/i.test(name) || isNotebook(name) || (isJavaScript(name) && !/\.d\.\w+$/i.test(name));

/** A damaged notebook has none. */
export function codeOf(file: { name: string; read(): Uint8Array }): string {
  const text = decodeText(file.read());
  try {
    return isNotebook(file.name) ? notebookToPython(text).code : text;
  } catch (error) {
    if (error instanceof MazeError) return "";
    throw error;
  }
}

/** An import in either language. In Python, names in brackets may take several lines. */
const IMPORT = /(?:\bfrom +\S+ +)?(?:\b|__)import(?![a-z])(?: *\([^)]*\))?.*|\bfrom *["'].*|\brequire *\(.*/g;
const STRING = /"(.*?)"|'(.*?)'|`(.*?)`/g;

/** Every word in the code's imports, in lower case. The names of its helpers are among them, without their endings. */
export function importedBy(code: string): Set<string> {
  const imports = code.toLowerCase().match(IMPORT) ?? [];
  return new Set(
    imports.flatMap((text) => [
      ...text.split(/[^\p{L}\d_]+/u),
      ...partsOfStrings(text).flatMap((part) => [part, withoutEnding(part)]),
    ]),
  );
}

/** The strings in the code, cut at slashes as if they were paths. */
export function partsOfStrings(code: string): string[] {
  return [...code.matchAll(STRING)].flatMap(([text]) => text.slice(1, -1).split(/[/\\]+/));
}

export const withoutEnding = (name: string): string => name.replace(/(?<=.)\.\w+$/, "");
