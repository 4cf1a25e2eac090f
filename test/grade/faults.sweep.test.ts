import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { batteryOf } from "../../src/grade/judge/battery.js";
import { ROOT } from "../support/command.js";
import { BATTERY, FEW_MAZES } from "./mazes.js";
import { PYTHON, run } from "./processes.js";
import { edit, PY, PY_POSITION, RIGHT, WRONG } from "./solutions.js";
import { grade, gradeAsJson, inEachLanguage } from "./support.js";

describe.concurrent("a right solution", () => {
  test.for(inEachLanguage(RIGHT))("passes: $name, $language", async ({ files }, context) => {
    const { passed, tests, faults, left } = await gradeAsJson(context, files, { groups: BATTERY });
    expect({ passed, faults, left }).toEqual({
      passed: true,
      faults: [],
      left: Object.keys(files),
    });
    expect(tests.filter((each) => each.passed)).toHaveLength(19);
  });

  test("is spared making the text of prints that would not be kept, but not of those to a file", async (context) => {
    const source = `${PY}
import io
class Counted:
    made = 0
    def __str__(self):
        self.made += 1
        return "x" * 100
def can_escape(maze):
    line, own = Counted(), io.StringIO()
    for _ in range(1000):
        print(line)
    print("a", "b", sep="-", file=own)
    assert 160 < line.made < 400 and own.getvalue() == "a-b\\n"
    return search(maze) is not None
`;
    expect((await gradeAsJson(context, { "s.py": source }, { groups: FEW_MAZES })).faults).toEqual([]);
  });

  test("the example passes the large mazes too, and its main section runs", async (context) => {
    const files = { "pathfinder.py": readFileSync(join(ROOT, "examples/pathfinder.py")) };
    const { status, stdout, stderr, cwd } = await grade(context, files, "--large");
    expect([status, stderr.replace(/^note: Solutions are .*\n/, "")]).toEqual([0, ""]);
    expect(stdout).toContain("pathfinder.py passes all 21 tests.");
    expect((await run(PYTHON, ["pathfinder.py"], { cwd })).stdout).toBe("['east', 'south', 'west']\n");
  });
});

describe.concurrent("a wrong solution", () => {
  test.for(inEachLanguage(WRONG))(
    "is told its one fault: $name, $language",
    async ({ files, code, says, isLarge, seconds }, context) => {
      const { passed, codes, faults } = await gradeAsJson(context, files, { groups: BATTERY, seconds });
      expect({ passed, codes }).toEqual({ passed: false, codes: [code] });
      const [{ message, details, line, example }] = faults;
      expect(`${message} ${details}\n\n${line?.file}, line ${line?.number}:\n ${line?.text}`).toMatch(says);
      if (example && code !== "exponential" && !isLarge)
        expect(Math.max(example.rows, example.cols)).toBeLessThanOrEqual(3);
    },
  );

  test("is shown the maze, its route, the bad step and code to paste", async (context) => {
    const { stdout } = await grade(context, { "s.py": WRONG.teleports.py });
    expect(stdout).toMatch(/^dead ends +pass +FAIL \(1\)\n/m);
    expect(stdout).toContain(`Fault 1: escape_route teleports out of a dead end.

    ┌───────┐
    │ S   • │
    │   ┌ ✗ ┤
    │ E │   │
    └───┴───┘

It returned ['east', 'south']. Step 2 goes south from (0,1), into a wall.
`);
    expect(stdout).toContain(`
    maze = [
        [Position(east=True, south=True), Position(west=True)],
        [Position(north=True, exit=True), Position()],
    ]
    print(escape_route(maze))
`);
  });

  test("is shown where its search gave up", async (context) => {
    const source = edit(PY, ["if cell not in seen", 'if cell not in seen and (name != "west" or row == 0)']);
    const { stdout } = await grade(context, { "s.py": source });
    expect(stdout).toContain(`Fault 1: can_escape misses a way out. The same goes for escape_route.

    ┌───────┐
    │░S░ ░░░│
    ├───╴   │
    │ E ?░░░│
    └───────┘
`);
    // Once the faulty line is found, its hint takes the place of this advice.
    const { faults } = await gradeAsJson(context, { "s.py": source }, { groups: BATTERY });
    expect(faults[0].details).toMatch(/The door west from \(1,1\) is open, but it never looked at \(1,0\)/);
    expect(stdout).not.toMatch(/Fault 2|ends in a return/);
  });

  test("has its other function graded when one is missing", async (context) => {
    const { tests } = await gradeAsJson(context, { "s.py": WRONG["lacks a function"].py });
    for (const each of tests) expect(each.passed).toBe(each.function === "can_escape");
  });

  test("recurses too deeply only in the large mazes", async (context) => {
    const { codes, tests, faults, cwd } = await gradeAsJson(
      context,
      { "s.py": RIGHT.recursive.py },
      { groups: [...FEW_MAZES, batteryOf(1, true).at(-1)] },
    );
    writeFileSync(join(cwd, "s.py"), RIGHT.recursive.py + faults[0].example.code);
    const pasted = await run(PYTHON, ["s.py"], { cwd });
    expect(pasted.stderr).toContain("RecursionError");
    expect(codes).toEqual(["deep-recursion"]);
    expect(tests.filter((each) => !each.passed).map((each) => each.name)).toEqual([
      "large mazes",
      "large mazes",
    ]);
  });

  const SKELETON = {
    py: `${PY_POSITION}\ndef can_escape(maze):\n    """To do."""\n    pass\n\ndef escape_route(maze):\n    raise NotImplementedError()\n`,
    js: "export function canEscape(maze) {\n  // To do.\n}\nexport function escapeRoute(maze) {}\n",
  };
  test.for(inEachLanguage({ SKELETON }))(
    "that is the empty skeleton is told what to write: $language",
    async ({ files }, context) => {
      const { status, stdout } = await grade(context, files);
      expect(status).toBe(1);
      expect(stdout).toMatch(
        /Fault 1: can_?escape is not written yet.\n\nThe function must take a maze, and return true if/i,
      );
      expect(stdout).toMatch(
        /Fault 2: escape_?route is not written yet.\n\nThe function must take a maze, and return a list/i,
      );
    },
  );
});

describe.concurrent("the code to paste", () => {
  const teleports = WRONG.teleports;
  const fieldsOnly = "class Position:\n    north = east = south = west = exit = False\n";
  const positional =
    "class Position { constructor(north, east, south, west, exit) { Object.assign(this, { north, east, south, west, exit }); } }\n";
  const CASES = {
    "the usual Position": { py: teleports.py, prints: /^\['east', 'south'\]\n$/ },
    "another Position": {
      py: edit(teleports.py, [PY_POSITION, fieldsOnly]),
      js: positional + teleports.js,
      prints: /^\[ ?'east', 'south' ?\]\n$/,
    },
    "no Position": {
      py: edit(teleports.py, [PY_POSITION, ""]),
      js: teleports.js,
      prints: /^\[ ?'east', 'south' ?\]\n$/,
    },
    "two calls": { ...WRONG["keeps state"], prints: /^true\nfalse\n$/i },
  };
  test.for(inEachLanguage(CASES))(
    "repeats the fault with $name: $language",
    async ({ files, language, prints }, context) => {
      const { faults, cwd } = await gradeAsJson(context, files, { groups: FEW_MAZES });
      const [[name, source]] = Object.entries(files);
      writeFileSync(join(cwd, name), `${source}\n${faults[0].example.code}\n`);
      expect((await run(language === "py" ? PYTHON : process.execPath, [name], { cwd })).stdout).toMatch(
        prints,
      );
    },
  );
});
