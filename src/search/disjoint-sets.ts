/** Tracks which of the numbers from 0 to size - 1 have been joined (union-find). */
export class DisjointSets {
  /** A member's parent or, for a root, minus the size of its set. */
  readonly #parents: Int32Array;

  constructor(size: number) {
    this.#parents = new Int32Array(size).fill(-1);
  }

  find(member: number): number {
    const parents = this.#parents;
    let at = member;
    while (parents[at] >= 0) {
      const parent = parents[at];
      if (parents[parent] >= 0) parents[at] = parents[parent];
      at = parent;
    }
    return at;
  }

  /** Returns false if the two were joined already. */
  join(a: number, b: number): boolean {
    const parents = this.#parents;
    const rootA = this.find(a);
    const rootB = this.find(b);
    if (rootA === rootB) return false;
    const larger = parents[rootA] <= parents[rootB] ? rootA : rootB;
    const smaller = rootA + rootB - larger;
    parents[larger] += parents[smaller];
    parents[smaller] = larger;
    return true;
  }
}
