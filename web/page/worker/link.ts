// A maze in a URL's fragment. This is a stored format, described in docs/page.md: old links must keep working.
import { MazeError } from "../../../src/maze/error.js";
import {
  EAST,
  type Grid,
  NONE,
  neighbour,
  newGrid,
  openPassage,
  SOLID,
  SOUTH,
  setExits,
} from "../../../src/maze/grid.js";
import { type Maze, mazeOf } from "../../../src/maze/maze.js";

const DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
const VERSION_1 = /^maze=1\.([1-9]\d*)x([1-9]\d*)\.(\d*)\.([\d-]*)\.([\w-]+)$/;
/** Longer links do not survive mail and chat programs. */
const MAX_LENGTH = 8000;

// A cell's three bits. The first two are also the numbers of their sides.
const OPENS_EAST = 1;
const OPENS_SOUTH = 2;
const IS_SOLID = 4;

/** The fragment without its "#", or null if the maze is too large for one. */
export function writeLink(grid: Grid): string | null {
  if (grid.cells.length / 2 > MAX_LENGTH) return null;
  const link = spell(grid);
  return link.length > MAX_LENGTH ? null : link;
}

export function readLink(link: string): Maze {
  return readSpelling(link, MAX_LENGTH);
}

/** The same as a link, but of any length. */
export function spell({ rows, cols, cells, start, exits }: Grid): string {
  const bits = (cell = 0): number =>
    (cell & EAST ? OPENS_EAST : 0) | (cell & SOUTH ? OPENS_SOUTH : 0) | (cell & SOLID ? IS_SOLID : 0);
  const digits = new Uint8Array(Math.ceil(cells.length / 2)).map((_, pair) =>
    DIGITS.charCodeAt(bits(cells[2 * pair]) * 8 + bits(cells[2 * pair + 1])),
  );
  const ends = `${start === NONE ? "" : start}.${exits.join("-")}`;
  return `maze=1.${rows}x${cols}.${ends}.${new TextDecoder().decode(digits)}`;
}

/** As in "13 × 17". */
export const sizeIn = (spelling: string): string => spelling.split(".", 2)[1].replace("x", " × ");

export function readSpelling(text: string, maxLength: number = Infinity): Maze {
  const version = /^maze=(\d{1,9})\./.exec(text)?.[1];
  if (version && version !== "1")
    throw new MazeError(
      "bad-file",
      `This link is in version ${version} of the format. Open it in a newer wayout.`,
    );
  const fields = text.length <= maxLength && VERSION_1.exec(text);
  if (!fields) throw damaged("it is not in the form that wayout writes");
  const [, height, width, start, exits, digits] = fields;
  const [rows, cols] = [Number(height), Number(width)];
  // Nothing is allocated for a size that the link does not fill.
  if (digits.length !== Math.ceil((rows * cols) / 2))
    throw damaged(`its cells do not fill a maze of ${rows}x${cols}`);

  const grid = gridFrom(rows, cols, digits);
  const place = (number: string): number => {
    if ((grid.cells[Number(number)] ?? SOLID) === SOLID)
      throw damaged("its start or an exit is not on the floor");
    return Number(number);
  };
  if (start) grid.start = place(start);
  const places = exits ? [...new Set(exits.split("-").map(place))].sort((a, b) => a - b) : [];
  setExits(grid, places);
  // A maze has one spelling, so this finds passages into walls and every other leftover.
  if (spell(grid) !== text) throw damaged("its parts do not fit together");
  return mazeOf(grid);
}

function gridFrom(rows: number, cols: number, digits: string): Grid {
  const grid = newGrid(rows, cols);
  const { cells } = grid;
  const bits = cells.map((_, at) => DIGITS.indexOf(digits[at >> 1]) >> (at % 2 === 0 ? 3 : 0));
  for (let at = 0; at < cells.length; at++) {
    if (bits[at] & IS_SOLID) {
      cells[at] = SOLID;
      continue;
    }
    for (const side of [OPENS_EAST, OPENS_SOUTH]) {
      const next = bits[at] & side ? neighbour(grid, at, side) : NONE;
      if (next !== NONE && !(bits[next] & IS_SOLID)) openPassage(grid, at, next, side);
    }
  }
  return grid;
}

function damaged(why: string): MazeError {
  return new MazeError("bad-file", `This link is cut off or damaged: ${why}. Copy the whole link again.`);
}
