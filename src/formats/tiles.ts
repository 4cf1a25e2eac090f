// Tile text: a character a tile, or two, or with spaces between.
import { MazeError } from "../maze/error.js";
import { hasThinWalls } from "../maze/from-tiles.js";
import { EAST, EXIT, type Grid, NONE, SOLID, SOUTH } from "../maze/grid.js";
import { checkLimit, LIMITS } from "../maze/limits.js";
import { type Format, lineError, type Source } from "./format.js";
import { gcd } from "./gcd.js";
import {
  bodyOf,
  dedent,
  isBlank,
  isDoubleSpaced,
  type StatedSize,
  takeSize,
  withoutBlanks,
  wrongSize,
} from "./text/body.js";
import type { Line } from "./text/front-door.js";
import { BLOCKS, draftFromTiles, type Legend, legendFor } from "./tile-rows.js";

/** A line's characters. An emoji takes two places in a string, so such a line is a list. */
type Characters = string | string[];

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

/** Where another character stands for floor, spaces that only indent or evenly separate tiles are layout. */
function usesSpaceAsFloor(body: readonly Line[], floor = ""): boolean {
  const floors = [...".-0·░□⬜", ...floor];
  if (floor.includes(" ") || !body.some(({ text }) => floors.some((tile) => text.includes(tile))))
    return true;
  const rows = body.map(({ text }) => text.trim()).filter((row) => row !== "");
  const separator = / +/.exec(rows[0])?.[0];
  if (separator === undefined) return rows.some((row) => row.includes(" "));
  return rows.some((row) => row.split(separator).some((tile) => [...tile].length !== 1));
}

function trimmedRows(source: Source, body: readonly Line[]): Line[] {
  const isAllWall = (line?: Line): boolean => /^[#█1]{3,}$/.test(line?.text.trim() ?? "");
  const divide = body.find((line, at) => isBlank(line) && isAllWall(body[at - 1]) && isAllWall(body[at + 1]));
  if (divide && !isDoubleSpaced(body)) {
    throw lineError(
      divide.number,
      "is blank, between what look like two mazes. Keep one, or delete that line.",
      "ambiguous",
    );
  }
  return withoutBlanks(source, body).map(({ number, text }) => ({ number, text: text.trim() }));
}

/** The rows of a maze whose floor is the space, where a blank line or an indent may be floor too. */
function spacedRows(body: readonly Line[], size?: StatedSize): Line[] {
  const filled = body.filter((line) => !isBlank(line));
  const blank = body.find((line) => isBlank(line) && line.text.length !== filled[0].text.length);
  const blanksAreRows = size ? filled.length !== size.rows : !isDoubleSpaced(body);
  if (blank && blanksAreRows && !size) {
    const advice = "Delete it, or put the number of rows and columns on a first line";
    throw lineError(
      blank.number,
      `is blank, and could be a row of floor or nothing. ${advice}.`,
      "ambiguous",
    );
  }
  const lines = blanksAreRows ? body : filled;
  const asWritten = lines.map(({ number, text }) => ({ number, text: text.trimEnd() }));
  return size && asWritten.every(({ text }) => text.length <= size.cols) ? asWritten : dedent(lines);
}

function layoutOf(
  rows: readonly Characters[],
  width: number,
  legend: Legend,
  size?: StatedSize,
): { pitch: number; isPaired: boolean } {
  if (size && width <= size.cols) return { pitch: 1, isPaired: false };
  let spacing = 0;
  for (let row = 0; row < rows.length && spacing !== 1; row++) {
    for (let col = 1; col < rows[row].length; col++) if (rows[row][col] !== " ") spacing = gcd(col, spacing);
  }
  if (size && spacing > 1)
    return { pitch: Math.max(1, Math.round((width - 1) / Math.max(1, size.cols - 1))), isPaired: false };
  if (spacing > 1) {
    const pitch = [2, 3, 4].findLast((each) => spacing % each === 0) ?? 1;
    const showsFloor = rows.some((row) => [...row].some((tile) => tile !== " " && legend(tile) === "floor"));
    if (showsFloor) return { pitch, isPaired: false };
    // With spaces for floor too, only an outer wall drawn as "# # #" shows that they also separate.
    const isWall = (row: Characters): boolean =>
      [...row].filter((tile) => legend(tile) === "wall").length * 3 >= width;
    if (spacing === 2 && width >= 5 && isWall(rows[0]) && isWall(rows[rows.length - 1]))
      return { pitch, isPaired: false };
    if (rows.length > 1) {
      throw new MazeError(
        "ambiguous",
        "The spaces could be floor, or only separate the tiles. Put the number of rows and columns on a first line.",
      );
    }
  }
  const isPaired = pairsUp(rows, width, legend, size !== undefined);
  return { pitch: isPaired ? 2 : 1, isPaired };
}

/** Whether tiles are two characters wide: every run of wall pairs up, and there is an inner wall to show it. */
function pairsUp(rows: readonly Characters[], width: number, legend: Legend, isStated = false): boolean {
  let hasInnerWall = isStated;
  for (let row = 0; row < rows.length; row++) {
    for (let col = 0; col < rows[row].length; col += 2) {
      const [left, right] = [rows[row][col], rows[row][col + 1] ?? " "];
      const [leftKind, rightKind] = [legend(left), legend(right)];
      if ((leftKind === "wall") !== (rightKind === "wall") || left === "1") return false;
      if (leftKind !== "floor" && rightKind !== "floor" && leftKind !== "wall" && left !== right)
        return false;
      hasInnerWall ||= leftKind === "wall" && row > 0 && row < rows.length - 1 && col > 0 && col < width - 2;
    }
  }
  return hasInnerWall;
}

/** Of each group of characters, the one that says most. */
function tilesOf(row: Characters, pitch: number, legend: Legend): string[] {
  return Array.from({ length: Math.ceil(row.length / pitch) }, (_, col) => {
    const group = [...row.slice(col * pitch, (col + 1) * pitch)];
    return group.find((tile) => legend(tile) !== "floor") ?? group[0];
  });
}

function checkLengths(
  lines: readonly Line[],
  lengths: readonly number[],
  cols: number,
  spaceIsFloor: boolean,
): void {
  const last = lengths.length - 1;
  const short = lengths.findIndex((length) => length < cols);
  // Trimmed spaces can shorten any row, but a short last row alone is what a cut leaves.
  if (short < 0 || (spaceIsFloor && (short < last || last < 2 || cols - lengths[short] < 2))) return;
  const widest = lines[lengths.indexOf(cols)];
  const other = widest ? `line ${widest.number} has` : "the first line says";
  throw lineError(
    lines[short].number,
    `has ${lengths[short]} tiles, and ${other} ${cols}. Is it cut off? Give every row the same length.`,
  );
}
