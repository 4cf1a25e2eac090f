import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { readRubric, rubricOf } from "../../src/grade/assignment/rubric.js";
import { MazeError } from "../../src/index.js";
import { ROOT } from "../support/command.js";

const TESTS = [
  ...["dead ends", "loops", "open rooms", "several exits", "no exit"].map((group) => ({
    group,
    task: "can_escape",
  })),
  ...["dead ends", "loops", "open rooms", "several exits"].map((group) => ({ group, task: "escape_route" })),
];

const FILES = {
  "task.md": "",
  "task.pdf": "%PDF-1.7",
  "starter.py": "",
  "alone.py": "def solve(maze): return 1",
  "broken.js": 'import { a } from "solution";\nconst = () => 1;',
  "wrapper.js":
    'import { Maze, walk as go } from "solution";\nimport all from "./solution.js";\n// solution.no\nconst solve = () => all.find(Maze, go);',
  "wrapper.py":
    "import solution as s\nfrom solution import (\n    Maze,\n    walk as go,\n)\n# solution.no\ns.grid = lambda: s.find(Maze, go)",
  "silent.py": "import solution\ndef solve(maze):\n    solution.solve(maze)",
};

async function read(text) {
  const { assignment, json } = await readRubric(text, async (path) => {
    if (!(path in FILES)) throw new MazeError("io", `Cannot read ${path}`);
    return Buffer.from(FILES[path]);
  });
  return { assignment, ...rubricOf(TESTS, json) };
}

test("a rubric of version 1 keeps its meaning", async () => {
  const { tests, assignment } = await read(readFileSync(join(ROOT, "test/fixtures/rubric-v1.json"), "utf8"));
  expect(assignment).toMatchObject({ functions: [{}, { shortest: true }], truthy: true, iterables: true });
  expect(
    tests.map(({ task, group, points, visibility }) => `${task}, ${group}: ${points} ${visibility}`),
  ).toEqual([
    "can_escape, dead ends: 2.5 visible",
    "can_escape, loops: 1 after_due_date",
    "can_escape, open rooms: 0 hidden",
    "can_escape, several exits: 1 visible",
    "can_escape, no exit: 2 after_published",
    "escape_route, dead ends: 2.5 visible",
    "escape_route, loops: 3 after_due_date",
    "escape_route, open rooms: 0 hidden",
    "escape_route, several exits: 1 visible",
  ]);
});

test("comments and trailing commas are allowed", async () => {
  const text = '{ version: 1, groups: {\n// "loops": { "points": 9 },\n"loops": { "points": 4 }, } }';
  expect((await read(text)).tests[1].points).toBe(2);
});

const groups = (text) => `{ "version": 1, "groups": { ${text} } }`;

test("a function that a group's points leave out keeps its one point", async () => {
  const { tests } = await read(groups('"loops": { "points": { "escape_route": 3 } }'));
  expect(tests.filter(({ group }) => group === "loops").map(({ points }) => points)).toEqual([1, 3]);
});

test.each([
  ["[]", "The rubric is an empty list. It must be an object"],
  ['{\n"version": 1', "Line 2 is not valid JSON"],
  ["{}", 'The rubric has no version. Add "version": 1'],
  ['{ "version": "1" }', '"version" is "1". It must be the number 1.'],
  ['{ "version": 2, "new": 1 }', "The rubric is version 2, but this wayout reads only version 1."],
  [
    '{ "version": 1, "shortst": true }',
    'unknown field, "shortst". It may have "version", "groups", "shortest"',
  ],
  ['{ "version": 1, "truthy": "yes" }', '"truthy" is "yes". It must be true or false.'],
  [groups('"deadends": {}'), 'There is no group called "deadends". The groups are "dead ends", "loops"'],
  [groups('"large mazes": {}'), "To run it, give --large."],
  [groups('"loops": 3'), 'The group "loops" is 3. It must be an object, as in { "points": 4'],
  [groups('"loops": { "hidden": true }'), 'unknown field, "hidden". It may have "points", "visibility".'],
  [groups('"loops": { "points": -1 }'), '"points" of "loops" is -1. It must be a number from 0'],
  [groups('"loops": { "points": null }'), '"points" of "loops" is null.'],
  [groups('"no exit": { "points": { "escape_route": 1 } }'), 'It may have "can_escape".'],
  [groups('"loops": { "visibility": "secret" }'), 'It must be one of "visible", "after_due_date"'],
  [groups('"loops": { "points": 1 }, "loops": { "points": 2 }'), 'The group "loops" is listed twice.'],
])("refuses %s", async (text, message) => {
  await expect(read(text)).rejects.toThrow(message);
});

test("a rubric of version 1 with every field of a teacher's own assignment keeps its meaning", async () => {
  const { assignment } = await read(readFileSync(join(ROOT, "test/fixtures/rubric-v1-tiles.json"), "utf8"));
  expect(assignment).toMatchObject({
    tiles: { wall: "#", floor: " ", start: "A", exit: "B", rows: "strings" },
    exits: "one",
    promises: ["square", "walled", "solvable", "no-loops", "corner-start"],
    size: { rows: 12, cols: 12 },
    functions: [
      {
        name: "solve",
        parameters: ["maze", "start", "exit"],
        directions: ["U", "R", "D", "L"],
        none: [],
        shortest: true,
      },
      {
        name: "Solution.count",
        parameters: ["start_row", "start_col", "exit_row", "exit_col", "maze"],
        none: null,
        shortest: true,
      },
    ],
    task: "",
    starter: { name: "starter.py" },
    wrapper: { name: "wrapper.py" },
  });
});

test.each(["wrapper.py", "wrapper.js"])(
  "the names that %s takes from the student's file are found",
  async (wrapper) => {
    expect((await read(JSON.stringify({ version: 1, wrapper }))).assignment.wrapper.uses).toEqual([
      "Maze",
      "walk",
      "find",
    ]);
  },
);

const tiles = { wall: 1, floor: 0 };
const asking = (fields) => ({
  tiles,
  functions: [{ call: "solve(maze, start)", returns: "steps", ...fields }],
});

test.each([
  [{ tiles: { wall: "#" } }, '"floor" of "tiles" is missing.'],
  [{ tiles: { ...tiles, walls: 1 } }, '"tiles" has an unknown field, "walls".'],
  [
    { tiles: { wall: 0, floor: false } },
    '"floor" of "tiles" is false, which a solution could not tell from "wall".',
  ],
  [{ tiles: { ...tiles, rows: "text" } }, '"wall" of "tiles" is 1. It must be one character in quotes'],
  [{ tiles: { ...tiles, rows: "string" } }, '"rows" of "tiles" is "string". It must be one of "lists"'],
  [{ exits: "border" }, '"exits" is for a grid of tiles.'],
  [{ tiles, exits: "border" }, '"exits" is "border", so a start in the corner would already be on the edge.'],
  [{ ...asking(), exits: "border", promises: ["walled"] }, '"promises" has "walled", which leaves no floor'],
  [
    { ...asking({ call: "solve(maze, start, exit)" }), exits: "border" },
    'the "call" of solve passes one exit',
  ],
  [{ ...asking(), tiles: { ...tiles, exit: 2 }, exits: "border" }, '"tiles" marks one "exit"'],
  [{ promises: ["sqare"] }, '"promises" has "sqare". It may have "square"'],
  [{ promises: ["square", "3x4"] }, '"promises" has "3x4" and "square"'],
  [{ promises: ["3x3", "4x4"] }, '"promises" has more than one size'],
  [{ promises: ["101x4"] }, "a side may be at most 100"],
  [{ tiles, promises: ["3x3", "walled"] }, '"promises" has "3x3", which leaves no room'],
  [{ ...asking({ returns: "boolean" }), promises: ["solvable"] }, "could always say true"],
  [{ functions: [] }, '"functions" is an empty list.'],
  [{ functions: [...asking().functions, ...asking().functions] }, '"functions" lists solve twice.'],
  [asking({ call: "solve" }), '"call" of entry 1 of "functions" is "solve". It must be a call'],
  [asking({ call: "solve(grid)" }), 'passes "grid". Say what each argument is with one of "maze", "start"'],
  [asking({ call: "solve(maze, start_row)" }), "must also pass start_col."],
  [asking({ returns: "path" }), '"returns" of solve is "path". It must be one of "boolean"'],
  [asking({ return: "steps" }), 'Entry 1 of "functions" has an unknown field, "return".'],
  [asking({ shortest: false }), '"shortest" of solve is false, but "steps" is always'],
  [asking({ none: 1 }), '"none" of solve is 1, but that is also the answer for some routes.'],
  [asking({ returns: "boolean", none: -1 }), '"none" of solve has no meaning'],
  [asking({ directions: ["U", "R", "D", "L"] }), '"directions" of solve has no meaning'],
  [asking({ returns: "directions", directions: ["U", "R", "D", "D"] }), "four different strings"],
  [{ task: "gone.md" }, '"task": Cannot read gone.md'],
  [{ task: "task.pdf" }, '"task": task.pdf is not a text file.'],
  [{ starter: "task.pdf" }, '"starter" is "task.pdf". It must be the path of a file'],
  [{ wrapper: "alone.py" }, '"wrapper": alone.py never imports "solution"'],
  [{ wrapper: "silent.py" }, '"wrapper": silent.py never returns an answer.'],
  [{ wrapper: "broken.js" }, '"wrapper": broken.js has a syntax error on line 2'],
  [{ starter: "starter.py", wrapper: "wrapper.js" }, "must be in one language"],
])("refuses the assignment %j", async (fields, message) => {
  await expect(read(JSON.stringify({ version: 1, ...fields }))).rejects.toThrow(message);
});
