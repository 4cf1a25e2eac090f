// Paths for games. The parts, in the order that a query meets them:
//
// 1. board.ts holds each tile's cost and the steps that can be taken from it.
// 2. regions.ts tells whether the goal is cut off, and nearest.ts then finds the closest tile that is not.
// 3. search.ts finds the cheapest path, with the queue in queue.ts. Where diagonals are allowed and all
//    free tiles cost the same, jumps.ts lets it skip most tiles.
// 4. smooth.ts turns the path into waypoints, if they are wanted.
import { checkChoice, checkList, checkOptions } from "../maze/options.js";
import { Board, type Point } from "./board.js";
import { type Field, fieldFrom } from "./field.js";
import { readInput, type TileMapOptions, type Tiles } from "./input.js";
import { Jumps } from "./jumps.js";
import { nearestTiles } from "./nearest.js";
import { Regions } from "./regions.js";
import { Search } from "./search.js";
import { waypoints } from "./smooth.js";

export interface PathOptions {
  /** If the goal is a wall or cut off, go to the reachable tile that is nearest to it in a straight line. */
  readonly closest?: boolean | undefined;
  /** Give only waypoints, joined by straight lines that cross no wall and no dearer tile. */
  readonly smooth?: boolean | undefined;
}

export interface Path {
  /** Every tile on the way, or only the waypoints if the path is smooth. Both ends are included. */
  points: Point[];
  /** The sum of the steps from tile to tile, before any smoothing. The first tile costs nothing. */
  cost: number;
  /** False if the path ends at the closest tile instead of the goal. */
  reached: boolean;
}

const PATH_OPTIONS = ["closest", "smooth"];
const YES_OR_NO = [true, false];

/** How many tiles a search takes from its queue before it first checks whether the start is shut in. */
const FIRST_CHECK = 512;

/**
 * A game's map of tiles, which finds cheapest paths and can change between them.
 *
 * @example
 * const map = new TileMap([[0, 1, 0], [0, 7, 0]], { costs: { 0: 1, 7: 3 } });
 * map.path({ x: 0, y: 0 }, { x: 2, y: 0 })?.cost; // 6
 */
export class TileMap {
  readonly #board: Board;
  readonly #regions: Regions;
  readonly #search: Search;
  readonly #jumps: Jumps | undefined;

  /** The map keeps a copy of the tiles, so later changes must go through `set`. */
  constructor(tiles: Tiles, options: TileMapOptions = {}) {
    this.#board = new Board(readInput(tiles, options));
    this.#regions = new Regions(this.#board);
    this.#search = new Search(this.#board);
    if (options.diagonals) this.#jumps = new Jumps(this.#board, this.#search);
  }

  /** The id of the tile at a point. */
  get(point: Readonly<Point>): number {
    return this.#board.id(this.#board.tileOf(point));
  }

  /** Changes one tile. Later paths and fields see the change, and earlier ones do not. */
  set(point: Readonly<Point>, id: number): void {
    const tile = this.#board.tileOf(point);
    if (!this.#board.set(tile, id)) return;
    this.#regions.update(tile);
    this.#jumps?.update(tile);
  }

  /** A cheapest path. It is null if `from` is a wall or, without `closest`, if `to` is a wall or cut off. */
  path(from: Readonly<Point>, to: Readonly<Point>, options: PathOptions = {}): Path | null {
    const board = this.#board;
    const regions = this.#regions;
    const search = this.#search;
    const start = board.tileOf(from, "from");
    const goal = board.tileOf(to, "to");
    checkOptions(options, PATH_OPTIONS);
    const { closest, smooth } = options;
    checkChoice("closest", closest, YES_OR_NO);
    checkChoice("smooth", smooth, YES_OR_NO);
    if (!board.cost(start)) return null;
    // A search fails only if a new wall has split the region. The split is recorded, and the query is tried again.
    for (let limit = 16; ; limit *= 2) {
      const reached = regions.of(start) === regions.of(goal);
      if (!reached && !closest) return null;
      const goals = reached ? [goal] : nearestTiles(board, regions, start, goal);
      // Tiles that tie must be joined to each other. One that is cut off could sway the choice between equal
      // paths, and the answer would then depend on which splits earlier queries had found.
      const stray = regions.mayBeSplit && goals.find((tile, at) => at > 0 && !this.#finds(tile, [goals[0]]));
      if (!stray && this.#finds(start, goals)) {
        const points = search.points();
        return {
          points: smooth ? waypoints(board, points) : points,
          cost: search.totals[start],
          reached,
        };
      }
      while (![start, goals[0], stray].some((tile) => tile && regions.enclose(tile, limit))) limit *= 2;
    }
  }

  /** One search that leads any number of agents to the goal that is cheapest for each. Goals on walls are skipped. */
  field(goals: readonly Readonly<Point>[]): Field {
    const board = this.#board;
    checkList("goals", goals, "points");
    const tiles = Array.from(goals, (goal, at) => board.tileOf(goal, `goals[${at}]`));
    const free = tiles.filter((tile) => board.cost(tile));
    this.#finds(0, free);
    return fieldFrom(board, this.#search);
  }

  /** Searches from the goals, and returns whether the start was reached. */
  #finds(start: number, goals: readonly number[]): boolean {
    const regions = this.#regions;
    const search = this.#search;
    const jumpFrom = start && this.#board.nextCheapest === Infinity ? this.#jumps?.from : undefined;
    search.begin(goals, start);
    for (let count = FIRST_CHECK; !search.run(count, jumpFrom); count *= 2) {
      // If a new wall has shut the start in, a small flood from there saves searching all the rest of the map.
      const isShutIn = start && regions.mayBeSplit && regions.enclose(start, count / 16);
      if (isShutIn && goals.some((goal) => regions.of(goal) !== regions.of(start))) return false;
    }
    return search.totals[start] < Infinity;
  }
}
