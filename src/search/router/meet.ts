import { NONE } from "../../maze/grid.js";
import { Heap } from "../heap.js";
import type { Hierarchy } from "./contract.js";
import type { Observer } from "./corners.js";
import { LINK } from "./graph.js";

const FAR = 0x3fffffff;

/** One half of a query: a search that only ever goes up in rank. */
class Climb implements Observer {
  readonly distances: Int32Array;
  /** For each rank reached, the rank before it (NONE at a corner in sight) and the arc from there. */
  readonly cameFrom: Int32Array;
  readonly queue = new Heap();
  readonly #touched: Int32Array;
  #count = 0;

  constructor(private readonly hierarchy: Hierarchy) {
    const size = hierarchy.rankOf.length;
    this.distances = new Int32Array(size).fill(FAR);
    this.cameFrom = new Int32Array(2 * size);
    this.#touched = new Int32Array(size);
  }

  reset(): void {
    while (this.#count > 0) this.distances[this.#touched[--this.#count]] = FAR;
    this.queue.size = 0;
  }

  see(corner: number, distance: number): void {
    this.#reach(this.hierarchy.rankOf[corner], distance, NONE, NONE);
  }

  /** Takes the nearest rank off the queue, follows its links, and returns it. */
  advance(): number {
    const { distances, queue } = this;
    const { first, links } = this.hierarchy;
    const queued = queue.leastKey;
    const at = queue.pop();
    const distance = distances[at];
    if (queued > distance) return at;
    const end = first[at + 1];
    // If a higher rank offers a shorter way here, no shortest route climbs through this one.
    for (let link = first[at]; link < end; link += LINK) {
      if (distances[links[link]] + links[link + 1] < distance) return at;
    }
    for (let link = first[at]; link < end; link += LINK) {
      const total = distance + links[link + 1];
      if (total < distances[links[link]]) this.#reach(links[link], total, at, links[link + 2]);
    }
    return at;
  }

  #reach(rank: number, distance: number, before: number, arc: number): void {
    if (this.distances[rank] === FAR) this.#touched[this.#count++] = rank;
    this.distances[rank] = distance;
    this.cameFrom[2 * rank] = before;
    this.cameFrom[2 * rank + 1] = arc;
    this.queue.push(distance, rank);
  }
}

/** Two climbs, from the two ends of a query, and the best place where they meet. */
export class Meeting {
  readonly forward: Climb;
  readonly backward: Climb;
  #peak = NONE;

  constructor(private readonly hierarchy: Hierarchy) {
    this.forward = new Climb(hierarchy);
    this.backward = new Climb(hierarchy);
  }

  reset(): void {
    this.forward.reset();
    this.backward.reset();
  }

  /** The length of a shortest route. The two ends must be joined. */
  search(): number {
    const { forward, backward } = this;
    let best = FAR;
    for (;;) {
      const ahead = forward.queue.size > 0 ? forward.queue.leastKey : FAR;
      const behind = backward.queue.size > 0 ? backward.queue.leastKey : FAR;
      if (ahead >= best && behind >= best) return best;
      const at = (ahead <= behind ? forward : backward).advance();
      const through = forward.distances[at] + backward.distances[at];
      if (through >= best) continue;
      best = through;
      this.#peak = at;
    }
  }

  /** Visits the corners along the route that `search` found, in order. */
  unpack(visit: (corner: number) => void): void {
    const { parts, nodeOf } = this.hierarchy;
    const down = this.backward.cameFrom;
    const up = this.forward.cameFrom;
    // The arcs still to travel, the next one last.
    const arcs: number[] = [];
    for (let at = this.#peak; down[2 * at] !== NONE; at = down[2 * at]) arcs.push(down[2 * at + 1] ^ 1);
    arcs.reverse();
    let first = this.#peak;
    for (; up[2 * first] !== NONE; first = up[2 * first]) arcs.push(up[2 * first + 1]);
    visit(nodeOf[first]);
    while (arcs.length > 0) {
      let arc = arcs.pop() as number;
      for (; parts[arc] >= 0; arc = parts[arc]) arcs.push(parts[arc ^ 1] ^ 1);
      visit(~parts[arc]);
    }
  }
}
