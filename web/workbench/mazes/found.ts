// Reads and checks a maze that the learner's own code has made.
import {
  type Asked,
  type Assignment,
  isPassed,
  type Parameter,
  type Tiles,
} from "../../../src/grade/assignment/assignment.js";
import { FIELDS, type PackedMaze, unpackRows } from "../../../src/grade/packed.js";
import { type Cell, cellName, DIRECTIONS } from "../../../src/maze/direction.js";
import { MazeError } from "../../../src/maze/error.js";
import { Maze } from "../../../src/maze/maze.js";
import { boardOf, isOpen } from "../../shared/board.js";
import type { Edge } from "../../shared/stage/scene.js";
import type { Made } from "../hosts/messages.js";
import { fromDrawing } from "./fitting.js";

/** Without `maze`, it is too broken to show. */
export interface Found {
  maze?: Maze;
  mistake?: { text: string; door?: Edge };
}

/** Undefined if it is no maze of this assignment's. */
export function readMade({ task, positions, given }: Made, assignment: Assignment): Found | undefined {
  const asked = assignment.functions.find(({ name }) => name === task);
  const { tiles } = assignment;
  const ends = { start: asked && endIn("start", asked, given), exit: asked && endIn("exit", asked, given) };
  try {
    if (!tiles) return positions ? readPositions(positions, ends) : undefined;
    const grid = asked && given[asked.parameters.indexOf("maze")];
    const lines = typeof grid === "string" ? grid.trim().split("\n") : grid;
    if (!Array.isArray(lines) || !lines.every((line) => Array.isArray(line) || typeof line === "string"))
      return undefined;
    const rows = lines.map((line) => [...line]);
    return { maze: readTiles(rows, tiles, ends, assignment) };
  } catch (error) {
    if (!(error instanceof MazeError)) throw error;
    return { mistake: { text: error.problem } };
  }
}

type Ends = Record<"start" | "exit", Cell | undefined>;

function endIn(end: "start" | "exit", asked: Asked, given: readonly unknown[]): Cell | undefined {
  if (!isPassed(end, asked)) return undefined;
  const argument = (name: Parameter): unknown => given[asked.parameters.indexOf(name)];
  const pair = argument(end);
  const [row, col] = Array.isArray(pair) ? pair : [argument(`${end}_row`), argument(`${end}_col`)];
  return { row, col };
}

/** A door that leads nowhere is shut, so that the maze can be shown. */
function readPositions(packed: PackedMaze, { start }: Ends): Found {
  const rows = unpackRows(packed);
  const positions = rows.map((row) =>
    row.map((bits) => Object.fromEntries(FIELDS.map((field, bit) => [field, (bits & (1 << bit)) !== 0]))),
  );
  try {
    return { maze: Maze.fromPositions(positions, { start }) };
  } catch (error) {
    const { code, problem } = error as MazeError;
    if (code !== "bad-door") throw error;
    const maze = Maze.fromPositions(positions, { start, mismatch: "wall" });
    const board = boardOf(maze);
    const door = rows
      .flat()
      .flatMap((bits, at) => DIRECTIONS.flatMap((_, side) => (bits & (1 << side) ? { at, side } : [])))
      .find(({ at, side }) => !isOpen(board, at, side));
    const text = problem.replace(/:\n +/, ": ").replace(/\n +/g, "; ").replace("\n", ". ");
    return { maze, mistake: { text, door } };
  }
}

function readTiles(lines: unknown[][], tiles: Tiles, passed: Ends, assignment: Assignment): Maze {
  const symbols: unknown[] = [tiles.wall, tiles.floor, tiles.start, tiles.exit].filter(
    (each) => each !== undefined,
  );
  const all = lines.flatMap((line, row) => line.map((tile, col) => ({ row, col, tile })));
  const odd = all.find(({ tile }) => !symbols.includes(tile));
  if (odd) {
    const list = symbols.map((symbol) => JSON.stringify(symbol)).join(", ");
    throw new MazeError(
      "bad-maze",
      `${cellName(odd)} is ${JSON.stringify(odd.tile)}, but a tile is one of ${list}.`,
    );
  }
  const inset = assignment.promises.includes("walled") ? 1 : 0;
  const endOf = (end: keyof Ends, corner: Cell): Cell => {
    const marked = all.filter(({ tile }) => tile === tiles[end]).map(({ row, col }) => ({ row, col }));
    if (tiles[end] !== undefined && marked.length !== 1)
      throw new MazeError(
        "bad-maze",
        `It must have exactly one ${JSON.stringify(tiles[end])}, for the ${end}.`,
      );
    return passed[end] ?? marked[0] ?? corner;
  };
  const start = endOf("start", { row: inset, col: inset });
  const corner = { row: lines.length - 1 - inset, col: lines[0]?.length - 1 - inset };
  const exits = assignment.exits === "one" ? [endOf("exit", corner)] : [];
  const walls = lines.map((line) => line.map((tile) => Number(tile === tiles.wall)));
  return fromDrawing(Maze.fromTiles(walls, { start, exits }), assignment);
}
