// Paths for games. The parts, in the order that a query meets them:
//
// 1. board.ts holds each tile's cost and the steps that can be taken from it.
// 2. finder.ts leads a query through the rest, and blocks the tiles that it must avoid.
// 3. regions.ts tells whether the goal is cut off, and nearest.ts then finds the closest tile that is not.
// 4. search.ts finds the cheapest path, with the queue in queue.ts. Where diagonals are allowed and all free
//    tiles cost the same, jumps.ts lets it skip most tiles. On any other prepared map, landmarks.ts does.
// 5. smooth.ts turns the path into waypoints, if they are wanted.
import { checkChoice, checkList, checkOptions } from "../maze/options.js";
import { Board, type Point } from "./board.js";
import { type Field, type FieldOptions, makeField } from "./field.js";
import { Finder, type Path } from "./finder.js";
import { checkNumber, readInput, type TileMapOptions, type Tiles } from "./input.js";
import { Search } from "./search.js";
import { waypoints } from "./smooth.js";

export interface PathOptions {
  /** Points that are walls for this query only. `from` and `to` never are. */
  readonly avoid?: readonly Readonly<Point>[] | undefined;
  /** If the goal is a wall or cut off, go to the reachable tile that is nearest to it in a straight line. */
  readonly closest?: boolean | undefined;
  /** If the start is a wall, step out of it to a free neighbour. */
  readonly leaveWall?: boolean | undefined;
  /** Give only waypoints, joined by straight lines that cross no wall and no dearer tile. */
  readonly smooth?: boolean | undefined;
}

const PATH_OPTIONS = ["avoid", "closest", "leaveWall", "smooth"];
const FIELD_OPTIONS = ["avoid", "maxCost", "outward"];
const YES_OR_NO = [true, false];

/**
 * A game's map of tiles, which finds cheapest paths and can change between them.
 *
 * @example
 * const map = new TileMap([[0, 1, 0], [0, 7, 0]], { costs: { 0: 1, 7: 3 } });
 * map.path({ x: 0, y: 0 }, { x: 2, y: 0 })?.cost; // 6
 */
export class TileMap {
  readonly #board: Board;
  readonly #search: Search;
  /** It is made for the first path, since fields do not need its tables. */
  #finder: Finder | undefined;

  /** The map keeps a copy of the tiles, so later changes must go through `set`. */
  constructor(tiles: Tiles, options: TileMapOptions = {}) {
    this.#board = new Board(readInput(tiles, options));
    this.#search = new Search(this.#board);
  }

  get width(): number {
    return this.#board.width;
  }

  get height(): number {
    return this.#board.height;
  }

  /** Whether a point is a tile of the map. The other methods throw for one that is not. */
  has(point: Readonly<Point>): boolean {
    return this.#board.has(point);
  }

  /** The id of the tile at a point. */
  get(point: Readonly<Point>): number {
    return this.#board.id(this.#board.tileOf(point));
  }

  /** Changes one tile. Later paths and fields see the change, and earlier ones do not. */
  set(point: Readonly<Point>, id: number): void {
    const board = this.#board;
    const tile = board.tileOf(point);
    const oldCost = board.cost(tile);
    board.set(tile, id);
    this.#finder?.update(tile, oldCost);
  }

  /** Spends time and memory once, to make long paths quick. It changes no answer, and `set` stays safe. */
  prepare(): void {
    this.#finderNow().prepare();
  }

  /** A cheapest path. Without options, it is null if either end is a wall or they are cut off from each other. */
  path(from: Readonly<Point>, to: Readonly<Point>, options: PathOptions = {}): Path | null {
    const board = this.#board;
    const start = board.tileOf(from, "from");
    const goal = board.tileOf(to, "to");
    checkOptions(options, PATH_OPTIONS);
    const { avoid = [], closest, leaveWall, smooth } = options;
    checkChoice("closest", closest, YES_OR_NO);
    checkChoice("leaveWall", leaveWall, YES_OR_NO);
    checkChoice("smooth", smooth, YES_OR_NO);
    const avoided = this.#freeTiles("avoid", avoid, [start, goal]);
    if (!board.cost(start) && !leaveWall) return null;
    const path = this.#finderNow().path(start, goal, avoided, closest);
    if (path && smooth) path.points = board.without(avoided, () => waypoints(board, path.points));
    return path;
  }

  /** One search that leads any number of agents to the goal that is cheapest for each. Goals on walls are skipped. */
  field(goals: readonly Readonly<Point>[], options: FieldOptions = {}): Field {
    const board = this.#board;
    const tiles = this.#freeTiles("goals", goals, []);
    checkOptions(options, FIELD_OPTIONS);
    const { avoid = [], maxCost = Infinity, outward } = options;
    checkNumber("maxCost", maxCost, 0, Infinity);
    checkChoice("outward", outward, YES_OR_NO);
    const avoided = this.#freeTiles("avoid", avoid, tiles);
    return board.without(avoided, () => makeField(board, this.#search, tiles, options));
  }

  #finderNow(): Finder {
    this.#finder ??= new Finder(this.#board, this.#search);
    return this.#finder;
  }

  /** Checks a list of points, and leaves out the walls and the exceptions. */
  #freeTiles(name: string, points: readonly Readonly<Point>[], except: readonly number[]): number[] {
    const board = this.#board;
    checkList(name, points, "points");
    const tiles: number[] = [];
    for (let at = 0; at < points.length; at++) {
      // Making the name takes longer than all the rest, so it is done only for an error.
      const tile = board.tileOf(points[at], board.has(points[at]) ? name : `${name}[${at}]`);
      if (board.cost(tile) && !except.includes(tile)) tiles.push(tile);
    }
    return tiles;
  }
}
