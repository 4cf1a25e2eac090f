// Reads rows that came apart from any text: from a program or from JSON.
import type { Reading, Source } from "../../format.js";
import { TableBuilder } from "../../shared/table.js";
import { readingsOfCells } from "../cells.js";
import { DRAWINGS } from "../line-art/index.js";

/** Each row is a string or a list of values. A program's rows come with their lines, and JSON's do not. */
export function readingsOfRows(
  rows: readonly Iterable<string>[],
  source: Source,
  lineNumbers: readonly number[] = [],
): Iterable<Reading> {
  const areTexts = rows.every((row) => typeof row === "string");
  if (areTexts && rows.slice(0, 5).some((row) => /[|│┃║]/.test(row))) {
    const lines = rows.map((text, row) => ({ number: lineNumbers[row] ?? row + 1, text }));
    const drawing = { ...source, lines };
    const format = DRAWINGS.find(({ claims }) => claims(drawing));
    if (format) return format.read(drawing);
  }
  const builder = new TableBuilder();
  for (const row of areTexts ? withoutIndent(rows) : rows)
    builder.addRow(row, lineNumbers[builder.lengths.length]);
  return readingsOfCells(builder.finish(), source, lineNumbers.length === 0);
}

/** Spaces in front of an outer wall are a margin. As floor, they would be a short cut round the outside. */
function withoutIndent(rows: readonly string[]): readonly string[] {
  const indent = rows.reduce((least, row) => Math.min(least, row.search(/\S|$/)), Infinity);
  const isWalled = rows.filter((row) => row[indent] !== " ").length * 4 >= rows.length * 3;
  return indent > 0 && rows.length > 3 && isWalled ? rows.map((row) => row.slice(indent)) : rows;
}
