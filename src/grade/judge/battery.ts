// The mazes that a solution is asked about.
import { type GenerateOptions, generate } from "../../generate/generate.js";
import { type Random, seededRandom } from "../../generate/random.js";
import { type Cell, cellName, DIRECTIONS } from "../../maze/direction.js";
import { MazeError } from "../../maze/error.js";
import { Maze } from "../../maze/maze.js";
import { checkWhole } from "../../maze/options.js";
import { distances } from "../../search/distances.js";
import { solve } from "../../search/solve.js";
import { TASKS, type Task } from "../host.js";
import { cellCount, mayAsk } from "./facts.js";

export const START: Cell = { row: 0, col: 0 };

export interface Group {
  name: string;
  tasks: readonly Task[];
  /** The small ones first. */
  mazes: Maze[];
}

export function reachableExits(maze: Maze): Cell[] {
  const fromStart = distances(maze, { from: [START] });
  return maze.exits.filter((exit) => fromStart.distance(exit) !== null);
}

export function openRoom(rows: number, cols: number, exitCount = 1): Maze {
  return generate({ rows, cols, seed: 0, loops: 1, exitCount });
}

function walledIn(maze: Maze, cells: readonly Cell[]): Maze {
  return maze.with({
    close: cells.flatMap((cell) => DIRECTIONS.map((direction) => ({ ...cell, direction }))),
  });
}

type Recipe = Omit<GenerateOptions, "rows" | "cols" | "seed">;
/** Changes a maze to suit its group, or turns it down. */
type Finish = (maze: Maze, random: Random) => Maze | false;

const needsNorthAndWest: Finish = (maze) => {
  const found = solve(maze);
  return found.escapable && found.route.includes("north") && found.route.includes("west") && maze;
};

const exitInside: Finish = (maze, random) =>
  maze.with({ exits: [{ row: 1 + random(maze.rows - 2), col: 1 + random(maze.cols - 2) }] });

/** Leaves one exit open: the first or the last, since a solution may look at only one of those. */
function onlyOpen(which: 0 | -1): Finish {
  return (maze) => {
    const changed = walledIn(maze, maze.exits.toSpliced(which, 1));
    return reachableExits(changed).length === 1 && changed;
  };
}

export function batteryOf(seed: number, large: boolean): Group[] {
  checkWhole("The seed", seed, 0, 2 ** 32 - 1);
  const random = seededRandom(seed);
  const make = (sizes: string, recipe: Recipe = {}, finish: Finish = (maze) => maze): Maze[] =>
    sizes.split(" ").map((size) => {
      const [rows, cols] = size.split("x").map(Number);
      for (;;) {
        const maze = finish(generate({ rows, cols, seed: random(2 ** 32), ...recipe }), random);
        if (maze) return maze;
      }
    });
  const group = (name: string, tasks: readonly Task[], ...lists: Maze[][]): Group => ({
    name,
    tasks,
    mazes: lists.flat().sort((a, b) => cellCount(a) - cellCount(b)),
  });
  const anywhere = { placement: "random" } as const;
  const groups = [
    group("single rows and columns", TASKS, make("1x2 2x1 1x3 3x1 1x12 12x1"), make("1x7 7x1", anywhere)),
    group("wide and tall mazes", TASKS, make("2x3 3x2 2x9 9x2 4x15 15x4"), make("3x20 20x3", anywhere)),
    group("dead ends", TASKS, make("2x2 3x3 3x3 4x4 6x6 9x9 14x14", { texture: "prim", ...anywhere })),
    group("loops", TASKS, make("3x3 3x4 4x4 5x5 6x5 7x7", { loops: 0.3, ...anywhere })),
    group(
      "open rooms",
      TASKS,
      make("2x2 3x3 4x3 17x17", { loops: 1 }),
      make("3x4 4x4", { loops: 1, ...anywhere }),
    ),
    group("routes north and west", TASKS, make("3x3 3x4 4x4 6x6 9x8 13x13", anywhere, needsNorthAndWest)),
    group(
      "exits in the interior",
      TASKS,
      make("3x3 5x5 9x9", {}, exitInside),
      make("3x3 5x4", { loops: 1 }, exitInside),
    ),
    group(
      "several exits",
      TASKS,
      make("1x4 2x2 3x3 5x4", { exitCount: 2 }),
      make("3x3 6x6 8x9", { exitCount: 4, ...anywhere }),
    ),
    group(
      "no exit",
      ["can_escape"],
      [openRoom(1, 2, 0), openRoom(2, 2, 0)],
      make("3x3 4x6 9x9", { exitCount: 0, loops: 0.1 }),
    ),
    group(
      "walled-off exits",
      ["can_escape"],
      make("1x2 2x1 2x2 3x3 5x7 9x9", { escapable: false }),
      make("3x3 6x6", { escapable: false, exitCount: 3, loops: 0.2 }),
      make("3x3 4x4", { loops: 1 }, (maze) => walledIn(maze, maze.exits)),
    ),
    group(
      "some exits walled off",
      ["can_escape"],
      ...([0, -1] as const).map((which) =>
        make("2x3 4x4 6x6", { exitCount: 2, loops: 0.3 }, onlyOpen(which)),
      ),
      make("5x5", { exitCount: 4, loops: 0.3 }, onlyOpen(0)),
    ),
  ];
  if (!large) return groups;
  const big = [make("1x5000 60x150 100x100", { placement: "farthest" }), make("100x100", { loops: 1 })];
  return [...groups, group("large mazes", TASKS, ...big, make("100x100", { loops: 0.1, escapable: false }))];
}

/** A teacher's maze, as a group of its own. */
export function groupOf(name: string, maze: Maze, exitsKnown: boolean): Group {
  const { start, exits } = maze;
  if (start?.row !== 0 || start.col !== 0) {
    const found = start ? `starts at ${cellName(start)}` : "has no start";
    throw new MazeError("bad-maze", `The maze ${found}, but the exercise always starts at (0,0).`);
  }
  if (!exitsKnown) throw new MazeError("no-exit", "The file does not mark an exit.");
  if (exits.some(({ row, col }) => row === 0 && col === 0)) {
    throw new MazeError("bad-maze", "The maze has an exit at (0,0), which the exercise rules out.");
  }
  // The exercise has no solid tiles: each becomes a cell with no way in.
  const mazes = [Maze.fromPositions(maze.toPositions())];
  return { name, tasks: TASKS.filter((task) => mayAsk(task, maze)), mazes };
}
