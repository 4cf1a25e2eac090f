// The two files that --upload writes. The zip file's comment has a checksum of both, which shows a later run
// that they are ours and unedited. The platforms' formats leave no room for a sign in the sheet itself.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { zipSync } from "fflate";
import { wouldBeLost, writing } from "../../io-error.js";
import { writeSafely } from "../../write-safely.js";
import { CHECKSUM_LENGTH, checksumOf } from "../keep/checksum.js";
import type { Upload } from "./fill.js";

export const UPLOAD_NAMES = ["marks.csv", "feedback.zip"];
/** A zip file ends in two bytes for its comment's length, and then the comment. */
const COMMENT_LENGTH = Buffer.of(2 * CHECKSUM_LENGTH, 0);
const ENDING_LENGTH = COMMENT_LENGTH.length + 2 * CHECKSUM_LENGTH;

export const uploadPaths = (folder: string): string[] => UPLOAD_NAMES.map((name) => join(folder, name));

export function checkUploadFolder(folder: string): void {
  const paths = uploadPaths(folder);
  const [marks, zip] = paths.map((path) =>
    existsSync(path) ? writing(path, () => readFileSync(path)) : Buffer.of(),
  );
  const comment = zip.subarray(-2 * CHECKSUM_LENGTH).toString();
  const marksAreOurs = marks.length === 0 || comment.startsWith(checksumOf(marks));
  const zipIsOurs = zip.length === 0 || comment.endsWith(checksumOf(zip.subarray(0, -ENDING_LENGTH)));
  const lost = !marksAreOurs ? paths[0] : !zipIsOurs && paths[1];
  if (lost) throw wouldBeLost(lost, "is not as --upload left it", "Move it, or choose another folder.");
}

export async function writeUpload(folder: string, { marks, reports }: Upload): Promise<void> {
  checkUploadFolder(folder);
  const [marksPath, zipPath] = uploadPaths(folder);
  const files = [...reports].map(([name, report]) => [name, Buffer.from(report)]);
  const zip = zipSync(Object.fromEntries(files)).subarray(0, -COMMENT_LENGTH.length);
  const comment = Buffer.from(checksumOf(marks) + checksumOf(zip));
  await writeSafely(marksPath, marks);
  await writeSafely(zipPath, Buffer.concat([zip, COMMENT_LENGTH, comment]));
}
