// The rules of a TileMap, written as plainly as possible and sharing no code with it.
// A world is { rows, costs, diagonals, diagonalCost, corners }.

export const costAt = ({ rows, costs }, { x, y }) => costs[rows[y]?.[x]];

const FREE_SIDES_NEEDED = { avoid: 2, cut: 1, squeeze: 0 };
const sidesNeeded = ({ diagonals, corners }) => (diagonals ? FREE_SIDES_NEEDED[corners] : 2);

/** The same world with walls at these points. */
export function withWalls(world, points) {
  const rows = world.rows.map((row) => [...row]);
  for (const { x, y } of points) rows[y][x] = undefined;
  return { ...world, rows };
}

/** Infinity if the step is not allowed. It may begin on a wall. */
export function stepCost(world, from, to) {
  const [across, down] = [Math.abs(to.x - from.x), Math.abs(to.y - from.y)];
  if (Math.max(across, down) !== 1 || !costAt(world, to)) return Infinity;
  if (across + down === 1) return costAt(world, to);
  const freeSides = [costAt(world, { x: from.x, y: to.y }), costAt(world, { x: to.x, y: from.y })].filter(
    Boolean,
  );
  return world.diagonals && freeSides.length >= sidesNeeded(world)
    ? (world.diagonalCost ?? Math.SQRT2) * costAt(world, to)
    : Infinity;
}

export const allPoints = ({ rows }) => rows.flatMap((row, y) => row.map((_, x) => ({ x, y })));

export const neighbours = ({ x, y }) =>
  [-1, 0, 1].flatMap((dy) => [-1, 0, 1].map((dx) => ({ x: x + dx, y: y + dy })));

/** Dijkstra's search, as `totals[y][x]`: the cost from the nearest source or, if `backwards`, to it. */
export function dijkstra(world, sources, backwards = false) {
  const totals = world.rows.map((row) => row.map(() => Infinity));
  const open = [...sources];
  for (const { x, y } of open) totals[y][x] = 0;
  const totalOf = ({ x, y }) => totals[y][x];
  while (open.length > 0) {
    const least = open.reduce((best, point, at) => (totalOf(point) < totalOf(open[best]) ? at : best), 0);
    const [here] = open.splice(least, 1);
    for (let around = 0; around < 9; around++) {
      const next = { x: here.x + (around % 3) - 1, y: here.y + Math.floor(around / 3) - 1 };
      if (!costAt(world, next)) continue;
      const step = backwards ? stepCost(world, next, here) : stepCost(world, here, next);
      if (step === Infinity || totalOf(here) + step >= totalOf(next)) continue;
      if (totalOf(next) === Infinity) open.push(next);
      totals[next.y][next.x] = totalOf(here) + step;
    }
  }
  return totals;
}

export const walkCost = (world, points) =>
  points.slice(1).reduce((sum, point, at) => sum + stepCost(world, points[at], point), 0);

/** Whether the line between two centres enters only free tiles that cost at most `dearest`, and keeps the corner rule. */
export function isClearLine(world, from, to, dearest) {
  const isFine = (point) => costAt(world, point) <= dearest;
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  let finePairs = true;
  for (let y = Math.min(from.y, to.y); y <= Math.max(from.y, to.y); y++) {
    for (let x = Math.min(from.x, to.x); x <= Math.max(from.x, to.x); x++) {
      if (x === from.x && y === from.y) continue;
      // Twice the tile's distance from the line, and twice the distance of its farthest corner, in one unit.
      const offLine = 2 * ((x - from.x) * dy - (y - from.y) * dx);
      const reach = Math.abs(dx) + Math.abs(dy);
      if (Math.abs(offLine) < reach && !isFine({ x, y })) return false;
      if (offLine !== reach) continue;
      // The line only touches this tile's corner. The tile across that corner is touched too.
      const across = { x: x - Math.sign(dy), y: y + Math.sign(dx) };
      finePairs &&= [{ x, y }, across].filter(isFine).length >= sidesNeeded(world);
    }
  }
  return finePairs;
}
