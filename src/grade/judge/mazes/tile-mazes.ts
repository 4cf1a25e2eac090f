// The mazes for an assignment on a grid of tiles. They are of three kinds:
//   1. every tiny grid, with its ends wherever they may be;
//   2. grids built to be hard in one way: snakes, open rooms, and routes along each edge;
//   3. random grids from the seed.
// A maze goes into the first group that it fits, and each group gets near misses with no way out.
import { escapeRoute } from "../../../exercise.js";
import { type Random, seededRandom } from "../../../generate/random.js";
import type { Cell } from "../../../maze/direction.js";
import type { Maze } from "../../../maze/maze.js";
import { routeToCells } from "../../../route/convert.js";
import { type Assignment, canSayNo, insetOf } from "../../assignment/assignment.js";
import type { TilePlan } from "../../assignment/mazes.js";
import { cellCount, factsOf, goesBack, hasLoop, isEscapable, isTiny, smallerFirst } from "../../facts.js";
import { sampleOf } from "../../lists.js";
import type { Draft } from "./group.js";
import { type Size, sizesIn } from "./shapes.js";
import { TileMaker } from "./tile-maker.js";
import {
  alongTwoEdges,
  braided,
  grown,
  mirroredPlan,
  planWith,
  scattered,
  tileSnake,
  transposedPlan,
  withWayCut,
} from "./tile-shapes.js";

/** About as many calls on tiny mazes as the exercise makes. */
const TINY_CALLS = 12_000;
/** Under a promise of one size even a tiny maze is that size, so each kind has only this many tiles in all. */
const TILES_OF_A_KIND = 100_000;
/** A recursive search could be too deep for a larger maze of the promised size, unless its routes are short. */
const DEEPEST = 900;
/** The sizes of random grids, and how many of each style there are at each. */
const RANDOM_SIZES: readonly [times: number, sizes: string][] = [
  [12, "4x4 4x5 5x4 5x5"],
  [7, "3x6 6x3 5x7 7x5 6x6 7x7"],
  [3, "2x9 9x2 8x8 9x9 4x12 12x4"],
  [1, "1x12 12x1 12x12 13x13 17x17 12x20 20x12 3x30 30x3"],
];

const openRoom = (size: Size): TilePlan => planWith(size, () => false);

/** One for each way in which the functions have their ends. */
function makersOf(assignment: Assignment): TileMaker[] {
  // A function that is also asked about mazes with no way out stands for one that is not.
  const ranked = assignment.functions.toSorted((a, b) => Number(canSayNo(a)) - Number(canSayNo(b)));
  const makers = ranked.map((asked) => new TileMaker(asked, assignment));
  return [...new Map(makers.map((maker) => [`${maker.isStartFree} ${maker.isExitFree}`, maker])).values()];
}

const mostOfAKind = ({ size }: Assignment): number =>
  size ? Math.max(60, Math.floor(TILES_OF_A_KIND / (size.rows * size.cols))) : Infinity;

export function tinyTileMazes(assignment: Assignment): Maze[] {
  const most = Math.min(TINY_CALLS / assignment.functions.length, mostOfAKind(assignment));
  return makersOf(assignment)
    .flatMap((maker) => maker.tiny(most))
    .sort(smallerFirst);
}

/** The plan turned and reversed in every way. The maker drops those whose ends may not be there. */
function everyWay(plan: TilePlan): TilePlan[] {
  const turned = [plan, transposedPlan(plan)].flatMap((each) => [each, mirroredPlan(each)]);
  return turned.flatMap((each) => [each, { ...each, start: each.exit, exit: each.start }]);
}

function builtMazes(maker: TileMaker): Maze[] {
  const { largestRouted: largest } = maker;
  const whole = largest && largest.rows * largest.cols <= DEEPEST ? [largest] : [];
  // A search that takes its marks off as it backs out must try every path through this room.
  const trap = planWith({ rows: 9, cols: 9 }, (row, col) => row + col === 15);
  const plans = [
    ...[...sizesIn("5x3 5x5 9x9 5x40 21x21 1x12 1x40 1x290"), ...whole].map(tileSnake),
    ...[...sizesIn("3x3 4x4 3x7 6x6 13x13 2x100"), ...whole].map(alongTwoEdges),
    ...[...sizesIn("4x4 5x5 4x7 9x9 17x17"), ...whole].map(openRoom),
    trap,
  ];
  return plans.flatMap(everyWay).flatMap((plan) => maker.makeRouted(plan));
}

function randomMazes(maker: TileMaker, assignment: Assignment, random: Random, share = 1): Maze[] {
  const styles = (size: Size): (() => TilePlan)[] => [
    () => grown(size, "bushy", random),
    () => grown(size, "winding", random),
    () => braided(grown(size, "winding", random), random),
    () => braided(grown(size, "bushy", random), random),
    () => scattered(size, 20, random),
    () => scattered(size, 35, random),
  ];
  const squared = (size: Size): Size => {
    const side = Math.round(Math.sqrt(size.rows * size.cols));
    return maker.room || maker.fits(size) ? size : { rows: side, cols: side };
  };
  const sizes = RANDOM_SIZES.flatMap(([times, text]) =>
    sizesIn(text).flatMap((size) => Array<Size>(times).fill(squared(size))),
  );
  const whole = maker.largestRouted;
  const recipes = [
    ...sizes.filter((size) => maker.fits(size)),
    ...(whole ? sizes.map(() => whole) : []),
  ].flatMap((size) => {
    const isLoopless = assignment.promises.includes("no-loops");
    return styles(size).slice(0, size.rows * size.cols > DEEPEST ? 1 : isLoopless ? 2 : undefined);
  });
  const stride = Math.ceil(recipes.length / Math.min(mostOfAKind(assignment), share * recipes.length));
  const chosen = stride > 1 ? recipes.filter(() => random(stride) === 0) : recipes;
  return chosen.flatMap((planOf) => maker.draw(planOf, random, random(2) === 0));
}

/** What a maze with a way out must be like to go into each group. */
function groupsOf(assignment: Assignment, makers: readonly TileMaker[]): [string, (maze: Maze) => boolean][] {
  const inset = insetOf(assignment);
  const hasOneExit = assignment.exits === "one";
  const margin = hasOneExit ? 2 * inset : 2;
  const hasFreeEnd = makers.some(({ isStartFree, isExitFree }) => isStartFree || isExitFree);
  const isOnEdge = ({ rows, cols }: Maze, { row, col }: Cell): boolean =>
    row === inset || col === inset || row === rows - 1 - inset || col === cols - 1 - inset;
  const areTouching = (a: Cell, b: Cell): boolean =>
    Math.abs(a.row - b.row) <= 1 && Math.abs(a.col - b.col) <= 1;
  const startOf = (maze: Maze): Cell => maze.start as Cell;
  return [
    ["single rows and columns", ({ rows, cols }) => Math.min(rows, cols) === 1 + 2 * inset],
    ["ends side by side", (maze) => hasOneExit && hasFreeEnd && areTouching(startOf(maze), maze.exits[0])],
    ["starts on the edge", (maze) => !hasOneExit && isOnEdge(maze, startOf(maze))],
    ["several exits", (maze) => factsOf(maze).openExits.length > 1],
    ["open rooms", (maze) => cellCount(maze) >= (maze.rows - margin) * (maze.cols - margin) && hasLoop(maze)],
    ["loops", hasLoop],
    [
      "routes along the edges",
      (maze) => routeToCells(escapeRoute(maze), startOf(maze)).every((cell) => isOnEdge(maze, cell)),
    ],
    ["wide and tall mazes", ({ rows, cols }) => rows !== cols && !assignment.size],
    ["routes north and west", goesBack],
    ["dead ends", () => true],
  ];
}

export function tileDrafts(
  assignment: Assignment,
  tiny: readonly Maze[],
  random: Random,
  large: boolean,
): Draft[] {
  const makers = makersOf(assignment);
  const steady = seededRandom(0);
  const constant = [
    ...tiny,
    ...makers.flatMap((maker) => [...builtMazes(maker), ...randomMazes(maker, assignment, steady, 0.1)]),
  ];
  const groups = groupsOf(assignment, makers).map(([name, fits]) => ({ name, fits, mazes: [] as Maze[] }));
  const sort = (mazes: readonly Maze[], among: typeof groups): void => {
    for (const maze of mazes.filter(isEscapable)) among.find(({ fits }) => fits(maze))?.mazes.push(maze);
  };
  sort(constant, groups);
  // A rubric names groups, so which groups there are must not depend on the seed.
  const present = groups.filter(({ mazes }) => mazes.length > 0);
  sort(
    makers.flatMap((maker) => randomMazes(maker, assignment, random)),
    present,
  );

  const cutOff = (mazes: readonly Maze[]): Maze[] =>
    mazes.flatMap((maze) => withWayCut(maze, assignment, random));
  const closed = constant.filter((maze) => !isEscapable(maze));
  const beyondCaps = beyondCapsOf(makers, assignment, random);
  const drafts: Draft[] = present.map(({ name, mazes }) => {
    const larger = mazes.filter((maze) => !isTiny(maze));
    const misses = cutOff([...sampleOf(mazes.filter(isTiny), 40), ...sampleOf(larger, 40)]);
    return {
      name,
      mazes: [...mazes, ...(misses.length > 0 ? misses : sampleOf(closed, 10))],
      large: beyondCaps[name],
    };
  });
  const larger = present.flatMap(({ mazes }) => mazes.filter((maze) => !isTiny(maze)));
  drafts.push({
    name: "no route",
    mazes: [...closed, ...cutOff(sampleOf(larger, 150)), ...sampleOf(tiny.filter(isEscapable), 10)],
    isAboutNoRoute: true,
    isTypical: (maze) => !isEscapable(maze),
  });
  if (!large || assignment.size) return drafts;
  const largest = makers.flatMap((maker) => [
    ...[
      tileSnake({ rows: 97, cols: 97 }),
      tileSnake({ rows: 1, cols: 5000 }),
      openRoom({ rows: 98, cols: 98 }),
    ].flatMap((plan) => maker.makeRouted(plan)),
    ...maker.draw(() => grown({ rows: 98, cols: 98 }, "winding", random), random, true),
  ]);
  return [
    ...drafts,
    { name: "large mazes", mazes: [...largest, ...cutOff(largest.slice(-1))], isAboutNoRoute: true },
  ];
}

function beyondCapsOf(
  makers: readonly TileMaker[],
  { size }: Assignment,
  random: Random,
): Partial<Record<string, Maze[]>> {
  if (size) return {};
  // The second has short routes, so a recursive search can get through it too.
  const bushy = (): TilePlan => grown({ rows: 135, cols: 135 }, "bushy", random);
  return {
    "routes north and west": makers.flatMap((maker) => maker.makeRouted(tileSnake({ rows: 53, cols: 53 }))),
    "dead ends": makers.flatMap((maker) => maker.draw(bushy, random, true)),
  };
}

/** A maze of about this size for a learner to try, if one can keep the promises. */
export function sampleTileMaze(
  assignment: Assignment,
  { rows, cols }: Size,
  random: Random,
): Maze | undefined {
  // The function with the fewest free ends may be asked the fewest mazes.
  const freedom = (maker: TileMaker): number => Number(maker.isStartFree) + Number(maker.isExitFree);
  const [maker] = makersOf(assignment).sort((a, b) => freedom(a) - freedom(b));
  const margin = insetOf(assignment) > 0 || assignment.exits !== "one" ? 2 : 0;
  const wanted = {
    rows: Math.max(2, rows - margin),
    cols: Math.max(2, (assignment.promises.includes("square") ? rows : cols) - margin),
  };
  const size = maker.largestRouted ?? wanted;
  return [
    ...maker.draw(() => grown(size, "bushy", random), random, true),
    ...maker.make(alongTwoEdges(maker.room ?? size)),
  ][0];
}
