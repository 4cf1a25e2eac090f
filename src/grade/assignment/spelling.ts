// How an assignment spells a maze and the other arguments of a call. guest/wayout_guest/spelling.py is its twin.
import { EXIT_BIT, type PackedMaze, startIndexOf, unpackRows, WALL_BIT } from "../packed.js";
import type { Asked, Literal, Tile, Tiles } from "./assignment.js";

/** The teacher's symbol for each tile. */
export function tileRows(maze: PackedMaze, { wall, floor, start, exit = floor }: Tiles): Tile[][] {
  const rows = unpackRows(maze).map((row) =>
    row.map((bits) => (bits & WALL_BIT ? wall : bits & EXIT_BIT ? exit : floor)),
  );
  const [row, col] = pairAt(maze, startIndexOf(maze));
  if (start !== undefined) rows[row][col] = start;
  return rows;
}

/** A new maze, as a solution gets it. */
export function spellTiles(maze: PackedMaze, tiles: Tiles): Tile[][] | string[] | string {
  const rows = tileRows(maze, tiles);
  if (tiles.rows === "lists") return rows;
  const strings = rows.map((row) => row.join(""));
  return tiles.rows === "strings" ? strings : strings.join("\n");
}

function pairAt(maze: PackedMaze, index: number): [number, number] {
  const cols = maze.search(/[/@]|$/);
  return [Math.floor(index / cols), index % cols];
}

function exitIndexOf(maze: PackedMaze): number {
  return unpackRows(maze)
    .flat()
    .findIndex((bits) => bits & EXIT_BIT);
}

/** The arguments of a call, with `spelt` for the maze. */
export function argumentsOf<Spelt>(
  { parameters }: Asked,
  maze: PackedMaze,
  spelt: Spelt,
): (Spelt | number | number[])[] {
  return parameters.map((parameter) => {
    if (parameter === "maze") return spelt;
    const pair = pairAt(maze, parameter.startsWith("start") ? startIndexOf(maze) : exitIndexOf(maze));
    return parameter.endsWith("_row") ? pair[0] : parameter.endsWith("_col") ? pair[1] : pair;
  });
}

/** A value as code. */
export function literalOf(value: Literal, language: "python" | "javascript"): string {
  if (Array.isArray(value)) return `[${value.map((item) => literalOf(item, language)).join(", ")}]`;
  if (language === "python" && value === null) return "None";
  if (language === "python" && typeof value === "boolean") return value ? "True" : "False";
  return JSON.stringify(value);
}

/** Whether a route may come as one string, as in "RRD". */
export function isInLetters({ directions }: Asked): boolean {
  return directions.every((name) => [...name].length === 1);
}
