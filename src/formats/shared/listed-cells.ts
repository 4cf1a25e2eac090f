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

/** The cells must fill a rectangle exactly once. `name` writes a cell as the file would. */
export function gridFromListed(
  listed: readonly ListedCell[],
  name: (row: number, col: number) => string,
): Grid {
  const rows = listed.reduce((most, cell) => Math.max(most, cell.row + 1), 1);
  const cols = listed.reduce((most, cell) => Math.max(most, cell.col + 1), 1);
  const grid = newGrid(rows, cols);
  const LISTED = 128;
  for (const { row, col, passages, line } of listed) {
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
