// The one search behind paths and fields.
//
// It runs backwards, from the goals, so each tile learns its total cost to a goal and the way that leads
// there. For a path it is A*, aimed at the start. For a field it has no aim and covers all it can reach.
//
// The queue sorts only roughly, so a tile may be taken a little early. That does no harm: a tile is queued
// again whenever its total falls, and the search goes on until nothing in the queue could beat the best path.
import { type Board, KIND_SHIFT, type Point } from "./board.js";
import { bit, LEG_BITS, leg, lowestBit, STRAIGHT, stepX, stepY } from "./directions.js";
import { Queue } from "./queue.js";

/** Totals that differ by less than this share of the cheapest step are equal sums, rounded differently. */
const ROUNDING = 1e-10;

/** Another way than plain steps to go on from a tile. The start is `toX` columns and `toY` rows from it. */
export type GoOn = (tile: number, toX: number, toY: number) => void;

/** What a scout has found: at least what each tile costs from the start, and at most what the path does, in units. */
export interface Scouted {
  fromStart: Int32Array;
  most: number;
  unit: number;
}

export class Search {
  /** Each tile's cost to a goal, or Infinity if the search has not been there. */
  declare totals: Float64Array;
  /** The one or two legs by which the search came to each tile, with the last in the low bits. A goal has 0. */
  declare legs: Int32Array;
  /** The least that a total must fall by to count. */
  rounding = 0;
  /** About what the way from the goal to the start would cost in a straight line over the cheapest ground. */
  straightCost = 0;
  /** It may be set at any time after `begin`. */
  declare scouted: Scouted | undefined;
  readonly queue = new Queue();
  /** `totals` and `legs` are views of these, which are a quarter longer than the board. See `begin`. */
  readonly #allTotals: Float64Array;
  readonly #allLegs: Int32Array;
  readonly #board: Board;
  #start = 0;
  /** The way to the start costs at least `#perSum * (across + down) + #perGap * |across - down|`. */
  #perSum = 0;
  #perGap = 0;
  /** A tile with this key or more cannot lead to a cheaper path than the best so far. */
  #limit = 0;

  constructor(board: Board) {
    this.#board = board;
    this.totals = new Float64Array(1.25 * board.size).fill(Infinity);
    this.legs = new Int32Array(1.25 * board.size);
    this.#allTotals = this.totals;
    this.#allLegs = this.legs;
  }

  /** The goals must be free tiles. For a field the start is 0, a tile of the border that is never reached. */
  begin(goals: readonly number[], start: number): void {
    const board = this.#board;
    const { cheapest, diagonalCost } = board;
    const { queue, totals } = this;
    for (let push = queue.pushes; push--; ) totals[queue.pushed(push)] = Infinity;
    const aim = start ? cheapest : 0;
    this.#start = start;
    this.scouted = undefined;
    this.#perSum = (aim * diagonalCost) / 2;
    this.#perGap = aim - this.#perSum;
    this.#limit = Infinity;
    this.rounding = cheapest * ROUNDING;
    // A bucket is narrower than any rise in a key, or its tiles could be taken again and again.
    const leastTurn = Math.min(1 / 3, diagonalCost - 1 || 1, 2 - diagonalCost || 1);
    queue.restart(start ? Math.min(cheapest * leastTurn, (board.nextCheapest - cheapest) / 3) : cheapest);
    // The views slide to put the start in one of five places, so a short search finds its memory in the cache.
    const slide = (board.size - start) % (board.size >> 2);
    this.totals = this.#allTotals.subarray(slide);
    this.legs = this.#allLegs.subarray(slide);
    const from = board.pointOf(start);
    for (const goal of goals) {
      const { x, y } = board.pointOf(goal);
      // Keys must never fall, and an outward field's leave out a tile's own cost. So a field's goals come first.
      this.reach(goal, x - from.x, y - from.y, 0, start && board.cost(goal), 0);
    }
  }

  /** Goes on from up to `count` tiles, and returns whether the search is over. */
  run(count: number, goOn?: GoOn): boolean {
    const { cells, costs, stride, diagonals } = this.#board;
    const diagonalExtra = this.#board.diagonalCost - 1;
    const { totals, legs, rounding, queue, scouted } = this;
    const perSum = this.#perSum;
    const perGap = this.#perGap;
    const start = this.#start;
    const startY = (start / stride) | 0;
    const startX = start % stride;
    for (let taken = 0; taken < count; taken++) {
      const tile = queue.pop(this.#limit);
      if (!tile) return true;
      const y = (tile / stride) | 0;
      const toX = startX - tile + Math.imul(y, stride);
      const toY = startY - y;
      if (goOn) {
        goOn(tile, toX, toY);
        continue;
      }
      const total = totals[tile];
      if (scouted && total / scouted.unit + scouted.fromStart[tile] > scouted.most) continue;
      const cell = cells[tile];
      const cost = costs[cell >> KIND_SHIFT];
      const north = tile - stride;
      const south = tile + stride;
      // The processor cannot predict which neighbours gain, so all are compared without a branch.
      let offer = total + cost + rounding;
      let gaining =
        +(offer < totals[north]) |
        (+(offer < totals[tile + 1]) << 2) |
        (+(offer < totals[south]) << 4) |
        (+(offer < totals[tile - 1]) << 6);
      if (diagonals) {
        offer = total + cost * (1 + diagonalExtra) + rounding;
        gaining |=
          (+(offer < totals[north + 1]) << 1) |
          (+(offer < totals[south + 1]) << 3) |
          (+(offer < totals[south - 1]) << 5) |
          (+(offer < totals[north - 1]) << 7);
      }
      // Straight steps are queued last and so taken first. Otherwise a path would zigzag where diagonals cost 1.
      gaining &= cell;
      for (gaining = (gaining & ~STRAIGHT) | ((gaining & STRAIGHT) << 8); gaining; gaining &= gaining - 1) {
        const direction = lowestBit(gaining) & 7;
        const dx = stepX(direction);
        const dy = stepY(direction);
        const next = tile + dx + Math.imul(dy, stride);
        const nextTotal = total + cost * (1 + (direction & 1) * diagonalExtra);
        // This is `reach` written out, because calling it slows the whole search.
        const across = Math.abs(toX - dx);
        const down = Math.abs(toY - dy);
        const estimate = perSum * (across + down) + perGap * Math.abs(across - down);
        const key = nextTotal + costs[cells[next] >> KIND_SHIFT] + estimate;
        if (next === start) this.#limit = nextTotal + this.#board.cheapest - rounding;
        else if (key >= this.#limit) continue;
        totals[next] = nextTotal;
        legs[next] = leg(1, direction);
        queue.push(key, next);
      }
    }
    return false;
  }

  /** Gives a tile a lower total and queues it, unless no cheaper path can go through it. */
  reach(tile: number, toX: number, toY: number, total: number, cost: number, legs: number): void {
    const across = Math.abs(toX);
    const down = Math.abs(toY);
    const estimate = this.#perSum * (across + down) + this.#perGap * Math.abs(across - down);
    // A path through a tile must also pay for the step onto it, and counting that saves many tiles.
    const key = total + cost + estimate;
    if (tile === this.#start) this.#limit = total + this.#board.cheapest - this.rounding;
    else if (key >= this.#limit) return;
    if (!total) this.straightCost = key;
    this.totals[tile] = total;
    this.legs[tile] = legs;
    this.queue.push(key, tile);
  }

  /** Every tile from the start to its goal, once the search has reached the start. */
  points(): Point[] {
    const board = this.#board;
    let tile = this.#start;
    let { x, y } = board.pointOf(tile);
    const points = [{ x, y }];
    for (let legs = this.legs[tile]; legs; legs = legs >> LEG_BITS || this.legs[tile]) {
      let direction = (legs + 4) & 7;
      for (let steps = (legs >> 3) & 255; steps > 0; steps--) {
        // A leg bends only in a corridor, where there is just one way on.
        const moves = board.moves(tile);
        if (!(moves & bit(direction))) direction = lowestBit(moves & ~bit(direction + 4));
        x += stepX(direction);
        y += stepY(direction);
        tile = board.tileAt(x, y);
        points.push({ x, y });
      }
    }
    return points;
  }
}
