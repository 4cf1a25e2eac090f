// Every maze of up to six cells that the exercise allows, so that no small counterexample can hide.
import { newGrid, openPassage, setExits } from "../../../maze/grid.js";
import { type Maze, mazeOf } from "../../../maze/maze.js";

const TINY_CELLS = 6;

/** The numbers below 2 to the power of `bits`, each as the list of its bits that are set. Short lists come first. */
function subsets(bits: number): number[][] {
  const all = Array.from({ length: bits }, (_, bit) => bit);
  return Array.from({ length: 2 ** bits }, (_, mask) => all.filter((bit) => mask & (1 << bit))).sort(
    (a, b) => a.length - b.length,
  );
}

function* everyMaze(rows: number, cols: number): Generator<Maze> {
  const walls: { from: number; to: number; side: number }[] = [];
  for (let at = 0; at < rows * cols; at++) {
    if (at % cols < cols - 1) walls.push({ from: at, to: at + 1, side: 1 });
    if (at + cols < rows * cols) walls.push({ from: at, to: at + cols, side: 2 });
  }
  const openings = subsets(walls.length);
  for (const chosen of subsets(rows * cols - 1)) {
    // The start is never an exit.
    const exits = chosen.map((bit) => bit + 1);
    for (const open of openings) {
      const grid = newGrid(rows, cols);
      grid.start = 0;
      for (const wall of open) openPassage(grid, walls[wall].from, walls[wall].to, walls[wall].side);
      setExits(grid, exits);
      yield mazeOf(grid);
    }
  }
}

let all: Maze[] | undefined;

/** The simplest first: by the number of cells, and within a size by the exits and then the passages. */
export function tinyMazes(): readonly Maze[] {
  if (all) return all;
  all = [];
  for (let cells = 1; cells <= TINY_CELLS; cells++)
    for (let rows = 1; rows <= cells; rows++)
      if (cells % rows === 0) all.push(...everyMaze(rows, cells / rows));
  return all;
}
