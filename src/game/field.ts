import type { Board, Point } from "./board.js";
import { stepX, stepY } from "./directions.js";
import type { Search } from "./search.js";

/** The cheapest way from every tile to its nearest goal, as the map was when the field was made. */
export interface Field {
  /** What the rest of the way costs: 0 on a goal, and null on a wall or a tile that is cut off. */
  cost(point: Readonly<Point>): number | null;
  /** The tile to step onto next. It is null on a goal, and wherever `cost` is null. */
  next(point: Readonly<Point>): Point | null;
}

/** Copies what a finished search found, since the next search will overwrite it. */
export function fieldFrom(board: Board, search: Search): Field {
  const totals = search.totals.slice(0, board.size);
  const legs = search.legs.slice(0, board.size);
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
  };
}
