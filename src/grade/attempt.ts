// One call of a solution, and the verdict on it.
import { canEscape } from "../exercise.js";
import { DIRECTIONS, type Direction } from "../maze/direction.js";
import type { Maze } from "../maze/maze.js";
import { checkRoute } from "../route/check.js";
import { cellCount } from "./battery.js";
import type { Printed } from "./child.js";
import type { Returned, Stopped, Task } from "./protocol.js";

export interface Question {
  task: Task;
  maze: Maze;
}

export interface Attempt extends Question {
  outcome: Returned | Stopped;
  printed: Printed;
  /** The time limit that it had. */
  seconds: number;
  /** The directions that it returned, up to the first item that is not one. */
  route?: Direction[];
  /** Absent if the answer is right. Failures that look alike share it. */
  symptom?: string;
}

/** Out of time or out of memory. Which comes first is chance, so they are one symptom. */
export const RUNAWAY = "runaway";

export function judge(
  { task, maze }: Question,
  outcome: Returned | Stopped,
): Pick<Attempt, "route" | "symptom"> {
  if (outcome.kind === "timeout" || outcome.kind === "memory") return { symptom: RUNAWAY };
  if (outcome.kind === "raised") {
    return { symptom: `${outcome.text?.split(":")[0]} at ${outcome.place?.file}:${outcome.place?.line}` };
  }
  if (outcome.kind !== "returned") return { symptom: outcome.kind };
  const { nothing, truth, steps, odd } = outcome;
  if (nothing) return { symptom: `nothing from ${task}` };
  if (task === "can_escape" && truth !== undefined)
    return truth === canEscape(maze) ? {} : { symptom: `wrongly ${truth}` };
  if (task === "can_escape" || steps === undefined) return { symptom: `wrong type from ${task}` };
  const route = Array.from(steps, (initial) => DIRECTIONS["nesw".indexOf(initial)]);
  if (odd !== undefined) return { route, symptom: "not a direction" };
  return checkRoute(maze, route).valid ? { route } : { route, symptom: "bad route" };
}

export function bySize(a: Question, b: Question): number {
  return cellCount(a.maze) - cellCount(b.maze);
}
