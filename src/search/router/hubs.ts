// Hub labels, after Abraham and others. A corner's label lists the corners above it in the hierarchy that its
// shortest routes climb to, with their distances. Any two labels share a hub that lies on a shortest route
// between their corners, so a distance takes no search: only a pass over a few short lists.
import type { Hierarchy } from "./contract.js";
import { FAR, LINK, withRoom } from "./graph.js";
import type { Sight } from "./sight.js";

/** The labels, end to end. An entry is two numbers: a hub's rank, and its distance. */
interface Labels {
  /** The label of rank `r` runs from `bounds[r + 1]` to `bounds[r]`, since the highest rank is labelled first. */
  bounds: Int32Array;
  entries: Int32Array;
}

/** The steps of a shortest route between two cells that are joined, and not in plain sight of each other. */
export type HubDistance = (from: number, to: number) => number;

/** Returns nothing if the labels would need more than `mostEntries`, as they do among scattered obstacles. */
export function hubDistance(
  hierarchy: Hierarchy,
  sight: Sight,
  cellCount: number,
  mostEntries: number,
): HubDistance | undefined {
  const labels = hierarchy.coreSize === 0 ? labelCorners(hierarchy, mostEntries) : undefined;
  if (!labels) return undefined;
  const { bounds, entries } = labels;
  const { rankOf } = hierarchy;
  const { seen } = sight;
  // Each query counts from a base lower than the last by more than any route's length. What earlier queries
  // left in `nearest` is then too large to matter, and need not be cleared.
  const nearest = new Int32Array(rankOf.length).fill(FAR);
  let base = FAR;

  return (from, to) => {
    if (base < cellCount) {
      nearest.fill(FAR);
      base = FAR;
    }
    base -= cellCount;
    for (let at = sight.look(from) - 2; at >= 0; at -= 2) {
      const rank = rankOf[seen[at]];
      const toCorner = base + seen[at + 1];
      for (let entry = bounds[rank + 1], end = bounds[rank]; entry < end; entry += 2) {
        const hub = entries[entry];
        // The smaller of the two, without a branch that the processor would often guess wrong.
        const gain = (toCorner + entries[entry + 1] - nearest[hub]) | 0;
        nearest[hub] += gain & (gain >> 31);
      }
    }
    let best = FAR;
    for (let at = sight.look(to) - 2; at >= 0; at -= 2) {
      const rank = rankOf[seen[at]];
      const fromCorner = seen[at + 1];
      for (let entry = bounds[rank + 1], end = bounds[rank]; entry < end; entry += 2) {
        const total = nearest[entries[entry]] + entries[entry + 1] + fromCorner;
        if (total < best) best = total;
      }
    }
    return best - base;
  };
}

/** A corner's label is the corner itself, and the best of the labels of its neighbours above it. */
function labelCorners({ first, links, rankOf }: Hierarchy, mostEntries: number): Labels | undefined {
  const size = rankOf.length;
  const bounds = new Int32Array(size + 1);
  const distances = new Int32Array(size).fill(FAR);
  const hubs = new Int32Array(size);
  let entries: Int32Array = new Int32Array(1024);
  let used = 0;

  /** Whether some other hub offers a shorter way to this one, which no shortest route then climbs to. */
  const isBypassed = (hub: number): boolean => {
    for (let link = first[hub]; link < first[hub + 1]; link += LINK)
      if (distances[links[link]] + links[link + 1] < distances[hub]) return true;
    return false;
  };

  for (let rank = size - 1; rank >= 0; rank--) {
    let count = 0;
    hubs[count++] = rank;
    distances[rank] = 0;
    for (let link = first[rank]; link < first[rank + 1]; link += LINK) {
      for (let entry = bounds[links[link] + 1]; entry < bounds[links[link]]; entry += 2) {
        const hub = entries[entry];
        if (distances[hub] === FAR) hubs[count++] = hub;
        distances[hub] = Math.min(distances[hub], links[link + 1] + entries[entry + 1]);
      }
    }
    entries = withRoom(entries, used + 2 * count);
    for (let at = 0; at < count; at++) {
      if (isBypassed(hubs[at])) continue;
      entries[used++] = hubs[at];
      entries[used++] = distances[hubs[at]];
    }
    while (count > 0) distances[hubs[--count]] = FAR;
    bounds[rank] = used;
    // Labels tend to grow as the rank falls, so the mean so far tells early on that they will not fit.
    if ((used / 2 / (size - rank)) * size > mostEntries) return undefined;
  }
  return { bounds, entries: entries.slice(0, used) };
}
