// What the page can ask of its worker, which holds the mazes and does everything that can take long.

import { openMaze, type ReadOptions } from "../../../src/formats/read.js";
import { FORMAT_NAMES } from "../../../src/formats/registry.js";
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
} from "../../../src/index.js";
import { DIRECTIONS } from "../../../src/maze/direction.js";
import { gridOf } from "../../../src/maze/grid-of.js";
import { walk } from "../../../src/route/walk.js";
import { boardOf } from "../../shared/board.js";
import { blankMaze, History, type Version } from "../../shared/editor/history.js";
import type { Spot, Tool } from "../../shared/editor/stroke.js";
import { SEARCHES, type SearchName } from "../searches/index.js";
import type { Recording } from "../searches/recording.js";
import { type Export, type ExportKind, exportMaze, printSheets } from "./exports.js";
import { readLink, readSpelling } from "./link.js";
import { type Examined, examine } from "./reading.js";
import {
  type About,
  type Field,
  fieldOf,
  OWN_MAZE,
  type Snapshot,
  type Source,
  snapshotOf,
  solvedOf,
} from "./snapshot.js";
import { tracingJobs } from "./tracing.js";

/** A recording takes some hundred bytes a cell while it is made. */
const MAX_RECORDED_CELLS = 2048 * 2048;

export interface CheckedRoute {
  check: RouteCheck;
  /** As far as the route can be walked. */
  path: Int32Array;
  /** NONE if every step can be taken. */
  blockedSide: number;
}

const history = new History<About>();
let extendStroke = history.beginStroke("wall");

let latestId = OWN_MAZE;

type Details = Omit<Version<About>, "maze" | "id">;

function show(maze: Maze, details: Details, id: number = ++latestId): Snapshot {
  history.add({ ...details, maze, id });
  return snapshotOf(history);
}

export const jobs = {
  ...tracingJobs,

  formats: (): string[] => FORMAT_NAMES.toSorted(),

  /** Reads a file, and leaves the present maze as it is. */
  async examine(file: Blob, options: ReadOptions): Promise<Examined> {
    const { maze, examined } = await examine(file, options);
    return maze ? { ...examined, solved: solvedOf(maze) } : examined;
  },

  /** Reads a file. If that gives a maze, it becomes the present one. */
  async open(file: Blob, source: Source): Promise<Examined & { snapshot?: Snapshot }> {
    const { maze, examined } = await examine(file, source.options);
    return { ...examined, snapshot: maze && show(maze, { name: source.name, source }) };
  },

  openOwn: async (json: string, source: Source): Promise<Snapshot> =>
    show((await openMaze(json, {})).maze, { name: source.name, source }, OWN_MAZE),

  openLink: (link: string): Snapshot => show(readLink(link), { name: "Shared maze" }),

  restore: (spelling: string, details: Details): Snapshot => show(readSpelling(spelling), details),

  generate(
    options: Required<Pick<GenerateOptions, "rows" | "cols" | "texture" | "loops" | "seed">>,
  ): Snapshot {
    const { rows, cols, texture, loops, seed } = options;
    const percent = Number((100 * loops).toPrecision(12));
    const recipe = `rows ${rows}, columns ${cols}, texture ${texture}, loops ${percent}%, seed ${seed}`;
    return show(generate(options), { name: `Maze ${seed}`, recipe });
  },

  blank: (rows: number, cols: number): Snapshot => show(blankMaze(rows, cols), { name: "My maze" }),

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
    const grid = gridOf(maze);
    const path = walk(grid, grid.start, route);
    return { check, path, blockedSide: DIRECTIONS.indexOf(route[path.length - 1]) };
  },

  export: (kind: ExportKind, withAnswer: boolean): Promise<Export> =>
    exportMaze(history.present, kind, withAnswer),

  /** None if the maze is larger. It may have changed since the page asked, so the page cannot decide that. */
  sheets(maxCells: number): Blob[] {
    const { maze } = history.present;
    return maze.rows * maze.cols > maxCells ? [] : printSheets(maze);
  },
};
