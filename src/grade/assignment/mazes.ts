// Which mazes an assignment allows. Right solutions rely on this, so nothing else is ever asked of them.
import { type Cell, cellName } from "../../maze/direction.js";
import { EXIT, type Grid, NONE, neighbour, newGrid, openPassage, SOLID, setExits } from "../../maze/grid.js";
import { gridOf } from "../../maze/grid-of.js";
import { type Maze, mazeOf } from "../../maze/maze.js";
import { mazeInfo } from "../../search/measure.js";
import { factsOf, isEscapable } from "../facts.js";
import { type Asked, type Assignment, askedOf, canSayNo, insetOf, isPassed } from "./assignment.js";

const [EAST_SIDE, SOUTH_SIDE] = [1, 2];

/** A grid of tiles before it is a maze. A tile is named by its index, `row * cols + col`. */
export interface TilePlan {
  rows: number;
  cols: number;
  /** 1 for a wall. */
  walls: Uint8Array;
  start: number;
  /** Ignored where the assignment's exits are on the border. */
  exit: number;
}

/** Whether an end may be anywhere. If not, it has its corner, or for an exit the whole border. */
export function isFree(end: "start" | "exit", asked: Asked, { tiles, promises }: Assignment): boolean {
  if (end === "start" && promises.includes("corner-start")) return false;
  return isPassed(end, asked) || tiles?.[end] !== undefined;
}

function isOnBorder({ rows, cols }: Grid, at: number): boolean {
  return at < cols || at >= (rows - 1) * cols || at % cols === 0 || at % cols === cols - 1;
}

function exitsOnBorder(grid: Grid, { exits }: Assignment): number[] {
  const found: number[] = [];
  for (let at = 0; at < grid.cells.length; at++) {
    const counts = exits === "border" || at !== grid.start;
    if (counts && !(grid.cells[at] & SOLID) && isOnBorder(grid, at)) found.push(at);
  }
  return found;
}

/** The ends become floor, whatever the plan has there. */
export function tileMaze({ rows, cols, walls, start, exit }: TilePlan, assignment: Assignment): Maze {
  const grid = newGrid(rows, cols);
  const { cells } = grid;
  const hasOneExit = assignment.exits === "one";
  for (let at = 0; at < cells.length; at++) {
    if (walls[at] && at !== start && !(hasOneExit && at === exit)) {
      cells[at] = SOLID;
      continue;
    }
    if (at % cols > 0 && !(cells[at - 1] & SOLID)) openPassage(grid, at - 1, at, EAST_SIDE);
    if (at >= cols && !(cells[at - cols] & SOLID)) openPassage(grid, at - cols, at, SOUTH_SIDE);
  }
  grid.start = start;
  setExits(grid, hasOneExit ? [exit] : exitsOnBorder(grid, assignment));
  return mazeOf(grid);
}

export function planOf(maze: Maze): TilePlan {
  const { rows, cols, cells, start, exits } = gridOf(maze);
  return { rows, cols, walls: cells.map((cell) => (cell & SOLID ? 1 : 0)), start, exit: exits[0] ?? start };
}

export function mayAsk(task: string, maze: Maze, assignment: Assignment): boolean {
  return whyNotAsked(task, maze, assignment) === undefined;
}

/** A sentence about the rule that the maze breaks, or undefined if the function may be asked about it. */
export function whyNotAsked(task: string, maze: Maze, assignment: Assignment): string | undefined {
  const asked = askedOf(assignment, task);
  return (
    (assignment.tiles && whyNotTiles(maze, assignment)) ??
    whyNotTheseEnds(asked, maze, assignment) ??
    whyNotPromised(maze, assignment) ??
    (!canSayNo(asked) && !(isEscapable(maze) && factsOf(maze).openExits.length === maze.exits.length)
      ? `${task} is asked only when there is an exit, and every exit can be reached.`
      : undefined)
  );
}

function whyNotTiles(maze: Maze, assignment: Assignment): string | undefined {
  const grid = gridOf(maze);
  const { cells } = grid;
  const isShut = (at: number, side: number): boolean => {
    const next = cells[at] & (SOLID | (1 << side)) ? NONE : neighbour(grid, at, side);
    return next !== NONE && !(cells[next] & SOLID);
  };
  if (cells.some((_, at) => isShut(at, EAST_SIDE) || isShut(at, SOUTH_SIDE)))
    return "The maze has thin walls between its cells, but this assignment's walls are whole tiles.";
  if (insetOf(assignment) > 0 && cells.some((cell, at) => !(cell & SOLID) && isOnBorder(grid, at)))
    return "The maze must have a wall all the way round.";
  if (assignment.exits !== "one" && String(grid.exits) !== String(exitsOnBorder(grid, assignment)))
    return "The exits must be the floor tiles on the edge of the maze.";
  return undefined;
}

function whyNotTheseEnds(asked: Asked, maze: Maze, assignment: Assignment): string | undefined {
  const { tiles, exits } = assignment;
  const { start } = maze;
  const inset = insetOf(assignment);
  const isAt = (cell: Cell, row: number, col: number): boolean => cell.row === row && cell.col === col;
  if (!start) return "The maze has no start.";
  if (!isFree("start", asked, assignment) && !isAt(start, inset, inset))
    return `The maze starts at ${cellName(start)}, but the assignment always starts at (${inset},${inset}).`;
  if (exits !== "one") return undefined;
  const grid = gridOf(maze);
  if (grid.cells[grid.start] & EXIT)
    return `The maze has an exit at ${cellName(start)}, its start, which the assignment rules out.`;
  if (!tiles && !isPassed("exit", asked)) return undefined;
  if (maze.exits.length !== 1) return "The maze must have exactly one exit.";
  const corner = { row: maze.rows - 1 - inset, col: maze.cols - 1 - inset };
  if (!isFree("exit", asked, assignment) && !isAt(maze.exits[0], corner.row, corner.col))
    return `The exit must be at the bottom right, at ${cellName(corner)}.`;
  return undefined;
}

function whyNotPromised(maze: Maze, { promises, size }: Assignment): string | undefined {
  if (size && (maze.rows !== size.rows || maze.cols !== size.cols))
    return `The maze must have ${size.rows} rows and ${size.cols} columns.`;
  if (promises.includes("square") && maze.rows !== maze.cols) return "The maze must be square.";
  if (promises.includes("solvable") && !isEscapable(maze)) return "The maze must have a way out.";
  if (promises.includes("no-loops") && mazeInfo(maze).loops > 0) return "The maze must have no loops.";
  return undefined;
}
