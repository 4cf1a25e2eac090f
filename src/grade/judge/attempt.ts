// One call of a solution, and the verdict on it.
import { DIRECTIONS, type Direction } from "../../maze/direction.js";
import { EXIT, offsetsOf } from "../../maze/grid.js";
import { gridOf } from "../../maze/grid-of.js";
import type { Maze } from "../../maze/maze.js";
import type { Reply, Task } from "../host.js";
import type { PackedMaze } from "../packed.js";
import { cellCount, factsOf } from "./facts.js";

/** Where a teacher may depart from the exercise. Each is off unless it is set. */
export interface Rules {
  /** escape_route must return a shortest route. */
  shortest?: boolean;
  /** can_escape may return any value, which counts as an `if` would take it. */
  truthy?: boolean;
  /** escape_route may return any iterable of directions, such as a generator. */
  iterables?: boolean;
}

export interface Question {
  task: Task;
  maze: Maze;
  /** For an experiment: the cells to send in place of the maze's own. The answer is still judged by `maze`. */
  sent?: PackedMaze;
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
  | "crash"
  | "nothing"
  | "wrong-type"
  | "false-yes"
  | "false-no"
  | "not-a-direction"
  | "bad-route"
  | "long-route";

export interface Attempt {
  task: Task;
  maze: Maze;
  outcome: Reply;
  /** The time limit that it had. */
  seconds: number;
  /** Absent if the answer is right. */
  symptom?: Symptom;
}

export function symptomOf({ task, maze }: Question, outcome: Reply, rules: Rules): Symptom | undefined {
  const { kind } = outcome;
  if (kind === "timeout" || kind === "memory") return "runaway";
  if (kind === "syntax" || kind === "encoding") return "raised";
  if (kind !== "returned") return kind;
  const { shortest } = factsOf(maze);
  const truth = outcome.truth ?? (rules.truthy ? outcome.truthy : undefined);
  if (task === "can_escape" && truth !== undefined) {
    if (truth === (shortest !== null)) return undefined;
    return truth ? "false-yes" : "false-no";
  }
  if (outcome.nothing) return "nothing";
  if (task === "can_escape" || outcome.steps === undefined) return "wrong-type";
  if (outcome.odd !== undefined) return "not-a-direction";
  if (!leadsOut(maze, outcome.steps)) return "bad-route";
  return rules.shortest && outcome.steps.length !== shortest ? "long-route" : undefined;
}

/** Whether the steps with these initials can be walked from the start, and end on an exit. */
export function leadsOut(maze: Maze, initials: string): boolean {
  const grid = gridOf(maze);
  const offsets = offsetsOf(grid);
  let at = 0;
  for (const initial of initials) {
    const side = "nesw".indexOf(initial);
    if (!(grid.cells[at] & (1 << side))) return false;
    at += offsets[side];
  }
  return (grid.cells[at] & EXIT) !== 0;
}

/** The initials of its route, if it returned nothing but directions. */
export function stepsOf({ outcome }: Attempt): string | undefined {
  return outcome.kind === "returned" && outcome.odd === undefined ? outcome.steps : undefined;
}

/** The directions that it returned, up to the first item that is not one. */
export function routeOf({ outcome }: Attempt): Direction[] | undefined {
  if (outcome.kind !== "returned" || outcome.steps === undefined) return undefined;
  return Array.from(outcome.steps, (initial) => DIRECTIONS["nesw".indexOf(initial)]);
}

/** Failures that look alike share this: the symptom, and for an error its name and its line. */
export function likenessOf({ symptom, outcome }: Attempt): string | undefined {
  if (symptom !== "raised" || outcome.kind === "returned") return symptom;
  return `${outcome.text?.split(":")[0]} at ${outcome.line?.file}:${outcome.line?.number}`;
}

export function bySize(a: Question, b: Question): number {
  return cellCount(a.maze) - cellCount(b.maze);
}

/** At most `count` of the items, spread evenly over the list. */
export function sampleOf<Item>(items: readonly Item[], count: number): Item[] {
  const stride = Math.ceil(items.length / count);
  return items.filter((_, at) => at % stride === 0);
}
