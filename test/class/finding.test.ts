// Who is in a class, and which of their files is graded. Nothing is run here.
import { readdirSync, readFileSync, symlinkSync, truncateSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { EXERCISE } from "../../src/grade/assignment/assignment.js";
import { chooseSolution as chooseFor } from "../../src/node/class/find/choose.js";
import { readClass } from "../../src/node/class/find/read-tree.js";
import { findSubmissions, studentsIn } from "../../src/node/class/find/submissions.js";
import { workOf } from "../../src/node/class/find/work-of.js";
import { safeName } from "../../src/node/class/safe-names.js";
import { copyInto } from "../../src/node/solution/grade-work.js";
import { folderWith } from "../support/command.js";
import { notebookOf, RIGHT, rightBy, STARTER, treeWith, zipOf } from "./support.js";

const classAt = (path, assignment = EXERCISE) => findSubmissions(readClass(path), assignment);
const chooseSolution = (files) => chooseFor(files, EXERCISE);
const copyFiles = (folder, files) => copyInto(folder, workOf(files, chooseSolution(files).solution));
const inFolder = (files) => classAt(treeWith(files));
const inZip = (zip) => classAt(join(folderWith({ "class.zip": zip }), "class.zip"));

/** A line for each student: their name, id and lateness, then the file to grade or the reason for none. */
function rowsOf({ submissions }) {
  const rows = submissions.map(({ student, id, late, files }) => {
    const { solution, reason } = chooseSolution(files);
    return `${[student, id, late && "late"].filter(Boolean).join(" ")}: ${solution?.path.join("/") ?? reason}`;
  });
  return rows.sort();
}

const EXPORTS = {
  Canvas: [
    {
      "byronada_11_901_pathfinder-1.py": RIGHT,
      "byronada_11_902_helpers-2.py": "STEP = 1",
      "byronada_12_903_pathfinder.py": RIGHT,
      "müllerjörg_LATE_13_904_my maze (1).py": RIGHT,
      "de_la_cruz_late_14_905_hw.zip": zipOf({
        "hw/pathfinder.py": RIGHT,
        "__MACOSX/hw/._pathfinder.py": "\0",
      }),
      "essay_15_text.html": "<p>",
      "scan_LATE_16_906_answer.pdf": "%PDF",
      "sheet_17_907_answer.json": "{}",
      "LATE_anon_aB3xZ_908_pathfinder.ipynb": notebookOf(RIGHT),
      "王明_18_909_2025_1_pathfinder.py": RIGHT,
    },
    [
      "anon_aB3xZ late: pathfinder.ipynb",
      "byronada 11: pathfinder-1.py",
      "byronada 12: pathfinder.py",
      "de_la_cruz 14 late: hw.zip/hw/pathfinder.py",
      "essay 15: No solution was handed in, only text.html.",
      "müllerjörg 13 late: my maze (1).py",
      "scan 16 late: No solution was handed in, only answer.pdf.",
      "sheet 17: No solution was handed in, only answer.json.",
      "王明 18: 2025_1_pathfinder.py",
    ],
  ],
  "Moodle, in folders": [
    {
      "Ada Byron_21_assignsubmission_file/pathfinder.py": RIGHT,
      "Ada Byron_21_assignsubmission_onlinetext/onlinetext.html": "<p>",
      "Ada Byron_22_assignsubmission_file_/src/maze.py": RIGHT,
      ". Solo_23_assignsubmission_file/work.7z": "7z",
      "Default group_assignsubmission_file/pathfinder.py.txt": RIGHT,
    },
    [
      ". Solo 23: work.7z has to be unpacked first, because only zip files are opened.",
      "Ada Byron 21: pathfinder.py",
      "Ada Byron 22: src/maze.py",
      "Default group: pathfinder.py.txt",
    ],
  ],
  "Moodle, flat": [
    {
      "Ada Byron_21_assignsubmission_file_pathfinder.py": RIGHT,
      "Ada Byron_21_assignsubmission_file_maze_10_10_a.txt": "S.E",
      "José Ruiz_24_assignsubmission_file_hw.zip": zipOf({ "pathfinder.py": RIGHT }),
    },
    ["Ada Byron 21: pathfinder.py", "José Ruiz 24: hw.zip/pathfinder.py"],
  ],
  Blackboard: [
    {
      "Lab_2 mazes_a_byron_attempt_2026-10-02-08-03-00.txt": "Name: Ada Byron (a_byron)\r\nAssignment: Lab_2",
      "Lab_2 mazes_a_byron_attempt_2026-10-02-08-03-00_old.py": RIGHT,
      "Lab_2 mazes_a_byron_attempt_2026-10-03-07-00-00.txt": "Name: Ada Byron (a_byron)",
      "Lab_2 mazes_a_byron_attempt_2026-10-03-07-00-00_new_1_2_x.py": RIGHT,
      "Lab_2 mazes_a_byron_attempt_2026-10-03-07-00-00_steps.py": "",
      "Lab_2 mazes_a_lee_attempt_2026-10-02-09-00-00_pathfinder.py": RIGHT,
      "Lab_2 mazes_a_ruiz_attempt_2026-10-02-09-00-00.txt": "\ufeffNombre: José (Pepe) Ruiz (a_ruiz)",
    },
    [
      "Ada Byron a_byron: new_1_2_x.py",
      "José (Pepe) Ruiz a_ruiz: No files were handed in.",
      "a_lee a_lee: pathfinder.py",
    ],
  ],
  "Blackboard, with two attempts on one day": [
    {
      "Lab_ada_attempt_2026-10-02-08-03-00_old.py": RIGHT,
      "Lab_ada_attempt_2026-10-02-08-03-59_new.py": RIGHT,
    },
    ["ada ada: new.py"],
  ],
  "Brightspace, with a name that changed between attempts": [
    {
      "17-4321 - Ada Byron - Oct 1, 2026 803 AM/old.py": RIGHT,
      "17-4321 - Ada King - Oct 2, 2026 803 AM/new.py": RIGHT,
    },
    ["Ada King 17: new.py"],
  ],
  "Canvas, with a zip file that was handed in again, late": [
    {
      "ada_1_7_hw.zip": zipOf({ "pathfinder.py": rightBy("old") }),
      "ada_LATE_1_8_hw-1.zip": zipOf({ "src/pathfinder.py": rightBy("new") }),
      "bob_2_9_a.py": RIGHT,
    },
    ["ada 1 late: hw-1.zip/src/pathfinder.py", "bob 2: a.py"],
  ],
  "Blackboard, without its receipts": [
    {
      "Lab_2_ada_attempt_2026-10-02-08-03-00_p.py": RIGHT,
      "Lab_2_bob_b_attempt_2026-10-02-08-03-00_p.py": RIGHT,
    },
    ["ada ada: p.py", "bob_b bob_b: p.py"],
  ],
  Brightspace: [
    {
      "index.html": "<p>",
      "17-4321 - Ada Byron - Sep 30, 2026 1159 PM/old.py": RIGHT,
      "17-4321 - Ada Byron - Oct 2, 2026 1203 AM/older.py": RIGHT,
      "17-4321 - Ada Byron - Oct 2, 2026 803 AM/new.py": RIGHT,
      "18-4321 - Ada Byron - Oct 2, 2026 803 AM/other.py": RIGHT,
      "19-4321 - Kim Lee - Park - Oct 2, 2026 1103 AM - old.py": RIGHT,
      "19-4321 - Kim Lee - Park - Oct 2, 2026 103 PM - lab 2026 - new.py": RIGHT,
      "20-4321 - Zoë Roy - 28 févr. 2026 2003/old.py": RIGHT,
      "20-4321 - Zoë Roy - 1 avril 2026 803/new.py": RIGHT,
    },
    [
      "Ada Byron 17: new.py",
      "Ada Byron 18: other.py",
      "Kim Lee - Park 19: lab 2026 - new.py",
      "Zoë Roy 20: new.py",
    ],
  ],
  Gradescope: [
    {
      "assignment_5_export/submission_metadata.yml": [
        "---\nsubmission_1:\n  :submitters:\n  - :name: Ada Byron\n    :sid: 007\n  :created_at: 2026-10-02 08:03:00.000000000 Z",
        "submission_2:\n  :submitters:\n  - :name: 'Pat O''Neil'\n    :sid: '8'\n  - :name: \"Zo\\xEB\"\n    :sid:\n",
      ].join("\n"),
      "assignment_5_export/submission_1/pathfinder.py": RIGHT,
      "assignment_5_export/submission_2/pair.py": RIGHT,
      "assignment_5_export/submission_3/stray.py": RIGHT,
    },
    ["Ada Byron 007: pathfinder.py", "Pat O'Neil 8: pair.py", "Zoë: pair.py", "submission_3: stray.py"],
  ],
  "Classroom 50": [
    {
      "cs-maze_submissions_2026_10_02_T_08_03_00/scores.csv": "username,score",
      "cs-maze_submissions_2026_10_02_T_08_03_00/cs-maze-ada/pathfinder.py": RIGHT,
      "cs-maze_submissions_2026_10_02_T_08_03_00/cs-maze-ada-b/pathfinder.py": RIGHT,
    },
    ["ada-b: pathfinder.py", "ada: pathfinder.py"],
  ],
  "a folder whose name has a date": [
    Object.fromEntries(["ada", "bob", "cy"].map((name) => [`maze_2026_10_02/${name}.py`, RIGHT])),
    ["ada: ada.py", "bob: bob.py", "cy: cy.py"],
  ],
  "Google Classroom": [
    { "pathfinder.py": rightBy("a"), "pathfinder(1).py": rightBy("b") },
    ["pathfinder(1): pathfinder(1).py", "pathfinder: pathfinder.py"],
  ],
  "one Canvas student, whose helper has the functions": [
    { "ada_1_7_pathfinder.py": "from search import can_escape, escape_route", "ada_1_8_search-1.py": RIGHT },
    ["ada 1: pathfinder.py"],
  ],
  "GitHub Classroom": [
    {
      "maze-submissions/maze-ada/pathfinder.py": RIGHT,
      "maze-submissions/maze-ada/.git/HEAD": "ref",
      "maze-submissions/maze-ada/test_pathfinder.py": "from pathfinder import can_escape, escape_route",
      "maze-submissions/maze-ada-1/pathfinder.py": STARTER,
      "maze-submissions/maze-bob/.git/HEAD": "ref",
    },
    ["ada-1: pathfinder.py", "ada: pathfinder.py", "bob: No files were handed in."],
  ],
  "a teacher's own folder, wrapped twice": [
    {
      "week 3/all/ada.py": RIGHT,
      "week 3/all/bob/": "",
      "week 3/all/cy.zip": "not a zip",
      "week 3/all/di.docx": "PK",
      "week 3/all/ed/workbench.html": "<p>",
      "week 3/all/ed/test_pathfinder.py": "",
      "week 3/all/.DS_Store": "",
      "__MACOSX/week 3/._all": "",
    },
    [
      "ada: ada.py",
      "bob: No files were handed in.",
      "cy: cy.zip cannot be unpacked: it is damaged, has a password, or is not an ordinary zip file.",
      "di: No solution was handed in, only di.docx.",
      "ed: No solution was handed in, only test_pathfinder.py and workbench.html. The workbench page does not contain the code that is typed into it. Its Save button makes the file to hand in.",
    ],
  ],
  sections: [
    {
      "am.zip": zipOf({ "ada_1_7_pathfinder.py": RIGHT, "bob_2_8_pathfinder.py": RIGHT }),
      ...Object.fromEntries(["cy", "di", "ed"].map((name) => [`pm/${name}/pathfinder.py`, RIGHT])),
    },
    ["am/ada 1", "am/bob 2", "pm/cy", "pm/di", "pm/ed"].map((name) => `${name}: pathfinder.py`),
  ],
  "a student's three drafts, which are no section": [
    { "ada/a.py": RIGHT, "ada/b.py": RIGHT, "ada/pathfinder.py": RIGHT, "bob/a.py": RIGHT },
    ["ada: pathfinder.py", "bob: a.py"],
  ],
  "a repository's three folders, which are no section": [
    {
      "maze-submissions/maze-ada/v1/a.py": RIGHT,
      "maze-submissions/maze-ada/v2/a.py": RIGHT,
      "maze-submissions/maze-ada/v3/pathfinder.py": RIGHT,
      "maze-submissions/maze-bob/a.py": RIGHT,
    },
    ["ada: v3/pathfinder.py", "bob: a.py"],
  ],
  "names that only look like Canvas's": [
    { "lab_3_2025_ada.py": RIGHT, "lab_3_2025_bob.py": RIGHT },
    ["lab_3_2025_ada: lab_3_2025_ada.py", "lab_3_2025_bob: lab_3_2025_bob.py"],
  ],
  "a class of one, whose work is in a folder": [
    { "ada/src/pathfinder.py": RIGHT },
    ["ada/src: pathfinder.py"],
  ],
  "a class of one, whose helper has the functions": [
    { "ada/pathfinder.py": "from search import can_escape, escape_route", "ada/search.py": RIGHT },
    ["ada: pathfinder.py"],
  ],
  "a class of one": [
    { "ada/pathfinder.py": RIGHT, "ada/helpers.py": "", "ada/maze_5_5_a.txt": "", "ada/maze_6_6_a.txt": "" },
    ["ada: pathfinder.py"],
  ],
};

describe.each(Object.entries(EXPORTS))("%s", (_, [files, rows]) => {
  test("as a folder", () => expect(rowsOf(inFolder(files))).toEqual(rows));
  test("as a zip file", () => expect(rowsOf(inZip(zipOf(files)))).toEqual(rows));
});

test("behind a wrapper that does not say which names it takes, the file's own name shows a solution", () => {
  const assignment = { ...EXERCISE, wrapper: { uses: [] }, starter: { name: "solver.py", code: "pass" } };
  const files = {
    "ada_1_7_solver-1.py": "x",
    "ada_1_8_steps.py": "",
    "bob_2_9_a.py": "",
    "bob_2_10_b.py": "",
  };
  const choices = classAt(treeWith(files), assignment).submissions.map(({ student, files }) => {
    const { solution, reason } = chooseFor(files, assignment);
    return [student, solution?.item.name ?? reason];
  });
  expect(choices).toEqual([
    ["ada", "solver-1.py"],
    ["bob", "No file is called solver.py. The files are b.py and a.py."],
  ]);
});

test("Gradescope's export is refused if its list of students is damaged", () => {
  const files = { "submission_metadata.yml": "a: [", "submission_1/a.py": RIGHT, "submission_2/a.py": RIGHT };
  expect(() => inFolder(files)).toThrow("submission_metadata.yml is damaged");
});

test("what belongs to no student is listed, and a helper goes with the files that import it", () => {
  const found = inFolder({
    "ada.py": `import steps\n${RIGHT}`,
    "bob.py": RIGHT,
    "steps.py": "import bob, names",
    "names.py": "",
    "marks.csv": "",
    "feedback/ada.txt": "wayout feedback for ada",
  });
  expect(found.ignored).toEqual(["feedback", "marks.csv", "steps.py", "names.py"]);
  expect(found.submissions.map(({ files }) => files.items.map(({ name }) => name))).toEqual([
    ["ada.py", "steps.py", "names.py"],
    ["bob.py"],
  ]);
});

test("loose files are each read a few times, however many there are", () => {
  let reads = 0;
  const fileOf = (name, code) => ({ kind: "file", name, read: () => ++reads && Buffer.from(code) });
  const items = Array.from({ length: 100 }, (_, at) => [
    fileOf(`student${at}.py`, `import helper${at}\n${RIGHT}`),
    fileOf(`helper${at}.py`, ""),
  ]).flat();
  const { submissions } = findSubmissions({ kind: "folder", name: "class", items }, EXERCISE);
  expect(submissions.map(({ files }) => files.items.length)).toEqual(Array(100).fill(2));
  expect(reads).toBeLessThanOrEqual(3 * items.length);
});

test.each([
  [["2026_7701_pathfinder.py", "2026_7702_pathfinder.py", "2026_7703_pathfinder.py"]],
  [["2026_7701_pathfinder.py", "2026_7702_maze.py"]],
  [["2026_7701_pathfinder.py", "2026_7702_pathfinder.py", "2025_7703_pathfinder.py"]],
  [["2026_7701_ada.py", "2026_7702_bob.py", "2025_7703_cy.py"]],
])("names with two readings are asked about, and naming the files answers: %s", (endings) => {
  const root = treeWith(Object.fromEntries(endings.map((ending) => [`inf2_${ending}`, RIGHT])));
  expect(() => classAt(root)).toThrow(/Are inf2_2026_7701.* from two students.*wayout grade FOLDER\/\*/);
  expect(studentsIn(readClass(root), true, EXERCISE).submissions).toHaveLength(endings.length);
});

describe("several attempts", () => {
  const attempts = (...times) =>
    inFolder(Object.fromEntries(times.map(([time, name]) => [`1-2 - Ada - ${time}/${name}`, RIGHT])));

  test("get a note, which says if the solution is only in an earlier one", () => {
    const notesOf = (name) =>
      attempts(["Oct 9, 2026 803 AM", "a.py"], ["Oct 10, 2026 803 AM", name]).submissions[0].notes;
    const note = "The latest of 2 attempts counts, which is that of Oct 10, 2026 803 AM.";
    expect([...notesOf("a.py"), ...notesOf("a.pdf")]).toEqual([
      note,
      `${note} Only an earlier one holds a solution.`,
    ]);
  });

  test("are not put in order by a guess", () => {
    expect(() => attempts(["2 loka 2026 803", "a.py"], ["3 syys 2026 803", "a.py"])).toThrow(
      "Cannot tell which of Ada's attempts is the latest",
    );
  });
});

describe("code that was typed into a text box", () => {
  const CODE = "import os\ndef can_escape(maze):\n    if 1 < 2:\n        return 'é&'\n";
  const lines = CODE.trimEnd()
    .replace("&", "&amp;")
    .replace("<", "&lt;")
    .replace("é", "&eacute;")
    .split("\n");
  const spaced = lines.map((line) => line.replaceAll("  ", "&nbsp; "));
  const moved = (line) => `<p style="padding-left: ${10 * line.search(/\S/)}px;">${line.trim()}</p>`;

  test.each([
    [
      "in a block of code",
      `<p>def initely mine(:</p>\n<pre><code>${lines.join("\r\n")}</code></pre><p>x = thanks</p>`,
    ],
    [
      "as paragraphs",
      `<p>Here is mine (BFS):</p>\n${spaced.map((line) => `<p><span>${line}</span></p>`).join("\n")}\n<p>Thanks, Ada</p>`,
    ],
    ["with line breaks", `<p>${spaced.join("<br />")}</p>`],
    ["as plain text", lines.join("<br />\n")],
    ["with the editor's indent button", lines.map(moved).join("\n")],
  ])("is read %s", (_, body) => {
    const page = `<html><head><title>a = b</title></head>\n<body>\n<h1>Lab(2): Ada</h1>\n<div style="padding: 20px;">\n  ${body}\n</div>\n</body></html>`;
    for (const name of ["ada_1_text.html", "Ada_1_assignsubmission_onlinetext/onlinetext.html"]) {
      const [{ id, files }] = inZip(zipOf({ [name]: page })).submissions;
      const { item } = chooseSolution(files).solution;
      expect([id, item.name, String(item.read())]).toEqual(["1", "typed.py", CODE]);
    }
  });
});

describe("the file to grade", () => {
  const choose = (files) => chooseSolution(readClass(treeWith(files)));

  test.each([
    ["a solution, not the untouched starter", { "pathfinder.py": STARTER, "mine.py": RIGHT }, "mine.py"],
    [
      "the same on Windows",
      { "pathfinder.py": STARTER.replaceAll("\n", "\r\n"), "z/mine.py": RIGHT },
      "z/mine.py",
    ],
    [
      "one that imports the functions",
      { "pathfinder.py": "from a import can_escape, escape_route", "a.py": RIGHT },
    ],
    ["one saved as UTF-16", { "a.py": "", "b.py": Buffer.from(`\ufeff${RIGHT}`, "utf16le") }, "b.py"],
    [
      "the only program, though it lacks them",
      { "hw.py": "def canescape(m): pass", "test_hw.py": "" },
      "hw.py",
    ],
    ["JavaScript", { "a.js": "", "b.mjs": "export const canEscape = () => true;" }, "b.mjs"],
    ["not a test that has a copy of them", { "a_test.py": RIGHT, "mine.py": RIGHT }, "mine.py"],
    ["not a backup in a folder", { "backup/pathfinder.py": RIGHT, "pathfinder.py": RIGHT }],
    ["either of two identical files", { "pathfinder (1).py": RIGHT, "pathfinder.py": RIGHT }],
  ])("is %s", (_, files, name = "pathfinder.py") => {
    const { solution, notes } = choose(files);
    expect([solution.path.join("/"), notes]).toEqual([name, []]);
  });

  test("comes with a note when there is another", () => {
    expect(choose({ "draft.py": rightBy("a"), "pathfinder.py": rightBy("b") }).notes).toEqual([
      "Graded pathfinder.py, but the functions are also in draft.py.",
    ]);
  });

  test("is not guessed among programs that lack the functions", () => {
    expect(choose({ "a.py": "", "b.py": "" }).reason).toBe(
      "No file defines can_escape or escape_route. The files are a.py and b.py.",
    );
  });

  test("is Canvas's latest upload, and so are its helpers", () => {
    const [{ files }] = inFolder({
      "ada_1_99_pathfinder.py": rightBy("old"),
      "ada_1_100_pathfinder-1.py": rightBy("new"),
      "ada_1_98_steps.py": "old",
      "ada_1_101_steps-1.py": "new",
    }).submissions;
    expect(chooseSolution(files).solution.path).toEqual(["pathfinder-1.py"]);
    const copy = folderWith();
    copyFiles(copy, files);
    expect(readFileSync(join(copy, "steps.py"), "utf8")).toBe("new");
  });

  test("gets the helper that has the name it imports, not a copy of it", () => {
    const copy = folderWith();
    const files = readClass(treeWith({ "a.py": RIGHT, "steps (1).py": "copy", "steps.py": "own" }));
    copyFiles(copy, { ...files, items: files.items.toReversed() });
    expect(readFileSync(join(copy, "steps.py"), "utf8")).toBe("own");
  });

  test("is not the teacher's own starter, though that is more than a stub", () => {
    const starter = { name: "solver.py", code: rightBy("teacher") };
    const files = readClass(treeWith({ "solver.py": starter.code, "mine.py": RIGHT }));
    expect(chooseFor(files, { ...EXERCISE, starter }).solution.path).toEqual(["mine.py"]);
  });

  test("is not one that is too large", () => {
    const root = treeWith({ "pathfinder.py": RIGHT });
    truncateSync(join(root, "pathfinder.py"), 2 ** 24 + 1);
    expect(chooseSolution(readClass(root)).reason).toBe("pathfinder.py is larger than 16 MiB.");
  });

  test.skipIf(process.platform === "win32")("is never a link to another student's", () => {
    const root = treeWith({ "ada/pathfinder.py": RIGHT, "bob/": "" });
    symlinkSync("../ada/pathfinder.py", join(root, "bob/pathfinder.py"));
    expect(rowsOf(classAt(root))[1]).toBe("bob: pathfinder.py is a link, and links are not followed.");
  });
});

describe("a zip file", () => {
  /** Replaces bytes with as many others, wherever they stand. */
  const patched = (zip, from, to) => Buffer.from(zip.toString("latin1").replaceAll(from, to), "latin1");

  /** Makes the list of entries, to which the last bytes point, claim that the first one unpacks to this size. */
  function claiming(size, zip) {
    zip.writeUInt32LE(size, zip.readUInt32LE(zip.length - 6) + 24);
    return zip;
  }
  // Random bytes do not shrink, so the entry is large enough for its claim to be believed.
  const noise = () =>
    Buffer.concat(Array.from({ length: 20 }, () => crypto.getRandomValues(Buffer.alloc(65_536))));

  test("may have names in unmarked UTF-8, in Windows' code page, or with backslashes", () => {
    const zip = zipOf({
      "Zo@@/pathfinder.py": RIGHT,
      "Jos@/pathfinder.py": RIGHT,
      "ada\\pathfinder.py": RIGHT,
    });
    const rows = rowsOf(inZip(patched(patched(zip, "Zo@@/", "Zo\xc3\xab/"), "Jos@/", "Jos\x82/")));
    expect(rows).toEqual(["José: pathfinder.py", "Zoë: pathfinder.py", "ada: pathfinder.py"]);
  });

  test("cannot write outside a student's folder, or into another's", () => {
    const { submissions, ignored } = inZip(
      zipOf({
        "../out.py": RIGHT,
        "ada/pathfinder.py": RIGHT,
        "bob/../ada/pathfinder.py": "bad",
        "bob/a/../../../../out.py": "bad",
        "bob/C:/x.txt": "",
        "/bob/y.py": "",
      }),
    );
    expect(ignored).toEqual(["../out.py"]);
    const outer = folderWith();
    for (const { student, files } of submissions) copyFiles(join(outer, "in", student), files);
    const written = readdirSync(outer, { recursive: true }).map((path) => path.replaceAll("\\", "/"));
    expect(written.filter((path) => /\.\w+$/.test(path)).sort()).toEqual([
      "in/ada/pathfinder.py",
      "in/bob/C_/x.txt",
      "in/bob/y.py",
    ]);
    expect(readFileSync(join(outer, "in/ada/pathfinder.py"), "utf8")).toBe(RIGHT);
    expect(chooseSolution(submissions.find(({ student }) => student === "bob").files).notes).toContain(
      "a/../../../../out.py has a name that leads out of its folder.",
    );
  });

  test("says when it holds one name twice", () => {
    const zip = patched(zipOf({ "ada/one.py": RIGHT, "ada/two.py": RIGHT, "bob/": "" }), "two.py", "one.py");
    expect(chooseSolution(inZip(zip).submissions[0].files).notes).toEqual([
      "one.py is in the zip file twice, so one copy was left out.",
    ]);
  });

  test("is refused past the limit", () => {
    expect(() => inZip(claiming(2 ** 30 + 1, zipOf({ "ada/big": noise() })))).toThrow(
      "class.zip would be larger than 1024 MiB when unpacked.",
    );
  });

  test("from one student that is too large, or too deep, costs only that student", () => {
    const nested = Array.from({ length: 5 }).reduce(
      (inner) => zipOf({ "z.zip": inner }),
      zipOf({ "a.py": RIGHT }),
    );
    const zip = zipOf({
      "ada.py": RIGHT,
      "bob.zip": claiming(2 ** 29, zipOf({ big: noise() })),
      "cy.zip": nested,
    });
    expect(rowsOf(inZip(zip))).toEqual([
      "ada: ada.py",
      "bob: bob.zip would be larger than 256 MiB when unpacked.",
      "cy: z.zip/z.zip/z.zip/z.zip is inside too many other zip files.",
    ]);
  });

  test("with a password is refused, though its entries are not compressed", () => {
    // The password's header makes an entry 12 bytes longer than its file.
    const zip = claiming(Buffer.byteLength(RIGHT) - 12, zipOf({ "ada.py": RIGHT }, { level: 0 }));
    expect(() => inZip(zip)).toThrow("class.zip has a password.");
  });

  test("may hold a file that is too large, which is left out", () => {
    const zip = claiming(2 ** 24 + 1, zipOf({ "ada/film.mp4": noise(), "ada/pathfinder.py": RIGHT }));
    expect(chooseSolution(inZip(zip).submissions[0].files).notes).toEqual([
      "film.mp4 is larger than 16 MiB.",
    ]);
  });

  test("that is cut short is refused", () => {
    expect(() => inZip(zipOf({ "ada.py": RIGHT }).subarray(0, 500))).toThrow(
      "cannot be unpacked: it is damaged",
    );
  });
});

test.each([
  ["..", "._"],
  ["a/b\\c", "a_b_c"],
  ["NUL.txt", "_NUL.txt"],
  ["Zoë O'Neil", "Zoë O'Neil"],
])("%s is written as %s", (name, safe) => expect(safeName(name)).toBe(safe));
