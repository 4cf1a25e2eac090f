import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { readRubric } from "../../src/grade/assignment/rubric.js";
import { grade } from "../../src/grade/grade.js";
import { batteryOf } from "../../src/grade/judge/battery.js";
import { jsonOf } from "../../src/grade/report/json.js";
import { reportOf } from "../../src/grade/report/text.js";
import { FAULT_KINDS } from "../../src/grade/result.js";
import { canEscape, escapeRoute } from "../../src/index.js";
import { gradeInMemory, memoryHost } from "./memory-host.js";

const BATTERY = batteryOf(1, false);
const codesOf = ({ faults }) => faults.map((fault) => fault.code);
const BACK = { north: "south", east: "west", south: "north", west: "east" };

test("a solution is graded through a host in memory, with no process", async () => {
  const { tests, faults } = await gradeInMemory(() => ({ canEscape, escapeRoute }), BATTERY);
  expect([tests.length, faults]).toEqual([19, []]);
});

test("a grade gives the same reports after a trip through JSON", async () => {
  const backwards = (maze) => escapeRoute(maze).toReversed();
  const result = await gradeInMemory(() => ({ canEscape, escapeRoute: backwards }), BATTERY);
  const copy = JSON.parse(JSON.stringify(result));
  expect(codesOf(copy)).toEqual(["reversed-route"]);
  expect(reportOf("s.js", copy, false)).toBe(reportOf("s.js", result, false));
  expect(jsonOf(copy)).toEqual(jsonOf(result));
});

function wandering(maze) {
  const route = escapeRoute(maze);
  return [route[0], BACK[route[0]], ...route];
}

test.each([
  ["shortest", { escapeRoute: wandering }, [], ["not-shortest"]],
  ["truthy", { canEscape: (maze) => (canEscape(maze) ? 1 : 0) }, ["wrong-type"], []],
  ["truthy", { canEscape: () => "no" }, ["wrong-type"], ["wrong-answer"]],
  ["iterables", { escapeRoute: (maze) => escapeRoute(maze).values() }, ["wrong-type"], []],
])("the rule %s changes the verdict", async (rule, changes, without, withRule) => {
  const define = () => ({ canEscape, escapeRoute, ...changes });
  expect(codesOf(await gradeInMemory(define, BATTERY))).toEqual(without);
  const { assignment } = await readRubric(`{ version: 1, ${rule}: true }`);
  expect(codesOf(await gradeInMemory(define, BATTERY, { assignment }))).toEqual(withRule);
});

test("when a host loses a whole batch, the call to blame is found", async () => {
  const host = memoryHost(() => ({ canEscape, escapeRoute }));
  const isFatal = ({ task, maze }) => task === "escape_route" && maze === "2ao";
  const call = async (batch) => (batch.calls.some(isFatal) ? { kind: "crash" } : host.call(batch));
  const result = await grade({ language: "javascript", source: "", host: { ...host, call } }, BATTERY);
  expect(result.faults).toMatchObject([{ code: "crash", example: { maze: "2ao" } }]);
});

test("the manual lists every kind of fault", () => {
  const manual = readFileSync(new URL("../../docs/grading.md", import.meta.url), "utf8");
  expect(Object.keys(FAULT_KINDS).filter((code) => !manual.includes(`\`${code}\``))).toEqual([]);
});
