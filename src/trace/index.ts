// Finds a route through any picture of a maze, with no lattice. Every length is measured in corridors or in walls, so
// the size of the picture does not matter. In order:
//   1. Look along a few lines for the shade of the walls, and for how wide walls and corridors are (survey.ts).
//   2. Make a working copy, the "sheet", that is as small as the corridors allow and has dark walls (sheet.ts).
//   3. Measure how much darker each pixel is than the paper round it, which undoes uneven light (ink.ts).
//   4. Find the coloured marks and lines (tint.ts, marks.ts), and take them out of the ink (reading.ts, under-marks.ts).
//   5. Split the ink into strokes (strokes.ts), and keep those that are the maze's walls (layout.ts).
//   6. Shut off the outside (outside.ts). What is left is the floor, and where the two meet is an opening (floor.ts).
//   7. Settle the ends (ends.ts), search the floor between them (route.ts), and keep the corners (polyline.ts).
//   8. Refuse the answer if what was found does not look like the maze that was meant (verdict.ts).
// raster.ts and pieces.ts hold the operations on pixels that these steps share.
import type { TracedRoute } from "../draw/over-picture.js";
import type { Picture, Pixel } from "../draw/picture.js";
import type { Note } from "../maze/advice.js";
import { MazeError } from "../maze/error.js";
import { settleEnds } from "./ends.js";
import { darknessOf } from "./ink.js";
import { findColored } from "./marks.js";
import { polylineOf } from "./polyline.js";
import { readSheet } from "./reading.js";
import { findRoute } from "./route.js";
import { onPicture, onSheet, sheetOf } from "./sheet.js";
import { survey } from "./survey.js";
import {
  checkEndsAreNear,
  checkGoesInside,
  checkGuessedEnds,
  checkIsLargeEnough,
  checkNoEscape,
} from "./verdict.js";

export type { Pixel };

export interface TraceOptions {
  from?: Pixel;
  to?: Pixel;
}

export interface Trace extends TracedRoute {
  escapable: boolean;
  points: Pixel[];
  /** What was assumed, and what is in doubt. */
  notes: Note[];
}

/** Traces a route between two pixels. An end that is left out is looked for, at coloured marks and at openings. */
export function trace(picture: Picture, options: TraceOptions = {}): Trace {
  const given = [options.from, options.to];
  const points = given.filter((point) => point !== undefined);
  for (const point of points) checkPoint(picture, point);
  const notes: Note[] = [];
  const note = (text: string): void => void notes.push({ text, advice: [] });

  const surveyed = survey(picture, points);
  if (!surveyed) throw noMaze();
  if (surveyed.shade === "light") note("Took the light lines for walls, on a dark ground.");
  const sheet = sheetOf(picture, surveyed);
  const known = points.map((point) => onSheet(sheet, point));
  const darkness = darknessOf(sheet);
  const colored = findColored(sheet, darkness);
  const reading = readSheet(sheet, darkness, colored, known);
  if (!reading) throw noMaze();
  const { floor, doubts } = reading;
  if (points.length === 0) checkIsLargeEnough(floor);
  const ends = settleEnds(
    floor,
    colored.marks,
    given.map((point) => point && onSheet(sheet, point)),
    note,
  );
  const [from, to] = ends.map(({ at }, i) => given[i] ?? onPicture(sheet, at));
  const route = findRoute(floor, ends, doubts, note);
  if (!route) {
    checkNoEscape(floor, ends);
    checkGuessedEnds(colored.marks, ends, given);
  }
  if (route && points.length === 0 && ends.every(({ opening }) => opening)) checkGoesInside(floor, route);
  checkEndsAreNear(floor, ends);
  return {
    escapable: route !== undefined,
    from,
    to,
    points: route ? polylineOf(floor, route, ends, [from, to], note) : [],
    corridorWidth: floor.corridor * sheet.scale,
    notes,
  };
}

function noMaze(): MazeError {
  return new MazeError("bad-file", "The picture has no lines that could be the walls of a maze.");
}

function checkPoint({ width, height }: Picture, [x, y]: Pixel): void {
  if (Number.isInteger(x) && Number.isInteger(y) && x >= 0 && y >= 0 && x < width && y < height) return;
  const range = `X goes from 0 at the left to ${width - 1}, and Y from 0 at the top to ${height - 1}`;
  throw new MazeError("bad-cell", `The point ${x},${y} is not in the picture. ${range}.`);
}
