// A quick look along a few rows and columns. It spares a large photo the search for a lattice, and says why there is none.
import type { Picture } from "../../../draw/picture.js";
import { contrast, toneOf } from "./color.js";
import { scattered, VISIBLE } from "./ink.js";

export interface Glance {
  /** Whether edges line up both down and across the picture, as the walls of any lattice do. */
  isUpright: boolean;
  /** The most edges that one row or column crosses. */
  mostEdges: number;
  /** Whether its edges meet at right angles, however the picture is turned. */
  isSquare: boolean;
  /** Whether it has no one colour of paper. */
  isShaded: boolean;
}

const SAMPLED_LINES = 200;
const LONGEST_LINE = 10_000;
const SAMPLED_EDGES = 5000;
const LEAST_SQUARENESS = 0.3;

export function glanceAt(picture: Picture): Glance {
  const { width, height, colorAt } = picture;
  const edges: [number, number][] = [];
  let mostEdges = 0;
  const linesUp = [true, false].map((isAcross) => {
    const [length, count] = isAcross ? [width, height] : [height, width];
    const lines = scattered(0, count, SAMPLED_LINES);
    const tally = new Uint16Array(Math.min(length, LONGEST_LINE));
    for (const line of lines) {
      const found = edgesAlong(tally.length, (at) => (isAcross ? colorAt(at, line) : colorAt(line, at)));
      for (const at of found) tally[at]++;
      for (const i of scattered(0, found.length, 50))
        edges.push(isAcross ? [found[i], line] : [line, found[i]]);
      mostEdges = Math.max(mostEdges, found.length);
    }
    const mean = tally.reduce((sum, each) => sum + each, 0) / tally.length;
    const peak = tally.reduce((most, each, at) => Math.max(most, each + (tally[at + 1] ?? 0)), 0);
    // An outer wall puts an edge at one place on a third of the lines, or on far more of them than chance would.
    return peak > Math.min(0.35 * lines.length, 0.07 * lines.length + 5 * mean);
  });
  const some = scattered(0, edges.length, SAMPLED_EDGES).map((i) => edges[i]);
  return {
    isUpright: linesUp.every(Boolean),
    mostEdges,
    isSquare: squarenessOf(picture, some) > LEAST_SQUARENESS,
    isShaded: isShaded(picture),
  };
}

/** The places where the colour changes most steeply. */
function edgesAlong(length: number, colorAt: (at: number) => number): number[] {
  const colors = Int32Array.from({ length }, (_, at) => colorAt(at));
  const steps = colors.map((color, at) => (at > 0 ? contrast(colors[at - 1], color) : 0));
  const found: number[] = [];
  for (let at = 1; at < length; at++) {
    const [before, after] = [steps[at - 1], steps[at + 1] ?? 0];
    if (before + steps[at] + after > VISIBLE && steps[at] >= before && steps[at] >= after) found.push(at);
  }
  return found;
}

/**
 * From 1 if all edges meet at right angles, to 0 if they run every way. Four times an edge's angle is the same for
 * all four sides of a square, so for a lattice these add up.
 */
function squarenessOf({ width, height, colorAt }: Picture, edges: readonly [number, number][]): number {
  const reach = Math.max(2, Math.round(Math.max(width, height) / 800));
  let [cosines, sines, total] = [0, 0, 0];
  for (const [x, y] of edges) {
    if (x < reach || y < reach || x + reach >= width || y + reach >= height) continue;
    let [across, down] = [0, 0];
    for (let by = -reach; by <= reach; by++) {
      const weight = reach + 1 - Math.abs(by);
      for (let out = 1; out <= reach; out++) {
        across += weight * (toneOf(colorAt(x + out, y + by)) - toneOf(colorAt(x - out, y + by)));
        down += weight * (toneOf(colorAt(x + by, y + out)) - toneOf(colorAt(x + by, y - out)));
      }
    }
    const [angle, strength] = [4 * Math.atan2(down, across), Math.hypot(across, down)];
    cosines += strength * Math.cos(angle);
    sines += strength * Math.sin(angle);
    total += strength;
  }
  return total === 0 ? 1 : Math.hypot(cosines, sines) / total;
}

/** Whether no colour covers a third of it. */
function isShaded({ width, height, colorAt }: Picture): boolean {
  const colors = scattered(0, width * height, 400).map((at) => colorAt(at % width, Math.floor(at / width)));
  return colors.every(
    (color) => colors.filter((other) => contrast(color, other) < 8).length < colors.length / 3,
  );
}
