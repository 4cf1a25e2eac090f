import { type Grid, newGrid, SOLID } from "../../maze/grid.js";
import { badFile, lineError } from "../format.js";
import type { Line } from "./decode.js";

/** A cell of a format that has a line for each, in any order. */
export interface ListedCell {
  row: number;
  col: number;
  passages: number;
}

/** The cells must fill a rectangle exactly once. `name` writes a cell as the file would. */
export function gridFromListed(
  lines: readonly Line[],
  cellOf: (line: Line) => ListedCell,
  name: (row: number, col: number) => string,
): Grid {
  // Millions of objects would fill a small heap.
  const packed = new Int32Array(3 * lines.length);
  let [rows, cols] = [1, 1];
  for (const [index, line] of lines.entries()) {
    const { row, col, passages } = cellOf(line);
    packed.set([row, col, passages], 3 * index);
    [rows, cols] = [Math.max(rows, row + 1), Math.max(cols, col + 1)];
  }
  const grid = newGrid(rows, cols);
  grid.cells.fill(SOLID);
  for (const [index, { number }] of lines.entries()) {
    const [row, col, passages] = [packed[3 * index], packed[3 * index + 1], packed[3 * index + 2]];
    if (grid.cells[row * cols + col] !== SOLID)
      throw lineError(number, `lists cell ${name(row, col)} a second time. Keep one.`);
    grid.cells[row * cols + col] = passages;
  }
  const missing = grid.cells.indexOf(SOLID);
  if (missing < 0) return grid;
  const cell = name(Math.floor(missing / cols), missing % cols);
  throw badFile(`Cell ${cell} is missing from this ${rows}x${cols} maze. Is the file cut off?`);
}
