// Some mazes are drawn with strokes but have no lattice: each stroke is a tile of wall, as a block would be.
import { MazeError } from "../../../maze/error.js";
import { attempt, claiming, type Reading, type Source, type Why } from "../../format.js";
import { readingsOfCells } from "../cells.js";
import { readTable } from "../tiles/read.js";
import { readDrawing } from "./read.js";
import type { Style } from "./strokes.js";

/** A drawing that is only partly out of line may be damaged, or meant as tiles. */
export function readingsOfDrawing(source: Source, style: Style): Reading[] {
  if (isFreehand(source))
    return asTiles(source, style, { evidence: "the lines do not form cells of one size" });
  const drawn = attempt(() => [readDrawing(source, style)]);
  if (!(drawn instanceof MazeError)) return drawn;
  const mayBeTiles = drawn.code === "bad-file" && drawn.advice.length === 0;
  const tiles = mayBeTiles ? attempt(() => asTiles(source, style, { doubt: drawn.problem })) : drawn;
  if (tiles instanceof MazeError) throw drawn;
  return tiles;
}

function asTiles(source: Source, { arms, posts }: Style, why: Why): Reading[] {
  const strokes = new Set<string>();
  for (const { text } of source.lines)
    for (const each of text) if (arms(each) || posts.includes(each)) strokes.add(each);
  // A value that began with "-" would look like another flag.
  const wall = [...strokes].sort((a, b) => Number(a === "-") - Number(b === "-")).join("");
  const claim = { says: "each character is a tile", options: [{ name: "wall", value: wall }], ...why };
  const tiles = { ...source, options: { ...source.options, wall } };
  return [...claiming(claim, readingsOfCells(readTable(tiles), tiles))];
}

/** Whether the strokes line up neither across nor down. A slip of the hand spoils only a line, and one direction. */
function isFreehand({ lines }: Source): boolean {
  const drawn = lines.slice(0, 200).filter(({ text }) => /^\s*[+|]/.test(text.slice(0, 200)));
  const left = drawn[0]?.text.search(/\S/);
  const isOffPitch = (text: string, pitch: number): boolean =>
    [...text.slice(0, 2000).matchAll(/[+|]/g)].some(({ index }) => (index - left) % pitch !== 0);
  const level = drawn.filter(({ text }) => text.includes("-")).map(({ number }) => number - drawn[0].number);
  return (
    [2, 3, 5, 7].every((pitch) => drawn.filter(({ text }) => isOffPitch(text, pitch)).length > 1) &&
    [2, 3].every((pitch) => level.some((y) => y % pitch !== 0))
  );
}
