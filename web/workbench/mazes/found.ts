// Checks a maze that the learner's own code has made.
import { FIELDS, type PackedMaze, unpackRows } from "../../../src/grade/packed.js";
import { DIRECTIONS } from "../../../src/maze/direction.js";
import type { MazeError } from "../../../src/maze/error.js";
import { Maze } from "../../../src/maze/maze.js";
import { boardOf, isOpen } from "../../shared/board.js";
import type { Edge } from "../../shared/stage/scene.js";

/** Without `maze`, it is too broken to show. */
export interface Found {
  maze?: Maze;
  mistake?: { text: string; door?: Edge };
}

/** Unlike `unpack`, this trusts nothing. A door that leads nowhere is shut, so that the maze can be shown. */
export function checkMaze(packed: PackedMaze): Found {
  const rows = unpackRows(packed);
  const positions = rows.map((row) =>
    row.map((bits) => Object.fromEntries(FIELDS.map((field, bit) => [field, (bits & (1 << bit)) !== 0]))),
  );
  try {
    return { maze: Maze.fromPositions(positions) };
  } catch (error) {
    const { code, problem } = error as MazeError;
    const text = problem.replace(/:\n +/, ": ").replace(/\n +/g, "; ").replace("\n", ". ");
    if (code !== "bad-door") return { mistake: { text } };
    const maze = Maze.fromPositions(positions, { mismatch: "wall" });
    const board = boardOf(maze);
    const door = rows
      .flat()
      .flatMap((bits, at) => DIRECTIONS.flatMap((_, side) => (bits & (1 << side) ? { at, side } : [])))
      .find(({ at, side }) => !isOpen(board, at, side));
    return { maze, mistake: { text, door } };
  }
}
