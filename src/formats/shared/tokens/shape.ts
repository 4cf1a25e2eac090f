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
  return isFairPart && !fillsSecondRing(table, token) && isOnePiece(reading, token);
}

/** Whether nine tenths of its cells are joined. */
export function isOnePiece(reading: Reading, token: Token): boolean {
  return piecesOf(reading, token).some((size) => size >= 0.9 * token.count);
}

/** The size of each group of its cells that are joined, if need be by way of marks and unknown tokens. */
export function piecesOf({ table, roles }: Reading, token: Token): Int32Array {
  const isSolid = (other: Token): boolean =>
    other !== token && (roles.get(other) === "wall" || roles.get(other) === "floor");
  const alone = table.tokens.map((each): [Token, Role] => [each, isSolid(each) ? "wall" : "floor"]);
  const { labels, count } = labelRegions(draftOf(table, new Map(alone)).grid);
  const sizes = new Int32Array(count);
  for (const label of labels) if (label > 0) sizes[label - 1]++;
  return sizes;
}

/** Whether it runs one cell wide nearly everywhere, which obstacles that are scattered at random do not. */
export function isNarrow({ cols, ids, tokens }: TokenTable, token: Token): boolean {
  const id = tokens.indexOf(token);
  let squares = 0;
  for (let at = 0; at + cols + 1 < ids.length; at++) {
    if (
      at % cols < cols - 1 &&
      ids[at] === id &&
      ids[at + 1] === id &&
      ids[at + cols] === id &&
      ids[at + cols + 1] === id
    )
      squares++;
  }
  return squares * 20 <= token.count;
}

/** An outer wall inside a margin of floor is in one piece too. It shows by running all the way round. */
function fillsSecondRing({ rows, cols, ids, tokens }: TokenTable, token: Token): boolean {
  const id = tokens.indexOf(token);
  let others = 0;
  for (let row = 1; row < rows - 1; row++) {
    const step = row === 1 || row === rows - 2 ? 1 : Math.max(1, cols - 3);
    for (let col = 1; col < cols - 1; col += step) if (ids[row * cols + col] !== id) others++;
  }
  // The corridors of a small maze easily come within two gaps of that.
  const side = Math.min(rows, cols);
  return token.onBorder === 0 && side > 6 && others <= (side > 8 ? 2 : 0);
}
