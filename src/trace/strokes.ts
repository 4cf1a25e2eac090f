// The connected pieces of ink, and what each looks like.
import { extentOf, type Piece, piecesOf, spreadOf } from "./pieces.js";
import { centrality, distanceBetween, distancesFrom, type Mask, maskOf, someOf } from "./raster.js";
import type { Sheet } from "./sheet.js";

export interface Stroke extends Piece {
  /** How much like a maze it is: the length of its outline, mainly where it runs among other lines mid-picture. */
  readonly weight: number;
  readonly thickness: number;
}

/**
 * How much a piece of outline counts, beside that of a wall between two corridors. A frame or a title borders on blank
 * paper, and the lines of a drawing or the grain of a table are cramped.
 */
const [BESIDE_BLANK, CRAMPED] = [0.1, 0.02];

/** `paper` is how bright the ground is. A line counts for less on a darker one, which may be the table. */
export function strokesOf(sheet: Sheet, ink: Mask, paper: Uint8Array): Stroke[] {
  const { width, corridor } = sheet;
  const clearance = distancesFrom(sheet, ink);
  const middlesOfGaps = (wide: number): Mask => maskOf(sheet, (at) => 2 * clearance[at] > wide * corridor);
  const [fromBlank, fromCorridor] = [3, 0.7].map((wide) => distancesFrom(sheet, middlesOfGaps(wide)));
  const likeness = (at: number): number => {
    if (fromCorridor[at] > corridor / 2 + 1) return CRAMPED;
    return fromBlank[at] < 2 * corridor + sheet.wall ? BESIDE_BLANK : 1;
  };
  return piecesOf(sheet, ink, "corners").map((piece) => {
    let [outline, weight] = [0, 0];
    for (const at of piece.pixels) {
      const sides = 4 - ink[at - 1] - ink[at + 1] - ink[at - width] - ink[at + width];
      if (sides === 0) continue;
      outline += sides;
      weight += sides * centrality(sheet, at % width, Math.floor(at / width)) * likeness(at) * paper[at] ** 2;
    }
    return { ...piece, weight, thickness: (2 * piece.pixels.length) / outline };
  });
}

/** Whether it is much longer than a line round its edge would be. */
export function isWinding(stroke: Stroke): boolean {
  return stroke.pixels.length / stroke.thickness > 6 * extentOf(stroke);
}

/** A speck, a letter or a dot. It stands free, so it divides nothing, but it can make a corridor look too narrow. */
export function isBlob(sheet: Sheet, stroke: Piece, corridor: number, wall: number): boolean {
  const extent = extentOf(stroke);
  if (extent >= corridor || corridor < 2 * wall) return extent < corridor / 5;
  const [long, short] = spreadOf(sheet, stroke);
  return extent < corridor / 4 || long < 3 * short;
}

/** A straight stroke with a head, where it has much more ink than along its shaft. */
export function isArrow(sheet: Sheet, stroke: Stroke, corridor: number): boolean {
  if (extentOf(stroke) > 4 * corridor) return false;
  const [long, short] = spreadOf(sheet, stroke);
  if (short > 0.45 * corridor || long < 1.5 * short) return false;
  const some = someOf(stroke.pixels, 150);
  const inkNear = some.map(
    (at) => some.filter((other) => distanceBetween(sheet, at, other) < 0.4 * corridor).length,
  );
  // At the end of a plain line there is half as much ink near as in its middle.
  return Math.max(...inkNear) > 3.2 * Math.min(...inkNear);
}
