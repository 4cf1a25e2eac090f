// --upload: whose row each mark goes into, and what the course system makes of the two files.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import Papa from "papaparse";
import { describe, expect, test } from "vitest";
import {
  canvasFeedback,
  canvasMarks,
  ENGLISH,
  filesIn,
  GERMAN,
  moodleFeedback,
  moodleMarks,
} from "./importers.js";
import { mark, scoring } from "./marking.js";
import { RIGHT, treeWith, zipOf } from "./support.js";

async function upload(files, sheet, flags = {}) {
  const cwd = treeWith({ "class.zip": zipOf(files), ...(sheet && { "sheet.csv": sheet }) });
  const again = async (more = {}) => {
    const notes = await mark(cwd, ["class.zip"], {
      upload: "up",
      gradebook: sheet && "sheet.csv",
      ...flags,
      ...more,
    });
    const [marks, zip] = ["marks.csv", "feedback.zip"].map((name) => readFileSync(join(cwd, "up", name)));
    return { notes, marks, zip, cwd, again };
  };
  return again().catch((error) => {
    expect(existsSync(join(cwd, "up"))).toBe(false);
    throw error;
  });
}

const csv = (rows, delimiter = ",") => `${Papa.unparse(rows, { delimiter })}\r\n`;
const withCommas = (rows) => rows.map((row) => row.map((cell) => cell.replace(/^(\d+)\.(\d+)$/, "$1,$2")));
const SAVED = [
  ["as it was downloaded", (rows) => csv(rows)],
  ["with a byte order mark, semicolons and decimal commas", (rows) => `\ufeff${csv(withCommas(rows), ";")}`],
  ["as UTF-16 with tabs", (rows) => Buffer.from(`\ufeff${csv(rows, "\t")}`, "utf16le")],
  ["with a title and empty rows", (rows) => csv([["Week 3"], [""], ...rows, ["", "", ""]])],
];
const readersOf = (reports) =>
  Object.fromEntries(Object.entries(reports).map(([key, text]) => [key, /for (.*)/.exec(text)[1]]));

describe("Canvas", () => {
  const CLASS = {
    "byronada_17_904_work.zip": zipOf({ "notes.txt": "" }),
    "byronada_17_905_pathfinder.py": scoring(3),
    "byronada_LATE_18_906_pathfinder.py": scoring(1),
    "müllerjörg_19_text.html": `<pre>${scoring(2).replaceAll("<", "&lt;")}</pre>`,
    "failedfay_20_907_pathfinder.py": RIGHT,
    "leftlou_21_908_pathfinder.py": scoring(3),
    "illian_23_909_pathfinder.py": scoring(0),
  };
  const student = (name, id, mark = "") => [name, id, `s${id}`, `l${id}`, "A", "", "7.00", mark, "70.00"];
  const SHEET = [
    [
      "Student",
      "ID",
      "SIS User ID",
      "SIS Login ID",
      "Section",
      "Notes",
      "Essay (12)",
      "Maze (4321)",
      "Current Score",
    ],
    ["", "", "", "", "", "", "", "Manual Posting", ""],
    ["    Points Possible", "", "", "", "", "", "10.00", "12.50", "(read only)"],
    student("Byron, Ada", "18", "5.00"),
    student("Byron, Ada", "17"),
    student("Müller, Jörg", "19"),
    student("Failed, Fay", "20", "3.00"),
    student("Absent, Abe", "22", "4.00"),
    student("Ill, Ian", "23", "EX"),
  ];

  test.each([
    ...SAVED,
    [
      "sorted, with its columns in another order",
      ([header, ...rows]) => csv([header, ...rows.toReversed()].map((row) => row.toReversed())),
    ],
    [
      "with another name for the row of points",
      (rows) => csv(rows).replace("Points Possible", "Mögliche Punkte"),
    ],
    ["with a decimal point in its ids", (rows) => csv(rows).replace(/,(\d\d),s/g, ",$1.0,s")],
    ["in Windows' code page", (rows) => Buffer.from(csv(rows), "latin1")],
  ])("gets scaled marks in one column, from its gradebook %s", async (_, save) => {
    const { marks, zip } = await upload(CLASS, save(SHEET), { column: "maze" });
    expect(canvasMarks(marks)).toEqual({ "Maze (4321)": { 17: 12.5, 18: 4.17, 19: 8.33 } });
    expect(readersOf(canvasFeedback(zip))).toEqual({
      "17,905": "byronada (17)",
      "18,906": "byronada (18)",
    });
  });

  test("the teacher is told of everybody who is left out, and what to do", async () => {
    const { notes } = await upload(CLASS, csv(SHEET), { column: "Maze (4321)" });
    expect(notes.split("\n")).toEqual([
      "No mark or feedback goes to failedfay. They were not graded.",
      "No mark or feedback goes to Ill, Ian. The sheet has them as excused.",
      "No mark or feedback goes to leftlou. The sheet has no row for them.",
      "These are in the sheet but have no submission, so their marks stay as they are: Absent, Abe.",
      "These marks in the sheet are replaced: Byron, Ada, 5.00 by 4.17.",
      "Canvas takes a report only for a file that was uploaded to it, so these get none: müllerjörg.",
      expect.stringMatching(/^Wrote up.marks.csv and up.feedback.zip/),
      expect.stringContaining("1. In Canvas, open Grades, choose Import"),
      expect.stringContaining("2. On the assignment's page, choose Re-Upload Submissions"),
    ]);
  });

  test("the teacher is told who gets 0 without being graded", async () => {
    const files = { "byronada_17_1_a.py": scoring(0), "müllerjörg_19_2_work.7z": "" };
    const { marks, notes } = await upload(files, csv(SHEET), { column: "Maze" });
    expect(canvasMarks(marks)).toEqual({ "Maze (4321)": { 17: 0, 19: 0 } });
    expect(notes).toContain("These get 0, because nothing that they handed in could be graded: müllerjörg.");
  });

  test.each([
    ["1,000.00", 1000, 333.33],
    ["1.000,00", 1000, 333.33],
    ["0.125", 0.125, 0.04],
  ])("marks are scaled to a maximum of %s, and never pass it", async (maximum, full, third) => {
    const sheet = csv(SHEET).replace("12.50", `"${maximum}"`);
    const { marks } = await upload(CLASS, sheet, { column: "Maze" });
    expect(canvasMarks(marks)["Maze (4321)"]).toMatchObject({ 17: full, 18: third });
  });

  test("a student in two sections gets the mark in both rows, and one report", async () => {
    const sheet = csv([...SHEET, student("Byron, Ada", "17")]);
    const { marks, zip } = await upload({ "byronada_17_1_a.py": scoring(3) }, sheet, { column: "Maze" });
    expect(String(marks).match(/,17,A,12.5/g)).toHaveLength(2);
    expect(filesIn(zip).map(([name]) => name)).toEqual(["byronada_17_1_feedback.txt"]);
  });

  test("needs only the assignment's name, and then gets the scores as they are", async () => {
    const { marks, notes } = await upload(CLASS, undefined, { column: "Maze" });
    expect(canvasMarks(marks)).toEqual({ Maze: { 17: 3, 18: 1, 19: 2, 21: 3, 23: 0 } });
    expect(notes).toContain("the marks are out of 3");
  });

  test("an id that the sheet gives to somebody else, or that two students have, gets nothing", async () => {
    const files = {
      "byronada_17_1_a.py": scoring(1),
      "illian_22_2_a.py": scoring(1),
      "x_19_3_a.py": scoring(1),
    };
    const { marks, zip, notes } = await upload(files, csv(SHEET), { column: "Maze" });
    expect([canvasMarks(marks), Object.keys(canvasFeedback(zip))]).toEqual([
      { "Maze (4321)": { 17: 4.17 } },
      ["17,1"],
    ]);
    expect(notes).toContain("illian. The sheet gives their id, 22, to Absent, Abe.");
    const shared = await upload({ ...files, "y_19_4_a.py": scoring(2) }, undefined, { column: "Maze" });
    expect(canvasMarks(shared.marks)).toEqual({ Maze: { 17: 1, 22: 1 } });
  });

  test("a group's mark goes to the member whose id its files have, even if its name is a number", async () => {
    const { marks, zip, notes } = await upload(
      { "teamblue_17_1_a.py": scoring(3), "18_19_2_a.py": scoring(0) },
      csv(SHEET),
      { column: "Maze" },
    );
    expect(canvasMarks(marks)).toEqual({ "Maze (4321)": { 17: 12.5, 19: 0 } });
    expect(readersOf(canvasFeedback(zip))).toEqual({ "17,1": "teamblue", "19,2": "18" });
    expect(notes).toContain("Check that Canvas gives it to the others.");
  });

  test("a group gets nothing if the sheet gives its member's id to two people", async () => {
    const files = { "teamblue_17_1_a.py": scoring(3), "teamred_19_2_a.py": scoring(0) };
    const { marks } = await upload(files, csv([...SHEET, student("Other, Oz", "17")]), { column: "Maze" });
    expect(canvasMarks(marks)).toEqual({ "Maze (4321)": { 19: 0 } });
  });

  test("takes another system's class by the students' own ids, never by its number for them", async () => {
    const { marks } = await upload({ "l17.py": scoring(3), "l19.py": scoring(0) }, csv(SHEET), {
      column: "Maze",
    });
    expect(canvasMarks(marks)).toEqual({ "Maze (4321)": { 17: 12.5, 19: 0 } });
    await expect(
      upload({ "17.py": scoring(3), "19.py": scoring(0) }, csv(SHEET), { column: "Maze" }),
    ).rejects.toThrow("No student can be matched");
  });

  test.each([
    [CLASS, undefined, {}, "or --column with the assignment's name"],
    [CLASS, csv(SHEET), {}, 'Give --column with one of these: "Essay (12)", "Maze (4321)".'],
    [CLASS, csv(SHEET), { column: "Current Score" }, 'has no column "Current Score"'],
    [CLASS, csv(SHEET).replace("12.50", "0.00"), { column: "Maze" }, 'gives "0.00" as the maximum'],
    [CLASS, "Identifier,Full name,Grade\nParticipant 17,Ada Byron,", {}, "is not the sheet from Export"],
    [CLASS, zipOf({ "xl/workbook.xml": "" }), {}, "is not a CSV file"],
    [{ "anon_aB3xZ_9_a.py": scoring(1) }, csv(SHEET), { column: "Maze" }, "while grading is anonymous"],
  ])("is refused before anybody is graded: %#", (files, sheet, flags, message) =>
    expect(upload(files, sheet, flags)).rejects.toThrow(message),
  );

  test("gets the scores and the comments that the teacher typed", async () => {
    const { cwd, again } = await upload(CLASS, csv(SHEET), { column: "Maze", csv: "m.csv", feedback: "f" });
    const edit = (name, from, to) =>
      writeFileSync(join(cwd, name), readFileSync(join(cwd, name), "utf8").replace(from, to));
    edit("m.csv", "byronada (18),1,", "byronada (18),1.5,");
    edit("m.csv", "müllerjörg,2,", "müllerjörg,4,");
    edit("m.csv", "failedfay,,", "failedfay,-1,");
    edit("f/byronada (17).txt", /$/, "Well done.");
    const { marks, zip, notes } = await again();
    expect(canvasMarks(marks)).toEqual({ "Maze (4321)": { 17: 12.5, 18: 6.25 } });
    expect(notes).toContain("failedfay; müllerjörg. The score that you typed is not a number from 0 to 3.");
    expect(canvasFeedback(zip)["17,905"]).toMatch(/passes all 3 tests\.\s+Well done\.\n$/);
    edit("m.csv", "byronada (17),3,", "byronada (17),0,");
    expect(canvasMarks((await again()).marks)).toEqual({ "Maze (4321)": { 17: 0, 18: 6.25 } });
  });

  test("files in the folder are replaced only if they are as they were written", async () => {
    const { cwd, again, marks, zip } = await upload(CLASS, csv(SHEET), { column: "Maze" });
    await again();
    writeFileSync(join(cwd, "up/marks.csv"), String(marks).replace("4.17", "6"));
    await expect(again()).rejects.toThrow("marks.csv: it is not as --upload left it");
    writeFileSync(join(cwd, "up/marks.csv"), marks);
    writeFileSync(join(cwd, "up/feedback.zip"), Buffer.concat([Buffer.of(0), zip]));
    await expect(again()).rejects.toThrow("feedback.zip: it is not as --upload left it");
    await expect(again({ upload: ".", csv: "marks.csv" })).rejects.toThrow("it is given to two flags");
  });
});

describe("Moodle", () => {
  const folder = (name, score) => ({ [`${name}_assignsubmission_file/pathfinder.py`]: scoring(score) });
  const CLASS = {
    ...folder("Ada Byron_17", 3),
    ...folder("Ada Byron_18", 1),
    ...folder(". Jörg ONeil_19", 2),
    ...folder("Lou Left_30", 3),
  };
  const PEOPLE = [
    [18, "Ada Byron", "Red"],
    [17, "Ada Byron", "Red"],
    [19, ". Jörg O'Neil", "Blue"],
    [20, "Abe Absent", "Green"],
  ];
  const sheetIn = ({ id, grade, modified, participant, point }, people = PEOPLE) => [
    [
      id,
      "Name",
      "Room",
      "Floor",
      "Status",
      "Group",
      grade,
      id === "ID" ? "Bestwertung" : "Maximum Grade",
      modified,
      "Comments",
    ],
    ...people.map(([number, name, group]) => [
      participant + number,
      name,
      "",
      "2",
      "OK",
      group,
      number === 20 ? `4${point}00` : "",
      `10${point}00`,
      "-",
      `- Gut, "${name}"!\nSo.`,
    ]),
  ];
  const LANGUAGES = Object.entries({ English: ENGLISH, German: GERMAN });

  test.each(LANGUAGES.flatMap(([name, language]) => SAVED.map(([how, save]) => [name, how, language, save])))(
    "gets scaled marks in its worksheet in %s, %s",
    async (_, __, language, save) => {
      const { marks, zip, notes } = await upload(CLASS, save(sheetIn(language)));
      expect(moodleMarks(marks, language, 10)).toEqual({ 17: 10, 18: 3.33, 19: 6.67, 20: 4 });
      const others = (rows) => rows.map((row) => row.toSpliced(6, 2));
      expect(others(Papa.parse(String(marks).trim()).data)).toEqual(others(sheetIn(language)));
      expect(readersOf(moodleFeedback(zip))).toEqual({
        17: "Ada Byron (17)",
        18: "Ada Byron (18)",
        19: ". Jörg ONeil",
      });
      expect(notes).toMatch(
        /Lou Left\. The sheet has no row.*: Abe Absent.*1\. .*marks\.csv.*2\. Only then.*feedback\.zip/s,
      );
    },
  );

  test("gets its own decimal sign", async () => {
    expect(String((await upload(CLASS, csv(sheetIn(GERMAN)))).marks)).toContain('"3,33"');
  });

  test("a group's number is never taken for a participant's, and its members get its mark", async () => {
    const groups = { ...folder("Red_19", 3), ...folder("Blue_17", 0) };
    const { marks, zip } = await upload(groups, csv(sheetIn(ENGLISH)));
    expect(moodleMarks(marks, ENGLISH, 10)).toEqual({ 17: 10, 18: 10, 19: 0, 20: 4 });
    expect(readersOf(moodleFeedback(zip))).toEqual({ 17: "Red", 18: "Red", 19: "Blue" });
    await expect(upload(groups, csv(sheetIn(ENGLISH).map((row) => row.toSpliced(5, 1))))).rejects.toThrow(
      "Blue. The sheet gives their number to Ada Byron (Participant 17).",
    );
  });

  test("a group gets nothing if two groups, or two columns, could have its name", async () => {
    const groups = { ...folder("A1_50", 3), ...folder("Blue_51", 0) };
    const sheet = sheetIn(ENGLISH, [[17, "Ada Byron", "A-1"], [18, "Kim Lee", "A1"], PEOPLE[2]]);
    const { marks, notes } = await upload(groups, csv(sheet));
    expect(moodleMarks(marks, ENGLISH, 10)).toEqual({ 19: 0 });
    expect(notes).toContain("A1. No one group in the sheet has their name.");
    const withBlueRoom = sheet.with(1, sheet[1].with(2, "Blue"));
    await expect(upload(groups, csv(withBlueRoom))).rejects.toThrow("No student can be matched");
  });

  test("a number in a student's name does not send their report to another participant", async () => {
    const sheet = sheetIn(ENGLISH, [[17, "Ada_18_b", "Red"], PEOPLE[0]]);
    const { zip } = await upload(folder("Ada_18_b_17", 3), csv(sheet));
    expect(readersOf(moodleFeedback(zip))).toEqual({ 17: "Ada_18_b" });
  });

  test("another system's student 4 is not taken for one whose grade is 4", () =>
    expect(upload({ "4.py": scoring(3) }, csv(sheetIn(ENGLISH)))).rejects.toThrow(
      "No student can be matched",
    ));

  test.each([
    ["under blind marking", "Participant_17", (row) => row.toSpliced(1, 1)],
    ["in a group, before version 4.1", "Red-Ada Byron_17", (row) => row],
  ])("finds a student %s", async (_, name, change) => {
    const { marks } = await upload(folder(name, 3), csv(sheetIn(ENGLISH).map(change)));
    expect(moodleMarks(marks, ENGLISH, 10)).toEqual({ 17: 10, 20: 4 });
  });

  test.each([
    [undefined, "Download grading worksheet"],
    ["Student,ID,Section,Maze (1)\nAda Byron,17,,", "Download grading worksheet"],
    [csv(sheetIn(ENGLISH, [[45, "Ada Byron", "Red"]])), "No student can be matched"],
    ['Identifier,Full name,Grade,Scale\nParticipant 17,Ada Byron,,"1\n2"', "in place of a scale"],
    [Buffer.from(csv(sheetIn(GERMAN)), "latin1"), "is not saved as UTF-8"],
  ])("is refused before anybody is graded: %#", (sheet, message) =>
    expect(upload(CLASS, sheet)).rejects.toThrow(message),
  );
});

describe("another sheet", () => {
  test("Blackboard's is matched by username, though a surname is the same word", async () => {
    const attempt = (user, score) => ({ [`Maze_${user}_attempt_2026-10-02-08-03-00_a.py`]: scoring(score) });
    const header = "Last Name,Username,Essay [Total Pts: 5 Score] |1,Maze [Total Pts: 30 Score] |2";
    const sheet = Buffer.from(
      `\ufeff${header}\nLee,klee,4,\nPark,lee,5,Needs Grading\nByron,ada,3,\n`.replaceAll(",", "\t"),
      "utf16le",
    );
    const { marks, zip, notes } = await upload({ ...attempt("lee", 1), ...attempt("ada", 2) }, sheet, {
      column: "Maze",
    });
    expect(String(marks)).toBe(`${header}\r\nLee,klee,4,\r\nPark,lee,5,10\r\nByron,ada,3,20\r\n`);
    expect(filesIn(zip).map(([name]) => name)).toEqual(["ada.txt", "lee.txt"]);
    expect(notes).toContain("no submission, so their marks stay as they are: Lee klee.");
  });

  test("Brightspace's is matched by name, but never a namesake, and never by the export's number", async () => {
    const folder = (who, score) => ({ [`${who} - Oct 2, 2026 803 AM/a.py`]: scoring(score) });
    const files = {
      ...folder("1-9 - Ada Byron", 3),
      ...folder("2-9 - Kim Lee", 2),
      ...folder("3-9 - Zoë Roy", 1),
    };
    const header =
      "OrgDefinedId,Last Name,First Name,Maze Points Grade <Numeric MaxPoints:6>,End-of-Line Indicator";
    const lines = (ada, zoe) =>
      `\ufeff${header}\r\n#3,Byron,Ada,${ada},#\r\n#1,Lee,Kim,,#\r\n#4,Lee,Kim,,#\r\n#2,Roy,Zoë,${zoe},#\r\n`;
    const { marks, notes } = await upload(files, lines("", ""));
    expect(String(marks)).toBe(lines(6, 2));
    expect(notes).toContain("Kim Lee. More than one row of the sheet could be theirs.");
    const namesakes = await upload({ ...files, ...folder("5-9 - Ada Byron", 0) }, lines("", ""));
    expect(String(namesakes.marks)).toBe(lines("", 2));
  });

  /** Gradescope's export of students who each have a name, an id and an address, and score 1, 2 and 3. */
  function fromGradescope(...students) {
    const entries = students.map(([name, id, email], at) => [
      `submission_${at}`,
      { ":submitters": [{ ":name": name, ":sid": id, ":email": email }] },
    ]);
    return {
      "submission_metadata.yml": JSON.stringify(Object.fromEntries(entries)),
      ...Object.fromEntries(entries.map(([folder], at) => [`${folder}/a.py`, scoring(at + 1)])),
    };
  }

  test.each([
    ["an id, where a name would find a stranger", "Name,ID,Maze\nAda,a1,{1}\nBob,b2,{2}\nCy,x9,{}"],
    ["an address", "Address,Maze\nCY@example.org,{3}\nada@example.org,{1}\nbob@example.org,{2}"],
    ["an id after Brightspace's #", "OrgDefinedId,Maze\n#b2,{2}\n#c3,{3}\n#a1,{1}"],
  ])("a row is found by %s", async (_, sheet) => {
    const files = fromGradescope(
      ["Ada", "a1", "ada@example.org"],
      ["Bob", "b2", "bob@example.org"],
      ["Cy", "c3", "cy@example.org"],
    );
    const { marks } = await upload(files, sheet.replace(/\{\d?\}/g, ""), { column: "Maze" });
    expect(String(marks)).toBe(`${sheet.replace(/[{}]/g, "").replaceAll("\n", "\r\n")}\r\n`);
  });

  test("marks are never taken for ids, and a platform gets commas and points back", async () => {
    const header = "Username;Essay [Total Pts: 5 Score] |1;Maze [Total Pts: 10 Score] |2";
    const files = { "1.py": scoring(1), "2.py": scoring(3) };
    const { marks } = await upload(files, `${header}\n1;2;2\n2;1;1\n`, { column: "Maze" });
    expect(String(marks)).toBe(`${header.replaceAll(";", ",")}\r\n1,2,3.33\r\n2,1,10\r\n`);
  });

  test("the teacher's own is filled in as they save it, once they have named the column", async () => {
    const files = { "ada.py": scoring(3), "bob.py": scoring(1) };
    const lines = (ada, bob) =>
      `Week 3\r\nStudent;ID;Section;Essay;Maze\r\nBob;b7;A;1,5;${bob}\r\nada;a3;A;2;${ada}\r\n`;
    expect(String((await upload(files, lines("", ""), { column: "Maze" })).marks)).toBe(lines(3, 1));
    await expect(upload(files, lines("", ""))).rejects.toThrow("Which column of sheet.csv");
    await expect(upload(files)).rejects.toThrow("--upload needs a sheet to fill in");
  });

  test.each([
    ["Name,Maze\nByron,\nBrown,", "No column of the sheet has the ids or the names"],
    ["Name,Maze\nAda,\nBrown,", "No column of the sheet has the ids or the names"],
    ["Login,Partner,Maze\nada,bob,\nbob,ada,", "More than one row of the sheet could be theirs"],
  ])("is refused, with the reason, if no row is certain: %j", (sheet, message) =>
    expect(upload({ "ada.py": scoring(3), "bob.py": scoring(1) }, sheet, { column: "Maze" })).rejects.toThrow(
      message,
    ),
  );
});
