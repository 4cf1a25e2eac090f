import { AdvisedError } from "../../../maze/advice.js";
import { cellName, DIRECTIONS } from "../../../maze/direction.js";
import { hasSolid } from "../../../maze/from-tiles.js";
import { EXIT, type Grid } from "../../../maze/grid.js";
import { checkLimit, LIMITS } from "../../../maze/limits.js";
import type { Target } from "../../format.js";
import { giveIf } from "../../shared/advice.js";

const POSITION_CLASS = `class Position:
    def __init__(self, north=False, east=False, south=False, west=False, exit=False):
        self.north = north
        self.east = east
        self.south = south
        self.west = west
        self.exit = exit
`;

export function* writePython({ maze, grid, note, lose }: Target): Generator<string> {
  if (grid.start !== 0) {
    const found = maze.start ? `starts at ${cellName(maze.start)}` : "has no start";
    throw new AdvisedError(
      "cannot-write",
      `The exercise's mazes start at (0,0), and this one ${found}. The "json" format keeps any start.`,
      { advice: [giveIf("If (0,0) will do", "start", "0,0")] },
    );
  }
  checkLimit(
    grid.cells.length * "Position(), ".length,
    LIMITS.fileBytes,
    "bytes or more",
    "As Python the maze",
  );
  if (hasSolid(grid)) lose("Python has no solid cells: each is written as a Position with no way in.");
  yield* `${POSITION_CLASS}\n`.split("\n");
  let length = 0;
  for (const line of mazeLiteral(grid)) {
    length += line.length + 1;
    yield line;
  }
  if (length + POSITION_CLASS.length + 2 > LIMITS.pythonBytes)
    note("Python can run this file, but it is too large for wayout to read back.");
}

/** The lines of `maze = [...]`. */
export function* mazeLiteral({ rows, cols, cells }: Grid): Generator<string> {
  const calls = new Map<number, string>();
  const callFor = (cell: number): string => {
    const fields = [...DIRECTIONS.filter((_, side) => cell & (1 << side)), ...(cell & EXIT ? ["exit"] : [])];
    const call = `Position(${fields.map((field) => `${field}=True`).join(", ")})`;
    calls.set(cell, call);
    return call;
  };
  yield "maze = [";
  for (let row = 0; row < rows; row++) {
    const line = Array.from(
      cells.subarray(row * cols, (row + 1) * cols),
      (cell) => calls.get(cell) ?? callFor(cell),
    );
    yield `    [${line.join(", ")}],`;
  }
  yield "]";
}
