/** A link is three numbers in `links`: the node that it leads to, its length, and its arc. */
export const LINK = 3;

/** Farther than any route, and small enough that two add up within 32 bits. */
export const FAR = 0x3fffffff;

/**
 * An undirected graph that can change, in flat arrays.
 * Each edge is two arcs, `a` and `a ^ 1`, one for each way along it.
 */
export class Graph {
  /** A node's links run from its `first` to its `end`. */
  readonly first: Int32Array;
  readonly end: Int32Array;
  links: Int32Array = new Int32Array(1024);
  /**
   * How to travel an arc. A negative entry is `~node`: go straight there.
   * Otherwise it is a shortcut: travel the arc `parts[a]`, then the arc `parts[a ^ 1]` in reverse.
   */
  parts: Int32Array = new Int32Array(1024);
  arcCount = 0;
  readonly #limit: Int32Array;
  #used = 0;

  constructor(readonly size: number) {
    this.first = new Int32Array(size);
    this.end = new Int32Array(size);
    this.#limit = new Int32Array(size);
  }

  degree(node: number): number {
    return (this.end[node] - this.first[node]) / LINK;
  }

  /** Adds an edge between two nodes that have none yet. */
  add(a: number, b: number, length: number, partFromA: number, partFromB: number): void {
    const arc = this.arcCount;
    this.arcCount += 2;
    this.parts = withRoom(this.parts, this.arcCount);
    this.parts[arc] = partFromA;
    this.parts[arc + 1] = partFromB;
    this.#link(a, b, length, arc);
    this.#link(b, a, length, arc + 1);
  }

  /** Adds an edge, in place of any that joins the two already. */
  join(a: number, b: number, length: number, partFromA: number, partFromB: number): void {
    if (this.#find(a, b) < this.end[a]) {
      this.unlink(a, b);
      this.unlink(b, a);
    }
    this.add(a, b, length, partFromA, partFromB);
  }

  /** Removes the link one way only. */
  unlink(from: number, to: number): void {
    const { links } = this;
    const link = this.#find(from, to);
    const last = this.end[from] - LINK;
    for (let field = 0; field < LINK; field++) links[link + field] = links[last + field];
    this.end[from] = last;
  }

  #find(from: number, to: number): number {
    let link = this.first[from];
    while (link < this.end[from] && this.links[link] !== to) link += LINK;
    return link;
  }

  #link(from: number, to: number, length: number, arc: number): void {
    if (this.end[from] === this.#limit[from]) this.#relocate(from);
    const link = this.end[from];
    this.end[from] += LINK;
    this.links[link] = to;
    this.links[link + 1] = length;
    this.links[link + 2] = arc;
  }

  /** Moves a node's links to the end of the array, with room for as many again. */
  #relocate(node: number): void {
    const count = this.end[node] - this.first[node];
    const start = this.#used;
    this.#used += Math.max(4 * LINK, 2 * count);
    this.links = withRoom(this.links, this.#used);
    if (count > 0) this.links.copyWithin(start, this.first[node], this.end[node]);
    this.first[node] = start;
    this.end[node] = start + count;
    this.#limit[node] = this.#used;
  }
}

export function withRoom(array: Int32Array, size: number): Int32Array {
  if (size <= array.length) return array;
  const larger = new Int32Array(2 * size);
  larger.set(array);
  return larger;
}
