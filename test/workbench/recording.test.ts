// The recorders, and what the replay makes of their recordings. Neither needs a browser.
import { spawnSync } from "node:child_process";
import { delimiter, join } from "node:path";
import { describe, expect, test } from "vitest";
import { unpack } from "../../src/grade/packed.js";
import { boardOf } from "../../web/shared/board.js";
import { runModule } from "../../web/workbench/hosts/javascript/modules.js";
import { Recorder } from "../../web/workbench/hosts/javascript/recorder.js";
import { RECORDING_LIMITS } from "../../web/workbench/hosts/recording.js";
import { narrate } from "../../web/workbench/replay/narration.js";
import { cellOf, survey } from "../../web/workbench/replay/roles.js";
import { Timeline } from "../../web/workbench/replay/timeline.js";
import { scopesAt } from "../../web/workbench/replay/variables.js";
import { ROOT } from "../support/command.js";
import { MARKING, QUEUE, RECURSIVE, STACK, TYPESCRIPT } from "./solutions.js";

// +---+---+---+---+   The cells are numbered from 0 to 7.
// | S             |   The route is east, south, east, east.
// +---+   +---+---+
// |             E |
// +---+---+---+---+
const PACKED = "2ea8/2bao";
const MAZE = unpack(PACKED);

const DRIVER = `
import contextlib, io, json, sys
from wayout_browser.recorder import Recorder
from wayout_guest.cells import Position, build_maze
code, packed, limits = json.load(sys.stdin)
names, printed, maze = {"__name__": "solution"}, io.StringIO(), build_maze(packed, Position)
exec(code, names)
recorder = Recorder(names, maze, limits, printed.tell)
with contextlib.redirect_stdout(printed), contextlib.suppress(IndexError), recorder:
    names["escape_route"](maze)
assert "__getattribute__" not in vars(Position)
print(json.dumps(recorder.result()))`;

function python(code, limits = {}) {
  const folders = ["web/workbench/hosts/python", "src/grade/guest"].map((folder) => join(ROOT, folder));
  const { stdout, stderr } = spawnSync("python3", ["-B", "-c", DRIVER], {
    input: JSON.stringify([code, PACKED, { ...RECORDING_LIMITS, ...limits }]),
    env: { ...process.env, PYTHONPATH: folders.join(delimiter) },
    encoding: "utf8",
  });
  expect(stderr).toBe("");
  return new Timeline(JSON.parse(stdout), boardOf(MAZE));
}

async function javascript(code, name = "a.js") {
  const probe = new Recorder(() => 0);
  const { exports } = await runModule({ name, code }, { isMain: false, watchdog() {}, probe });
  const maze = MAZE.toPositions();
  probe.start(maze);
  const value = exports.escapeRoute(maze);
  return Object.assign(new Timeline(probe.finish(), boardOf(MAZE)), { value });
}

const kindsIn = (timeline) =>
  Object.fromEntries([...survey(timeline).roles].map(([name, { kind }]) => [name, kind]));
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

/** The cells that a variable shades when it is last seen. */
function lastCellsOf(timeline, name) {
  const step = timeline.recording.steps.findLastIndex((_, at) => variableAt(timeline, at, name));
  const { isXY } = survey(timeline);
  return variableAt(timeline, step, name).shape.entries.map((entry) => cellOf(timeline.board, entry, isXY));
}

const hasPython = spawnSync("python3", ["-c", "dict[str, int]"]).status === 0;

describe.skipIf(!hasPython && !process.env.CI)("Python (needs python3, 3.9 or later)", () => {
  test("a recursive search has a cell, a set and a route that shrinks as it is popped", () => {
    const timeline = python(RECURSIVE);
    expect(kindsIn(timeline)).toEqual({ visited: "area", route: "route", "row, col": "cell", ahead: "cell" });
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
    expect(survey(timeline).roles.get("backwards").anchor).toBe("exit, reversed");
    const { entries } = variableAt(timeline, timeline.recording.steps.length - 1, "came_from").shape;
    expect(entries.find(({ pair }) => pair.join() === "1,1").link.pair).toEqual([0, 1]);
  });

  test("pairs are seen to be (x, y), and tables of directions and steps are not drawn", () => {
    const timeline = python(STACK);
    expect(survey(timeline).isXY).toBe(true);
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
