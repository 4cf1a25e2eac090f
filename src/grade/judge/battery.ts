// The mazes that a solution is asked about. Each group has mazes of three kinds:
//   1. its share of every tiny maze;
//   2. mazes built to be hard in one way, up to the largest size;
//   3. random mazes from the seed, each with its twins, so that no order of trying the directions is lucky.
// Each group also has near misses with the opposite answer, so that a constant answer passes no test.
import { escapeRoute } from "../../exercise.js";
import { type GenerateOptions, generate } from "../../generate/generate.js";
import { type Random, seededRandom } from "../../generate/random.js";
import { cellName } from "../../maze/direction.js";
import { MazeError } from "../../maze/error.js";
import { Maze } from "../../maze/maze.js";
import { checkWhole } from "../../maze/options.js";
import { TASKS, type Task } from "../host.js";
import { cellCount, factsOf, hasLoop, isEscapable, isTiny, mayAsk } from "./facts.js";
import {
  broken,
  cutOff,
  longDeadEnd,
  mirrored,
  openRoom,
  rowOfExits,
  snake,
  spiral,
  tangle,
  transposed,
  walledIn,
  withEachExit,
} from "./shapes.js";
import { tinyMazes } from "./tiny.js";

export interface Group {
  name: string;
  tasks: readonly Task[];
  /** The small ones first. Ask escape_route only those that `mayAsk` allows. */
  mazes: Maze[];
}

const OF_BOTH = [
  "single rows and columns",
  "wide and tall mazes",
  "dead ends",
  "loops",
  "open rooms",
  "routes north and west",
  "exits in the interior",
  "several exits",
] as const;
const OF_CAN_ESCAPE = ["no exit", "walled-off exits", "some exits walled off"] as const;
type GroupName = (typeof OF_BOTH | typeof OF_CAN_ESCAPE)[number];

type Recipe = Omit<GenerateOptions, "rows" | "cols" | "seed">;

/** A maze of each size, as in "2x3 4x4", and that many times over. */
function randomMazes(random: Random, times: number, sizes: string, recipe: Recipe = {}): Maze[] {
  return Array.from({ length: times }, () => sizes.split(" "))
    .flat()
    .map((size) => {
      const [rows, cols] = size.split("x").map(Number);
      return generate({
        rows,
        cols,
        seed: random(2 ** 32),
        texture: "kruskal",
        placement: "random",
        ...recipe,
      });
    });
}

const bothWays = (maze: Maze): Maze[] => [maze, transposed(maze)];
const withTwins = (maze: Maze): Maze[] => [maze, mirrored(maze)].flatMap(bothWays);
const goesBack = (maze: Maze): boolean =>
  escapeRoute(maze).some((step) => step === "north" || step === "west");
const isInside = ({ rows, cols, exits: [{ row, col }] }: Maze): boolean =>
  row > 0 && col > 0 && row < rows - 1 && col < cols - 1;

function groupOfTiny(maze: Maze): GroupName {
  const open = factsOf(maze).openExits.length;
  if (maze.exits.length === 0) return "no exit";
  if (open === 0) return "walled-off exits";
  if (open < maze.exits.length) return "some exits walled off";
  if (open > 1) return "several exits";
  if (maze.rows === 1 || maze.cols === 1) return "single rows and columns";
  if (hasLoop(maze)) return "loops";
  if (goesBack(maze)) return "routes north and west";
  return maze.rows === maze.cols ? "dead ends" : "wide and tall mazes";
}

function largerMazes(random: Random): Record<GroupName, Maze[]> {
  const make = (times: number, sizes: string, recipe?: Recipe): Maze[] =>
    randomMazes(random, times, sizes, recipe);
  /** Adds a twin with no way out for each tiny maze, and for every third of the others, which cost more to ask. */
  const withMisses = (...lists: Maze[][]): Maze[] =>
    lists
      .flat()
      .flatMap((maze, at) => (isTiny(maze) || at % 3 === 0 ? [maze, cutOff(maze, random)] : [maze]));
  const eachExitAlone = (maze: Maze): Maze[] =>
    maze.exits.flatMap((exit) => {
      const others = maze.exits.filter((other) => other !== exit);
      return [walledIn(maze, others), cutOff(maze, random, others)].filter(isEscapable);
    });
  const exitless = [
    ...make(3, "3x3 3x4 4x6"),
    ...make(2, "3x3 4x4 6x6", { loops: 0.2 }),
    ...make(1, "12x12"),
  ];
  const walledOff = [...make(6, "3x3 3x4 5x7"), ...make(4, "3x3 4x4 6x6", { exitCount: 3, loops: 0.2 })];
  const crowded = [2, 3, 4, 6].flatMap((exitCount) => make(1, "3x3 4x5 7x6", { exitCount, loops: 0.3 }));
  return {
    "single rows and columns": withMisses(
      [2, 3, 7, 12, 40, 300].map((cols) => snake(1, cols)).flatMap(bothWays),
      make(2, "1x9 9x1"),
    ),
    "wide and tall mazes": withMisses(
      [snake(2, 150), snake(100, 3), snake(4, 15), spiral(2, 9), spiral(3, 30)].flatMap(bothWays),
      make(2, "2x4 2x5 2x9 3x7 4x15 3x20").flatMap(withTwins),
    ),
    "dead ends": withMisses(
      [longDeadEnd(3, 3), longDeadEnd(6, 6), longDeadEnd(17, 17)].flatMap(bothWays),
      make(5, "3x3 3x3 4x4 5x5", { texture: "prim" }).flatMap(withTwins),
      make(1, "7x7 9x9").flatMap(withTwins),
      make(1, "17x17", { placement: "farthest" }).flatMap(bothWays),
      make(1, "4x4 5x5").flatMap(withEachExit),
    ),
    loops: withMisses(
      make(4, "3x3 3x4 4x4 5x5", { loops: 0.3 }).flatMap(withTwins),
      make(1, "6x5 7x7 12x12", { loops: 0.1 }).flatMap(withTwins),
      make(12, "3x4 4x4 5x5", { loops: 0.6 })
        .map((maze) => broken(maze, random))
        .filter(isEscapable),
      make(1, "4x5", { loops: 0.3 }).flatMap(withEachExit),
    ),
    "open rooms": withMisses(
      [openRoom(2, 2), openRoom(3, 3), openRoom(3, 4), openRoom(4, 3), openRoom(4, 4)].flatMap(withEachExit),
      [openRoom(17, 17)],
      bothWays(mirrored(openRoom(17, 17))),
      // A search that takes its marks off as it backs out must try every path through this room.
      [walledIn(openRoom(9, 9), [{ row: 8, col: 8 }])],
    ),
    "routes north and west": withMisses(
      [spiral(3, 3), spiral(5, 5), spiral(15, 20), snake(15, 20), tangle(17, 17, random)].flatMap(bothWays),
      [3, 4, 4, 5, 6, 8, 12]
        .map((side) => tangle(side, side, random))
        .flatMap(bothWays)
        .filter(goesBack),
      make(3, "3x3 3x4 4x4 6x6", { texture: "backtracker", placement: "farthest" })
        .flatMap(withTwins)
        .filter(goesBack),
    ),
    "exits in the interior": withMisses(
      [
        ...make(4, "3x3"),
        ...make(1, "4x4 5x5"),
        ...make(1, "4x5 5x5", { loops: 0.4 }),
        openRoom(3, 3),
        openRoom(5, 4),
      ]
        .flatMap(withEachExit)
        .filter(isInside),
      [spiral(9, 9)],
    ),
    "several exits": withMisses(
      [2, 3, 5].flatMap((exitCount) => make(1, "1x8 3x3 5x4 6x6", { exitCount })).flatMap(withTwins),
      make(2, "3x3 4x4 8x9", { exitCount: 4, loops: 0.2 }),
    ),
    "no exit": exitless.flatMap((maze) => [maze, maze.with({ exits: [] })]),
    "walled-off exits": walledOff.flatMap((maze) => [maze, cutOff(maze, random), walledIn(maze, maze.exits)]),
    "some exits walled off": [
      ...crowded.flatMap((maze) => [...eachExitAlone(maze), cutOff(maze, random)]),
      ...Array.from({ length: 12 }, (_, open) => rowOfExits(12, open)).flatMap(bothWays),
    ],
  };
}

function largeMazes(random: Random): Maze[] {
  const texture = "backtracker";
  return [
    ...randomMazes(random, 1, "1x5000 60x150 100x100", { texture, placement: "farthest" }),
    openRoom(100, 100),
    ...randomMazes(random, 1, "100x100", { texture, placement: "corner", loops: 0.1, escapable: false }),
  ];
}

export function batteryOf(seed: number, large: boolean): Group[] {
  checkWhole("The seed", seed, 0, 2 ** 32 - 1);
  const random = seededRandom(seed);
  const mazes = largerMazes(random);
  for (const maze of tinyMazes()) mazes[groupOfTiny(maze)].push(maze);
  const group = (name: string, tasks: readonly Task[], list: Maze[]): Group => {
    const distinct = new Map(list.map((maze) => [factsOf(maze).packed, maze]));
    return { name, tasks, mazes: [...distinct.values()].sort((a, b) => cellCount(a) - cellCount(b)) };
  };
  return [
    ...OF_BOTH.map((name) => group(name, TASKS, mazes[name])),
    ...OF_CAN_ESCAPE.map((name) => group(name, ["can_escape"], mazes[name])),
    ...(large ? [group("large mazes", TASKS, largeMazes(random))] : []),
  ];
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
