import { cellName } from "../../maze/direction.js";
import { cellAt, EAST, type Grid, SOLID, SOUTH } from "../../maze/grid.js";
import { LIMITS } from "../../maze/limits.js";
import type { Reading } from "../format.js";

/** A run of adjacent openings in the outer wall: the cells at it, in reading order. */
export type Gap = number[];

export interface Edge {
  length: number;
  openings: number;
  /** Only as many as could be exits. */
  gaps: Gap[];
}

const SIDE_NAMES = ["top", "right", "bottom", "left"];

/** The four sides of the outer wall. Call it before the doors are settled, which walls the gaps up. */
export function edgesOf({ grid, kind }: Reading): Edge[] {
  const { rows, cols, cells } = grid;
  return [0, cols - 1, (rows - 1) * cols, 0].map((first, side) => {
    const [length, stride, along] = side % 2 === 0 ? [cols, 1, EAST] : [rows, cols, SOUTH];
    const gaps: Gap[] = [];
    let openings = 0;
    for (let i = 0, at = first; i < length; i++, at += stride) {
      const isOpen = kind === "tiles" ? !(cells[at] & SOLID) : cells[at] & (1 << side);
      if (!isOpen || ++openings > LIMITS.marks) continue;
      const last = gaps.at(-1);
      // Two openings with a wall between their cells lead to different places.
      if (last?.at(-1) === at - stride && cells[at - stride] & along) last.push(at);
      else gaps.push([at]);
    }
    return { length, openings, gaps };
  });
}

const sum = (numbers: readonly number[]): number => numbers.reduce((total, each) => total + each, 0);

/** All gaps in reading order, or none if the border is not mostly wall. A gap round a corner is one gap. */
export function gapsOf(edges: readonly Edge[]): Gap[] {
  const openings = sum(edges.map((edge) => edge.openings));
  if (openings > LIMITS.marks || openings * 2 >= sum(edges.map((edge) => edge.length))) return [];
  const gapAt = new Map<number, Gap>();
  for (const gap of edges.flatMap((edge) => edge.gaps)) {
    const touching = [gap[0], gap[gap.length - 1]].flatMap((end) => gapAt.get(end) ?? []);
    const whole = [...new Set([...gap, ...touching])].sort((a, b) => a - b);
    for (const at of whole) gapAt.set(at, whole);
  }
  return [...new Set(gapAt.values())].sort((a, b) => a[0] - b[0]);
}

/** Describes a side that is so open that part of the maze may be missing. Openings at marked cells are fine. */
export function raggedEdge(grid: Grid, edges: readonly Edge[], marked: Set<number>): string | undefined {
  for (const [side, edge] of edges.entries()) {
    const gaps = edge.gaps.filter((gap) => !gap.some((at) => marked.has(at)));
    const open = sum(gaps.map((gap) => gap.length));
    // A cut through a maze leaves many small gaps, where an entrance is one.
    const suspectShare = gaps.length > 3 ? 1 / 5 : gaps.length > 1 ? 1 / 3 : 0.51;
    if (open < 2 || open / edge.length < suspectShare) continue;
    const from = cellName(cellAt(grid, gaps[0][0]));
    return `The ${SIDE_NAMES[side]} edge is open at ${open} of its ${edge.length} cells, from ${from} on`;
  }
  return undefined;
}
