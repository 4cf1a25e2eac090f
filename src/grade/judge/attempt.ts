// One call of a solution, and the verdict on it.
import { COL_STEP, DIRECTIONS, type Direction, ROW_STEP } from "../../maze/direction.js";
import { EXIT, offsetsOf } from "../../maze/grid.js";
import { gridOf } from "../../maze/grid-of.js";
import type { Maze } from "../../maze/maze.js";
import { type Asked, type Assignment, askedOf, isCount } from "../assignment/assignment.js";
import { factsOf, smallerFirst } from "../facts.js";
import type { JudgedCall, Reply, Returned, Task } from "../host.js";
import type { PackedMaze } from "../packed.js";

export interface Question {
  task: Task;
  maze: Maze;
  /** For an experiment: the cells to send in place of the maze's own. The answer is still judged by `maze`. */
  sent?: PackedMaze;
  /** For an experiment: reads each cell of the route as (col, row). */
  isXThenY?: boolean;
  /** A maze so large that a right solution may run out of time or stack on it. Only a wrong answer counts. */
  isLarge?: boolean;
}

/** A question as a guest gets it. `shortest` lets the Python guest judge the answer by itself. */
export function callOf({ task, maze, sent, isLarge }: Question): JudgedCall {
  const { packed, shortest } = factsOf(maze);
  return { task, maze: sent ?? packed, shortest, isLarge };
}

/** What is wrong with a reply, before anything is known of the reason. */
export type Symptom =
  /** Out of time or out of memory. Which comes first is chance, so they are one symptom. */
  | "runaway"
  | "recursion"
  | "raised"
  | "position"
  | "input"
  | "exit"
  | "forbidden"
  | "missing"
  | "crash"
  | "nothing"
  | "wrong-type"
  | "false-yes"
  | "false-no"
  /** There is no route, and it says so with the wrong value. */
  | "wrong-none"
  | "wrong-count"
  | "not-a-direction"
  | "bad-route"
  | "long-route";

export interface Attempt extends Question {
  outcome: Reply;
  /** The time limit that it had. */
  seconds: number;
  /** Absent if the answer is right. */
  symptom?: Symptom;
}

export function symptomOf(
  { task, maze, isXThenY }: Question,
  outcome: Reply,
  assignment: Assignment,
): Symptom | undefined {
  const { kind } = outcome;
  if (kind === "timeout" || kind === "memory") return "runaway";
  if (kind === "syntax" || kind === "encoding" || kind === "wrapper") return "raised";
  if (kind !== "returned") return kind;
  const asked = askedOf(assignment, task);
  const { shortest } = factsOf(maze);
  if (asked.returns === "boolean") {
    const truth = outcome.truth ?? (assignment.truthy ? outcome.truthy : undefined);
    if (truth === undefined) return symptomOfForm(outcome);
    if (truth === (shortest !== null)) return undefined;
    return truth ? "false-yes" : "false-no";
  }
  if (shortest === null) return outcome.isNone ? undefined : symptomWithNoRoute(outcome);
  const cells = isXThenY ? outcome.cells?.map(([col, row]): [number, number] => [row, col]) : outcome.cells;
  const symptom = symptomWithRoute(asked, maze, { ...outcome, cells });
  return symptom && outcome.isNone ? "false-no" : symptom;
}

function symptomOfForm({ nothing }: Returned): Symptom {
  return nothing ? "nothing" : "wrong-type";
}

function symptomWithNoRoute({ count = 0, steps = "", cells = [] }: Returned): Symptom {
  return count > 0 || steps.length > 0 || cells.length > 0 ? "false-yes" : "wrong-none";
}

function symptomWithRoute(asked: Asked, maze: Maze, outcome: Returned): Symptom | undefined {
  if ((outcome.count ?? outcome.steps ?? outcome.cells) === undefined) return symptomOfForm(outcome);
  if (isCount(asked)) return outcome.count === rightCount(asked, maze) ? undefined : "wrong-count";
  if (outcome.odd !== undefined) return "not-a-direction";
  const steps = outcome.cells ? stepsAlong(outcome.cells, maze) : outcome.steps;
  if (steps === undefined || !leadsOut(maze, steps)) return "bad-route";
  return asked.shortest && steps.length !== factsOf(maze).shortest ? "long-route" : undefined;
}

/** For a maze with a way out, and a function that returns a count. */
export function rightCount({ returns }: Asked, maze: Maze): number {
  return (factsOf(maze).shortest as number) + (returns === "cell-count" ? 1 : 0);
}

/** The initials of the steps between these cells, with "?" for a jump. Undefined unless the first is the start. */
export function stepsAlong(cells: readonly (readonly number[])[], { start }: Maze): string | undefined {
  if (cells[0]?.[0] !== start?.row || cells[0]?.[1] !== start?.col) return undefined;
  let steps = "";
  for (let at = 1; at < cells.length; at++) {
    const [down, right] = [cells[at][0] - cells[at - 1][0], cells[at][1] - cells[at - 1][1]];
    steps += "nesw"[ROW_STEP.findIndex((step, side) => step === down && COL_STEP[side] === right)] ?? "?";
  }
  return steps;
}

/** Whether the steps with these initials can be walked from the start, and end on an exit. */
export function leadsOut(maze: Maze, initials: string): boolean {
  const grid = gridOf(maze);
  const offsets = offsetsOf(grid);
  let at = grid.start;
  for (const initial of initials) {
    const side = "nesw".indexOf(initial);
    if (side < 0 || !(grid.cells[at] & (1 << side))) return false;
    at += offsets[side];
  }
  return (grid.cells[at] & EXIT) !== 0;
}

/** What it returned, or nothing at all if it was stopped. */
export function answerOf({ outcome }: Attempt): Partial<Returned> {
  return outcome.kind === "returned" ? outcome : {};
}

/** The initials of its steps or its cells, if it returned a list of nothing else. */
export function itemsOf(attempt: Attempt): Returned["steps" | "cells"] {
  const { odd, steps, cells } = answerOf(attempt);
  return odd === undefined ? (steps ?? cells) : undefined;
}

/** The initials of its route, if it returned nothing but directions. */
export function stepsOf(attempt: Attempt): string | undefined {
  const items = itemsOf(attempt);
  return typeof items === "string" ? items : undefined;
}

export function secondsUsedBy({ outcome, seconds }: Attempt): number {
  return outcome.kind === "returned" ? outcome.ms / 1000 : outcome.kind === "timeout" ? seconds : 0;
}

export function isEmptyRoute(attempt: Attempt): boolean {
  return itemsOf(attempt)?.length === 0;
}

/** The route that it returned, up to the first item that is not a step from the last. */
export function routeOf({ outcome, maze }: Attempt): Direction[] | undefined {
  if (outcome.kind !== "returned") return undefined;
  const steps = outcome.cells ? (stepsAlong(outcome.cells, maze) ?? "").split("?")[0] : outcome.steps;
  return steps?.split("").map((initial) => DIRECTIONS["nesw".indexOf(initial)]);
}

/** Failures that look alike share this: the symptom, and for an error its name and its line. */
export function likenessOf({ symptom, outcome }: Attempt): string | undefined {
  if (symptom !== "raised" || outcome.kind === "returned") return symptom;
  return `${outcome.text?.split(":")[0]} at ${outcome.line?.file}:${outcome.line?.number}`;
}

export function bySize(a: Question, b: Question): number {
  return smallerFirst(a.maze, b.maze);
}
