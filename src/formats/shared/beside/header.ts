// What the lines of numbers above or below a grid mean: its size, and often its start and exit too.
import type { MazeError } from "../../../maze/error.js";
import { checkSize } from "../../../maze/limits.js";
import { type Context, lineError, type Pair, type StatedEnd } from "../../format.js";
import { checkGridLines, type Line } from "../decode.js";
import type { TokenTable } from "../table.js";
import { withoutExtras } from "./extras.js";
import { isBlank } from "./lines.js";
import { extentOfGrid, numbersOn } from "./number-lines.js";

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

/** Takes the lines of numbers off a grid. The coordinates among them become stated ends. */
export function takeHeader(all: readonly Line[], { statedEnds, note }: Context): Header {
  checkGridLines(all.length);
  const body = withoutExtras(all, note);
  const [first, last] = extentOfGrid(body);
  const lines = body.slice(first, last);
  const [above, below] = [body.slice(0, first), body.slice(last)].map((part) =>
    part.filter((line) => !isBlank(line)),
  );
  const numbers = above.flatMap(numbersOn);
  const rest = below.flatMap(numbersOn);
  const header: Header = { lines };
  const rowCount = lines.filter((each) => !isBlank(each)).length;
  const takeSize = (from: number[], { number: line }: Line): void => {
    const [rows, cols] = from.splice(0, 2);
    checkSize(rows, cols);
    header.size = { rows, cols, line };
  };
  // Anywhere but at the start, a pair is the size only if both its numbers match.
  const top = lines[0].text.slice(0, 10_000).trim();
  const isSize = (pair: readonly number[]): boolean =>
    [top.length, top.split(/[\s,;]+/).length].some(
      (width) => `${pair.toSorted()}` === `${[rowCount, width].sort()}`,
    );
  if (numbers.length === 0) {
    if (isSize(rest)) takeSize(rest, below[0]);
  } else if (numbers.length === 6 && isSize(numbers.slice(4)) && !isSize(numbers.slice(0, 2))) {
    takeSize(numbers.splice(4), above[above.length - 1]);
  } else if (numbers.length % 2 === 1 && ![2, 3].includes(numbersOn(above[0]).length)) {
    header.count = { value: numbers.splice(0, 1)[0], line: above[0].number };
  } else if (numbers.length !== 4 || numbers.slice(0, 2).includes(rowCount)) {
    // Four numbers that do not count the rows are both ends, with no size.
    takeSize(numbers, above[0]);
  }
  const where = `Line ${(numbers.length > 0 ? above.at(-1) : below[0])?.number}`;
  statedEnds.push(...endsAmong([...numbers, ...rest], where));
  return header;
}

function endsAmong(numbers: readonly number[], where: string): StatedEnd[] {
  const pairAt = (at: number): Pair[] => [[numbers[at], numbers[at + 1]]];
  if (numbers.length < 2) return [];
  if (numbers.length !== 4)
    return [{ role: "either", where, pairs: numbers.length === 2 ? pairAt(0) : undefined }];
  return [
    { role: "start", where, pairs: pairAt(0), isBare: true },
    { role: "exit", where, pairs: pairAt(2), isBare: true },
  ];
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
  { rows, cols }: TokenTable,
  { note }: Context,
): void {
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
