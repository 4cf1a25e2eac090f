// Proposes lattices for a box of ink, by pairing the counts of cells that fit across it and down it.
import type { Picture } from "../../../draw/picture.js";
import type { Color } from "../../../draw/style.js";
import {
  type Axis,
  axesIn,
  axesOfBlocks,
  axesOfCells,
  type Edge,
  edgesIn,
  MOST_CELLS_A_SIDE,
  pixelWithin,
  ROOMY_PITCH,
  SURE_PITCH,
  THINNEST_LINE,
} from "./axes.js";
import type { Box, Ink } from "./ink.js";

export interface Lattice {
  x: Axis;
  y: Axis;
  /** If it was fitted inside the outer wall, the kind of maze that this was done for. It fits no other kind. */
  insideWallOf?: "tiles" | "lines";
}

const COARSEST_TRIED = 6;
/** A longer box would take minutes. */
const MOST_PIXELS_A_SIDE = 8 * MOST_CELLS_A_SIDE;
/** How much a cell's width and height may differ, as a share, for it to be about square and exactly square. */
const [ABOUT_SQUARE, EXACTLY_SQUARE] = [0.08, 0.002];
/** So many tiles in a row do not fit by chance, however small they are. */
const MANY_TILES = 30;

/** The likeliest first, which is the coarsest. Each still has to be checked against the pixels. */
export function* latticesIn(ink: Ink, box: Box): Generator<Lattice> {
  if (Math.max(box.right - box.left, box.bottom - box.top) <= MOST_PIXELS_A_SIDE) {
    const [across, down] = [edgesIn(ink, box, true), edgesIn(ink, box, false)];
    const fit = (axesOf: typeof axesIn, insideWallOf?: Lattice["insideWallOf"]): Lattice[] =>
      paired(ink, axesOf(...across), axesOf(...down)).map((lattice) => ({ ...lattice, insideWallOf }));
    // Cropping, a border or a bolder pen can make the outer wall thinner or thicker than the other walls.
    const lined = [linesInsideWall, linesRoundFloor]
      .flatMap((axesOf) => fit(axesOf, "lines"))
      .filter(isAboutSquare);
    const [whole, walled] = [fit(axesIn), fit(tilesInsideWall, "tiles")];
    // Where the same tiles fill the box, a thick outer wall may be meant, so the lattice that has it goes first.
    const isTwin = ({ x, y }: Lattice): boolean =>
      whole.some((other) => misfit(x, other.x) + misfit(y, other.y) < ABOUT_SQUARE);
    yield* [...whole, ...lined, ...fit(axesOfBlocks), ...walled.filter((each) => !isTwin(each))].sort(
      coarsestFirst,
    );
    yield* walled.filter(isTwin).sort(coarsestFirst);
  }
  if (ink.isCrisp) yield pixelLattice(box);
}

/** The colour at a place given in cells. Whole numbers are their middles. */
export type ColorAt = (row: number, col: number) => Color;

export function colorsOn({ width, height, colorAt }: Picture, { x, y }: Lattice): ColorAt {
  return (row, col) => colorAt(pixelWithin(x, col + 0.5, width), pixelWithin(y, row + 0.5, height));
}

export function isAboutSquare({ x, y }: Lattice): boolean {
  return misfit(x, y) < ABOUT_SQUARE;
}

/** How far from square two axes make a cell. */
function misfit(a: Axis, b: Axis): number {
  return Math.abs(Math.log(a.pitch / b.pitch));
}

function coarsestFirst(a: Lattice, b: Lattice): number {
  return a.x.count * a.y.count - b.x.count * b.y.count;
}

/** Fits the inner walls alone, and adds the cell that lies between them and the outer wall at each end. */
function linesInsideWall(begins: readonly Edge[], ends: readonly Edge[]): Axis[] {
  return axesIn(begins.slice(1, -1), ends.slice(1, -1)).flatMap((inner) => {
    const { origin, pitch, line, count } = inner;
    const floor = [ends[0].at, begins[begins.length - 1].at] as const;
    const outerCells = [origin - floor[0], floor[1] - (origin + count * pitch + line)];
    const areCells = outerCells.every((width) => width > 0.6 * (pitch - line) && width < pitch + 1);
    return areCells && line > 0 && count > 1
      ? { ...inner, origin: origin - pitch, count: count + 2, floor }
      : [];
  });
}

/** Fits the cells' floor, as if it were blocks of ink. A mark near the outer wall does not mislead this. */
function linesRoundFloor(begins: readonly Edge[], ends: readonly Edge[]): Axis[] {
  return axesOfCells(ends.slice(0, -1), begins.slice(1)).map(({ origin, pitch, line, count }) => ({
    origin: origin + line,
    pitch,
    line: -line,
    count,
    floor: [origin, origin + count * pitch + line],
  }));
}

/** Fits the floor, as if it were the ink, and adds a tile of outer wall at each end. */
function tilesInsideWall(begins: readonly Edge[], ends: readonly Edge[]): Axis[] {
  // Few walls say too little about how many tiles lie between them.
  const isSure = ({ pitch, count }: Axis): boolean =>
    count > (pitch > ROOMY_PITCH ? 4 : MANY_TILES) && begins.length > count / 3;
  return axesIn(ends.slice(0, -1), begins.slice(1))
    .filter((axis) => isSure(axis) && axis.line < -THINNEST_LINE * axis.pitch)
    .map(({ origin, pitch, line, count }) => ({
      origin: origin + line - pitch,
      pitch,
      line: -line,
      count: count + 2,
    }));
}

/** The lattices that the axes across and down can make together. */
function paired(ink: Ink, xs: Axis[], ys: Axis[]): Lattice[] {
  const nearest = (axis: Axis, others: Axis[]): Axis =>
    others.reduce((best, other) => (misfit(axis, other) < misfit(axis, best) ? other : best));
  const square = [
    ...xs.slice(0, ys.length && COARSEST_TRIED).map((x) => ({ x, y: nearest(x, ys) })),
    ...ys.slice(0, xs.length && COARSEST_TRIED).map((y) => ({ x: nearest(y, xs), y })),
  ].filter(({ x, y }) => misfit(x, y) < ABOUT_SQUARE && nearest(x, ys) === y && nearest(y, xs) === x);
  // Few cells, or tiny ones, say too little about the pitch to show that the picture was stretched.
  const isSure = (axis?: Axis): boolean => axis !== undefined && axis.count > 3 && axis.pitch > ROOMY_PITCH;
  const stretched = isSure(xs[0]) && isSure(ys[0]) ? [{ x: xs[0], y: ys[0] }] : [];
  return (
    [...stretched, ...square]
      .filter(({ x, y }) => !ink.isShifted || Math.min(x.pitch, y.pitch) >= SURE_PITCH)
      // Exactly square cells are no accident.
      .filter(({ x, y }) => !(x.isDoubtful || y.isDoubtful) || misfit(x, y) < EXACTLY_SQUARE)
      .filter((one, i, all) => all.findIndex(({ x, y }) => x === one.x && y === one.y) === i)
  );
}

export function pixelLattice({ left, top, right, bottom }: Box): Lattice {
  const axis = (from: number, to: number): Axis => ({ origin: from, pitch: 1, line: 0, count: to - from });
  return { x: axis(left, right), y: axis(top, bottom) };
}
