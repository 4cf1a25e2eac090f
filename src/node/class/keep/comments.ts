// Keeps what a teacher has typed into a student's report. The report's last line has a checksum for each of its
// paragraphs, so the file alone tells which text is ours, even after the solution or the wording has changed.
import { CHECKSUM_LENGTH, checksumOf } from "./checksum.js";

const COMMENTS = "Your teacher's comments:";
/** Without checksums, what differs from the new report may be a comment or may be out of date. */
const UNKNOWN = "From the earlier report:";
/** The search for a comment inside one of our paragraphs takes cubic time, so it stops at this many lines. */
const LONGEST_INSERTION = 40;
const FOOTER = /\(wayout's checksums(?: for id (?<id>.*?))?: (?<checksums>[\w-]+)\)/;

const paragraphsOf = (text: string): string[][] =>
  text
    .split(/\n\s*\n/)
    .map((paragraph) => paragraph.split("\n").filter((line) => line.trim() !== ""))
    .filter((lines) => lines.length > 0);

/** Editors change the spaces at the ends of lines. */
const checksumOfLines = (lines: readonly string[]): string =>
  checksumOf(lines.map((line) => line.trim()).join("\n"));

/** The id of the student whom a report is for. */
export const idIn = (report: string): string => FOOTER.exec(report)?.groups?.id ?? "";

/** The report as it is uploaded. */
export const withoutChecksums = (report: string): string => `${report.replace(FOOTER, "").trimEnd()}\n`;

/** The new report, with the comments that were typed into the old one. If it says nothing new, the old one stands. */
export function withComments(report: string, id: string | undefined, old = ""): string {
  const checksums = paragraphsOf(report).map(checksumOfLines).join("");
  const oldChecksums = FOOTER.exec(old)?.groups?.checksums ?? "";
  if (checksums === oldChecksums) return old;

  const ours = new Set(oldChecksums.match(new RegExp(`.{${CHECKSUM_LENGTH}}`, "g")));
  const fresh = new Set([COMMENTS, ...report.split("\n").map((line) => line.trim())]);
  const comments = paragraphsOf(old.replace(FOOTER, "").replace(/\r\n?/g, "\n"))
    .map((lines) => insertedInto(lines, ours) ?? changedIn(lines, fresh))
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join("\n"));
  const footer = `(wayout's checksums${id ? ` for id ${id}` : ""}: ${checksums})`;
  const heading = oldChecksums ? COMMENTS : UNKNOWN;
  return `${[report.trimEnd(), ...(comments.length > 0 ? [heading, ...comments] : []), footer].join("\n\n")}\n`;
}

/** The run of lines that was put into one of our paragraphs, if that is what happened. It may be empty. */
function insertedInto(lines: readonly string[], ours: ReadonlySet<string>): readonly string[] | undefined {
  for (let length = 0; length < Math.min(lines.length, LONGEST_INSERTION); length++) {
    for (let from = 0; from + length <= lines.length; from++)
      if (ours.has(checksumOfLines(lines.toSpliced(from, length)))) return lines.slice(from, from + length);
  }
  return undefined;
}

/** A paragraph that is mostly in the new report is one of ours, edited. Any other is the teacher's, and stays whole. */
function changedIn(lines: readonly string[], fresh: ReadonlySet<string>): readonly string[] {
  const changed = lines.filter((line) => !fresh.has(line.trim()));
  return 2 * changed.length < lines.length ? changed : lines;
}
