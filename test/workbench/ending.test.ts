import { expect, test } from "vitest";
import { EXERCISE } from "../../src/grade/assignment/assignment.js";
import { unpack } from "../../src/grade/packed.js";
import { endingOf } from "../../web/workbench/replay/ending.js";

/** Two rows of four. Its route is east, south, east, east. */
const MAZE = unpack("2ea8/2bao");

function lastStepFor(...route) {
  const reply = {
    kind: "returned",
    text: JSON.stringify(route),
    steps: route.map(([initial]) => initial).join(""),
  };
  const ending = endingOf(MAZE, "escape_route", reply, 2, {
    language: "python",
    names: {},
    assignment: EXERCISE,
  });
  return ending.at(ending.length - 1);
}

test("a returned route is walked to the exit, or to the wall that stops it", () => {
  expect(lastStepFor("east", "south", "east", "east")).toMatchObject({
    status: { title: "Out!" },
    scene: { path: [0, 1, 5, 6, 7], fault: undefined },
  });
  expect(lastStepFor("east", "east", "south")).toMatchObject({
    status: { title: "The route fails" },
    scene: { path: [0, 1, 2], fault: { at: 2, side: 2 } },
  });
});
