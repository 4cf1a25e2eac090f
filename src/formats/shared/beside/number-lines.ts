// Tells lines of numbers beside a grid from its rows, which may be made of digits too.
import { lineError } from "../../format.js";
import { countOf, type Line } from "../decode.js";
import { isBlank } from "./captions.js";

/** Up to six whole numbers, as in `7 9`, `7x9` and `(1,2) (3,4)`. */
const NUMBERS = /^\(?(0|[1-9]\d{0,9})((\)? *[x×,;] *\(?|\)?\s+\(?)(0|[1-9]\d{0,9})){0,5}\)?[,;]*$/i;
export const MOST_NUMBER_LINES = 6;

export function isNumberLine(text: string): boolean {
  return text.length < 200 && NUMBERS.test(text.trim()) && !/^\s*\d{6,}\s*$/.test(text);
}

export function numbersOn({ text }: Line): number[] {
  return text.match(/\d+/g)?.map(Number) ?? [];
}

/** The index of the grid's first line, and of the line after its last. */
export function extentOfGrid(body: readonly Line[]): [number, number] {
  const [first, second] = isNumberLine(body[0].text) ? numbersOn(body[0]) : [];
  const isPair = second > 0 && first > 0 && numbersOn(body[0]).length === 2;
  if (isPair && body.length === 1 && first > 3)
    throw lineError(body[0].number, "gives a size, but no maze follows. Is the file cut off?");
  const isApart = apartFromRows(body);
  const isSkipped = (line: Line): boolean => isBlank(line) || isApart(line);
  let [from, to] = [0, body.length];
  while (from < Math.min(MOST_NUMBER_LINES, to - 1) && isSkipped(body[from])) from++;
  while (to > Math.max(from + 1, body.length - MOST_NUMBER_LINES) && isSkipped(body[to - 1])) to--;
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

/** Returns a test for a line of numbers that is unlike the rows in the middle of the file. */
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
  // A single 0 or 1 may be a count. More of them are tiles.
  const bits = nearby.filter((text) => /^[01\s]+$/.test(text)).join("\n");
  const content = [...rows, bits.length > 1 ? bits : ""].join("\n");

  // Where the floor is a space or an empty cell, rows have any shape, but only one digit is common.
  const [wall, otherDigit] = [..."10456789"].filter(
    (digit) => countOf(content, digit) > (digit < "2" ? 0 : 3),
  );
  const isSparse = wall !== undefined && otherDigit === undefined && !/[.-]/.test(content);
  const sparseRow = new RegExp(`^(?!.*2.*2|.*3.*3)(?=.*${wall})[${wall}23\\s,;]+$`);
  const fieldCount = (text: string): number => text.split(/[,;\t]/).length;

  return (line) => {
    const text = line.text.trim();
    if (!isNumberLine(text)) return false;
    const mayBeTiles = /^[0-3\s,;]+$/.test(text);
    const hasShapeOfRow = rows.some(
      (row) => (mayBeTiles || /\d/.test(row)) && shapeOf(row) === shapeOf(text),
    );
    const hasFieldsOfRow = fieldCount(text) > 1 && rows.some((row) => fieldCount(row) === fieldCount(text));
    // A row that is too short must be refused, and not skipped.
    const isShortRow = wall !== undefined && /^[01]([\s,;]+[01]){2,}$/.test(text);
    return !(hasShapeOfRow || hasFieldsOfRow || isShortRow || (isSparse && sparseRow.test(text)));
  };
}

function shapeOf(text: string): string {
  const values = text.split(/[\s,;]+/, 9).filter(Boolean).length;
  return values > 1 ? `${values} values` : `${text.length} long`;
}
