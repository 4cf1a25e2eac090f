// How course systems name what they export. Canvas's and Moodle's patterns follow the code that writes the names:
// lib/content_zipper.rb and mod/assign/classes/downloader.php. The others follow public tools that read such exports.
import type { Platform } from "../../../grade/report/marks.js";
import type { Item } from "./tree.js";

export interface ExportName {
  platform: Platform;
  student: string;
  /** What tells namesakes apart. It is empty if the platform hides it. */
  id: string;
  late: boolean;
  /** The name that the student gave the file. It is empty for a folder or a receipt that the platform made. */
  own: string;
  /** Canvas's number for the file. */
  upload?: number;
  /** When it was handed in, as the platform spells it, if the export has every attempt. */
  attempt?: string;
  /** Whether it holds what the student typed into a text box. */
  isTyped: boolean;
}

/** `905_pathfinder.py`, where 905 numbers the upload, or the page for typed text or a link. */
const CANVAS_FILE = String.raw`(?:(?<upload>\d+)_(?<own>.+)|(?<page>(?<typed>text)\.html|link\.html))`;
/** Any text without the " - " that parts a Brightspace name. */
const PART = "(?:(?! - ).)*";

const PATTERNS: readonly [Platform, RegExp][] = [
  // Ada Byron_17_assignsubmission_file/, or Ada Byron_17_assignsubmission_file_pathfinder.py
  [
    "Moodle",
    /^(?<student>.+?)(?:_(?<id>\d+))?_assignsubmission_(?:(?<typed>onlinetext)|[a-z]+)(?:_(?<own>.*))?$/s,
  ],
  // Maze_abyron_attempt_2026-10-02-08-03-00_pathfinder.py, and a receipt that ends in the time and .txt
  ["Blackboard", /^(?<student>.+?_.+?)_attempt_(?<attempt>\d{4}(?:-\d\d){5})(?:\.txt|_(?<own>.+))$/s],
  // 17-4321 - Ada Byron - Oct 2, 2026 803 AM/, or the same with " - pathfinder.py"
  [
    "Brightspace",
    new RegExp(
      String.raw`^(?<id>\d+)-\d+ - (?<student>.+?) - (?<attempt>${PART}\b20\d\d\b${PART}\d\d${PART})(?: - (?<own>.+))?$`,
      "s",
    ),
  ],
  // LATE_anon_Xy3Zk_905_pathfinder.py, under anonymous grading
  ["Canvas", new RegExp(`^(?<late>LATE_)?(?<student>anon_[a-zA-Z0-9]{5})_${CANVAS_FILE}$`, "s")],
  // byronada_LATE_17_905_pathfinder.py
  ["Canvas", new RegExp(String.raw`^(?<student>.*?)(?<late>_LATE|_late)?_(?<id>\d+)_${CANVAS_FILE}$`, "s")],
];

export function exportNameOf({ kind, name }: Pick<Item, "kind" | "name">): ExportName | undefined {
  for (const [platform, pattern] of PATTERNS) {
    const found = pattern.exec(name)?.groups;
    if (!found) continue;
    const { student, id = "", late, own, page, upload, attempt, typed } = found;
    return {
      platform,
      student: student || id,
      id,
      late: late !== undefined,
      own: own || page || (kind === "folder" || platform === "Blackboard" ? "" : name),
      upload: upload === undefined ? undefined : Number(upload),
      attempt,
      isTyped: typed !== undefined,
    };
  }
  return undefined;
}

/** The same for all that one student handed in, and for nobody else's. */
export function ownerOf({ platform, student, id }: ExportName): string {
  // A student may change their name between two of Brightspace's attempts.
  return [platform, id, platform === "Brightspace" ? "" : student].join("\n");
}

/**
 * What comes before each student's name in this folder of repositories. Classroom 50 makes
 * `cs-maze_submissions_TIME/cs-maze-ada`, and GitHub Classroom made `maze-submissions/maze-ada`.
 */
export function classroomPrefix(folderName: string): string {
  const assignment = /^(.+)(?:_submissions_\d.*|-submissions(?:\.zip)?)$/.exec(folderName)?.[1];
  return assignment === undefined ? "" : `${assignment}-`;
}

/** Canvas adds "-1" or a random id to a file that is handed in again, and a browser adds " (1)" to a download. */
const COPY_MARK = /(?: ?\(\d+\)|-\d{1,2}|-[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}){1,4}(?=\.\w+$)/;

export function withoutCopyMark(name: string): string {
  return name.replace(COPY_MARK, "") || name;
}
