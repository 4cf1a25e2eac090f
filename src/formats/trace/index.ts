// Finds a route through any picture of a maze, with no lattice. In order, it
//   1. looks along a few lines, for the shade and thickness of the walls (survey.ts), and makes a small copy (sheet.ts);
//   2. tells ink from paper under uneven light (ink.ts), and lifts coloured marks off it (marks.ts, under-marks.ts);
//   3. picks the maze out of the ink (layout.ts), and finds its outside (outside.ts) and its openings (floor.ts);
//   4. settles the ends (ends.ts), and searches the floor between them (route.ts).
// At first everything that might be a wall counts as one. Only if that leaves no route does it give way, with a note.
import type { TracedRoute } from "../../draw/over-picture.js";
import type { Picture, Pixel } from "../../draw/picture.js";
import type { Note } from "../../maze/advice.js";
import { MazeError } from "../../maze/error.js";
import { type End, settleEnds } from "./ends.js";
import { type Floor, floorOf } from "./floor.js";
import { darknessOf, inkOf } from "./ink.js";
import { layoutOf } from "./layout.js";
import { findColored } from "./marks.js";
import { distanceBetween, fill, isInSight, leastBy, type Mask } from "./raster.js";
import { cornersOf, findRoute, TIGHT_GAP } from "./route.js";
import { nameOf, onPicture, onSheet, type Sheet, sheetOf } from "./sheet.js";
import { survey } from "./survey.js";
import { blotAt, erase, restoreWalls } from "./under-marks.js";

export type { Pixel };

export interface TraceOptions {
  from?: Pixel;
  to?: Pixel;
}

export interface Trace extends TracedRoute {
  escapable: boolean;
  points: Pixel[];
  /** What was assumed. */
  notes: Note[];
}

/** One opinion of what is wall. */
interface Reading {
  ink: Mask;
  /** What a route crosses, if it needs this reading and not the one before. */
  crosses?: string;
}

/** Shares of a typical wall's darkness. */
const FAINT = 0.22;
const CLEAR = 0.45;

/** Traces a route between two pixels. An end that is left out is looked for, at coloured marks and at openings. */
export function trace(picture: Picture, options: TraceOptions = {}): Trace {
  const given = [options.from, options.to];
  for (const point of given) if (point) checkPoint(picture, point);
  const surveyed = survey(
    picture,
    given.filter((point) => point !== undefined),
  );
  if (!surveyed) throw noMaze();
  const sheet = sheetOf(picture, surveyed);
  const darkness = darknessOf(sheet);
  const { marks, trails } = findColored(sheet, darkness);
  const ends = given.map((point) => point && onSheet(sheet, point));
  const known = ends.filter((end) => end !== undefined);

  function inkWithoutMarks(share: number, restoresWalls: boolean): Mask {
    const ink = inkOf(sheet, darkness, share);
    if (share === CLEAR) for (const { pixels } of trails) fill(ink, pixels, 0);
    const lift = (mark: (typeof marks)[number]): void => {
      const erased = erase(sheet, ink, mark);
      if (restoresWalls) restoreWalls(sheet, ink, erased, mark.middle);
    };
    marks.forEach(lift);
    known.flatMap((end) => blotAt(sheet, ink, end) ?? []).forEach(lift);
    return ink;
  }
  const readings = (): Reading[] => [
    { ink: inkWithoutMarks(FAINT, true) },
    {
      ink: inkWithoutMarks(CLEAR, true),
      crosses: "a faint or coloured line, which was not taken for a wall",
    },
    { ink: inkWithoutMarks(CLEAR, false), crosses: "a mark, which may hide a wall" },
  ];

  let failure: Trace | MazeError | undefined;
  let stricter: Mask | undefined;
  for (const { ink, crosses } of readings()) {
    if (stricter?.every((value, at) => value === ink[at])) continue;
    const layout = layoutOf(sheet, ink, known);
    const notes: Note[] =
      sheet.shade === "light" ? [noteOf("Took the light lines for walls, on a dark ground.")] : [];
    try {
      if (!layout) throw noMaze();
      const floor = floorOf(layout);
      const [start, exit] = settleEnds(floor, marks, ends, notes);
      const route =
        start.opening && start.opening === exit.opening
          ? undefined
          : findRoute(floor, start.doors, exit.doors);
      const crossed = route?.find((at) => stricter?.[at]);
      if (crossed !== undefined)
        notes.push(noteOf(`At ${nameOf(sheet, crossed)} the route crosses ${crosses}.`));
      const result = describe(floor, [start, exit], route, given, notes);
      if (route) return result;
      if (!failure || failure instanceof MazeError) failure = result;
    } catch (error) {
      if (!(error instanceof MazeError)) throw error;
      failure ??= error;
    }
    stricter = ink;
  }
  if (!failure || failure instanceof MazeError) throw failure;
  return failure;
}

function describe(
  floor: Floor,
  ends: readonly End[],
  route: number[] | undefined,
  given: readonly (Pixel | undefined)[],
  notes: Note[],
): Trace {
  const { sheet, clearance, corridor } = floor;
  const [from, to] = ends.map(({ at }, i) => given[i] ?? onPicture(sheet, at));
  const corridorWidth = corridor * sheet.scale;
  if (!route) {
    if (
      ends.some(({ doors }) => doors.length === 0) ||
      (ends[0].opening && ends[0].opening === ends[1].opening)
    )
      notes.push(
        noteOf("An end is outside the maze or inside a wall, and no opening of its own leads to it."),
      );
    return { escapable: false, from, to, points: [], corridorWidth, notes };
  }
  const isAway = (at: number): boolean =>
    [route[0], route[route.length - 1]].every((end) => distanceBetween(sheet, at, end) > corridor);
  const tightest = leastBy(route.filter(isAway), (at) => clearance[at]);
  if (tightest !== undefined && 2 * clearance[tightest] < 0.8 * TIGHT_GAP * corridor)
    notes.push(
      noteOf(
        `At ${nameOf(sheet, tightest)} the route goes through a narrow gap. Check that it is not a break in a wall.`,
      ),
    );
  const corners = cornersOf(floor, route).map((at) => onPicture(sheet, at));
  const first = leadIn(floor, ends[0], from, route[0], notes);
  const last = leadIn(floor, ends[1], to, route[route.length - 1], notes);
  const points = [...first, ...corners, ...last.reverse()].filter(
    (point, i, all) => String(point) !== String(all[i - 1]),
  );
  return { escapable: true, from, to, points, corridorWidth, notes };
}

/** The points from an end to where the route meets the floor, as far as they can be joined without crossing a wall. */
function leadIn(
  { sheet, walls, corridor }: Floor,
  { at, opening }: End,
  point: Pixel,
  door: number,
  notes: Note[],
): Pixel[] {
  const sees = (a: number, b: number): boolean => isInSight(sheet, walls, a, b);
  const gap = opening && sees(opening.at, door) ? opening.at : door;
  if (distanceBetween(sheet, at, door) < corridor && sees(at, door)) return [point];
  if (sees(at, gap)) return [point, onPicture(sheet, gap)];
  const where = opening
    ? "is outside the maze: took the nearest opening"
    : "is on a wall: took the nearest floor";
  notes.push(noteOf(`The point ${point.join(",")} ${where}, at ${nameOf(sheet, gap)}.`));
  return [onPicture(sheet, gap)];
}

function noteOf(text: string): Note {
  return { text, advice: [] };
}

function noMaze(): MazeError {
  return new MazeError(
    "bad-file",
    "The picture has no lines that could be the walls of a maze. Use one with more contrast.",
  );
}

function checkPoint({ width, height }: Sheet["original"], [x, y]: Pixel): void {
  if (Number.isInteger(x) && Number.isInteger(y) && x >= 0 && y >= 0 && x < width && y < height) return;
  throw new MazeError(
    "bad-cell",
    `The point ${x},${y} is not in the picture. X goes from 0 at the left to ${width - 1}, and Y from 0 at the top to ${height - 1}.`,
  );
}
