// What tile text, CSV and JSON matrices share: telling wall, floor and mark apart.
import { MazeError, show } from "../../maze/error.js";
import { joinFloor } from "../../maze/from-tiles.js";
import { type Grid, newGrid, SOLID } from "../../maze/grid.js";
import type { Draft, ReaderOptions, Source } from "../format.js";
import { giveIf } from "./advice.js";
import { unknownCharacter } from "./captions.js";
import { addMark, isMarkLetter } from "./marks.js";

export type TileKind = "wall" | "floor" | "mark" | "start" | "exit";

/** What a tile stands for, or undefined if that is unknown. */
export type Legend = (tile: string) => TileKind | undefined;

export const BLOCKS: RegExp = /[#█▓■⬛🧱]/u;
const FLOORS = [..." .-:·░□⬜🟩"];

/** Beside blocks, digits are labels and not tiles: then they are unknown. */
export function legendFor({ wall, floor }: ReaderOptions, hasBlocks: boolean): Legend {
  const kinds = new Map<string, TileKind>(FLOORS.map((tile) => [tile, "floor"]));
  // In a table, a value such as 255 or true is one tile.
  const names = (option = ""): string[] => (/^(-?\d+|true|false)$/.test(option) ? [option] : [...option]);
  if (!hasBlocks) {
    const isInverted = names(wall).includes("0") || names(floor).includes("1");
    kinds
      .set(isInverted ? "1" : "0", "floor")
      .set(isInverted ? "0" : "1", "wall")
      .set("2", "start")
      .set("3", "exit");
  }
  if (wall === "true" || wall === "false") kinds.set(String(wall === "false"), "floor");
  for (const tile of names(floor)) kinds.set(tile, "floor");
  for (const tile of names(wall)) kinds.set(tile, "wall");
  return (tile) => {
    const known = kinds.get(tile);
    if (known) return known;
    const isBlock = BLOCKS.exec(tile)?.[0] === tile;
    const found = isBlock ? "wall" : isMarkLetter(tile) ? "mark" : undefined;
    if (found) kinds.set(tile, found);
    return found;
  };
}

export interface TileRow {
  tiles: ArrayLike<string>;
  /** JSON has no lines to name. */
  line?: number;
}

/** Rows are asked for one at a time, so that a large table is never held as strings. A short row ends in floor. */
export function draftFromTiles(
  source: Source,
  legend: Legend,
  size: { rows: number; cols: number },
  rowAt: (row: number) => TileRow,
): Draft {
  const grid = newGrid(size.rows, size.cols);
  const draft: Draft = { grid, kind: "tiles", starts: [], exits: [] };
  let wallIsOne = false;
  for (let row = 0; row < grid.rows; row++) {
    const { tiles, line } = rowAt(row);
    for (let col = 0; col < tiles.length; col++) {
      const tile = tiles[col];
      const kind = legend(tile);
      if (kind === "floor") continue;
      if (kind === "wall") grid.cells[row * grid.cols + col] = SOLID;
      else if (kind) addMark(draft, tile, { row, col }, line, kind === "mark" ? undefined : kind);
      else throw unknownTile(tile, row, col, line);
      wallIsOne ||= tile === "1";
    }
  }
  if (wallIsOne && !source.options.wall && !source.options.floor) checkOneIsWall(source, grid);
  joinFloor(grid);
  return draft;
}

/** A legend above or below the maze, or a key in its JSON. */
const ZERO_IS_WALL = /\b0\s?(=|:|-|is|means|for)\s?(a )?wall|wall\w{0,9}"?\s?(=|:|is|are)\s?0\b/i;

function checkOneIsWall({ text, note }: Source, grid: Grid): void {
  const saysZero = ZERO_IS_WALL.test(text.slice(0, 2000)) || ZERO_IS_WALL.test(text.slice(-2000));
  if (saysZero || looksInverted(grid)) {
    const why = saysZero
      ? "The file seems to say that 0 is wall"
      : "The border is nearly all 0, so 0 may mean wall here";
    throw new MazeError("ambiguous", `${why}.`, {
      advice: ["1", "0"].map((tile) => giveIf(`If ${tile} is the wall`, "wall", tile)),
    });
  }
  note("Read 1 as wall and 0 as floor.", giveIf("If it is the other way round", "wall", "0"));
}

function unknownTile(tile: string, row: number, col: number, line?: number): MazeError {
  const advice = [giveIf("If it is a wall", "wall", tile), giveIf("If you can walk on it", "floor", tile)];
  if (line !== undefined) return unknownCharacter(line, tile, ...advice);
  return new MazeError(
    "bad-file",
    `Cell (${row},${col}) is ${show(tile)}, which is not a known wall, floor or mark.`,
    { advice, cells: [{ row, col }] },
  );
}

/** Whether the floor rings the maze the way a wall would, round an inside that is as dense as corridors are. */
function looksInverted({ rows, cols, cells }: Grid): boolean {
  if (rows < 5 || cols < 5) return false;
  let borderWalls = 0;
  let innerWalls = 0;
  for (let row = 0, at = 0; row < rows; row++) {
    for (let col = 0; col < cols; col++, at++) {
      if (!cells[at]) continue;
      if (row === 0 || col === 0 || row === rows - 1 || col === cols - 1) borderWalls++;
      else innerWalls++;
    }
  }
  // A small map is easily that sparse by chance, so only a larger one is allowed its two gaps.
  return borderWalls <= (Math.min(rows, cols) < 7 ? 0 : 2) && innerWalls * 2 >= (rows - 2) * (cols - 2) - 4;
}
