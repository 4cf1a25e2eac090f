/** The median time of `action` in milliseconds, after a run to warm up. */
export function medianMs(action, runs = 5) {
  action();
  const times = Array.from({ length: runs }, () => timed(action).ms);
  return median(times);
}

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

export function timed(action) {
  const began = performance.now();
  const result = action();
  return { result, ms: performance.now() - began };
}

/** The steps from one cell to all others, by a plain breadth-first flood that shares no code with wayout. */
export function plainFlood(flatTiles, cols, { row, col }) {
  const steps = new Int32Array(flatTiles.length).fill(-1);
  const queue = new Int32Array(flatTiles.length);
  queue[0] = row * cols + col;
  steps[queue[0]] = 0;
  for (let head = 0, tail = 1; head < tail; head++) {
    const at = queue[head];
    const x = at % cols;
    for (let side = 0; side < 4; side++) {
      if ((side === 0 && x === 0) || (side === 1 && x === cols - 1)) continue;
      const next = side < 2 ? at + 2 * side - 1 : at + (2 * side - 5) * cols;
      if (next < 0 || next >= flatTiles.length || flatTiles[next] !== 0 || steps[next] >= 0) continue;
      steps[next] = steps[at] + 1;
      queue[tail++] = next;
    }
  }
  return steps;
}

/** The right number of steps for each query, or null. */
export function rightSteps({ tiles, queries }) {
  const [flat, cols] = [Uint8Array.from(tiles.flat()), tiles[0].length];
  return queries
    .map(({ from, to }) => plainFlood(flat, cols, from)[to.row * cols + to.col])
    .map((steps) => (steps < 0 ? null : steps));
}

/** Whether straight lines through these points make a route of just `steps` steps over floor. */
export function isRightRoute(tiles, { from, to }, points, steps) {
  if (points === null || steps === null) return points === steps;
  let { row, col } = from;
  let walked = 0;
  for (const [nextRow, nextCol] of points) {
    if (nextRow !== row && nextCol !== col) return false;
    for (; row !== nextRow || col !== nextCol; walked++) {
      row += Math.sign(nextRow - row);
      col += Math.sign(nextCol - col);
      if (tiles[row]?.[col] !== 0) return false;
    }
  }
  return walked === steps && (steps === 0 || (row === to.row && col === to.col));
}

export const figure = (value) => String(Number(value.toPrecision(value < 100 ? 2 : 3)));

export const geometricMean = (values) =>
  Math.exp(values.reduce((sum, value) => sum + Math.log(value), 0) / values.length);

export const meanAndRange = (ratios) =>
  `geometric mean ${figure(geometricMean(ratios))}x, from ${figure(Math.min(...ratios))}x to ${figure(Math.max(...ratios))}x`;

/** Prints a Markdown table of objects that have the same keys. */
export function printTable(title, rows) {
  const names = Object.keys(rows[0]);
  const widths = names.map((name) => Math.max(name.length, ...rows.map((row) => String(row[name]).length)));
  const line = (values) => `| ${values.map((value, at) => String(value).padEnd(widths[at])).join(" | ")} |`;
  const body = [names, widths.map((width) => "-".repeat(width)), ...rows.map(Object.values)];
  console.log(`\n${title}\n\n${body.map(line).join("\n")}`);
}

/** A wrong answer of ours fails the whole run. */
export function requireRight(wrong, where) {
  if (wrong > 0) throw new Error(`wayout gave ${wrong} wrong answers on ${where}.`);
}
