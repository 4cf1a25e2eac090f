// Finds what is drawn in another colour than the walls and the paper: marks such as dots and arrows, and trails.
import type { Color } from "../../draw/style.js";
import { type Darkness, samplesOf } from "./ink.js";
import { elongationOf, extentOf, middleOf, type Piece, piecesOf } from "./pieces.js";
import { discAround, type Mask, maskOf, quantile } from "./raster.js";
import { isInMargin, type Sheet } from "./sheet.js";

export interface Mark {
  readonly middle: number;
  readonly color: Color;
  /** The pixels that it covers, with its blurred rim. */
  readonly pixels: readonly number[];
}

export interface Colored {
  marks: Mark[];
  /** Long coloured lines among walls that are not coloured. */
  trails: Mark[];
}

type Rgb = readonly number[];

/** How far from the colours of paper and wall a mark's must be. */
const LEAST_TINT = 45;
const MOST_MARKS = 200;

export function findColored(sheet: Sheet, darkness: Darkness): Colored {
  const samples = samplesOf(sheet);
  const typical = (pixels: readonly (readonly [number, number])[]): Rgb =>
    sheet.channels.map((channel) =>
      quantile(
        pixels.map(([at, weight]) => [channel[at], weight]),
        0.5,
      ),
    );
  const walls = samples.filter(([at]) => darkness.values[at] > 0.7 * darkness.wall);
  const paper = typical(samples.filter(([at]) => darkness.values[at] < 0.3 * darkness.wall));
  const black = Array(3).fill(sheet.shade === "dark" ? 0 : 255);
  // Blur mixes wall with paper, and light and shade move both along a line from black.
  const fromPlain = [
    blend(sheet, paper, typical(walls)),
    blend(sheet, black, paper, 2),
    blend(sheet, [0, 0, 0], [255, 255, 255]),
  ];
  const tintAt = (at: number): number => Math.min(fromPlain[0](at), fromPlain[1](at), fromPlain[2](at));
  const tinted = maskOf(
    sheet,
    (at) => fromPlain[0](at) > LEAST_TINT && tintAt(at) > LEAST_TINT && !isInMargin(sheet, at),
  );
  const hasColoredWalls = walls.filter(([at]) => tinted[at]).length > 0.4 * walls.length;

  const markOf = ({ pixels }: Piece): Mark => {
    const strongest = Array.from(pixels.filter((_, i) => i % Math.ceil(pixels.length / 500) === 0));
    const rgb = typical(strongest.map((at) => [at, tintAt(at) ** 4]));
    const fromMark = blend(sheet, paper, rgb, 1.3);
    const flip = sheet.shade === "dark" ? 0 : 0xffffff;
    return {
      middle: middleOf(sheet, pixels),
      color: ((rgb[0] << 16) | (rgb[1] << 8) | rgb[2]) ^ flip,
      pixels: withRim(sheet, tinted, pixels).filter((at) => fromMark(at) <= Math.max(fromPlain[0](at), 12)),
    };
  };
  const isMark = (piece: Piece): boolean =>
    extentOf(piece) < 5 * sheet.corridor && (!hasColoredWalls || isSolid(sheet, piece));
  const pieces = piecesOf(sheet, tinted, "corners")
    .filter(({ pixels }) => pixels.length >= sheet.corridor ** 2 / 40)
    .sort((a, b) => b.pixels.length - a.pixels.length)
    .slice(0, MOST_MARKS);
  const isTrail = (piece: Piece): boolean =>
    !hasColoredWalls && !isMark(piece) && piece.pixels.length < tinted.length / 8;
  return { marks: pieces.filter(isMark).map(markOf), trails: pieces.filter(isTrail).map(markOf) };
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

/** Among coloured walls, only a round or square patch that is thicker than they are can be told for a mark. */
function isSolid(sheet: Sheet, piece: Piece): boolean {
  const extent = extentOf(piece);
  return extent > 2 * sheet.wall && piece.pixels.length > extent ** 2 / 2 && elongationOf(sheet, piece) < 2;
}

function withRim(sheet: Sheet, tinted: Mask, pixels: Int32Array): number[] {
  const radius = Math.max(1.5, Math.min(3, sheet.wall));
  const isEdge = (at: number): boolean =>
    [1, -1, sheet.width, -sheet.width].some((step) => !tinted[at + step]);
  return [
    ...new Set([...pixels, ...[...pixels].filter(isEdge).flatMap((at) => discAround(sheet, at, radius))]),
  ];
}
