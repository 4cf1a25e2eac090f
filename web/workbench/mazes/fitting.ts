// Makes and edits mazes so that they fit the assignment.

import { type Assignment, isPassed } from "../../../src/grade/assignment/assignment.js";
import { isFree, planOf, tileMaze, whyNotAsked } from "../../../src/grade/assignment/mazes.js";
import { sampleMaze } from "../../../src/grade/judge/samples.js";
import type { Maze } from "../../../src/maze/maze.js";
import { blankMaze } from "../../shared/editor/history.js";
import type { Tool } from "../../shared/editor/stroke.js";

export function toolsFor(assignment: Assignment): Tool[] {
  const { tiles, exits, functions } = assignment;
  const mayMove = (end: "start" | "exit"): boolean =>
    functions.some((asked) => isFree(end, asked, assignment));
  const tools: Tool[] = [tiles ? "block" : "wall"];
  if (mayMove("start")) tools.push("start");
  // Exits on the border follow from the walls.
  if (!tiles || (exits === "one" && mayMove("exit"))) tools.push("exit");
  return tools;
}

/** Undefined if some function may be asked about the maze. */
export function whyNeverAsked(maze: Maze, assignment: Assignment): string | undefined {
  const reasons = assignment.functions.map(({ name }) => whyNotAsked(name, maze, assignment));
  return reasons.includes(undefined) ? undefined : `The grader never uses such a maze. ${reasons[0]}`;
}

export function hasOneExit({ tiles, exits, functions }: Assignment): boolean {
  return tiles ? exits === "one" : functions.some((asked) => isPassed("exit", asked));
}

/** Exits on the border follow from the walls. A drawing leaves them out, so that they can be walled up. */
export function toDrawing(maze: Maze, { exits }: Assignment): Maze {
  return exits === "one" ? maze : maze.with({ exits: [] });
}

export function fromDrawing(maze: Maze, assignment: Assignment): Maze {
  return assignment.exits === "one" ? maze : tileMaze(planOf(maze), assignment);
}

export function emptyRoom(assignment: Assignment, rows: number, cols: number): Maze {
  if (!assignment.tiles) return blankMaze(rows, cols);
  const plan = planOf(sampleMaze(assignment, rows, cols, 0));
  const isOnEdge = (at: number, length: number): boolean => at === 0 || at === length - 1;
  const hasRim = assignment.promises.includes("walled") || assignment.exits !== "one";
  const walls = plan.walls.map((wall, at) =>
    hasRim && (isOnEdge(Math.floor(at / plan.cols), plan.rows) || isOnEdge(at % plan.cols, plan.cols))
      ? wall
      : 0,
  );
  return tileMaze({ ...plan, walls }, assignment);
}
