// A teacher's own assignment.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { tileMaze } from "../../src/grade/assignment/mazes.js";
import { starterOf } from "../../src/grade/assignment/starter.js";
import { testsOf } from "../../src/grade/grade.js";
import { callOf, symptomOf } from "../../src/grade/judge/attempt.js";
import { batteryOf, groupOf } from "../../src/grade/judge/battery.js";
import { Candidate } from "../../src/grade/judge/candidate.js";
import { pack, unpack } from "../../src/grade/packed.js";
import { detailsOf } from "../../src/grade/report/text.js";
import { ROOT } from "../support/command.js";
import { gradeInMemory, memoryHost } from "./memory-host.js";
import { compile } from "./mutants.js";
import { folderFor, needPython, PYTHON, run } from "./processes.js";
import { edit } from "./solutions.js";
import { gradeAsJson, thinned } from "./support.js";
import { distancesIn } from "./tile-labels.js";
import { assignmentOf, TILE_STYLES } from "./tile-solutions.js";

const exams = new Map();
async function examOf(style) {
  if (!exams.has(style)) {
    const assignment = await assignmentOf(TILE_STYLES[style].rubric);
    exams.set(style, { assignment, groups: batteryOf(1, false, assignment) });
  }
  return exams.get(style);
}

/** Grades a style's solution after these edits, on a share of its battery. */
async function gradeEdited(style, ...changes) {
  const { assignment, groups } = await examOf(style);
  const define = compile(edit(TILE_STYLES[style].source, ...changes), ["solve"]);
  return gradeInMemory(define, thinned(groups, 40), { assignment });
}

const KEEPS_DEAD_ENDS = [
  ["path.pop();", ""],
  ["return path;", 'return path.some(([row, col]) => maze[row][col] === "B") ? path : [];'],
];

test.for(Object.keys(TILE_STYLES))("a right solution that returns %s passes", async (style) => {
  expect((await gradeEdited(style)).faults).toEqual([]);
});

test.for([
  ["counts the cells of the route, not its steps", "steps", ["top, left, 0]", "top, left, 1]"]],
  [
    "counts the steps of the route",
    "cell-count",
    ["return far[rows - 1][cols - 1]", "return Math.max(0, far[rows - 1][cols - 1] - 1)"],
  ],
  ["leaves out the start$", "cells", ["return path;", "return path.slice(1);"]],
  ["leaves out the exit", "cells", ["return path;", "return path.slice(0, -1);"]],
  ["leaves out the start and the exit", "cells", ["return path;", "return path.slice(1, -1);"]],
  ["not a cell", "cells", ["return path;", "return path.map((cell) => [...cell, 0]);"]],
  ["in reverse order", "cells", ["return path;", "return path.reverse();"]],
  ["gives its cells as .x, y.", "cells", ["push([row, col])", "push([col, row])"]],
  ["reads a place as .x, y.", "steps", ["maze, top, left", "maze, left, top"]],
  [
    "takes the walls for floor",
    "directions",
    ["|| maze[r][c]", "|| !maze[r][c]"],
    ["|| !maze[r][c]", "|| (!maze[r][c] && String([r, c]) !== String(exit))"],
  ],
  ["takes the walls for floor", "cell-count", ["maze[r][c] === 1", "maze[r][c] === 0"]],
  ["wrong value when there is no route", "cells", ["return path;", "return path.length ? path : null;"]],
  ["wrong value when there is no route", "cell-count", ["[cols - 1];", "[cols - 1] || false;"]],
  ["wrong value when there is no route", "steps", ["return -1;", "return 9999;"]],
  ["never gets anywhere by going north", "cell-count", ["[-1, 0], ", ""]],
  ["gives its steps the wrong names", "directions", ['"URDL"', '"DRUL"']],
  ["writes 'r' for 'R'", "directions", ['"URDL"', '"UrDL"']],
  ["longer than it needs to be", "directions", ["queue.shift()", "queue.pop()"]],
  ["count that is too high", "steps", ["queue.shift()", "queue.pop()"]],
  ["cells that do not join up", "cells", ...KEEPS_DEAD_ENDS],
  ["returns a number, not true or false", "boolean", ["return visit(0, 0)", "return +visit(0, 0)"]],
])("names the slip: %s, in %s", async ([headline, style, ...changes]) => {
  expect((await gradeEdited(style, ...changes)).faults).toMatchObject([
    { headline: expect.stringMatching(headline) },
  ]);
});

test("names the slip of a solution that both reads and writes a cell as (x, y)", async () => {
  const { rubric, source } = TILE_STYLES.directions;
  const assignment = await assignmentOf({
    ...rubric,
    functions: [{ call: "solve(maze, start, exit)", returns: "cells" }],
  });
  const swapped = edit(
    source,
    ["  const rows =", "  start.reverse(), exit.reverse();\n  const rows ="],
    ['""]]', "[start.toReversed()]]]"],
    ['route + "URDL"[side]', "[...route, [c, r]]"],
  );
  const groups = thinned((await examOf("directions")).groups, 40);
  expect((await gradeInMemory(compile(swapped, ["solve"]), groups, { assignment })).faults).toMatchObject([
    { headline: "solve reads a place as (x, y), not as (row, col)" },
  ]);
});

test("after an experiment with other symbols, a solution gets the teacher's own again", async () => {
  const { assignment } = await examOf("cell-count");
  const candidate = new Candidate(
    memoryHost(compile(TILE_STYLES["cell-count"].source, ["solve"])),
    1,
    assignment,
  );
  const questions = [{ task: "solve", maze: unpack("2o") }];
  const other = { ...assignment, tiles: { ...assignment.tiles, wall: 1, floor: 0 } };
  expect(await candidate.passesAll(questions)).toBe(true);
  expect(await candidate.passesAllAs(other, questions)).toBe(false);
  expect(await candidate.passesAll(questions)).toBe(true);
});

test.for([
  ["square", "2o", "must be square"],
  ["walled", "2o", "wall all the way round"],
  ["solvable", "0#g", "must have a way out"],
  ["no-loops", "6c/3p", "must have no loops"],
  ["2x2", "2o", "must have 2 rows and 2 columns"],
])("a teacher's maze that breaks the promise %s is refused", async ([promise, maze, why]) => {
  const assignment = await assignmentOf({ ...TILE_STYLES["cell-count"].rubric, promises: [promise] });
  expect(() => groupOf("own.txt", unpack(maze), true, assignment)).toThrow(why);
});

test("a teacher's maze is refused if its exit is not where the function must assume it", async () => {
  const { assignment } = await examOf("cell-count");
  expect(() => groupOf("own.txt", unpack("2q8"), true, assignment)).toThrow("at the bottom right, at (0,2)");
});

test.for([
  ["border", 0],
  ["other-border", 1],
])('with the exits "%s", a start on the edge is %i steps from one', async ([exits, steps]) => {
  const assignment = await assignmentOf({ ...TILE_STYLES.steps.rubric, exits });
  const maze = tileMaze({ rows: 1, cols: 2, walls: new Uint8Array(2), start: 0 }, assignment);
  expect(callOf({ maze }).shortest).toBe(steps);
});

test("a route is judged as it was returned, though a later call changes its cells", async () => {
  const functions = [{ call: "solve(maze, start, exit)", returns: "cells" }];
  const assignment = await assignmentOf({ tiles: { wall: 1, floor: 0 }, functions });
  const route = [[], []];
  const solve = (_, ...ends) => route.map((cell, at) => Object.assign(cell, ends[at]));
  const candidate = new Candidate(
    memoryHost(() => ({ solve })),
    1,
    assignment,
  );
  const attempts = await candidate.ask(["2o", "4/h"].map((maze) => ({ task: "solve", maze: unpack(maze) })));
  expect(attempts.map(({ symptom }) => symptom)).toEqual([undefined, undefined]);
});

test("the wrong value for no route costs a route only the test that is about it", async () => {
  const { tests } = await gradeEdited("cells", ["return path;", "return path.length ? path : null;"]);
  expect(tests.filter(({ faults }) => faults.length > 0)).toMatchObject([{ group: "no route" }]);
});

test.for([
  ["boolean", () => true],
  ["boolean", () => false],
  ["steps", () => 1],
  ["steps", () => -1],
  ["cell-count", (maze) => maze.length + maze[0].length - 1],
  ["cells", () => []],
])("a guess at %s passes no test", async ([style, guess]) => {
  const { assignment, groups } = await examOf(style);
  const { tests } = await gradeInMemory(() => ({ solve: (maze) => guess(maze) }), groups, { assignment });
  expect(tests.filter(({ faults }) => faults.length === 0)).toEqual([]);
});

test("a fault is shown on the smallest maze, in the teacher's own names and symbols", async () => {
  const [fault] = (await gradeEdited("cells", ...KEEPS_DEAD_ENDS)).faults;
  expect(detailsOf(fault)).toContain(`        0  1  2  3  4
    0 | #  #  #  #  # |
    1 | # <B>[A]( ) # |
    2 | #  #  #  #  # |

"#" is a wall. The start is in [ ] and an exit is in < >. The route is in ( ).

It returned [ [ 1, 2 ], [ 1, 3 ], [ 1, 1 ] ]. After (1,3) comes (1,1)`);
  expect(fault.example.code).toBe(
    'const failingMaze = [\n  "#####",\n  "#BA #",\n  "#####",\n];\nconsole.log(solve(failingMaze));',
  );
});

test("a search that gives up after so many turns fails, but one that is too deep or too slow there does not", async () => {
  const { assignment, groups } = await examOf("cell-count");
  const large = groups.map((group) => ({ ...group, mazes: group.mazes.slice(0, 2) }));
  const codesWith = async (code) => {
    const source = edit(TILE_STYLES["cell-count"].source, [
      "while (queue.length > 0) {",
      `for (let turn = 0; queue.length > 0; turn++) { ${code}`,
    ]);
    return (await gradeInMemory(compile(source, ["solve"]), large, { assignment, seconds: 3 })).faults.map(
      (fault) => fault.code,
    );
  };
  expect(await codesWith("if (turn > 1000) break;")).toEqual(["wrong-answer"]);
  expect(await codesWith("while (turn > 1000);")).toEqual([]);
  expect(await codesWith("if (turn > 1000) solve(solve);")).toEqual([]);
});

describe("the battery", () => {
  const TILES = { wall: 1, floor: 0 };
  const functions = [{ call: "solve(maze, start, exit)", returns: "steps" }];

  test("has every grid of up to 3x3, with its ends anywhere", async () => {
    const { groups } = await examOf("directions");
    const all = new Set(
      groups.flatMap(({ mazes }) => mazes.filter(({ rows, cols }) => rows <= 3 && cols <= 3).map(pack)),
    );
    const sizes = [2, 2, 3, 3, 4, 6, 6, 9];
    expect(all.size).toBe(sizes.reduce((sum, cells) => sum + cells * (cells - 1) * 2 ** (cells - 2), 0));
  });

  test("has the same tests under every seed, and other mazes", async () => {
    const { assignment, groups } = await examOf("boolean");
    const other = batteryOf(2, false, assignment);
    const namesIn = (battery) => testsOf(battery).map(({ group }) => group.name);
    expect(namesIn(other)).toEqual(namesIn(groups));
    expect(other[1].mazes.map(pack)).not.toEqual(groups[1].mazes.map(pack));
  });

  test.for([[["square", "walled", "no-loops", "corner-start"]], [["7x9", "solvable"]]])(
    "keeps the promises %j, also while it shrinks a maze and looks for the cause",
    async ([promises]) => {
      const assignment = await assignmentOf({ tiles: TILES, functions, promises });
      const broken = new Set();
      let calls = 0;
      function solve(maze, start, exit) {
        const floor = maze.map((row) => row.map((tile) => tile === 0));
        const count = (test) =>
          floor.flatMap((cells, row) => cells.filter((is, col) => is && test(row, col))).length;
        const steps = distancesIn(floor, start).get(String(exit));
        const kept = {
          square: maze.length === maze[0].length,
          walled:
            count((row, col) => !row || !col || row === maze.length - 1 || col === maze[0].length - 1) === 0,
          "no-loops":
            count((row, col) => floor[row + 1]?.[col]) + count((row, col) => floor[row][col + 1]) <
            count(() => true),
          "corner-start": String(start) === "1,1",
          "7x9": maze.length === 7 && maze[0].length === 9,
          solvable: steps !== undefined,
        };
        for (const promise of promises) if (!kept[promise]) broken.add(promise);
        calls++;
        return steps > 7 ? steps + 2 : (steps ?? null);
      }
      const { faults } = await gradeInMemory(
        () => ({ solve }),
        thinned(batteryOf(1, false, assignment), 60),
        { assignment },
      );
      const shrunk = unpack(faults[0].example.maze);
      expect([faults.length, [...broken], calls > 200]).toEqual([1, [], true]);
      expect(callOf({ maze: shrunk }).shortest).toBeLessThan(11);
    },
  );

  test("for Positions passes the ends anywhere, with one exit", async () => {
    const assignment = await assignmentOf({ functions, promises: ["7x8"] });
    const seen = new Set();
    const solve = (maze, start, [row, col]) => {
      const exits = maze.flat().filter((cell) => cell.exit);
      seen.add(
        `${maze.length}x${maze[0].length} ${exits.length} ${exits[0] === maze[row][col]} ${String(start) === "0,0"}`,
      );
    };
    await gradeInMemory(() => ({ solve }), thinned(batteryOf(1, false, assignment), 20), { assignment });
    expect([...seen].sort()).toEqual(["7x8 1 true false", "7x8 1 true true"]);
  });
});

// The start is at (0,1) and the exit at (1,0), with a wall at (0,0). In the second maze, (1,1) is a wall too.
const [OPEN, SHUT] = ["#4/i9@1", "#0/g#@1"];
const LETTERS = { returns: "directions", directions: ["U", "R", "D", "L"] };
const ANSWERS = [
  [{ returns: "boolean" }, OPEN, ["True"], ["1", "False", "None"]],
  [{ returns: "boolean", truthy: true }, SHUT, ["0", "None"], ["[1]"]],
  [{ returns: "steps" }, OPEN, ["2", "2.0"], ["3", "'2'", "None", "float('inf')"]],
  [{ returns: "cell-count" }, OPEN, ["3"], ["2"]],
  [{ returns: "steps", none: 0 }, SHUT, ["0"], ["False", "None", "2"]],
  // The start is the exit, so the answer for "no route" is the right count too.
  [{ returns: "steps", none: 0 }, "g", ["0"], ["1"]],
  [{ returns: "steps", none: false }, SHUT, ["False"], ["0"]],
  [{ returns: "cells", none: [] }, SHUT, ["[]", "()"], ["None", "''", "[(0, 1)]"]],
  [
    { returns: "cells" },
    OPEN,
    ["[(0, 1), (1, 1), (1, 0)]", "([0, 1], [1, 1], [0, 1], [1, 1], [1, 0])"],
    [
      "[(0, 1), (1, 0)]",
      "[(1, 1), (1, 0)]",
      "[(0, 1), (1, 1)]",
      "[(0, 2), (1, 2), (1, 1)]",
      "[(1, 1), (2, 1), (2, 0)]",
      "[(0, 1), (0, 0), (1, 0)]",
      "[(0, 1), (1, 1), (True, 0)]",
      "iter([(0, 1), (1, 1), (1, 0)])",
    ],
  ],
  [
    { returns: "cells", iterables: true },
    OPEN,
    ["iter([(0, 1), (1, 1), (1, 0)])"],
    ["{(0, 1), (1, 1), (1, 0)}"],
  ],
  [
    { ...LETTERS, shortest: true },
    OPEN,
    ["'DL'", "['D', 'L']"],
    ["'DUDL'", "'LD'", "'dl'", "['DL']", "'DL.'"],
  ],
];

test("the kit's judge and the grader's agree on which of Python's answers are right", async (context) => {
  needPython(context);
  const cases = [];
  for (const [{ truthy, iterables, ...asked }, maze, right, wrong] of ANSWERS) {
    const functions = [{ call: "solve(maze, start, exit)", ...asked }];
    const assignment = await assignmentOf({ tiles: { wall: 1, floor: 0 }, functions, truthy, iterables });
    const question = { task: "solve", maze: unpack(maze) };
    for (const code of [...right, ...wrong])
      cases.push({ assignment, question, call: callOf(question), code, isRight: right.includes(code) });
  }
  const script = `import json, sys
from wayout_guest.judging import mistake_in
from wayout_guest.values import describe_answer
for case in json.loads(sys.argv[1]):
    assignment = case["assignment"]
    reply = describe_answer(eval(case["code"]), assignment["functions"][0], assignment["iterables"])
    print(json.dumps([{"kind": "returned", **reply}, mistake_in(assignment, case["call"], reply)]))`;
  const cwd = join(ROOT, "src/grade/guest");
  const lines = (await run(PYTHON, ["-B", "-c", script, JSON.stringify(cases)], { cwd })).stdout.split("\n");
  const verdicts = cases.map(({ assignment, question, code }, at) => {
    const [reply, mistake] = JSON.parse(lines[at]);
    return [code, mistake === null, symptomOf(question, reply, assignment) === undefined];
  });
  expect(verdicts).toEqual(cases.map(({ code, isRight }) => [code, isRight, isRight]));
});

describe("in a process", () => {
  const RUBRIC = { tiles: { wall: "█", floor: "·", rows: "strings" } };
  const GROUPS = [{ name: "few", tasks: [], mazes: ["2o", "#4/i9@1"].map(unpack) }];
  const STEPS = {
    py: "abs(start[0] - end[0]) + abs(start[1] - end[1])",
    js: "Math.abs(start[0] - end[0]) + Math.abs(start[1] - end[1])",
  };

  async function gradeUnder(context, call, files, teachers = {}) {
    const named = Object.fromEntries(Object.keys(teachers).map((name) => [name.split(".")[0], name]));
    const functions = [{ call: `${call}(maze, start, exit)`, returns: "steps" }];
    const assignment = await assignmentOf({ ...RUBRIC, ...named, functions }, teachers);
    return gradeAsJson(context, files, {
      assignment,
      seconds: 0.3,
      groups: [{ ...GROUPS[0], tasks: [call] }],
    });
  }

  test.for([
    [
      "s.py",
      `class Solution:\n    def far_out(self, maze: List[str], start, end):\n        assert not vars(self) and type(end) is tuple and maze[-1] == "··"\n        self.used = True\n        return ${STEPS.py}\nprint(Solution().far_out([], 0, 0))\n`,
    ],
    ["s.js", `class Solution { farOut(maze, start, end) { return maze.at(-1) === "··" && ${STEPS.js}; } }`],
  ])("a method is called on a new object, and need not be exported: %s", async ([name, code], context) => {
    expect((await gradeUnder(context, "Solution.far_out", { [name]: code })).faults).toEqual([]);
  });

  const WRAPPERS = {
    py: "import solution\ndef solve(maze, start, exit):\n    return solution.solve(start, exit)[0]\n",
    js: 'import * as solution from "solution";\nexport const solve = (maze, start, exit) =>\n  solution.solve(start, exit)[0];\n',
  };
  const returning = {
    py: (value) => `def solve(start, end):\n    return ${value}\n`,
    js: (value) => `function solve(start, end) {\n  return ${value};\n}\n`,
  };

  describe.for(["py", "js"])("a wrapper in .%s", (ending) => {
    const gradeWrapped = (context, code, wrapper = WRAPPERS[ending], others = {}) =>
      gradeUnder(context, "solve", { [`s.${ending}`]: code }, { [`wrapper.${ending}`]: wrapper, ...others });
    const right = returning[ending](`[${STEPS[ending]}]`);

    test("calls the student's code, as does the code to paste", async (context) => {
      const code = returning[ending](`[${STEPS[ending]} + 1]`);
      const { codes, faults, cwd } = await gradeWrapped(context, code);
      writeFileSync(join(cwd, `s.${ending}`), `${code}${faults[0].example.code}\n`);
      const { stdout } = await run(ending === "py" ? PYTHON : process.execPath, [`s.${ending}`], { cwd });
      expect([codes, stdout]).toEqual([["wrong-count"], "2\n"]);
    });

    test("is not blamed for the student's error", async (context) => {
      const { faults } = await gradeWrapped(context, returning[ending]("start.no.such"));
      expect(faults).toMatchObject([{ code: "exception", line: { file: `s.${ending}`, number: 2 } }]);
    });

    test("that hangs gives no mark", async (context) => {
      const hangs = {
        py: "import solution\ndef solve(maze, start, exit):\n    while True: pass\n    return 0\n",
        js: 'import "solution";\nexport const solve = () => {\n  for (;;);\n};\n',
      };
      await expect(gradeWrapped(context, right, hangs[ending])).rejects.toThrow(
        "It ran out of time on line 3.",
      );
    });

    test("that fails gives no mark, and says where", async (context) => {
      await expect(
        gradeWrapped(context, right, WRAPPERS[ending].replace("solve(start", "solve(strat")),
      ).rejects.toMatchObject({
        code: "io",
        message: expect.stringMatching(`wrapper.${ending}, failed.* on line 3: .*strat`),
      });
    });
  });

  test("a name that the wrapper needs is the student's to write only if the starter has it", async (context) => {
    const grading = (starter) =>
      gradeUnder(
        context,
        "solve",
        { "s.py": "def slove(): pass\n" },
        { "wrapper.py": WRAPPERS.py, "starter.py": starter },
      );
    expect((await grading("def solve(start, end): pass")).codes).toEqual(["missing-function"]);
    await expect(grading("def slove(start, end): pass")).rejects.toThrow("wrapper.py, failed");
  });

  test.for([
    ["python", "Garden.far_out"],
    ["javascript", "farOut"],
  ])("the starter that is written in %s runs, and is not written yet", async ([language, call], context) => {
    const functions = [{ call: `${call}(maze, start, exit)`, returns: "steps" }];
    const { name, code } = starterOf(await assignmentOf({ ...RUBRIC, functions }), language);
    const cwd = folderFor(context, { [name]: code, "package.json": '{ "type": "module" }' });
    const { stdout } = await run(language === "python" ? PYTHON : process.execPath, [name], { cwd });
    expect(code).toContain('"·" is floor');
    expect(stdout).toMatch(/^(None|null)\n$/);
    expect((await gradeUnder(context, call, { [name]: code })).codes).toEqual(["not-written"]);
  });
});

test("a starter is written from what a wrapper calls", async () => {
  const wrapper =
    "import solution\ndef solve(maze):\n    robot = solution.Robot(maze, (0, 0))\n    return solution.count(robot.walk(maze[0]))";
  const assignment = await assignmentOf(
    { ...TILE_STYLES["cell-count"].rubric, wrapper: "w.py" },
    { "w.py": wrapper },
  );
  expect(starterOf(assignment, "python").code.match(/^ *(class|def) .*/gm)).toEqual([
    "class Robot:",
    "    def __init__(self, maze, argument2):",
    "    def walk(self, argument1):",
    "def count(argument1):",
  ]);
});

test("a wrapper that fails only in an experiment still gives a right solution its marks", async () => {
  const functions = ["first(maze)", "second(maze)"].map((call) => ({ call, returns: "cell-count", none: 0 }));
  const wrapper = `import { solve } from "solution";
export const first = (maze) => [solve(maze), (maze.length = 0)][0];
export const second = (maze) => maze[0].length && solve(maze);`;
  const { rubric, source } = TILE_STYLES["cell-count"];
  const assignment = await assignmentOf({ ...rubric, functions, wrapper: "w.js" }, { "w.js": wrapper });
  const groups = [{ name: "few", tasks: ["first", "second"], mazes: [unpack("2o")] }];
  expect((await gradeInMemory(compile(source, ["solve"]), groups, { assignment })).faults).toEqual([]);
});
