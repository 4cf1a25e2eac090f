import { checkLimit, LIMITS } from "../../maze/limits.js";
import { lineError } from "../format.js";
import { countOf, type Line } from "./decode.js";
import { plainValue } from "./table.js";

export const DELIMITERS: readonly string[] = [",", ";", "\t", "|"];

/** The delimiter that a line uses most. A tie goes against the comma, which may be a decimal comma. */
export function delimiterOf(sample: string): string {
  const text = sample
    .slice(0, 2000)
    .trim()
    .replace(/\d,\d+(?=[;\t]|$)/g, (number) => (/[;\t]/.test(sample.trim()) ? "0" : number));
  return DELIMITERS.reduce((best, next) => (countOf(text, next) > countOf(text, best) ? next : best));
}

/** Returns a function that splits a line of CSV into trimmed fields. Empty ones at its ends are dropped, unless kept. */
export async function fieldSplitter(
  sample: string,
  { keepEmpty = false } = {},
): Promise<(line: Line) => string[]> {
  const { default: papa } = await import("papaparse");
  const delimiter = delimiterOf(sample);
  return ({ number, text }) => {
    checkLimit(countOf(text, delimiter, LIMITS.marks), LIMITS.marks, "fields or more", `Line ${number}`);
    // A quote counts only at the very start of a field, and people put a space after the comma.
    const tight = (keepEmpty && delimiter === "\t" ? text : text.trim()).replace(
      /(^|[,;|\t]) {1,99}"/g,
      '$1"',
    );
    const { data, errors } = papa.parse<string[]>(tight, { delimiter, newline: "\n" });
    if (errors.length > 0)
      throw lineError(number, "has a quote that does not close its field. Is the file cut off?");
    const fields = (data[0] ?? []).map((field) =>
      field.length > 1 ? plainValue(field.trim()) : field.trim(),
    );
    while (!keepEmpty && fields[fields.length - 1] === "") fields.pop();
    return fields;
  };
}
