// Tile text: a character a tile, or two, or values with spaces between.
import { hasThinWalls } from "../../../maze/from-tiles.js";
import { EAST, EXIT, type Grid, NONE, SOLID, SOUTH } from "../../../maze/grid.js";
import { checkLimit, LIMITS } from "../../../maze/limits.js";
import type { Format } from "../../format.js";
import { comesFirst } from "../../meaning/doubts.js";
import { checkGridLines } from "../../shared/decode.js";
import { TableBuilder } from "../../shared/table.js";
import { readingsOfCells } from "../cells.js";
import { pairsUp } from "./pitch.js";
import { readTable } from "./read.js";

export const tiles: Format = {
  claims: () => true,

  read: (source) => readingsOfCells(readTable(source), source),

  *write({ grid, note, lose }) {
    const isExpanded = hasThinWalls(grid);
    const [rows, cols] = isExpanded ? [2 * grid.rows + 1, 2 * grid.cols + 1] : [grid.rows, grid.cols];
    checkLimit(rows * (cols + 1), LIMITS.fileBytes, "bytes", "As tiles the maze");
    checkGridLines(rows + 1, "As tiles the maze");
    checkLimit(grid.exits.length, LIMITS.marks, "exits", "As tiles the maze");
    if (isExpanded)
      note(`Thin walls become tiles, so the ${grid.rows}x${grid.cols} maze is written as ${rows}x${cols}.`);
    if (grid.start !== NONE && grid.cells[grid.start] & EXIT)
      lose("The exit under the start is dropped: a tile holds one mark.");
    if (grid.start !== NONE && grid.exits.length === 0)
      lose("Tile text cannot say that there is no exit: a reader may take a gap for one.");
    const tileAt = isExpanded ? expandedTile : plainTile;
    const lines = Array.from({ length: rows }, (_, row) =>
      Array.from({ length: cols }, (_, col) => tileAt(grid, row, col)).join(""),
    );
    const characters = new TableBuilder();
    for (const line of lines) characters.addRow(line);
    if (grid.start !== NONE && comesFirst(grid.exits, grid.start, grid)) yield "S = start, E = exit";
    if (pairsUp(characters.finish())) yield `${rows} ${cols}`;
    yield* lines;
  },
};

function plainTile({ cols, cells, start }: Grid, row: number, col: number): string {
  const at = row * cols + col;
  if (cells[at] & SOLID) return "#";
  return at === start ? "S" : cells[at] & EXIT ? "E" : ".";
}

function expandedTile(grid: Grid, row: number, col: number): string {
  if (row % 2 === 1 && col % 2 === 1) return plainTile(grid, row >> 1, col >> 1);
  if (row === 0 || col === 0 || row % 2 === col % 2) return "#";
  const before = grid.cells[((row - 1) >> 1) * grid.cols + ((col - 1) >> 1)];
  return before & (row % 2 === 1 ? EAST : SOUTH) ? "." : "#";
}
