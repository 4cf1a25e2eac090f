// Draws a grid of tiles in the teacher's own symbols. kit/drawing.py draws the same picture.
import { type Cell, cellName } from "../../maze/direction.js";
import { checkRoute } from "../../route/check.js";
import { routeToCells } from "../../route/convert.js";
import type { Tiles } from "../assignment/assignment.js";
import { tileRows } from "../assignment/spelling.js";
import { unpack } from "../packed.js";
import type { Example } from "../result.js";

/** Brackets mark the ends and the route, so that every symbol stays in sight, whatever it is. */
export function drawTiles(
  { maze: packed, route = [] }: Example,
  tiles: Tiles,
): { picture: string; key: string } {
  const maze = unpack(packed);
  const start = maze.start as Cell;
  const check = checkRoute(maze, route);
  const walked = routeToCells(route.slice(0, check.valid ? undefined : check.index), start).slice(1);
  const marks = new Map([
    ...walked.map((cell) => [cellName(cell), "()"] as const),
    ...maze.exits.map((cell) => [cellName(cell), "<>"] as const),
    [cellName(start), "[]"] as const,
  ]);
  const symbols = tileRows(packed, tiles).map((row) => row.map(String));
  const width = Math.max(String(maze.cols - 1).length, ...symbols.flat().map((symbol) => [...symbol].length));
  const padded = (text: string): string => " ".repeat(width - [...text].length) + text;
  const margin = String(maze.rows - 1).length;
  const lines = symbols.map((texts, row) => {
    const cells = texts.map((text, col) => {
      const [before, after] = marks.get(cellName({ row, col })) ?? "  ";
      return before + padded(text) + after;
    });
    return `${String(row).padStart(margin)} |${cells.join("")}|`;
  });
  const heading = " ".repeat(margin + 2) + symbols[0].map((_, col) => ` ${padded(String(col))} `).join("");
  const ofRoute = walked.some((cell) => marks.get(cellName(cell)) === "()") ? " The route is in ( )." : "";
  return {
    picture: [heading.trimEnd(), ...lines].join("\n"),
    key: `${JSON.stringify(tiles.wall)} is a wall. The start is in [ ] and an exit is in < >.${ofRoute}`,
  };
}
