// Grids of tiles that are built for a purpose, and the frame that an assignment puts round them.
import type { Random } from "../../../generate/random.js";
import { COL_STEP, ROW_STEP } from "../../../maze/direction.js";
import type { Maze } from "../../../maze/maze.js";
import type { Assignment } from "../../assignment/assignment.js";
import { planOf, type TilePlan, tileMaze } from "../../assignment/mazes.js";
import { factsOf, stepsFromStart } from "../../facts.js";
import type { Size } from "./shapes.js";

/** Every plan here runs from the top left to the bottom right, until its ends are moved. */
export function planWith({ rows, cols }: Size, isWall: (row: number, col: number) => boolean): TilePlan {
  const walls = new Uint8Array(rows * cols).map((_, at) => Number(isWall(Math.floor(at / cols), at % cols)));
  return { rows, cols, walls, start: 0, exit: rows * cols - 1 };
}

function neighboursOf({ rows, cols }: Size, at: number): number[] {
  const found: number[] = [];
  for (let side = 0; side < 4; side++) {
    const [row, col] = [Math.floor(at / cols) + ROW_STEP[side], (at % cols) + COL_STEP[side]];
    if (row >= 0 && row < rows && col >= 0 && col < cols) found.push(row * cols + col);
  }
  return found;
}

export function scattered(size: Size, percentOfWalls: number, random: Random): TilePlan {
  return planWith(size, () => random(100) < percentOfWalls);
}

/** Passages with no loop. They grow from the newest tile, which makes them wind, or from any, which makes them short. */
export function grown(size: Size, style: "winding" | "bushy", random: Random): TilePlan {
  const plan = planWith(size, (row, col) => row + col > 0);
  const { walls } = plan;
  const joinsOnce = (at: number): boolean =>
    walls[at] === 1 && neighboursOf(size, at).filter((other) => !walls[other]).length === 1;
  for (const tips = [0]; tips.length > 0; ) {
    const tip = style === "winding" ? tips.length - 1 : random(tips.length);
    const choices = neighboursOf(size, tips[tip]).filter(joinsOnce);
    if (choices.length === 0) {
      tips[tip] = tips[tips.length - 1];
      tips.pop();
      continue;
    }
    const next = choices.includes(plan.exit) ? plan.exit : choices[random(choices.length)];
    walls[next] = 0;
    tips.push(next);
  }
  return plan;
}

/** With some of its walls knocked out, so that there are several routes of different lengths. */
export function braided(plan: TilePlan, random: Random): TilePlan {
  return { ...plan, walls: plan.walls.map((wall) => (random(6) === 0 ? 0 : wall)) };
}

/** One corridor, to and fro along the rows. It ends at the bottom right if `rows` is 1, 5, 9 and so on. */
export function tileSnake(size: Size): TilePlan {
  return planWith(size, (row, col) => row % 2 === 1 && col !== (row % 4 === 1 ? size.cols - 1 : 0));
}

/** The only route runs along the top and down the right. */
export function alongTwoEdges(size: Size): TilePlan {
  return planWith(size, (row, col) => row > 0 && col < size.cols - 1);
}

function remapped(plan: TilePlan, size: Size, place: (row: number, col: number) => number): TilePlan {
  const image = (at: number): number => place(Math.floor(at / plan.cols), at % plan.cols);
  const walls = new Uint8Array(size.rows * size.cols).fill(1);
  plan.walls.forEach((wall, at) => {
    walls[image(at)] = wall;
  });
  return { ...size, walls, start: image(plan.start), exit: image(plan.exit) };
}

export function transposedPlan(plan: TilePlan): TilePlan {
  return remapped(plan, { rows: plan.cols, cols: plan.rows }, (row, col) => col * plan.rows + row);
}

export function mirroredPlan(plan: TilePlan): TilePlan {
  const { rows, cols } = plan;
  return remapped(plan, { rows, cols }, (row, col) => row * cols + cols - 1 - col);
}

/** The plan at this place in a larger one, which is wall everywhere else. */
export function placed(plan: TilePlan, size: Size, top: number, left: number): TilePlan {
  return remapped(plan, size, (row, col) => (row + top) * size.cols + col + left);
}

export function insideWall(plan: TilePlan): TilePlan {
  return placed(plan, { rows: plan.rows + 2, cols: plan.cols + 2 }, 1, 1);
}

/** Digs from one tile to another: up or down first, and then across. */
export function dug(plan: TilePlan, from: number, to: number): TilePlan {
  const { cols } = plan;
  const walls = plan.walls.slice();
  let at = from;
  for (walls[at] = 0; at !== to; walls[at] = 0)
    at += cols * Math.sign(Math.floor(to / cols) - Math.floor(at / cols)) || Math.sign(to - at);
  return { ...plan, walls };
}

export function nearestOnEdge({ rows, cols }: Size, at: number): number {
  const [row, col] = [Math.floor(at / cols), at % cols];
  const gaps = [row, cols - 1 - col, rows - 1 - row, col];
  const side = gaps.indexOf(Math.min(...gaps));
  return at + gaps[side] * (ROW_STEP[side] * cols + COL_STEP[side]);
}

/**
 * A near miss: every tile at one distance from the start becomes wall. That wall runs diagonally, so it also
 * catches a search that cuts corners. There is none if the exit is too close.
 */
export function withWayCut(maze: Maze, assignment: Assignment, random: Random): Maze[] {
  const choices = (factsOf(maze).shortest ?? 0) - (assignment.exits === "one" ? 1 : 0);
  if (choices < 1) return [];
  const [plan, steps, distance] = [planOf(maze), stepsFromStart(maze), 1 + random(choices)];
  const walls = plan.walls.map((wall, at) => (steps[at] === distance ? 1 : wall));
  return [tileMaze({ ...plan, walls }, assignment)];
}
