import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { readRubric, rubricOf } from "../../src/grade/assignment/rubric.js";
import { ROOT } from "../support/command.js";

const TESTS = [
  ...["dead ends", "loops", "open rooms", "several exits", "no exit"].map((group) => ({
    group,
    task: "can_escape",
  })),
  ...["dead ends", "loops", "open rooms", "several exits"].map((group) => ({ group, task: "escape_route" })),
];

async function read(text) {
  const { assignment, json } = await readRubric(text);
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
