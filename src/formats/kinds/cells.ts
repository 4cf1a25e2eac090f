// A table may hold a number from 0 to 15 for each cell, with a bit for each side. Every author picks their own bits,
// but the table shows them: the bit for east is the one that always equals a bit of the next cell, its west.

import { DIRECTIONS } from "../../maze/direction.js";
import { newGrid } from "../../maze/grid.js";
import type { Context, Reading } from "../format.js";
import { readingsOfTable } from "../meaning/walls.js";
import { checkNoNumbering, type TokenTable } from "../shared/table.js";

const BITS = [1, 2, 4, 8];
/** With fewer different values, a table is more likely to hold tiles, and its bits may agree by chance. */
const FEWEST_CODES = 6;
/** This share of the walls may be wrong. They are reported afterwards, as doors that open from one side. */
const MISTAKES = 0.02;

/** The values of a table are tiles, unless they spell out each cell's walls. */
export function readingsOfCells(table: TokenTable, context: Context, oneIsWall = false): Iterable<Reading> {
  const coded = readingOfCodes(table, context);
  if (coded) return [coded];
  checkNoNumbering(table);
  return readingsOfTable(table, context, oneIsWall);
}

function readingOfCodes(table: TokenTable, { options, note }: Context): Reading | undefined {
  const { rows, cols, tokens, ids, lines } = table;
  const values = tokens.map(({ text }) =>
    /^[a-f]$/i.test(text) ? Number.parseInt(text, 16) : Number(text || "?"),
  );
  const areCodes = values.every((value) => Number.isInteger(value) && value >= 0 && value < 16);
  if (!areCodes || new Set(values).size < FEWEST_CODES || options.wall || options.floor) return undefined;

  const codes = ids.map((id) => values[id]);
  const [east, west] = facingBits(codes, 1, (at) => at % cols < cols - 1) ?? [];
  const [south, north] = facingBits(codes, cols, (at) => at + cols < codes.length) ?? [];
  const bits = [north, east, south, west];
  if (!BITS.every((bit) => bits.includes(bit))) return undefined;

  const grid = newGrid(rows, cols);
  const sidesOf = (code: number): number =>
    bits.reduce((sides: number, bit = 0, side) => sides | (code & bit ? 1 << side : 0), 0);
  const sides = Array.from({ length: 16 }, (_, code) => sidesOf(code));
  // The top edge is mostly wall, which shows whether a set bit is a wall or a passage.
  const isWall = codes.subarray(0, cols).filter((code) => sides[code] & 1).length * 2 > cols;
  for (let at = 0; at < codes.length; at++) grid.cells[at] = sides[codes[at]] ^ (isWall ? 15 : 0);
  const legend = DIRECTIONS.map((name, side) => `${name} ${bits[side]}`).join(", ");
  note(`Read each value as the sum of a cell's ${isWall ? "walls" : "open sides"}: ${legend}.`);
  const lineOf = lines.length > 0 ? ({ row }: { row: number }): number => lines[row] : undefined;
  return { grid, kind: "walls", takesStatedEnds: true, lineOf };
}

/** The one pair of bits on which each cell agrees with its neighbour `step` further on. */
function facingBits(codes: Uint8Array, step: number, hasNext: (at: number) => boolean): number[] | undefined {
  const pairs = BITS.flatMap((near) => BITS.filter((far) => far !== near).map((far) => [near, far]));
  const fitting = pairs.filter(([near, far]) => {
    let mistakes = 0;
    for (let at = 0; at < codes.length && mistakes <= MISTAKES * codes.length; at++) {
      if (hasNext(at) && !(codes[at] & near) !== !(codes[at + step] & far)) mistakes++;
    }
    return mistakes <= MISTAKES * codes.length;
  });
  return fitting.length === 1 ? fitting[0] : undefined;
}
