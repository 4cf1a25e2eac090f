// Many queries on one maze, in four stages.
//
// 1. corners.ts and sight.ts: a shortest route need only bend around the ends of walls. The cells there are
//    "corners", and two cells "see" each other when the rectangle between them holds no wall and no other
//    corner. Their distance is then just rows plus columns. The corners and their sight lines make a small
//    graph (a subgoal graph, after Uras and Koenig).
// 2. contract.ts: the corners are ranked, least useful first, and each is bypassed by shortcuts among its
//    neighbours (a contraction hierarchy, after Geisberger and others). Any shortest route can then be
//    travelled by going only up in rank, and then only down. Where very many corners see each other, as across
//    a river that runs diagonally, they are left as they are, in a "core" at the top.
// 3. meet.ts: a query for a route finds the corners that each end sees, and searches upwards from both sets
//    until they meet. That visits some tens of corners. route-writer.ts unpacks the shortcuts on the way.
// 4. hubs.ts: if it fits in memory, each corner's upward search is done in advance, so that a query for a
//    distance needs no search at all.
import type { Cell, Direction } from "../../maze/direction.js";
import { MazeError } from "../../maze/error.js";
import { indexOf } from "../../maze/grid.js";
import { gridOf } from "../../maze/grid-of.js";
import type { MazeLike } from "../../maze/maze.js";
import { labelRegions } from "../regions.js";
import { contract } from "./contract.js";
import { Corners } from "./corners.js";
import { hubDistance } from "./hubs.js";
import { Meeting } from "./meet.js";
import { RouteWriter } from "./route-writer.js";
import { Sight } from "./sight.js";

export interface Router {
  /** The steps of a shortest route. Null if the cells are cut off from each other, or either is solid. */
  distance(from: Cell, to: Cell): number | null;
  /** A shortest route, or null where `distance` is. */
  route(from: Cell, to: Cell): Direction[] | null;
}

// These keep the time and the memory of preparing in proportion to the maze, whatever its shape.
const WORK_PER_CELL = 400;
const LABEL_ENTRIES_PER_CELL = 6;
/** A small maze is allowed as much as one of this many cells. */
const SMALL_MAZE = 100_000;

/** Indexes a maze once, so that each later query between any two cells takes microseconds. Every step costs 1. */
export function prepare(maze: MazeLike): Router;
export function prepare(maze: MazeLike, options?: unknown): Router {
  refuseOptions(options);
  const grid = gridOf(maze);
  const cellCount = grid.cells.length;
  const allowance = Math.max(cellCount, SMALL_MAZE);
  const { labels: regions } = labelRegions(grid);
  const corners = new Corners(grid);
  const sight = new Sight(grid, corners);
  const hierarchy = contract(sight.graph(), WORK_PER_CELL * allowance);
  const meeting = new Meeting(hierarchy, corners, sight, grid.cols);
  const writer = new RouteWriter(hierarchy.parts, corners);
  const throughHubs = hubDistance(hierarchy, sight, cellCount, LABEL_ENTRIES_PER_CELL * allowance);

  const areJoined = (from: number, to: number): boolean =>
    regions[from] === regions[to] && regions[from] !== 0;
  const rowsPlusCols = (from: Cell, to: Cell): number =>
    Math.abs(from.row - to.row) + Math.abs(from.col - to.col);

  const distance = (from: Cell, to: Cell, options?: unknown): number | null => {
    refuseOptions(options);
    const first = indexOf(grid, from);
    const last = indexOf(grid, to);
    if (!areJoined(first, last)) return null;
    if (sight.isInPlainSight(from, to)) return rowsPlusCols(from, to);
    return throughHubs ? throughHubs(first, last) : meeting.search(from, to);
  };

  const route = (from: Cell, to: Cell, options?: unknown): Direction[] | null => {
    refuseOptions(options);
    if (!areJoined(indexOf(grid, from), indexOf(grid, to))) return null;
    if (sight.isInPlainSight(from, to)) return writer.write(from, to, rowsPlusCols(from, to));
    return writer.write(from, to, meeting.search(from, to), meeting.crossing());
  };

  return { distance, route };
}

/** A cost that was ignored would give a wrong answer. The index that `mazes.map(prepare)` passes is no option. */
function refuseOptions(options: unknown): void {
  if (typeof options !== "object" || options === null || Array.isArray(options)) return;
  const [name] = Object.entries(options).find(([, value]) => value !== undefined) ?? [];
  if (name === undefined) return;
  throw new MazeError(
    "bad-option",
    `A router counts every step as 1, and takes no options, but ${name} was given. For costs, use solve, or TileMap from "wayout/game".`,
  );
}
