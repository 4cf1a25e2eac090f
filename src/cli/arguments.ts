// Parsers for the values of flags. Ranges are checked by the library, which knows them.
import { InvalidArgumentError } from "commander";
import type { Cell } from "../maze/direction.js";

export function parseCell(text: string): Cell {
  const [, row, col] = /^\(? *(-?\d+) *, *(-?\d+) *\)?$/.exec(text.trim()) ?? [];
  if (row === undefined)
    throw new InvalidArgumentError("Write a cell as ROW,COL, counted from 0, as in 0,3.");
  return { row: Number(row), col: Number(col) };
}

export function parseWhole(text: string): number {
  if (!/^\d+$/.test(text)) throw new InvalidArgumentError("Write a whole number, as in 20.");
  return Number(text);
}

export function parseNumber(text: string): number {
  if (text.trim() === "" || !(Number(text) >= 0))
    throw new InvalidArgumentError("Write a number from 0 up, as in 0.5.");
  return Number(text);
}

/** The help text that follows a command's options. */
export function examples(...lines: string[]): string {
  return `\nExamples:\n${lines.map((line) => `  ${line}`).join("\n")}`;
}
