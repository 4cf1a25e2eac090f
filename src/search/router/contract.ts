import { Heap } from "../heap.js";
import { FAR, type Graph, LINK } from "./graph.js";

/** A graph in which each node keeps only its links to nodes of higher rank. Nodes are numbered by rank. */
export interface Hierarchy {
  rankOf: Int32Array;
  nodeOf: Int32Array;
  /** The links of rank `r` run from `first[r]` to `first[r + 1]`. */
  first: Int32Array;
  links: Int32Array;
  parts: Int32Array;
  /** This many of the highest ranks were too tangled to take out. They keep all their links to each other. */
  coreSize: number;
}

// These only affect speed. Halving or doubling any of them changes little.
const DEPTH_WEIGHT = 0.25;
const DEGREE_WEIGHT = 0.2;
/** How much dearer than the next in line a node may turn out, and still be taken out. */
const SLACK = 0.4;
/** How many links to follow in looking for a way round. */
const SEARCH_BUDGET = 1500;
/** Taking out a node costs the square of its links or more, so one with more than this stays in the core. */
const MOST_LINKS = 120;

/**
 * Takes the nodes out one by one, and adds a shortcut wherever that would lengthen a route.
 * After following `mostWork` links it stops, and what is left is the core.
 */
export function contract(graph: Graph, mostWork: number): Hierarchy {
  const { size } = graph;
  const finder = new ShortcutFinder(graph);
  const queue = new Heap();
  const nodeOf = new Int32Array(size);
  // How many shortcuts deep a node lies. Preferring shallow nodes keeps the hierarchy balanced.
  const depths = new Int32Array(size);
  for (let node = 0; node < size; node++) queue.push(graph.degree(node) * DEGREE_WEIGHT, node);

  let coreSize = 0;
  for (let rank = 0; queue.size > 0; ) {
    const node = queue.pop();
    const degree = graph.degree(node);
    if (degree > MOST_LINKS || finder.work > mostWork) {
      nodeOf[size - ++coreSize] = node;
      continue;
    }
    const shortcuts = finder.find(node);
    // A node's cost changes as its neighbours go, so it is only worked out when the node comes up.
    const cost = DEPTH_WEIGHT * depths[node] + shortcuts.length / (degree || 1) + DEGREE_WEIGHT * degree;
    if (queue.size > 0 && cost > queue.leastKey + SLACK) {
      queue.push(cost, node);
      continue;
    }
    nodeOf[rank++] = node;
    for (let link = graph.first[node]; link < graph.end[node]; link += LINK) {
      const neighbour = graph.links[link];
      graph.unlink(neighbour, node);
      depths[neighbour] = Math.max(depths[neighbour], depths[node] + 1);
    }
    for (let pair = 0; pair < shortcuts.length; pair += 2) {
      const { links } = graph;
      const a = shortcuts[pair];
      const b = shortcuts[pair + 1];
      graph.join(links[a], links[b], links[a + 1] + links[b + 1], links[a + 2] ^ 1, links[b + 2] ^ 1);
    }
  }
  return { ...byRank(graph, nodeOf), coreSize };
}

/** A node that was taken out still has the links that it had then, which all lead upwards. */
function byRank(graph: Graph, nodeOf: Int32Array): Omit<Hierarchy, "coreSize"> {
  const rankOf = new Int32Array(graph.size);
  const first = new Int32Array(graph.size + 1);
  nodeOf.forEach((node, rank) => {
    rankOf[node] = rank;
    first[rank + 1] = first[rank] + LINK * graph.degree(node);
  });
  const links = new Int32Array(first[graph.size]);
  nodeOf.forEach((node, rank) => {
    for (let link = first[rank], old = graph.first[node]; link < first[rank + 1]; link += LINK, old += LINK) {
      links[link] = rankOf[graph.links[old]];
      links[link + 1] = graph.links[old + 1];
      links[link + 2] = graph.links[old + 2];
    }
  });
  return { rankOf, nodeOf, first, links, parts: graph.parts.slice(0, graph.arcCount) };
}

/** Finds the pairs of a node's neighbours that have no way round it as short as the way through it. */
class ShortcutFinder {
  /** How many links it has followed in all. */
  work = 0;
  readonly #distances: Int32Array;
  /** For each neighbour still in question, the length of the way through. Otherwise 0. */
  readonly #toBeat: Int32Array;
  readonly #touched: Int32Array;
  readonly #queue = new Heap();

  constructor(private readonly graph: Graph) {
    this.#distances = new Int32Array(graph.size).fill(FAR);
    this.#toBeat = new Int32Array(graph.size);
    this.#touched = new Int32Array(graph.size);
  }

  /** The pairs, as places in the graph's `links`. */
  find(node: number): number[] {
    const { links, first, end } = this.graph;
    const toBeat = this.#toBeat;
    const pairs: number[] = [];
    for (let a = first[node]; a < end[node] - LINK; a += LINK) {
      let longest = 0;
      for (let b = a + LINK; b < end[node]; b += LINK) {
        toBeat[links[b]] = links[a + 1] + links[b + 1];
        longest = Math.max(longest, toBeat[links[b]]);
      }
      this.#searchAround(node, links[a], longest, (end[node] - a) / LINK - 1);
      for (let b = a + LINK; b < end[node]; b += LINK) {
        if (toBeat[links[b]] > 0) pairs.push(a, b);
        toBeat[links[b]] = 0;
      }
    }
    return pairs;
  }

  /** Clears `toBeat` wherever it finds a way. Giving up early costs a needless shortcut, never a wrong answer. */
  #searchAround(avoided: number, source: number, longest: number, wanted: number): void {
    const { links, first, end } = this.graph;
    const distances = this.#distances;
    const toBeat = this.#toBeat;
    const touched = this.#touched;
    const queue = this.#queue;
    let left = wanted;
    let count = 0;
    distances[avoided] = 0;
    distances[source] = 0;
    touched[count++] = avoided;
    touched[count++] = source;
    queue.size = 0;
    queue.push(0, source);
    for (const most = this.work + SEARCH_BUDGET; this.work < most && left > 0 && queue.size > 0; ) {
      const distance = queue.leastKey;
      const at = queue.pop();
      if (distance > distances[at]) continue;
      this.work += this.graph.degree(at);
      for (let link = first[at]; link < end[at]; link += LINK) {
        const next = links[link];
        const total = distances[at] + links[link + 1];
        if (total > longest || total >= distances[next]) continue;
        if (distances[next] === FAR) touched[count++] = next;
        distances[next] = total;
        if (total < longest) queue.push(total, next);
        if (total > toBeat[next]) continue;
        toBeat[next] = 0;
        left--;
      }
    }
    while (count > 0) distances[touched[--count]] = FAR;
  }
}
