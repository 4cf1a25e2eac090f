// Any ink encloses something, so the search always gives an answer. These refuse an answer that cannot be trusted.
import { give } from "../formats/shared/advice.js";
import { AdvisedError } from "../maze/advice.js";
import { MazeError } from "../maze/error.js";
import type { End } from "./ends.js";
import type { Floor } from "./floor.js";
import { piecesOf } from "./pieces.js";
import { distanceBetween, distancesFrom, type Mask } from "./raster.js";
import { nameOf } from "./sheet.js";

/** What covers a smaller share of the picture may be a letter, or a line of writing. */
const LEAST_SHARE = 0.03;
/** An opening is far from a point if it is more than this many corridors away, and this share of the picture's size. */
const [FAR_IN_CORRIDORS, FAR_AS_SHARE] = [25, 0.25];
/** A route has not entered the maze if it stays within this many corridors of the outside, and this share of the way to the middle. */
const [SHALLOW_IN_CORRIDORS, SHALLOW_AS_SHARE] = [2, 0.4];
/** Going round one corner is at most this much longer than the straight line. */
const LONGEST_DETOUR = 1.5;
/** In corridors. */
const SHORTEST_MARGIN = 10;
/** A maze with no way out is in two or three pieces, and its ends can reach more than a small share of its floor. */
const [MANY_PIECES, SMALL_SHARE] = [12, 0.05];
const MOST_OF_THE_LINES = 0.6;

/** Walls that are far from the points that the user gave are not the maze that was meant. */
export function checkEndsAreNear({ sheet, corridor }: Floor, ends: readonly End[]): void {
  const reach = Math.max(FAR_IN_CORRIDORS * corridor, FAR_AS_SHARE * Math.max(sheet.width, sheet.height));
  const far = ends.find(({ at, opening }) => opening && distanceBetween(sheet, at, opening.at) > reach);
  if (!far && ends[0].opening && ends[0].opening === ends[1].opening) {
    const problem = `Both ends lie outside the maze, nearest to the opening at ${nameOf(sheet, ends[0].opening.at)}.`;
    throw new AdvisedError("bad-cell", problem, { advice: [give("from", "to")] });
  }
  if (!far) return;
  throw new MazeError(
    "ambiguous",
    `The point ${nameOf(sheet, far.at)} is far from every opening of the walls that were found. Give a point in the maze or beside an opening, or crop the picture to the maze.`,
  );
}

export function checkIsLargeEnough({ outside }: Floor): void {
  if (countOf(outside) <= (1 - LEAST_SHARE) * outside.length) return;
  throw new MazeError(
    "ambiguous",
    "The only walls that were found cover very little of the picture. If they are the maze, crop the picture to it. If it is a screenshot of text, copy the text into a file and solve that.",
  );
}

function countOf(mask: Mask): number {
  return mask.reduce((count, is) => count + is, 0);
}

/** The margin between a maze and a window's edge can pass for a corridor, and its two ends for openings. */
export function checkGoesInside({ sheet, outside, corridor }: Floor, route: readonly number[]): void {
  // A true route may keep to the outer rings of a round maze, but then it is short or it winds.
  const span = distanceBetween(sheet, route[0], route[route.length - 1]);
  if (span < SHORTEST_MARGIN * corridor || route.length > LONGEST_DETOUR * span) return;
  const depth = distancesFrom(sheet, outside);
  const reached = route.reduce((most, at) => Math.max(most, depth[at]), 0);
  const deepest = depth.reduce((most, each) => Math.max(most, each), 0);
  if (reached > SHALLOW_IN_CORRIDORS * corridor + sheet.wall || reached > SHALLOW_AS_SHARE * deepest) return;
  throw doubtfulEnds(
    "The two openings that were found are joined along the edge of the maze, so they may not be its ends.",
  );
}

export function checkNoEscape(floor: Floor, ends: readonly End[], areEndsFound: boolean): void {
  const { sheet, passable, walls, lines } = floor;
  checkIsLargeEnough(floor);
  if (areEndsFound && countOf(walls) < MOST_OF_THE_LINES * countOf(lines))
    throw doubtfulEnds(
      "No route was found, but many lines lie outside what was taken for the maze, so the wrong ends may have been taken.",
    );
  const pieces = piecesOf(sheet, passable, "sides").map(({ pixels }) => pixels);
  const reached = pieces.filter((pixels) =>
    ends.some(({ doors }) => doors.some((at) => pixels.includes(at))),
  );
  const area = reached.reduce((sum, { length }) => sum + length, 0);
  if (pieces.length > MANY_PIECES && area < SMALL_SHARE * countOf(passable)) {
    throw new MazeError(
      "ambiguous",
      `No route was found, but the floor is cut into ${pieces.length} pieces, so dots or writing in the corridors may have been taken for walls. Use a picture without them.`,
    );
  }
}

function doubtfulEnds(problem: string): MazeError {
  return new AdvisedError("ambiguous", problem, { advice: [give("from", "to")] });
}
