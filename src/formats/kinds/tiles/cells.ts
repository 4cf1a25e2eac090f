import type { Context, Reading } from "../../format.js";
import { readingsOfTable } from "../../meaning/walls.js";
import { checkNoNumbering, type TokenTable } from "../../shared/table.js";
import { readingOfCodes } from "../wall-codes.js";

/** The values of a table are tiles, unless they spell out each cell's walls. */
export function readingsOfCells(table: TokenTable, context: Context, oneIsWall = false): Iterable<Reading> {
  const coded = readingOfCodes(table, context);
  if (coded) return [coded];
  checkNoNumbering(table);
  return readingsOfTable(table, context, oneIsWall);
}
