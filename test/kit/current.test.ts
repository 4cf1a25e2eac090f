// After a change to the grader's mazes or its Python, write the file again with: npx vitest run test/kit/current -u
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { EXERCISE } from "../../src/grade/assignment/assignment.js";
import { batteryOf } from "../../src/grade/judge/battery.js";
import { modulesFrom } from "../../src/grade/kit/python-modules.js";
import { testFileOf } from "../../src/grade/kit/test-file.js";
import { ROOT } from "../support/command.js";

test("exercise/test_pathfinder.py has the grader's present mazes and code", async () => {
  const read = (path) => readFileSync(join(ROOT, "src/grade", `${path}.py`), "utf8");
  await expect(testFileOf(EXERCISE, batteryOf(1, false), read)).toMatchFileSnapshot(
    join(ROOT, "exercise/test_pathfinder.py"),
  );
});

test("two modules that define one name cannot be joined", () => {
  const sources = {
    "kit/a": '"""A."""\nfrom .b import x\n\nY, z = 1, 2\n',
    "kit/b": '"""B."""\ndef z(): pass\n',
  };
  expect(() => modulesFrom("kit/a", (path) => sources[path])).toThrow("kit/b.py and kit/a.py both define z.");
});
