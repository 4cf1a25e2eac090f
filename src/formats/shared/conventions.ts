import { type Cell, cellName } from "../../maze/direction.js";
import { hasSolid } from "../../maze/from-tiles.js";
import type { Grid } from "../../maze/grid.js";
import type { Convention, Target } from "../format.js";

export function micromouseEnds({ rows, cols }: Grid): Convention {
  const middle = (length: number): number[] => [...new Set([(length - 1) >> 1, length >> 1])];
  return {
    start: { row: rows - 1, col: 0 },
    exits: middle(rows).flatMap((row) => middle(cols).map((col) => ({ row, col }))),
    startIs: "the bottom-left corner, as in micromouse",
    exitsAre: "the centre, as in micromouse",
  };
}

export function pyamazeEnds({ rows, cols }: Grid): Convention {
  return {
    start: { row: rows - 1, col: cols - 1 },
    exits: [{ row: 0, col: 0 }],
    startIs: "the bottom-right corner, as in pyamaze",
    exitsAre: "the top-left corner, as in pyamaze",
  };
}

/** For a format that holds only walls: says what a reader would not get back. */
export function keepOnlyWalls({ maze, grid, lose }: Target, convention: Convention): void {
  const names = (cells: readonly Cell[]): string => cells.slice(0, 5).map(cellName).join();
  if (maze.start && names([maze.start]) !== names([convention.start])) {
    lose(`The start ${cellName(maze.start)} is dropped: this format always starts at ${convention.startIs}.`);
  }
  if (names(maze.exits) !== names(convention.exits)) {
    lose(`The exits are not kept: this format always ends at ${convention.exitsAre}.`);
  }
  if (hasSolid(grid)) lose("This format has no solid cells: each is written as a cell with four walls.");
}
