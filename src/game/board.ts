// The tiles, in one flat array. A tile is an index into it. A border of walls surrounds the map, so that
// every tile has eight neighbours and no search needs to check for an edge.
import { MazeError, show } from "../maze/error.js";
import { STRAIGHT, stepX, stepY } from "./directions.js";
import { badTiles, type Input } from "./input.js";

/** A tile's column and row, with (0,0) at the top left. */
export interface Point {
  x: number;
  y: number;
}

const MOVES = 255;
export const KIND_SHIFT = 8;

export class Board {
  readonly width: number;
  readonly height: number;
  readonly diagonals: boolean;
  readonly wallsBeside: number;
  /** The length of a row, with its border. */
  readonly stride: number;
  /** The number of tiles, with the border. */
  readonly size: number;
  /** What to add to a tile to get itself and each of its neighbours. */
  readonly around: readonly number[];
  /**
   * A tile's low byte is its set of moves, and the rest is its kind.
   * Every id has a kind, numbered as it is first met, and kind 0 is the border.
   */
  readonly cells: Int32Array;
  /** The lowest cost on the map now, and the next higher one. Each is Infinity if there is none. */
  cheapest = Infinity;
  nextCheapest = Infinity;
  /** These three lists are by kind. The -0 makes the engine store every cost as a float, which reads faster. */
  readonly costs = [-0];
  readonly #ids = [0];
  readonly #counts = [0];
  readonly #kindOfId = new Map<number, number>();
  readonly #costOf: Input["costOf"];

  constructor({ width, height, diagonals, wallsBeside, idAt, costOf }: Input) {
    this.width = width;
    this.height = height;
    this.diagonals = diagonals;
    this.wallsBeside = wallsBeside;
    this.stride = width + 2;
    this.size = this.stride * (height + 2);
    this.around = [-this.stride, 0, this.stride].flatMap((row) => [row - 1, row, row + 1]);
    this.cells = new Int32Array(this.size);
    this.#costOf = costOf;
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x++) this.#put(x, y, idAt(x, y));
    }
    for (let tile = 0; tile < this.size; tile++) this.#findMoves(tile);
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

  /** What a step in this direction adds to a tile. */
  offset(direction: number): number {
    return stepX(direction) + Math.imul(stepY(direction), this.stride);
  }

  tileAt(x: number, y: number): number {
    return (y + 1) * this.stride + x + 1;
  }

  xOf(tile: number): number {
    return (tile % this.stride) - 1;
  }

  yOf(tile: number): number {
    return ((tile / this.stride) | 0) - 1;
  }

  /** The tile at a point that the caller gave, which is checked. */
  tileOf(point: Readonly<Point>, name = "The point"): number {
    const { width, height } = this;
    const x = point?.x;
    const y = point?.y;
    if (Number.isInteger(x) && Number.isInteger(y) && x >= 0 && y >= 0 && x < width && y < height) {
      return this.tileAt(x, y) | 0;
    }
    const found = x === undefined ? show(point) : `{ x: ${show(x)}, y: ${show(y)} }`;
    throw new MazeError(
      "bad-cell",
      `${name} is ${found}. It must be a tile's { x, y }: whole numbers from 0, with x under ${width} and y under ${height}.`,
    );
  }

  /** Returns whether a wall was added or removed. */
  set(tile: number, id: number): boolean {
    const oldCost = this.cost(tile);
    const oldKind = this.cells[tile] >> KIND_SHIFT;
    const kind = this.#put(this.xOf(tile), this.yOf(tile), id);
    const cost = this.cost(tile);
    const isLast = --this.#counts[oldKind] === 0;
    const isFirst = this.#counts[kind] === 1;
    if ((isLast && oldCost <= this.nextCheapest) || (isFirst && cost < this.nextCheapest))
      this.#findCheapest();
    for (const offset of this.around) this.#findMoves(tile + offset);
    return !cost !== !oldCost;
  }

  /** Returns the id's kind. The tile is left with no moves. */
  #put(x: number, y: number, id: number): number {
    let kind = this.#kindOfId.get(id);
    if (!kind) {
      if (!Number.isInteger(id)) throw badTiles(`The tile id at x ${x}, y ${y}`, id, "a whole number");
      kind = this.#ids.push(id) - 1;
      this.#counts.push(0);
      this.costs.push(this.#costOf(id));
      this.#kindOfId.set(id, kind);
    }
    this.#counts[kind]++;
    this.cells[this.tileAt(x, y)] = kind << KIND_SHIFT;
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

  #findMoves(tile: number): void {
    if (!this.cost(tile)) return;
    let free = 0;
    for (let direction = 0; direction < 8; direction += this.diagonals ? 1 : 2) {
      free |= +(this.cost(tile + this.offset(direction)) > 0) << direction;
    }
    // Turning the set by one place each way lines each diagonal up with the two tiles beside it.
    const left = free << 1;
    const right = (free >> 1) | (free << 7);
    const roomToPass = this.wallsBeside === 0 ? left & right : this.wallsBeside === 1 ? left | right : free;
    this.cells[tile] = (this.cells[tile] & ~MOVES) | (free & (STRAIGHT | roomToPass));
  }
}
