// Lays a list of directions on the maze.
import { NONE } from "../../../src/maze/grid.js";
import { type Board, beside, isOpen } from "../../shared/board.js";
import type { Edge } from "../../shared/stage/scene.js";

export interface Walk {
  /** The cells that it passes, up to any wall. */
  cells: number[];
  /** The wall that stops it. */
  wall?: Edge;
}

/**
 * A route is often built from the exit, as a recursion returns or by following links back. Its steps may then be in
 * their final order, or in reverse.
 */
export const ANCHORS = ["start", "exit", "exit, reversed"] as const;
export type Anchor = (typeof ANCHORS)[number];

export function walkFrom(board: Board, from: number, sides: readonly number[]): Walk {
  const cells = [from];
  for (const side of sides) {
    const at = cells[cells.length - 1];
    if (side === NONE) break;
    if (!isOpen(board, at, side)) return { cells, wall: { at, side } };
    cells.push(beside(board, at, side));
  }
  return { cells };
}

/** Undefined if a wall is in the way. */
export function clearWalk(board: Board, sides: readonly number[], anchor: Anchor): Walk | undefined {
  const backwards = sides.map((side) => side ^ 2);
  const walks =
    anchor === "start"
      ? [walkFrom(board, board.start, sides)]
      : board.exits.map((exit) =>
          walkFrom(board, exit, anchor === "exit" ? backwards.toReversed() : backwards),
        );
  return walks.find(({ wall }) => !wall);
}
