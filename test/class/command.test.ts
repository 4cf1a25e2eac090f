// `wayout grade` on a class.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import Papa from "papaparse";
import { describe, expect, test } from "vitest";
import { needPython } from "../grade/processes.js";
import { COMMAND, command, folderWith, jsonLines } from "../support/command.js";
import { canvasMarks } from "./importers.js";
import { entriesIn, mark, preparedIn, scoring } from "./marking.js";
import { grade, NO_POP, notebookOf, RIGHT, STARTER, treeWith, zipOf } from "./support.js";

const withoutLevel = (notes) => notes.replace(/^note: Solutions are contained.*\n/m, "");
const rowsOf = (sheet) => Papa.parse(sheet.trim(), { header: true }).data;

test("a Canvas zip file becomes a summary, a marks sheet and feedback", async (context) => {
  needPython(context);
  const temporary = folderWith();
  const { status, stdout, stderr, read, cwd } = await grade(
    {
      "class.zip": zipOf({
        "zoë_LATE_1_101_pathfinder-1.py": "from search import can_escape, escape_route\nopen('scratch', 'w')",
        "zoë_LATE_1_102_search-2.py": RIGHT,
        "lee_2_103_pathfinder.py": NO_POP,
        "lee_3_104_hw.zip": zipOf({ "hw/pathfinder.py": STARTER, "hw/old.py": STARTER }),
        "kim_4_105_maze.ipynb": notebookOf("%pip install x", `${RIGHT}\n`, "x = 1\nopen(__file__ + '.gone')"),
        "ann_5_106_pathfinder.py": STARTER,
        "=sum_6_text.html": "<p>",
      }),
    },
    "class.zip --csv marks.csv --feedback out/feedback",
    { TMPDIR: temporary, TEMP: temporary },
  );
  expect(status).toBe(1);
  expect(withoutLevel(stderr)).toBe(
    "note: Wrote the marks to marks.csv, and 6 reports into the folder out/feedback.\n",
  );
  expect(stdout).toMatch(/^zoë \(late\) +pass +19\/19$/m);
  expect(stdout).toMatch(/^students +commonest faults\n2 +has a function that is not written yet$/m);
  expect(stdout).toContain("1 of 6 students passed every test. 1 could not be graded.");

  const rows = rowsOf(read("marks.csv"));
  expect(Object.keys(rows[0]).slice(0, 5).join()).toBe(
    "student,score,max_score,first_fault,can_escape: single rows and columns",
  );
  expect(rows).toMatchObject([
    { student: "'=sum", score: "0", first_fault: expect.stringContaining("only text.html") },
    { student: "ann", score: "0" },
    { student: "kim", score: "0", file: "maze.ipynb" },
    { student: "lee (2)", "can_escape: dead ends": "1", "escape_route: dead ends": "0" },
    { student: "lee (3)", score: "0", file: "hw.zip/hw/pathfinder.py" },
    { student: "zoë", score: "19", max_score: "19", first_fault: "", id: "1", late: "late" },
  ]);

  expect(readdirSync(join(cwd, "out/feedback"))).toHaveLength(6);
  expect(read("out/feedback/lee (2).txt")).toMatch(/Score: \d+ out of 19\..*teleports.*│ S /s);
  expect(read("out/feedback/kim.txt")).toContain("maze.ipynb, cell 3, line 2:");
  expect(read("out/feedback/kim.txt")).toContain("'maze.py.gone'");
  expect([readdirSync(cwd).sort(), readdirSync(temporary)]).toEqual([["class.zip", "marks.csv", "out"], []]);
});

test("folders that are named one by one are a student each", async () => {
  const cwd = treeWith({ "a/hw/x.pdf": "", "a/hw/y.pdf": "", "b/hw/": "" });
  await mark(cwd, ["a/hw", "b/hw"], { csv: "marks.csv" });
  expect(rowsOf(readFileSync(join(cwd, "marks.csv"), "utf8"))).toMatchObject([
    { student: "a/hw" },
    { student: "b/hw" },
  ]);
});

test("the teacher is told of a solution that could be using wayout's own", async () => {
  const cwd = treeWith({
    "ada/a.mjs": 'export { canEscape } from "wayout";',
    "bob/a.mjs": "// From wayout's kit",
  });
  expect((await entriesIn(cwd, ["."])).map(({ notes }) => notes)).toEqual([
    ["a.mjs imports wayout, which has a solver of its own."],
    [],
  ]);
});

test("the teacher is told what was not counted, and if nobody's code fits the assignment", async () => {
  const notesOn = async (files) => (await preparedIn(treeWith(files), ["."])).notes;
  const other = "def solve(maze): return []";
  expect(await notesOn({ "ada.py": other, "bob.py": other, "task.md": "" })).toEqual([
    "Not counted as submissions: task.md.",
    "No file defines can_escape or escape_route. If this class had another assignment, give its --rubric.",
  ]);
  expect(await notesOn({ "ada.py": other, "bob.py": RIGHT })).toEqual([]);
  const uploading = preparedIn(treeWith({ "ada.py": other, "bob.py": other }), ["."], { upload: "out" });
  await expect(uploading).rejects.toThrow("No zeros were written for upload.");
});

test("a folder can be graded again with the results inside it, even if they are not named again", async () => {
  const cwd = treeWith({ "ann_1_5_a.py": scoring(1), "bob_2_6_a.py": scoring(2) });
  await mark(cwd, ["."], { csv: "marks.csv", feedback: "feedback", upload: "up", column: "Maze" });
  await mark(cwd, ["."], { csv: "marks.csv" });
  expect(rowsOf(readFileSync(join(cwd, "marks.csv"), "utf8"))).toMatchObject([
    { score: "1" },
    { score: "2" },
  ]);
});

test("a file that cannot be read gets no score, rather than 0", async () => {
  const { status, read } = await grade({}, "gone.py --csv marks.csv");
  expect(status).toBe(2);
  expect(rowsOf(read("marks.csv"))).toMatchObject([{ student: "gone.py", score: "", max_score: "19" }]);
});

test.skipIf(process.platform === "win32")("a student whose folder cannot be read gets no score", async () => {
  const cwd = treeWith({ "class/ann/": "" });
  symlinkSync("unplugged-disk", join(cwd, "class/bob"));
  const { status, stdout } = await command(["grade", "class", "--json"], { cwd });
  expect([status, ...jsonLines(stdout).map(({ score }) => score)]).toEqual([2, 0, null]);
});

test("those with no score go first, and nothing is uploaded if the sheet is spoilt meanwhile", async (context) => {
  needPython(context);
  const cwd = treeWith({ "class/ada_1_text.html": "" });
  const args = "grade class --csv marks.csv --upload up --column Maze --trust --jobs 1".split(" ");
  await command(args, { cwd });
  const [sheet, upload] = ["marks.csv", "up/marks.csv"].map((name) => join(cwd, name));
  const uploaded = readFileSync(upload, "utf8");
  // Each solution signs the sheet, and the first clears it.
  const signing = (name) => `path = ${JSON.stringify(sheet)}
with open(path, "w" if "score" in open(path).read() else "a") as file:
    file.write("${name} ")
raise ValueError
${RIGHT}`;
  writeFileSync(join(cwd, "class/ada_1_6_p.py"), signing("ada"));
  writeFileSync(join(cwd, "class/bob_2_7_p.py"), signing("bob"));
  const { status, stderr } = await command(args, { cwd });
  expect(readFileSync(sheet, "utf8")).toMatch(/^(bob )+(ada )+$/);
  expect(stderr).toMatch(/error: .*is not a marks sheet.*Nothing was written into up/s);
  expect([status, readFileSync(upload, "utf8")]).toEqual([2, uploaded]);
});

describe("a rubric", () => {
  const rubricOf = (fields) => JSON.stringify({ version: 1, ...fields });

  test("can ask for a shortest route, in the folder that Gradescope makes", async (context) => {
    needPython(context);
    const rubric = rubricOf({
      groups: { loops: { points: 4, visibility: "after_due_date" } },
      shortest: true,
    });
    const files = { "submission/mine.py": RIGHT, "submission/notes.pdf": "", "r.json": rubric };
    const { read } = await grade(files, "submission --rubric r.json --gradescope g.json");
    const { tests } = JSON.parse(read("g.json"));
    expect(tests.filter(({ name }) => name.endsWith(": loops"))).toMatchObject([
      { score: 2, max_score: 2, visibility: "after_due_date" },
      { score: 0, max_score: 2, visibility: "after_due_date", output: expect.stringContaining("shortest") },
    ]);
  });
});

describe("refuses, before it grades or writes anything,", () => {
  const FILES = {
    "p.py": "",
    "other.py": RIGHT,
    "r.json": '{ "version": 1 }',
    "typo.json": '{ "version": 1, "groups": { "loop": {} } }',
    "class/ann/pathfinder.py": RIGHT,
    "class/ann/data.csv": "1,2",
    "class/bob/pathfinder.py": RIGHT,
    "class.zip": zipOf({ "ann.py": RIGHT, "bob.py": RIGHT }),
    "essays/ann.txt": "An essay",
    "budget.csv": "item,cost\npens,3",
    "empty/": "",
  };

  test.each([
    ["class --csv budget.csv --feedback out", "budget.csv: it is not a marks sheet from wayout"],
    ["class --rubric typo.json", 'typo.json: There is no group called "loop"'],
    ["class --python no-such-python --csv out", "Cannot run Python"],
    ["class --jobs 0", "--jobs is 0"],
    ["class --time-limit 601", "at most 600 seconds"],
    ["class --gradebook budget.csv", "Add --upload FOLDER"],
    ["p.py other.py --gradescope out", "are for one submission"],
    ["p.py --gradescope p.py", "Cannot write p.py: it is one of the files to be read"],
    ["p.py --gradescope r.json", "it does not hold Gradescope's results"],
    ["class --csv other.py", "Cannot write other.py: it holds code"],
    ["class.zip --csv class.zip", "it is one of the files to be read"],
    ["class --rubric r.json --csv r.json", "it is one of the files to be read"],
    ["class --csv class/ann/data.csv", "it is not a marks sheet"],
    ["class --feedback class", "it holds submissions"],
    ["class --feedback class/ann", "it holds submissions"],
    ["class --upload class/ann", "it holds submissions"],
    ["class --feedback p.py", "it is a file"],
    ["class --feedback essays", "ann.txt: it is not a report"],
    ["p.py --csv out --gradescope ./out", "it is given to two flags"],
    ["class --csv nowhere/marks.csv", "its folder does not exist"],
    ["empty", "There are no submissions in empty."],
    ["gone.zip", "Cannot read gone.zip: there is no such file."],
  ])("%s", async (args, message) => {
    const { status, stdout, stderr, cwd } = await grade(FILES, args);
    expect([status, stdout, stderr]).toEqual([2, "", expect.stringContaining(message)]);
    expect(existsSync(join(cwd, "out"))).toBe(false);
    for (const [name, contents] of Object.entries(FILES).filter(([name]) => !name.endsWith("/")))
      expect(readFileSync(join(cwd, name)).equals(Buffer.from(contents)), name).toBe(true);
  });
});

test("--gradescope does not take a class for one student", async () => {
  const { status, read } = await grade({ "c/ann/p.py": RIGHT, "c/bob/p.py": RIGHT }, "c --gradescope g.json");
  expect([status, JSON.parse(read("g.json")).output]).toEqual([
    2,
    expect.stringContaining("c holds several"),
  ]);
});

test.skipIf(process.platform === "win32")(
  "Ctrl-C keeps the finished marks, and the same command finishes",
  async (context) => {
    needPython(context);
    const cwd = treeWith({
      "class/ada_1_5_essay.pdf": "",
      "class/bob_2_6_p.py": `while True: pass\n${RIGHT}`,
    });
    const args = "grade class --csv marks.csv --feedback feedback --upload up --column Maze --json".split(
      " ",
    );
    const child = spawn(process.execPath, [COMMAND, ...args], { cwd });
    const notes = text(child.stderr);
    child.stdout.once("data", () => child.kill("SIGINT"));
    expect(await once(child, "close")).toEqual([null, "SIGINT"]);
    expect(await notes).toMatch(/Stopped after 1 of 2\. .* run the same command again/);
    const state = () => [
      rowsOf(readFileSync(join(cwd, "marks.csv"), "utf8")).map(({ score }) => score),
      readdirSync(join(cwd, "feedback")),
      canvasMarks(readFileSync(join(cwd, "up/marks.csv"))).Maze,
    ];
    expect(state()).toEqual([["0", ""], ["ada.txt"], { 1: 0 }]);
    writeFileSync(join(cwd, "class/bob_2_6_p.py"), `raise ValueError\n${RIGHT}`);
    expect((await command(args, { cwd })).stderr).toContain("1. In Canvas");
    expect(state()).toEqual([["0", "0"], ["ada.txt", "bob.txt"], { 1: 0, 2: 0 }]);
  },
);
