// A hex digit a cell, where a set bit is a wall (north 1, east 2, south 4, west 8).
// Below may come the entry and the exit as `x,y`, and a route.
import { show } from "../../maze/error.js";
import { newGrid, PASSAGES } from "../../maze/grid.js";
import { type Format, lineError, type Mark, type Source } from "../format.js";
import { bodyOf, glance, isBlank } from "../shared/beside/captions.js";
import { checkGridLines, type Line } from "../shared/decode.js";

const DIGITS = /^[\da-f]+$/i;
const PLACE = /^\(?(\d{1,9}) *[,;] *(\d{1,9})\)?$/;

/** Rows such as "BAD" and routes such as "ESSEN" look like words, but are no title. */
function dataLines(source: Source): Line[] {
  checkGridLines(source.lines.length);
  const lines = source.lines
    .map(({ number, text }) => ({ number, text: text.trim() }))
    .filter((line) => !isBlank(line));
  const isData = ({ text }: Line): boolean =>
    DIGITS.test(text) || PLACE.test(text) || /^[nesw]+$/i.test(text);
  const masked = lines.map((line) => (isData(line) ? { ...line, text: "0" } : line));
  const kept = new Set(bodyOf({ ...source, lines: masked }).map((line) => line.number));
  return lines.filter((line) => kept.has(line.number));
}

export const hex: Format = {
  claims(source) {
    const lines = glance(source);
    const rows = lines.filter((line) => DIGITS.test(line));
    // Tiles can be written in these digits too, but then the ends of the rows do not spell a west and an east wall.
    const sideWalls = rows.reduce(
      (sum, row) => sum + Number(/^[89a-f]/i.test(row)) + Number(/[2367abef]$/i.test(row)),
      0,
    );
    const isSure =
      sideWalls > rows.length &&
      (rows.some((row) => /[4-9cd]/i.test(row)) || lines.filter((line) => PLACE.test(line)).length === 2);
    return rows.length > 0 && rows[0] === lines[0] && isSure && !lines.some((line) => /[#.█]/.test(line));
  },

  read(source) {
    const lines = dataLines(source);
    const firstPlace = lines.findIndex((line) => PLACE.test(line.text));
    const rows = firstPlace < 0 ? lines : lines.slice(0, firstPlace);
    const cols = rows[0]?.text.length ?? 0;
    if (cols === 0)
      throw lineError(lines[0].number, "gives a place, but no rows of hex digits come before it.");
    for (const { number, text } of rows) {
      if (!DIGITS.test(text))
        throw lineError(number, `has ${show(/[^\da-f]/i.exec(text)?.[0])}, which is no hex digit.`);
      if (text.length !== cols)
        throw lineError(number, `has ${text.length} cells, and the first row has ${cols}. Is it cut off?`);
    }
    const grid = newGrid(rows.length, cols);
    rows.forEach(({ text }, row) => {
      for (let col = 0; col < cols; col++)
        grid.cells[row * cols + col] = ~Number.parseInt(text[col], 16) & PASSAGES;
    });
    if (firstPlace < 0) return { grid, kind: "walls", starts: [], exits: [] };

    const [entry, exit, ...rest] = lines.slice(firstPlace);
    if (!exit) throw lineError(entry.number, "gives the entry, but no exit follows. Is the file cut off?");
    const stray = rest.find((line) => !/^[nesw]+$/i.test(line.text));
    if (stray)
      throw lineError(
        stray.number,
        `is ${show(stray.text)}. Only a route in N, E, S and W may follow the exit.`,
      );
    return { grid, kind: "walls", starts: [readPlace(entry)], exits: [readPlace(exit)] };
  },
};

function readPlace({ number, text }: Line): Mark {
  const [, x, y] = PLACE.exec(text) ?? [];
  if (x === undefined) throw lineError(number, `is ${show(text)}, where the exit should stand as x,y.`);
  return { row: Number(y), col: Number(x), line: number };
}
