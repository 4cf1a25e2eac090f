// Says whether a solution on tiles is right, from the rubric's words alone. It shares no code with the grader.
import { isDeepStrictEqual } from "node:util";
import { seededRandom } from "../../src/generate/random.js";

const MOVES = [
  [-1, 0],
  [0, 1],
  [1, 0],
  [0, -1],
];
const MOST_STEPS = 30_000;
const same = (a, b) => a[0] === b[0] && a[1] === b[1];

/** The steps to each tile that can be reached, by "row,col". */
export function distancesIn(floor, start) {
  const steps = new Map([[String(start), 0]]);
  const queue = [start];
  for (const [row, col] of queue) {
    for (const next of MOVES.map(([down, right]) => [row + down, col + right])) {
      if (!floor[next[0]]?.[next[1]] || steps.has(String(next))) continue;
      steps.set(String(next), steps.get(`${row},${col}`) + 1);
      queue.push(next);
    }
  }
  return steps;
}

function randomCase(random, longest, { tiles, exits = "one", promises = [], functions: [{ call }] }) {
  const inset = promises.includes("walled") ? 1 : 0;
  const rows = 1 + random(longest) + 2 * inset;
  const cols = promises.includes("square") ? rows : 1 + random(longest) + 2 * inset;
  const isOnEdge = ([row, col]) => row === 0 || col === 0 || row === rows - 1 || col === cols - 1;
  const [density, edgeDensity] = [random(5), inset ? 10 : exits === "one" ? 0 : random(11)];
  const floor = Array.from({ length: rows }, (_, row) =>
    Array.from(
      { length: cols },
      (_, col) => random(10) >= Math.max(density, isOnEdge([row, col]) ? edgeDensity : 0),
    ),
  );
  const anywhere = () => [rows, cols].map((side) => inset + random(side - 2 * inset));
  const start = tiles.start || call.includes("start") ? anywhere() : [inset, inset];
  const exit = tiles.exit || call.includes("exit") ? anywhere() : [rows - 1 - inset, cols - 1 - inset];
  if (exits === "one" && same(start, exit)) return [];
  for (const [row, col] of exits === "one" ? [start, exit] : [start]) floor[row][col] = true;
  const isExit = (cell) =>
    exits === "one" ? same(cell, exit) : isOnEdge(cell) && (exits === "border" || !same(cell, start));
  const nearest = [...distancesIn(floor, start)].find(([key]) => isExit(key.split(",").map(Number)));
  return [{ floor, start, exit, isExit, shortest: nearest?.[1] }];
}

export function labelledGrids(rubric, count) {
  const random = seededRandom(2024);
  const longestAt = (at) => (at % 20 === 0 ? 16 : at % 3 === 0 ? 8 : 5);
  return Array.from({ length: count }, (_, at) => randomCase(random, longestAt(at), rubric)).flat();
}

function argumentsFor({ floor, start, exit }, { tiles, functions: [{ call }] }) {
  const symbol = (cell, isFloor) =>
    (same(cell, start) && tiles.start) ||
    (same(cell, exit) && tiles.exit) ||
    (isFloor ? tiles.floor : tiles.wall);
  const lists = floor.map((cells, row) => cells.map((isFloor, col) => symbol([row, col], isFloor)));
  const strings = lists.map((row) => row.join(""));
  const maze = { lists, strings, text: strings.join("\n") }[tiles.rows ?? "lists"];
  const values = { maze, start: [...start], exit: [...exit], start_row: start[0], start_col: start[1] };
  return /\((.*)\)/
    .exec(call)[1]
    .split(", ")
    .map((name) => values[name]);
}

function isRight(
  answer,
  { floor, start, isExit, shortest },
  { returns, none = null, directions, shortest: isShortest },
) {
  if (returns === "boolean") return answer === (shortest !== undefined);
  if (shortest === undefined) return isDeepStrictEqual(answer, none);
  if (returns === "steps" || returns === "cell-count")
    return answer === shortest + (returns === "steps" ? 0 : 1);
  const cells = returns === "cells" ? answer : [start];
  for (const step of returns === "cells" ? [] : answer)
    cells.push(MOVES[directions.indexOf(step)].map((move, axis) => cells.at(-1)[axis] + move));
  const isStep = ([row, col], at) =>
    floor[row][col] &&
    (at === 0 || Math.abs(row - cells[at - 1][0]) + Math.abs(col - cells[at - 1][1]) === 1);
  return (
    same(cells[0], start) &&
    cells.every(isStep) &&
    isExit(cells.at(-1)) &&
    (!isShortest || cells.length === shortest + 1)
  );
}

/** The first grid that the solution gets wrong, if there is one. */
export function tileCounterexample(define, rubric, cases) {
  let steps = 0;
  return cases.find((each) => {
    steps = 0;
    try {
      const { solve } = define(() => {
        if (++steps > MOST_STEPS) throw new Error("It does not end.");
      });
      return !isRight(solve(...argumentsFor(each, rubric)), each, rubric.functions[0]);
    } catch {
      return true;
    }
  });
}
