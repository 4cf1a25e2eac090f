// Decides what counts as wall. The usual choice is tried first, and others only if it leaves the outer wall full of holes.
import type { Picture, Pixel } from "../draw/picture.js";
import { type Floor, floorOf } from "./floor.js";
import { CLEAR, darknessOf, FAINT, inkOf, PALEST } from "./ink.js";
import { layoutOf } from "./layout.js";
import { findColored, type Mark } from "./marks.js";
import { discAround, distancesFrom, fill } from "./raster.js";
import type { Doubts } from "./route.js";
import { onSheet, type Sheet, sheetOf } from "./sheet.js";
import type { Survey } from "./survey.js";
import { blotAt, liftMark } from "./under-marks.js";

/** Two are the ends, and a drawing beside the maze may make two more. */
const USUAL_OPENINGS = 4;

export interface Scene {
  readonly floor: Floor;
  readonly marks: readonly Mark[];
  readonly doubts: Doubts;
}

/** It is undefined if no ink encloses anything. `points` are the ends that the user gave. */
export function sceneOf(picture: Picture, survey: Survey, points: readonly Pixel[]): Scene | undefined {
  const sheet = sheetOf(picture, survey);
  const ends = points.map((point) => onSheet(sheet, point));
  const darkness = darknessOf(sheet);
  const { marks, lines, borders } = findColored(sheet, darkness);

  /** Takes what is darker than `share` for ink, apart from the marks and the pixels in `trail`. */
  function read(share: number, trail: readonly number[]): Scene | undefined {
    const [ink, faint] = [share, FAINT].map((each) => inkOf(sheet, darkness, each));
    for (const mask of [ink, faint]) fill(mask, trail, 0);
    const lift = (mark: Mark): number[] => liftMark(sheet, ink, faint, mark);
    const hidden = [
      ...marks.flatMap(lift),
      ...ends.flatMap((end) => blotAt(sheet, ink, end) ?? []).flatMap(lift),
    ];
    const layout = layoutOf(sheet, ink, darkness.paper, ends);
    return layout && { floor: floorOf(layout), marks, doubts: { ink, faint, lines, hidden, borders } };
  }
  const openingsOf = (scene?: Scene): number => scene?.floor.openings.length ?? Infinity;

  const colored = lines.flatMap(({ pixels }) => pixels);
  const usual = read(CLEAR, colored);
  if (openingsOf(usual) <= 2) return usual;

  // A coloured line may be painted over the outer wall, or be a part of it.
  const withLines = usual?.floor.openings.some(({ at }) => isNearAny(sheet, at, colored)) && read(CLEAR, []);
  if (withLines) {
    const depth = distancesFrom(sheet, withLines.floor.outside);
    const inner = colored.filter((at) => depth[at] > sheet.wall + sheet.corridor / 4);
    const closed = read(CLEAR, inner);
    if (openingsOf(closed) === 2) return closed;
  }
  if (openingsOf(usual) <= USUAL_OPENINGS) return usual;

  // Where part of a photo is blurred or glares, its walls are pale.
  const pale = read(PALEST, colored);
  return openingsOf(pale) < openingsOf(usual) ? pale : usual;
}

function isNearAny(sheet: Sheet, at: number, pixels: readonly number[]): boolean {
  const near = new Set(discAround(sheet, at, sheet.corridor));
  return pixels.some((each) => near.has(each));
}
