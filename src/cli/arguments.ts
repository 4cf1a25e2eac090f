// Parsers for the values of flags. Ranges are checked by the library, which knows them.
import { InvalidArgumentError, Option } from "commander";
import { parseEnd } from "../formats/options.js";
import type { Cell } from "../maze/direction.js";

function parseCell(text: string): Cell {
  const cell = parseEnd(text);
  if (typeof cell === "string")
    throw new InvalidArgumentError("Write a cell as ROW,COL, counted from 0, as in 0,3.");
  return cell;
}

/** No symbol holds a comma beside other characters, so that is a slip in a cell. */
export function parseCellOrSymbol(text: string): Cell | string {
  return text === "" || /.,|,./.test(text) ? parseCell(text) : text;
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

/** A flag that takes one of a few words. */
export function oneOf(flag: string, description: string, words: readonly string[]): Option {
  return new Option(flag, description).choices(words);
}

/** The help text that follows a command's options. */
export function examples(...lines: string[]): string {
  return `\nExamples:\n${lines.map((line) => `  ${line}`).join("\n")}`;
}
