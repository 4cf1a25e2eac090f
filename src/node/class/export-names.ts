// How Canvas, Moodle and GitHub Classroom name what they export. The patterns follow the code that writes the
// names: Canvas's lib/content_zipper.rb, Moodle's mod/assign/classes/downloader.php and `gh classroom clone`.
import type { Item } from "./tree.js";

export interface ExportName {
  platform: "Canvas" | "Moodle";
  student: string;
  /** The platform's number for the student, which tells namesakes apart. */
  id: string;
  late: boolean;
  /** The name that the student gave the file. It is empty for a folder that Moodle made. */
  own: string;
  upload?: number;
}

/** `Ada Byron_17_assignsubmission_file/`, or `Ada Byron_17_assignsubmission_file_pathfinder.py`. */
const MOODLE = /^(?<student>.+?)(?:_(?<id>\d+))?_assignsubmission_[a-z]+(?:_(?<own>.*))?$/s;
/**
 * `byronada_LATE_17_905_pathfinder.py`, where 905 numbers the upload. Typed text or a link is
 * `byronada_17_text.html`, and anonymous grading puts `anon_Xy3Zk` in place of both name and id.
 */
const CANVAS_FILE = String.raw`(?:(?<upload>\d+)_(?<own>.+)|(?<page>(?:text|link)\.html))`;
const CANVAS = [
  new RegExp(`^(?<late>LATE_)?(?<student>anon_[a-zA-Z0-9]{5})_${CANVAS_FILE}$`, "s"),
  new RegExp(String.raw`^(?<student>.*?)(?<late>_LATE|_late)?_(?<id>\d+)_${CANVAS_FILE}$`, "s"),
];

export function exportNameOf({ kind, name }: Item): ExportName | undefined {
  const found = [MOODLE, ...CANVAS].map((pattern) => pattern.exec(name)?.groups).find(Boolean);
  if (!found) return undefined;
  const { student, id = "", late, own, page, upload } = found;
  return {
    platform: MOODLE.test(name) ? "Moodle" : "Canvas",
    student: student || id,
    id,
    late: late !== undefined,
    own: own || page || (kind === "folder" ? "" : name),
    upload: upload === undefined ? undefined : Number(upload),
  };
}

/** GitHub Classroom clones into `maze-submissions/maze-ada`. This returns "maze-" for that folder. */
export function classroomPrefix(folderName: string): string {
  return /^(.+-)submissions(?:\.zip)?$/.exec(folderName)?.[1] ?? "";
}

/** Canvas adds "-1" or a random id to a file that is handed in again, and a browser adds " (1)" to a download. */
const COPY_MARK = /(?: ?\(\d+\)|-\d{1,2}|-[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}){1,4}(?=\.\w+$)/;

export function withoutCopyMark(name: string): string {
  return name.replace(COPY_MARK, "") || name;
}
