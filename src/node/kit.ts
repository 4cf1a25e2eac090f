// The files that `wayout init` hands out.
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { type SourceFile, testFileNameOf } from "../grade/assignment/assignment.js";
import { refusal } from "../grade/assignment/fields.js";
import { batteryOf, DEFAULT_SEED } from "../grade/judge/battery.js";
import { testFileOf } from "../grade/kit/test-file.js";
import { isPython } from "../grade/source-file.js";
import { builtPage } from "./built-page.js";
import { packageFile } from "./package-file.js";
import { handoutOf, readRubricFile } from "./rubric-file.js";

export interface KitFile {
  name: string;
  /** What a student does with it, in a sentence. */
  use: string;
  read(): string | Promise<string>;
}

const USES = {
  task: "It says what to do.",
  starter: "Write your solution here.",
  tests: "Run it with Python to test your solution.",
  workbench: "Or open this in a browser, to write, grade and watch it there.",
  javascript: "JavaScript has no test file, so open this in a browser to test your solution.",
};

const readOwn = (path: string): string => readFileSync(packageFile(path), "utf8");

/** Without a rubric, the exercise's. */
export async function kitOf(rubricFile?: string): Promise<KitFile[]> {
  const page = (use: string, data?: object): KitFile => ({
    name: "workbench.html",
    use,
    read: () => builtPage("workbench.html", data),
  });
  if (rubricFile === undefined) {
    const own = (name: string, use: string): KitFile => ({
      name,
      use,
      read: () => readOwn(`exercise/${name}`),
    });
    return [own("pathfinder.py", USES.starter), own("test_pathfinder.py", USES.tests), page(USES.workbench)];
  }
  const rubric = await readRubricFile(rubricFile);
  const assignment = await handoutOf(rubricFile, rubric);
  const { task = "", groups = [] } = assignment;
  const starter = assignment.starter as SourceFile;
  const tests = (): string =>
    testFileOf(assignment, batteryOf(DEFAULT_SEED, false, assignment), (path) =>
      readOwn(`src/grade/${path}.py`),
    );
  const hasTestFile = isPython(starter) && groups.length > 0;
  const kit = [
    ...(rubric.paths.task ? [{ name: basename(rubric.paths.task), use: USES.task, read: () => task }] : []),
    { name: starter.name, use: USES.starter, read: () => starter.code },
    ...(hasTestFile ? [{ name: testFileNameOf(assignment), use: USES.tests, read: tests }] : []),
    page(isPython(starter) ? USES.workbench : USES.javascript, { ...starter, assignment }),
  ];
  const twice = kit.find(({ name }, at) => kit.findIndex((other) => other.name === name) < at);
  if (twice)
    throw refusal(`${rubricFile}: "task" is called ${twice.name}, as is another file of the kit. Rename it.`);
  return kit;
}
