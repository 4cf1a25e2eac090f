// Some mazes are drawn with strokes but have no lattice: each stroke is a tile of wall, as a block would be.
import { AdvisedError } from "../../../maze/advice.js";
import { MazeError } from "../../../maze/error.js";
import { giveIf } from "../../shared/advice.js";
import type { Line } from "../../shared/decode.js";
import type { Style } from "./strokes.js";

/** Such a maze cannot be told from a damaged drawing, so it is refused, with the option that reads it as tiles. */
export function adviseTilesOnFailure<T>(lines: readonly Line[], { arms, posts }: Style, read: () => T): T {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof MazeError) || error.code !== "bad-file" || error.advice.length > 0) throw error;
    const strokes = new Set<string>();
    for (const { text } of lines) {
      for (const character of text) if (arms(character) || posts.includes(character)) strokes.add(character);
    }
    // A value that began with "-" would be taken for another flag.
    const wall = [...strokes].sort((a, b) => Number(a === "-") - Number(b === "-")).join("");
    const advice = [giveIf("If each character is meant as one tile", "wall", wall)];
    throw new AdvisedError(error.code, error.problem, { cells: error.cells, lines: error.lines, advice });
  }
}
