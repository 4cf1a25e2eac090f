import { lineError } from "../format.js";
import { countOf, type Line } from "./decode.js";

export const DELIMITERS: readonly string[] = [",", ";", "\t", "|"];

/** Returns a function that splits a line of CSV into trimmed fields, by the delimiter that `sample` uses most. */
export async function fieldSplitter(sample: string): Promise<(line: Line) => string[]> {
  const { default: papa } = await import("papaparse");
  const delimiter = DELIMITERS.reduce((best, next) =>
    countOf(sample, next) > countOf(sample, best) ? next : best,
  );
  return ({ number, text }) => {
    // A quote counts only at the very start of a field, and people put a space after the comma.
    const tight = text.trim().replace(/([,;|]) {1,99}"/g, '$1"');
    const { data, errors } = papa.parse<string[]>(tight, { delimiter, newline: "\n" });
    if (errors.length > 0)
      throw lineError(number, "has a quote that does not close its field. Is the file cut off?");
    const fields = (data[0] ?? []).map((field) =>
      field.length > 1 ? plainDigit(field.trim()) : field.trim(),
    );
    while (fields[fields.length - 1] === "") fields.pop();
    return fields;
  };
}

/** Spreadsheets and numpy write 1 as 1.0 or 1.000e+00. */
function plainDigit(field: string): string {
  return field.replace(/^(\d)([.,]0*)?(e\+0+)?$/i, "$1");
}
