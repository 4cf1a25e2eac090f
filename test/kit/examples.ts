// Takes an assignment in examples/assignments through all that a teacher and a student do with it.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { canvasFeedback, canvasMarks } from "../class/importers.js";
import { zipOf } from "../class/support.js";
import { needPython, PYTHON, run } from "../grade/processes.js";
import { command, folderWith, ROOT, wayout } from "../support/command.js";

/** Each has its number of visible tests, its points, and a mistake with the words that explain it. */
const EXAMPLES = {
  cellar: {
    tests: 9,
    points: 13,
    mistake: ["path.pop()", "pass"],
    says: "there is no way out, so it must return []",
  },
  hedges: { tests: 8, points: 10, mistake: ["steps + 1\n", "steps\n"], says: "It returned 0" },
  robot: { tests: 6, points: 6, mistake: ["popleft()", "pop()"], says: "shortest" },
};

function filesOf(name) {
  const folder = join(ROOT, "examples/assignments", name);
  const [starter, right] = [`${name}.py`, "solution.py"].map((file) =>
    readFileSync(join(folder, file), "utf8"),
  );
  return {
    rubric: join(folder, "rubric.json"),
    starter,
    right,
    wrong: right.replace(...EXAMPLES[name].mistake),
  };
}

export async function tryKit(name, context) {
  needPython(context);
  const { rubric, starter, right, wrong } = filesOf(name);
  const { tests, says } = EXAMPLES[name];
  const cwd = folderWith();
  const [own, testFile] = [`${name}.py`, `test_${name}.py`];
  expect((await command(["init", "--rubric", rubric], { cwd })).status).toBe(0);
  expect(readdirSync(cwd).sort()).toEqual([own, "task.md", testFile, "workbench.html"]);
  expect(readFileSync(join(cwd, own), "utf8")).toBe(starter);
  const python = async (file, code) => {
    writeFileSync(join(cwd, own), code);
    return (await run(PYTHON, ["-B", file], { cwd })).stdout;
  };
  expect(await python(testFile, starter)).toMatch(
    new RegExp(`is not written yet.*passes 0 of ${tests} tests`, "s"),
  );
  expect(await python(testFile, right)).toContain(`${own} passes all ${tests} tests.`);
  const report = await python(testFile, wrong);
  expect(report.replaceAll("\n", " ")).toContain(says);
  const [, returned, pasted] = /It returned (.*?)\.\s.*main section:\n\n(.*?\))\n\n/s.exec(report);
  const printed = await python(own, `${wrong}\nif __name__ == "__main__":\n${pasted}\n`);
  expect(printed.trim()).toBe(returned.replaceAll("'", "").replaceAll("\n", " "));
  return readFileSync(join(cwd, testFile), "utf8");
}

/** Ada hands in her solution under another name, beside the starter. Bob hands in the starter. */
export function tryClass(name, context) {
  needPython(context);
  const { rubric, starter, right } = filesOf(name);
  const { points } = EXAMPLES[name];
  const files = {
    [`ada_17_905_${name}.py`]: starter,
    "ada_17_906_mine.py": right,
    [`bob_18_907_${name}.py`]: starter,
  };
  const cwd = folderWith({ "class.zip": zipOf(files) });
  const { status } = wayout(
    ["grade", "class.zip", "--rubric", rubric, "--upload", "up", "--column", "Maze"],
    { cwd },
  );
  const read = (file) => readFileSync(join(cwd, "up", file));
  expect([status, canvasMarks(read("marks.csv"))]).toEqual([1, { Maze: { 17: points, 18: 0 } }]);
  expect(canvasFeedback(read("feedback.zip"))["18,907"]).toContain("is not written yet");
}
