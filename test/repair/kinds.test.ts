import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { MISTAKES } from "./mistakes.js";
import { searchAll } from "./searching.js";
import { mistaken } from "./styles.js";

const MAZES_A_TEST = 12;

test("each kind of edit finds the line of its own mistake", async (context) => {
  const results = await searchAll(
    context,
    Object.entries(MISTAKES).map(([kind, each]) => ({ ...each, kind })),
    MAZES_A_TEST,
  );
  const found = Object.values(MISTAKES).map(({ lines }, at) => {
    const [repair] = results[at]?.repairs ?? [];
    return lines.includes(repair?.suspect.number) ? repair.kind : repair;
  });
  expect(found).toEqual(Object.keys(MISTAKES));
});

test("no kind of edit lacks a mistake above", () => {
  const catalogue = readFileSync("src/grade/guest/wayout_guest/repair/catalogue.py", "utf8");
  const kinds = /^ROUNDS.*?= (.*?)^\)/ms.exec(catalogue)[1].replace(/#.*/g, "").match(/\w+/g);
  expect(kinds.sort()).toEqual(Object.keys(MISTAKES).sort());
});

const UNNAMED = {
  "two places would do": mistaken("parents", "search(maze) is not None", "search(maze) is not False"),
  "two mistakes in one search": mistaken("tiles", "(r - 1, c)", "(r + 1, c)", "nc >= width", "nc > width"),
  "a search that could write to a file": mistaken(
    "tiles",
    "return -1",
    'return None\n        open("log.txt", "w")',
  ),
};

test("no line is named without proof", async (context) => {
  const results = await searchAll(context, Object.values(UNNAMED), MAZES_A_TEST);
  expect(results.map(({ repairs }) => repairs)).toEqual([[], [], []]);
});

test("the same solution takes the very same work, though its edits loop, double and wait", async (context) => {
  const solution = mistaken("tiles", "frontier = following", "frontier += frontier + following #!");
  const [first, second] = await searchAll(context, [solution, solution], MAZES_A_TEST);
  expect(first.work).toBeGreaterThan(100_000);
  expect(second.work).toBe(first.work);
});
