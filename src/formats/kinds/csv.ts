// A table of tiles, with commas, semicolons, tabs or bars between them.
import { type Format, lineError, type Source } from "../format.js";
import { symbolsIn } from "../options.js";
import { bodyOf, glance } from "../shared/beside/captions.js";
import { checkHeader, sizeInTiles, takeHeader } from "../shared/beside/header.js";
import { isBlank, withBlankRows, withoutBlanks } from "../shared/beside/lines.js";
import { isNumberLine } from "../shared/beside/number-lines.js";
import type { Line } from "../shared/decode.js";
import { DELIMITERS, delimiterOf, fieldSplitter } from "../shared/fields.js";
import {
  checkNoList,
  checkNoNumbering,
  ringOf,
  TableBuilder,
  type TokenTable,
  tokenCalled,
} from "../shared/table.js";
import { readingsOfCells } from "./cells.js";

export const csv: Format = {
  claims(source) {
    const all = glance(source);
    const { wall, floor } = source.options;
    const named = [...symbolsIn(wall), ...symbolsIn(floor)];
    return DELIMITERS.some((delimiter) => {
      // Bars with nothing between them are walls, and so are bars that stand only at the ends of a row.
      if (delimiter === "|" && all.some((line) => /\| *\||^\|[^|]{4,}\|$/.test(line))) return false;
      const rows = all.filter((line) => line.includes(delimiter));
      const others = all.filter((line) => !line.includes(delimiter) && !isNumberLine(line));
      // A pair of coordinates under a grid of digits has a comma too.
      const isAside =
        rows.every((row) => isNumberLine(row) && row.split(delimiter).length === 2) &&
        rows.length * 2 <= all.length;
      const hasRunsOfWall = rows.some((row) => /[#█]{2}/.test(row));
      return rows.length > 3 * others.length && !named.includes(delimiter) && !isAside && !hasRunsOfWall;
    });
  },

  async read(source) {
    const header = takeHeader(bodyOf(source), source);
    const all = header.lines.filter(({ text }) => !MARKDOWN_RULE.test(text));
    const fieldsOf = await fieldReader(all.find((line) => !isBlank(line)) ?? header.lines[0]);
    const lines = withoutNames(all, fieldsOf, source);
    const extent = extentOf(lines, fieldsOf);
    // Where empty cells are the floor, a line of nothing but delimiters is a row.
    const filled = extent.hasEmptyCells
      ? lines.filter(({ text }) => /[^ ]/.test(text))
      : withoutBlanks(source, lines);
    const rows = extent.isOpen
      ? withBlankRows(source, filled, (text) => text.length === extent.to - 1)
      : filled;
    const builder = new TableBuilder();
    for (const line of rows) {
      let col = 0;
      for (const field of fieldsOf(line)) if (col++ >= extent.from && col <= extent.to) builder.add(field);
      builder.endRow(line.number);
    }
    // Editors trim the tabs at the end of a line.
    const isTrimmed = extent.hasEmptyCells && rows[0].text.includes("\t");
    const table = builder.finish({ filler: isTrimmed ? "" : undefined });
    checkNoList(table);
    checkNoNumbering(table);
    checkEmptyCells(table, source);
    checkHeader({ ...header, size: sizeInTiles(header.size, [table.rows], source) }, table, source);
    if (extent.from > 0 && extent.hasEmptyCells)
      source.note("Skipped the empty columns to the left of the maze.");
    return readingsOfCells(table, source, true);
  },
};

const MARKDOWN_RULE = /^ *\|? *:?-{3,}:? *\|[ |:-]*$/;

/** Letters start again after this many. */
const NAMES_CHECKED = 26;

/** pandas, R and spreadsheets name the columns, and number the rows too if they leave the corner empty. */
function withoutNames(lines: readonly Line[], fieldsOf: FieldReader, { note }: Source): readonly Line[] {
  if (lines.length < 2) return lines;
  const [corner, ...others] = firstOf(fieldsOf(lines[0]), NAMES_CHECKED);
  const names = corner === "" ? others : [corner, ...others];
  while (names.at(-1) === "") names.pop();
  const areNumbers = /^\d/.test(names[0]);
  // 0 to 3 may be tiles, and A and B the ends. A row that counts from 1 may be costs.
  const isTooFew = names.length < (corner === "" ? 2 : areNumbers ? 5 : 3);
  if (isTooFew || !countsUp(names) || (corner === "1" && areNumbers)) return lines;
  const isNumbered = ({ text }: Line, row: number): boolean =>
    row === 0 || [row - 1, row].includes(Number.parseInt(text.replace('"', ""), 10));
  const hasRowNumbers = corner === "" && lines.every(isNumbered);
  if (corner === "" && !hasRowNumbers && areNumbers) return lines;
  note(`Skipped the names of the columns${hasRowNumbers ? " and rows" : ""}.`);
  const rows = lines.slice(1);
  return hasRowNumbers
    ? rows.map(({ number, text }) => ({ number, text: text.replace(/^[^,;\t]*./, "") }))
    : rows;
}

function* firstOf(fields: Iterable<string>, count: number): Generator<string> {
  let left = count;
  for (const field of fields) {
    if (left-- === 0) return;
    yield field;
  }
}

/** As in `0, 1, 2`, `V1, V2, V3` and `a, b, c`. */
function countsUp(names: readonly string[]): boolean {
  const [, stem, first] = /^(\D*)([01])$/.exec(names[0]) ?? [];
  return names.every((name, index) =>
    first
      ? name === `${stem}${Number(first) + index}`
      : name.toLowerCase() === String.fromCharCode(97 + index),
  );
}

type FieldReader = (line: Line) => Iterable<string>;

const LONG_LINE = 100_000;

async function fieldReader(sample: Line): Promise<FieldReader> {
  const delimiter = delimiterOf(sample.text);
  const splitQuoted = await fieldSplitter(sample.text, { keepEmpty: true });
  const tidy = (field: string): string =>
    field.length < 2 && field > " " ? field : field.trim().replace(/^'(.)'$/, "$1");
  // A very long row is split a piece at a time, so that it is never held as one list.
  function* inPieces(text: string): Generator<string> {
    for (let from = 0; from <= text.length; ) {
      const next = text.indexOf(delimiter, from + LONG_LINE);
      const to = next < 0 ? text.length : next;
      yield* text.slice(from, to).split(delimiter).map(tidy);
      from = to + 1;
    }
  }
  return (line) => {
    const { text } = line;
    if (text.includes('"')) return splitQuoted(line);
    return text.length > LONG_LINE ? inPieces(text) : text.split(delimiter).map(tidy);
  };
}

/** The columns of the maze, and whether it has empty cells. A margin of them is left out, unless no outer wall closes it off. */
function extentOf(
  lines: readonly Line[],
  fieldsOf: FieldReader,
): { from: number; to: number; hasEmptyCells: boolean; isOpen: boolean } {
  const [firsts, ends, widths] = [0, 1, 2].map(() => new Map<number, number>());
  const tally = (counts: Map<number, number>, col: number): void =>
    void counts.set(col, (counts.get(col) ?? 0) + 1);
  let [filled, spanned, rows] = [0, 0, 0];
  for (const line of lines) {
    let [col, first, end] = [0, -1, 0];
    for (const field of fieldsOf(line)) {
      col++;
      if (field === "") continue;
      if (first < 0) first = col - 1;
      end = col;
      filled++;
    }
    if (end === 0) continue;
    tally(firsts, first);
    tally(ends, end);
    tally(widths, col);
    spanned += end;
    rows++;
  }
  const [from, to] = [Math.min(...firsts.keys()), Math.max(...ends.keys())];
  const hasEmptyCells = filled < spanned - rows * from;
  const wallShare = Math.min(firsts.get(from) ?? 0, ends.get(to) ?? 0) / rows;
  const isOpen = hasEmptyCells && widths.size === 1 && wallShare <= 0.6;
  const [width] = widths.keys();
  return { from: isOpen ? 0 : from, to: isOpen ? width : to, hasEmptyCells, isOpen };
}

/** An empty cell is floor, unless the table has a value for that. Then it may be one that was forgotten. */
function checkEmptyCells(table: TokenTable, { note }: Source): void {
  const empty = tokenCalled(table, "");
  if (!empty) return;
  const line = table.lines[Math.floor(empty.first / table.cols)];
  const zero = tokenCalled(table, "0");
  const fault = `has an empty value in column ${(empty.first % table.cols) + 1}. Write 0 or 1 there.`;
  if (zero && (zero !== ringOf(table) || tokenCalled(table, "1"))) throw lineError(line, fault);
  note("Read empty cells as floor.");
}
