// A later run finds each student's row and report again, and loses nothing that the teacher typed.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import Papa from "papaparse";
import { describe, expect, test } from "vitest";
import { mark, RUBRIC, scoring } from "./marking.js";
import { RIGHT, treeWith, zipOf } from "./support.js";

const FLAGS = { csv: "marks.csv", feedback: "feedback" };

/** A class that has been graded once. */
async function graded(files, paths = ["class"]) {
  const cwd = treeWith(files);
  await mark(cwd, paths, FLAGS);
  const read = (name) => readFileSync(join(cwd, name), "utf8");
  const write = (name, contents) => writeFileSync(join(cwd, name), contents);
  return {
    cwd,
    read,
    write,
    edit: (name, change) => write(name, change(read(name))),
    again: (others = paths, flags = {}, rubric = RUBRIC) => mark(cwd, others, { ...FLAGS, ...flags }, rubric),
    rows: () => Papa.parse(read("marks.csv").trim(), { header: true }).data,
  };
}
const TWO = { "class/ada/pathfinder.py": scoring(3), "class/bob/pathfinder.py": scoring(1) };

const BLACKBOARD = "class/Lab_1_bob_attempt_2026-10-02-08-03-00";
const ADA = {
  plain: "class/ada/pathfinder.py",
  canvas: "class/bob_1_7_pathfinder.py",
  moodle: "class/Bob_1_assignsubmission_file/pathfinder.py",
};

test.each([
  ["a folder", ADA.plain, "class/bob/pathfinder.py", "class/bob"],
  ["a folder with other names in it", ADA.plain, "class/bob/src/maze.py", "class/bob/"],
  ["a file in a folder", ADA.plain, "class/bob/pathfinder.py"],
  ["a file deep in a folder", ADA.plain, "class/bob/ada/maze.py"],
  ["a folder whose file has a classmate's name", ADA.plain, "class/bob/ada.py", "class/bob"],
  ["a folder from Gradescope", "class/submission_1/a.py", "class/submission_2/a.py", "class/submission_2"],
  ["a loose file", ADA.plain, "class/bob.py"],
  ["a namesake's file from Canvas", ADA.canvas, "class/bob_2_8_pathfinder-1.py"],
  [
    "a namesake's folder from Moodle",
    ADA.moodle,
    "class/Bob_2_assignsubmission_file/a.py",
    "class/Bob_2_assignsubmission_file",
  ],
  ["a file in that folder", ADA.moodle, "class/Bob_2_assignsubmission_file/a.py"],
  ["a file from Blackboard", "class/Lab_1_ada_attempt_2026-10-02-08-03-00_a.py", `${BLACKBOARD}_a.py`],
  [
    "a repository",
    "class/m_submissions_1/m-ada/a.py",
    "class/m_submissions_1/m-bob/a.py",
    "class/m_submissions_1/m-bob",
  ],
])("regrading %s changes that student's row and report alone", async (_, other, own, path = own) => {
  const receipt = {
    ...(own.startsWith(BLACKBOARD) && { [`${BLACKBOARD}.txt`]: "Name: Bob B (bob)" }),
    ...(own.includes("submission_2") && {
      "class/submission_metadata.yml": "submission_2:\n  :submitters:\n  - :name: Bob",
    }),
  };
  const { cwd, write, again, rows, read } = await graded({
    [other]: scoring(3),
    [own]: scoring(1),
    ...receipt,
  });
  const [before, reports] = [rows(), readdirSync(join(cwd, "feedback"))];
  write(own, scoring(2));
  expect(await again([path], { seed: 7 })).toContain("The score was 1, and is now 2.");
  const { student, id } = before.find(({ score }) => score === "1");
  expect(rows()).toEqual(
    before.map((row) =>
      row.score === "1" ? expect.objectContaining({ student, id, score: "2", seed: "7" }) : row,
    ),
  );
  expect(readdirSync(join(cwd, "feedback"))).toEqual(reports);
  expect(read(`feedback/${student}.txt`)).toContain("Score: 2 out of 3.");
});

test("a later export keeps a student's name, and gives a new namesake a row and a report of their own", async () => {
  const { write, edit, again, rows, read } = await graded({ "class/lee_1_7_pathfinder.py": scoring(1) });
  edit("feedback/lee.txt", (text) => `${text}See me.`);
  write("late.zip", zipOf({ "lee_2_8_pathfinder.py": scoring(2) }));
  await again(["late.zip"], { csv: undefined });
  expect(read("feedback/lee.txt")).toContain("Score: 1 out of 3.");
  write("all.zip", zipOf({ "lee_1_9_pathfinder.py": scoring(3), "lee_2_8_pathfinder.py": scoring(2) }));
  await again(["all.zip"]);
  expect(rows().map(({ student, id, score }) => [student, id, score].join())).toEqual([
    "lee,1,3",
    "lee (2),2,2",
  ]);
  expect(["lee", "lee (2)"].map((name) => read(`feedback/${name}.txt`).includes("See me."))).toEqual([
    true,
    false,
  ]);
});

test("a student from another platform does not take the row of one who has the same number", async () => {
  const { write, again, rows } = await graded({ "class/ada_17_5_a.py": scoring(1) });
  write("more.zip", zipOf({ "Bob_17_assignsubmission_file/a.py": scoring(2) }));
  await again(["more.zip"]);
  expect(rows().map(({ student, score }) => student + score)).toEqual(["ada1", "Bob2"]);
});

test("an earlier upload counts if the teacher names it", async () => {
  const { again, rows } = await graded({
    "class/ada_1_7_pathfinder.py": scoring(3),
    "class/ada_1_8_pathfinder-1.py": scoring(1),
  });
  await again(["class/ada_1_7_pathfinder.py"]);
  expect(rows()).toMatchObject([{ student: "ada", score: "3", file: "pathfinder.py" }]);
});

test("regrading one section changes its own rows, though another has the same names", async () => {
  const folders = ["am/ada", "am/bob", "am/cy", "pm/ada", "pm/bob", "pm/cy"];
  const { write, again, rows } = await graded(
    Object.fromEntries(folders.map((folder) => [`class/${folder}/a.py`, scoring(1)])),
  );
  write("class/pm/ada/a.py", scoring(2));
  await again(["class/pm"]);
  expect(rows().map(({ student, score }) => [student, score])).toEqual(
    folders.map((folder) => [folder, folder === "pm/ada" ? "2" : "1"]),
  );
});

test("a folder on the way that has a student's name does not make a file theirs", async () => {
  const { cwd, again, rows } = await graded({ ...TWO, "ada/late/cy.py": scoring(2) });
  await again([join(cwd, "ada/late/cy.py")]);
  expect(rows().map(({ score }) => score)).toEqual(["3", "1", "2"]);
});

test("a class whose folder has a student's name is still a class", async () => {
  const { again, rows } = await graded({ "lee/lee/a.py": scoring(1), "lee/kim/a.py": scoring(2) }, ["lee"]);
  await again(undefined, { seed: 7 });
  expect(rows().map(({ student, score, seed }) => [student, score, seed].join())).toEqual([
    "kim,2,7",
    "lee,1,7",
  ]);
});

test("a file that could be either of two students' is asked about", async () => {
  const { again } = await graded({ ...TWO, "bob/ada.py": scoring(2) });
  await expect(again(["bob/ada.py"])).rejects.toThrow("ada's or bob's?");
});

test("grading that fails leaves the earlier row and report", async () => {
  const { write, again, read } = await graded(TWO);
  const before = [read("marks.csv"), read("feedback/bob.txt")];
  write("class/bob/pathfinder.py", RIGHT);
  await again();
  expect([read("marks.csv"), read("feedback/bob.txt")]).toEqual(before);
});

describe("the marks sheet", () => {
  const TESTS = "can_escape: rows;can_escape: loops;can_escape: rooms";
  const HALVES = { tests: RUBRIC.tests.map((each) => ({ ...each, points: 0.5 })) };

  /** Saves the sheet as a spreadsheet would, with these cells of bob's changed. */
  const typing = (cells) => (text) => {
    const rows = Papa.parse(text.trim(), { header: true }).data;
    return Papa.unparse(rows.with(1, { ...rows[1], ...cells }));
  };

  test("keeps the teacher's columns, rows, order and way of saving", async () => {
    const { write, again, read } = await graded(TWO);
    const lines = (bob, notes = "") => [
      "Week 3",
      `Gruppe;Student;score;max_score;first_fault;${TESTS};id;late;file;notes;score_if_fixed;seed;checksums;Kommentar: Stil`,
      `B;bob;${bob};;spät;pathfinder.py;Ask him.${notes};;1;CHECKSUMS;"schön; ""gut""\nso"`,
      "A;ada;1,5;1,5;;0,5;0,5;0,5;;;pathfinder.py;;;1;;=1+1",
      ";Mittel;1;;;;;;;;;;;;;",
    ];
    write("marks.csv", Buffer.from(`\ufeff${lines("0,5;1,5;Old;0,5;0;0").join("\r\n")}\r\n`, "utf16le"));
    write("class/bob/pathfinder.py", scoring(2));
    await again(["class/bob"], {}, HALVES);
    const notes = " Before the regrade, can_escape: loops was 0, score was 0,5, first_fault was Old.";
    expect(read("marks.csv").replace(/'?([\w-]{6} ){6}[\w-]{6}/, "CHECKSUMS")).toBe(
      `\ufeff${lines("1;1,5;Fault at 2;0,5;0,5;0", notes).join("\r\n")}\r\n`,
    );
  });

  test("from before it had seeds gains the new columns", async () => {
    const { write, again, rows } = await graded(TWO);
    write(
      "marks.csv",
      `student,score,max_score,first_fault,${TESTS.replaceAll(";", ",")},id,late,file,notes\r\ncy,0,3,,0,0,0,,,,\r\n`,
    );
    await again();
    expect(rows().map(({ student, seed }) => student + seed)).toEqual(["cy", "ada1", "bob1"]);
  });

  test("empties the column of a test that is no longer run, and notes what was typed there", async () => {
    const { edit, again, rows } = await graded(TWO);
    edit("marks.csv", typing({ "can_escape: rooms": "0.5" }));
    await again(undefined, {}, { tests: RUBRIC.tests.with(2, { ...RUBRIC.tests[2], group: "halls" }) });
    expect(rows()).toMatchObject([
      { "can_escape: rooms": "", "can_escape: halls": "1", notes: "" },
      { "can_escape: rooms": "", notes: "Before the regrade, can_escape: rooms was 0.5." },
    ]);
  });

  test("keeps a cell that was typed beyond the last heading", async () => {
    const { edit, again, read } = await graded(TWO);
    edit("marks.csv", (text) => `${text.trimEnd()},,See me\r\n`);
    await again();
    expect(read("marks.csv")).toMatch(/\nbob,.*,,See me\r\n$/);
  });

  test("keeps an id that was typed, and a note with a dash and a line break", async () => {
    const typed = { id: "s1234", notes: "- Ill.\n- Excused." };
    const { edit, again, rows } = await graded(TWO);
    edit("marks.csv", typing(typed));
    await again();
    expect(rows()[1]).toMatchObject(typed);
  });

  test("finds a name that a spreadsheet has made a number of", async () => {
    const { edit, again, rows } = await graded({ "class/007.py": scoring(1), "class/=a.py": scoring(1) });
    edit("marks.csv", (text) => text.replace("007,", "7,"));
    await again();
    expect(rows().map(({ student }) => student)).toEqual(["'=a", "7"]);
  });

  test("finds an id that was saved with a decimal point, and reads a score in wide digits", async () => {
    const { edit, again, rows, read } = await graded({ "class/ada_17_5_a.py": scoring(1) });
    edit("marks.csv", (text) => text.replace(",17,", ",17.0,").replace("ada,1,", "ada,２．５,"));
    await again(undefined, { upload: "up", column: "Maze" });
    expect([rows().length, read("up/marks.csv")]).toEqual([1, expect.stringContaining("ada,17,,2.5\r\n")]);
  });

  test("keeps what was typed in place of late, and mends an id that a spreadsheet rounded", async () => {
    const { edit, again, rows } = await graded({ "class/ada_LATE_123456789012_5_a.py": scoring(1) });
    edit("marks.csv", (text) => text.replace("123456789012,late", "1.23E+11,excused"));
    await again();
    expect(rows()).toMatchObject([{ student: "ada", id: "123456789012", late: "excused" }]);
  });

  test("keeps a score that the teacher typed, and a record of it once the points change", async () => {
    const { write, edit, again, rows, read } = await graded(TWO);
    edit("marks.csv", (text) => text.replace("bob,1,", "bob,2.5,"));
    expect(await again()).toContain("bob: Kept your score of 2.5. The tests give 1.");
    expect([rows()[1].score, read("feedback/bob.txt")]).toEqual([
      "2.5",
      expect.stringContaining("Score: 2.5,"),
    ]);
    write("class/bob/pathfinder.py", scoring(3));
    await again();
    await again();
    expect(rows()[1]).toMatchObject({ score: "3", notes: "Before the regrade, score was 2.5." });
  });

  test.each([
    ["first_fault", "Off by one; see me", "1"],
    ["first_fault", "Fault at 1. Close!", "1"],
    ["can_escape: loops", "0.5", "1.5"],
    ["can_escape: loops", "1", "2"],
    ["can_escape: rows", "0", "0"],
    ["can_escape: loops", "ask", "1"],
    ["score_if_fixed", "2", "1"],
    ["max_score", "2", "1"],
    ["file", "by email", "1"],
  ])("keeps %s as %j while the points stay, and then in the notes", async (column, typed, score) => {
    const { write, edit, again, rows, read } = await graded(TWO);
    edit("marks.csv", typing({ [column]: typed }));
    for (const seed of [1, 2]) {
      await again(undefined, { seed });
      expect(rows()[1]).toMatchObject({ [column]: typed, score, notes: "", seed: String(seed) });
      expect(read("feedback/bob.txt")).toContain(`Score: ${score}`);
    }
    write("class/bob/pathfinder.py", scoring(column === "can_escape: loops" ? 0 : 3));
    await again();
    expect(rows()[1][column]).not.toBe(typed);
    expect(rows()[1].notes).toContain(`${column} was ${typed}`);
  });

  test("takes a cell back once it is emptied, and does not mistake a spreadsheet's changes for typing", async () => {
    const { write, edit, again, rows } = await graded(TWO);
    edit("marks.csv", typing({ score: "3" }));
    await again();
    edit("marks.csv", typing({ score: "", "can_escape: rows": "1.00", first_fault: " Fault at 1" }));
    await again();
    expect(rows()[1].score).toBe("1");
    write("class/bob/pathfinder.py", scoring(2));
    await again();
    expect(rows()[1]).toMatchObject({ score: "2", first_fault: "Fault at 2", notes: "" });
  });

  test("keeps a score that was typed for a student whose grading fails", async () => {
    const { edit, again, rows } = await graded({ ...TWO, "class/bob/pathfinder.py": RIGHT });
    edit("marks.csv", typing({ score: "2" }));
    expect(await again()).toContain("bob: Kept your score of 2.");
    expect(rows()[1].score).toBe("2");
  });

  test("keeps what was typed among its own notes", async () => {
    const { edit, again, rows } = await graded({ ...TWO, "class/bob/draft.py": scoring(0) });
    const ours = rows()[1].notes;
    edit("marks.csv", (text) => text.replace(".]", ". Asked him.]"));
    await again();
    await again();
    expect(rows()[1].notes).toBe(`${ours.replace("wayout: ", "").replace(".]", ". Asked him.]")} ${ours}`);
  });

  test("replaces its own notes, and keeps the teacher's", async () => {
    const { write, edit, again, rows } = await graded({ ...TWO, "class/bob/draft[1].py": scoring(0) });
    edit("marks.csv", (text) => text.replace(/(\[wayout: .*?\])/, "Ill. $1 [Excused]"));
    write("class/bob/draft[1].py", "");
    await again();
    expect(rows()[1].notes).toMatch(/^Ill\. +\[Excused\]$/);
  });

  test.each([
    ["student,score,max_score\nada,7,10", "is not a marks sheet"],
    ["student,score,first_fault,solve: loops\nada,7,,7", "has the marks for another assignment"],
    ["student,score,first_fault\nada,1,\nada,2,", "has two rows for ada"],
    ['student,score,first_fault\nada,1,"a"b\nbob,2,', "Row 2 of marks.csv has a stray quotation mark"],
    [Buffer.from("student,score,first_fault\nada,1,très", "latin1"), 'save it again as "CSV UTF-8"'],
  ])("is refused if it could not be kept whole: %s", async (old, message) => {
    const cwd = treeWith({ ...TWO, "marks.csv": old });
    await expect(mark(cwd, ["class"], FLAGS)).rejects.toThrow(message);
    expect([readdirSync(cwd), readFileSync(join(cwd, "marks.csv"))]).toEqual([
      ["class", "marks.csv"],
      Buffer.from(old),
    ]);
  });
});

describe("a report", () => {
  const COMMENTS = ["Dear Bob,", "Not bad!", "Look at this row.", "Try:\n\n    x = 1\n    y = 2"];
  const commented = (text) =>
    `\ufeff${COMMENTS[0]}\n${text}${COMMENTS[3]}`
      .replace(/Score.*/, `$&\n${COMMENTS[1]}`)
      .replace(/^loops.*/m, `$&\n${COMMENTS[2]}`)
      .replaceAll("\n", "\r\n");

  test("that says nothing new is left as the teacher has it", async () => {
    const { edit, again, read } = await graded(TWO);
    edit("feedback/bob.txt", commented);
    const before = read("feedback/bob.txt");
    await again();
    expect(read("feedback/bob.txt")).toBe(before);
  });

  test("keeps comments from anywhere in it, once, and nothing that is out of date", async () => {
    const { write, edit, again, read } = await graded(TWO);
    edit("feedback/bob.txt", commented);
    for (const score of [2, 3]) {
      write("class/bob/pathfinder.py", scoring(score));
      await again();
    }
    const [ours, theirs] = read("feedback/bob.txt").split("Your teacher's comments:\n\n");
    expect(ours).toBe(
      read("feedback/ada.txt")
        .replace("ada", "bob")
        .replace(/\(wayout's.*\n/, ""),
    );
    expect(theirs.replace(/\n\n\(wayout's.*\n/, "")).toBe(COMMENTS.join("\n\n"));
  });

  test("keeps every comment among one paragraph's lines, and the whole of one that quotes the report", async () => {
    const { write, edit, again, read } = await graded(TWO);
    const quote = "You got\nScore: 1 out of 3.\nbut one more line would do.";
    edit("feedback/bob.txt", (text) =>
      text.replace(/^rows.*/m, "Good.\n$&").replace(/^rooms.*/m, "$&\nHard."),
    );
    edit("feedback/bob.txt", (text) => `${text}\n${quote}`);
    // A note about the draft is all that the new report adds.
    write("class/bob/draft.py", scoring(0));
    await again();
    expect(read("feedback/bob.txt")).toContain(`Your teacher's comments:\n\nGood.\nHard.\n\n${quote}\n\n(`);
  });

  test("that was saved in a code page is refused, and keeps its accents", async () => {
    const { cwd, write, again, read } = await graded(TWO);
    const saved = Buffer.from(`${read("feedback/bob.txt")}Très bien.`, "latin1");
    write("feedback/bob.txt", saved);
    await expect(again()).rejects.toThrow("bob.txt is not saved as UTF-8");
    expect(readFileSync(join(cwd, "feedback/bob.txt"))).toEqual(saved);
  });

  test("without checksums keeps all that the new one lacks", async () => {
    const { write, again, read } = await graded(TWO);
    write("feedback/bob.txt", "wayout feedback for bob\n\nScore: 1 out of 3.\n\nWell done.\n");
    await again();
    expect(read("feedback/bob.txt")).toContain("From the earlier report:\n\nWell done.\n\n(");
  });

  test("is not shared by two students whose names make one file's name", async () => {
    const { cwd, again, read } = await graded(
      { "class.zip": zipOf({ "a?b.py": scoring(1), "a*b.py": scoring(2) }) },
      ["class.zip"],
    );
    writeFileSync(join(cwd, "one.zip"), zipOf({ "a*b.py": scoring(3) }));
    await again(["one.zip"]);
    const scores = readdirSync(join(cwd, "feedback")).map((name) =>
      /for (.*)\s+Score: (\d)/
        .exec(read(`feedback/${name}`))
        .slice(1)
        .join(),
    );
    expect(scores.sort()).toEqual(["a*b,3", "a?b,1"]);
  });
});
