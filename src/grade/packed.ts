// A maze as a short string, which is how it travels to a guest and how a result holds it.
import { EXIT, newGrid, PASSAGES, SOLID } from "../maze/grid.js";
import { gridOf } from "../maze/grid-of.js";
import { type Maze, mazeOf } from "../maze/maze.js";

/**
 * Rows with "/" between them, and a digit in base 32 for each cell: the sum of 1 for north, 2 for east, 4 for
 * south, 8 for west and 16 for exit. "2o" is a start with an exit to the east of it. A wall tile is "#". A start
 * that is not at the top left follows the rows, as "@" and its index.
 */
export type PackedMaze = string;

/** A Position's fields, in the order of their bits. */
export const FIELDS = ["north", "east", "south", "west", "exit"] as const;

const DIGITS = "0123456789abcdefghijklmnopqrstuv#";
export const EXIT_BIT = 16;
export const WALL_BIT = 32;

export function packRows(rows: readonly (readonly number[])[]): PackedMaze {
  return rows.map((row) => row.map((bits) => DIGITS[bits]).join("")).join("/");
}

export function unpackRows(packed: PackedMaze): number[][] {
  const [grid] = packed.split("@");
  return grid.split("/").map((row) => row.split("").map((digit) => DIGITS.indexOf(digit)));
}

export function startIndexOf(packed: PackedMaze): number {
  return Number(packed.split("@")[1] ?? 0);
}

export function pack(maze: Maze): PackedMaze {
  const { cells, cols, start } = gridOf(maze);
  let packed = "";
  for (let at = 0; at < cells.length; at++) {
    if (at > 0 && at % cols === 0) packed += "/";
    packed +=
      DIGITS[cells[at] & SOLID ? WALL_BIT : (cells[at] & PASSAGES) | (cells[at] & EXIT ? EXIT_BIT : 0)];
  }
  return start > 0 ? `${packed}@${start}` : packed;
}

/** The reverse of `pack`. It trusts its argument, so it is not for text from a user. */
export function unpack(packed: PackedMaze): Maze {
  const rows = unpackRows(packed);
  const grid = newGrid(rows.length, rows[0].length);
  const cells = rows.flat();
  grid.cells.set(
    cells.map((bits) => (bits & WALL_BIT ? SOLID : (bits & PASSAGES) | (bits & EXIT_BIT ? EXIT : 0))),
  );
  grid.start = startIndexOf(packed);
  grid.exits = [...cells.keys()].filter((at) => cells[at] & EXIT_BIT);
  return mazeOf(grid);
}
