// Mazes that are built for a purpose, and ways to turn one maze into its twins.
import { escapeRoute } from "../../../exercise.js";
import { generate } from "../../../generate/generate.js";
import type { Random } from "../../../generate/random.js";
import { type Cell, DIRECTIONS } from "../../../maze/direction.js";
import { EAST, neighbour, newGrid, openPassage, SOUTH, setExits } from "../../../maze/grid.js";
import { gridOf } from "../../../maze/grid-of.js";
import { type Maze, mazeOf } from "../../../maze/maze.js";
import { routeToCells } from "../../../route/convert.js";
import { isEscapable } from "../../facts.js";

const SIDES = [0, 1, 2, 3];
const ascending = (a: number, b: number): number => a - b;

export interface Size {
  rows: number;
  cols: number;
}

/** Reads a list such as "2x3 4x4". */
export function sizesIn(text: string): Size[] {
  return text.split(" ").map((size) => {
    const [rows, cols] = size.split("x").map(Number);
    return { rows, cols };
  });
}

/** A maze from pairs of neighbours that are joined. Every cell is named by its index. */
function joined(rows: number, cols: number, pairs: Iterable<readonly number[]>, exits: number[]): Maze {
  const grid = newGrid(rows, cols);
  grid.start = 0;
  for (const [from, to] of pairs)
    openPassage(grid, from, to, SIDES.find((side) => neighbour(grid, from, side) === to) as number);
  setExits(grid, exits.toSorted(ascending));
  return mazeOf(grid);
}

function passagesOf(maze: Maze): number[][] {
  const pairs: number[][] = [];
  gridOf(maze).cells.forEach((cell, at) => {
    if (cell & EAST) pairs.push([at, at + 1]);
    if (cell & SOUTH) pairs.push([at, at + maze.cols]);
  });
  return pairs;
}

export function openRoom(rows: number, cols: number, exitCount = 1): Maze {
  return generate({ rows, cols, seed: 0, loops: 1, exitCount });
}

/** The pairs that join each of these cells to the next. */
function linked(cells: readonly number[]): number[][] {
  return cells.slice(1).map((cell, at) => [cells[at], cell]);
}

function corridor(rows: number, cols: number, cells: readonly number[]): Maze {
  return joined(rows, cols, linked(cells), cells.slice(-1));
}

function snakeOrder(rows: number, cols: number): number[] {
  return Array.from({ length: rows * cols }, (_, at) => {
    const row = Math.floor(at / cols);
    return row % 2 === 0 ? at : row * cols + cols - 1 - (at % cols);
  });
}

/** In this and the next two, the only route passes through every cell. This one goes to and fro along the rows. */
export function snake(rows: number, cols: number): Maze {
  return corridor(rows, cols, snakeOrder(rows, cols));
}

export function spiral(rows: number, cols: number): Maze {
  const grid = newGrid(rows, cols);
  const cells = new Set([0]);
  for (let at = 0, side = 1; cells.size < rows * cols; ) {
    const next = neighbour(grid, at, side);
    if (next < 0 || cells.has(next)) side = (side + 1) % 4;
    else at = next;
    cells.add(at);
  }
  return corridor(rows, cols, [...cells]);
}

/** Winds at random. It starts as a snake, whose end is joined to a neighbour again and again, reversing the tail. */
export function tangle(rows: number, cols: number, random: Random): Maze {
  const grid = newGrid(rows, cols);
  const cells = snakeOrder(rows, cols);
  for (let turn = 0; turn < 8 * cells.length; turn++) {
    const at = cells.indexOf(neighbour(grid, cells[cells.length - 1], random(4)));
    if (at >= 0) cells.push(...cells.splice(at + 1).reverse());
  }
  return corridor(rows, cols, cells);
}

/** The exit is just south of the start, and all the rest is one dead end to the east. `rows` must be 2 or more. */
export function longDeadEnd(rows: number, cols: number): Maze {
  const cells = [0, ...snakeOrder(rows, cols - 1).map((at) => at + Math.floor(at / (cols - 1)) + 1)];
  return joined(rows, cols, [...linked(cells), [0, cols]], [cols]);
}

/** A corridor along the top, with an exit below each of its cells. Only the one in column `open` has a way in. */
export function rowOfExits(cols: number, open: number): Maze {
  const top = Array.from({ length: cols }, (_, col) => col);
  const below = top.map((col) => cols + col);
  return joined(2, cols, [...linked(top), [open, cols + open]], below);
}

/** The maze with each cell moved. An exit that would land on the start goes to the start's new place instead. */
function moved(maze: Maze, rows: number, cols: number, place: (row: number, col: number) => number): Maze {
  const image = (at: number): number => place(Math.floor(at / maze.cols), at % maze.cols);
  const pairs = passagesOf(maze).map((pair) => pair.map(image));
  const exits = gridOf(maze).exits.map((exit) => image(exit) || image(0));
  return joined(rows, cols, pairs, exits);
}

export function transposed(maze: Maze): Maze {
  return moved(maze, maze.cols, maze.rows, (row, col) => col * maze.rows + row);
}

/** Swaps east and west. The start stays at the top left. */
export function mirrored(maze: Maze): Maze {
  return moved(maze, maze.rows, maze.cols, (row, col) => row * maze.cols + maze.cols - 1 - col);
}

/** The maze with every other cell in turn as its only exit. */
export function withEachExit(maze: Maze): Maze[] {
  const { rows, cols } = maze;
  return Array.from({ length: rows * cols - 1 }, (_, at) => joined(rows, cols, passagesOf(maze), [at + 1]));
}

/** Closes doors on the way to these exits, one at a time, until none of them can be reached. */
export function cutOff(maze: Maze, random: Random, exits: readonly Cell[] = maze.exits): Maze {
  let cut = maze.with({ exits });
  while (isEscapable(cut)) {
    const route = escapeRoute(cut);
    const step = random(route.length);
    cut = cut.with({ close: [{ ...routeToCells(route, { row: 0, col: 0 })[step], direction: route[step] }] });
  }
  return cut.with({ exits: maze.exits });
}

export function walledIn(maze: Maze, cells: readonly Cell[]): Maze {
  return maze.with({
    close: cells.flatMap((cell) => DIRECTIONS.map((direction) => ({ ...cell, direction }))),
  });
}

/** The maze with about one passage in five closed, so that some of it may be out of reach. */
export function broken(maze: Maze, random: Random): Maze {
  const pairs = passagesOf(maze).filter(() => random(5) > 0);
  return joined(maze.rows, maze.cols, pairs, [...gridOf(maze).exits]);
}

/** The maze in the top left of a larger one, whose other cells have no way in. */
export function padded(maze: Maze, rows: number, cols: number): Maze {
  return moved(maze, rows, cols, (row, col) => row * cols + col);
}
