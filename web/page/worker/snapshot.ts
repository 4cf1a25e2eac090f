import type { ReadOptions } from "../../../src/formats/read.js";
import { type Cell, distances, type Maze, solve } from "../../../src/index.js";
import { NONE } from "../../../src/maze/grid.js";
import { walk } from "../../../src/route/walk.js";
import { type Board, boardOf } from "../../shared/board.js";
import type { History, Version } from "../../shared/editor/history.js";
import { writeLink } from "./link.js";

export type Answer =
  | { kind: "route"; steps: number; path: Int32Array }
  | { kind: "no-escape"; reachableCount: number; reachable: Field }
  | { kind: "no-start" };

/** Each cell's distance, or NONE. */
export interface Field {
  steps: Int32Array;
  max: number;
}

/** A maze with its answer. */
export interface Solved {
  board: Board;
  answer: Answer;
}

/** One way to read a file, in words and as options. */
export interface Choice {
  label: string;
  options: ReadOptions;
}

/** A file, and how it is read. It is part of what a reload keeps. */
export interface Source {
  /** The id that session/files.ts knows it by. */
  file: string;
  name: string;
  options: ReadOptions;
  /** Those of the latest question about it. */
  choices?: readonly Choice[];
}

/** What the page keeps with each maze. */
export interface About {
  /** Each maze that is opened gets a new id, and keeps it through its edits. */
  id: number;
  name: string;
  /** The settings that generated it, in words. */
  recipe?: string;
  source?: Source;
}

/** The id of the maze that `wayout play` wrote into the page. */
export const OWN_MAZE = 0;

/** A maze, with all that a reload must keep of it. */
export interface Work extends About {
  edited: boolean;
  covered: readonly number[];
  board: Board;
}

/** All that the page knows of the present maze. */
export interface Snapshot extends Work, Solved {
  link: string | null;
  canUndo: boolean;
  canRedo: boolean;
  /** Whether it took the place of an edited maze, which undo would bring back. */
  replacedDrawing: boolean;
}

export function workOf({ maze, edited = false, covered = [], ...about }: Version<About>): Work {
  return { ...about, edited, covered, board: boardOf(maze) };
}

export function snapshotOf({ present, previous, canUndo, canRedo }: History<About>): Snapshot {
  const work = workOf(present);
  const answer = answerFor(present.maze, work.board);
  const replacedDrawing = !!previous?.edited && (previous.id !== present.id || !present.edited);
  return { ...work, answer, link: writeLink(work.board), canUndo, canRedo, replacedDrawing };
}

export function solvedOf(maze: Maze): Solved {
  const board = boardOf(maze);
  return { board, answer: answerFor(maze, board) };
}

function answerFor(maze: Maze, board: Board): Answer {
  if (!maze.start) return { kind: "no-start" };
  const solution = solve(maze);
  if (solution.escapable)
    return { kind: "route", steps: solution.steps, path: walk(board, board.start, solution.route) };
  return {
    kind: "no-escape",
    reachableCount: solution.reachableCount,
    reachable: fieldOf(maze, [maze.start]),
  };
}

export function fieldOf(maze: Maze, from: readonly Cell[]): Field {
  const measured = distances(maze, { from });
  const steps = new Int32Array(maze.rows * maze.cols);
  for (let row = 0, at = 0; row < maze.rows; row++) {
    for (let col = 0; col < maze.cols; col++) steps[at++] = measured.distance({ row, col }) ?? NONE;
  }
  return { steps, max: measured.maxDistance };
}
