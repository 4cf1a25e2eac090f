import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { kitOf } from "../../src/node/kit.js";
import { NO_POP, STARTER } from "../class/support.js";
import { needPython } from "../grade/processes.js";
import { MISTAKES } from "../repair/mistakes.js";
import { command, folderWith } from "../support/command.js";
import { python, TEST_FILE, thinnedKit } from "./exercise.js";

const KIT = ["pathfinder.py", "test_pathfinder.py", "workbench.html"];
const testing = (context, code) =>
  python(context, { "pathfinder.py": code, "test_pathfinder.py": thinnedKit(TEST_FILE) });
const wrappedBy = (wrapper) =>
  JSON.stringify({
    version: 1,
    wrapper,
    tiles: { wall: 1, floor: 0 },
    promises: ["2x2"],
    functions: [{ call: "solve(maze)", returns: "steps" }],
  });

test("init writes the kit into a new folder, and no file in it has a plain solution", async () => {
  const cwd = folderWith();
  expect((await command(["init", "week 3/maze"], { cwd })).status).toBe(0);
  const folder = join(cwd, "week 3/maze");
  expect(readdirSync(folder).sort()).toEqual(KIT);
  const [starter, tests, page] = KIT.map((name) => readFileSync(join(folder, name), "utf8"));
  expect(starter).toBe(STARTER);
  expect(tests).not.toMatch(/def (can_escape|escape_route|search)\b/);
  expect([/<!doctype html>/i.test(page), /def open_doors|def search\(/.test(page)]).toEqual([true, false]);
});

test("init keeps the files that are there, and adds the others", async () => {
  const cwd = folderWith({ "pathfinder.py": "# mine", "workbench.html": "mine" });
  const { status, stdout } = await command(["init"], { cwd });
  expect([status, readdirSync(cwd).sort()]).toEqual([0, KIT]);
  expect(stdout).toContain("Kept pathfinder.py, which was already there.\nWrote test_pathfinder.py.");
  expect([KIT[0], KIT[2]].map((name) => readFileSync(join(cwd, name), "utf8"))).toEqual(["# mine", "mine"]);
});

test("init refuses a file in place of a folder", async () => {
  const { status, stderr } = await command(["init", "p.py"], { cwd: folderWith({ "p.py": "" }) });
  expect([status, stderr]).toEqual([2, "error: p.py is a file. Give init the name of a folder.\n"]);
});

test("the starter's sample maze has the route that the task describes", async () => {
  expect((await command(["check", "exercise/pathfinder.py", "east", "south", "west"])).status).toBe(0);
});

test("pytest finds nothing else", () => {
  expect(TEST_FILE.match(/^(?:def test|class Test)\w*/gm)).toEqual([
    "class TestCanEscape",
    "class TestEscapeRoute",
  ]);
});

test("a wrong route is drawn on the smallest maze, with code that repeats it", (context) => {
  // Using `os` spares the search for a line, which the next test covers.
  const { status, text } = testing(context, `import os\nos.sep\n${NO_POP}`);
  expect(status).toBe(1);
  expect(text).toMatch(/dead ends +pass +FAIL/);
  expect(text).toMatch(/\n {4}\+---\+---\+.*\n {4}\| S /);
  expect(text.match(/Position\(/g).length).toBeLessThanOrEqual(6);
  const [, returned, pasted] = /It returned (\[.*?\]).*main section:\n\n(.*\(maze\)\))/s.exec(text);
  const script = `from pathfinder import *\nif True:\n${pasted}`;
  expect(python(context, { "pathfinder.py": NO_POP }, ["-c", script]).text.trim()).toBe(returned);
});

test("the kit names the faulty line, once for both functions", (context) => {
  expect(testing(context, MISTAKES.changes_in_place.code).text.match(/Look at .*\n.*\n\n.{20}/g)).toEqual([
    `Look at pathfinder.py, line 24:\n    self.visit(row, col + 1, route.append("east")) #!\n\n\`append\` makes its c`,
  ]);
});

test("the kit for tiles and a wrapper tests a solution, and shows its fault in the teacher's symbols", async (context) => {
  needPython(context);
  const wrapper = "import solution\ndef solve(maze):\n    return solution.walk(maze)\n";
  const folder = folderWith({ "rubric.json": wrappedBy("w.py"), "w.py": wrapper });
  const [starter, tests] = await kitOf(join(folder, "rubric.json"));
  const reportOn = (code) =>
    python(context, { "solver.py": code, [tests.name]: tests.read() }, [tests.name]).text;
  const right = "def walk(maze):\n    return None if maze[0][1] and maze[1][0] else 2\n";
  expect(reportOn(starter.read())).toContain("solver.py is not written yet.");
  expect(reportOn(right)).toMatch(/solver.py passes all \d tests/);
  const report = reportOn(right.replace("else 2", "else 3"));
  expect(report).toMatch(/0 \|\[0\].*<0>\|\n\nIt returned 3. But the fewest steps to an exit are 2./s);
  const [, pasted] = /main section:\n\n(.*?\))\n\n/s.exec(report);
  const files = { "solver.py": `${right}if True:\n${pasted}\n`, [tests.name]: tests.read() };
  expect(python(context, files, ["solver.py"]).text).toBe("2\n");
});

test.for([
  ["def solve(maze)\n    return solution.solve(maze)", /It has a syntax error on line 2/],
  ["def solve():\n    return solution.solve()", /It cannot be called as solve\(maze\)/],
])("no kit is made with the wrapper %j", async ([code, why], context) => {
  needPython(context);
  const folder = folderWith({ "rubric.json": wrappedBy("w.py"), "w.py": `import solution\n${code}\n` });
  const making = kitOf(join(folder, "rubric.json"));
  await expect(making).rejects.toThrow(/rubric.json: "wrapper": w.py fails with the starter/);
  await expect(making).rejects.toThrow(why);
});

test("a kit in JavaScript says how to test a solution", async () => {
  const wrapper =
    'import * as solution from "solution";\nexport const solve = (maze) => solution.walk(maze);';
  const folder = folderWith({ "rubric.json": wrappedBy("w.js"), "w.js": wrapper });
  const [starter, page] = await kitOf(join(folder, "rubric.json"));
  expect(starter.read()).toContain("To test your solution, open workbench.html");
  expect(page.use).toContain("JavaScript has no test file");
});

test("a kit follows the rubric's rules, and has no trace of a group that is not visible", async () => {
  const groups = {
    loops: { visibility: "hidden" },
    "open rooms": { visibility: "after_due_date" },
    "large mazes": {},
  };
  const folder = folderWith({ "rubric.json": JSON.stringify({ version: 1, shortest: true, groups }) });
  const [starter, tests] = await kitOf(join(folder, "rubric.json"));
  expect([starter.name, tests.name]).toEqual(KIT.slice(0, 2));
  expect(starter.read()).toContain("shortest route");
  expect(tests.read()).toMatch(/"shortest": true.*"dead ends"/s);
  expect(tests.read()).not.toMatch(/"loops"|test_loops|open.rooms/);
});
