// What the page can ask of its worker, which holds the mazes and does everything that can take long.

import { type ReadOptions, readMaze } from "../../src/formats/index.js";
import {
  type Cell,
  checkRoute,
  type Direction,
  type GenerateOptions,
  generate,
  type Maze,
  MazeError,
  parseRoute,
  type RouteCheck,
  solve,
} from "../../src/index.js";
import { DIRECTIONS } from "../../src/maze/direction.js";
import { NONE } from "../../src/maze/grid.js";
import { boardOf, pathOf } from "../board.js";
import { History } from "../editor/history.js";
import type { Spot, Tool } from "../editor/stroke.js";
import { SEARCHES, type SearchName } from "../searches/index.js";
import type { Recording } from "../searches/recording.js";
import { type Export, type ExportKind, exportMaze, printSheets } from "./exports.js";
import { readLink } from "./link.js";
import { type About, type Field, fieldOf, type Snapshot, snapshotOf } from "./snapshot.js";

/** A recording takes some hundred bytes a cell while it is made. */
const MAX_RECORDED_CELLS = 2048 * 2048;

export interface CheckedRoute {
  check: RouteCheck;
  /** As far as the route can be walked. */
  path: Int32Array;
  blockedSide: number;
}

const history = new History<About>();
let extendStroke = history.beginStroke("wall");

function show(maze: Maze, name: string): Snapshot {
  history.add({ maze, name });
  return snapshotOf(history);
}

export const jobs = {
  async open(
    file: Blob | string,
    name: string,
    options: ReadOptions,
  ): Promise<{ snapshot: Snapshot; notes: string[] }> {
    const { maze, notes } = await readMaze(typeof file === "string" ? file : await bytesOf(file), options);
    return { snapshot: show(maze, name), notes };
  },

  openLink: (link: string, name: string): Snapshot => show(readLink(link), name),

  generate: (options: GenerateOptions): Snapshot => show(generate(options), `Maze ${options.seed}`),

  beginStroke(tool: Tool): void {
    extendStroke = history.beginStroke(tool);
  },

  /** Null if nothing changes. */
  extendStroke: (spots: Spot[]): Snapshot | null => (extendStroke(spots) ? snapshotOf(history) : null),

  travel(way: "undo" | "redo"): Snapshot {
    history[way]();
    return snapshotOf(history);
  },

  hint(start: Cell): Direction | undefined {
    const solution = solve(history.present.maze, { start });
    return solution.escapable ? solution.route[0] : undefined;
  },

  heat: (): Field => fieldOf(history.present.maze, history.present.maze.exits),

  record(search: SearchName): Recording {
    const { maze } = history.present;
    if (!maze.start) throw new MazeError("no-start", "This maze has no start.");
    if (maze.rows * maze.cols > MAX_RECORDED_CELLS)
      throw new MazeError(
        "too-large",
        "A search can be replayed on up to 2048 × 2048 cells. Edit shows this maze's route.",
      );
    return SEARCHES[search](boardOf(maze));
  },

  check(text: string): CheckedRoute {
    const { maze } = history.present;
    const route = parseRoute(text);
    const check = checkRoute(maze, route);
    const walked = check.valid ? route.length : check.index;
    const blockedSide = walked < route.length ? DIRECTIONS.indexOf(route[walked]) : NONE;
    return { check, path: pathOf(boardOf(maze), route.slice(0, walked)), blockedSide };
  },

  export: (kind: ExportKind, withAnswer: boolean): Promise<Export> =>
    exportMaze(history.present, kind, withAnswer),

  /** None if the maze is larger. It may have changed since the page asked, so the page cannot decide that. */
  sheets(maxCells: number): Blob[] {
    const { maze } = history.present;
    return maze.rows * maze.cols > maxCells ? [] : printSheets(maze);
  },
};

async function bytesOf(file: Blob): Promise<ArrayBuffer> {
  try {
    return await file.arrayBuffer();
  } catch {
    throw new MazeError(
      "io",
      "The browser cannot read it. It may be a folder, too large, or changed since you chose it.",
    );
  }
}
