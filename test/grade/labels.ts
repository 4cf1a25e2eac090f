// Says whether a solution is right by trying far more mazes than the battery has. It shares no code with the grader.
import { seededRandom } from "../../src/generate/random.js";
import { exitsOf, key, ORIGIN, referenceDistances, STEPS, walkRoute } from "../support/reference.js";

const BACK = { north: "south", east: "west", south: "north", west: "east" };
const MOST_STEPS = 20_000;

/** Digs from the newest cell or from any, which gives long corridors or many dead ends, and then changes some walls. */
function randomRows(random, rows, cols) {
  const blank = () => ({ north: false, east: false, south: false, west: false, exit: false });
  const maze = Array.from({ length: rows }, () => Array.from({ length: cols }, blank));
  const beside = (row, col, name) => maze[row + STEPS[name][0]]?.[col + STEPS[name][1]];
  const setDoor = (row, col, name, isOpen) => {
    maze[row][col][name] = isOpen;
    beside(row, col, name)[BACK[name]] = isOpen;
  };
  const [branching, dug, growing] = [random(3), new Set([maze[0][0]]), [[0, 0]]];
  while (growing.length > 0) {
    const at = random(2) < branching ? random(growing.length) : growing.length - 1;
    const [row, col] = growing[at];
    const ways = Object.keys(STEPS).filter(
      (name) => beside(row, col, name) && !dug.has(beside(row, col, name)),
    );
    if (ways.length === 0) {
      growing.splice(at, 1);
      continue;
    }
    const name = ways[random(ways.length)];
    setDoor(row, col, name, true);
    dug.add(beside(row, col, name));
    growing.push([row + STEPS[name][0], col + STEPS[name][1]]);
  }
  for (let changes = random(2) * random(rows * cols); changes > 0; changes--) {
    const [row, col, name] = [random(rows), random(cols), Object.keys(STEPS)[random(4)]];
    if (beside(row, col, name)) setDoor(row, col, name, random(4) > 0);
  }
  for (let exits = [0, 1, 1, 1, 1, 1, 2, 4][random(8)]; exits > 0; exits--)
    maze[random(rows)][random(cols)].exit = true;
  maze[0][0].exit = false;
  return maze;
}

export function labelledMazes(count) {
  const random = seededRandom(2024);
  return Array.from({ length: count }, (_, at) => {
    const side = at % 40 === 0 ? 17 : at % 4 === 0 ? 8 : 4;
    const [short, long] =
      at % 200 === 1 ? [1 + random(3), 1 + random(100)] : [2 + random(side - 1), 2 + random(side)];
    const maze = random(2) ? randomRows(random, short, long) : randomRows(random, long, short);
    const reached = referenceDistances(maze, [ORIGIN]);
    const open = exitsOf(maze).map((exit) => reached.has(key(exit)));
    return { maze, escapable: open.includes(true), hasRoute: open.length > 0 && !open.includes(false) };
  });
}

/** The first maze that the solution gets wrong, if there is one. It must not change its mazes. */
export function counterexample(define, cases) {
  let steps = 0;
  const { canEscape, escapeRoute } = define(() => {
    if (++steps > MOST_STEPS) throw new Error("It does not end.");
  });
  return cases.find(({ maze, escapable, hasRoute }) => {
    steps = 0;
    try {
      if (canEscape(maze) !== escapable) return true;
      const end = hasRoute && walkRoute(maze, escapeRoute(maze));
      return hasRoute && !maze[end.row][end.col].exit;
    } catch {
      return true;
    }
  });
}

/** What one function returns, or undefined if it throws. */
export function runOf(define, name, maze) {
  let steps = 0;
  try {
    return define(() => {
      if (++steps > MOST_STEPS) throw new Error("It does not end.");
    })[name](maze);
  } catch {
    return undefined;
  }
}
