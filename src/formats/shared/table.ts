// A rectangle of tokens, before anything is known of what they mean. A token is a character or a value.
import type { Cell } from "../../maze/direction.js";
import { MazeError } from "../../maze/error.js";
import { checkLimit, checkSize, LIMITS } from "../../maze/limits.js";
import { lineError } from "../format.js";

export interface Token {
  readonly text: string;
  /** How many cells hold it, how many of those lie on the border, and the index of the first. */
  count: number;
  onBorder: number;
  first: number;
}

export interface TokenTable {
  readonly rows: number;
  readonly cols: number;
  readonly tokens: readonly Token[];
  /** For each cell, an index into `tokens`. A byte a cell keeps a large table off the heap. */
  readonly ids: Uint8Array;
  /** The line that holds each row. It is empty for JSON, which has no lines to name. */
  readonly lines: readonly number[];
}

/** Every byte that cannot be decoded becomes the same character, so different tiles would merge. */
export const NOT_UTF8 = "has a character that is not UTF-8. Save the file again as UTF-8.";

const MOST_TOKENS = 256;
const NUMBER = /^[+-]?\d+([.,]\d*)?(e[+-]?\d+)?$/i;

/** One spelling for each value: programs and spreadsheets write 1 as 1.0 or 1.000e+00, and true as TRUE. */
export function plainValue(text: string): string {
  if (NUMBER.test(text)) return String(Number(text.replace(",", ".")));
  return /^(true|false)$/i.test(text) ? text.toLowerCase() : text;
}

/** Collects a table, token by token and row by row. */
export class TableBuilder {
  /** How many tokens each finished row has. */
  readonly lengths: number[] = [];
  readonly #lines: number[] = [];
  readonly #tokens: Token[] = [];
  readonly #idBySpelling = new Map<string, number>();
  #ids = new Uint8Array(1024);
  #size = 0;
  #rowStart = 0;

  add(text: string): void {
    if (this.#size === this.#ids.length) {
      checkLimit(this.#size + 1, LIMITS.cells, "cells or more", "The grid");
      const larger = new Uint8Array(2 * this.#size);
      larger.set(this.#ids);
      this.#ids = larger;
    }
    this.#ids[this.#size++] = this.#idBySpelling.get(text) ?? this.#learn(text);
  }

  addRow(tokens: Iterable<string>, line?: number): void {
    for (const token of tokens) this.add(token);
    this.endRow(line);
  }

  endRow(line?: number): void {
    this.lengths.push(this.#size - this.#rowStart);
    this.#rowStart = this.#size;
    if (line !== undefined) this.#lines.push(line);
  }

  /** Rows shorter than `cols` are filled up with `filler`. Without one, they are refused. */
  finish({ filler, cols: least = 1 }: { filler?: string; cols?: number } = {}): TokenTable {
    const { lengths } = this;
    const [rows, cols] = [lengths.length, lengths.reduce((most, length) => Math.max(most, length), least)];
    checkSize(rows, cols);
    const short = lengths.findIndex((length) => length < cols);
    if (short >= 0 && filler === undefined) throw this.shortRow(short, cols);
    const ids = new Uint8Array(rows * cols);
    if (short >= 0 && filler !== undefined) ids.fill(this.#learn(filler));
    for (let row = 0, from = 0; row < rows; from += lengths[row++]) {
      ids.set(this.#ids.subarray(from, from + lengths[row]), row * cols);
    }
    for (let row = 0, at = 0; row < rows; row++) {
      for (let col = 0; col < cols; col++, at++) {
        const token = this.#tokens[ids[at]];
        if (token.count++ === 0) token.first = at;
        if (row === 0 || col === 0 || row === rows - 1 || col === cols - 1) token.onBorder++;
      }
    }
    return { rows, cols, tokens: this.#tokens, ids, lines: this.#lines };
  }

  shortRow(row: number, cols: number): MazeError {
    const widest = this.lengths.indexOf(cols);
    const [line, other] = [this.#lines[row], this.#lines[widest]];
    const longer = widest < 0 ? "the first line says" : other ? `line ${other} has` : `row ${widest} has`;
    const fault = `has ${this.lengths[row]} tiles, and ${longer} ${cols}. Is it cut off? Give every row the same length.`;
    return line ? lineError(line, fault) : new MazeError("bad-file", `Row ${row} ${fault}`);
  }

  #learn(spelling: string): number {
    const text = plainValue(spelling);
    if (text.includes("\ufffd")) throw new MazeError("bad-file", `The maze ${NOT_UTF8}`);
    let id = this.#tokens.findIndex((token) => token.text === text);
    if (id < 0) id = this.#tokens.push({ text, count: 0, onBorder: 0, first: 0 }) - 1;
    if (this.#idBySpelling.set(spelling, id).size > MOST_TOKENS) {
      const found = `The file has more than ${MOST_TOKENS} different characters or values`;
      throw new MazeError("bad-file", `${found}, so it is no maze of walls and floor.`);
    }
    return id;
  }
}

export function borderLength({ rows, cols }: TokenTable): number {
  return rows * cols - innerSize({ rows, cols });
}

export function innerSize({ rows, cols }: { rows: number; cols: number }): number {
  return Math.max(0, rows - 2) * Math.max(0, cols - 2);
}

/** The token that fills three quarters of the border, if any does. It is an outer wall, or an open field. */
export function ringOf(table: TokenTable): Token | undefined {
  if (innerSize(table) === 0) return undefined;
  return table.tokens.find((token) => token.onBorder * 4 >= borderLength(table) * 3);
}

export function tokenCalled({ tokens }: TokenTable, text: string): Token | undefined {
  return tokens.find((token) => token.text === text);
}

export function* cellsOf({ cols, ids, tokens }: TokenTable, token: Token): Generator<Cell> {
  const id = tokens.indexOf(token);
  for (let at = token.first; at >= 0; at = ids.indexOf(id, at + 1))
    yield { row: Math.floor(at / cols), col: at % cols };
}

/** Numbers along the top or down the side would be read as one more row or column. */
export function checkNoNumbering({ rows, cols, ids, tokens, lines }: TokenTable): void {
  for (const name of ["column", "row"]) {
    const [length, stride] = name === "row" ? [rows, cols] : [cols, 1];
    const texts = Array.from({ length: Math.min(length, 9) }, (_, index) => tokens[ids[index * stride]].text);
    const numbers = texts[0].trim() === "" ? texts.slice(1) : texts;
    if (length < 4 || ![0, 1].some((first) => numbers.every((text, index) => text === String(first + index))))
      continue;
    const where = lines[0] ? `Line ${lines[0]}` : "The first row";
    const problem = `${where} begins what look like ${name} numbers. Save the maze without its header or index.`;
    throw new MazeError("ambiguous", problem, { lines: lines.slice(0, 1) });
  }
}

/** Such a list reads as well with rows and columns swapped, and then every direction would be wrong. */
export const LISTS_COORDINATES =
  "seems to list coordinates, which do not show whether the row comes first. Write the maze as a grid, with a line for each row.";

/** Many short lines of many different numbers are a list, and no narrow maze. */
export function checkNoList({ rows, cols, tokens, lines }: TokenTable): void {
  const numbers = tokens.filter(({ text }) => /^\d+$/.test(text));
  if (cols <= 3 && rows > 8 && numbers.length > 6 && lines.length > 0)
    throw lineError(lines[0], LISTS_COORDINATES, "ambiguous");
  if (rows === 1 && cols >= 25 && numbers.some(({ text }) => Number(text) > 3))
    throw lineError(lines[0], "looks like a size and then all the cells. Put each row on a line of its own.");
}
