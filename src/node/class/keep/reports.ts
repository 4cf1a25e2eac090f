// The folder that --feedback writes, with a report for each student.
import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { isFeedback, readerOf } from "../../../grade/report/feedback.js";
import type { Student } from "../../../grade/report/marks.js";
import { printableName } from "../../../grade/report/printable.js";
import { wouldBeLost } from "../../io-error.js";
import { foldName, safeName } from "../safe-names.js";
import { idIn } from "./comments.js";
import type { Known } from "./roster.js";
import { checkUnicode, nameKey, readSaved } from "./sheet.js";

const statOf = (path: string) => statSync(path, { throwIfNoEntry: false });

/** Empty if there is no such file. */
export function oldReportAt(path: string): string {
  if (!statOf(path)) return "";
  const saved = statOf(path)?.isFile() ? readSaved(path) : undefined;
  if (!saved || !isFeedback(saved.text)) throw wouldBeLost(path, "is not a report", "Choose another folder.");
  checkUnicode(path, saved, "UTF-8");
  return saved.text;
}

export function studentsWithReports(folder: string): Known[] {
  const names = statOf(folder)?.isDirectory() ? readdirSync(folder) : [];
  const paths = names
    .map((name) => join(folder, name))
    .filter((path) => path.endsWith(".txt") && statOf(path)?.isFile());
  return paths.flatMap((path) => {
    const { text } = readSaved(path);
    const student = readerOf(text);
    return student === undefined ? [] : { student, id: idIn(text) };
  });
}

export const reportNameOf = (student: string): string => safeName(student).replace(/^\./, "_");

/** A file for each student. Two names can make one file's name, and then a number follows it. */
export function reportPaths(students: readonly Student[], folder: string): string[] {
  const taken = new Set<string>();
  return students.map(({ student }) => {
    for (let copy = 1; ; copy++) {
      const path = join(folder, `${reportNameOf(student)}${copy > 1 ? ` (${copy})` : ""}.txt`);
      if (taken.has(foldName(path))) continue;
      const reader = readerOf(oldReportAt(path)) ?? printableName(student);
      if (nameKey(reader) !== nameKey(student)) continue;
      taken.add(foldName(path));
      return path;
    }
  });
}
