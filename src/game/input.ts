// Checks what is given to `new TileMap`, and puts it in one form.
import { MazeError, show } from "../maze/error.js";
import { badOption, checkChoice, checkOptions } from "../maze/options.js";

/** Tile ids in one list, row after row, as in a layer of a map that Tiled saved as JSON. */
export interface TileLayer {
  readonly width: number;
  readonly height?: number | undefined;
  readonly data: ArrayLike<number>;
}

/** Tile ids from a function, which is asked once for each tile when the map is made. */
export interface TileSource {
  readonly width: number;
  readonly height: number;
  idAt(x: number, y: number): number;
}

/** Rows of tile ids, as `tiles[y][x]`, a layer or a source. An id is any whole number. */
export type Tiles = readonly ArrayLike<number>[] | TileLayer | TileSource;

export interface TileMapOptions {
  /** The cost of stepping onto a tile of each id. Any other id is a wall. The default is `{ 0: 1 }`. */
  readonly costs?: Readonly<Record<number, number>> | undefined;
  /** Allows diagonal steps. The default is false. */
  readonly diagonals?: boolean | undefined;
  /** How many straight steps a diagonal one is worth, from 1 to 2. The default is the square root of 2. */
  readonly diagonalCost?: number | undefined;
  /** A diagonal step needs both tiles beside it free ("avoid", the default), one ("cut") or none ("squeeze"). */
  readonly corners?: "avoid" | "cut" | "squeeze" | undefined;
}

export interface Input {
  /** Its ids are not checked yet. */
  source: TileSource;
  /** Zero for a wall. */
  costOf(id: number): number;
  diagonals: boolean;
  /** Without diagonals it is 2, for the two straight steps that stand in for one. */
  diagonalCost: number;
  /** How many of the two tiles beside a diagonal step may be walls. */
  wallsBeside: number;
}

/** In the order of `wallsBeside`. */
const CORNER_RULES = ["avoid", "cut", "squeeze"];
/** Beyond these, sums of costs would lose their precision or overflow. */
const LEAST_COST = 1e-290;
const MOST_COST = 1e290;
/** Tiled marks a flipped or rotated tile by adding multiples of this to its id. */
const FLIPPED = 2 ** 28;

export function readInput(tiles: Tiles, options: TileMapOptions): Input {
  checkOptions(options, ["costs", "diagonals", "diagonalCost", "corners"]);
  const { costs = { 0: 1 }, diagonals = false, diagonalCost = Math.SQRT2, corners = "avoid" } = options;
  checkChoice("diagonals", diagonals, [true, false]);
  checkChoice("corners", corners, CORNER_RULES);
  checkNumber("diagonalCost", diagonalCost, 1, 2);
  const listed = readCosts(costs);
  const isLayer = !Array.isArray(tiles);
  // Id 0 is Tiled's empty tile, which is never flipped.
  const unflipped = (id: number): number => (isLayer && id > 0 && id % FLIPPED) || id;
  return {
    source: isLayer ? readLayer(tiles as TileLayer & TileSource) : readRows(tiles),
    costOf: (id) => listed.get(id) ?? listed.get(unflipped(id)) ?? 0,
    diagonals,
    diagonalCost: diagonals ? diagonalCost : 2,
    wallsBeside: diagonals ? CORNER_RULES.indexOf(corners) : 0,
  };
}

function readCosts(costs: Readonly<Record<number, number>>): Map<number, number> {
  const entries = Array.isArray(costs) ? [] : Object.entries(costs ?? {});
  if (entries.length === 0 || entries.some(([id]) => !/^-?\d+$/.test(id))) {
    throw badOption("costs", costs, "a plain object from tile ids to costs, such as { 0: 1, 7: 3 }");
  }
  for (const [id, cost] of entries)
    checkNumber(`costs[${id}]`, cost, LEAST_COST, MOST_COST, ". To make a wall, leave its id out");
  return new Map(entries.map(([id, cost]) => [Number(id), cost]));
}

export function checkNumber(name: string, found: number, least: number, most: number, advice = ""): void {
  if (typeof found !== "number" || !(found >= least && found <= most))
    throw badOption(name, found, `a number from ${least} to ${most}${advice}`);
}

export function badTiles(name: string, found: unknown, wanted: string): MazeError {
  return new MazeError("bad-maze", badOption(name, found, wanted).message);
}

/** The length of an array or a typed array, and 0 for anything else. */
const lengthOf = (list: ArrayLike<number>): number => (typeof list === "object" && list?.length) || 0;

function readRows(rows: readonly ArrayLike<number>[]): TileSource {
  const width = lengthOf(rows[0]);
  let y = 0;
  do {
    const length = lengthOf(rows[y]);
    if (!length)
      throw badTiles(`Row ${y}`, rows[y], "a list of tile ids. For one flat list, give { width, data }");
    if (length !== width) throw badTiles(`The length of row ${y}`, length, `${width}, like row 0`);
  } while (++y < rows.length);
  return { width, height: y, idAt: (x, y) => rows[y][x] };
}

function readLayer(layer: TileLayer & TileSource): TileSource {
  const { width, data, idAt } = layer ?? {};
  const length = lengthOf(data);
  const height = layer?.height ?? length / width;
  const hasSize = Number.isInteger(width) && Number.isInteger(height) && width > 0 && height > 0;
  const isSource = typeof idAt === "function";
  if (isSource && hasSize) return layer;
  if (isSource || !width)
    throw badTiles("The map", layer, "a list of rows, { width, data } or { width, height, idAt }");
  if (!length) {
    throw badTiles(
      "data",
      data,
      "a list of tile ids. In Tiled, use CSV format. For an infinite map's chunks, give { width, height, idAt: (x, y) => id }",
    );
  }
  if (!hasSize || length !== width * height) {
    throw badTiles("The length of data", length, `the width, ${show(width)}, times the number of rows`);
  }
  return { width, height, idAt: (x, y) => data[y * width + x] };
}
