import { expect, test } from "vitest";
import { batteryOf } from "../../src/grade/judge/battery.js";
import { shrink } from "../../src/grade/judge/shrink.js";
import { generate } from "../../src/index.js";
import { exitsOf, key, ORIGIN, referenceDistances } from "../support/reference.js";

function factsOf(maze) {
  const rows = maze.toPositions();
  const reached = referenceDistances(rows, [ORIGIN]);
  const exits = exitsOf(rows);
  return {
    exits: exits.length,
    open: exits.filter((exit) => reached.has(key(exit))).length,
    startsOnExit: rows[0][0].exit,
  };
}

const ONLY_CAN_ESCAPE = {
  "no exit": ({ exits }) => exits === 0,
  "walled-off exits": ({ exits, open }) => exits > 0 && open === 0,
  "some exits walled off": ({ exits, open }) => open > 0 && open < exits,
};

test("every seed's mazes obey the rules, and are what their group's name says", () => {
  for (let seed = 0; seed < 40; seed++) {
    for (const { name, tasks, mazes } of batteryOf(seed, false)) {
      expect(tasks.includes("escape_route")).toBe(!ONLY_CAN_ESCAPE[name]);
      const fits =
        ONLY_CAN_ESCAPE[name] ??
        (({ exits, open }) => open === exits && exits > (name === "several exits" ? 1 : 0));
      const isSound = (maze) =>
        fits(factsOf(maze)) && !factsOf(maze).startsOnExit && maze.rows * maze.cols <= 300;
      expect(
        mazes.filter((maze) => !isSound(maze)),
        `${name}, seed ${seed}`,
      ).toEqual([]);
    }
  }
});

test("the seed settles the mazes", () => {
  const cellsFor = (seed) =>
    JSON.stringify(batteryOf(seed, false).map(({ mazes }) => mazes.map((maze) => maze.toPositions())));
  expect(cellsFor(5)).toBe(cellsFor(5));
  expect(cellsFor(5)).not.toBe(cellsFor(6));
});

test("shrinking tries only mazes within the rules, and ends on a smallest one", async () => {
  const maze = generate({ rows: 15, cols: 15, seed: 1, loops: 0.5, exitCount: 4 });
  const retry = async (smaller) => {
    const { exits, open, startsOnExit } = factsOf(smaller);
    expect([exits > 0, open, startsOnExit]).toEqual([true, exits, false]);
    return smaller.cols >= 5 && smaller.rows >= 2 && exits >= 2
      ? { task: "escape_route", maze: smaller }
      : undefined;
  };
  const { maze: small } = await shrink({ task: "escape_route", maze }, retry, Infinity);
  expect([small.rows, small.cols, small.exits.length]).toEqual([2, 5, 2]);
});

test("shrinking stops at its deadline", async () => {
  const failure = { task: "can_escape", maze: generate({ rows: 9, cols: 9, seed: 1 }) };
  expect(await shrink(failure, async (maze) => ({ ...failure, maze }), 0)).toBe(failure);
});
