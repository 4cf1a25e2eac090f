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
const ROUTE = /^[nesw]+$/i;
const PLACE = /^\(?(\d{1,9}) *[,;] *(\d{1,9})\)?$/;

/** Rows such as "BAD" and routes such as "ESSEN" look like words, but are no title. */
function dataLines(source: Source): Line[] {
  checkGridLines(source.lines.length);
  const lines = source.lines
    .map(({ number, text }) => ({ number, text: text.trim() }))
    .filter((line) => !isBlank(line));
  const isData = ({ text }: Line): boolean => DIGITS.test(text) || PLACE.test(text) || ROUTE.test(text);
  const masked = lines.map((line) => (isData(line) ? { ...line, text: "0" } : line));
  const kept = new Set(bodyOf({ ...source, lines: masked }).map((line) => line.number));
  return lines.filter((line) => kept.has(line.number));
}

export const hex: Format = {
  claims(source) {
    const lines = glance(source);
    const rows = lines.filter((line) => DIGITS.test(line));
    // Tiles can be written in these digits too, but then the ends of the rows do not spell a west and an east wall.
    const west = rows.filter((row) => /^[89a-f]/i.test(row));
    const east = rows.filter((row) => /[2367abef]$/i.test(row));
    const places = lines.filter((line) => PLACE.test(line));
    const others = lines.filter(
      (line) => line.length === lines[0].length && !DIGITS.test(line) && !PLACE.test(line),
    );
    const isSure =
      west.length + east.length > rows.length && (/[4-9cd]/i.test(`${rows}`) || places.length === 2);
    return isSure && rows.length > others.length && rows[0] === lines[0] && !/[#.█]/.test(`${lines}`);
  },

  read(source) {
    const lines = dataLines(source);
    const firstPlace = lines.findIndex((line) => PLACE.test(line.text));
    const rows = firstPlace < 0 ? lines : lines.slice(0, firstPlace);
    const cols = rows[0]?.text.length ?? 0;
    if (cols === 0)
      throw lineError(lines[0].number, "gives a place, but no rows of hex digits come before it.");
    const grid = newGrid(rows.length, cols);
    for (const [row, { number, text }] of rows.entries()) {
      if (text.length !== cols || !DIGITS.test(text))
        throw lineError(number, `is ${show(text)}, where ${cols} hex digits should be. Is it cut off?`);
      grid.cells.set(
        Array.from(text, (digit) => ~Number.parseInt(digit, 16) & PASSAGES),
        row * cols,
      );
    }
    if (firstPlace < 0) return { grid, kind: "walls" };

    const [entry, exit, ...rest] = lines.slice(firstPlace);
    if (!exit) throw lineError(entry.number, "gives the entry, but no exit follows. Is the file cut off?");
    const stray = rest.find((line) => !ROUTE.test(line.text));
    if (stray) throw lineError(stray.number, `is ${show(stray.text)}, where only a route in NESW may be.`);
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
