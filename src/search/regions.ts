import { EAST, type Grid, SOLID, SOUTH } from "../maze/grid.js";
import { DisjointSets } from "./disjoint-sets.js";

/** Numbers the separate regions of a maze from 1. A solid cell is in region 0. */
export function labelRegions({ cells, cols }: Grid): { labels: Int32Array; count: number } {
  const sets = new DisjointSets(cells.length);
  for (let at = 0; at < cells.length; at++) {
    if (cells[at] & EAST) sets.join(at, at + 1);
    if (cells[at] & SOUTH) sets.join(at, at + cols);
  }
  const labels = new Int32Array(cells.length);
  let count = 0;
  for (let at = 0; at < cells.length; at++) {
    if (cells[at] & SOLID) continue;
    const root = sets.find(at);
    labels[root] ||= ++count;
    labels[at] = labels[root];
  }
  return { labels, count };
}
