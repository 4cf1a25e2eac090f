// Counts the cells along one axis of a box of ink. A maze is `count` cells at a regular pitch, with a line before each
// and after the last. So ink begins a whole number of pitches from the near side of the box, and ends a whole number
// from the far side. Tiles are the case where the lines have no thickness, and blocks that stand apart have less.
import { type Box, type Ink, lengthOf, type Span, scattered, stridesOf, wholeOf } from "./ink.js";

/** In pixels, which may be fractions. */
export interface Axis {
  /** Where the first line begins. */
  origin: number;
  pitch: number;
  /** How thick a line is. */
  line: number;
  count: number;
  /** Whether another count fits as well, and the cells are too small to tell by. */
  isDoubtful?: boolean;
  /** Where the floor begins and ends, if the outer wall is not as thick as the other lines. */
  floor?: Span;
}

/** The pixel at a place given in cells from the first line. */
export function pixelOn({ origin, pitch, line }: Axis, cells: number): number {
  return origin + line / 2 + cells * pitch;
}

/** The same cells, counted from another first one. */
export function recounted(axis: Axis, first: number, count: number): Axis {
  return { ...axis, origin: axis.origin + first * axis.pitch, count };
}

/** As a share of the pitch, either way. Walls about as thick as corridors are tiles, at half the pitch. */
const THICKEST_LINE = 0.42;
/** Blur can move the edges of a tile by this share of it. */
export const BLUR = 0.17;
/** Cells this large are not found by chance. */
export const SURE_PITCH = 6;
/** A larger cell has room for a mark or a letter, whose edges are off the lattice. */
export const ROOMY_PITCH = 4;
/** The share of the edges that may lie off the lattice, with roomy cells and without. */
const [ROOMY_STRAYS, TIGHT_STRAYS] = [0.15, 0.02];
/** Two counts fit equally well if their errors differ by less than this, in pixels. */
const SAME_ERROR = 0.1;
/** Noise moves a blurred edge by up to this many pixels. */
const EDGE_JITTER = 1.3;
const [SAMPLED_LINES, SAMPLED_EDGES] = [400, 200];
/** It keeps a long, thin picture from filling the heap. */
export const MOST_CELLS_A_SIDE = 65_536;

/** A place where many lines of pixels go into ink, or come out of it. */
interface Edge {
  at: number;
  weight: number;
}

export type Edges = readonly [begins: Edge[], ends: Edge[]];

/** Every count of cells that the edges agree with, the least first. */
export function axesIn([begins, ends]: Edges): Axis[] {
  if (begins.length === 0 || ends.length === 0) return [];
  const origin = begins[0].at;
  const length = ends[ends.length - 1].at - origin;
  const all = [
    ...begins.slice(1).map(({ at, weight }) => ({ at: at - origin, weight })),
    ...ends.slice(0, -1).map(({ at, weight }) => ({ at: origin + length - at, weight })),
  ];
  const offsets = scattered(0, all.length, SAMPLED_EDGES).map((i) => all[i]);
  const axes: (Axis & { error: number })[] = [];
  for (let count = 1; count <= Math.min(length / 1.99, MOST_CELLS_A_SIDE); count++) {
    const guess = length / (count + 0.1);
    const tolerance = Math.min(guess / 4, Math.max(1.1, guess / 10));
    const { pitch, error, strays } = refit(offsets, refit(offsets, guess, length).pitch, tolerance);
    const line = length - count * pitch;
    if (
      strays <= (pitch > ROOMY_PITCH ? ROOMY_STRAYS : TIGHT_STRAYS) &&
      Math.abs(line) < THICKEST_LINE * pitch
    )
      axes.push({ origin, pitch, line, count, error });
  }
  // Along a corridor with few turnings, a count that is one out can fit too.
  return axes.flatMap((axis, i) => {
    const rivals = [axes[i - 1], axes[i + 1]].filter(
      (rival) =>
        rival && Math.abs(rival.count / axis.count - 1) < 0.2 && rival.error < axis.error + SAME_ERROR,
    );
    if (rivals.some((rival) => rival.error < axis.error - SAME_ERROR)) return [];
    return { ...axis, isDoubtful: rivals.some((rival) => Math.min(rival.pitch, axis.pitch) < SURE_PITCH) };
  });
}

/** The pitch near `guess` that the offsets are multiples of, by least squares. Those beyond the tolerance are strays. */
function refit(
  offsets: readonly Edge[],
  guess: number,
  tolerance: number,
): { pitch: number; error: number; strays: number } {
  const sums = { products: 0, squares: 0, errors: 0, agreeing: 0, all: 0 };
  for (const { at, weight } of offsets) {
    const steps = Math.floor(at / guess + 0.5);
    const error = Math.abs(at - steps * guess);
    sums.all += weight;
    if (error > tolerance) continue;
    sums.products += weight * steps * at;
    sums.squares += weight * steps * steps;
    sums.errors += weight * error;
    sums.agreeing += weight;
  }
  const { products, squares, errors, agreeing, all } = sums;
  return { pitch: products / squares, error: errors / agreeing, strays: 1 - agreeing / all };
}

/** Where ink begins and where it ends, along one axis. */
export function edgesIn(ink: Ink, box: Box, axis: number): Edges {
  const { tones, flip, threshold } = ink;
  const [from, to] = box[axis];
  const size = lengthOf(wholeOf(ink.picture)[axis]);
  const [stride, lineStride] = stridesOf(ink, axis);
  const tallies = [0, 1].map(() => Array.from({ length: to - from + 1 }, () => ({ at: 0, weight: 0 })));
  for (const line of scattered(...box[1 - axis], SAMPLED_LINES)) {
    let before = from > 0 ? tones[line * lineStride + (from - 1) * stride] ^ flip : 255;
    for (let at = from, wasInk = false; at <= to; at++) {
      const tone = at < size ? tones[line * lineStride + at * stride] ^ flip : 255;
      if (wasInk !== (at < to && tone < threshold)) {
        // The greys on either side tell where between the two pixels the edge lies.
        const share = (threshold - before) / (tone - before);
        const edge = tallies[+wasInk][at - from];
        edge.at += ((share >= 0 && share <= 1 ? at - 0.5 + share : at) - edge.at) / ++edge.weight;
        wasInk = !wasInk;
      }
      before = tone;
    }
  }
  return [merged(tallies[0]), merged(tallies[1])];
}

/** Joins the edges that only noise keeps apart. */
function merged(tally: readonly Edge[]): Edge[] {
  const edges: Edge[] = [];
  for (const edge of tally.filter(({ weight }) => weight > 0)) {
    const last = edges[edges.length - 1];
    if (last && edge.at - last.at < EDGE_JITTER) {
      last.weight += edge.weight;
      last.at += ((edge.at - last.at) * edge.weight) / last.weight;
    } else edges.push(edge);
  }
  return edges;
}
