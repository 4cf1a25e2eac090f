// A hex digit a cell, where a set bit is a wall (north 1, east 2, south 4, west 8).
// Below may come the entry and the exit as `x,y`, and a route.
import type { Cell } from "../../maze/direction.js";
import { show } from "../../maze/error.js";
import { type Grid, indexAt, NONE, neighbour, newGrid, PASSAGES } from "../../maze/grid.js";
import { type Format, lineError, type Source } from "../format.js";
import { bodyOf, glance } from "../shared/beside/captions.js";
import { isBlank } from "../shared/beside/lines.js";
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
    const others = lines.filter(
      (line) => !DIGITS.test(line) && !PLACE.test(line) && line.length === lines[0].length,
    );
    return (
      rows.length > others.length &&
      rows[0] === lines[0] &&
      isSure &&
      !lines.some((line) => /[#.█]/.test(line))
    );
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
    const route = rest.map(({ text }) => text).join("");
    const [fromZero, fromOne] = [0, 1].map((origin) => [entry, exit].map((line) => readPlace(line, origin)));
    // Some authors count from 1. Their own route shows it.
    const isFromOne = route !== "" && !canWalk(grid, fromZero[0], route) && canWalk(grid, fromOne[0], route);
    if (isFromOne)
      source.note("Counted the entry and the exit from 1, since the file's route fits only that way.");
    const [start, end] = isFromOne ? fromOne : fromZero;
    return { grid, kind: "walls", starts: [start], exits: [end] };
  },
};

function canWalk(grid: Grid, { row, col }: Cell, route: string): boolean {
  let at = indexAt(grid, row, col);
  for (const letter of route.toUpperCase()) {
    const side = "NESW".indexOf(letter);
    at = at !== NONE && grid.cells[at] & (1 << side) ? neighbour(grid, at, side) : NONE;
  }
  return at !== NONE;
}

function readPlace({ number, text }: Line, origin: number): Cell {
  const [, x, y] = PLACE.exec(text) ?? [];
  if (x === undefined) throw lineError(number, `is ${show(text)}, where the exit should stand as x,y.`);
  return { row: Number(y) - origin, col: Number(x) - origin };
}
