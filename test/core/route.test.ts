import fc from "fast-check";
import { expect, test } from "vitest";
import {
  checkRoute,
  mazeInfo,
  parseRoute,
  routeToCells,
  routeToLetters,
  routeToMoves,
  routeToRuns,
} from "../../src/index.js";
import { anyMaze, refusal, tiles } from "../support/mazes.js";
import { referenceSteps, STEPS, stepFrom, walkRoute } from "../support/reference.js";

const at = (row, col) => ({ row, col });
const anyRoute = fc.array(fc.constantFrom(...Object.keys(STEPS)), { maxLength: 6 });

test("both ways round a square are right, and the route is not unique", () => {
  const maze = tiles("S./.X");
  for (const route of [
    ["east", "south"],
    ["south", "east"],
  ]) {
    expect(checkRoute(maze, route)).toEqual({ valid: true, steps: 2, shortest: 2, exit: at(1, 1) });
  }
  expect(mazeInfo(maze).shortest).toEqual({ steps: 2, turns: 1, unique: false });
});

test("doubling back is fine", () => {
  expect(checkRoute(tiles("S.X"), parseRoute("EWEEWE"))).toMatchObject({
    valid: true,
    steps: 6,
    shortest: 2,
  });
});

test.each([
  [["east", "south"], "wall", 1, at(0, 1), "Step 2 goes south from (0,1), into a wall."],
  [["north"], "off-grid", 0, at(0, 0), "Step 1 goes north from (0,0), off the edge of the maze."],
  [
    ["East"],
    "not-a-direction",
    0,
    at(0, 0),
    'Step 1 is "East", which is not "north", "east", "south" or "west".',
  ],
  [["east", "east", "south"], "not-at-exit", 3, at(1, 2), "The route ends at (1,2), which is not an exit."],
])("%j is wrong: %s", (route, reason, index, cell, message) => {
  expect(checkRoute(tiles("S.X/.#."), route)).toEqual({ valid: false, reason, index, cell, message });
});

test("the checker agrees with the reference walker", () => {
  fc.assert(
    fc.property(anyMaze(3), anyRoute, (maze, route) => {
      const rows = maze.toPositions();
      const end = walkRoute(rows, route, maze.start);
      expect(checkRoute(maze, route).valid).toBe(end !== null && rows[end.row][end.col].exit);
    }),
    { numRuns: 2000 },
  );
});

test("a route converts to letters, runs, cells and a robot's moves", () => {
  const route = ["east", "east", "south", "north", "west"];
  expect(routeToLetters(route)).toBe("EESNW");
  expect(routeToRuns(route.slice(0, 3))).toEqual([
    { direction: "east", steps: 2 },
    { direction: "south", steps: 1 },
  ]);
  expect(routeToCells(route.slice(1, 3), at(5, 5))).toEqual([at(5, 5), at(5, 6), at(6, 6)]);
  expect(routeToMoves(route, "east").join(" ")).toBe(
    "forward forward right forward right right forward left forward",
  );
  expect([routeToLetters([]), routeToRuns([]), routeToCells([])]).toEqual(["", [], [at(0, 0)]]);
});

test.each([
  "east east south",
  "East,EAST;\r\nsouth\n",
  "EES",
  "e e s",
  '["east", "east", "south"]',
  "['east', 'east', 'south']",
  "('E','E','S',)",
  "2 east, 1 south",
  "2ES",
  "2e1s",
])("%j is a route", (text) => expect(parseRoute(text)).toEqual(["east", "east", "south"]));

test("what is written can be read", () => {
  fc.assert(fc.property(anyRoute, (route) => void expect(parseRoute(JSON.stringify(route))).toEqual(route)));
});

test.each([
  ["", "bad-route", "no steps"],
  ["east\n up", "bad-route", '"up" at line 2, character 2'],
  ["east 3, south", "bad-route", '"3"'],
  ["east 3", "bad-route", '"3"'],
  ["-2 east", "bad-route", '"-"'],
  ["northeast", "bad-route", '"northeast"'],
  ["99999999999 east", "too-large", "the limit is"],
  [null, "bad-route", "null"],
])("%j is no route", async (text, code, words) => {
  expect(await refusal(() => parseRoute(text))).toMatchObject({
    code,
    message: expect.stringContaining(words),
  });
});

test("a list of too many words is refused by its count", async () => {
  expect((await refusal(() => parseRoute("e ".repeat(34_000_000)))).message).toContain("34000000 steps");
});

test("a route must be a list", async () => {
  expect((await refusal(() => checkRoute(tiles("S.X"), "EE"))).code).toBe("bad-route");
  expect((await refusal(() => routeToLetters(["up"]))).code).toBe("bad-route");
});

test("a maze's measures", () => {
  expect(mazeInfo(tiles("S..#X/.#.#./...##/#X###"))).toEqual({
    rows: 4,
    cols: 5,
    floorCells: 11,
    start: at(0, 0),
    exits: [
      { row: 0, col: 4, reachable: false },
      { row: 3, col: 1, reachable: true },
    ],
    regions: 2,
    deadEnds: 3,
    junctions: 1,
    loops: 1,
    shortest: { steps: 4, turns: 2, unique: true },
  });
});

test("a route is unique just when trying every walk of its length finds one", () => {
  const escapes = (rows, cell, steps) =>
    !cell
      ? 0
      : steps === 0
        ? +rows[cell.row][cell.col].exit
        : Object.keys(STEPS).reduce(
            (sum, way) => sum + escapes(rows, stepFrom(rows, cell, way), steps - 1),
            0,
          );
  fc.assert(
    fc.property(anyMaze(4), (maze) => {
      const rows = maze.toPositions();
      const steps = referenceSteps(rows, maze.start);
      expect(mazeInfo(maze).shortest?.unique).toBe(
        steps === null ? undefined : escapes(rows, maze.start, steps) === 1,
      );
    }),
  );
});
