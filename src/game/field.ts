import type { Board, Point } from "./board.js";
import { leg, lowestBit, stepX, stepY } from "./directions.js";
import type { GoOn, Search } from "./search.js";

export interface FieldOptions {
  /** Points that are walls for this field, unless they are goals. An agent on one still gets its cost and next step. */
  readonly avoid?: readonly Readonly<Point>[] | undefined;
  /** Covers only the tiles that cost at most this much. */
  readonly maxCost?: number | undefined;
  /** Counts the cost of walking from a goal out to each tile, as a unit's range does. `next` leads back. */
  readonly outward?: boolean | undefined;
}

/** The cheapest way from every tile to its nearest goal, as the map was when the field was made. */
export interface Field {
  /** What the rest of the way costs: 0 on a goal, and null on a wall or a tile that is cut off or too far. */
  cost(point: Readonly<Point>): number | null;
  /** The tile to step onto next. It is null on a goal, and wherever `cost` is null. */
  next(point: Readonly<Point>): Point | null;
  /** Every tile that has a cost and is not avoided, in reading order. */
  points(): Point[];
}

/** A field that covers less than this share of the map keeps only its own tiles. */
const SPARSE = 1 / 32;
/** So that three steps of 0.1 are within a `maxCost` of 0.3. */
const ROUNDING = 1 + 1e-11;

/** The goals are free tiles, and the avoided tiles are blocked on the board. */
export function makeField(
  board: Board,
  search: Search,
  goals: readonly number[],
  { maxCost = Infinity, outward }: FieldOptions,
): Field {
  const avoided = board.blocked;
  const most = maxCost * ROUNDING;
  const stepFrom: GoOn = (tile) => {
    for (let moves = board.moves(tile); moves; moves &= moves - 1) {
      const direction = lowestBit(moves);
      const next = tile + board.offsets[direction];
      const total = search.totals[tile] + board.cost(outward ? next : tile) * board.length(direction);
      // A straight step wins a tie, or agents would zigzag where diagonals cost 1.
      const isTie = total === search.totals[next] && total > search.totals[tile];
      if (isTie && !(direction & 1)) search.legs[next] = leg(1, direction);
      if (total <= most && total + search.rounding < search.totals[next])
        search.reach(next, 0, 0, total, outward ? 0 : board.cost(next), leg(1, direction));
    }
  };
  search.begin(goals, 0);
  search.run(Infinity, outward || most < Infinity || board.diagonalCost === 1 ? stepFrom : undefined);

  // What the search found is copied, since the next search will overwrite it.
  const { queue } = search;
  const isSparse = queue.pushes < SPARSE * board.size;
  const totals: Record<number, number> = isSparse ? {} : search.totals.slice(0, board.size);
  const legs: Record<number, number> = isSparse ? {} : search.legs.slice(0, board.size);
  for (let push = isSparse ? queue.pushes : 0; push--; ) {
    const tile = queue.pushed(push);
    totals[tile] = search.totals[tile];
    legs[tile] = search.legs[tile];
  }
  for (const tile of outward ? [] : avoided) {
    for (let ways = board.waysOut(tile); ways; ways &= ways - 1) {
      const direction = lowestBit(ways);
      const next = tile + board.offsets[direction];
      const total = totals[next] + board.cost(next) * board.length(direction);
      if (!(total <= most) || total >= totals[tile]) continue;
      totals[tile] = total;
      legs[tile] = leg(1, direction ^ 4);
    }
  }

  return {
    cost(point) {
      const cost = totals[board.tileOf(point)];
      return cost < Infinity ? cost : null;
    },
    next(point) {
      const tile = board.tileOf(point);
      const arrival = legs[tile] & 7;
      if (totals[tile] === Infinity || !legs[tile]) return null;
      return { x: point.x - stepX(arrival), y: point.y - stepY(arrival) };
    },
    points() {
      const covered = Object.keys(totals).map(Number);
      return covered
        .filter((tile) => totals[tile] < Infinity && !avoided.includes(tile))
        .map((tile) => board.pointOf(tile));
    },
  };
}
