import { MazeError } from "./error.js";

/** Every limit on input. Each is checked before the work or memory that it guards. */
export const LIMITS = {
  /** Cells in a maze, or pixels in a picture. */
  cells: 268_435_456,
  /** Steps in a route: a longer list of words would not fit Node's default heap with room to spare. */
  routeSteps: 33_554_432,
  /** Wilson's method takes about the square of the longer side in random steps, and a seed's maze needs each one. */
  wilsonSide: 100_000,
  /** Text is held as one string, and this much fits a small heap. */
  fileBytes: 134_217_728,
  /** Python is parsed into a tree, which takes far more memory than its text. */
  pythonBytes: 2_097_152,
  /** Lines in a text file, values in a JSON file, and exits that a file marks: each becomes an object on the heap. */
  lines: 2_097_152,
  jsonValues: 8_388_608,
  marks: 1_048_576,
  /** The decoder takes some 25 bytes a pixel, part of it on the heap. */
  jpegPixels: 67_108_864,
  /** Each is an object on the heap. At the usual 8 kB each, the largest file has an eighth as many. */
  pngChunks: 131_072,
  /** Depth of brackets in JSON and Python. */
  nesting: 64,
} as const;

export function checkLimit(count: number, limit: number, unit: string, subject: string): void {
  if (count > limit) {
    throw new MazeError(
      "too-large",
      `${subject} has ${count} ${unit}; the limit is ${limit}. Use a smaller one.`,
    );
  }
}

export function checkSize(rows: number, cols: number): void {
  // Tested here too, so that the words are not put together for every small maze.
  if (rows * cols > LIMITS.cells) checkLimit(rows * cols, LIMITS.cells, "cells", `A grid of ${rows}x${cols}`);
}
