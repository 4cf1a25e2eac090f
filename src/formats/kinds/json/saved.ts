// Our own JSON, which keeps everything. It is a stored format: every version written must stay readable.
import type { Cell } from "../../../maze/direction.js";
import { MazeError, show } from "../../../maze/error.js";
import { type Grid, newGrid, PASSAGES, SOLID } from "../../../maze/grid.js";
import { gridOf } from "../../../maze/grid-of.js";
import { checkLimit, LIMITS } from "../../../maze/limits.js";
import type { Maze } from "../../../maze/maze.js";
import type { Reading } from "../../format.js";
import { isObject, type JsonObject } from "./parse.js";

/** A cell's character is at the index of its byte: a hex digit for its open sides, or "#" if it is solid. */
const CHARACTERS = "0123456789abcdef#";

export interface Saved {
  format: "wayout";
  version: 1;
  rows: number;
  cols: number;
  start: Cell | null;
  exits: readonly Cell[];
  cells: string[];
}

export function toSaved(maze: Maze): Saved {
  const { rows, cols, start, exits } = maze;
  checkLimit(rows * cols, LIMITS.fileBytes, "bytes or more", "As JSON the maze");
  checkLimit(20 + rows + 3 * exits.length, LIMITS.jsonValues, "values", "As JSON the maze");
  const codes = new TextEncoder().encode(CHARACTERS);
  const decoder = new TextDecoder();
  const bytes = gridOf(maze).cells;
  const cells = Array.from({ length: rows }, (_, row) =>
    decoder.decode(
      bytes.subarray(row * cols, (row + 1) * cols).map((cell) => codes[cell & (SOLID | PASSAGES)]),
    ),
  );
  return { format: "wayout", version: 1, rows, cols, start, exits, cells };
}

export function* savedLines(maze: Maze): Generator<string> {
  const { cells, ...head } = toSaved(maze);
  yield "{";
  for (const [key, value] of Object.entries(head)) yield `  "${key}": ${JSON.stringify(value)},`;
  yield '  "cells": [';
  for (const [row, text] of cells.entries()) yield `    "${text}"${row < cells.length - 1 ? "," : ""}`;
  yield "  ]";
  yield "}";
}

export function readSaved({ version, rows, cols, start, exits, cells }: JsonObject): Reading {
  const refuse = (name: string, found: unknown, wanted: string): MazeError =>
    new MazeError("bad-file", `In this wayout file, "${name}" is ${show(found)}. It must be ${wanted}.`);
  const isCount = (value: unknown): value is number => Number.isInteger(value) && (value as number) > 0;
  const isCell = (value: unknown): value is Cell =>
    isObject(value) && Number.isInteger(value.row) && Number.isInteger(value.col);
  if (version !== 1) throw refuse("version", version, "1; a later version needs a later wayout");
  if (!isCount(rows)) throw refuse("rows", rows, "a whole number from 1 up");
  if (!isCount(cols)) throw refuse("cols", cols, "a whole number from 1 up");
  if (start !== null && !isCell(start)) throw refuse("start", start, 'null or like {"row": 0, "col": 0}');
  if (!Array.isArray(exits) || !exits.every(isCell))
    throw refuse("exits", exits, 'a list of cells like {"row": 0, "col": 0}');
  const grid = newGrid(rows, cols);
  if (!Array.isArray(cells) || cells.length !== rows) throw refuse("cells", cells, `a list of ${rows} rows`);
  cells.forEach((text, row) => {
    if (!fillRow(grid, row, text))
      throw refuse(`cells[${row}]`, text, `${cols} characters, each a hex digit or #`);
  });
  const plain = ({ row, col }: Cell): Cell => ({ row, col });
  return { grid, kind: "saved", starts: start ? [plain(start)] : [], exits: exits.map(plain) };
}

function fillRow({ cols, cells }: Grid, row: number, text: unknown): boolean {
  if (typeof text !== "string" || text.length !== cols || /[^\da-f#]/i.test(text)) return false;
  for (let col = 0; col < cols; col++) {
    const code = text.charCodeAt(col);
    // Below "0" is only "#". Letters of either case share their low bits, which count from 1 at "a".
    cells[row * cols + col] = code < 48 ? SOLID : (code & 15) + (code > 57 ? 9 : 0);
  }
  return true;
}
