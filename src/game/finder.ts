// Finds a path between two tiles, with whatever tables the map has, and keeps those tables up to date.
import type { Board, Point } from "./board.js";
import { lowestBit } from "./directions.js";
import { Jumps } from "./jumps.js";
import { Landmarks } from "./landmarks.js";
import { nearestTiles } from "./nearest.js";
import { Regions } from "./regions.js";
import type { Search } from "./search.js";

export interface Path {
  /** Every tile on the way, or only the waypoints if the path is smooth. Both ends are included. */
  points: Point[];
  /** The sum of the steps from tile to tile, before any smoothing. The first tile costs nothing. */
  cost: number;
  /** False if the path ends at the closest tile instead of the goal. */
  reached: boolean;
}

/** How many tiles a search takes from its queue before it asks the landmarks, or checks whether the start is shut in. */
const FIRST_CHECK = 512;
/** How many paths may run into avoided tiles before all of those are blocked. */
const MOST_TRIES = 4;

export class Finder {
  readonly #board: Board;
  readonly #search: Search;
  readonly #regions: Regions;
  #jumps: Jumps | undefined;
  #landmarks: Landmarks | undefined;

  constructor(board: Board, search: Search) {
    this.#board = board;
    this.#search = search;
    this.#regions = new Regions(board);
  }

  prepare(): void {
    if (!this.#jumpsNow()) this.#landmarks = new Landmarks(this.#board, this.#regions);
  }

  /** After a tile has changed. */
  update(tile: number, oldCost: number): void {
    const cost = this.#board.cost(tile);
    if (cost && cost < (oldCost || Infinity)) this.#landmarks?.ease(tile);
    if (!cost === !oldCost) return;
    this.#regions.update(tile);
    this.#jumps?.update(tile);
  }

  /** The avoided tiles are free ones, and neither end is among them. */
  path(start: number, goal: number, avoided: readonly number[], closest?: boolean): Path | null {
    const board = this.#board;
    const regions = this.#regions;
    const jumps = this.#jumpsNow();
    if (!avoided.length) return this.#fromAnywhere(start, goal, closest);
    // Blocking a tile in the jumps' tables is slow, so there it is done only once a path has run into the tile.
    let blocked = jumps ? [] : avoided;
    for (let tries = 1; ; tries++) {
      regions.mayBeSplit = true;
      const path = board.without(blocked, () => this.#fromAnywhere(start, goal, closest), jumps);
      // The query may have recorded a split that the blocked tiles made.
      for (const tile of blocked) regions.update(tile);
      if (!path || blocked === avoided) return path;
      const met = board.without(avoided, () => wallsBy(board, path.points));
      const more = met.filter((tile) => avoided.includes(tile) && !blocked.includes(tile));
      if (!more.length) return path;
      blocked = tries < MOST_TRIES ? [...blocked, ...more] : avoided;
    }
  }

  /** The jumps, if the map has diagonals and one cost. Their tables are made when they are first of use. */
  #jumpsNow(): Jumps | undefined {
    const board = this.#board;
    if (!board.diagonals || board.nextCheapest < Infinity) return undefined;
    this.#jumps ??= new Jumps(board, this.#search);
    return this.#jumps;
  }

  /** From a wall, it is the best of the paths from the tiles beside it. */
  #fromAnywhere(start: number, goal: number, closest?: boolean): Path | null {
    const board = this.#board;
    if (board.cost(start)) return this.#fromFree(start, goal, closest);
    const to = board.pointOf(goal);
    let best: Path | null = null;
    let leastSquare = Infinity;
    for (let ways = board.waysOut(start); ways; ways &= ways - 1) {
      const next = start + board.offsets[lowestBit(ways)];
      const path = this.#fromFree(next, goal, closest);
      if (!path) continue;
      path.points.unshift(board.pointOf(start));
      path.cost += board.cost(next) * board.length(lowestBit(ways));
      const { x, y } = path.points.at(-1) as Point;
      const square = (x - to.x) ** 2 + (y - to.y) ** 2;
      if (!best || (square - leastSquare || path.cost - best.cost) < 0) [best, leastSquare] = [path, square];
    }
    return best;
  }

  #fromFree(start: number, goal: number, closest?: boolean): Path | null {
    const board = this.#board;
    const regions = this.#regions;
    const search = this.#search;
    // A search fails only if a new wall has split the region. The split is recorded, and the query is tried again.
    for (let limit = 16; ; limit *= 2) {
      const reached = regions.of(start) === regions.of(goal);
      if (!reached && !closest) return null;
      const goals = reached ? [goal] : nearestTiles(board, regions, start, goal);
      // Tiles that tie must be joined to each other. One that is cut off could sway the choice between equal
      // paths, and the answer would then depend on which splits earlier queries had found.
      const stray = regions.mayBeSplit && goals.find((tile, at) => at > 0 && !this.#finds(tile, [goals[0]]));
      if (!stray && this.#finds(start, goals))
        return { points: search.points(), cost: search.totals[start], reached };
      while (![start, goals[0], stray].some((tile) => tile && regions.enclose(tile, limit))) limit *= 2;
    }
  }

  /** Searches from the goals, and returns whether the start was reached. */
  #finds(start: number, goals: readonly number[]): boolean {
    const regions = this.#regions;
    const search = this.#search;
    const jumps = this.#jumpsNow();
    search.begin(goals, start);
    for (let count = FIRST_CHECK; !search.run(count, jumps?.from); count *= 2) {
      if (count === FIRST_CHECK && !jumps && goals.length === 1)
        search.scouted = this.#landmarks?.scout(start, goals[0], search.straightCost);
      // If a new wall has shut the start in, a small flood from there saves searching all the rest of the map.
      const isShutIn = regions.mayBeSplit && regions.enclose(start, count / 16);
      if (isShutIn && goals.some((goal) => regions.of(goal) !== regions.of(start))) return false;
    }
    return search.totals[start] < Infinity;
  }
}

/** The walls that a path steps on, or passes diagonally. */
function wallsBy(board: Board, points: readonly Point[]): number[] {
  const walls: number[] = [];
  for (let at = 1; at < points.length; at++) {
    const { x, y } = points[at];
    const last = points[at - 1];
    for (const tile of [board.tileAt(x, y), board.tileAt(x, last.y), board.tileAt(last.x, y)]) {
      if (!board.cost(tile)) walls.push(tile);
    }
  }
  return walls;
}
