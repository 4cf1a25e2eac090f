import { MazeError, show } from "./error.js";
import { type Grid, newGrid, SOLID } from "./grid.js";

/** Checks that `rows` is a list of lists, and returns an all-solid grid that would hold it. */
export function gridToHold(rows: readonly ArrayLike<unknown>[], items: string): Grid {
  const refuse = (found: string): MazeError =>
    new MazeError("bad-maze", `${found}. A maze is a list of rows, and each row is a list of ${items}.`);
  if (!Array.isArray(rows)) throw refuse(`The maze is ${show(rows)}`);
  let cols = 0;
  for (let row = 0; row < rows.length; row++) {
    const cells = rows[row];
    const isList = Array.isArray(cells) || (ArrayBuffer.isView(cells) && "length" in cells);
    if (!isList) throw refuse(`Row ${row} is ${show(cells)}`);
    cols = Math.max(cols, rows[row].length);
  }
  if (cols === 0) throw refuse("The maze has no cells");
  const grid = newGrid(rows.length, cols);
  grid.cells.fill(SOLID);
  return grid;
}

export function badCellValue(row: number, col: number, fault: string): MazeError {
  return new MazeError("bad-maze", `Cell (${row},${col}) ${fault}.`, { cells: [{ row, col }] });
}
