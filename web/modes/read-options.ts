// The form that stands in for the command's reading flags.

import type { FormatName, ReadOptions } from "../../src/formats/index.js";
import type { Cell } from "../../src/index.js";
import { element, input } from "../dom.js";

const FORMATS: Record<FormatName, string> = {
  ascii: "ASCII lines",
  bmp: "a picture",
  box: "box characters",
  csv: "a table",
  hex: "a hex digit a cell",
  jpeg: "a picture",
  json: "JSON",
  micromouse: "micromouse text",
  "micromouse-binary": "micromouse .maz",
  movingai: "Moving AI map",
  num: "micromouse .num",
  png: "a picture",
  pyamaze: "pyamaze CSV",
  python: "Position lists",
  svg: "a picture",
  tiles: "a character a tile",
  underscore: "underscores and bars",
};

element("read-format").append(
  ...Object.entries(FORMATS).map(([name, about]) => new Option(`${name} (${about})`, name)),
);

export function readOptions(): ReadOptions {
  const field = (name: string): string | undefined => input(`read-${name}`).value || undefined;
  const [start, ...others] = cellsIn(field("start"), "start") ?? [];
  if (others.length > 0) throw new Error("A maze has one start. Give one cell, as in 0,3.");
  return {
    start,
    exits: cellsIn(field("exit"), "exit"),
    format: field("format") as ReadOptions["format"],
    mismatch: field("mismatch") as ReadOptions["mismatch"],
    wall: field("wall"),
    floor: field("floor"),
    variable: field("variable")?.trim(),
  };
}

function cellsIn(text: string | undefined, role: string): Cell[] | undefined {
  if (!text?.trim()) return undefined;
  const pair = /(\d+) *, *(\d+)/g;
  const cells = [...text.matchAll(pair)].map(([, row, col]) => ({ row: Number(row), col: Number(col) }));
  if (cells.length === 0 || /[^\s,;()]/.test(text.replace(pair, "")))
    throw new Error(`Write the ${role} as ROW,COL, counted from 0, as in 0,3.`);
  return cells;
}
