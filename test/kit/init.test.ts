import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { needPython, STARTER } from "../class/support.js";
import { folderWith, ROOT, wayout } from "../support/command.js";

const KIT = ["pathfinder.py", "test_pathfinder.py", "workbench.html"];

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

test.for(["py", "ts"])("the plain solution in .%s passes", (extension, context) => {
  needPython(context);
  const { stdout } = wayout(["grade", `exercise/solutions/pathfinder.${extension}`], { cwd: ROOT });
  expect(stdout).toContain("passes all 19 tests.");
});
