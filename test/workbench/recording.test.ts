// The recorders, and what the replay makes of their recordings. Neither needs a browser.
import { describe, expect, test } from "vitest";
import { EXERCISE } from "../../src/grade/assignment/assignment.js";
import { Survey } from "../../web/workbench/replay/drawing/survey.js";
import { narrate } from "../../web/workbench/replay/narration.js";
import { scopesAt } from "../../web/workbench/replay/variables.js";
import { lacksPython, recordJavaScript, recordPython } from "./record.js";
import { MARKING, QUEUE, RECURSIVE, STACK, TYPESCRIPT } from "./solutions.js";

// +---+---+---+---+   The cells are numbered from 0 to 7.
// | S             |   The route is east, south, east, east.
// +---+   +---+---+
// |             E |
// +---+---+---+---+
const PACKED = "2ea8/2bao";

const python = (code, limits) => recordPython([{ code, maze: PACKED, limits }])[0];
const javascript = (code, name = "a.js") => recordJavaScript({ code, name, maze: PACKED });

/** The last drawing of each variable. */
function drawingsIn(timeline) {
  const survey = new Survey(timeline);
  const all = timeline.recording.steps.flatMap((_, step) => survey.drawnAt(step));
  return Object.fromEntries(all.map((drawn) => [drawn.name, drawn]));
}
const kindsIn = (timeline) =>
  Object.fromEntries(Object.values(drawingsIn(timeline)).map(({ name, role }) => [name, role.kind]));
const lastCellsOf = (timeline, name) => drawingsIn(timeline)[name].cells.map(({ at }) => at);
const variableAt = (timeline, step, name) =>
  scopesAt(timeline, step, timeline.stack(step))
    .flatMap(({ variables }) => variables)
    .find((variable) => variable.name === name);

/** Each different text that a variable has, in order. */
function historyOf(timeline, name) {
  const texts = timeline.recording.steps.flatMap((_, step) => {
    const variable = variableAt(timeline, step, name);
    return variable ? [variable.ids.map((id) => timeline.text(id, step, 200)).join(", ")] : [];
  });
  return texts.filter((text, at) => text !== texts[at - 1]);
}

describe.skipIf(lacksPython)("Python (needs python3, 3.9 or later)", () => {
  test("a recursive search has a cell, a set and a route that shrinks as it is popped", () => {
    const timeline = python(RECURSIVE);
    expect(kindsIn(timeline)).toEqual({
      visited: "area",
      route: "route",
      "row, col": "cell",
      ahead: "cell",
      "the call stack": "trail",
    });
    const routes = historyOf(timeline, "route").map((text) => text.replace(/'(\w)\w+'|./g, "$1"));
    expect(routes).toEqual(["", "e", "ee", "eee", "ee", "e", "es", "ese", "esee"]);
    expect(lastCellsOf(timeline, "visited")).toEqual([0, 1, 2, 3, 5, 6, 7]);
    const atExit = timeline.recording.steps.findIndex(({ reads }) => reads[0]?.join() === "7,exit,True");
    expect(timeline.stack(atExit).map(({ line }) => line)).toEqual([5, 12, 12, 12, 12, 22]);
    expect(narrate(timeline, atExit).detail).toBe("It reads maze[1][3].exit, which is True.");
    // Going back gives what going forward gave.
    expect(timeline.text(variableAt(timeline, 4, "visited").ids[0], 4, 50)).toBe("set()");
  });

  test("a breadth-first search has a queue, links back, and a route that is built from the exit", () => {
    const timeline = python(QUEUE);
    expect(kindsIn(timeline)).toEqual({
      came_from: "area",
      queue: "queue",
      cell: "cell",
      here: "cell",
      ahead: "cell",
      backwards: "route",
    });
    const { backwards, came_from } = drawingsIn(timeline);
    expect(backwards.role.anchor).toBe("exit, reversed");
    expect(came_from.cells.find(({ at }) => at === 5).link).toBe(1);
  });

  test("pairs are seen to be (x, y), and tables of directions and steps are not drawn", () => {
    const timeline = python(STACK);
    expect(kindsIn(timeline)).toEqual({ seen: "area", stack: "queue", "x, y": "cell", path: "route" });
    expect(lastCellsOf(timeline, "seen")).toEqual([0, 1, 4, 5, 6, 7]);
    expect(timeline.recording.steps.at(-1).printed).toBe("at 0 0\n".length * 6);
  });

  test("fields of self and marks on Positions are drawn", () => {
    const timeline = python(MARKING);
    expect(kindsIn(timeline)).toEqual({
      ".seen": "area",
      "self.trail": "trail",
      "self.route": "route",
      "r, c": "cell",
    });
    expect(lastCellsOf(timeline, ".seen")).toEqual([0, 1, 2, 3, 5, 6, 7]);
  });

  test("a line's visits are counted as the search for a mistake counts them, with those that get no step", () => {
    const timeline = python("def escape_route(maze):\n    for _ in 'ab':\n        sum(n for n in (1, 2))");
    const visits = timeline.recording.steps.filter(({ line }) => line === 3).map(({ visit }) => visit);
    expect(visits).toEqual([1, 5]);
  });

  test("reads of tiles are seen, in the maze and in a copy of it, but not those of another grid", () => {
    const code = `def escape_route(maze):
    copy, seen = [list(row) for row in maze], [[0, 1], [0, 0]]
    return "é", maze[0][seen[0][1]], copy[1][0], maze[0][1:], seen[1][1]`;
    const assignment = { ...EXERCISE, tiles: { wall: "#", floor: ".", rows: "strings" } };
    const [timeline] = recordPython([{ code, assignment, maze: "4#/3o" }]);
    expect(narrate(timeline, timeline.recording.steps.length - 2).detail).toBe(
      `It reads the tile at (0,1), which is "#", and the tile at (1,0), which is '.'.`,
    );
  });

  test("an error is the last step, on its own line", () => {
    const timeline = python("def look(maze):\n    return maze[9]\ndef escape_route(maze):\n    look(maze)");
    expect(timeline.recording.steps.map(({ event, line }) => `${event} ${line}`)).toEqual([
      "call 3",
      "line 4",
      "call 1",
      "line 2",
      "raise 2",
    ]);
    expect(narrate(timeline, 4).detail).toBe("It is an IndexError.");
  });

  test("a long recording is cut, and a learner's __repr__ is never called", () => {
    const code =
      "class Odd:\n    def __repr__(self): exit('called')\ndef escape_route(maze):\n    a = [Odd()]\n    a.append(a)\n    for n in range(99):\n        a.append(n)";
    const timeline = python(code, { steps: 50, items: 5 });
    expect(timeline.recording).toMatchObject({ isCut: true, steps: { length: 50 } });
    expect(historyOf(timeline, "a").at(-1)).toMatch(/^\[Odd \{\}, \[Odd.*, 0, 1, 2, …\]$/);
  });
});

describe("JavaScript", () => {
  test("a search in TypeScript keeps its lines, and its variables are drawn", async () => {
    const timeline = await javascript(TYPESCRIPT, "a.ts");
    expect(timeline.value).toEqual(["east", "south", "east", "east"]);
    expect(kindsIn(timeline)).toEqual({
      seen: "area",
      ".done": "area",
      queue: "queue",
      "row, col": "cell",
      key: "cell",
      route: "route",
    });
    const { steps } = timeline.recording;
    expect(steps.slice(0, 7).map(({ line }) => line)).toEqual([22, 4, 5, 6, 7, 8, 9]);
    expect(steps[7]).toMatchObject({ line: 10, reads: [[0, "exit", "false"]] });
    expect(historyOf(timeline, "row, col").slice(0, 3)).toEqual(["0, 0", "0, 1", "0, 2"]);
  });

  test.each([
    ["no semicolons", "let a = 1\nif (a) a++\nelse a--\nreturn a", 2],
    ["a bare return", "(function () { if (maze) return\n throw 1 })()\nreturn 3", 3],
    [
      "labels",
      "let n = 0; out: for (;;) for (const k in maze) { if (++n > 4) break out; continue out }\nreturn n",
      5,
    ],
    [
      "do and switch",
      "var n = 0; do switch (n) { case 0: let k = 2; n += k; break; default: n++ } while (n < 4); return n",
      4,
    ],
    ["arrows", "const f = (a) => ({ a }), g = () => {}, h = x => y => x + y; g(); return h(f(1).a)(2)", 3],
    [
      "classes",
      "class A { #x = 1; get x() { return this.#x } } class B extends A { constructor() { super() } }; return new B().x",
      1,
    ],
    ["generators", "function* g() { yield 1; return } const [a] = g(); return a", 1],
    ["a later variable", "function f() { return 1 || b } const a = f(); const b = 2; return a + b", 3],
    [
      "catch and finally",
      "let n = 0; try { null.x } catch ({ name }) { n = name.length } finally { n++ } return(n)",
      10,
    ],
    ["a copy of the maze", "return structuredClone(maze)[0][0].east", true],
  ])("recording does not change what code does, with %s", async (_, body, value) => {
    const timeline = await javascript(`exports.escapeRoute = function (maze) {${body}}`);
    expect(timeline.value).toBe(value);
    expect(timeline.recording.steps.at(-1).event).toBe("return");
  });
});
