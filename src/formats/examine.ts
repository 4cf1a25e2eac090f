// What the page needs to show a file as it was read, or as it most likely is.
import { settleDoors } from "../maze/doors.js";
import { MazeError } from "../maze/error.js";
import { indexAt, NONE, setExits } from "../maze/grid.js";
import { type Maze, mazeOf } from "../maze/maze.js";
import type { Reading, Role, Symbols, Wants } from "./format.js";
import { type Contents, type OpenedMaze, openMaze, type Progress, type ReadOptions } from "./read.js";
import type { FormatName } from "./registry.js";

export interface FileView {
  format: FormatName;
  /** It has no ends unless the file was answered. */
  maze: Maze;
  symbols?: Symbols;
  picture?: Reading["picture"];
}

/** Like `openMaze`, but a question or a refusal is returned, with a view of the grid if one was found. */
export async function examineMaze(
  file: Contents,
  options: ReadOptions,
  wants: Wants = {},
): Promise<{ opened?: OpenedMaze; error?: MazeError; view?: FileView }> {
  const progress: Progress = {};
  try {
    return { opened: await openMaze(file, options, wants, progress), view: viewOf(progress) };
  } catch (error) {
    if (!(error instanceof MazeError)) throw error;
    return { error, view: viewOf(progress) };
  }
}

function viewOf({ format, reading, way }: Progress): FileView | undefined {
  if (!format || !reading) return undefined;
  const { grid, marks = [], picture, unknown, symbols } = reading;
  if (!way) {
    grid.start = NONE;
    setExits(grid, []);
    settleDoors(grid, "wall", () => true);
  }
  const exits = new Set(way?.grid.exits);
  const roleOf = (name: string): Role | undefined => {
    const cells = marks
      .find((mark) => mark.name === name)
      ?.cells.map(({ row, col }) => indexAt(grid, row, col));
    if (cells?.every((at) => at === way?.grid.start)) return "start";
    if (cells?.every((at) => exits.has(at))) return "exit";
    return way && unknown && (way.walls.includes(name) ? "wall" : "floor");
  };
  const found: Symbols["list"] =
    symbols?.list ?? marks.map(({ name, cells }) => ({ name, count: cells.length }));
  const list = found.map((symbol) => ({ ...symbol, role: symbol.role ?? roleOf(symbol.name) }));
  return { format, maze: mazeOf(way?.grid ?? grid), symbols: { list, ids: symbols?.ids }, picture };
}
