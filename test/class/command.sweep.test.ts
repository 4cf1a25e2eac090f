import { expect, test } from "vitest";
import { needPython } from "../grade/processes.js";
import { jsonLines } from "../support/command.js";
import { grade, RIGHT, STARTER } from "./support.js";

test("a folder is left as it was, and can be graded again with the results inside it", async (context) => {
  needPython(context);
  const vandal = `import os\nos.remove("notes.txt")\nos.remove("notes.txt")\n${STARTER}`;
  const files = { "ann/pathfinder.py": vandal, "ann/notes.txt": "mine", "bob/": "" };
  const { status, again, read } = await grade(files, ". --csv marks.csv --feedback feedback --json --jobs 1");
  expect([status, read("ann/notes.txt")]).toEqual([1, "mine"]);
  expect(jsonLines((await again()).stdout)).toMatchObject([
    { student: "ann", file: "pathfinder.py", score: 0, max_score: 19, passed: false },
    { student: "bob", score: 0, error: { message: "No files were handed in." } },
  ]);
});

test("a rubric gives points, and accepts truthy values and iterables", async (context) => {
  needPython(context);
  const loose = `${RIGHT}\ndef can_escape(maze):\n    return search(maze)\ndef escape_route(maze):\n    return iter(search(maze))`;
  const rubric = JSON.stringify({
    version: 1,
    groups: { loops: { points: 4.5 } },
    truthy: true,
    iterables: true,
  });
  const { status, stdout } = await grade({ "p.py": loose, "r.json": rubric }, "p.py --rubric r.json");
  expect(status).toBe(0);
  expect(stdout).toContain("p.py passes all 19 tests.\nScore: 21.5 out of 21.5.");
});
