import type { Cell } from "../../maze/direction.js";
import { NONE } from "../../maze/grid.js";
import { Heap } from "../heap.js";
import type { Hierarchy } from "./contract.js";
import type { Corners } from "./corners.js";
import { FAR, LINK } from "./graph.js";
import type { Crossing } from "./route-writer.js";
import type { Sight } from "./sight.js";

/** Among equally promising ranks this favours the one nearest the goal. It never adds a whole step. */
const TIE_BREAK = 1 + 2 ** -29;

/** One half of a query: an A* search for the other end that only goes up in rank, or across the core. */
class Climb {
  readonly distances: Int32Array;
  /** For each rank reached, the rank before it (NONE at a corner in sight) and the arc from there. */
  readonly cameFrom: Int32Array;
  readonly queue = new Heap();
  readonly #touched: Int32Array;
  #count = 0;
  #goalRow = 0;
  #goalCol = 0;

  constructor(
    private readonly hierarchy: Hierarchy,
    private readonly places: Int32Array,
  ) {
    const size = hierarchy.rankOf.length;
    this.distances = new Int32Array(size).fill(FAR);
    this.cameFrom = new Int32Array(2 * size);
    this.#touched = new Int32Array(size);
  }

  /** Begins at the corners in `seen`, each of which is followed by its distance. */
  begin(seen: Int32Array, end: number, goal: Cell): void {
    this.#goalRow = goal.row;
    this.#goalCol = goal.col;
    while (this.#count > 0) this.distances[this.#touched[--this.#count]] = FAR;
    this.queue.size = 0;
    for (let at = 0; at < end; at += 2)
      this.#reach(this.hierarchy.rankOf[seen[at]], seen[at + 1], NONE, NONE);
  }

  /** Takes the nearest rank off the queue, follows its links, and returns it. */
  advance(): number {
    const { distances, queue } = this;
    const { first, links } = this.hierarchy;
    const queued = queue.leastKey;
    const at = queue.pop();
    const distance = distances[at];
    if (queued > distance + this.#estimate(at)) return at;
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
    this.queue.push(distance + this.#estimate(rank), rank);
  }

  #estimate(rank: number): number {
    const { places } = this;
    return (
      TIE_BREAK *
      (Math.abs(places[2 * rank] - this.#goalRow) + Math.abs(places[2 * rank + 1] - this.#goalCol))
    );
  }
}

/** Two climbs, from the two ends of a query, and the best place where they meet. */
export class Meeting {
  private readonly forward: Climb;
  private readonly backward: Climb;
  #peak = NONE;

  constructor(
    private readonly hierarchy: Hierarchy,
    { rows, cols }: Corners,
    private readonly sight: Sight,
    private readonly mazeCols: number,
  ) {
    // The row and column of each rank, side by side.
    const places = new Int32Array(2 * rows.length).map(
      (_, at) => (at & 1 ? cols : rows)[hierarchy.nodeOf[at >> 1]],
    );
    this.forward = new Climb(hierarchy, places);
    this.backward = new Climb(hierarchy, places);
  }

  /** The length of a shortest route. The two ends must be joined. */
  search(from: Cell, to: Cell): number {
    const { forward, backward, sight, mazeCols } = this;
    forward.begin(sight.seen, sight.look(from.row * mazeCols + from.col), to);
    backward.begin(sight.seen, sight.look(to.row * mazeCols + to.col), from);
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

  /** The way that `search` found. */
  crossing(): Crossing {
    const { nodeOf } = this.hierarchy;
    const up = this.forward.cameFrom;
    const down = this.backward.cameFrom;
    const arcs: number[] = [];
    let [first, last] = [this.#peak, this.#peak];
    for (; down[2 * last] !== NONE; last = down[2 * last]) arcs.push(down[2 * last + 1] ^ 1);
    arcs.reverse();
    for (; up[2 * first] !== NONE; first = up[2 * first]) arcs.push(up[2 * first + 1]);
    return { first: nodeOf[first], last: nodeOf[last], arcs };
  }
}
