import type { Board } from "./board.js";
import type { Regions } from "./regions.js";

/** The tiles of the start's region that are nearest to the goal in a straight line. Several may tie. */
export function nearestTiles(board: Board, regions: Regions, start: number, goal: number): number[] {
  const { width, height } = board;
  const { x: goalX, y: goalY } = board.pointOf(goal);
  const region = regions.of(start);
  let nearest: number[] = [];
  let leastSquare = Infinity;
  const consider = (x: number, y: number): void => {
    const square = (x - goalX) ** 2 + (y - goalY) ** 2;
    if (square < leastSquare) nearest = [];
    if (square <= leastSquare) nearest.push(board.tileAt(x, y));
    leastSquare = Math.min(leastSquare, square);
  };
  // Looks in ever larger squares around the goal, until none can hold a nearer tile.
  for (let radius = 1; radius * radius <= leastSquare; radius++) {
    // If the start is shut in a small room far away, it is quicker to go through the tiles of that room.
    const room = radius % 32 === 0 && !nearest.length && regions.enclose(start, 16 * radius);
    if (room) {
      for (const { x, y } of room.map((tile) => board.pointOf(tile))) consider(x, y);
      break;
    }
    const [left, right] = [goalX - radius, goalX + radius];
    for (let y = Math.max(goalY - radius, 0); y <= Math.min(goalY + radius, height - 1); y++) {
      const isEdge = Math.abs(y - goalY) === radius;
      for (let x = isEdge ? Math.max(left, 0) : left; x <= right && x < width; x += isEdge ? 1 : 2 * radius) {
        if (x >= 0 && regions.of(board.tileAt(x, y)) === region) consider(x, y);
      }
    }
  }
  // In the order of the map, so that the path is the same whichever way they were found.
  return nearest.sort((a, b) => a - b);
}
