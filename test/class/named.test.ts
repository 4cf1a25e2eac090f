// What a file that is named on the command line gets from the folder around it.
import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { gradeEntry } from "../../src/node/class/entry.js";
import { FEW_MAZES } from "../grade/mazes.js";
import { needPython } from "../grade/processes.js";
import { entriesIn, mark, scoring } from "./marking.js";
import { notebookOf, RIGHT, STARTER, treeWith } from "./support.js";

const GROUPS = FEW_MAZES.slice(0, 1);
const MARKING = { csv: "marks.csv" };

const besideIn = ({ work }) =>
  [...work.files.keys()]
    .slice(1)
    .map((path) => path.replaceAll("\\", "/"))
    .sort();
const firstEntry = async (files, flags) =>
  (await entriesIn(treeWith(files), [Object.keys(files)[0]], flags))[0];

test.skipIf(process.platform === "win32")(
  "it gets what it names, but nothing on the command line",
  async () => {
    const own = {
      "steps.py": "open('Tables/Moves.json')",
      "tables/moves.json": "",
      "pkg/__init__.py": "",
      "pkg/inner.py": "",
      "pkg/second.py": "",
      "late.py": "",
      "maze1.txt": "",
      "room12.txt": "",
    };
    const code = `import steps, bob, linked\nfrom pkg.inner import x\nfrom pkg import (\n  second,\n)
__import__("late")  # It differs
# from cy, importantly
open(f"maze{n}.txt"); open("room" + str(n) + ".txt"); open("logs/new.txt", "w")
open("cy.py"); open(".env"); open("maze.csv"); open("../above.txt")`;
    const notOwn = [
      "bob.py",
      "cy.py",
      ".env",
      "maze.csv",
      "diary.txt",
      "tables/budget.csv",
      "other/steps.py",
    ];
    const cwd = treeWith({
      "ada.py": code,
      "logs/": "",
      ...own,
      ...Object.fromEntries(notOwn.map((name) => [name, ""])),
    });
    symlinkSync(join(cwd, "diary.txt"), join(cwd, "linked.py"));
    const [ada] = await entriesIn(cwd, ["ada.py", "bob.py"], { maze: ["maze.csv"] });
    expect(besideIn(ada)).toEqual(Object.keys(own).sort());
    expect(ada.work.folders).toContain("logs");
  },
);

const BORROWER = { "bob.py": "from ada import *\nimport steps", "ada.py": RIGHT, "steps.py": "" };

test("a learner's helper may have the functions, and a note says so", async () => {
  const entry = await firstEntry({ ...BORROWER, "pathfinder.py": STARTER });
  expect([besideIn(entry), entry.notes]).toEqual([
    ["ada.py", "steps.py"],
    ["It was graded with ada.py, which has the functions too."],
  ]);
});

test.each([
  ["the folder holds further solutions", { ...BORROWER, "cy.py": RIGHT }, {}],
  ["marks are written", BORROWER, MARKING],
  ["feedback is written", BORROWER, { feedback: "out" }],
  ["Gradescope's results are written", BORROWER, { gradescope: "out.json" }],
  [
    "it lies in a classmate's folder",
    { "bob.py": "import steps, ada.pathfinder", "steps.py": "", "ada/pathfinder.py": RIGHT },
    MARKING,
  ],
  [
    "it was saved as text",
    { "bob.py": "import steps\nopen('a.txt')", "steps.py": "", "a.txt": RIGHT },
    MARKING,
  ],
])("it gets no other solution if %s", async (_, files, flags) => {
  expect(besideIn(await firstEntry(files, flags))).toEqual(["steps.py"]);
});

test("while it is marked, it gets plain data but none of the teacher's sheets, archives or reports", async () => {
  const data = { "ada.txt": "wayout feedback for ada", "all.zip": "", "grades.csv": "", "maze.txt": "" };
  const files = { "bob.py": `open(${JSON.stringify(Object.keys(data))})`, ...data };
  expect(besideIn(await firstEntry(files))).toEqual(Object.keys(data));
  expect(besideIn(await firstEntry(files, MARKING))).toEqual(["maze.txt"]);
});

test("in a regrade it is kept from its classmates' files, but not from its own helper", async () => {
  const cwd = treeWith({
    "class/ada.py": scoring(3),
    "class/bob.py": `import ada\n${scoring(1)}`,
    "class/cy/src/pathfinder.py": `import search\n${scoring(1)}`,
    "class/cy/src/search.py": RIGHT,
  });
  await mark(cwd, ["class"], MARKING);
  const [bob, cy] = await entriesIn(cwd, ["class/bob.py", "class/cy/src/pathfinder.py"], MARKING);
  expect([besideIn(bob), bob.withheld, besideIn(cy)]).toEqual([[], [], ["search.py"]]);
});

test.for([
  ["ada.py", BORROWER],
  ["moves.csv", { "bob.py": `MOVES = open("moves.csv").read()\n${RIGHT}`, "moves.csv": "" }],
  ["ada.js", { "bob.mjs": 'export * from "./ada.js";', "ada.js": "export const canEscape = () => true;" }],
])("one that fails for want of %s gets no mark, but the reason", async ([needed, files], context) => {
  needPython(context);
  expect(await gradeEntry(await firstEntry(files, MARKING), GROUPS, {})).toMatchObject({
    code: "io",
    message: expect.stringContaining(`needs ${needed}, which was left out`),
  });
});

test("one that fails for another reason gets its fault", async (context) => {
  needPython(context);
  const files = {
    "bob.py": 'import gone\nif __name__ == "__main__":\n    open("moves.csv")',
    "moves.csv": "",
  };
  const { faults } = await gradeEntry(await firstEntry(files, MARKING), GROUPS, {});
  expect(faults).toMatchObject([{ code: "load-error" }]);
});

test("a notebook gets its modules and its data too", async (context) => {
  needPython(context);
  const cells = [
    "!ls",
    "pip install numpy",
    "  from search import *\n  display(1)",
    'MAZE = open("maze.txt").read()',
  ];
  const files = { "hw.ipynb": notebookOf(...cells, "can_escape([])"), "search.py": RIGHT, "maze.txt": "" };
  expect(await gradeEntry(await firstEntry(files), GROUPS, {})).toMatchObject({ faults: [], notes: [] });
});
