import { expect, test } from "vitest";
import { choicesIn, givingRole, placingEnd } from "../../web/page/modes/reading/options.js";
import { boardOf } from "../../web/shared/board.js";
import { tiles } from "../support/mazes.js";

test("an end that is put on the other one changes places with it", () => {
  const board = boardOf(tiles("S../..X"));
  const [start, exit] = [
    { row: 0, col: 0 },
    { row: 1, col: 2 },
  ];
  expect(placingEnd({}, board, "start", exit)).toEqual({ start: exit, exits: [start] });
  expect(placingEnd({}, board, "exit", start)).toEqual({ start: exit, exits: [start] });
  expect(placingEnd({ wall: "#" }, board, "exit", { row: 1, col: 0 })).toEqual({
    wall: "#",
    exits: [{ row: 1, col: 0 }],
  });
});

test("a role changes one symbol, unless that would leave no floor or no wall", () => {
  const symbols = [
    { name: "#", role: "wall" },
    { name: ".", role: "floor" },
  ];
  expect(givingRole({}, symbols, ".", "wall")).toEqual({ wall: ".", floor: "#" });
  expect(givingRole({}, [...symbols, { name: "~", role: "floor" }], "~", "wall")).toEqual({ wall: "~" });
  const colours = [
    { name: "#ffffff", role: "wall" },
    { name: "#000000", role: "floor" },
  ];
  expect(givingRole({ wall: "light" }, colours, "#000000", "wall")).toEqual({
    wall: "#000000",
    floor: "#ffffff",
  });
});

test("a choice begins with a capital, unless it begins with a symbol", () => {
  const advice = ["x is the wall", "the start is A"].map((label) => ({
    label,
    options: [{ name: "wall", value: "x" }],
  }));
  expect(choicesIn([...advice, { options: [{ name: "start" }] }], { start: "A" })).toEqual([
    { label: "x is the wall", options: { start: "A", wall: "x" } },
    { label: "The start is A", options: { start: "A", wall: "x" } },
  ]);
});
