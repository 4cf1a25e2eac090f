// Finds what is drawn in another colour than the walls and the paper: marks such as dots and arrows, and lines.
import type { Color } from "../../draw/style.js";
import { type Darkness, FAINT, inkOf } from "./ink.js";
import { extentOf, maskOfAll, middleOf, type Piece, piecesOf, spreadOf } from "./pieces.js";
import { discAround, type Mask, maskOf, quantile, samplesOf, sidesOf } from "./raster.js";
import { isInMargin, type Sheet } from "./sheet.js";

export interface Mark {
  readonly middle: number;
  readonly color: Color;
  /** The pixels that it covers, with its blurred rim. */
  readonly pixels: readonly number[];
}

type Rgb = readonly number[];
type Weighted = readonly (readonly [at: number, weight: number])[];

/** How far from the colours of paper and wall a mark's must be, in full light and in deep shade. */
const [LEAST_TINT, LEAST_TINT_IN_SHADE] = [45, 24];
const MOST_MARKS = 200;

/** `lines` are the long coloured strokes among walls that are not coloured. Each may be a trail or a wall. */
export function findColored(sheet: Sheet, darkness: Darkness): { marks: Mark[]; lines: Mark[] } {
  const ink = inkOf(sheet, darkness, FAINT);
  const samples = samplesOf(sheet);
  const isWall = (at: number): boolean => darkness.values[at] > 0.7 * darkness.wall;
  // Only the edges of strokes count, so that one thick trail does not outweigh many thin walls.
  const walls = samples.filter(([at]) => isWall(at) && !sidesOf(sheet, at).every(isWall));
  const [wall, paper] = [walls, samples.filter(([at]) => !ink[at])].map((some) => typicalColor(sheet, some));
  const black = Array(3).fill(sheet.shade === "dark" ? 0 : 255);
  const blurred = wall.map((value, i) => (value + paper[i]) / 2);
  // Blur mixes wall with paper, and light and shade move any colour along a line from black.
  const fromWall = blend(sheet, paper, wall);
  const fromPlain = [paper, wall, blurred].map((color) => blend(sheet, black, color, 2));
  fromPlain.push(fromWall, blend(sheet, [0, 0, 0], [255, 255, 255]));
  const leastTint = (at: number): number =>
    Math.max(LEAST_TINT_IN_SHADE, (LEAST_TINT * darkness.paper[at]) / 230);
  // A dot among thick walls can be part of too wide a dark area to count as ink. Its colour must then be strong.
  const tintedBy = (times: number): Mask =>
    maskOf(sheet, (at) => {
      const least = ink[at] ? times * leastTint(at) : 2 * LEAST_TINT;
      return (
        fromPlain[0](at) > least && fromPlain.every((from) => from(at) > least) && !isInMargin(sheet, at)
      );
    });
  const tinted = tintedBy(1);
  const hasColoredWalls = walls.filter(([at]) => tinted[at]).length > 0.45 * walls.length;

  function markOf({ pixels }: Piece): Mark {
    const some = [...pixels.filter((_, i) => i % Math.ceil(pixels.length / 500) === 0)];
    const rgb = typicalColor(
      sheet,
      some.map((at) => [at, fromWall(at) ** 4]),
    );
    const fromMark = blend(sheet, paper, rgb, 1.3);
    return {
      middle: middleOf(sheet, pixels),
      color: ((rgb[0] << 16) | (rgb[1] << 8) | rgb[2]) ^ (sheet.shade === "dark" ? 0 : 0xffffff),
      pixels: withRim(sheet, tinted, pixels).filter((at) => fromMark(at) <= fromWall(at) || !isWall(at)),
    };
  }

  function isSolid(piece: Piece): boolean {
    const [long, short] = spreadOf(sheet, piece);
    return short > Math.min(2 * sheet.wall, sheet.corridor / 2) && piece.pixels.length > 0.7 * long ** 2;
  }

  function isMark(piece: Piece): boolean {
    const [long, short] = spreadOf(sheet, piece);
    const isLine = long > 3 * short && short < 2 * sheet.wall;
    // Among coloured walls, only a solid patch can be told for a mark.
    return extentOf(piece) < 5 * sheet.corridor && (hasColoredWalls ? isSolid(piece) : !isLine);
  }

  const piecesIn = (mask: Mask): Piece[] =>
    piecesOf(sheet, mask, "corners")
      .filter(
        ({ pixels }) => pixels.length >= 4 + sheet.corridor ** 2 / 25 && pixels.length < mask.length / 5,
      )
      .sort((a, b) => b.pixels.length - a.pixels.length)
      .slice(0, MOST_MARKS);
  const pieces = piecesIn(tinted);
  const others = pieces.filter((piece) => !isMark(piece));
  // A dot may be joined to a paler line, or to the coloured fringe that a lens leaves along a wall.
  const inOthers = maskOfAll(sheet, others);
  const dots = (others.length > 0 ? piecesIn(tintedBy(2)) : []).filter(
    (piece) => inOthers[piece.pixels[0]] && isMark(piece) && isSolid(piece),
  );
  return {
    marks: [...pieces.filter(isMark), ...dots].map(markOf),
    lines: hasColoredWalls ? [] : others.map(markOf),
  };
}

function typicalColor({ channels }: Sheet, pixels: Weighted): Rgb {
  return channels.map((channel) =>
    quantile(
      pixels.map(([at, weight]) => [channel[at], weight]),
      0.5,
    ),
  );
}

/** Returns how far a pixel's colour is from the mixtures of two colours, which may go on `most` times as far. */
function blend({ channels }: Sheet, from: Rgb, to: Rgb, most = 1): (at: number) => number {
  const [reds, greens, blues] = channels;
  const [toRed, toGreen, toBlue] = to.map((value, i) => value - from[i]);
  const length = toRed ** 2 + toGreen ** 2 + toBlue ** 2 || 1;
  return (at) => {
    const red = reds[at] - from[0];
    const green = greens[at] - from[1];
    const blue = blues[at] - from[2];
    const share = Math.max(0, Math.min(most, (red * toRed + green * toGreen + blue * toBlue) / length));
    return Math.sqrt(
      (red - share * toRed) ** 2 + (green - share * toGreen) ** 2 + (blue - share * toBlue) ** 2,
    );
  };
}

function withRim(sheet: Sheet, tinted: Mask, pixels: Int32Array): number[] {
  const edge = [...pixels].filter((at) => sidesOf(sheet, at).some((next) => !tinted[next]));
  return [...new Set([...pixels, ...edge.flatMap((at) => discAround(sheet, at, 1.5))])];
}
