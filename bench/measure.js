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
  let tail = 0;
  const reach = (at, distance) => {
    if (flatTiles[at] !== 0 || steps[at] >= 0) return;
    steps[at] = distance;
    queue[tail++] = at;
  };
  reach(row * cols + col, 0);
  for (let head = 0; head < tail; head++) {
    const at = queue[head];
    if (at >= cols) reach(at - cols, steps[at] + 1);
    if (at + cols < flatTiles.length) reach(at + cols, steps[at] + 1);
    if (at % cols > 0) reach(at - 1, steps[at] + 1);
    if (at % cols < cols - 1) reach(at + 1, steps[at] + 1);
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
