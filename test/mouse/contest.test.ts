import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { readMaze } from "../../src/formats/index.js";
import { distances, generate, move, solve } from "../../src/index.js";
import { command } from "../support/command.js";
import { refusal } from "../support/mazes.js";

const SIDES = ["north", "east", "south", "west"];
const contest = (options) => generate({ rows: 16, cols: 16, seed: 1, placement: "contest", ...options });
const isGoal = (maze, { row, col }) => maze.exits.some((exit) => exit.row === row && exit.col === col);

/** `hand` is 1 for the right and 3 for the left. A follower repeats itself once it has faced each way in each cell. */
function followerReachesGoal(maze, hand) {
  let [cell, heading] = [maze.start, 0];
  for (let step = 0; step < 4 * maze.rows * maze.cols; step++) {
    heading = (heading + hand) % 4;
    while (!maze.canMove(cell, SIDES[heading])) heading = (heading + 4 - hand) % 4;
    cell = move(cell, SIDES[heading]);
    if (isGoal(maze, cell)) return true;
  }
  return false;
}

const anyContest = fc
  .record({
    rows: fc.integer({ min: 5, max: 17 }),
    cols: fc.integer({ min: 5, max: 17 }),
    seed: fc.nat(),
    texture: fc.constantFrom("backtracker", "wilson", "kruskal", "prim", "division"),
    loops: fc.constantFrom(undefined, 0, 0.2, 1),
  })
  .map(contest);
const always = (check) => fc.assert(fc.property(anyContest, check), { numRuns: 200 });
const cellsOf = (maze) => maze.toPositions().flatMap((cells, row) => cells.map((_, col) => ({ row, col })));

test("the start is the bottom left, with three walls, and every cell can be reached", () =>
  always((maze) => {
    expect(maze.start).toEqual({ row: maze.rows - 1, col: 0 });
    expect(SIDES.filter((side) => maze.canMove(maze.start, side))).toEqual(["north"]);
    const field = distances(maze);
    expect(cellsOf(maze).filter((cell) => field.distance(cell) === null)).toEqual([]);
  }));

test("the goal is the centre, a room with one entrance", () =>
  always((maze) => {
    const isCentral = (at, length) => Math.abs(2 * at + 1 - length) <= 1;
    expect(maze.exits).toEqual(
      cellsOf(maze).filter(({ row, col }) => isCentral(row, maze.rows) && isCentral(col, maze.cols)),
    );
    const sides = maze.exits.flatMap((cell) =>
      SIDES.map((side) => ({ isInner: isGoal(maze, move(cell, side)), isOpen: maze.canMove(cell, side) })),
    );
    expect(sides.filter(({ isInner, isOpen }) => isInner !== isOpen)).toEqual([
      { isInner: false, isOpen: true },
    ]);
  }));

test("a wall follower of either hand never reaches the goal", () => {
  always(
    (maze) => void expect([1, 3].map((hand) => followerReachesGoal(maze, hand))).toEqual([false, false]),
  );
  const perfect = generate({ rows: 16, cols: 16, seed: 1 });
  expect(followerReachesGoal(perfect, 1)).toBe(true);
});

test("every post touches a wall, except the one in the middle of the goal", () =>
  always((maze) => {
    const bare = cellsOf(maze).filter((cell) => {
      const across = { row: cell.row + 1, col: cell.col + 1 };
      return (
        ["east", "south"].every((side) => maze.canMove(cell, side)) &&
        ["west", "north"].every((side) => maze.canMove(across, side))
      );
    });
    expect(bare).toEqual(maze.exits.length === 4 ? [maze.exits[0]] : []);
  }));

test("the goal can be cut off", () => {
  expect(solve(contest({ escapable: false })).escapable).toBe(false);
});

test.each([
  [{ rows: 4 }, "In a contest maze, rows is 4. It must be a whole number from 5 to 256."],
  [{ cols: 257 }, "cols is 257"],
  [{ exitCount: 2 }, "one goal"],
])("%j is refused", async (options, words) => {
  expect((await refusal(() => contest(options))).message).toContain(words);
});

test("a seed's contest maze never changes, and the command makes it 16x16", async () => {
  const stored = readFileSync(new URL("../fixtures/contest-seed-1.txt", import.meta.url), "utf8");
  expect((await readMaze(stored)).maze.toPositions()).toEqual(contest().toPositions());
  const { stdout } = await command([
    "generate",
    "--placement",
    "contest",
    "--seed",
    "1",
    "--to",
    "micromouse",
  ]);
  expect(stdout).toBe(stored);
});
