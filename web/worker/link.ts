// A maze in a URL's fragment. This is a stored format, described in docs/page.md: old links must keep working.
import { type Cell, type Direction, Maze, MazeError } from "../../src/index.js";
import { cellAt, EAST, NONE, newGrid, SOLID, SOUTH } from "../../src/maze/grid.js";
import { type Board, boardOf } from "../board.js";

const DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
const VERSION_1 = /^maze=1\.([1-9]\d*)x([1-9]\d*)\.(\d*)\.([\d-]*)\.([\w-]+)$/;
/** Longer links do not survive mail and chat programs. */
const MAX_LENGTH = 8000;

// A cell's three bits.
const OPENS_EAST = 1;
const OPENS_SOUTH = 2;
const IS_SOLID = 4;

/** The fragment without its "#", or null if the maze is too large for one. */
export function writeLink({ rows, cols, cells, start, exits }: Board): string | null {
  if (cells.length / 2 > MAX_LENGTH) return null;
  const bits = (cell = 0): number =>
    (cell & EAST ? OPENS_EAST : 0) | (cell & SOUTH ? OPENS_SOUTH : 0) | (cell & SOLID ? IS_SOLID : 0);
  let link = `maze=1.${rows}x${cols}.${start === NONE ? "" : start}.${exits.join("-")}.`;
  for (let at = 0; at < cells.length; at += 2) link += DIGITS[bits(cells[at]) * 8 + bits(cells[at + 1])];
  return link.length > MAX_LENGTH ? null : link;
}

export function readLink(link: string): Maze {
  const version = /^maze=(\d{1,9})\./.exec(link)?.[1];
  if (version && version !== "1")
    throw new MazeError("bad-file", `This link is of version ${version}. Open it in a later wayout.`);
  const fields = link.length <= MAX_LENGTH && VERSION_1.exec(link);
  if (!fields) throw damaged("it is not in the form that wayout writes");
  const [, height, width, start, exits, digits] = fields;
  const [rows, cols] = [Number(height), Number(width)];
  // Nothing is allocated for a size that the link does not fill.
  if (digits.length !== Math.ceil((rows * cols) / 2))
    throw damaged(`its cells do not fill a maze of ${rows}x${cols}`);

  const grid = newGrid(rows, cols);
  const tiles = Array.from({ length: rows }, () => new Uint8Array(cols));
  const close: (Cell & { direction: Direction })[] = [];
  for (let at = 0; at < rows * cols; at++) {
    const bits = DIGITS.indexOf(digits[at >> 1]) >> (at % 2 === 0 ? 3 : 0);
    const cell = cellAt(grid, at);
    if (bits & IS_SOLID) tiles[cell.row][cell.col] = 1;
    if (!(bits & OPENS_EAST)) close.push({ ...cell, direction: "east" });
    if (!(bits & OPENS_SOUTH)) close.push({ ...cell, direction: "south" });
  }
  const place = (text: string): Cell => {
    const cell = cellAt(grid, Number(text));
    if (tiles[cell.row]?.[cell.col] !== 0) throw damaged("its start or an exit is not on the floor");
    return cell;
  };
  const ends = { start: start ? place(start) : null, exits: exits ? exits.split("-").map(place) : [] };
  const maze = Maze.fromTiles(tiles, ends).with({ close });
  // A maze has one spelling, so this finds passages into walls and every other leftover.
  if (writeLink(boardOf(maze)) !== link) throw damaged("its parts do not fit together");
  return maze;
}

function damaged(why: string): MazeError {
  return new MazeError("bad-file", `This link is cut off or damaged: ${why}. Copy the whole link again.`);
}
