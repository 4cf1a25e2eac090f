// Reads and writes CSV files as spreadsheet programs save them.
import { isUtf8 } from "node:buffer";
import { readFileSync } from "node:fs";
import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";
import Papa from "papaparse";
import { decodeText } from "../../../formats/shared/decode.js";
import { printableName } from "../../../grade/report/printable.js";
import { MazeError } from "../../../maze/error.js";
import { reading } from "../../io-error.js";

export interface Sheet {
  /** Titles and the like. */
  above: string[][];
  header: string[];
  rows: string[][];
  delimiter: string;
}

export interface SavedText {
  text: string;
  /** If not, it is in some system's own code page, and its accented letters are missing from `text`. */
  isUnicode: boolean;
  hasByteOrderMark: boolean;
}

const DELIMITERS = [",", ";", "\t"];

export function readSaved(path: string): SavedText {
  const bytes = reading(path, () => readFileSync(path));
  const hasByteOrderMark = getBOMEncoding(bytes) !== null;
  return { text: decodeText(bytes), isUnicode: hasByteOrderMark || isUtf8(bytes), hasByteOrderMark };
}

/** Nothing in a file says which code page it is in, and a wrong guess would garble the teacher's words. */
export function checkUnicode(path: string, { isUnicode }: SavedText, kind = '"CSV UTF-8"'): void {
  if (isUnicode) return;
  throw new MazeError(
    "bad-file",
    `${path} is not saved as UTF-8, so its accented letters cannot be read. Open it, and save it again as ${kind}.`,
  );
}

/** `isHeader` is also given the row after. Of the delimiters that give a header, the one that gives the widest wins. */
export function sheetIn(
  path: string,
  text: string,
  isHeader: (row: string[], next: string[]) => boolean,
): Sheet | undefined {
  const readings = DELIMITERS.flatMap((delimiter) => {
    const { data, errors } = Papa.parse<string[]>(text.replace(/\r\n?/g, "\n"), { delimiter, newline: "\n" });
    const filled = data.filter((row) => !isBlank(row));
    const header = filled.find((row, at) => isHeader(row.map(tidy), filled[at + 1] ?? []));
    return header ? [{ data, errors, header, delimiter }] : [];
  });
  const [best] = readings.sort((a, b) => b.header.length - a.header.length);
  if (!best) return undefined;
  const { data, errors, header, delimiter } = best;
  if (errors.length > 0) {
    const row = (errors[0].row ?? 0) + 1;
    throw new MazeError(
      "bad-file",
      `Row ${row} of ${path} has a stray quotation mark. Correct it, and try again.`,
    );
  }
  const at = data.indexOf(header);
  const rows = data.slice(at + 1, data.findLastIndex((row) => !isBlank(row)) + 1);
  // A cell may have been typed beyond the last heading.
  const width = rows.reduce((most, row) => Math.max(most, row.length), header.length);
  const padded = (row: string[]): string[] => Array.from({ length: width }, (_, col) => row[col] ?? "");
  return { above: data.slice(0, at), header: padded(header), rows: rows.map(padded), delimiter };
}

export const isBlank = (row: readonly string[]): boolean => row.every((cell) => cell.trim() === "");

/** A cell without the differences that nobody sees. */
export const tidy = (cell: string): string => cell.normalize().replace(/\s+/g, " ").trim();

/** The same for a name or an id after a spreadsheet has made 7 or 7.0 of 007, or hidden our apostrophe before it. */
export const nameKey = (name: string): string =>
  tidy(asText(name))
    .replace(/(?<=^|;)'/g, "")
    .replace(/^0*(\d+)(?:[.,]0+)?$/, "$1");

/** -1 if there is none. */
export function columnOf(header: readonly string[], name: string): number {
  const wanted = tidy(name).toLowerCase();
  return header.findIndex((cell) => tidy(cell).toLowerCase() === wanted);
}

/**
 * With a decimal point or a decimal comma. If it has both, the first parts the thousands. An East Asian
 * keyboard may type its digits wide.
 */
export function numberIn(cell: string): number | undefined {
  const digits = cell
    .normalize("NFKC")
    .replace(/\s/g, "")
    .replace(/,(?=.*\.)|\.(?=.*,)/g, "");
  return /^-?(?:\d+(?:[.,]\d*)?|[.,]\d+)$/.test(digits) ? Number(digits.replace(",", ".")) : undefined;
}

/** Spells numbers as the program that saved the sheet reads them. Semicolons go with decimal commas. */
export function numbersFor({ rows, delimiter }: Sheet): (number: number) => string {
  const has = (pattern: RegExp): boolean => rows.some((row) => row.some((cell) => pattern.test(cell)));
  const hasCommas = !has(/^\d+\.\d+$/) && (delimiter === ";" || has(/^\d+,\d+$/));
  return (number) => (hasCommas ? String(number).replace(".", ",") : String(number));
}

/** Keeps a spreadsheet from running the text as a formula, also where its list separator starts a new cell. */
export function asText(text: string): string {
  return printableName(text).replace(/(?<=^|;)(?=\s*[=+\-@])/g, "'");
}

export function csvOf(rows: readonly string[][], delimiter = ","): string {
  return `${Papa.unparse([...rows], { delimiter })}\r\n`;
}

/** Excel needs a byte order mark to read UTF-8. Other programs can trip over one, so plain ASCII gets none. */
export function forExcel(csv: string, hadByteOrderMark = false): string {
  return hadByteOrderMark || /\P{ASCII}/u.test(csv) ? `\ufeff${csv}` : csv;
}
