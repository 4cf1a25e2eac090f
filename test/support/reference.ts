// The plainest possible solver and walker, which share nothing with the source. They take lists of lists.

export const STEPS = { north: [-1, 0], east: [0, 1], south: [1, 0], west: [0, -1] };
export const ORIGIN = { row: 0, col: 0 };

export const key = ({ row, col }) => `${row},${col}`;

export function stepFrom(rows, { row, col }, direction) {
  const next = { row: row + STEPS[direction][0], col: col + STEPS[direction][1] };
  return rows[row][col][direction] && rows[next.row]?.[next.col] ? next : null;
}

/** A map from "row,col" to steps, for every cell that can be reached from any of `sources`. */
export function referenceDistances(rows, sources) {
  const found = new Map(sources.map((cell) => [key(cell), 0]));
  const queue = [...sources];
  for (const cell of queue) {
    for (const direction in STEPS) {
      const next = stepFrom(rows, cell, direction);
      if (!next || found.has(key(next))) continue;
      found.set(key(next), found.get(key(cell)) + 1);
      queue.push(next);
    }
  }
  return found;
}

export function exitsOf(rows) {
  return rows.flatMap((cells, row) => cells.flatMap((cell, col) => (cell.exit ? [{ row, col }] : [])));
}

/** The steps to the nearest exit, or null. */
export function referenceSteps(rows, start = ORIGIN) {
  return referenceDistances(rows, exitsOf(rows)).get(key(start)) ?? null;
}

/** Where a route ends, or null if it hits a wall. */
export function walkRoute(rows, route, start = ORIGIN) {
  let cell = start;
  for (const direction of route) cell &&= stepFrom(rows, cell, direction);
  return cell;
}
