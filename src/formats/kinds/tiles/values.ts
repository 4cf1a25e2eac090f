// Tile text whose tiles are values with spaces between, as in `0 -1 0` or `a b a`.

import { usualRole } from "../../meaning/conventions.js";
import { isBlank } from "../../shared/beside/lines.js";
import type { Line } from "../../shared/decode.js";
import { TableBuilder, type TokenTable } from "../../shared/table.js";

/** A number, a word, a character in quotes, or any one character. */
const VALUE = /^([+-]?(0|[1-9]\d*)(\.\d*)?(e[+-]?\d+)?|\p{L}{2,}|["'].["']|.)$/iu;
/** This many lines, and values on each, are enough to tell by. */
const SAMPLE = 200;

/** Whether spaces only separate values. The other possibility is that they are floor between runs of wall. */
export function hasSpacedValues(body: readonly Line[], floor: readonly string[]): boolean {
  const texts = body
    .slice(0, SAMPLE)
    .filter((line) => !isBlank(line))
    .map(({ text }) => text.trim());
  const rows = texts.map((text) => text.split(/\s+/, SAMPLE));
  const values = [...new Set(rows.flat())];
  if (floor.includes(" ") || rows[0].length < 2 || !values.every((value) => VALUE.test(value))) return false;
  // Only a value can be negative or have a decimal point.
  if (values.some((value) => /^-\d|\d\./.test(value))) return true;

  const evenRows = rows.filter((row) => row.length === rows[0].length).length;
  if (evenRows * 4 < rows.length * 3 || looksLikeRunsOfWall(texts, values)) return false;
  // Walls with floor between them can fall into even columns by chance. So the values must show a floor of their own.
  const hasLargeNumbers = values.length > 5 && values.some((value) => /^(\d)(?!\1)\d$/.test(value));
  return hasTwoKinds(rows, values) || hasLargeNumbers || (values.includes("0") && evenRows === rows.length);
}

/** As in `111 1  11` or `X  X X`: the values are runs of one character, or the spaces between them differ in length. */
function looksLikeRunsOfWall(texts: readonly string[], values: readonly string[]): boolean {
  if (values.some((value) => [...value].length > 1))
    return values.filter((value) => /^[01]{3,}$|^(\p{L})\1+$/u.test(value)).length > 1;
  const spaces = new Set(texts.flatMap((text) => text.slice(0, 2000).match(/ +/g) ?? []));
  return spaces.size > 1 && !values.includes("0") && !values.includes(".");
}

/** Whether there could be a wall and a floor, apart from marks. `X` and `XXX` are one kind. */
function hasTwoKinds(rows: readonly string[][], values: readonly string[]): boolean {
  const isNoMark = (value: string): boolean =>
    rows.filter((row) => row.includes(value)).length > 1 || usualRole(value) === "floor" || value === "0";
  return new Set(values.filter(isNoMark).map((value) => value.replace(/^(.)\1+$/u, "$1"))).size > 1;
}

export function tableOfValues(lines: readonly Line[]): TokenTable {
  const builder = new TableBuilder();
  for (const { number, text } of lines) {
    for (const [value] of text.matchAll(/\S+/g))
      builder.add(value.length === 3 ? value.replace(/^["'](.)["']$/, "$1") : value);
    builder.endRow(number);
  }
  return builder.finish();
}
