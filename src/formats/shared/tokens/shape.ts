// How a token lies in its table: as corridors do, as an outer wall does, or scattered.
import { labelRegions } from "../../../search/regions.js";
import type { Role } from "../../format.js";
import { draftOf, type Reading } from "./reading.js";
import { innerSize, type Token, type TokenTable } from "./table.js";

/** How many of its cells are not on the border. */
export function inside({ count, onBorder }: Token): number {
  return count - onBorder;
}

/** Whether the token lies as a maze's floor does: it fills a fair part of the inside, and is in one piece. */
export function formsCorridors(reading: Reading, token: Token): boolean {
  const { table } = reading;
  const isFairPart =
    inside(token) > 0 && inside(token) * 4 >= innerSize(table) && token.count <= 0.65 * table.ids.length;
  return isFairPart && !isWallInMargin(table, token) && isOnePiece(reading, token);
}

/** Whether this share of its cells are joined, if need be by way of marks and unknown tokens. */
export function isOnePiece({ table, roles }: Reading, token: Token, share = 0.9): boolean {
  const isSolid = (other: Token): boolean =>
    other !== token && (roles.get(other) === "wall" || roles.get(other) === "floor");
  const alone = table.tokens.map((each): [Token, Role] => [each, isSolid(each) ? "wall" : "floor"]);
  const { labels, count } = labelRegions(draftOf(table, new Map(alone)).grid);
  const id = table.tokens.indexOf(token);
  const sizes = new Int32Array(count + 1);
  for (let at = 0; at < labels.length; at++) if (table.ids[at] === id) sizes[labels[at]]++;
  return sizes.some((size) => size >= share * token.count);
}

/** Whether it runs one cell wide nearly everywhere, which obstacles that are scattered at random do not. */
export function isNarrow({ cols, ids, tokens }: TokenTable, token: Token): boolean {
  const id = tokens.indexOf(token);
  let squares = 0;
  for (let at = 0; at + cols + 1 < ids.length; at++) {
    const isPair = at % cols < cols - 1 && ids[at] === id && ids[at + 1] === id;
    if (isPair && ids[at + cols] === id && ids[at + cols + 1] === id) squares++;
  }
  return squares * 20 <= token.count;
}

/** An outer wall with a margin of floor round it is in one piece too. It shows by drawing a whole rectangle. */
export function isWallInMargin({ cols, ids, tokens }: TokenTable, token: Token): boolean {
  if (token.onBorder > 0) return false;
  const id = tokens.indexOf(token);
  const [[top, left], [bottom, right]] = [token.first, ids.lastIndexOf(id)].map((at) => [
    Math.floor(at / cols),
    at % cols,
  ]);
  const side = Math.min(bottom - top, right - left) + 1;
  if (side < 5) return false;
  let gaps = 0;
  for (let row = top; row <= bottom; row++) {
    const step = row === top || row === bottom ? 1 : right - left;
    for (let col = left; col <= right; col += step) if (ids[row * cols + col] !== id) gaps++;
  }
  // The corridors of a small maze easily come within two gaps of a rectangle.
  return gaps <= (side > 6 ? 2 : 0);
}
