// Finds what is drawn in another colour than the walls and the paper: marks such as dots and arrows, and lines.
import type { Color } from "../draw/style.js";
import { hueBetween, isColorful } from "../formats/kinds/picture/color.js";
import { type Darkness, FAINT, inkOf } from "./ink.js";
import { extentOf, middleOf, type Piece, piecesOf, spreadOf } from "./pieces.js";
import { discAround, type Mask, sidesOf } from "./raster.js";
import type { Sheet } from "./sheet.js";
import { bordersOf, tintsOf } from "./tint.js";

export interface Mark {
  readonly middle: number;
  readonly color: Color;
  /** The pixels that it covers, with its blurred rim. */
  readonly pixels: readonly number[];
}

export interface Colored {
  readonly marks: readonly Mark[];
  /** The long coloured strokes among walls that are not coloured. Each may be a trail or a wall. */
  readonly lines: readonly Mark[];
  /** Where the paper itself changes colour. */
  readonly borders: readonly number[];
}

/** In corridors. */
const LONGEST_MARK = 5;
/** In degrees. */
const SAME_HUE = 20;
const MOST_MARKS = 200;

export function findColored(sheet: Sheet, darkness: Darkness): Colored {
  const ink = inkOf(sheet, darkness, FAINT);
  const { wallColor, hasColoredWalls, tinted, paintOf } = tintsOf(sheet, darkness, ink);

  function markOf({ pixels }: Piece): Mark {
    const { color, covers } = paintOf(pixels);
    return { middle: middleOf(sheet, pixels), color, pixels: withRim(sheet, tinted, pixels).filter(covers) };
  }

  function isSolid(piece: Piece): boolean {
    const [long, short] = spreadOf(sheet, piece);
    return short > Math.min(2 * sheet.wall, sheet.corridor / 2) && piece.pixels.length > 0.7 * long ** 2;
  }

  function isMark(piece: Piece): boolean {
    const [long, short] = spreadOf(sheet, piece);
    const isLine = long > 3 * short && short < 2 * sheet.wall;
    // Among coloured walls, only a solid patch can be told for a mark.
    return extentOf(piece) < LONGEST_MARK * sheet.corridor && (hasColoredWalls ? isSolid(piece) : !isLine);
  }

  // A speck is noise, and a piece that covers much of the picture is its background.
  const pieces = piecesOf(sheet, tinted, "corners")
    .filter(
      ({ pixels }) => pixels.length >= 4 + sheet.corridor ** 2 / 25 && pixels.length < tinted.length / 5,
    )
    .sort((a, b) => b.pixels.length - a.pixels.length)
    .slice(0, MOST_MARKS);
  // A highlight or a shaded side of a coloured wall has the wall's hue.
  const isNotWall = ({ color }: Mark): boolean =>
    !isColorful(wallColor) || hueBetween(color, wallColor) > SAME_HUE;
  return {
    marks: pieces.filter(isMark).map(markOf).filter(isNotWall),
    lines: hasColoredWalls
      ? []
      : pieces
          .filter((piece) => !isMark(piece))
          .map(markOf)
          .filter(isNotWall),
    borders: bordersOf(sheet, ink),
  };
}

function withRim(sheet: Sheet, tinted: Mask, pixels: Int32Array): number[] {
  const edge = [...pixels].filter((at) => sidesOf(sheet, at).some((next) => !tinted[next]));
  return [...new Set([...pixels, ...edge.flatMap((at) => discAround(sheet, at, 1.5))])];
}
