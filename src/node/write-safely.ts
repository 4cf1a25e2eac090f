import {
  chmodSync,
  closeSync,
  lstatSync,
  openSync,
  readlinkSync,
  realpathSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { open, rename, writeFile } from "node:fs/promises";
import { basename, dirname, join, resolve } from "node:path";
import { ioError } from "./io-error.js";
import { checkOutput } from "./keep-solutions.js";

type Contents = string | Uint8Array | Iterable<string>;

/** The name of a file that this process was handed open, which is where /dev/stdout leads. */
const DESCRIPTOR = /^\/(?:dev|proc\/self)\/fd\/(\d+)$/;

/**
 * Writes through a temporary file and a rename, so that a failure or an interrupt leaves the old file whole.
 * It refuses to write over a solution to the exercise.
 */
export async function writeSafely(path: string, contents: Contents): Promise<void> {
  try {
    const old = statSync(path, { throwIfNoEntry: false });
    // A device or a pipe cannot be replaced, and has no old contents to keep.
    if (old && !old.isFile()) return await writeFile(path, contents);
    const target = followLinks(resolve(path));
    const descriptor = DESCRIPTOR.exec(target)?.[1];
    if (descriptor !== undefined) return writeToOpenFile(Number(descriptor), contents);
    checkOutput(path);
    await replace(target, contents, old?.mode);
  } catch (error) {
    throw ioError("write", path, error);
  }
}

/** Unlike `realpath`, this follows a link whose target does not exist yet, and stops at an open file. */
function followLinks(path: string): string {
  if (DESCRIPTOR.test(path) || !lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()) return path;
  return followLinks(resolve(realpathSync(dirname(path)), readlinkSync(path)));
}

/** The shell has already chosen between `>` and `>>`, so this writes wherever the shell left off. */
function writeToOpenFile(descriptor: number, contents: Contents): void {
  const pieces = typeof contents === "string" || contents instanceof Uint8Array ? [contents] : contents;
  for (const piece of pieces) writeFileSync(descriptor, piece);
}

async function replace(path: string, contents: Contents, mode?: number): Promise<void> {
  const temporary = join(dirname(path), `.${basename(path).slice(0, 40)}.${crypto.randomUUID()}.tmp`);
  const removeTemporary = (): void => rmSync(temporary, { force: true });
  const { onExit } = await import("signal-exit");
  const stopWatching = onExit(removeTemporary);
  try {
    // Opened synchronously, so that a signal cannot come between the clean-up and the file's creation.
    closeSync(openSync(temporary, "wx", mode === undefined ? 0o666 : 0o600));
    const file = await open(temporary, "r+");
    try {
      await writeFile(file, contents);
      await file.sync();
    } finally {
      await file.close();
    }
    // A mode given at creation would lose the bits of the umask.
    if (mode !== undefined) chmodSync(temporary, mode);
    await rename(temporary, path);
  } catch (error) {
    removeTemporary();
    throw error;
  } finally {
    stopWatching();
  }
}
