import { show } from "./error.js";
import { EAST, type Grid, NORTH, PASSAGES, SOLID, SOUTH, WEST } from "./grid.js";
import { badCellValue, gridToHold } from "./rows.js";

export function gridFromTiles(rows: readonly ArrayLike<number>[]): Grid {
  const grid = gridToHold(rows, "0s (floor) and 1s (wall)");
  const { cells, cols } = grid;
  for (let row = 0; row < rows.length; row++) {
    const tiles = rows[row];
    for (let col = 0; col < tiles.length; col++) {
      const tile = tiles[col];
      if (tile !== 0 && tile !== 1) {
        throw badCellValue(row, col, `is ${show(tile)}. A tile must be 0 (floor) or 1 (wall)`);
      }
      cells[row * cols + col] = tile * SOLID;
    }
  }
  joinFloor(grid);
  return grid;
}

/** Opens a passage between every two floor tiles that touch. */
export function joinFloor({ rows, cols, cells }: Grid): void {
  for (let row = 0, index = 0; row < rows; row++) {
    for (let col = 0; col < cols; col++, index++) {
      // Shifting each SOLID bit onto its side's bit avoids branches, which a maze makes unpredictable.
      const blocked =
        (row > 0 ? (cells[index - cols] & SOLID) >> 4 : NORTH) |
        (col < cols - 1 ? (cells[index + 1] & SOLID) >> 3 : EAST) |
        (row < rows - 1 ? (cells[index + cols] & SOLID) >> 2 : SOUTH) |
        (col > 0 ? (cells[index - 1] & SOLID) >> 1 : WEST);
      const ifFloor = ((cells[index] & SOLID) >> 4) - 1;
      cells[index] |= PASSAGES & ~blocked & ifFloor;
    }
  }
}

/** Whether a wall stands between any two floor cells. Without one, the maze is just tiles. */
export function hasThinWalls({ rows, cols, cells }: Grid): boolean {
  for (let row = 0, index = 0; row < rows; row++) {
    for (let col = 0; col < cols; col++, index++) {
      if (cells[index] & SOLID) continue;
      if (col < cols - 1 && !(cells[index] & EAST) && !(cells[index + 1] & SOLID)) return true;
      if (row < rows - 1 && !(cells[index] & SOUTH) && !(cells[index + cols] & SOLID)) return true;
    }
  }
  return false;
}

export function hasSolid({ cells }: Grid): boolean {
  return cells.includes(SOLID);
}

/** Whether the maze looks best as blocks rather than lines. */
export function isTiled(grid: Grid): boolean {
  return hasSolid(grid) && !hasThinWalls(grid);
}
