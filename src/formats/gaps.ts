import { cellAt, type Grid, SOLID } from "../maze/grid.js";
import type { Draft } from "./format.js";

/** A run of adjacent openings in the outer wall: the cells at it, in reading order. */
export type Gap = number[];

const SIDE_NAMES = ["top", "right", "bottom", "left"];

interface Edge {
  length: number;
  gaps: Gap[];
}

/** The four sides of the outer wall. Call it before the doors are settled, which walls the gaps up. */
export function edgesOf({ grid, kind }: Draft): Edge[] {
  const { rows, cols, cells } = grid;
  return [0, 1, 2, 3].map((side) => {
    const [length, stride, along] = side % 2 === 0 ? [cols, 1, 1] : [rows, cols, 2];
    const first = [0, cols - 1, (rows - 1) * cols, 0][side];
    const gaps: Gap[] = [];
    for (let i = 0, at = first; i < length; i++, at += stride) {
      const isOpen = kind === "tiles" ? !(cells[at] & SOLID) : cells[at] & (1 << side);
      if (!isOpen) continue;
      const last = gaps[gaps.length - 1];
      // Two openings with a wall between their cells lead to different places.
      if (last?.[last.length - 1] === at - stride && cells[at - stride] & (1 << along)) last.push(at);
      else gaps.push([at]);
    }
    return { length, gaps };
  });
}

function openings(gaps: readonly Gap[]): number {
  return gaps.reduce((sum, gap) => sum + gap.length, 0);
}

/** All gaps in reading order, or none if the border is not mostly wall. A gap round a corner is one gap. */
export function gapsOf(edges: readonly Edge[]): Gap[] {
  const all = edges.flatMap((edge) => edge.gaps);
  if (openings(all) * 2 >= edges.reduce((sum, edge) => sum + edge.length, 0)) return [];
  const byEnd = new Map<number, Gap>();
  const merged = new Set<Gap>();
  for (const gap of all) {
    const touching = new Set(
      [gap[0], gap[gap.length - 1]].flatMap((end) => (byEnd.has(end) ? [byEnd.get(end) as Gap] : [])),
    );
    const whole = [...new Set([gap, ...touching].flat())].sort((a, b) => a - b);
    for (const part of touching) merged.delete(part);
    merged.add(whole);
    for (const at of whole) byEnd.set(at, whole);
  }
  return [...merged].sort((a, b) => a[0] - b[0]);
}

/** Describes a side that is so open that part of the maze may be missing. Openings at marked cells are fine. */
export function raggedEdge(
  grid: Grid,
  edges: readonly Edge[],
  marked: ReadonlySet<number>,
): string | undefined {
  for (const [side, edge] of edges.entries()) {
    const gaps = edge.gaps.filter((gap) => !gap.some((at) => marked.has(at)));
    const open = openings(gaps);
    if (
      open < 2 ||
      !(
        open * 2 > edge.length ||
        (gaps.length > 1 && open * 3 >= edge.length) ||
        (gaps.length > 3 && open * 5 >= edge.length)
      )
    )
      continue;
    const { row, col } = cellAt(grid, gaps[0][0]);
    return `The ${SIDE_NAMES[side]} edge is open at ${open} of its ${edge.length} cells, from (${row},${col}) on`;
  }
  return undefined;
}
