// Some mazes are drawn with strokes but have no lattice: each stroke is a tile of wall, as a block would be.
import { AdvisedError } from "../../../maze/advice.js";
import { MazeError } from "../../../maze/error.js";
import type { Source } from "../../format.js";
import { giveIf } from "../../shared/advice.js";
import type { Line } from "../../shared/decode.js";
import type { Style } from "./strokes.js";

/** Whether the strokes line up neither across nor down. A slip of the hand spoils only a line, and one direction. */
export function isFreehand({ lines }: Source): boolean {
  const drawn = lines.slice(0, 200).filter(({ text }) => /^\s*[+|]/.test(text.slice(0, 200)));
  const left = drawn[0]?.text.search(/\S/);
  const isOffPitch = (text: string, pitch: number): boolean =>
    [...text.slice(0, 2000).matchAll(/[+|]/g)].some(({ index }) => (index - left) % pitch !== 0);
  const level = drawn.filter(({ text }) => text.includes("-")).map(({ number }) => number - drawn[0].number);
  return (
    [2, 3, 5, 7].every((pitch) => drawn.filter(({ text }) => isOffPitch(text, pitch)).length > 2) &&
    [2, 3].every((pitch) => level.some((y) => y % pitch !== 0))
  );
}

/** A maze that is less plainly freehand cannot be told from a damaged drawing, so it is refused, with the option that reads it as tiles. */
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
