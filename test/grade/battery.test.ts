import { expect, test } from "vitest";
import { EXERCISE } from "../../src/grade/assignment/assignment.js";
import { readRubric } from "../../src/grade/assignment/rubric.js";
import { shrink } from "../../src/grade/diagnosis/shrink.js";
import { grade } from "../../src/grade/grade.js";
import { batteryOf } from "../../src/grade/judge/battery.js";
import { Candidate } from "../../src/grade/judge/candidate.js";
import { pack, unpack } from "../../src/grade/packed.js";
import { filesSummaryOf } from "../../src/grade/report/tally.js";
import { verdictOf } from "../../src/grade/report/text.js";
import { canEscape, escapeRoute, generate } from "../../src/index.js";
import { exitsOf, key, ORIGIN, referenceDistances, referenceSteps } from "../support/reference.js";
import { BATTERY, FEW_MAZES } from "./mazes.js";
import { gradeInMemory, memoryHost } from "./memory-host.js";
import { thinned } from "./support.js";

const OTHER = batteryOf(2 ** 32 - 1, false);
const ALL = BATTERY.flatMap(({ mazes }) => mazes);
const cellsIn = (maze) => maze.rows * maze.cols;

function factsOf(rows) {
  const reached = referenceDistances(rows, [ORIGIN]);
  const exits = exitsOf(rows);
  return { exits: exits.length, open: exits.filter((exit) => reached.has(key(exit))).length };
}

test("another seed's mazes obey the rules, and each group has both answers", () => {
  for (const { name, mazes } of OTHER) {
    const larger = mazes.filter((maze) => cellsIn(maze) > 6).map((maze) => maze.toPositions());
    expect(larger.filter((rows) => rows[0][0].exit || rows.flat().length > 300)).toEqual([]);
    expect(new Set(larger.map((rows) => factsOf(rows).open > 0)).size, name).toBe(2);
  }
});

test("it has every maze of up to six cells", () => {
  // Each inner wall may be open or not, and each cell but the start may be an exit or not.
  let expected = 0;
  for (let rows = 1; rows <= 6; rows++)
    for (let cols = 1; rows * cols <= 6; cols++)
      expected += 2 ** (2 * rows * cols - rows - cols) * 2 ** (rows * cols - 1);
  expect(new Set(ALL.filter((maze) => cellsIn(maze) <= 6).map(pack)).size).toBe(expected);
});

test("it has routes through all 300 cells, in several shapes", () => {
  const longest = ALL.filter((maze) => cellsIn(maze) === 300 && referenceSteps(maze.toPositions()) === 299);
  const shapes = new Set(longest.map(({ rows, cols }) => `${rows}x${cols}`));
  expect([...shapes].sort()).toEqual([
    "100x3",
    "150x2",
    "15x20",
    "1x300",
    "20x15",
    "2x150",
    "300x1",
    "3x100",
  ]);
});

test("the seed settles the mazes", () => {
  const packed = (battery) => battery.flatMap(({ mazes }) => mazes.map(pack)).join();
  expect([batteryOf(1, false), OTHER].map((battery) => packed(battery) === packed(BATTERY))).toEqual([
    true,
    false,
  ]);
});

test("a packed maze comes back the same", () => {
  const maze = generate({ rows: 4, cols: 7, seed: 1, loops: 0.4, exitCount: 3 });
  expect([unpack(pack(maze)).toPositions(), unpack(pack(maze)).exits]).toEqual([
    maze.toPositions(),
    maze.exits,
  ]);
});

test.each([true, false])("the constant answer %s earns nothing", async (answer) => {
  const { tests } = await gradeInMemory(() => ({ canEscape: () => answer, escapeRoute: () => [] }), BATTERY);
  expect(tests.filter(({ faults }) => faults.length === 0)).toEqual([]);
});

test("a route is asked for only where every exit can be reached", async () => {
  const checked = (rows) => {
    const { exits, open } = factsOf(rows);
    return exits > 0 && open === exits ? escapeRoute(rows) : "not allowed";
  };
  expect(
    (await gradeInMemory(() => ({ canEscape, escapeRoute: checked }), thinned(BATTERY, 100))).faults,
  ).toEqual([]);
});

test("nor is it asked for on a large maze with no way out", async () => {
  const groups = [{ name: "one", tasks: ["escape_route"], mazes: [unpack("2o")], large: [unpack("0g")] }];
  expect((await gradeInMemory(() => ({ escapeRoute: () => ["east"] }), groups)).faults).toEqual([]);
});

/** A solution whose can_escape takes `ms` on each maze. */
const slowly =
  (msFor, answer = canEscape) =>
  (step) => ({
    canEscape(rows) {
      for (let turn = 0; turn < 100 * msFor(rows); turn++) step();
      return answer(rows);
    },
    escapeRoute,
  });
const sizeOf = (rows) => rows.length * rows[0].length;

test("a very slow right solution passes, and its verdict says that mazes were left out", async () => {
  const grade = await gradeInMemory(
    slowly(() => 200),
    BATTERY,
  );
  expect(grade).toMatchObject({ faults: [], notes: [{ code: "fewer-mazes" }] });
  expect(grade.notes[0].text).toMatch(/left out \d{5} calls on mazes of up to 16 cells and \d{3} on larger/);
  expect(verdictOf(grade)).toContain("too slow to be tried on them all");
  expect(filesSummaryOf([{ student: "ada", notes: [], grade }], false)).toContain("too slow");
});

test.each([
  ["a route of over 280 steps", (rows) => referenceSteps(rows) > 280],
  ["a maze of two columns and many rows", (rows) => rows[0].length === 2 && rows.length > 100],
  ["a walled-off exit in a 9x9 room", (rows) => sizeOf(rows) === 81 && !canEscape(rows)],
])("however slow a solution is, a mistake that needs %s is found", async (_, isWrong) => {
  const define = slowly(
    () => 200,
    (rows) => canEscape(rows) !== isWrong(rows),
  );
  expect((await gradeInMemory(define, BATTERY)).faults).not.toEqual([]);
});

test("a solution that is slow only on larger mazes is still asked every tiny one", async () => {
  const { notes } = await gradeInMemory(
    slowly((rows) => (sizeOf(rows) > 16 ? 200 : 0)),
    BATTERY,
  );
  expect(notes[0].text).toContain("left out 0 calls on mazes of up to 16 cells");
});

test.each([
  [10, 1],
  [17, 3],
  [20, 10],
])("on a maze of side %i, a call gets %i times the limit", async (side, times) => {
  const maze = generate({ rows: side, cols: side, seed: 1 });
  const symptomAfter = async (ms) => {
    const candidate = new Candidate(memoryHost(slowly(() => ms)), 0.1, EXERCISE);
    return (await candidate.askOne({ task: "can_escape", maze })).symptom;
  };
  expect([await symptomAfter(90 * times), await symptomAfter(110 * times)]).toEqual([undefined, "runaway"]);
});

test("an endless solution costs little", async () => {
  let steps = 0;
  const define = (step) => {
    const spin = () => {
      for (; ; steps++) step();
    };
    return { canEscape: spin, escapeRoute: spin };
  };
  expect((await gradeInMemory(define, BATTERY)).faults).toMatchObject([{ code: "endless-loop" }]);
  // The limit of one call is 100,000 steps.
  expect(steps).toBeLessThan(350_000);
});

test("shrinking tries only mazes within the rules, and ends on a smallest one", async () => {
  const asked = [];
  const failsWhenLarge = (rows) => {
    asked.push({ ...factsOf(rows), startsOnExit: rows[0][0].exit });
    return rows[0].length >= 5 && rows.length >= 2 && exitsOf(rows).length >= 2 ? [] : escapeRoute(rows);
  };
  const candidate = new Candidate(
    memoryHost(() => ({ escapeRoute: failsWhenLarge })),
    1,
    EXERCISE,
  );
  const maze = generate({ rows: 15, cols: 15, seed: 1, loops: 0.5, exitCount: 4 });
  const { maze: small } = await shrink(candidate, await candidate.askOne({ task: "escape_route", maze }));
  expect([small.rows, small.cols, small.exits.length]).toEqual([2, 5, 2]);
  expect(
    asked.filter(({ exits, open, startsOnExit }) => exits === 0 || open < exits || startsOnExit),
  ).toEqual([]);
});

const codesOf = ({ faults }) => faults.map((fault) => fault.code);
const BACK = { north: "south", east: "west", south: "north", west: "east" };

function wandering(maze) {
  const route = escapeRoute(maze);
  return [route[0], BACK[route[0]], ...route];
}

test.each([
  ["shortest", { escapeRoute: wandering }, [], ["not-shortest"]],
  ["truthy", { canEscape: (maze) => (canEscape(maze) ? 1 : 0) }, ["wrong-type"], []],
  ["truthy", { canEscape: () => "no" }, ["wrong-type"], ["wrong-answer"]],
  ["truthy", { canEscape: async (maze) => canEscape(maze) }, ["wrong-type"], ["wrong-type"]],
  ["iterables", { escapeRoute: (maze) => new Set(escapeRoute(maze)) }, ["wrong-type"], ["wrong-type"]],
  ["iterables", { escapeRoute: (maze) => escapeRoute(maze).values() }, ["wrong-type"], []],
])("the rule %s changes the verdict", async (rule, changes, without, withRule) => {
  const define = () => ({ canEscape, escapeRoute, ...changes });
  expect(codesOf(await gradeInMemory(define, FEW_MAZES))).toEqual(without);
  const { assignment } = await readRubric(`{ version: 1, ${rule}: true }`);
  expect(codesOf(await gradeInMemory(define, FEW_MAZES, { assignment }))).toEqual(withRule);
});

test("when a host loses a whole batch, the call to blame is found", async () => {
  const host = memoryHost(() => ({ canEscape, escapeRoute }));
  const isFatal = ({ task, maze }) => task === "escape_route" && maze === "2o";
  const call = async (batch) => (batch.calls.some(isFatal) ? { kind: "crash" } : host.call(batch));
  const result = await grade({ language: "javascript", source: "", host: { ...host, call } }, FEW_MAZES);
  expect(result.faults).toMatchObject([{ code: "crash", example: { maze: "2o" } }]);
});

test("a search that gives up after 1,000 turns fails, in tests that a rubric already has", async () => {
  const groups = BATTERY.map((group) => ({ ...group, mazes: group.mazes.slice(0, 2) }));
  const capped = (rows) => sizeOf(rows) <= 1000 && canEscape(rows);
  const { tests } = await gradeInMemory(() => ({ canEscape: capped, escapeRoute }), groups);
  expect([tests.length, tests.filter(({ faults }) => faults.length > 0).map(({ group }) => group)]).toEqual([
    19,
    ["dead ends", "routes north and west"],
  ]);
});
