// Results go to standard output; notes, progress and errors to standard error.
import { writeFileSync } from "node:fs";
import { Socket } from "node:net";
import { printable } from "../grade/report/printable.js";
import { ioError } from "../node/io-error.js";
import { clearProgress } from "./progress.js";

export { count, printable, printableName } from "../grade/report/printable.js";

/** 0 for yes, 1 for no, 2 for bad input or usage. Over several files, the highest stands. */
export function setStatus(status: 0 | 1 | 2): void {
  process.exitCode = Math.max(Number(process.exitCode ?? 0), status);
}

export function useColor(): boolean {
  return process.stdout.isTTY === true && !process.env.NO_COLOR && process.env.TERM !== "dumb";
}

/** Output that is piped may be read anywhere, so it gets a generous width. */
export function outputWidth(): number {
  return process.stdout.columns || Number(process.env.COLUMNS) || 200;
}

export function printNote(text: string): void {
  clearProgress();
  process.stderr.write(`note: ${printable(text)}\n`);
}

export function printError(text: string): void {
  clearProgress();
  process.stderr.write(`error: ${printable(text)}\n`);
  setStatus(2);
}

const CHUNK_LENGTH = 1 << 16;

/** Writes pieces as they come and waits for a slow reader, so a huge answer is never held whole. */
export async function print(output: string | Uint8Array | Iterable<string>): Promise<void> {
  if (typeof output === "string" || output instanceof Uint8Array) return send(output);
  let chunk = "";
  for (const piece of output) {
    chunk += piece;
    if (chunk.length < CHUNK_LENGTH) continue;
    await send(chunk);
    chunk = "";
  }
  return send(chunk);
}

async function send(chunk: string | Uint8Array): Promise<void> {
  if (process.stdout.isTTY) clearProgress();
  // A failed write never settles, because the stream's error listener ends the process.
  if (process.stdout instanceof Socket)
    return new Promise((resolve) => process.stdout.write(chunk, (error) => error || resolve()));
  // The output is a file, and Node's stream does not notice when it takes only part of a chunk, as on a full disk.
  try {
    writeFileSync(1, chunk);
  } catch (error) {
    stopForOutput(error as Error);
  }
}

/** Ends the command because standard output takes no more. */
export function stopForOutput(error: NodeJS.ErrnoException): never {
  // A reader that has seen enough, such as `head`, is no fault.
  if (error.code !== "EPIPE") printError(ioError("write", "the output", error).message);
  process.exit();
}

/** Prints one line of JSON. A long `route` is streamed. */
export function printJson(fields: object): Promise<void> {
  return print(jsonPieces(fields));
}

function* jsonPieces(fields: object): Generator<string> {
  let separator = "{";
  for (const [key, value] of Object.entries(fields)) {
    if (value === undefined) continue;
    yield `${separator}"${key}":`;
    separator = ",";
    if (!Array.isArray(value)) {
      yield printable(JSON.stringify(value));
      continue;
    }
    yield "[";
    for (let from = 0; from < value.length; from += 1024) {
      yield `${from > 0 ? "," : ""}${printable(JSON.stringify(value.slice(from, from + 1024)).slice(1, -1))}`;
    }
    yield "]";
  }
  yield "}\n";
}
