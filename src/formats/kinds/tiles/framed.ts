// Tiles inside a frame of lines, which could be taken for a line drawing. wayout prints a tile maze this way.
import { lineError, type Source } from "../../format.js";
import { BLOCKS } from "../../meaning/conventions.js";
import { glance } from "../../shared/beside/captions.js";
import { dedent, isBlank } from "../../shared/beside/lines.js";
import type { Line } from "../../shared/decode.js";
import { gcd } from "../../shared/gcd.js";
import { TableBuilder, type TokenTable } from "../../shared/table.js";

/** Whether the first lines show one plain frame, with walls of tiles and no other lines inside it. */
export function isFramed(source: Source): boolean {
  const [top = "", ...rest] = glance(source);
  const rows = /^[└+-]/.test(rest.at(-1) ?? "") ? rest.slice(0, -1) : rest;
  const inside = rows.map((line) => line.slice(1, -1)).join("");
  // Any symbol that repeats may be the wall, unless a single row makes it more likely a trail.
  const hasWalls =
    BLOCKS.test(inside) ||
    (rows.length > 1 && !top.startsWith("┌") && /(\S).*\1.*\1/.test(inside.slice(0, 400)));
  const hasOnlyTiles = hasWalls && /[^#█]/.test(inside) && !/[|+\u2500-\u257f]/.test(inside);
  return /^(┌─+┐?|\+?-+\+?)$/.test(top) && hasOnlyTiles && rows.every((line) => !/^[+├]/.test(line));
}

/** Reads what `drawText` draws. The frame is not part of the maze, and a route or distances are floor. */
export function tableInFrame(body: readonly Line[]): TokenTable {
  const lines = dedent(body.filter((line) => !isBlank(line)));
  const last = lines[lines.length - 1];
  if (!last.text.startsWith("└"))
    throw lineError(last.number, "ends the maze without the bottom of its frame. Is it cut off?");
  const rows = lines.slice(1, -1).map(({ number, text }) => ({ number, text: text.slice(1, -1) }));
  let shared = lines[0].text.length - 2;
  let digits = 0;
  for (const { text } of rows) {
    for (const { 0: run, index } of text.matchAll(/█+/g)) shared = gcd(gcd(index, run.length), shared);
    for (const [distance] of text.matchAll(/\d+/g)) digits = Math.max(digits, distance.length);
  }
  // A tile is one or two characters wide, or one more than the longest distance that is written in it.
  const pitch = digits > 0 ? gcd(digits + 1, shared) : gcd(2, shared);
  const builder = new TableBuilder();
  for (const { number, text } of rows) builder.addRow(tilesIn(text, pitch), number);
  return builder.finish();
}

function* tilesIn(row: string, pitch: number): Generator<string> {
  for (let at = 0; at < row.length; at += pitch) {
    const tile = row.slice(at, at + pitch).trim();
    // A cross in place of a block is where a wrong route hit it.
    yield /^\d*$/.test(tile) ? " " : tile[0].replace("✗", "█");
  }
}
