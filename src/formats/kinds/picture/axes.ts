// Counts the cells along one axis of a box of ink. A maze is `count` cells at a regular pitch, with a line before each
// and after the last. So ink begins a whole number of pitches from the near side of the box, and ends a whole number
// from the far side. Tiles are the case where the lines have no thickness.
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
  /** Where the floor begins and ends, if the outer wall is not as thick as the other lines. */
  floor?: readonly [from: number, to: number];
}

/** The pixel at a place given in cells from the first line. */
export function pixelOn({ origin, pitch, line }: Axis, cells: number): number {
  return origin + line / 2 + cells * pitch;
}

/** The whole pixel there, or the nearest in the picture: a cell of an outer wall that is cropped may lie off it. */
export function pixelWithin(axis: Axis, cells: number, length: number): number {
  return Math.max(0, Math.min(length - 1, Math.floor(pixelOn(axis, cells))));
}

/** How many pixels lie before the first cell, and after the last. */
export function marginsOf(axis: Axis, length: number): [number, number] {
  return [pixelOn(axis, 0), length - pixelOn(axis, axis.count)];
}

/** How far from the edge of the picture a lattice may end and still be said to reach it, in pixels. */
export const EDGE_SLACK = 1.5;

/** As shares of the pitch. Walls about as thick as corridors are tiles, at half the pitch. */
export const THINNEST_LINE = -0.17;
const THICKEST_LINE = 0.42;
/** Where each tile of wall is a block that stands apart, the gap between two is a line of less than nothing. */
const WIDEST_GAP = -0.4;

/** Cells this large are not found by chance. */
export const SURE_PITCH = 6;
/** A larger cell has room for a mark or a letter, whose edges are off the lattice. */
export const ROOMY_PITCH = 4;
/** The share of the edges that must lie on the lattice, with roomy cells and without. */
const [ROOMY_AGREEMENT, TIGHT_AGREEMENT] = [0.85, 0.98];
/** Two counts fit equally well if their errors differ by less than this, in pixels. */
const SAME_ERROR = 0.1;
/** Noise moves a blurred edge by up to this many pixels. */
const EDGE_JITTER = 1.3;
const LEAST_BLOCKS = 7;
const SAMPLED_LINES = 400;
const SAMPLED_EDGES = 200;
/** It keeps a long, thin picture from filling the heap. */
export const MOST_CELLS_A_SIDE = 65_536;

/** A place where many lines of pixels go into ink, or come out of it. */
export interface Edge {
  at: number;
  weight: number;
}

/** Every count of cells that the edges agree with, the least first. */
export function axesIn(begins: readonly Edge[], ends: readonly Edge[]): Axis[] {
  return axesWithLines(begins, ends, THINNEST_LINE, THICKEST_LINE);
}

/** The same for blocks with wide gaps between them, as a terminal prints ■. */
export function axesOfBlocks(begins: readonly Edge[], ends: readonly Edge[]): Axis[] {
  // Each row or column of blocks has edges of its own, since the outer wall crosses it.
  return axesWithLines(begins, ends, WIDEST_GAP, THINNEST_LINE).filter(
    ({ count, pitch }) => count >= LEAST_BLOCKS && count <= begins.length && pitch >= SURE_PITCH,
  );
}

/** The same for the floor of cells, where the gaps are thin walls. */
export function axesOfCells(begins: readonly Edge[], ends: readonly Edge[]): Axis[] {
  return axesWithLines(begins, ends, WIDEST_GAP, 0).filter(({ count, line }) => count > 2 && line < -0.5);
}

function axesWithLines(
  begins: readonly Edge[],
  ends: readonly Edge[],
  thinnest: number,
  thickest: number,
): Axis[] {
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
    const { pitch, error } = fittedPitch(offsets, length / (count + (thinnest + thickest) / 2));
    const line = length - count * pitch;
    if (line > thinnest * pitch && line < thickest * pitch) axes.push({ origin, pitch, line, count, error });
  }
  // Along a corridor with few turnings, a count that is one out can fit too.
  const rivalsOf = (i: number): Fit[] =>
    [axes[i - 1], axes[i + 1]].filter((rival) => rival && Math.abs(rival.count / axes[i].count - 1) < 0.2);
  return axes.flatMap((axis, i) => {
    const close = rivalsOf(i).filter((rival) => rival.error < axis.error + SAME_ERROR);
    if (close.some((rival) => rival.error < axis.error - SAME_ERROR)) return [];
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
  return {
    pitch: agreeing >= (pitch > ROOMY_PITCH ? ROOMY_AGREEMENT : TIGHT_AGREEMENT) ? pitch : NaN,
    error,
  };
}

/** Where ink begins and where it ends, along one axis. */
export function edgesIn(ink: Ink, box: Box, isAcross: boolean): [begins: Edge[], ends: Edge[]] {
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
  return [merged(tallies[0]), merged(tallies[1])];
}

/** Joins the edges that only noise keeps apart. */
function merged(tally: Map<number, Edge>): Edge[] {
  const edges: Edge[] = [];
  for (const edge of [...tally.values()].sort((a, b) => a.at - b.at)) {
    const last = edges[edges.length - 1];
    if (last && edge.at - last.at < EDGE_JITTER) {
      last.weight += edge.weight;
      last.at += ((edge.at - last.at) * edge.weight) / last.weight;
    } else edges.push(edge);
  }
  return edges;
}
