// Right answers, by a plain Dijkstra's search that shares no code with TileMap. No diagonal step cuts a corner.
import { Heap } from "../../dist/search/heap.js";

/** Infinity if the step is not allowed. */
function stepCost(rows, diagonals, x, y, dx, dy) {
  const cost = rows[y + dy]?.[x + dx];
  if (!cost || Math.max(Math.abs(dx), Math.abs(dy)) !== 1) return Infinity;
  if (dx === 0 || dy === 0) return cost;
  return diagonals && rows[y][x + dx] && rows[y + dy][x] ? Math.SQRT2 * cost : Infinity;
}

/** The cheapest cost from `from` to each tile, by `y * width + x`. It stops once `to` is settled. */
function plainCosts(rows, diagonals, from, to) {
  const width = rows[0].length;
  const totals = new Float64Array(width * rows.length).fill(Infinity);
  totals[from.y * width + from.x] = 0;
  const open = new Heap();
  for (open.push(0, from.y * width + from.x); open.size > 0; ) {
    const total = open.leastKey;
    const tile = open.pop();
    const [x, y] = [tile % width, Math.floor(tile / width)];
    if (x === to.x && y === to.y) break;
    if (total > totals[tile]) continue;
    for (let dy = -1; dy <= 1; dy++) {
      for (let dx = -1; dx <= 1; dx++) {
        const next = tile + dy * width + dx;
        const nextTotal = total + stepCost(rows, diagonals, x, y, dx, dy);
        if (nextTotal === Infinity || nextTotal >= totals[next]) continue;
        totals[next] = nextTotal;
        open.push(nextTotal, next);
      }
    }
  }
  return totals;
}

/** Every tile that can be reached, as `{ x, y, cost }`. */
export function reachable(rows, diagonals, from) {
  const totals = plainCosts(rows, diagonals, from, {});
  const width = rows[0].length;
  return Array.from(totals, (cost, tile) => ({ x: tile % width, y: Math.floor(tile / width), cost })).filter(
    ({ cost }) => cost < Infinity,
  );
}

/** Infinity if there is no path. */
export const rightCost = (rows, diagonals, { from, to }) =>
  plainCosts(rows, diagonals, from, to)[to.y * rows[0].length + to.x];

export const isSameCost = (a, b) => a === b || Math.abs(a - b) < 1e-7;

/** What it costs to walk the points. It is Infinity for null, and NaN if they are no path for the query. */
export function walkedCost(rows, diagonals, { from, to }, points) {
  if (!points) return Infinity;
  const isAt = (a, b) => a.x === b.x && a.y === b.y;
  const cost = points
    .slice(1)
    .reduce(
      (sum, { x, y }, at) =>
        sum + stepCost(rows, diagonals, points[at].x, points[at].y, x - points[at].x, y - points[at].y),
      0,
    );
  return isAt(points[0], from) && isAt(points.at(-1), to) && cost < Infinity ? cost : NaN;
}
