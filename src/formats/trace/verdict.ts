// Any ink encloses something, so the search always gives an answer. These refuse an answer that cannot be trusted.
import type { Pixel } from "../../draw/picture.js";
import { AdvisedError } from "../../maze/advice.js";
import { MazeError } from "../../maze/error.js";
import { give } from "../shared/advice.js";
import type { End } from "./ends.js";
import { type Floor, USUAL_OPENINGS } from "./floor.js";
import type { Mark } from "./marks.js";
import { piecesOf } from "./pieces.js";
import { distanceBetween } from "./raster.js";
import { nameOf } from "./sheet.js";

/** What covers a smaller share of the picture may be a letter, or a line of writing. */
const LEAST_SHARE = 0.03;
/** An opening is far from a point if it is more than this many corridors away, and this share of the picture's size. */
const [FAR_IN_CORRIDORS, FAR_AS_SHARE] = [25, 0.25];
/** A maze with no way out is in two or three pieces, and its ends can reach more than a small share of its floor. */
const [MANY_PIECES, SMALL_SHARE] = [12, 0.05];

/** Walls that are far from the points that the user gave are not the maze that was meant. */
export function checkEndsAreNear({ sheet, corridor }: Floor, ends: readonly End[]): void {
  const reach = Math.max(FAR_IN_CORRIDORS * corridor, FAR_AS_SHARE * Math.max(sheet.width, sheet.height));
  const far = ends.find(({ at, opening }) => opening && distanceBetween(sheet, at, opening.at) > reach);
  if (!far) return;
  throw new MazeError(
    "ambiguous",
    `The point ${nameOf(sheet, far.at)} is far from every opening of the walls that were found. Give a point in the maze or beside an opening, or crop the picture to the maze.`,
  );
}

export function checkIsLargeEnough({ outside }: Floor): void {
  if (outside.reduce((inside, isOutside) => inside + 1 - isOutside, 0) >= LEAST_SHARE * outside.length)
    return;
  throw new MazeError(
    "ambiguous",
    "The only walls that were found cover very little of the picture. If they are the maze, crop the picture to it. If it is a screenshot of text, copy the text into a file and solve that.",
  );
}

/** A chart's key or a bent trail can pass for a mark. So if the marks are in doubt, finding no route proves nothing. */
export function checkGuessedEnds(
  marks: readonly Mark[],
  ends: readonly End[],
  given: readonly (Pixel | undefined)[],
): void {
  const missing = ["from", "to"].filter((_, i) => given[i] === undefined);
  const areTwoDots = marks.length <= 2 && marks.every(({ middle, pixels }) => pixels.includes(middle));
  const tookMark = ends.some(({ opening }, i) => given[i] === undefined && !opening);
  if (!tookMark || areTwoDots) return;
  throw new AdvisedError(
    "ambiguous",
    "No route was found, but the wrong coloured marks may have been taken for the ends.",
    { advice: [give(...missing)] },
  );
}

export function checkNoEscape(floor: Floor, ends: readonly End[]): void {
  const { sheet, passable, openings } = floor;
  checkIsLargeEnough(floor);
  // The way may lead along an open edge.
  if (openings.length > USUAL_OPENINGS) {
    throw new MazeError(
      "ambiguous",
      `No route was found, but the outer wall has ${openings.length} openings, so part of the maze may be missing. Use a picture that shows the whole outer wall.`,
    );
  }
  const pieces = piecesOf(sheet, passable, "sides").map(({ pixels }) => pixels);
  const area = (some: readonly Int32Array[]): number => some.reduce((sum, { length }) => sum + length, 0);
  const reached = pieces.filter((pixels) =>
    ends.some(({ doors }) => doors.some((at) => pixels.includes(at))),
  );
  if (pieces.length > MANY_PIECES && area(reached) < SMALL_SHARE * area(pieces)) {
    throw new MazeError(
      "ambiguous",
      `No route was found, but the floor is cut into ${pieces.length} pieces, so dots or writing in the corridors may have been taken for walls. Use a picture without them.`,
    );
  }
}
