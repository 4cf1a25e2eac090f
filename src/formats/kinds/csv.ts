// A table of tiles, with commas, semicolons, tabs or bars between them.
import { type Format, lineError, type Source } from "../format.js";
import { bodyOf, glance, isBlank, withoutBlanks } from "../shared/captions.js";
import type { Line } from "../shared/decode.js";
import { DELIMITERS, delimiterOf, fieldSplitter } from "../shared/fields.js";
import { checkHeader, isNumberLine, sizeInTiles, takeHeader } from "../shared/header.js";
import { draftFromTokens } from "../shared/tokens/index.js";
import { ringOf, TableBuilder, type TokenTable, tokenCalled } from "../shared/tokens/table.js";

export const csv: Format = {
  claims(source) {
    const all = glance(source);
    const { wall = "", floor = "" } = source.options;
    // In an option, a comma between values is a list. Anywhere else it names the comma as a tile.
    const named = [wall, floor].map((option) => option.replace(/(?<=\w),(?=-?\w)/g, "")).join("");
    return DELIMITERS.some((delimiter) => {
      const rows = all.filter((line) => line.includes(delimiter));
      const others = all.filter((line) => !line.includes(delimiter) && !isNumberLine(line));
      // A pair of coordinates under a grid of digits has a comma too.
      const isAside =
        rows.every((row) => isNumberLine(row) && row.split(delimiter).length === 2) &&
        rows.length * 2 <= all.length;
      return (
        !named.includes(delimiter) &&
        rows.length > 3 * others.length &&
        !isAside &&
        !rows.some((row) => /[#█]{2}/.test(row))
      );
    });
  },

  async read(source) {
    const header = takeHeader(bodyOf(source), source);
    const lines = header.lines.filter(({ text }) => !MARKDOWN_RULE.test(text));
    const fieldsOf = await fieldReader(lines.find((line) => !isBlank(line)) ?? header.lines[0]);
    const extent = extentOf(lines, fieldsOf);
    // Where empty cells are the floor, a line of nothing but delimiters is a row.
    const rows = extent.hasEmptyCells
      ? lines.filter(({ text }) => /[^ ]/.test(text))
      : withoutBlanks(source, lines);
    const builder = new TableBuilder();
    for (const line of rows) builder.addRow(slice(fieldsOf(line), extent.from, extent.to), line.number);
    // Editors trim the tabs at the end of a line.
    const table = builder.finish({
      filler: extent.hasEmptyCells && rows[0].text.includes("\t") ? "" : undefined,
    });
    checkNoColumnNumbers(table);
    checkEmptyCells(table, source);
    checkHeader({ ...header, size: sizeInTiles(header.size, [table.rows], source) }, table, source);
    if (extent.from > 0 && extent.hasEmptyCells)
      source.note("Skipped the empty columns to the left of the maze.");
    return draftFromTokens(table, source);
  },
};

const MARKDOWN_RULE = /^ *\|? *:?-{3,}:? *\|[ |:-]*$/;

type FieldReader = (line: Line) => Iterable<string>;

/** Gives a line's fields one at a time, so that a very long row is never held as a list. */
async function fieldReader(sample: Line): Promise<FieldReader> {
  const delimiter = delimiterOf(sample.text);
  const splitQuoted = await fieldSplitter(sample.text, { keepEmpty: true });
  return function* (line) {
    const { text } = line;
    if (text.includes('"')) return yield* splitQuoted(line);
    for (let from = 0; from <= text.length; ) {
      const next = text.indexOf(delimiter, from);
      const to = next < 0 ? text.length : next;
      yield text
        .slice(from, to)
        .trim()
        .replace(/^'(.)'$/, "$1");
      from = to + 1;
    }
  };
}

/** The columns that hold anything, and whether there are empty cells among them. */
function extentOf(
  lines: readonly Line[],
  fieldsOf: FieldReader,
): { from: number; to: number; hasEmptyCells: boolean } {
  let [from, to, filled, spanned, rows] = [Infinity, 0, 0, 0, 0];
  for (const line of lines) {
    let [col, end] = [0, 0];
    for (const field of fieldsOf(line)) {
      col++;
      if (field === "") continue;
      from = Math.min(from, col - 1);
      end = col;
      filled++;
    }
    to = Math.max(to, end);
    spanned += end;
    if (end > 0) rows++;
  }
  return { from, to, hasEmptyCells: filled < spanned - rows * from };
}

function* slice(fields: Iterable<string>, from: number, to: number): Generator<string> {
  let col = 0;
  for (const field of fields) {
    if (col >= from && col < to) yield field;
    col++;
  }
}

function checkNoColumnNumbers({ cols, ids, tokens, lines }: TokenTable): void {
  const texts = Array.from(ids.subarray(0, Math.min(cols, 12)), (id) => tokens[id].text);
  const numbers = texts[0] === "" ? texts.slice(1) : texts;
  if (cols > 3 && numbers.every((text, col) => text === String(col))) {
    throw lineError(
      lines[0],
      "looks like column numbers, not tiles. Save the table without its header or index.",
      "ambiguous",
    );
  }
}

/** An empty cell is floor, unless the table has a value for that. Then it may be one that was forgotten. */
function checkEmptyCells(table: TokenTable, { note }: Source): void {
  const empty = tokenCalled(table, "");
  if (!empty) return;
  const line = table.lines[Math.floor(empty.first / table.cols)];
  const zero = tokenCalled(table, "0");
  if (zero && (zero !== ringOf(table) || tokenCalled(table, "1"))) {
    throw lineError(
      line,
      `has an empty value in column ${(empty.first % table.cols) + 1}. Write 0 or 1 there.`,
    );
  }
  note("Read empty cells as floor.");
}
