// The tiles, in one flat array. A tile is an index into it. A border of walls surrounds the map, so that
// every tile has eight neighbours and no search needs to check for an edge.
import { MazeError, show } from "../maze/error.js";
import { STRAIGHT, stepX, stepY } from "./directions.js";
import { badTiles, type Input, type TileSource } from "./input.js";

/** A tile's column and row, with (0,0) at the top left. */
export interface Point {
  x: number;
  y: number;
}

const MOVES = 255;
export const KIND_SHIFT = 8;

export class Board {
  // With `declare`, a field is never undefined, which lets the engine read it without a check of its type.
  declare readonly width: number;
  declare readonly height: number;
  declare readonly diagonals: boolean;
  declare readonly diagonalCost: number;
  declare readonly wallsBeside: number;
  /** The length of a row, with its border. */
  declare readonly stride: number;
  /** The number of tiles, with the border. */
  declare readonly size: number;
  /** What a step in each direction adds to a tile. */
  declare readonly offsets: Int32Array;
  /** What to add to a tile to get itself and each of its neighbours. */
  declare readonly around: readonly number[];
  /**
   * A tile's low byte is its set of moves, and the rest is its kind.
   * Every id has a kind, numbered as it is first met, and kind 0 is the border.
   */
  declare readonly cells: Int32Array;
  /** The lowest cost on the map now, and the next higher one. Each is Infinity if there is none. */
  cheapest = Infinity;
  nextCheapest = Infinity;
  /** The tiles that `without` has made walls of for now. */
  blocked: readonly number[] = [];
  /** These three lists are by kind. The -0 makes the engine store every cost as a float, which reads faster. */
  readonly costs = [-0];
  readonly #ids = [0];
  readonly #counts = [0];
  readonly #kindOfId = new Map<number, number>();
  readonly #costOf: Input["costOf"];

  constructor({ source, costOf, diagonals, diagonalCost, wallsBeside }: Input) {
    const { width, height } = source;
    this.width = width;
    this.height = height;
    this.diagonals = diagonals;
    this.diagonalCost = diagonalCost;
    this.wallsBeside = wallsBeside;
    this.stride = width + 2;
    this.size = this.stride * (height + 2);
    this.offsets = new Int32Array(8).map((_, direction) => stepX(direction) + stepY(direction) * this.stride);
    this.around = [-this.stride, 0, this.stride].flatMap((row) => [row - 1, row, row + 1]);
    this.cells = new Int32Array(this.size);
    this.#costOf = costOf;
    for (let y = 0; y < height; y++) this.#putRow(source, y);
    for (let y = 0; y < height; y++) this.#findMoves(this.tileAt(0, y), width);
    this.#findCheapest();
  }

  /** Zero for a wall. */
  cost(tile: number): number {
    return this.costs[this.cells[tile] >> KIND_SHIFT];
  }

  id(tile: number): number {
    return this.#ids[this.cells[tile] >> KIND_SHIFT];
  }

  /** The directions in which a tile can be left. Every step can also be taken backwards. */
  moves(tile: number): number {
    return this.cells[tile] & MOVES;
  }

  /** The moves that a tile has or, if it is a wall, would have if it were free. */
  waysOut(tile: number): number {
    const { cells, costs, stride } = this;
    const isFree = (at: number): number => +(costs[cells[at] >> KIND_SHIFT] > 0);
    const north = tile - stride;
    const south = tile + stride;
    let free = isFree(north) | (isFree(tile + 1) << 2) | (isFree(south) << 4) | (isFree(tile - 1) << 6);
    if (!this.diagonals) return free;
    free |=
      (isFree(north + 1) << 1) |
      (isFree(south + 1) << 3) |
      (isFree(south - 1) << 5) |
      (isFree(north - 1) << 7);
    // Turning the set by one place each way lines each diagonal up with the two tiles beside it.
    const left = free << 1;
    const right = (free >> 1) | (free << 7);
    const roomToPass = this.wallsBeside === 0 ? left & right : this.wallsBeside === 1 ? left | right : free;
    return free & (STRAIGHT | roomToPass);
  }

  /** A step in this direction costs this many times what its tile costs. */
  length(direction: number): number {
    return 1 + (direction & 1) * (this.diagonalCost - 1);
  }

  tileAt(x: number, y: number): number {
    return (y + 1) * this.stride + x + 1;
  }

  pointOf(tile: number): Point {
    const row = (tile / this.stride) | 0;
    return { x: tile - row * this.stride - 1, y: row - 1 };
  }

  has(point: Readonly<Point>): boolean {
    const x = point?.x;
    const y = point?.y;
    return (
      Number.isInteger(x) && Number.isInteger(y) && x >= 0 && y >= 0 && x < this.width && y < this.height
    );
  }

  /** The tile at a point that the caller gave, which is checked. */
  tileOf(point: Readonly<Point>, name = "The point"): number {
    if (this.has(point)) return this.tileAt(point.x, point.y) | 0;
    const found = point?.x === undefined ? show(point) : `{ x: ${show(point.x)}, y: ${show(point.y)} }`;
    throw new MazeError(
      "bad-cell",
      `${name} is ${found}. It must be a tile's { x, y }: whole numbers from 0, with x under ${this.width} and y under ${this.height}.`,
    );
  }

  set(tile: number, id: number): void {
    const oldCost = this.cost(tile);
    const kind = this.#kindOf(id, tile);
    const oldKind = this.#swap(tile, kind);
    const isLast = --this.#counts[oldKind] === 0;
    const isFirst = ++this.#counts[kind] === 1;
    if ((isLast && oldCost <= this.nextCheapest) || (isFirst && this.cost(tile) < this.nextCheapest))
      this.#findCheapest();
  }

  /** Runs `action` while these tiles are walls. Each change is reported to `tables`, if there are any. */
  without<T>(tiles: readonly number[], action: () => T, tables?: { update(tile: number): void }): T {
    const swap = (tile: number, kind: number): number => {
      const old = this.#swap(tile, kind);
      tables?.update(tile);
      return old;
    };
    const kinds = tiles.map((tile) => swap(tile, 0));
    this.blocked = tiles;
    const result = action();
    this.blocked = [];
    // Backwards, since a tile may be listed twice.
    for (let at = tiles.length; at--; ) swap(tiles[at], kinds[at]);
    return result;
  }

  /** Changes a tile's kind, and returns the old one. */
  #swap(tile: number, kind: number): number {
    const old = this.cells[tile] >> KIND_SHIFT;
    this.cells[tile] = kind << KIND_SHIFT;
    for (let row = -1; row <= 1; row++) this.#findMoves(tile + row * this.stride - 1, 3);
    return old;
  }

  #putRow(source: TileSource, y: number): void {
    const { cells, width } = this;
    const counts = this.#counts;
    for (let x = 0, tile = this.tileAt(0, y), kind = 0, lastId = 0; x < width; x++, tile++) {
      const id = source.idAt(x, y);
      // Looking an id up is slow, and most tiles are like the one before.
      if (!x || id !== lastId) kind = this.#kindOf(id, tile);
      lastId = id;
      cells[tile] = kind << KIND_SHIFT;
      counts[kind]++;
    }
  }

  /** The tile is only for the error. */
  #kindOf(id: number, tile: number): number {
    let kind = this.#kindOfId.get(id);
    if (!kind) {
      const { x, y } = this.pointOf(tile);
      if (!Number.isInteger(id)) throw badTiles(`The tile id at x ${x}, y ${y}`, id, "a whole number");
      kind = this.#ids.push(id) - 1;
      this.#counts.push(0);
      this.costs.push(this.#costOf(id));
      this.#kindOfId.set(id, kind);
    }
    return kind;
  }

  #findCheapest(): void {
    const lowestAbove = (floor: number): number =>
      this.costs.reduce(
        (low, cost, kind) => (this.#counts[kind] && cost > floor ? Math.min(low, cost) : low),
        Infinity,
      );
    this.cheapest = lowestAbove(0);
    this.nextCheapest = lowestAbove(this.cheapest);
  }

  /** For `count` tiles of a row. */
  #findMoves(first: number, count: number): void {
    const { cells, costs } = this;
    for (let tile = first; tile < first + count; tile++) {
      if (costs[cells[tile] >> KIND_SHIFT]) cells[tile] = (cells[tile] & ~MOVES) | this.waysOut(tile);
    }
  }
}
