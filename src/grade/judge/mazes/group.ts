// A group of mazes, which makes one test of each function that may be asked about them.
import type { Maze } from "../../../maze/maze.js";
import { type Assignment, askedOf, isCount } from "../../assignment/assignment.js";
import { mayAsk } from "../../assignment/mazes.js";
import { isEscapable } from "../../facts.js";
import type { Task } from "../../host.js";

export interface Group {
  name: string;
  tasks: readonly Task[];
  /** The small ones first. Ask a function only those that `mazesFor` gives. */
  mazes: Maze[];
  /** A few mazes that catch a search that gives up after so many turns. On these only a wrong answer counts. */
  large?: Maze[];
  /** Whether it tests the answer for "no route" too, and not only routes. */
  isAboutNoRoute?: boolean;
}

/** A group before it is known which functions it tests. */
export interface Draft extends Omit<Group, "tasks"> {
  /** A function is tested only if it may be asked such a maze. The default is any maze with a way out. */
  isTypical?(maze: Maze): boolean;
}

/**
 * A boolean or a count needs near misses in every group, or a guess would pass. A route does not, so there the
 * wrong value for "no route" costs only the tests that are about it.
 */
export function mazesFor(task: Task, { mazes, isAboutNoRoute }: Draft, assignment: Assignment): Maze[] {
  const asked = askedOf(assignment, task);
  const getsMisses = isAboutNoRoute || asked.returns === "boolean" || isCount(asked);
  return mazes.filter((maze) => (getsMisses || isEscapable(maze)) && mayAsk(task, maze, assignment));
}
