// What a program wrote in one maze. The replay page feeds it to the same simulator again, and so gets the
// same replies. A page holds both its transcripts and the code that reads them, so this is no stored format.
import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";
import type { Grid } from "../maze/grid.js";
import type { Result } from "./result.js";
import { type Action, isDrawing } from "./simulate.js";
import { Sketch } from "./sketch.js";
import type { World } from "./world.js";

/** What the command puts in the page for each maze. */
export interface Replay {
  name: string;
  grid: Omit<Grid, "cells"> & { cells: number[] };
  notes: string[];
  result: Result;
  /** From `Transcript.pack`. */
  transcript: string;
  /** Whether the program wrote more than a transcript holds. */
  isCutShort: boolean;
}

// Each line of a transcript starts with a character that tells where it came from.
const OUTPUT = ">";
const LOG = "#";

/** In characters. The log has its own allowance, so that a flood of it cannot push out the moves. */
const MAX_OUTPUT = 16_000_000;
const MAX_LOG = 2_000_000;
/** Lines are joined in batches, because many small strings take several times the memory of one long one. */
const BATCH = 1000;

export class Transcript {
  readonly #sketch: Sketch;
  readonly #batches: string[] = [];
  #lines: string[] = [];
  #outputLength = 0;
  #logLength = 0;

  constructor(world: World) {
    this.#sketch = new Sketch(world);
  }

  get isCutShort(): boolean {
    return this.#outputLength > MAX_OUTPUT;
  }

  addOutput(line: string, event: Action): void {
    // Many mice write the text of every cell again after each move, and little of it changes.
    if (this.isCutShort || (isDrawing(event) && !this.#sketch.add(event))) return;
    this.#outputLength += line.length + 2;
    this.#add(OUTPUT + line);
  }

  addLog(line: string): void {
    if (this.isCutShort || this.#logLength > MAX_LOG) return;
    this.#logLength += line.length + 2;
    this.#add(LOG + (this.#logLength > MAX_LOG ? "(The rest of the log is too long to keep.)" : line));
  }

  /** Compressed, in base 64. */
  pack(): string {
    const bytes = deflateSync(strToU8([...this.#batches, ...this.#lines].join("\n")));
    return btoa(strFromU8(bytes, true));
  }

  #add(line: string): void {
    if (this.#lines.push(line) < BATCH) return;
    this.#batches.push(this.#lines.join("\n"));
    this.#lines = [];
  }
}

export function* unpack(transcript: string): Generator<{ line: string; isLog: boolean }> {
  const text = strFromU8(inflateSync(strToU8(atob(transcript), true)));
  for (const line of text ? text.split("\n") : []) yield { line: line.slice(1), isLog: line[0] === LOG };
}
