// The few mazes of a test that every solution is asked, however slow it is: the hardest maze of each kind.
import { escapeRoute } from "../../exercise.js";
import type { Maze } from "../../maze/maze.js";
import { factsOf, hasLoop, isEscapable } from "../facts.js";

/** A mistake that shows on one maze tends to show on the others of its kind. */
function kindOf(maze: Maze): string {
  const { shortest, openExits } = factsOf(maze);
  const route = isEscapable(maze) ? escapeRoute(maze) : [];
  const goesBack = ["north", "west"].map((way) => route.some((step) => step === way));
  return [maze.rows, maze.cols, shortest === null, openExits.length > 1, hasLoop(maze), goesBack].join();
}

/** How much there is to search: the cells that can be reached, and the steps to the nearest exit. */
function effortOf(maze: Maze): number {
  return factsOf(maze).reached + (factsOf(maze).shortest ?? 0);
}

export function essentialsOf(mazes: readonly Maze[]): Set<Maze> {
  const hardest = new Map<string, Maze>();
  for (const maze of mazes) {
    const kind = kindOf(maze);
    const rival = hardest.get(kind);
    if (!rival || effortOf(maze) > effortOf(rival)) hardest.set(kind, maze);
  }
  return new Set(hardest.values());
}
