// On Linux and macOS, what Node calls a pipe to a child is really a socket. mms gives its mouse a true pipe,
// and some mice need one: the official JavaScript template opens /dev/stdin, which fails on a socket.
// Node cannot make a true pipe, so these are named pipes from `mkfifo`, whose names are removed once they are open.
import { execFileSync } from "node:child_process";
import { closeSync, constants, mkdtempSync, openSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { MazeError } from "../../maze/error.js";

/** The file descriptors of its two ends. */
interface Pipe {
  reader: number;
  writer: number;
}

/** Starting `mkfifo` costs as much as starting a mouse, so each call makes several pipes. */
const BATCH = 32;
const spare: Pipe[] = [];

/** The caller closes both ends. On Windows there is none, because Node's own pipes are true ones there. */
export function newPipe(): Pipe | undefined {
  if (process.platform === "win32") return undefined;
  try {
    if (spare.length === 0) spare.push(...makePipes());
  } catch (error) {
    throw new MazeError("io", `Cannot make a pipe for the mouse in ${tmpdir()}: ${(error as Error).message}`);
  }
  return spare.pop();
}

function makePipes(): Pipe[] {
  const folder = mkdtempSync(join(tmpdir(), "wayout-"));
  try {
    const names = Array.from({ length: BATCH }, (_, number) => String(number));
    execFileSync("mkfifo", names, { cwd: folder, stdio: "ignore" });
    return names.map((name) => openPipe(join(folder, name)));
  } finally {
    rmSync(folder, { recursive: true });
  }
}

function openPipe(path: string): Pipe {
  // Opening either end waits for the other. So a reader that does not wait goes first, and is then replaced.
  const firstReader = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK);
  const writer = openSync(path, constants.O_WRONLY);
  const reader = openSync(path, constants.O_RDONLY);
  closeSync(firstReader);
  return { reader, writer };
}
