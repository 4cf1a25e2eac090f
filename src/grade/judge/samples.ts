// A maze for a learner to try.
import { generate } from "../../generate/generate.js";
import { seededRandom } from "../../generate/random.js";
import type { Maze } from "../../maze/maze.js";
import type { Assignment } from "../assignment/assignment.js";
import { sampleTileMaze } from "./mazes/tile-mazes.js";

/** It has a way out and keeps the assignment's promises, so it may not have the size that is asked for. */
export function sampleMaze(assignment: Assignment, rows: number, cols: number, seed: number): Maze {
  if (assignment.tiles) return sampleTileMaze(assignment, { rows, cols }, seededRandom(seed)) as Maze;
  const size = assignment.size ?? { rows, cols: assignment.promises.includes("square") ? rows : cols };
  return generate({ ...size, seed });
}
