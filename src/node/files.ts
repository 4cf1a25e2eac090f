import {
  closeSync,
  createReadStream,
  existsSync,
  openSync,
  readFileSync,
  realpathSync,
  rmSync,
  statSync,
} from "node:fs";
import { open, rename, writeFile } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { MazeError } from "../maze/error.js";
import { checkLimit, LIMITS } from "../maze/limits.js";

const CAUSES: Record<string, string> = {
  EISDIR: "it is a folder. Name the files in it, as in FOLDER/*",
  ENOTDIR: "part of its path is not a folder",
  EACCES: "permission is denied",
  EPERM: "permission is denied",
  EROFS: "the disk is read-only",
  ENOSPC: "the disk is full",
  EDQUOT: "the disk quota is used up",
  EFBIG: "it would be larger than this system allows",
  ENAMETOOLONG: "its name is too long",
};

export function ioError(verb: "read" | "write", path: string, error: unknown): MazeError {
  if (error instanceof MazeError) return error;
  const { code = "", message } = error as NodeJS.ErrnoException;
  const missing = verb === "read" ? "there is no such file" : "its folder does not exist";
  const isFolder = code === "EISDIR" && verb === "write";
  const cause = code === "ENOENT" ? missing : isFolder ? "it is a folder" : (CAUSES[code] ?? message);
  return new MazeError("io", `Cannot ${verb} ${path}: ${cause}.`);
}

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

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/** Writes through a temporary file and a rename, so that a failure or an interrupt leaves the old file whole. */
export async function writeSafely(
  path: string,
  contents: string | Uint8Array | Iterable<string>,
): Promise<void> {
  try {
    const old = statSync(path, { throwIfNoEntry: false });
    // A device or a pipe cannot be replaced, and has no old contents to keep.
    if (old && !old.isFile()) return await writeFile(path, contents);
    await replace(old ? realpathSync(path) : path, contents, old?.mode);
  } catch (error) {
    throw ioError("write", path, error);
  }
}

async function replace(
  path: string,
  contents: string | Uint8Array | Iterable<string>,
  mode?: number,
): Promise<void> {
  const temporary = join(dirname(path), `.${basename(path).slice(0, 40)}.${process.pid}-${Date.now()}.tmp`);
  const onSignal = (signal: NodeJS.Signals): void => {
    rmSync(temporary, { force: true });
    process.kill(process.pid, signal);
  };
  for (const signal of SIGNALS) process.once(signal, onSignal);
  try {
    // Opened synchronously, so that a signal cannot come between the clean-up and the file's creation.
    closeSync(openSync(temporary, "wx", mode));
    const file = await open(temporary, "r+");
    try {
      await writeFile(file, contents);
      await file.sync();
    } finally {
      await file.close();
    }
    await rename(temporary, path);
  } catch (error) {
    if (existsSync(temporary)) rmSync(temporary);
    throw error;
  } finally {
    for (const signal of SIGNALS) process.off(signal, onSignal);
  }
}
