// A size, and then two tables of 0 and 1: which cells have a wall on their right, and which have one below.
import { EAST, NORTH, newGrid, SOUTH, WEST } from "../../maze/grid.js";
import { type Format, lineError, type Source } from "../format.js";
import { bodyOf, glance } from "../shared/beside/captions.js";
import { wrongSize } from "../shared/beside/header.js";
import { isBlank } from "../shared/beside/lines.js";
import { checkGridLines } from "../shared/decode.js";

const SIZE = /^([1-9]\d{0,5})\s+([1-9]\d{0,5})$/;

function hasTwoTables(source: Source, rows: number): boolean {
  const filled = source.lines.filter((line) => !isBlank(line));
  const sizeAt = filled.findIndex(({ text }) => SIZE.test(text.trim()));
  const body = filled.slice(sizeAt + 1).filter(({ text }) => /^[01\s]+$/.test(text));
  // The right edge and the bottom edge are wall, but for a gap or two.
  const gaps = body.slice(0, rows).filter(({ text }) => !text.trimEnd().endsWith("1")).length;
  return body.length === 2 * rows && gaps <= 1 && !/0.*0/.test(body[body.length - 1].text);
}

export const wallTables: Format = {
  claims(source) {
    const [size = "", first = ""] = glance(source);
    const [, rows, cols] = SIZE.exec(size)?.map(Number) ?? [];
    // A grid of tiles with its width first may be twice as tall as it is wide. Then its rows are not this long.
    const isRow = /^[01](\s+[01])+$/.test(first) && (cols > 999 || first.split(/\s+/).length === cols);
    return isRow && hasTwoTables(source, rows);
  },

  read(source) {
    checkGridLines(source.lines.length);
    const [header, ...lines] = bodyOf(source).filter((line) => !isBlank(line));
    const [, rows, cols] = SIZE.exec(header.text.trim())?.map(Number) ?? [];
    if (!rows) throw lineError(header.number, "should give the number of rows and columns.");
    const size = { rows, cols, line: header.number };
    if (lines.length !== 2 * rows) throw wrongSize(size, `the two tables have ${lines.length} rows together`);
    const grid = newGrid(rows, cols);
    for (const [index, { number, text }] of lines.entries()) {
      const walls = text.replace(/\s/g, "");
      if (walls.length !== cols || /[^01]/.test(walls))
        throw lineError(number, `should hold ${cols} values, each 0 or 1.`);
      const [side, twin, step] = index < rows ? [EAST, WEST, 1] : [SOUTH, NORTH, cols];
      for (let col = 0, at = (index % rows) * cols; col < cols; col++, at++) {
        if (walls[col] === "1") continue;
        grid.cells[at] |= side;
        const hasNeighbour = side === EAST ? col < cols - 1 : index < lines.length - 1;
        if (hasNeighbour) grid.cells[at + step] |= twin;
      }
    }
    return { grid, kind: "walls" };
  },
};
