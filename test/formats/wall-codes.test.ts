// Mazes with thin walls that list each cell's sides, in whatever notation their author chose.
import { expect, test } from "vitest";
import { readMaze } from "../../src/formats/index.js";
import { generate } from "../../src/index.js";
import { lines } from "../support/files.js";
import { refusal } from "../support/mazes.js";

const SIDES = ["north", "east", "south", "west"];
const CELLS = generate({ rows: 7, cols: 9, seed: 5 }).toPositions();
const sidesOf = (positions) => positions.map((row) => row.map((cell) => SIDES.map((side) => cell[side])));
const each = (write) => sidesOf(CELLS).map((row) => row.map(write));
const table = (write, between) => lines(...each(write).map((row) => row.join(between)));
const json = (write) => JSON.stringify(each(write));
const code = (bits, isWall) => (open) =>
  bits.reduce((sum, bit, side) => sum + (open[side] === isWall ? 0 : bit), 0);
const wallsOf = (open, names) => Object.fromEntries(names.map((name, side) => [name, !open[side]]));
const TWO_TABLES = `7 9\n${table((open) => Number(!open[1]), " ")}\n${table((open) => Number(!open[2]), " ")}`;

test.each([
  ["bits for walls, in CSV", table(code([1, 4, 8, 2], true), ",")],
  ["bits for passages, with spaces", table(code([8, 2, 4, 1], false), " ")],
  ["hex digits in another order", table((open) => code([1, 8, 2, 4], true)(open).toString(16), "")],
  ["bits in a program", `int[][] maze = ${json(code([2, 1, 8, 4], true))};\nint steps;`],
  ["bits under a key", json((open) => ({ walls: code([1, 2, 4, 8], true)(open) }))],
  ["four flags in any order", json(([n, e, s, w]) => [w, e, n, s].map(Number))],
  ["keys that say wall", json((open) => wallsOf(open, ["topWall", "rightWall", "bottomWall", "leftWall"]))],
  [
    "keys with underscores",
    json((open) => wallsOf(open, ["has_wall_n", "has_wall_e", "has_wall_s", "has_wall_w"])),
  ],
  ["0 and 1 for the sides", json(([N, E, S, W]) => ({ N: +!N, E: +!E, S: +!S, W: +!W }))],
  ["a list of walls", json((open) => ({ walls: [..."NESW"].filter((_, side) => !open[side]) }))],
  ["a list of four flags", json((open) => ({ walls: open.map((side) => !side) }))],
  ["the open sides as words", json((open) => ({ moves: SIDES.filter((_, side) => open[side]).join() }))],
  ["a table of right walls and one of bottom walls", TWO_TABLES],
])("reads %s", async (_, file) => {
  expect(sidesOf((await readMaze(file)).maze.toPositions())).toEqual(sidesOf(CELLS));
});

test("a note says which bit is which", async () => {
  expect((await readMaze(table(code([1, 4, 8, 2], true), ","))).notes[0]).toBe(
    "Read each value as the sum of a cell's walls: north 1, east 4, south 8, west 2.",
  );
});

test("one wrong value is reported as a door, with its line", async () => {
  const values = each(code([1, 4, 8, 2], true));
  values[3][4] ^= 4;
  expect((await refusal(() => readMaze(lines(...values)))).message).toMatch(/line 4: \(3,[45]\) opens/);
});

test("a field that a learner adds to a Position is no wall", async () => {
  const file = '[[{"east": true, "eastWall": true}, {"west": true, "exit": true}]]';
  expect((await readMaze(file)).maze.toPositions()[0][0].east).toBe(true);
});
