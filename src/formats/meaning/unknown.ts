// Symbols that are neither the wall, the floor nor an end: trails, things that lie about, other kinds of terrain.
// The maze is searched with and without them, and they are in doubt only if that changes the answer.
import { AdvisedError } from "../../maze/advice.js";
import { cellAt, type Grid, NONE, offsetsOf } from "../../maze/grid.js";
import { SIDE_SHIFT } from "../../search/scratch.js";
import { searchShortest } from "../../search/shortest.js";
import type { Claim, Reading, Why } from "../format.js";
import { give } from "../shared/advice.js";
import { endHabit, listNames, wallHabit } from "./conventions.js";
import { ENDS, type Ends } from "./places.js";
import { hasInnerWalls, stepsBetween, tileGrid } from "./tiles.js";

/** Each costs a search, and a file with more kinds, numbers aside, is unlikely to be a maze of tiles. */
const MOST_KINDS = 10;
/** Fewer tiles than this may block every route on purpose, as a door does. */
const LEAST_TERRAIN = 9;

export interface Variant {
  grid: Grid;
  /** The names of the unknown symbols that are wall in it. */
  walls: readonly string[];
  claims: Claim[];
}

/** The ways to take a reading's unknown symbols between these ends, the likeliest first. */
export function variantsOf(reading: Reading, ends: Ends): Variant[] {
  const { grid } = reading;
  // A picture works its symbols out only when they are asked for, which is slow.
  if (!reading.unknown?.length || !reading.symbols?.ids) return [{ grid, walls: [], claims: [] }];
  const { list, ids } = reading.symbols;
  const stoodOn = new Set(ENDS.flatMap((end) => ends[end]?.cells ?? []).map((at) => list[ids[at]].name));
  const countOf = (name: string): number => list.find((symbol) => symbol.name === name)?.count ?? 0;
  const isReplacedMark = (name: string): boolean =>
    countOf(name) === 1 && ends[endHabit(name) ?? "start"]?.by === "option" && endHabit(name) !== undefined;
  const unknown = reading.unknown
    .filter((name) => !stoodOn.has(name) && !isReplacedMark(name))
    .sort((a, b) => wallHabit(b) - wallHabit(a) || countOf(b) - countOf(a));
  if (unknown.length === 0) return [{ grid, walls: [], claims: [] }];

  const first = cellAt(grid, ids.indexOf(list.findIndex(({ name }) => name === unknown[0])));
  const where = reading.lineOf ? `Line ${reading.lineOf(first)}` : `Row ${first.row}`;
  const isNumber = (name: string): boolean => /^-?\d/.test(name);
  const doubt = unknown.every(isNumber)
    ? `${where} has ${unknown[0]}, which could be a wall, a cost or a kind of floor.`
    : `${where} has ${listNames([unknown[0]])}, which is not a known wall, floor or mark.`;
  if (unknown.length > MOST_KINDS && !unknown.every(isNumber))
    throw new AdvisedError("bad-file", doubt, { cells: [first], advice: [give("wall", "floor")] });

  const gridWith = (isWall: (name: string) => boolean): Grid =>
    tileGrid(grid, ids, (id) => id < list.length && (list[id].role === "wall" || isWall(list[id].name)));
  const walled = (walls: readonly string[]): Grid =>
    walls.length > 0 ? gridWith((name) => walls.includes(name)) : grid;
  const variant = (walls: readonly string[], why: Why, made = walled(walls)): Variant => {
    const parts = [
      { name: "wall", names: walls },
      { name: "floor", names: unknown.filter((name) => !walls.includes(name)) },
    ].filter(({ names }) => names.length > 0);
    const says = parts.map(
      ({ name, names }) => `${listNames(names)} ${names.length > 1 ? "are" : "is"} ${name}`,
    );
    const options = parts.map(({ name, names }) => ({ name, value: names.join() }));
    return { grid: made, walls, claims: [{ says: says.join(" and "), options, ...why }] };
  };

  const steps = stepsBetween(grid, ends);
  if (steps !== undefined && unknown.length <= MOST_KINDS) {
    const allWalls = walled(unknown);
    const areFew = unknown.reduce((sum, name) => sum + countOf(name), 0) * 4 <= ids.length;
    if (areFew && stepsBetween(allWalls, ends) === steps) {
      // As wall, they keep the route off them where an equally short one is sure.
      const evidence = "the answer is the same either way";
      const isKeptOff = unknown.some((name) => wallHabit(name) > 0) || crosses(grid, ends, unknown, reading);
      return [isKeptOff ? variant(unknown, { evidence }, allWalls) : variant([], { evidence })];
    }
    if (steps < Infinity && !unknown.some(isNumber) && hasInnerWalls(grid)) {
      const isNeeded = (name: string): boolean =>
        wallHabit(name) <= 0 &&
        countOf(name) >= LEAST_TERRAIN &&
        stepsBetween(walled([name]), ends) === Infinity;
      if (unknown.every(isNeeded)) return [variant([], { evidence: "every route crosses it" })];
      const alongIt = gridWith((name) => name !== unknown[0] && !stoodOn.has(name));
      const trail = unknown.length === 1 && countOf(unknown[0]) > 2 ? stepsBetween(alongIt, ends) : undefined;
      if (trail !== undefined && trail > 3 && countOf(unknown[0]) <= 2 * trail && trail < Infinity)
        return [variant([], { evidence: "it draws a route" })];
    }
  }
  const ways = [[], unknown, ...(unknown.length > 1 ? unknown.slice(0, 2).map((name) => [name]) : [])];
  const isWallLikelier = wallHabit(unknown[0]) > 0 && !isNumber(unknown[0]) && countOf(unknown[0]) > 1;
  return (isWallLikelier ? [ways[1], ways[0], ...ways.slice(2)] : ways).map((walls) =>
    variant(walls, { doubt }),
  );
}

/** Whether the route that a search finds leads over one of these symbols. */
function crosses(grid: Grid, { start, exit }: Ends, names: readonly string[], { symbols }: Reading): boolean {
  if (!start || !exit || !symbols?.ids) return false;
  const found = searchShortest(grid, start.cells[0], exit.cells);
  const offsets = offsetsOf(grid);
  let at = found.exit;
  for (; at !== NONE && at !== start.cells[0]; at -= offsets[found.marks[at] >> SIDE_SHIFT])
    if (names.includes(symbols.list[symbols.ids[at]].name)) return true;
  return false;
}
