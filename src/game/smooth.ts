// Replaces stretches of a path by straight lines between the centres of tiles.
//
// A line stands in only for tiles of one cost, and crosses no tile that is dearer than they are.
// So a path that keeps to a road, or goes around a swamp, still does so.
import type { Board, Point } from "./board.js";

export function waypoints(board: Board, points: readonly Point[]): Point[] {
  const costAt = ({ x, y }: Point): number => board.cost(board.tileAt(x, y));
  const kept = [points[0]];
  for (let from = 0, stretchEnd = 0; from < points.length - 1; ) {
    const cost = costAt(points[from + 1]);
    while (stretchEnd + 1 < points.length && costAt(points[stretchEnd + 1]) === cost) stretchEnd++;
    const isInSight = (eye: Point, to: number): boolean => isClear(board, eye, points[to], cost);
    let to = from + 1;
    // The stride doubles while the line is clear and halves when it is not, so a long line takes few tries.
    for (let stride = 1; stride > 0; ) {
      const fits = to + stride <= stretchEnd && isInSight(points[from], to + stride);
      if (fits) to += stride;
      stride = fits ? stride * 2 : stride >> 1;
    }
    // The path may have come back into sight of an earlier waypoint.
    while (kept.length > 1 && costAt(kept[kept.length - 1]) === cost && isInSight(kept[kept.length - 2], to))
      kept.pop();
    kept.push(points[to]);
    from = to;
  }
  return kept;
}

/** Whether every tile that the line enters is free, and costs no more than `dearest`. */
function isClear(board: Board, from: Point, to: Point, dearest: number): boolean {
  const blocks = (tile: number): number => +(!board.cost(tile) || board.cost(tile) > dearest);
  const across = Math.abs(to.x - from.x);
  const down = Math.abs(to.y - from.y);
  const stepX = Math.sign(to.x - from.x);
  const stepY = Math.sign(to.y - from.y) * board.stride;
  const end = board.tileAt(to.x, to.y);
  // Above 0 if the line leaves the tile through a side, below 0 through the top or bottom, and 0 at a corner.
  let lean = across - down;
  for (let tile = board.tileAt(from.x, from.y); tile !== end; ) {
    if (lean === 0 && blocks(tile + stepX) + blocks(tile + stepY) > board.wallsBeside) return false;
    const movesX = +(lean >= 0);
    const movesY = +(lean <= 0);
    tile += movesX * stepX + movesY * stepY;
    lean += 2 * (movesY * across - movesX * down);
    if (blocks(tile)) return false;
  }
  return true;
}
