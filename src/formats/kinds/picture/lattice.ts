// Proposes lattices for a box of ink, by pairing the counts of cells that fit across it and down it.
import type { Picture } from "../../../draw/picture.js";
import type { Color } from "../../../draw/style.js";
import {
  type Axis,
  axesIn,
  BLUR,
  type Edges,
  edgesIn,
  MOST_CELLS_A_SIDE,
  pixelOn,
  ROOMY_PITCH,
  recounted,
  SURE_PITCH,
} from "./axes.js";
import { type Box, type Ink, lengthOf } from "./ink.js";

export type Kind = "lines" | "tiles" | "ruled tiles";

export interface Lattice {
  x: Axis;
  y: Axis;
  /** If it was fitted to only some of the edges, the kind of maze that this was done for. It must have an outer wall. */
  onlyFor?: Kind;
  /** Whether it was fitted without the hairlines, which must then be a trail over the tiles. */
  hasTrail?: boolean;
}

const COARSEST_TRIED = 6;
/** A longer box would take minutes. */
const MOST_PIXELS_A_SIDE = 8 * MOST_CELLS_A_SIDE;
/** How much a cell's width and height may differ, as a share, for it to be about square and exactly square. */
const [ABOUT_SQUARE, EXACTLY_SQUARE] = [0.08, 0.002];
/** So many tiles in a row do not fit by chance, however small they are. */
const MANY_TILES = 30;
const LEAST_BLOCKS = 7;
/** A hairline is thinner than this, in pixels. */
export const HAIRLINE = 3;

/** The likeliest first, which is the coarsest. Each still has to be checked against the pixels. */
export function* latticesIn(ink: Ink, box: Box): Generator<Lattice> {
  if (box.every((span) => lengthOf(span) <= MOST_PIXELS_A_SIDE)) {
    const [across, down] = [0, 1].map((axis) => proposalsFor(edgesIn(ink, box, axis)));
    const lattices = across.flatMap(({ axes, ...terms }, i) =>
      paired(ink, axes, down[i].axes).map((lattice) => ({ ...lattice, ...terms })),
    );
    // Of two with about the same cells, the one that fills the box goes first.
    const coarseness = ({ x, y, onlyFor }: Lattice): number =>
      x.pitch * y.pitch * (onlyFor ? 1 : 1 + 2 * ABOUT_SQUARE);
    yield* lattices
      .filter((lattice) => lattice.onlyFor !== "lines" || isAboutSquare(lattice))
      .sort((a, b) => coarseness(b) - coarseness(a));
  }
  if (ink.isCrisp) yield pixelLattice(box);
}

/**
 * Cropping, a border or a bolder pen can make the outer wall thinner or thicker than the rest. So the cells are
 * counted from its outer face, from its inner face, and from the first walls inside it. A trail over tiles adds edges
 * that are off their lattice, so those are counted without the hairlines too.
 */
function proposalsFor(edges: Edges): { axes: Axis[]; onlyFor?: Kind; hasTrail?: boolean }[] {
  const peeled = ([begins, ends]: Edges): Edges => [ends.slice(0, -1), begins.slice(1)];
  const [{ length }, [floorBegins, floorEnds]] = [edges[0], peeled(edges)];
  const floor = [floorBegins[0]?.at, floorEnds.at(-1)?.at as number] as const;
  // Each row or column of blocks has edges of its own, since the outer wall crosses it.
  const whole = axesIn(edges).filter(
    ({ count, pitch, line }) =>
      line > -BLUR * pitch || (count >= LEAST_BLOCKS && count <= length && pitch >= SURE_PITCH),
  );
  // The floor is fitted as if it were the ink, which turns a line into a gap.
  const turned = (axis: Axis): Axis => ({ ...axis, origin: axis.origin + axis.line, line: -axis.line });
  const ofFloor = axesIn(peeled(edges)).map(turned);
  const ofInnerWalls = axesIn(peeled(peeled(edges))).filter(({ origin, pitch, line, count }) =>
    [origin - floor[0], floor[1] - (origin + count * pitch + line)].every(
      (width) => width > 0.6 * (pitch - line) && width < pitch + 1,
    ),
  );
  const withRing = (axis: Axis): Axis => recounted(axis, -1, axis.count + 2);
  // Small cells between thick lines would fit tiles that a trail has spoilt.
  const isLined = ({ count, pitch, line }: Axis): boolean =>
    count > 2 && line > 0.5 && (3 * line < pitch || pitch > 2 * SURE_PITCH);
  const lined = (axes: Axis[]): Axis[] => axes.filter(isLined).map((axis) => ({ ...axis, floor }));
  // Few walls say too little about how many tiles lie between them.
  const tiled = ofFloor.filter(
    ({ pitch, line, count }) =>
      Math.abs(line) < BLUR * pitch && count > (pitch > ROOMY_PITCH ? 4 : MANY_TILES) && count < 3 * length,
  );
  const underTrail = axesIn(withoutHairlines(edges)).filter(
    ({ pitch, count, line }) => pitch > 3 * HAIRLINE && count > 4 && Math.abs(line) < BLUR * pitch,
  );
  return [
    { axes: whole },
    { axes: lined(ofInnerWalls.map(withRing)), onlyFor: "lines" },
    { axes: lined(ofFloor), onlyFor: "lines" },
    { axes: tiled.map(withRing), onlyFor: "tiles" },
    { axes: underTrail, onlyFor: "tiles", hasTrail: true },
  ];
}

/** Without the places where ink begins and about as much of it ends again at once. */
function withoutHairlines(edges: Edges): Edges {
  const [begins, ends] = edges.map((own, i) => {
    const opposite = new Map(edges[1 - i].map(({ at, weight }) => [Math.round(at), weight]));
    return own.filter(({ at, weight }) =>
      [-2, -1, 0, 1, 2].every((by) => 2 * (opposite.get(Math.round(at) + by) ?? 0) <= weight),
    );
  });
  return [begins, ends];
}

/** The lattices that the axes across and down can make together. */
function paired(ink: Ink, xs: Axis[], ys: Axis[]): Lattice[] {
  if (xs.length === 0 || ys.length === 0) return [];
  const nearest = (axis: Axis, others: Axis[]): Axis =>
    others.reduce((best, other) => (misfit(axis, other) < misfit(axis, best) ? other : best));
  const square = [
    ...new Set([...xs.slice(0, COARSEST_TRIED), ...ys.slice(0, COARSEST_TRIED).map((y) => nearest(y, xs))]),
  ]
    .map((x) => ({ x, y: nearest(x, ys) }))
    .filter((lattice) => isAboutSquare(lattice) && nearest(lattice.y, xs) === lattice.x);
  // Few cells, or tiny ones, say too little about the pitch to show that the picture was stretched.
  const coarsest = { x: xs[0], y: ys[0] };
  const isStretched =
    !isAboutSquare(coarsest) && [xs[0], ys[0]].every(({ count, pitch }) => count > 3 && pitch > ROOMY_PITCH);
  return (
    (isStretched ? [coarsest, ...square] : square)
      .filter(({ x, y }) => !ink.isShifted || Math.min(x.pitch, y.pitch) >= SURE_PITCH)
      // Exactly square cells are no accident.
      .filter(({ x, y }) => !(x.isDoubtful || y.isDoubtful) || misfit(x, y) < EXACTLY_SQUARE)
  );
}

export function isAboutSquare({ x, y }: Lattice): boolean {
  return misfit(x, y) < ABOUT_SQUARE;
}

/** How far from square two axes make a cell. */
function misfit(a: Axis, b: Axis): number {
  return Math.abs(Math.log(a.pitch / b.pitch));
}

export function pixelLattice(box: Box): Lattice {
  const [x, y] = box.map(([from, to]) => ({ origin: from, pitch: 1, line: 0, count: to - from }));
  return { x, y };
}

/** The colour at a place given in cells. Whole numbers are their middles. */
export type ColorAt = (row: number, col: number) => Color;

/** A cell of an outer wall that is cropped may lie off the picture, and then has the colour of the nearest pixel. */
export function colorsOn({ width, height, colorAt }: Picture, { x, y }: Lattice): ColorAt {
  const pixel = (axis: Axis, cell: number, length: number): number =>
    Math.max(0, Math.min(length - 1, Math.floor(pixelOn(axis, cell + 0.5))));
  return (row, col) => colorAt(pixel(x, col, width), pixel(y, row, height));
}
