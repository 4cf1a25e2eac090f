// The mazes for an assignment on rows of Positions, such as the exercise. Each group has mazes of three kinds:
//   1. its share of every tiny maze;
//   2. mazes built to be hard in one way, up to the largest size;
//   3. random mazes from the seed, each with its twins, so that no order of trying the directions is lucky.
// Each group also has near misses with the opposite answer, so that a constant answer passes no test.
import { type GenerateOptions, generate } from "../../../generate/generate.js";
import type { Random } from "../../../generate/random.js";
import type { Maze } from "../../../maze/maze.js";
import { type Assignment, isPassed } from "../../assignment/assignment.js";
import { factsOf, goesBack, hasLoop, isEscapable, isTiny, MOST_CELLS } from "../../facts.js";
import { sampleOf } from "../../lists.js";
import type { Draft } from "./group.js";
import {
  broken,
  cutOff,
  longDeadEnd,
  mirrored,
  openRoom,
  padded,
  rowOfExits,
  sizesIn,
  snake,
  spiral,
  tangle,
  transposed,
  walledIn,
  withEachExit,
} from "./shapes.js";
import { tinyMazes } from "./tiny.js";

const OF_ROUTES = [
  "single rows and columns",
  "wide and tall mazes",
  "dead ends",
  "loops",
  "open rooms",
  "routes north and west",
  "exits in the interior",
  "several exits",
] as const;
const OF_NO_ROUTE = ["no exit", "walled-off exits", "some exits walled off"] as const;
type GroupName = (typeof OF_ROUTES | typeof OF_NO_ROUTE)[number];

/** Under a promise of one size, as many tiny mazes are padded to it as have this many cells between them. */
const TINY_CELLS_IN_ALL = 80_000;

type Recipe = Omit<GenerateOptions, "rows" | "cols" | "seed">;

/** A maze of each size, as in "2x3 4x4", and that many times over. */
function randomMazes(random: Random, times: number, sizes: string, recipe: Recipe = {}): Maze[] {
  return Array.from({ length: times }, () => sizesIn(sizes))
    .flat()
    .map((size) =>
      generate({ ...size, seed: random(2 ** 32), texture: "kruskal", placement: "random", ...recipe }),
    );
}

const bothWays = (maze: Maze): Maze[] => [maze, transposed(maze)];
const withTwins = (maze: Maze): Maze[] => [maze, mirrored(maze)].flatMap(bothWays);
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

/** What makes a maze belong in a group, beyond having a way out. A group without such a maze is not asked. */
const TYPICAL: Partial<Record<GroupName, (maze: Maze) => boolean>> = {
  "single rows and columns": (maze) => isEscapable(maze) && (maze.rows === 1 || maze.cols === 1),
  "wide and tall mazes": (maze) => isEscapable(maze) && maze.rows !== maze.cols,
  loops: (maze) => isEscapable(maze) && hasLoop(maze),
  "open rooms": (maze) => isEscapable(maze) && hasLoop(maze),
  "no exit": (maze) => maze.exits.length === 0,
  "walled-off exits": (maze) => !isEscapable(maze),
  "some exits walled off": (maze) => isEscapable(maze) && factsOf(maze).openExits.length < maze.exits.length,
};

/** The mazes padded to the size or the square that is promised, and with other starts if a start is passed. */
function fitted(mazes: readonly Maze[], { size, promises, functions }: Assignment): Maze[] {
  const isStartPassed =
    functions.some((asked) => isPassed("start", asked)) && !promises.includes("corner-start");
  return mazes.flatMap((maze, at) => {
    const side = Math.max(maze.rows, maze.cols);
    const { rows, cols } = size ?? (promises.includes("square") ? { rows: side, cols: side } : maze);
    if (
      rows < maze.rows ||
      cols < maze.cols ||
      (!size && rows * cols > Math.max(MOST_CELLS, maze.rows * maze.cols))
    )
      return [];
    const framed = rows === maze.rows && cols === maze.cols ? maze : padded(maze, rows, cols);
    if (!isStartPassed || at % 2 === 0) return [framed];
    const cell = (at >> 1) % (maze.rows * maze.cols);
    return [framed.with({ start: { row: Math.floor(cell / maze.cols), col: cell % maze.cols } })];
  });
}

export function tinyPositionMazes(assignment: Assignment): readonly Maze[] {
  const { size } = assignment;
  return fitted(
    size ? sampleOf(tinyMazes(), TINY_CELLS_IN_ALL / (size.rows * size.cols)) : tinyMazes(),
    assignment,
  );
}

export function positionDrafts(
  assignment: Assignment,
  tiny: readonly Maze[],
  random: Random,
  large: boolean,
): Draft[] {
  const mazes = largerMazes(random);
  const { size, promises } = assignment;
  for (const [name, list] of Object.entries(mazes)) mazes[name as GroupName] = fitted(list, assignment);
  for (const maze of tiny) mazes[groupOfTiny(maze)].push(maze);
  const largest = large ? fitted(largeMazes(random), assignment) : undefined;
  for (const loops of size ? [0, 0.1] : []) {
    const whole = fitted(randomMazes(random, 10, `${size?.rows}x${size?.cols}`, { loops }), assignment);
    mazes[loops > 0 ? "loops" : "dead ends"].push(...whole);
    if (!promises.includes("solvable"))
      mazes["walled-off exits"].push(...whole.map((maze) => walledIn(maze, maze.exits)));
  }
  const beyondCaps: Partial<Record<GroupName, Maze[]>> = {
    "routes north and west": [snake(40, 40)],
    // Its routes are short, so a recursive search can get through it too.
    "dead ends": randomMazes(random, 1, "105x105", { texture: "prim", placement: "farthest" }),
  };
  const drafts = [...OF_ROUTES, ...OF_NO_ROUTE].map((name) => ({
    name,
    mazes: mazes[name],
    large: beyondCaps[name],
    isTypical: TYPICAL[name],
    isAboutNoRoute: OF_NO_ROUTE.some((other) => other === name),
  }));
  return largest ? [...drafts, { name: "large mazes", mazes: largest, isAboutNoRoute: true }] : drafts;
}
