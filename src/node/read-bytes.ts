import { createReadStream, readFileSync, statSync } from "node:fs";
import { checkLimit, LIMITS } from "../maze/limits.js";
import { ioError } from "./io-error.js";

/** Reads a file, or standard input for "-". */
export async function readBytes(path: string): Promise<Uint8Array> {
  try {
    const stats = path === "-" ? undefined : statSync(path);
    if (stats?.isFile()) {
      checkLimit(stats.size, LIMITS.fileBytes, "bytes", "The file");
      return readFileSync(path);
    }
    // A pipe has no size to ask for, and may never end.
    const chunks: Buffer[] = [];
    let size = 0;
    for await (const chunk of stats ? createReadStream(path) : process.stdin) {
      size += chunk.length;
      checkLimit(size, LIMITS.fileBytes, "bytes or more", "The input");
      chunks.push(chunk);
    }
    return Buffer.concat(chunks);
  } catch (error) {
    throw ioError("read", path, error);
  }
}
