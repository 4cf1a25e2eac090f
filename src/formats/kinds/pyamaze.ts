// CSV with the header `cell,E,W,N,S` and a line a cell: `"(row, col)"` counted from 1, then 1 for each open side.
import { show } from "../../maze/error.js";
import { EAST, NORTH, SOUTH, WEST } from "../../maze/grid.js";
import { type Format, lineError, type Source } from "../format.js";
import { bodyOf } from "../shared/beside/captions.js";
import { isBlank } from "../shared/beside/lines.js";
import { keepOnlyWalls, pyamazeEnds } from "../shared/conventions.js";
import type { Line } from "../shared/decode.js";
import { fieldSplitter } from "../shared/fields.js";
import { gridFromListed, type ListedCell } from "../shared/listed-cells.js";

const BITS: Record<string, number> = { E: EAST, W: WEST, N: NORTH, S: SOUTH };

function headerOf({ lines }: Source): Line | undefined {
  const namesColumns = ({ text }: Line): boolean =>
    text.length < 200 &&
    ["cell", "E", "W", "N", "S"].every((name) => new RegExp(`\\b${name}\\b`, "i").test(text));
  return lines.slice(0, 50).find(namesColumns);
}

export const pyamaze: Format = {
  extension: ".csv",

  claims: (source) => headerOf(source) !== undefined,

  async read(source) {
    const header = headerOf(source);
    if (!header) throw lineError(1, "is not the header of a pyamaze file, which is cell,E,W,N,S.");
    const split = await fieldSplitter(header.text);
    const columns = split(header).map((name) => name.toUpperCase());
    // The header is words, so it would be reported as a title.
    const below = { ...source, lines: source.lines.slice(header.number) };
    const grid = gridFromListed(
      bodyOf(below).filter((line) => !isBlank(line)),
      (line) => readCell(line, split(line), columns),
      (row, col) => `"(${row + 1}, ${col + 1})"`,
    );
    return { grid, kind: "walls", convention: pyamazeEnds(grid) };
  },

  *write(target) {
    const { rows, cols, cells } = target.grid;
    keepOnlyWalls(target, pyamazeEnds(target.grid));
    yield "  cell  ,E,W,N,S";
    // By columns: pyamaze takes the size from the last line.
    for (let col = 0; col < cols; col++) {
      for (let row = 0; row < rows; row++) {
        const sides = Object.values(BITS).map((bit) => (cells[row * cols + col] & bit ? 1 : 0));
        yield `"(${row + 1}, ${col + 1})",${sides.join()}`;
      }
    }
  },
};

function readCell(line: Line, fields: readonly string[], columns: readonly string[]): ListedCell {
  const [place = "", ...flags] = ["CELL", ...Object.keys(BITS)].map((name) => fields[columns.indexOf(name)]);
  const [, row, col] = /^\( *([1-9]\d{0,8}) *[,;] *([1-9]\d{0,8}) *\)$/.exec(place) ?? [];
  if (row === undefined || fields.length > columns.length || !/^[01](,[01]){3}$/.test(`${flags}`))
    throw lineError(line.number, `is ${show(line.text)}. A pyamaze line looks like "(1, 2)",1,0,0,1.`);
  const passages = Object.values(BITS).reduce((bits, bit, index) => bits | (bit * Number(flags[index])), 0);
  return { row: Number(row) - 1, col: Number(col) - 1, passages };
}
