// Tile text: a character a tile, or two, or with spaces between.
import { hasThinWalls } from "../../../maze/from-tiles.js";
import { EAST, EXIT, type Grid, NONE, SOLID, SOUTH } from "../../../maze/grid.js";
import { checkLimit, LIMITS } from "../../../maze/limits.js";
import type { Format } from "../../format.js";
import { bodyOf, takeSize, wrongSize } from "../../shared/captions.js";
import { BLOCKS, draftFromTiles, legendFor } from "../../shared/symbols.js";
import {
  type Characters,
  checkLengths,
  layoutOf,
  pairsUp,
  spacedRows,
  tilesOf,
  trimmedRows,
  usesSpaceAsFloor,
} from "./layout.js";

export const tiles: Format = {
  claims: () => true,

  read(source) {
    const { size, lines: body } = takeSize(bodyOf(source));
    const legend = legendFor(
      source.options,
      body.some((line) => BLOCKS.test(line.text)),
    );
    const spaceIsFloor = usesSpaceAsFloor(body, source.options.floor);
    const lines = spaceIsFloor ? spacedRows(body, size) : trimmedRows(source, body);
    const rows = lines.map(({ text }): Characters => (/[\ud800-\udbff]/.test(text) ? [...text] : text));
    const width = rows.reduce((most, row) => Math.max(most, row.length), 0);
    const { pitch, isPaired } = layoutOf(rows, width, legend, size);
    const cols = size?.cols ?? Math.ceil(width / pitch);
    if (size && (size.rows !== rows.length || Math.ceil(width / pitch) > cols)) {
      throw wrongSize(size, `the maze has ${rows.length} of ${Math.ceil(width / pitch)}`);
    }
    checkLengths(
      lines,
      rows.map((row) => Math.ceil(row.length / pitch)),
      cols,
      spaceIsFloor,
    );
    if (isPaired)
      source.note(
        "Read two characters as one tile. A first line with the rows and columns would override that.",
      );
    return draftFromTiles(source, legend, { rows: rows.length, cols }, (row) => ({
      tiles: pitch === 1 ? rows[row] : tilesOf(rows[row], pitch, legend),
      line: lines[row].number,
    }));
  },

  *write({ grid, note, lose }) {
    const isExpanded = hasThinWalls(grid);
    const [rows, cols] = isExpanded ? [2 * grid.rows + 1, 2 * grid.cols + 1] : [grid.rows, grid.cols];
    checkLimit(rows * (cols + 1), LIMITS.fileBytes, "bytes", "As tiles the maze");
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
    if (pairsUp(lines, cols, legendFor({}, true))) yield `${rows} ${cols}`;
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
