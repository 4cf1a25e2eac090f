// Proposes lattices for a box of ink. Along either axis a maze is `count` cells at a regular pitch, with a
// line before each and after the last. So ink begins a whole number of pitches from the near side of the box,
// and ends a whole number from the far side. Tiles are the case where the lines have no thickness.
import { type Box, type Ink, scattered } from "./ink.js";

/** In pixels, which may be fractions. */
export interface Axis {
  /** Where the first line begins. */
  origin: number;
  pitch: number;
  /** How thick a line is. Blur can make it a little less than nothing. */
  line: number;
  count: number;
  /** Whether another count fits as well, and the cells are too small to tell by. */
  isDoubtful?: boolean;
}

export interface Lattice {
  x: Axis;
  y: Axis;
  /** Whether it was fitted inside the outer wall, and so can only be tiles. */
  isFromInside?: boolean;
}

/** The pixel at a place given in cells from the first line. */
export function pixelOn({ origin, pitch, line }: Axis, cells: number): number {
  return origin + line / 2 + cells * pitch;
}

/** As shares of the pitch. Walls about as thick as corridors are tiles, at half the pitch. */
const THINNEST_LINE = -0.17;
const THICKEST_LINE = 0.42;

/** Cells this large are not found by chance. */
export const SURE_PITCH = 6;
const ROOMY_PITCH = 4;
const COARSEST_TRIED = 6;
const SAMPLED_LINES = 400;
const SAMPLED_EDGES = 200;
/** These keep a long, thin picture from filling the heap, or taking minutes. */
const MOST_CELLS_A_SIDE = 65_536;
const MOST_PIXELS_A_SIDE = 8 * MOST_CELLS_A_SIDE;

/** A place where many lines of pixels go into ink, or come out of it. */
interface Edge {
  at: number;
  weight: number;
}

/** The likeliest first, which is the coarsest. Each still has to be checked against the pixels. */
export function* latticesIn(ink: Ink, box: Box): Generator<Lattice> {
  if (Math.max(box.right - box.left, box.bottom - box.top) <= MOST_PIXELS_A_SIDE) {
    const edges = [true, false].map((isAcross) => edgesIn(ink, box, isAcross));
    yield* paired(
      ink,
      edges.map(([begins, ends]) => axesIn(begins, ends)),
    );
    // Cropping or a border can make the outer wall thinner or thicker than the other tiles. The floor is regular still.
    const floors = edges.map(([begins, ends]) =>
      axesIn(ends.slice(0, -1), begins.slice(1)).filter((axis) => isTiles(axis, begins.length)),
    );
    for (const { x, y } of paired(ink, floors))
      yield { x: withOuterWall(x), y: withOuterWall(y), isFromInside: true };
  }
  if (ink.isCrisp) yield pixelLattice(box);
}

/** Few walls say too little about how many tiles lie between them. */
function isTiles({ pitch, line, count }: Axis, walls: number): boolean {
  return pitch > ROOMY_PITCH && count > 4 && walls > count / 3 && line < -THINNEST_LINE * pitch;
}

function withOuterWall({ origin, pitch, line, count }: Axis): Axis {
  return { origin: origin + line - pitch, pitch, line: -line, count: count + 2 };
}

/** The lattices that the axes across and down can make together. */
function paired(ink: Ink, [xs, ys]: Axis[][]): Lattice[] {
  const cellCount = ({ x, y }: Lattice): number => x.count * y.count;
  const misfit = (a: Axis, b: Axis): number => Math.abs(Math.log(a.pitch / b.pitch));
  const nearest = (axis: Axis, others: Axis[]): Axis =>
    others.reduce((best, other) => (misfit(axis, other) < misfit(axis, best) ? other : best));
  const square = [
    ...xs.slice(0, ys.length && COARSEST_TRIED).map((x) => ({ x, y: nearest(x, ys) })),
    ...ys.slice(0, xs.length && COARSEST_TRIED).map((y) => ({ x: nearest(y, xs), y })),
  ].filter(({ x, y }) => misfit(x, y) < 0.08 && nearest(x, ys) === y && nearest(y, xs) === x);
  // Few cells, or tiny ones, say too little about the pitch to show that the picture was stretched.
  const isSure = (axis?: Axis): boolean => axis !== undefined && axis.count > 3 && axis.pitch > ROOMY_PITCH;
  const stretched = isSure(xs[0]) && isSure(ys[0]) ? [{ x: xs[0], y: ys[0] }] : [];
  return (
    [...stretched, ...square]
      .filter(({ x, y }) => !ink.isShifted || Math.min(x.pitch, y.pitch) >= SURE_PITCH)
      // Exactly square cells are no accident.
      .filter(({ x, y }) => !(x.isDoubtful || y.isDoubtful) || misfit(x, y) < 0.002)
      .filter((one, i, all) => all.findIndex(({ x, y }) => x === one.x && y === one.y) === i)
      .sort((a, b) => cellCount(a) - cellCount(b))
  );
}

export function pixelLattice({ left, top, right, bottom }: Box): Lattice {
  const axis = (from: number, to: number): Axis => ({ origin: from, pitch: 1, line: 0, count: to - from });
  return { x: axis(left, right), y: axis(top, bottom) };
}

/** Every count of cells that the edges agree with, the least first. */
function axesIn(begins: readonly Edge[], ends: readonly Edge[]): Axis[] {
  if (begins.length === 0 || ends.length === 0) return [];
  const origin = begins[0].at;
  const length = ends[ends.length - 1].at - origin;
  const all = [
    ...begins.slice(1).map(({ at, weight }) => ({ at: at - origin, weight })),
    ...ends.slice(0, -1).map(({ at, weight }) => ({ at: origin + length - at, weight })),
  ];
  const offsets = scattered(0, all.length, SAMPLED_EDGES).map((i) => all[i]);
  const axes: (Axis & Fit)[] = [];
  for (let count = 1; count <= Math.min(length / 1.99, MOST_CELLS_A_SIDE); count++) {
    const { pitch, error } = fittedPitch(offsets, length / (count + (THINNEST_LINE + THICKEST_LINE) / 2));
    const line = length - count * pitch;
    if (line > THINNEST_LINE * pitch && line < THICKEST_LINE * pitch)
      axes.push({ origin, pitch, line, count, error });
  }
  // Along a corridor with few turnings, a count that is one out can fit too.
  const rivalsOf = (i: number): Fit[] =>
    [axes[i - 1], axes[i + 1]].filter((rival) => rival && Math.abs(rival.count / axes[i].count - 1) < 0.2);
  return axes.flatMap((axis, i) => {
    const close = rivalsOf(i).filter((rival) => rival.error < axis.error + 0.1);
    if (close.some((rival) => rival.error < axis.error - 0.1)) return [];
    return { ...axis, isDoubtful: close.some((rival) => Math.min(rival.pitch, axis.pitch) < SURE_PITCH) };
  });
}

interface Fit {
  pitch: number;
  /** How far an edge is from the lattice, on average. */
  error: number;
}

/** The pitch near `guess` that the offsets are multiples of, by least squares, or NaN if too many are not. */
function fittedPitch(offsets: readonly Edge[], guess: number): Fit {
  const refit = (pitch: number, tolerance: number): Fit & { agreeing: number } => {
    let [products, squares, errors, agreeing, total] = [0, 0, 0, 0, 0];
    for (const { at, weight } of offsets) {
      const steps = Math.round(at / pitch);
      const error = Math.abs(at - steps * pitch);
      total += weight;
      if (error > tolerance) continue;
      products += weight * steps * at;
      squares += weight * steps * steps;
      errors += weight * error;
      agreeing += weight;
    }
    return { pitch: products / squares, error: errors / agreeing, agreeing: agreeing / total };
  };
  const tolerance = Math.min(guess / 4, Math.max(1.1, guess / 10));
  const { pitch, error, agreeing } = refit(refit(guess, Infinity).pitch, tolerance);
  // Only a large cell has room for a mark or a letter, whose edges are off the lattice.
  return { pitch: agreeing >= (pitch > ROOMY_PITCH ? 0.85 : 0.98) ? pitch : NaN, error };
}

/** Where ink begins and where it ends, along one axis. */
function edgesIn(ink: Ink, box: Box, isAcross: boolean): Edge[][] {
  const { picture, tones, flip, threshold } = ink;
  const [first, last, from, to] = isAcross
    ? [box.top, box.bottom, box.left, box.right]
    : [box.left, box.right, box.top, box.bottom];
  const [lineStride, stride, size] = isAcross
    ? [picture.width, 1, picture.width]
    : [1, picture.width, picture.height];
  const tallies = [new Map<number, Edge>(), new Map<number, Edge>()];
  for (const line of scattered(first, last, SAMPLED_LINES)) {
    const toneAt = (at: number): number =>
      at >= 0 && at < size ? tones[line * lineStride + at * stride] ^ flip : 255;
    for (let at = from, wasInk = false; at <= to; at++) {
      const isInk = at < to && toneAt(at) < threshold;
      if (isInk === wasInk) continue;
      wasInk = isInk;
      // The greys on either side tell where between the two pixels the edge lies.
      const share = (threshold - toneAt(at - 1)) / (toneAt(at) - toneAt(at - 1));
      const tally = tallies[isInk ? 0 : 1];
      const edge = tally.get(at) ?? { at: 0, weight: 0 };
      edge.at += ((share >= 0 && share <= 1 ? at - 0.5 + share : at) - edge.at) / ++edge.weight;
      tally.set(at, edge);
    }
  }
  return tallies.map(merged);
}

/** Joins neighbours, since noise moves a blurred edge by a pixel. */
function merged(tally: Map<number, Edge>): Edge[] {
  const edges: Edge[] = [];
  for (const edge of [...tally.values()].sort((a, b) => a.at - b.at)) {
    const last = edges[edges.length - 1];
    if (last && edge.at - last.at < 1.3) {
      last.weight += edge.weight;
      last.at += ((edge.at - last.at) * edge.weight) / last.weight;
    } else edges.push(edge);
  }
  return edges;
}
