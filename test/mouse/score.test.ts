// The expected values were worked out from mms's source (Window.cpp and Stats.cpp at commit 4ed1df48).
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { generate } from "../../src/index.js";
import { parOf } from "../../src/mouse/par.js";
import { worstFirst } from "../../src/mouse/result.js";
import { simulate, startIn } from "../../src/mouse/simulate.js";
import { scoreOf } from "../../src/mouse/stats.js";
import { worldOf } from "../../src/mouse/world.js";
import { FIVE, play, worldFrom } from "./support.js";

const world = await worldFrom(FIVE);

/** Distance, effective distance and turns. */
function stats(commands, maze = world) {
  const { state } = play(maze, commands);
  const stat = (name) => simulate(state, `getStat ${name}`).reply;
  const three = (prefix) =>
    ["distance", "effective-distance", "turns"].map((name) => stat(`${prefix}-${name}`)).join(" ");
  return {
    total: three("total"),
    current: three("current-run"),
    best: three("best-run"),
    score: stat("score"),
  };
}

const STAIRS = "moveForward, turnRight, moveForward, turnLeft, moveForward, turnRight, moveForward";
const ROUND = "moveForward 4, turnRight, moveForward 4, turnRight, moveForward 2, turnRight, moveForward 2";
const HOME =
  "turnLeft, turnLeft, moveForward, turnLeft, moveForward, turnRight, moveForward, turnLeft, moveForward";

test("at first the counters are 0, the best run is -1 and the score is 2000", () => {
  expect(stats("wasReset")).toEqual({ total: "0 0 0", current: "0 0 0", best: "-1 -1 -1", score: "2000" });
});

test.each([
  ["moveForwardHalf", "1 1 0"],
  ["moveForward", "2 2 0"],
  ["moveForwardHalf 3", "3 2.5 0"],
  ["moveForward 2", "4 3 0"],
  ["moveForward, moveForward", "4 4 0"],
  ["moveForwardHalf, turnRight45, moveForwardHalf 2", "3 3 1"],
  ["turnLeft45, turnRight45, turnLeft, turnRight90", "0 0 4"],
  ["wallFront 8, mazeWidth, setColor 0 0 r, getStat score", "0 0 0"],
  ["moveForward 5", "10 6 0"],
])("%s costs %s", (commands, total) => expect(stats(commands).total).toBe(total));

test.each([
  [
    "the score is the best run, plus a tenth of everything",
    STAIRS,
    { total: "8 8 3", current: "8 8 3", best: "8 8 3", score: "12.1" },
  ],
  [
    "turns before the first move count only in the totals",
    `turnLeft, turnRight, ${STAIRS}`,
    { total: "8 8 5", best: "8 8 3", score: "12.3" },
  ],
  [
    "after the goal only the totals grow, and the score with them",
    `${STAIRS}, moveForward 2, turnLeft`,
    { total: "12 11 4", current: "8 8 3", score: "12.5" },
  ],
  [
    "a better run replaces the best",
    `${ROUND}, moveForward, turnLeft, moveForward, turnRight, moveForward, turnLeft, moveForward, turnLeft, turnLeft, ${STAIRS}`,
    { total: "40 32 11", best: "8 8 3", score: "15.3" },
  ],
  [
    "a worse run does not",
    `${STAIRS}, ${HOME}, turnLeft, turnLeft, ${ROUND}`,
    { current: "24 16 3", best: "8 8 3", score: "15.5" },
  ],
  [
    "nor does an equal one",
    `${STAIRS}, ${HOME}, turnLeft, turnLeft, moveForwardHalf, turnRight45, turnLeft, turnRight, turnLeft, turnRight, turnLeft45, turnRight45, moveForwardHalf, moveForwardHalf 2`,
    { current: "4 4 7", best: "8 8 3" },
  ],
  [
    "stopping in the start abandons the run",
    "moveForward, turnLeft, turnLeft, moveForward, turnLeft, turnLeft",
    { total: "4 4 4", current: "4 4 2" },
  ],
  [
    "a move from the start begins a new one",
    "moveForward, turnLeft, turnLeft, moveForward, turnLeft, turnLeft, moveForward 2",
    { current: "4 3 0" },
  ],
  [
    "a move that is refused at once does not",
    "moveForward, turnLeft, turnLeft, moveForward, moveForward",
    { current: "4 4 2" },
  ],
  [
    "driving through the goal does not reach it",
    "moveForward, turnRight, moveForward, turnLeft, moveForward, turnRight, moveForward 2",
    { best: "-1 -1 -1", score: "2000" },
  ],
  [
    "the goal's west edge is in the goal",
    "moveForwardHalf, turnRight45, moveForwardHalf 3",
    { best: "4 3.5 1", score: "4.95" },
  ],
  [
    "its east edge is not",
    "moveForward 4, turnRight, moveForward 4, turnRight, moveForward 2, turnRight, moveForwardHalf 3",
    { score: "2000" },
  ],
  [
    "a crash that stops in the goal reaches it, and pays for the whole move",
    "moveForwardHalf, turnRight45, moveForwardHalf 10",
    { best: "11 7 1", score: "8.8" },
  ],
  ["a reset abandons the run", "moveForward, ackReset, turnLeft", { total: "2 2 1", current: "2 2 0" }],
  [
    "the next run pays 15 for any number of resets",
    `ackReset, ackReset, ${STAIRS}`,
    { total: "8 23 3", best: "8 23 3", score: "28.6" },
  ],
  [
    "the run after that does not",
    `ackReset, ${STAIRS}, ${HOME}, turnLeft, turnLeft, ${STAIRS}`,
    { total: "24 39 13", best: "8 8 3" },
  ],
  ["with no next run, a reset is free", `${STAIRS}, ackReset`, { score: "12.1" }],
  [
    "the score may pass 2000, and has six digits",
    "moveForwardHalf, turnRight45, moveForwardHalf 30001",
    { best: "30002 15002.5 1", score: "16503.8" },
  ],
  [
    "from a million up, a float has an exponent and a whole number is lost",
    "moveForward 1500000",
    { total: "-1 1.5e+06 0" },
  ],
])("%s", (_, commands, wanted) => expect(stats(commands)).toMatchObject(wanted));

test("moving about in the goal is no further run", () => {
  const commands = `${STAIRS}, turnLeft, turnRight, moveForward, turnLeft, turnLeft, moveForward`;
  expect(play(world, commands).state.stats.runs).toBe(1);
});

test("the worst result is a missed goal, then a stopped mouse, then the most times par", () => {
  const reached = (score, par, ending = "exited") => ({ escapable: true, reached: true, score, par, ending });
  const inOrder = [
    { ...reached(2000, 10), reached: false },
    reached(10, 10, "out of time"),
    reached(30, 10),
    reached(200, 100),
    { escapable: false, reached: false, score: 2000, par: null, ending: "out of commands" },
  ];
  expect(inOrder.toReversed().sort(worstFirst)).toEqual(inOrder);
});

describe("par", () => {
  test("takes the diagonal, and stops on the goal's edge", () => {
    expect(parOf(world)).toMatchObject({
      score: 4.95,
      commands: ["moveForwardHalf 1", "turnRight45", "moveForwardHalf 3"],
    });
  });

  test("pays only a tenth for a turn at the start", async () => {
    const corridor = await worldFrom("o---o---o---o---o\n| S           G |\no---o---o---o---o");
    // 5 half steps cost 3.5, and the totals are 3.5 and 1 turn.
    expect(parOf(corridor)).toMatchObject({ score: 3.95, commands: ["turnRight", "moveForwardHalf 5"] });
  });

  test("is null if the goal is cut off, and one turn if the start is in the goal", () => {
    const shut = generate({ rows: 6, cols: 6, seed: 1, placement: "contest", escapable: false });
    expect(parOf(worldOf(shut))).toBeNull();
    expect(parOf(worldOf(shut.with({ exits: [shut.start] })))?.score).toBe(0.1);
  });

  /** Tries every command from every pose, with the simulator as the only judge of what each costs. */
  function bestScore(maze) {
    const moves = Array.from({ length: 12 }, (_, index) => `moveForwardHalf ${index + 1}`);
    const cheapest = new Map();
    let best = null;
    const queue = [startIn(maze)];
    for (const state of queue) {
      for (const line of ["turnLeft", "turnRight", "turnLeft45", "turnRight45", ...moves]) {
        const next = simulate(state, line).state;
        const key = JSON.stringify(next.pose);
        const score = scoreOf({ ...next.stats, best: next.stats.current });
        if (next.stats.best) best = Math.min(best ?? score, score);
        else if (score < (cheapest.get(key) ?? Infinity)) cheapest.set(key, score) && queue.push(next);
      }
    }
    return best;
  }

  test("is the lowest score that any commands can earn", () => {
    const side = fc.integer({ min: 2, max: 6 });
    const options = fc.record({
      rows: side,
      cols: side,
      seed: fc.nat(),
      loops: fc.constantFrom(0, 0.3, 0.6, 1),
      placement: fc.constant("random"),
    });
    fc.assert(
      fc.property(options.map(generate), (maze) => {
        fc.pre(maze.exits[0].row < maze.rows - 1 || maze.exits[0].col > 0);
        expect(parOf(worldOf(maze))?.score).toBe(bestScore(worldOf(maze)));
      }),
      { numRuns: 60 },
    );
  });
});
