// Finds the maze among margins, captions, frames and toolbars, by cutting the picture along blank lines.
import { type Box, countInk, type Ink } from "./ink.js";

type Band = [from: number, to: number];

/** How deep the search goes, and how many of the widest parts it follows at each cut. */
const MOST_CUTS = 8;
const MOST_PARTS = 6;
/** More are a pattern and not a layout, so they count as one. */
const MOST_BANDS = 1000;
const LEAST_RULED_LINES = 3;

/** Offers `read` each part that may be a maze, the outermost first, and returns all that it accepts. */
export function searchRegions<Found>(
  ink: Ink,
  read: (box: Box, isWhole: boolean) => Found | undefined,
): Found[] {
  const { width, height } = ink.picture;
  const offered = new Set<string>();

  /** With `blankIsInk` it looks for a panel of paper inside a dark frame, and offers nothing until it has one. */
  function search(outer: Box, blankIsInk: boolean, cuts: number): Found[] {
    const [down, across] = [true, false].map((isDown) => bandsOf(ink, outer, isDown, blankIsInk));
    if (down.length === 0 || cuts > MOST_CUTS) return [];
    const [[top, bottom], [left, right]] = [down, across].map((bands) => [
      bands[0][0],
      bands[bands.length - 1][1],
    ]);
    const box = { left, top, right, bottom };
    // A letter or an icon can look like a tiny maze.
    if (cuts > 0 && (right - left) * (bottom - top) < (width * height) / 100) return [];
    const name = Object.values(box).join();
    if (!blankIsInk && !offered.has(name)) {
      offered.add(name);
      const found = read(box, cuts === 0);
      if (found) return [found];
    }
    // What cannot be cut apart may be a frame or a panel, with the maze inside.
    if (down.length === 1 && across.length === 1) return search(box, !blankIsInk, cuts + 1);
    // Buttons beside the tiles hide their ruling, so the wide gap between the two must be cut first.
    const [gapDown, gapAcross] = [down, across].map((bands) => Math.max(0, ...gapsBetween(bands)));
    const isCutDown = blankIsInk ? gapDown >= gapAcross : down.length > 1;
    const parts = isCutDown
      ? widest(down).map(([top, bottom]) => ({ ...box, top, bottom }))
      : widest(across).map(([left, right]) => ({ ...box, left, right }));
    return parts.flatMap((part) => search(part, blankIsInk, cuts + 1));
  }

  return search({ left: 0, top: 0, right: width, bottom: height }, false, 0);
}

/** Trims what sticks out past the outer wall, if anything does. At a corner that is more maze, so it gives up. */
export function withoutArrows(ink: Ink, box: Box): Box | undefined {
  const firstWall = (from: number, to: number, inkShare: (at: number) => number): number => {
    const step = Math.sign(to - from);
    for (let at = from; 4 * Math.abs(at - from) < Math.abs(to - from); at += step)
      if (inkShare(at) > 0.5) return at;
    return from;
  };
  const inRow = (y: number): number => countInk(ink, box.left, y, box.right, y + 1) / (box.right - box.left);
  const inColumn = (x: number): number =>
    countInk(ink, x, box.top, x + 1, box.bottom) / (box.bottom - box.top);
  const [top, bottom] = [
    firstWall(box.top, box.bottom, inRow),
    firstWall(box.bottom - 1, box.top, inRow) + 1,
  ];
  const [left, right] = [
    firstWall(box.left, box.right, inColumn),
    firstWall(box.right - 1, box.left, inColumn) + 1,
  ];
  if (top === box.top && bottom === box.bottom && left === box.left && right === box.right) return undefined;
  const inkOutside = (x: number, y: number): number =>
    countInk(ink, x, box.top, x + 1, top) +
    countInk(ink, x, bottom, x + 1, box.bottom) +
    countInk(ink, box.left, y, left, y + 1) +
    countInk(ink, right, y, box.right, y + 1);
  return inkOutside(left, top) + inkOutside(right - 1, bottom - 1) === 0
    ? { left, top, right, bottom }
    : undefined;
}

/** A part under a third of the widest is a caption or a toolbar. */
function widest(bands: Band[]): Band[] {
  const sorted = bands.sort((a, b) => sizeOf(b) - sizeOf(a)).slice(0, MOST_PARTS);
  return sorted.filter((band) => 3 * sizeOf(band) >= sizeOf(sorted[0]));
}

/** The runs of rows, or of columns, that are not blank. */
function bandsOf(
  { picture, tones, flip, threshold }: Ink,
  box: Box,
  isDown: boolean,
  blankIsInk: boolean,
): Band[] {
  const [first, last, from, to] = isDown
    ? [box.top, box.bottom, box.left, box.right]
    : [box.left, box.right, box.top, box.bottom];
  const [lineStride, stride] = isDown ? [picture.width, 1] : [1, picture.width];
  const bands: Band[] = [];
  for (let line = first; line < last; line++) {
    let at = from;
    while (at < to && (tones[line * lineStride + at * stride] ^ flip) < threshold === blankIsInk) at++;
    if (at === to) continue;
    const band = bands[bands.length - 1];
    if (band && (band[1] === line || bands.length > MOST_BANDS)) band[1] = line + 1;
    else bands.push([line, line + 1]);
  }
  if (bands.length > MOST_BANDS) return [[bands[0][0], bands[MOST_BANDS][1]]];
  return blankIsInk ? joinedAcrossRuling(bands) : bands;
}

/** Lines that are ruled between tiles cut a panel into bands of one size. Nothing is parted by a line that thin. */
function joinedAcrossRuling(bands: readonly Band[]): Band[] {
  const gaps = gapsBetween(bands);
  const isBetweenTiles = (gap: number, i: number): boolean =>
    4 * gap < sizeOf(bands[i]) && Math.abs(sizeOf(bands[i]) - sizeOf(bands[i + 1])) <= 2;
  const ruled = gaps.filter(isBetweenTiles);
  const ruling = ruled.length < LEAST_RULED_LINES ? 0 : Math.max(...ruled);
  const joined: Band[] = [];
  for (const [i, [from, to]] of bands.entries()) {
    if (i > 0 && gaps[i - 1] <= ruling) joined[joined.length - 1][1] = to;
    else joined.push([from, to]);
  }
  return joined;
}

function gapsBetween(bands: readonly Band[]): number[] {
  return bands.slice(1).map(([from], i) => from - bands[i][1]);
}

function sizeOf([from, to]: Band): number {
  return to - from;
}
