// The two files that --upload writes. The zip file's comment has a checksum of both, which shows a later run
// that they are ours and unedited. The platforms' formats leave no room for a sign in the sheet itself.
import { createHash } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { zipSync } from "fflate";
import { MazeError } from "../../../maze/error.js";
import { ioError, writeSafely } from "../../files.js";
import type { Upload } from "./plan.js";

export const UPLOAD_NAMES = ["marks.csv", "feedback.zip"];
/** A zip file ends in two bytes for its comment's length, and then the comment. */
const ENDING_LENGTH = 2 + 32;

export const uploadPaths = (folder: string): string[] => UPLOAD_NAMES.map((name) => join(folder, name));

function endingOf(marks: Uint8Array, zip: Uint8Array): Buffer {
  const checksums = [marks, zip].map((bytes) =>
    createHash("sha256").update(bytes).digest("hex").slice(0, 16),
  );
  return Buffer.concat([Buffer.of(ENDING_LENGTH - 2, 0), Buffer.from(checksums.join(""))]);
}

export function checkUploadFolder(folder: string): void {
  const paths = uploadPaths(folder);
  const [marks, zip] = paths.map((path) => {
    try {
      return existsSync(path) ? readFileSync(path) : Buffer.of();
    } catch (error) {
      throw ioError("write", path, error);
    }
  });
  const [found, wanted] = [zip.subarray(-ENDING_LENGTH), endingOf(marks, zip.subarray(0, -ENDING_LENGTH))];
  const [marksAreOurs, zipIsOurs] = [2, 18].map((at) =>
    found.subarray(at, at + 16).equals(wanted.subarray(at, at + 16)),
  );
  const lost = marks.length > 0 && !marksAreOurs ? paths[0] : zip.length > 0 && !zipIsOurs && paths[1];
  if (lost) {
    throw new MazeError(
      "io",
      `Cannot write ${lost}: it is not as --upload left it, and would be lost. Move it, or choose another folder.`,
    );
  }
}

export async function writeUpload(folder: string, { marks, reports }: Upload): Promise<void> {
  checkUploadFolder(folder);
  const [marksPath, zipPath] = uploadPaths(folder);
  const files = [...reports].map(([name, report]) => [name, Buffer.from(report)]);
  const zip = zipSync(Object.fromEntries(files)).subarray(0, -2);
  await writeSafely(marksPath, marks);
  await writeSafely(zipPath, Buffer.concat([zip, endingOf(Buffer.from(marks), zip)]));
}
