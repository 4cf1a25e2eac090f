import fc from "fast-check";
import { Maze, MazeError } from "../../src/index.js";

fc.configureGlobal({ seed: 20261225, numRuns: 300 });

/** A tile maze drawn in a line: "/" between rows, "#" solid, "S" the start, "X" an exit. */
export function tiles(drawing) {
  const rows = drawing.split("/").map((row) => [...row]);
  const marked = (letter) =>
    rows.flatMap((row, r) => row.flatMap((tile, col) => (tile === letter ? [{ row: r, col }] : [])));
  return Maze.fromTiles(
    rows.map((row) => row.map((tile) => (tile === "#" ? 1 : 0))),
    { start: marked("S")[0] ?? null, exits: marked("X") },
  );
}

/** A list of lists whose inner passages are open where `isOpen()` says so. */
export function positions(rows, cols, isOpen) {
  const closed = () => ({ north: false, east: false, south: false, west: false, exit: false });
  const maze = Array.from({ length: rows }, () => Array.from({ length: cols }, closed));
  for (let row = 0; row < rows; row++) {
    for (let col = 0; col < cols; col++) {
      if (col + 1 < cols && isOpen()) maze[row][col].east = maze[row][col + 1].west = true;
      if (row + 1 < rows && isOpen()) maze[row][col].south = maze[row + 1][col].north = true;
    }
  }
  return maze;
}

/** Numbers from 0 to 1, the same for the same seed. */
export function chance(seed) {
  let state = (seed % 2147483646) + 1;
  const next = () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
  next();
  return next;
}

export const pick = (random, list) => list[Math.floor(random() * list.length)];

const shapes = (most) =>
  fc.record({
    rows: fc.integer({ min: 1, max: most }),
    cols: fc.integer({ min: 1, max: most }),
    open: fc.constantFrom(0.5, 0.65, 0.8, 0.95, 1),
    exitCount: fc.constantFrom(0, 1, 1, 1, 2, 5),
    seed: fc.nat(),
  });

/** Lists of lists with thin walls: any size, any number of exits, loops and closed rooms. */
export const anyPositions = (most = 12) =>
  shapes(most).map(({ rows, cols, open, exitCount, seed }) => {
    const random = chance(seed);
    const maze = positions(rows, cols, () => random() < open);
    for (let i = 0; i < exitCount; i++) pick(random, pick(random, maze)).exit = true;
    maze[0][0].exit = false;
    return maze;
  });

export function floorCells(maze) {
  const cells = Array.from({ length: maze.rows * maze.cols }, (_, at) => ({
    row: Math.floor(at / maze.cols),
    col: at % maze.cols,
  }));
  return cells.filter((cell) => !maze.isSolid(cell));
}

/** Mazes with thin walls, solid tiles or both, and their ends anywhere. */
export const anyMaze = (most = 12) =>
  fc
    .tuple(shapes(most), fc.constantFrom("walls", "tiles", "both"))
    .map(([{ rows, cols, open, exitCount, seed }, kind]) => {
      const random = chance(seed);
      const plain = Maze.fromPositions(positions(rows, cols, () => kind === "tiles" || random() < open));
      const all = floorCells(plain);
      const start = pick(random, all);
      const solid = all.filter((cell) => kind !== "walls" && cell !== start && random() > open);
      const maze = plain.with({ solid, start });
      return maze.with({ exits: Array.from({ length: exitCount }, () => pick(random, floorCells(maze))) });
    });

/** The MazeError that `action` throws or rejects with. Anything else fails the test. */
export async function refusal(action) {
  try {
    await action();
  } catch (error) {
    if (error instanceof MazeError) return error;
    throw error;
  }
  throw new Error("Expected a MazeError, but nothing was thrown.");
}
