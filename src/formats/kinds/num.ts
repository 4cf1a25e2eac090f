// A line a cell: `X Y N E S W`, with 1 for a wall and the origin at the bottom left.
import { show } from "../../maze/error.js";
import { type Format, lineError } from "../format.js";
import { bodyOf, glance } from "../shared/beside/captions.js";
import { isBlank } from "../shared/beside/lines.js";
import { keepOnlyWalls, micromouseEnds } from "../shared/conventions.js";
import type { Line } from "../shared/decode.js";
import { gridFromListed, type ListedCell } from "../shared/listed-cells.js";

const SEPARATOR = /[\s,;]+/;
const CELL = /^(\d{1,9}) (\d{1,9}) ([01]) ([01]) ([01]) ([01]) ?$/;
const HEADER = /^x y n e s w ?$/i;

function spaced(text: string): string {
  return text.trim().split(SEPARATOR, 8).join(" ");
}

export const num: Format = {
  extension: ".num",

  claims(source) {
    const lines = glance(source).map(spaced);
    const cells = lines.filter((line) => CELL.test(line));
    const places = new Set(cells.map((line) => line.split(" ", 2).join()));
    // A 0/1 table six wide soon repeats its first two columns, and seldom has the walls of a corner.
    const hasCorner = cells.some((line) => /^0 0 . . 1 1/.test(line));
    const isMostlyCells = cells.length * 2 > lines.filter((line) => !HEADER.test(line)).length;
    return isMostlyCells && (places.size > 8 || (hasCorner && places.size === cells.length));
  },

  read(source) {
    const lines = bodyOf(source).filter((line) => !isBlank(line) && !HEADER.test(spaced(line.text)));
    const cellOf = ({ number, text }: Line): ListedCell => {
      const [x, y, ...walls] = CELL.exec(spaced(text))?.slice(1).map(Number) ?? [];
      if (x === undefined)
        throw lineError(number, `is ${show(text)}. A line is X Y N E S W, with walls 0 or 1.`);
      const passages = walls.reduce((bits, wall, side) => bits | ((1 - wall) << side), 0);
      return { row: y, col: x, passages };
    };
    const grid = gridFromListed(lines, cellOf, (y, x) => `x=${x} y=${y}`);
    // The file counts its rows from the bottom. Reversing all cells, and then each row, turns them over.
    grid.cells.reverse();
    for (let at = 0; at < grid.cells.length; at += grid.cols)
      grid.cells.subarray(at, at + grid.cols).reverse();
    return { grid, kind: "walls", convention: micromouseEnds(grid) };
  },

  *write(target) {
    const { rows, cols, cells } = target.grid;
    keepOnlyWalls(target, micromouseEnds(target.grid));
    for (let x = 0; x < cols; x++) {
      for (let y = 0; y < rows; y++) {
        const cell = cells[(rows - 1 - y) * cols + x];
        yield [x, y, ...[0, 1, 2, 3].map((side) => (~cell >> side) & 1)].join(" ");
      }
    }
  },
};
