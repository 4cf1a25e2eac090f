// A priority queue of tiles that takes constant time, because it sorts only roughly.
//
// Keys are split into buckets of equal width, and each bucket is a linked list that gives up its newest
// tile first. Keys beyond the last bucket wait in a heap, and the buckets move on to them when all are
// empty. So costs of any size work, and at worst the queue is as slow as a heap.
//
// Which of two tiles comes out first does not depend on what else is in the queue. landmarks.ts relies on that.
import { Heap } from "../search/heap.js";
import { lowestBit } from "./directions.js";

// The lists share one array, since every further array slows the search. Its three parts are each bucket's
// newest entry, a bit for each bucket that is in use, and the entries.
const BUCKETS = 1024;
const IN_USE = BUCKETS;
const ENTRIES = IN_USE + BUCKETS / 32;
/** Past this, places are too coarse to count in, and the count begins again. */
const FARTHEST_PLACE = 1e15;

export class Queue {
  /** An entry is a tile and then the next entry in its bucket, or 0. None is reused until `restart`. */
  #slots = new Int32Array(2 * ENTRIES);
  #end = ENTRIES;
  #bucket = 0;
  /** The key in the middle of the first bucket. Rounding could part equal keys that lay on the edge of a bucket. */
  #firstKey = 0;
  /** Where bucket 0 now begins, in widths from that key. */
  #edge = -0.5;
  #bucketsPerKey = 0;
  readonly #later = new Heap();

  /** How many times a tile was pushed since `restart`. */
  get pushes(): number {
    return (this.#end - ENTRIES) >> 1;
  }

  /** The tile of one of those pushes. */
  pushed(number: number): number {
    return this.#slots[ENTRIES + 2 * number];
  }

  restart(bucketWidth: number): void {
    this.#slots.fill(0, 0, ENTRIES);
    this.#later.size = 0;
    this.#end = ENTRIES;
    this.#bucketsPerKey = 1 / bucketWidth;
    // This sends the first keys to the heap, so the least of them decides where the buckets begin.
    this.#firstKey = -Infinity;
    this.#bucket = BUCKETS - 1;
  }

  push(key: number, tile: number): void {
    const entry = this.#end;
    if (entry === this.#slots.length) {
      const full = this.#slots;
      this.#slots = new Int32Array(2 * entry);
      this.#slots.set(full);
    }
    this.#end = entry + 2;
    this.#slots[entry] = tile;
    const place = this.#placeOf(key);
    if (place < BUCKETS) this.#link(entry, place | 0);
    else this.#later.push(key, entry);
  }

  /** A tile from the lowest bucket. It is 0 if none is left, or on coming to a bucket that lies beyond `limit`. */
  pop(limit: number): number {
    const slots = this.#slots;
    if (!slots[this.#bucket]) {
      if (!(this.#advance() || this.#refill()) || this.#bucket > this.#placeOf(limit)) return 0;
    }
    const entry = slots[this.#bucket];
    slots[this.#bucket] = slots[entry + 1];
    return slots[entry];
  }

  #placeOf(key: number): number {
    return (key - this.#firstKey) * this.#bucketsPerKey - this.#edge;
  }

  #link(entry: number, place: number): void {
    const slots = this.#slots;
    // Rounding can put a key below the bucket that is being emptied.
    const bucket = Math.max(place, this.#bucket);
    slots[entry + 1] = slots[bucket];
    slots[bucket] = entry;
    slots[IN_USE + (bucket >> 5)] |= 1 << bucket;
  }

  /** Leaves an empty bucket for the next one in use, if there is one. */
  #advance(): boolean {
    const slots = this.#slots;
    let word = IN_USE + (this.#bucket >> 5);
    slots[word] &= ~(1 << this.#bucket);
    while (!slots[word]) if (++word === ENTRIES) return false;
    this.#bucket = ((word - IN_USE) << 5) + lowestBit(slots[word]);
    return true;
  }

  /** Moves the buckets on to the keys in the heap, if there are any. */
  #refill(): boolean {
    const later = this.#later;
    if (!later.size) return false;
    this.#bucket = 0;
    this.#edge = -0.5;
    if (this.#placeOf(later.leastKey) > FARTHEST_PLACE) this.#firstKey = later.leastKey;
    this.#edge += Math.floor(this.#placeOf(later.leastKey));
    const due: number[] = [];
    while (later.size) {
      const place = this.#placeOf(later.leastKey);
      if (place >= BUCKETS) break;
      due.push(later.pop() * BUCKETS + (place | 0));
    }
    // In the order of their pushes, as if they had never waited.
    if (due.length > 1) due.sort((a, b) => a - b);
    for (const both of due) this.#link((both / BUCKETS) | 0, both % BUCKETS);
    return true;
  }
}
