// Finds a route through any picture of a maze, with no lattice. In order, it
//   1. looks along a few lines for the shade and thickness of the walls (survey.ts), and makes a small copy (sheet.ts);
//   2. tells ink from paper under uneven light (ink.ts), and lifts coloured marks off it (marks.ts, under-marks.ts);
//   3. picks the maze out of the ink (layout.ts), and finds its outside (outside.ts) and its openings (floor.ts);
//   4. settles the ends (ends.ts), searches the floor between them (route.ts), and keeps the corners (polyline.ts).
import type { TracedRoute } from "../../draw/over-picture.js";
import type { Picture, Pixel } from "../../draw/picture.js";
import type { Note } from "../../maze/advice.js";
import { MazeError } from "../../maze/error.js";
import { settleEnds } from "./ends.js";
import { type Floor, floorOf } from "./floor.js";
import { CLEAR, darknessOf, FAINT, inkOf, PALEST } from "./ink.js";
import { layoutOf } from "./layout.js";
import { findColored, type Mark } from "./marks.js";
import { polylineOf } from "./polyline.js";
import { fill, leastBy } from "./raster.js";
import { type Doubts, findRoute } from "./route.js";
import { onPicture, onSheet, sheetOf } from "./sheet.js";
import { survey } from "./survey.js";
import { blotAt, liftMark } from "./under-marks.js";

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

const USUAL_OPENINGS = 4;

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
  const { marks, lines } = findColored(sheet, darkness);
  const read = (share: number): { floor: Floor; doubts: Doubts } | undefined => {
    const [ink, faint] = [share, FAINT].map((each) => inkOf(sheet, darkness, each));
    for (const { pixels } of lines) for (const mask of [ink, faint]) fill(mask, pixels, 0);
    const lift = (mark: Mark): number[] => liftMark(sheet, ink, faint, mark);
    const hidden = [
      ...marks.flatMap(lift),
      ...known.flatMap((end) => blotAt(sheet, ink, end) ?? []).flatMap(lift),
    ];
    const layout = layoutOf(sheet, ink, darkness.paper, known);
    return layout && { floor: floorOf(layout), doubts: { ink, faint, lines, hidden } };
  };
  // Where part of a photo is blurred or glares, the clear ink alone leaves the outer wall full of holes.
  const clear = read(CLEAR);
  const readings = clear && clear.floor.openings.length <= USUAL_OPENINGS ? [clear] : [clear, read(PALEST)];
  const best = leastBy(readings, (reading) => reading?.floor.openings.length ?? Infinity);
  if (!best) throw noMaze();
  const { floor, doubts } = best;
  const ends = settleEnds(
    floor,
    marks,
    given.map((point) => point && onSheet(sheet, point)),
    note,
  );
  const [from, to] = ends.map(({ at }, i) => given[i] ?? onPicture(sheet, at));
  const route = findRoute(floor, ends, doubts, note);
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
