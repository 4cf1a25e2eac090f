// Reads rows that came apart from any text: from a program, from JSON or from a spreadsheet.
import type { Reading, Source } from "../../format.js";
import { TableBuilder } from "../../shared/table.js";
import { DRAWINGS } from "../line-art/index.js";
import { readingsOfCells } from "../tiles/cells.js";

/** Each row is a string or a list of values. A program's rows come with their lines, and JSON's do not. */
export function readingsOfRows(
  rows: Iterable<Iterable<string>>,
  source: Source,
  lineNumbers: readonly number[] = [],
): Iterable<Reading> {
  const drawn =
    Array.isArray(rows) &&
    rows.every((row) => typeof row === "string") &&
    asDrawing(rows, source, lineNumbers);
  if (drawn) return drawn;
  const builder = new TableBuilder();
  for (const row of withoutIndent(rows)) builder.addRow(row, lineNumbers[builder.lengths.length]);
  return readingsOfCells(builder.finish(), source, lineNumbers.length === 0);
}

/** Spaces in front of an outer wall are a margin. As floor, they would be a short cut round the outside. */
function withoutIndent(rows: Iterable<Iterable<string>>): Iterable<Iterable<string>> {
  if (!Array.isArray(rows) || !rows.every((row): row is string => typeof row === "string")) return rows;
  const indent = rows.reduce((least, row) => Math.min(least, row.search(/\S|$/)), Infinity);
  const isWalled = rows.filter((row) => row[indent] !== " ").length * 4 >= rows.length * 3;
  return indent > 0 && rows.length > 3 && isWalled ? rows.map((row) => row.slice(indent)) : rows;
}

function asDrawing(
  rows: readonly string[],
  source: Source,
  lineNumbers: readonly number[],
): Iterable<Reading> | undefined {
  if (!rows.slice(0, 5).some((row) => /[|│┃║]/.test(row))) return undefined;
  const { bytes, options, note, legend, statedEnds } = source;
  const lines = rows.map((text, row) => ({ number: lineNumbers[row] ?? row + 1, text }));
  const drawing: Source = { bytes, options, note, legend, statedEnds, lines, text: "" };
  return DRAWINGS.find((format) => format.claims(drawing))?.read(drawing);
}
