import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { kitOf } from "../../src/node/kit.js";
import { STARTER } from "../class/support.js";
import { needPython } from "../grade/support.js";
import { folderWith, ROOT, wayout } from "../support/command.js";
import { tryClass, tryKit } from "./examples.js";
import { TEST_FILE, testing, withBody } from "./exercise.js";

const KIT = ["pathfinder.py", "test_pathfinder.py", "workbench.html"];
const wrappedBy = (wrapper) =>
  JSON.stringify({
    version: 1,
    wrapper,
    tiles: { wall: 1, floor: 0 },
    promises: ["2x2"],
    functions: [{ call: "solve(maze)", returns: "steps" }],
  });

test("init writes the kit into a new folder, and no file in it has a plain solution", () => {
  const cwd = folderWith();
  expect(wayout(["init", "week 3/maze"], { cwd }).status).toBe(0);
  const folder = join(cwd, "week 3/maze");
  expect(readdirSync(folder).sort()).toEqual(KIT);
  const [starter, tests, page] = KIT.map((name) => readFileSync(join(folder, name), "utf8"));
  expect(starter).toBe(STARTER);
  expect(tests).not.toMatch(/def (can_escape|escape_route|search)\b/);
  expect([/<!doctype html>/i.test(page), /def open_doors|def search\(/.test(page)]).toEqual([true, false]);
});

test("init keeps the files that are there, and adds the others", () => {
  const cwd = folderWith({ "pathfinder.py": "# mine", "workbench.html": "mine" });
  const { status, stdout } = wayout(["init"], { cwd });
  expect([status, readdirSync(cwd).sort()]).toEqual([0, KIT]);
  expect(stdout).toContain("Kept pathfinder.py, which was already there.\nWrote test_pathfinder.py.");
  expect([KIT[0], KIT[2]].map((name) => readFileSync(join(cwd, name), "utf8"))).toEqual(["# mine", "mine"]);
});

test("init refuses a file in place of a folder", () => {
  const { status, stderr } = wayout(["init", "p.py"], { cwd: folderWith({ "p.py": "" }) });
  expect([status, stderr]).toEqual([2, "error: p.py is a file. Give init the name of a folder.\n"]);
});

test("the starter's sample maze has the route that the task describes", () => {
  expect(wayout(["check", "exercise/pathfinder.py", "east", "south", "west"], { cwd: ROOT }).status).toBe(0);
});

test("pytest finds nothing else", () => {
  expect(TEST_FILE.match(/^(?:def test|class Test)\w*/gm)).toEqual([
    "class TestCanEscape",
    "class TestEscapeRoute",
  ]);
});

test("on a large maze a wrong answer fails, but an error does not", (context) => {
  const capped = withBody("return len(maze) * len(maze[0]) <= 1000 and search(maze) is not None");
  const code = `${capped}def escape_route(maze):\n    return search(maze) if len(maze) * len(maze[0]) <= 1000 else 1 / 0\n`;
  expect(testing(context, code).text).toMatch(/can_escape fails on a maze of 40x40.*passes 17 of 19/s);
});

test("the kit for an assignment with a wrapper tests a solution", (context) => tryKit("robot", context));

test("a class that was set that assignment is marked for upload", (context) => tryClass("robot", context));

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
