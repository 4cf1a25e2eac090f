// Reads a file, and gathers all that the Reading tab shows of it.

import { examineMaze } from "../../../src/formats/examine.js";
import type { Symbols } from "../../../src/formats/format.js";
import type { ReadOptions } from "../../../src/formats/read.js";
import { decodeText } from "../../../src/formats/shared/decode.js";
import type { Note } from "../../../src/maze/advice.js";
import { MazeError } from "../../../src/maze/error.js";
import type { Maze } from "../../../src/maze/maze.js";
import { type Failure, failureOf } from "./failure.js";
import { type Solved, solvedOf } from "./snapshot.js";

/** More would be too small to make out, and slow to lay out. */
const MAX_SHOWN_BYTES = 100_000;

export interface Examined {
  /** The maze as it was read or, if there is a failure, as far as it could be. */
  solved?: Solved;
  format?: string;
  symbols: Symbols["list"];
  notes: Note[];
  /** A question or a refusal. */
  failure?: Failure;
  /** How the file begins, unless it is binary. */
  text?: string;
}

/**
 * If there is a `maze`, it is left to the caller to solve. A file that only lacks an end gives both a maze and a
 * failure, which offers some ends.
 */
export async function examine(
  file: Blob,
  options: ReadOptions,
): Promise<{ maze?: Maze; examined: Examined }> {
  const bytes = await bytesOf(file);
  const first = await examineMaze(bytes, options, { ends: "needed" });
  const lacksEnds = first.error?.code === "no-start" || first.error?.code === "no-exit";
  const { opened, view } = lacksEnds ? await examineMaze(bytes, options) : first;
  const text = decodeText(bytes.subarray(0, MAX_SHOWN_BYTES));
  const examined = {
    solved: view && !opened ? solvedOf(view.maze) : undefined,
    format: view?.format,
    symbols: view?.symbols?.list ?? [],
    notes: opened?.notes ?? [],
    failure: first.error && failureOf(first.error),
    text: text.includes("\0") ? undefined : text + (bytes.length > MAX_SHOWN_BYTES ? "…" : ""),
  };
  return { maze: opened?.maze, examined };
}

async function bytesOf(file: Blob): Promise<Uint8Array> {
  try {
    return new Uint8Array(await file.arrayBuffer());
  } catch {
    throw new MazeError(
      "io",
      "The browser cannot read it. It may be a folder, too large, or changed since you chose it.",
    );
  }
}
