// Tells lines of numbers beside a grid from its rows, which may be made of digits too.
import { lineError } from "../../format.js";
import { countOf, type Line } from "../decode.js";
import { isBlank } from "./lines.js";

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
  const size = isNumberLine(body[0].text) ? numbersOn(body[0]) : [];
  const isPair = size.length === 2 && !size.includes(0);
  if (isPair && body.length === 1 && size[0] > 3)
    throw lineError(body[0].number, "gives a size, but no maze follows. Is the file cut off?");
  const [from, to] = withoutNumberLines(body);

  // A size can look like a row, in a table two wide or where a spreadsheet has padded it. It shows by counting the rows.
  const [first, second] = size;
  const counts = (lines: number): boolean =>
    first === lines || (second === lines && second > 1 && (first > 3 || from > 0));
  const isTwoTiles =
    size.includes(1) &&
    Math.max(first, second) < 4 &&
    /^\w[\s,;]+\w$/.test(body[1]?.text.trim().slice(0, 9) ?? "");
  const isHiddenSize = isPair && !isTwoTiles && counts(body.length - 1) && (from === 0 || !counts(to - from));
  return isHiddenSize ? [1, body.length] : [from, to];
}

/** Takes lines of numbers off the top and the bottom, for as long as they are unlike the rows. */
function withoutNumberLines(body: readonly Line[]): [number, number] {
  const sample = sampleOf(body);
  const isSkipped = (line: Line): boolean =>
    isBlank(line) || (isNumberLine(line.text) && !couldBeRow(line.text.trim(), sample));
  let [from, to] = [0, body.length];
  while (from < Math.min(MOST_NUMBER_LINES, to - 1) && isSkipped(body[from])) from++;
  while (to > Math.max(from + 1, body.length - MOST_NUMBER_LINES) && isSkipped(body[to - 1])) to--;
  // A blank line under the size may be a row of floor.
  while (from > 0 && isBlank(body[from - 1])) from--;
  // A last row of 0 and 1 that was cut short is no pair of coordinates.
  const isCutRow =
    body.slice(to).every(({ text }) => /^\s*[01][01\s,;]*$/.test(text)) && /[01]/.test(body[to - 1].text);
  return [from, isCutRow ? body.length : to];
}

/** What the middle of the file shows of its rows. */
interface Sample {
  /** The lines that are surely rows, or else those of the commonest shape. */
  rows: string[];
  /** Everything that shows which tiles there are. */
  content: string;
}

function sampleOf(body: readonly Line[]): Sample {
  const middle = Math.floor(body.length / 2);
  const nearby = body
    .slice(Math.max(0, middle - 8), middle + 8)
    .filter((line) => !isBlank(line))
    .map(({ text }) => text.slice(0, 200).trim());
  const sure = nearby.filter((text) => !isNumberLine(text));
  const votes = (text: string): number => nearby.filter((other) => shapeOf(other) === shapeOf(text)).length;
  const commonest = nearby.toSorted((a, b) => votes(b) - votes(a) || b.length - a.length).slice(0, 1);
  const rows = sure.length > 0 ? sure : commonest;
  // A single 0 or 1 may be a count. More of them are tiles.
  const bits = nearby.filter((text) => /^[01\s]+$/.test(text)).join("\n");
  return { rows, content: [...rows, bits.length > 1 ? bits : ""].join("\n") };
}

function couldBeRow(text: string, { rows, content }: Sample): boolean {
  // Among rows with no digit, a line of 0 to 3 must also be as long as they are.
  const isShapedLike = (row: string): boolean =>
    shapeOf(row) === shapeOf(text) &&
    (/\d/.test(row) || (/^[0-3\s,;]+$/.test(text) && row.length === text.length));
  const fieldCount = (line: string): number => line.split(/[,;\t]/).length;
  const hasFieldsOf = (row: string): boolean => fieldCount(text) > 1 && fieldCount(row) === fieldCount(text);
  if (rows.some((row) => isShapedLike(row) || hasFieldsOf(row))) return true;

  // Other digits than these are rare enough to be marks.
  const tiles = [..."10456789"].filter((digit) => countOf(content, digit) > (digit < "2" ? 0 : 3));
  if (tiles.length === 0) return false;
  // A row that is too short must be refused, and not skipped.
  if (/^[01]([\s,;]+[01]){2,}$/.test(text)) return true;
  // Where one digit is the wall and the floor is blank, a row may have any shape, with a 2 and a 3 for the ends.
  const hasBlankFloor = tiles.length === 1 && !/[.-]|\p{L}.*\p{L}.*\p{L}/u.test(content);
  const rowOfWalls = new RegExp(`^(?!.*2.*2|.*3.*3)(?=.*${tiles[0]})[${tiles[0]}23\\s,;]+$`);
  return hasBlankFloor && rowOfWalls.test(text) && (tiles[0] === "1" || /[ ,;\t]/.test(content));
}

function shapeOf(text: string): string {
  const values = text.split(/[\s,;]+/, 9).filter(Boolean).length;
  return values > 1 ? `${values} values` : `${text.length} long`;
}
