// Lines of numbers above or below a grid. They give its size, and often its start and exit too.
import type { MazeError } from "../../maze/error.js";
import { checkSize } from "../../maze/limits.js";
import { type Context, lineError, type Pair } from "../format.js";
import { isBlank } from "./captions.js";
import { checkGridLines, countOf, type Line } from "./decode.js";

export interface StatedSize {
  rows: number;
  cols: number;
  line: number;
}

export interface Header {
  /** In the order of the file, which may give the width first. */
  size?: StatedSize;
  /** A single number: the number of rows or of columns, or something else. */
  count?: { value: number; line: number };
  /** The lines of the grid itself. */
  lines: readonly Line[];
}

const NUMBERS = /^\(?(0|[1-9]\d{0,9})((\)? *[x×,;] *\(?|\)?\s+\(?)(0|[1-9]\d{0,9})){0,5}\)?[,;]*$/i;
const MOST_LINES = 6;

export function isNumberLine(text: string): boolean {
  return text.length < 200 && NUMBERS.test(text.trim()) && !/^\s*\d{6,}\s*$/.test(text);
}

const numbersOn = ({ text }: Line): number[] => text.match(/\d+/g)?.map(Number) ?? [];

/** Takes the lines of numbers off a grid. The coordinates among them become stated ends. */
export function takeHeader(all: readonly Line[], { statedEnds, note }: Context): Header {
  checkGridLines(all.length);
  const body = withoutAppendix(all, note);
  const [first, last] = extentOfGrid(body);
  const lines = body.slice(first, last);
  const [above, below] = [body.slice(0, first), body.slice(last)].map((part) =>
    part.filter((line) => !isBlank(line)),
  );
  const numbers = above.flatMap(numbersOn);
  const line = above[0]?.number;
  const header: Header = { lines };
  const rowCount = (): number => lines.filter((each) => !isBlank(each)).length;
  if (numbers.length % 2 === 1 && numbersOn(above[0]).length !== 2 && numbersOn(above[0]).length !== 3) {
    header.count = { value: numbers.splice(0, 1)[0], line };
  } else if (numbers.length > 0 && (numbers.length !== 4 || numbers.slice(0, 2).includes(rowCount()))) {
    const [rows, cols] = numbers.splice(0, 2);
    checkSize(rows, cols);
    header.size = { rows, cols, line };
  }

  const rest = [...numbers, ...below.flatMap(numbersOn)];
  const where = `Line ${(numbers.length > 0 ? above[above.length - 1] : below[0])?.number}`;
  const pairAt = (at: number): Pair[] => [[rest[at], rest[at + 1]]];
  if (rest.length === 4)
    statedEnds.push({ role: "start", where, pairs: pairAt(0) }, { role: "exit", where, pairs: pairAt(2) });
  else if (rest.length > 1)
    statedEnds.push({ role: "either", where, pairs: rest.length === 2 ? pairAt(0) : undefined });
  return header;
}

/** Where the size shows that the grid ends at a blank line, any notes and worked answers below it are no part of it. */
function withoutAppendix(body: readonly Line[], note: Context["note"]): readonly Line[] {
  const first = body.slice(0, MOST_LINES).findIndex(({ text }) => !isNumberLine(text));
  const sizes = body.slice(0, Math.max(0, first)).flatMap(numbersOn).slice(0, 2);
  const second = sizes
    .filter((rows) => rows > 1)
    .map((rows) => body.slice(first + rows, first + rows + 5).filter((line) => !isBlank(line)))
    .find(
      ([next, after]) =>
        after &&
        isNumberLine(next.text) &&
        shapeOf(next.text.trim()) === shapeOf(body[0].text.trim()) &&
        !isNumberLine(after.text) &&
        !/\d/.test(after.text) &&
        !/\d/.test(body[first].text),
    );
  if (second) throw lineError(second[0].number, "begins a second maze. Keep one in each file.", "ambiguous");
  const end = first > 0 ? body.findIndex((line, at) => at > first && isBlank(line)) : -1;
  if (end < 0 || !sizes.includes(end - first)) return body;
  const next = body.find((line, at) => at > end && !isBlank(line));
  if (!next || !/\p{Ll}{3,} \p{L}{2}|\p{Ll}{3,}:/u.test(next.text.slice(0, 500))) return body;
  note(`Skipped what follows the maze, from line ${next.number} on.`);
  return body.slice(0, end);
}

/** The index of the grid's first line, and of the line after its last. */
function extentOfGrid(body: readonly Line[]): [number, number] {
  const [first, second] = isNumberLine(body[0].text) ? numbersOn(body[0]) : [];
  const isPair = second > 0 && first > 0 && numbersOn(body[0]).length === 2;
  if (isPair && body.length === 1 && first > 3)
    throw lineError(body[0].number, "gives a size, but no maze follows. Is the file cut off?");
  const isApart = apartFromRows(body);
  const isSkipped = (line: Line): boolean => isBlank(line) || isApart(line);
  let [from, to] = [0, body.length];
  while (from < Math.min(MOST_LINES, to - 1) && isSkipped(body[from])) from++;
  while (to > Math.max(from + 1, body.length - MOST_LINES) && isSkipped(body[to - 1])) to--;
  // A blank line under the size may be a row of floor.
  while (from > 0 && isBlank(body[from - 1])) from--;
  // A last row of 0 and 1 that was cut short is no pair of coordinates.
  const isCutRow =
    body.slice(to).every(({ text }) => /^\s*[01][01\s,;]*$/.test(text)) && /[01]/.test(body[to - 1].text);
  if (isCutRow) to = body.length;

  // A size can look like a row, in a table two wide or where a spreadsheet has padded it. It shows by counting the rows.
  const counts = (lines: number): boolean =>
    first === lines || (second === lines && second > 1 && (first > 3 || from > 0));
  const isTwoTiles =
    Math.min(first, second) < 2 &&
    Math.max(first, second) < 4 &&
    /^\w[\s,;]+\w$/.test(body[1]?.text.trim().slice(0, 9) ?? "");
  return isPair && !isTwoTiles && counts(body.length - 1) && (from === 0 || !counts(to - from))
    ? [1, body.length]
    : [from, to];
}

/** Returns a test for a line of numbers that is not one of the rows, which may be made of digits too. */
function apartFromRows(body: readonly Line[]): (line: Line) => boolean {
  const middle = Math.floor(body.length / 2);
  const nearby = body
    .slice(Math.max(0, middle - 8), middle + 8)
    .filter((line) => !isBlank(line))
    .map(({ text }) => text.slice(0, 200).trim());
  // The rows are the lines that are more than a few numbers, or else those of the commonest shape.
  const votes = (text: string): number => nearby.filter((other) => shapeOf(other) === shapeOf(text)).length;
  const [commonest = ""] = nearby.toSorted((a, b) => votes(b) - votes(a) || b.length - a.length);
  const sure = nearby.filter((text) => !isNumberLine(text));
  const rows = sure.length > 0 ? sure : [commonest];
  const content = [...rows, ...nearby.filter((text) => /^[01][01\s]*[01]$/.test(text))].join("\n");

  // Where the floor is a space or an empty cell, rows have any shape, but only one digit is common.
  const [wall, otherDigit] = [..."10456789"].filter(
    (digit) => countOf(content, digit) > (digit < "2" ? 0 : 3),
  );
  const isSparse = wall !== undefined && otherDigit === undefined && !/[.-]/.test(content);
  return ({ text: written }) => {
    const text = written.trim();
    if (
      !isNumberLine(text) ||
      rows.some((row) => (/\d/.test(row) || /^[0-3\s,;]+$/.test(text)) && shapeOf(row) === shapeOf(text))
    )
      return false;
    if (/[,;\t]/.test(text) && rows.some((row) => row.split(/[,;\t]/).length === text.split(/[,;\t]/).length))
      return false;
    if (isSparse && !new RegExp(`[^${wall}23\\s,;]|2.*2|3.*3`).test(text) && text.includes(wall))
      return false;
    // A row that is too short must be refused, and not skipped.
    return wall === undefined || !/^[01]([\s,;]+[01]){2,}$/.test(text);
  };
}

function shapeOf(text: string): string {
  const values = text.split(/[\s,;]+/, 9).filter(Boolean).length;
  return values > 1 ? `${values} values` : `${text.length} long`;
}

/** The size as rows and columns, given how many rows there may be. Nothing, if it counts something else than tiles. */
export function sizeInTiles(
  size: StatedSize | undefined,
  rowCounts: readonly number[],
  context: Context,
): StatedSize | undefined {
  if (!size || rowCounts.includes(size.rows)) return size;
  const { rows, cols, line } = size;
  if (rowCounts.includes(cols)) return { rows: cols, cols: rows, line };
  if (![rows, cols].some((count) => rowCounts.includes(2 * count + 1) || rowCounts.includes(count + 2)))
    return size;
  context.note(`Skipped line ${line}, which gives the size without the walls.`);
  // Coordinates would be counted in the same way, and so not in tiles.
  for (const stated of context.statedEnds) stated.pairs = undefined;
  return undefined;
}

/** Checks the size and the count against the grid that was found. */
export function checkHeader(
  { size, count }: Omit<Header, "lines">,
  found: { rows: number; cols: number },
  { note }: Context,
): void {
  const { rows, cols } = found;
  if (size && (size.rows !== rows || size.cols !== cols))
    throw wrongSize(size, `the maze has ${rows} of ${cols}`);
  if (!count || count.value === rows || count.value === cols) return;
  if (count.value > rows) {
    throw lineError(count.line, `says ${count.value}, but the maze has ${rows} rows of ${cols}. ${CUT_OFF}`);
  }
  note(`Skipped the number ${count.value} on line ${count.line}, which is not the size of the maze.`);
}

const CUT_OFF = "Is the file cut off? If not, fix or delete that line.";

export function wrongSize(size: StatedSize, found: string): MazeError {
  return lineError(size.line, `says ${size.rows} rows of ${size.cols}, but ${found}. ${CUT_OFF}`);
}
