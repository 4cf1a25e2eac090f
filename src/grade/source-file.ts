// A solution as the workbench holds it: a name and a text. The command and the page both open files through this.
import { legacyHookDecode, normalizeEncoding } from "@exodus/bytes/encoding-lite.js";
import { decodeText } from "../formats/shared/decode.js";
import { MazeError } from "../maze/error.js";
import type { SourceFile } from "./assignment/assignment.js";
import { notebookToPython } from "./notebook.js";

export type { SourceFile };

/** A browser keeps only a few million characters for a site, and the code must fit there many times over. */
const MOST_CHARACTERS = 200_000;
/** Python's way to name a file's encoding, in a comment on its first or second line. */
const DECLARED_ENCODING = /^((?:.*\n)?[ \t]*#.*?coding[:=][ \t]*)([-\w.]+)/;

export const isPython = ({ name }: SourceFile): boolean => /\.py$/i.test(name);

export function readSourceFile(name: string, bytes: Uint8Array): SourceFile {
  const refusal = (reason: string): MazeError => new MazeError("bad-file", `Cannot open ${name}. ${reason}`);
  if (!/\.(py|ipynb|[cm]?[jt]s)$/i.test(name))
    throw refusal("The workbench opens a solution whose name ends in .py, .ipynb, .js or .ts.");
  const declared = DECLARED_ENCODING.exec(decodeText(bytes))?.[2].replace(/^latin-/i, "latin");
  const text = legacyHookDecode(bytes, normalizeEncoding(declared ?? "") ?? "utf-8");
  if (text.includes("\0")) throw refusal("It is not a text file. Save it from your editor as plain text.");
  // Save would write the lost letters back over the user's file.
  const lostAt = text.split("\n").findIndex((line) => line.includes("\ufffd")) + 1;
  if (lostAt > 0)
    throw refusal(`Line ${lostAt} has a letter that is not UTF-8. Remove it, or save the file as UTF-8.`);
  const file = /\.ipynb$/i.test(name)
    ? { name: name.replace(/ipynb$/i, "py"), code: notebookToPython(text).code }
    : { name, code: text.replace(/\r\n?/g, "\n") };
  if (file.code.length > MOST_CHARACTERS)
    throw refusal(`It has ${file.code.length} characters of code, and the limit is ${MOST_CHARACTERS}.`);
  // The workbench runs and saves the code as UTF-8, whatever it was saved as before.
  return isPython(file) ? { ...file, code: file.code.replace(DECLARED_ENCODING, "$1utf-8") } : file;
}
