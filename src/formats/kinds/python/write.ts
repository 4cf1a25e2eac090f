import { AdvisedError } from "../../../maze/advice.js";
import { type Cell, cellName, DIRECTIONS } from "../../../maze/direction.js";
import { hasSolid } from "../../../maze/from-tiles.js";
import { EXIT, type Grid, newGrid } from "../../../maze/grid.js";
import { checkLimit, LIMITS } from "../../../maze/limits.js";
import type { Reading, Source, Target } from "../../format.js";
import { giveIf } from "../../shared/advice.js";
import { countOf } from "../../shared/decode.js";

const POSITION_CLASS = `class Position:
    def __init__(self, north=False, east=False, south=False, west=False, exit=False):
        self.north = north
        self.east = east
        self.south = south
        self.west = west
        self.exit = exit
`;

export function* writePython({ maze, grid, lose }: Target): Generator<string> {
  if (grid.start !== 0) {
    const found = maze.start ? `starts at ${cellName(maze.start)}` : "has no start";
    throw new AdvisedError(
      "cannot-write",
      `The exercise's mazes start at (0,0), and this one ${found}. The "json" format keeps any start.`,
      { advice: [giveIf("If (0,0) will do", "start", "0,0")] },
    );
  }
  const leastBytes = grid.cells.length * "Position(), ".length;
  checkLimit(leastBytes, LIMITS.fileBytes, "bytes or more", "As Python the maze");
  if (hasSolid(grid)) lose("Python has no solid cells: each is written as a Position with no way in.");
  yield* `${POSITION_CLASS}\n`.split("\n");
  yield* mazeLiteral(grid);
}

/** Reads back just what `writePython` wrote, without the parser, whose tree would not fit in memory for a large maze. */
export function readOwnPython({ text, lines }: Source): Reading | undefined {
  const head = `${POSITION_CLASS}\n\nmaze = [\n`;
  if (!text.startsWith(head) || !text.trimEnd().endsWith("\n]")) return undefined;
  const end = lines.findLastIndex((line) => line.text === "]");
  const rows = lines.slice(countOf(head, "\n"), end);
  const grid = newGrid(rows.length, countOf(rows[0]?.text ?? "", "("));
  if (grid.cells.length === 0) return undefined;
  const cellOf = new Map(
    [...Array(16).keys()].flatMap((sides) => [sides, sides | EXIT]).map((cell) => [callFor(cell), cell]),
  );
  const exits: Cell[] = [];
  for (const [row, line] of rows.entries()) {
    const calls = /^ {4}\[(.*)\],$/.exec(line.text)?.[1].split(/(?<=\)), /) ?? [];
    if (calls.length !== grid.cols) return undefined;
    for (const [col, call] of calls.entries()) {
      const cell = cellOf.get(call);
      if (cell === undefined) return undefined;
      if (cell & EXIT) checkLimit(exits.push({ row, col }), LIMITS.marks, "exits or more", "The file");
      grid.cells[row * grid.cols + col] = cell & ~EXIT;
    }
  }
  return { grid, kind: "positions", exits, lineOf: ({ row }) => rows[row].number };
}

function callFor(cell: number): string {
  const fields = [...DIRECTIONS.filter((_, side) => cell & (1 << side)), ...(cell & EXIT ? ["exit"] : [])];
  return `Position(${fields.map((field) => `${field}=True`).join(", ")})`;
}

/** The lines of `maze = [...]`. */
function* mazeLiteral({ rows, cols, cells }: Grid): Generator<string> {
  const calls: string[] = [];
  yield "maze = [";
  for (let row = 0; row < rows; row++) {
    const line = Array.from(
      cells.subarray(row * cols, (row + 1) * cols),
      (cell) => (calls[cell] ??= callFor(cell)),
    );
    yield `    [${line.join(", ")}],`;
  }
  yield "]";
}
