// Notices the mazes that a main section passes to the assignment's functions.
import type { Assignment } from "../../../../src/grade/assignment/assignment.js";
import { FIELDS, type PackedMaze, packRows } from "../../../../src/grade/packed.js";
import { type Made, MOST_MAZE_CELLS, MOST_MAZES } from "../messages.js";

const plainly = (name: string): string => name.replace(/.*\.|_/g, "").toLowerCase();

function packed(value: unknown): PackedMaze | undefined {
  const isCell = (cell: unknown): boolean => FIELDS.some((field) => field in Object(cell));
  if (!Array.isArray(value) || !value.every((row) => Array.isArray(row) && row.every(isCell)))
    return undefined;
  const bitsOf = (cell: Record<string, unknown>): number =>
    FIELDS.reduce((sum, field, bit) => sum + (cell[field] ? 1 << bit : 0), 0);
  return packRows(value.map((row) => row.map(bitsOf)));
}

/** Anything but a tile, or lists of them as deep as a grid, becomes null. */
function plain(value: unknown, depth = 2): unknown {
  if (Array.isArray(value) && depth > 0) return value.map((item) => plain(item, depth - 1));
  return ["string", "number", "boolean"].includes(typeof value) ? value : null;
}

/** Returns what takes the name and the arguments of each call. */
export function mazeSpotter(
  assignment: Assignment,
  onMade: (made: Made) => void,
): (name: string, given: unknown[]) => void {
  const seen = new Set<unknown>();
  // Under a wrapper, the learner's own functions take a maze in a way that only the teacher knows.
  const functions = new Map(
    assignment.wrapper ? [] : assignment.functions.map((asked) => [plainly(asked.name), asked]),
  );
  const byName = new Map<string, Assignment["functions"][number] | undefined>();
  return (name, given) => {
    if (!byName.has(name)) byName.set(name, functions.get(plainly(name)));
    const asked = byName.get(name);
    const maze = asked && given[asked.parameters.indexOf("maze")];
    if (!asked || seen.has(maze) || seen.size >= MOST_MAZES) return;
    seen.add(maze);
    if ([maze].flat(2).length > MOST_MAZE_CELLS) return;
    onMade({ task: asked.name, given: given.map((each) => plain(each)), positions: packed(maze) });
  };
}
