// Reads a list of rows, from a program or from JSON.
import type { Draft, Source } from "../../format.js";
import { draftFromTokens } from "../../shared/tokens/index.js";
import { TableBuilder } from "../../shared/tokens/table.js";
import { ascii, box, micromouse, underscore } from "../line-art/index.js";

/** Each row is a string or a list of values. Strings may also be the lines of a drawing. */
export function draftFromRows(
  rows: readonly Iterable<string>[],
  source: Source,
  lineNumbers: readonly number[] = [],
): Draft | Promise<Draft> {
  if (rows.every((row) => typeof row === "string")) {
    const { bytes, options, note, legend, statedEnds } = source;
    const lines = rows.map((text, row) => ({ number: lineNumbers[row] ?? row + 1, text }));
    const drawing: Source = { bytes, options, note, legend, statedEnds, lines, text: "" };
    const format = [box, micromouse, ascii, underscore].find((each) => each.claims(drawing));
    if (format) return format.read(drawing);
  }
  const builder = new TableBuilder();
  for (const [index, row] of rows.entries()) builder.addRow(row, lineNumbers[index]);
  return draftFromTokens(builder.finish(), source);
}
