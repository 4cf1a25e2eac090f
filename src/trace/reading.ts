// Decides what counts as wall. The usual choice is tried first, and others only if it leaves the outer wall full of holes.
import { type Floor, floorOf, USUAL_OPENINGS } from "./floor.js";
import { CLEAR, type Darkness, FAINT, inkOf, PALEST } from "./ink.js";
import { layoutOf } from "./layout.js";
import type { Colored, Mark } from "./marks.js";
import { discAround, distancesFrom, fill } from "./raster.js";
import type { Doubts } from "./route.js";
import type { Sheet } from "./sheet.js";
import { blotAt, liftMark } from "./under-marks.js";

export interface Reading {
  readonly floor: Floor;
  readonly doubts: Doubts;
}

/** It is undefined if no ink encloses anything. `ends` are those that the user gave. */
export function readSheet(
  sheet: Sheet,
  darkness: Darkness,
  { marks, lines, borders }: Colored,
  ends: readonly number[],
): Reading | undefined {
  /** Takes what is darker than `share` for ink, apart from the marks and the pixels in `trail`. */
  function read(share: number, trail: readonly number[]): Reading | undefined {
    const [ink, faint] = [share, FAINT].map((each) => inkOf(sheet, darkness, each));
    for (const mask of [ink, faint]) fill(mask, trail, 0);
    const lift = (mark: Mark): number[] => liftMark(sheet, ink, faint, mark);
    const hidden = [
      ...marks.flatMap(lift),
      ...ends.flatMap((end) => blotAt(sheet, ink, end) ?? []).flatMap(lift),
    ];
    const layout = layoutOf(sheet, ink, darkness.paper, ends);
    return layout && { floor: floorOf(layout), doubts: { ink, faint, lines, hidden, borders } };
  }
  const openingsOf = (reading?: Reading): number => reading?.floor.openings.length ?? Infinity;

  const colored = lines.flatMap(({ pixels }) => pixels);
  const usual = read(CLEAR, colored);
  if (openingsOf(usual) <= 2) return usual;

  // A coloured line may be painted over the outer wall, or be a part of it.
  const withLines = usual?.floor.openings.some(({ at }) => isNearAny(sheet, at, colored)) && read(CLEAR, []);
  if (withLines) {
    const depth = distancesFrom(sheet, withLines.floor.outside);
    const closed = read(
      CLEAR,
      colored.filter((at) => depth[at] > sheet.wall + sheet.corridor / 4),
    );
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
