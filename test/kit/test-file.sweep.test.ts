import { expect, test } from "vitest";
import { NO_POP, RIGHT, STARTER } from "../class/support.js";
import { needPython } from "../grade/processes.js";
import { ROOT, wayout } from "../support/command.js";
import { python, testing, withBody } from "./exercise.js";

test("a right solution passes, though it doubles back, prints, pauses and has test code at its top level", (context) => {
  const code = `${RIGHT}
import time
BACK = {"north": "south", "east": "west", "south": "north", "west": "east"}
def escape_route(maze):
    print("looking")
    time.sleep(0.1)
    route = search(maze)
    return tuple(route + [BACK[route[-1]], route[-1]])
print(can_escape([]))
input()
`;
  const { status, text, left } = testing(context, code);
  expect(text).toContain("pathfinder.py passes all 19 tests.");
  expect([status, left]).toEqual([0, ["pathfinder.py", "test_pathfinder.py"]]);
});

test("on a large maze a wrong answer fails, but an error does not", (context) => {
  const capped = withBody("return len(maze) * len(maze[0]) <= 1000 and search(maze) is not None");
  const code = `${capped}def escape_route(maze):\n    return search(maze) if len(maze) * len(maze[0]) <= 1000 else 1 / 0\n`;
  expect(testing(context, code).text).toMatch(/can_escape fails on a maze of 40x40.*passes 17 of 19/s);
});

test("the code for a large maze repeats the failure too", (context) => {
  const code = withBody("return len(maze) < 8 and search(maze) is not None");
  const [, pasted] = /main section:\n\n(.*\(maze\)\))/s.exec(testing(context, code).text);
  const script = `from pathfinder import *\nif True:\n${pasted}\nprint(len(maze) >= 8, search(maze) is not None)`;
  expect(python(context, { "pathfinder.py": code }, ["-c", script]).text).toBe("False\nTrue True\n");
});

test.for([
  ["the starter", STARTER, /can_escape is not written yet.*passes 0 of 19/s],
  [
    "a hang that swallows errors",
    withBody("while True:\n        try: len(maze)\n        except: pass"),
    /did not finish.*pathfinder.py, line \d+.*passes 8 of 19/s,
  ],
  ["the end of the process", withBody("import os; os._exit(0)"), /It never came back.*passes 8 of 19/s],
  [
    "an error",
    withBody("print('a', chr(27)); return maze[9]"),
    /IndexError.*line \d+:\n.*began with:\n {4}a \?/s,
  ],
  ["a number for a boolean", withBody("return 1"), /It returned 1\. It must return True or False/],
  [
    "state",
    `CALLS = []\n${withBody("CALLS.append(1); return len(CALLS) == 1 and search(maze) is not None")}`,
    /remembering/,
  ],
  ["UTF-16", Buffer.from(`\ufeff${RIGHT}`, "utf16le"), /choose UTF-8/],
  ["a syntax error", "def can_escape(maze)\n", /has a syntax error.*line 1/s],
  ["a misspelt name", RIGHT.replaceAll("can_escape", "canEscape"), /no function called can_escape/],
])("%s fails, and is explained", ([, code, explanation], context) => {
  const { status, text } = testing(context, code);
  expect(text).toMatch(explanation);
  expect(status).toBe(1);
});

test("a function that is still a stub does not hide the mistake in the other", (context) => {
  const code = STARTER.replace("    return False", "    return maze[0][2].exit");
  expect(testing(context, code).text).toMatch(
    /can_escape fails.*line \d+:\n +return maze\[0\]\[2\].*escape_route is not written yet/s,
  );
});

test("an error in a helper module is traced to its line there", (context) => {
  const files = {
    "pathfinder.py": withBody("import steps; steps.go()"),
    "steps.py": "def go():\n    1 / 0\n",
  };
  expect(python(context, files).text).toContain("steps.py, line 2:\n    1 / 0");
});

test("it copes with a terminal that lacks a character", (context) => {
  const { text } = testing(context, withBody("raise ValueError('→')"), { PYTHONIOENCODING: "cp1252" });
  expect(text).toContain("ValueError: \\u2192");
});

test("it says so if pathfinder.py is missing", (context) => {
  expect(python(context, {}).text).toContain("There is no pathfinder.py in");
});

test("a test runner finds the 19 tests", (context) => {
  const { status, text } = python(context, { "pathfinder.py": NO_POP }, ["-m", "unittest"]);
  expect(status).toBe(1);
  expect(text).toMatch(/FAIL: test_dead_ends .*TestEscapeRoute.*\| S .*Ran 19 tests/s);
  expect(text).not.toContain("TestCanEscape");
});

test("it says so if a slow solution was spared some mazes", (context) => {
  // The solution moves the clock on, so that this test need not wait.
  const code = `${RIGHT}
import itertools, time
time.process_time = itertools.count().__next__
`;
  expect(testing(context, code).text).toMatch(/passes all 19 tests.\n\nYour code is too slow.* \d+ calls/);
});

test.for(["py", "ts"])("the plain solution in .%s passes", (extension, context) => {
  needPython(context);
  const { stdout } = wayout(["grade", `exercise/solutions/pathfinder.${extension}`], { cwd: ROOT });
  expect(stdout).toContain("passes all 19 tests.");
});
