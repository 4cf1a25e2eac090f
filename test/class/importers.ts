// What Canvas and Moodle do with an upload, written from their importers' source. No live system has been tried.
import { strFromU8, unzipSync } from "fflate";
import Papa from "papaparse";
import { expect } from "vitest";

export const filesIn = (zip) =>
  Object.entries(unzipSync(zip)).map(([name, bytes]) => [name, strFromU8(bytes)]);

function rowsIn(bytes) {
  const text = new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }).decode(bytes);
  const { data, errors } = Papa.parse(text, { delimiter: ",", skipEmptyLines: true });
  expect([text.startsWith("\ufeff"), errors, new Set(data.map((row) => row.length)).size]).toEqual([
    false,
    [],
    1,
  ]);
  return data;
}

/** The marks by assignment and user id. Every column after Section is an assignment, and an empty cell is a change. */
export function canvasMarks(bytes) {
  const [header, ...rows] = rowsIn(bytes);
  expect(header.slice(0, 3)).toEqual(["Student", "ID", "Section"]);
  const marksIn = (at) =>
    Object.fromEntries(rows.map((row) => [row[1], row[at] === "" ? null : Number(row[at])]));
  return Object.fromEntries(header.slice(3).map((title, at) => [title, marksIn(at + 3)]));
}

/** The reports by "user id, upload id", which are the first two parts of a name that are all digits. */
export function canvasFeedback(zip) {
  const idsIn = (name) => name.split("_").filter((part) => /^\d+$/.test(part));
  return Object.fromEntries(filesIn(zip).map(([name, text]) => [idsIn(name).slice(0, 2).join(), text]));
}

export const ENGLISH = {
  id: "Identifier",
  grade: "Grade",
  modified: "Last modified (grade)",
  participant: "Participant ",
  point: ".",
};
export const GERMAN = {
  id: "ID",
  grade: "Bewertung",
  modified: "Zuletzt geändert (Bewertung)",
  participant: "Teilnehmer/in",
  point: ",",
};

/** The marks by participant. One that is empty, unreadable or above the maximum is skipped. */
export function moodleMarks(bytes, language, maximum) {
  const [header, ...rows] = rowsIn(bytes);
  const [id, grade, modified] = ["id", "grade", "modified"].map((column) => header.indexOf(language[column]));
  expect([id, grade, modified]).not.toContain(-1);
  const marks = rows.map((row) => [
    row[id].slice(language.participant.length),
    Number.parseFloat(row[grade].replace(language.point, ".")),
  ]);
  return Object.fromEntries(marks.filter(([, mark]) => mark >= 0 && mark <= maximum));
}

/** The reports by participant, whose number is the second part of the name. */
export function moodleFeedback(zip) {
  const files = filesIn(zip).map(([name, text]) => {
    expect(name).toMatch(/^[^.~_/][^_/]*_\d+_assignsubmission_file_feedback\.txt$/);
    return [name.split("_")[1], text];
  });
  return Object.fromEntries(files);
}
