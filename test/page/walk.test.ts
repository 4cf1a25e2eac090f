import { expect, test } from "vitest";
import { Walk } from "../../web/page/modes/play/walk.js";
import { boardOf } from "../../web/shared/board.js";
import { tiles } from "../support/mazes.js";

const [NORTH, EAST, SOUTH, WEST] = [0, 1, 2, 3];
const walk = (...sides) => new Walk(boardOf(tiles("S../#X#")), sides);

test("a dead end that is walked back out of leaves the path, but its steps count", () => {
  const { path, sides, visited } = walk(EAST, EAST, WEST, SOUTH);
  expect([path, sides.length, [...visited]]).toEqual([[0, 1, 4], 4, [0, 1, 2, 4]]);
});

test("a kept walk stops at a wall that has been drawn since, and at an exit", () => {
  expect(walk(SOUTH, EAST).path).toEqual([0]);
  expect(walk(EAST, SOUTH, NORTH).path).toEqual([0, 1, 4]);
});
