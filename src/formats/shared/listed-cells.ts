import { MazeError } from "../../maze/error.js";
import { type Grid, newGrid } from "../../maze/grid.js";
import { lineError } from "../format.js";

/** A cell of a format that lists its cells with their coordinates, in any order. */
export interface ListedCell {
  row: number;
  col: number;
  passages: number;
  line?: number;
}

/**
 * The cells must fill a rectangle exactly once. `name` writes a cell as the file would.
 * Each item is turned into its cell and packed at once, since millions of objects would fill a small heap.
 */
export function gridFromListed<Item>(
  items: readonly Item[],
  cellOf: (item: Item) => ListedCell,
  name: (row: number, col: number) => string,
): Grid {
  const packed = new Float64Array(4 * items.length);
  let [rows, cols] = [1, 1];
  for (const [index, item] of items.entries()) {
    const { row, col, passages, line = 0 } = cellOf(item);
    packed.set([row, col, passages, line], 4 * index);
    [rows, cols] = [Math.max(rows, row + 1), Math.max(cols, col + 1)];
  }
  const grid = newGrid(rows, cols);
  const LISTED = 128;
  for (let at = 0; at < packed.length; at += 4) {
    const [row, col, passages, line] = [packed[at], packed[at + 1], packed[at + 2], packed[at + 3]];
    if (grid.cells[row * cols + col]) {
      const fault = `lists cell ${name(row, col)} a second time. Keep one.`;
      throw line ? lineError(line, fault) : new MazeError("bad-file", `The file ${fault}`);
    }
    grid.cells[row * cols + col] = LISTED | passages;
  }
  const missing = grid.cells.indexOf(0);
  if (missing >= 0) {
    const cell = name(Math.floor(missing / cols), missing % cols);
    throw new MazeError(
      "bad-file",
      `Cell ${cell} is missing from this ${rows}x${cols} maze. Is the file cut off?`,
    );
  }
  for (let at = 0; at < grid.cells.length; at++) grid.cells[at] ^= LISTED;
  return grid;
}
