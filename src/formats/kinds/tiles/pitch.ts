// How wide a tile is, where a row is a run of characters.
import { MazeError } from "../../../maze/error.js";
import { BLOCKS, markRole, usualRole } from "../../meaning/conventions.js";
import type { StatedSize } from "../../shared/beside/header.js";
import { gcd } from "../../shared/gcd.js";
import type { TokenTable } from "../../shared/table.js";

/** How many characters make one tile, and whether that is because each tile is drawn twice. */
export function pitchOf(characters: TokenTable, size?: StatedSize): { pitch: number; isPaired: boolean } {
  if (size && characters.cols <= size.cols) return { pitch: 1, isPaired: false };
  const pitch = pitchOfSpacing(characters, size);
  if (pitch !== undefined) return { pitch, isPaired: false };
  const isPaired = pairsUp(characters, size !== undefined);
  return { pitch: isPaired ? 2 : 1, isPaired };
}

/** Where everything but spaces stands in every second, third or fourth column, the spaces between only separate tiles. */
function pitchOfSpacing(characters: TokenTable, size?: StatedSize): number | undefined {
  const { rows, cols: width, ids, tokens } = characters;
  let spacing = 0;
  for (let at = 0; at < ids.length && spacing !== 1; at++) {
    if (tokens[ids[at]].text !== " ") spacing = gcd(at % width, spacing);
  }
  if (spacing < 2) return undefined;
  if (size) return Math.max(1, Math.round((width - 1) / Math.max(1, size.cols - 1)));

  // Where spaces are floor too, only an outer wall drawn as "# # #" shows that they also separate.
  const wall = wallCharacter(characters);
  const isWall = (row: number): boolean =>
    ids.subarray(row * width, (row + 1) * width).filter((id) => tokens[id].text === wall).length * 3 >= width;
  if (spacing === 2 && width >= 5 && isWall(0) && isWall(rows - 1)) return 2;
  if (rows === 1) return undefined;
  const found = "The spaces could be floor, or only separate the tiles";
  throw new MazeError("ambiguous", `${found}. Put the number of rows and columns on a first line.`);
}

/** A first idea of the wall, good enough to measure tiles by: a block, or else what most of the border is made of. */
function wallCharacter({ tokens }: TokenTable): string | undefined {
  const isZeroFloor = !tokens.some(({ text }) => usualRole(text) === "floor");
  const others = tokens
    .filter(({ text }) => text !== "0" || !isZeroFloor)
    .filter(({ text, count }) => count > 1 && usualRole(text) !== "floor" && !(markRole(text) && count < 5));
  return (
    others.find(({ text }) => usualRole(text) === "wall") ?? others.sort((a, b) => b.onBorder - a.onBorder)[0]
  )?.text;
}

/** Fewer runs of wall than this may pair up by chance. */
const LEAST_RUNS = 4;

/** Whether tiles are two characters wide: every run of wall pairs up, and there are enough to show it, inside too. */
export function pairsUp(characters: TokenTable, isStated = false): boolean {
  const { rows, cols, ids, tokens } = characters;
  const wall = wallCharacter(characters) ?? "#";
  if (/\d/.test(wall)) return false;
  const isWall = tokens.map(
    ({ text }) => BLOCKS.test(text) || text === wall || ("[]".includes(wall) && "[]".includes(text)),
  );
  const isFloor = tokens.map(({ text }) => usualRole(text) === "floor" || text === "0");
  let [hasInnerWall, runs] = [false, 0];
  for (let row = 0; row < rows; row++) {
    for (let col = 0; col < cols; col += 2) {
      const left = ids[row * cols + col];
      const right = col + 1 < cols ? ids[row * cols + col + 1] : undefined;
      if (isWall[left] !== (right !== undefined && isWall[right])) return false;
      if (right !== undefined && left !== right && !isWall[left] && !isFloor[left] && !isFloor[right])
        return false;
      hasInnerWall ||= isWall[left] && row > 0 && row < rows - 1 && col > 0 && col < cols - 2;
      if (isWall[left] && (col === 0 || !isWall[ids[row * cols + col - 1]])) runs++;
    }
  }
  return isStated || (hasInnerWall && runs >= LEAST_RUNS && cols % 2 === 0);
}

/** Of each group of characters in a row, the one that says most. */
export function* tilesOf({ cols, ids, tokens }: TokenTable, row: number, pitch: number): Generator<string> {
  const weights = tokens.map(({ text }) => (text === " " ? 0 : usualRole(text) === "floor" ? 1 : 2));
  for (let col = 0; col < cols; col += pitch) {
    let best = ids[row * cols + col];
    for (let next = col + 1; next < Math.min(cols, col + pitch); next++) {
      if (weights[ids[row * cols + next]] > weights[best]) best = ids[row * cols + next];
    }
    yield tokens[best].text;
  }
}
