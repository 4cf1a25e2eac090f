// Landmarks (after Goldberg and Harrelson) guess the rest of a way far better than a straight line does. If it costs
// 200 to get from a landmark to a tile and 900 to get to the goal, then the way from the tile to the goal costs at
// least 700. The costs of getting to a landmark give such a bound too.
//
// All that this needs of a table is that no step raises an entry by more than the step costs. A dearer tile or a
// new wall keeps that true. After a cheaper tile or an opening, entries are lowered until it is true again, when the
// table is next used. So guesses may grow weaker as a map changes, but they are never too high.
//
// The guesses would sway the choice between equally cheap paths, so they do not guide the search that finds the path.
// They guide a scout, which goes the other way. The search then leaves out the tiles that the scout has shown to be on
// no cheapest path. It takes the rest in its usual order, and so finds the very path that it would have found alone.
import { type Board, KIND_SHIFT } from "./board.js";
import { lowestBit } from "./directions.js";
import { Queue } from "./queue.js";
import type { Regions } from "./regions.js";
import type { Scouted } from "./search.js";

/** Each landmark has two tables. A very large map gets fewer, to keep to about 256 MB. */
const MOST_TABLES = 32;
const MOST_ENTRIES = 2 ** 26;
/** Steps are rounded down to whole units, so that tables are small and their sums exact. */
const UNITS_PER_CHEAPEST = 4096;
/** The entry of a tile that is this far or farther. */
const FAR = 2 ** 30 - 1;
/** Under a good guess keys rise slowly, and wider buckets would let the scout take tiles again and again. */
const SCOUT_BUCKET = UNITS_PER_CHEAPEST / 32;
/** A scout only pays if the way costs this much more than a straight line over the cheapest ground. */
const LEAST_EXTRA = 64 * UNITS_PER_CHEAPEST;

interface Table {
  entries: Int32Array;
  /** 1 if the entries are costs from the landmark, and -1 if they are costs to it. */
  sign: number;
  /** The tiles around which some entries may be too high. */
  eased: Set<number>;
}

/** Math.max for differences of entries, without the branch that the processor would often mispredict. */
const greater = (a: number, b: number): number => a - ((a - b) & ((a - b) >> 31));

export class Landmarks {
  /** Every region has landmarks of its own, in the same tables. */
  readonly #tables: Table[] = [];
  readonly #fromStart: Int32Array;
  readonly #unit: number;
  readonly #board: Board;
  readonly #queue = new Queue();

  constructor(board: Board, regions: Regions) {
    const { size } = board;
    const tables = this.#tables;
    this.#board = board;
    this.#unit = board.cheapest / UNITS_PER_CHEAPEST;
    this.#fromStart = new Int32Array(size).fill(FAR);
    regions.labelAll();
    // The tile with the greatest product of costs to the landmarks so far lies on the rim, in a gap between them.
    const remoteness = new Float64Array(size).fill(1);
    for (
      let last = new Int32Array(size).fill(1);
      tables.length < Math.min(MOST_TABLES, MOST_ENTRIES / size);
    ) {
      const landmarks = mostRemote(regions, remoteness, last);
      for (const sign of [1, -1]) {
        last = this.#fromStart.slice();
        for (const tile of landmarks) last[tile] = 0;
        this.#spread(last, sign, landmarks);
        tables.push({ entries: last, sign, eased: new Set() });
      }
    }
  }

  /** After a tile has got cheaper, or been opened. */
  ease(tile: number): void {
    for (const { eased } of this.#tables) eased.add(tile);
  }

  /** Undefined if the goal is out of reach, or too easy to reach. */
  scout(start: number, goal: number, straightCost: number): Scouted | undefined {
    const unit = this.#unit;
    const fromStart = this.#fromStart;
    const queue = this.#queue;
    const guess = ({ entries, sign }: Table): number => sign * (entries[goal] - entries[start]);
    const ranked = this.#tables.toSorted((a, b) => guess(b) - guess(a));
    if (guess(ranked[0]) < straightCost / unit + LEAST_EXTRA) return undefined;
    const [behind, beyond] = [1, -1].map((sign) => {
      const table = ranked.find((each) => each.sign === sign) as Table;
      // An opening also allows diagonal steps between its neighbours.
      const tiles = [...table.eased].flatMap((tile) => this.#board.around.map((offset) => tile + offset));
      this.#spread(table.entries, sign, tiles);
      // The tiles that this query avoids will be open again after it.
      table.eased = new Set(this.#board.blocked);
      return table.entries;
    });
    for (let push = queue.pushes; push--; ) fromStart[queue.pushed(push)] = FAR;
    fromStart[start] = 0;
    const most = this.#spread(fromStart, 1, [start], goal, behind, beyond);
    return most < FAR ? { fromStart, unit, most } : undefined;
  }

  /**
   * Lowers whatever entries are too high, beginning beside these tiles. With a goal and two tables to aim by, it
   * covers only the tiles that may be on a cheapest path there, and returns the most that such a path may cost.
   */
  #spread(
    entries: Int32Array,
    sign: number,
    tiles: number[],
    goal = 0,
    behind = entries,
    beyond = entries,
  ): number {
    const { cells, costs, offsets, diagonals, diagonalCost, cheapest } = this.#board;
    const queue = goal ? this.#queue : new Queue();
    const perCost = 1 / this.#unit;
    const perDiagonal = perCost * (diagonalCost - 1);
    const turn = diagonals ? 1 : 2;
    // A step costs what the tile that it enters costs. On the way to a landmark that is the nearer of the two.
    const payer = sign > 0 ? -1 : 0;
    const behindGoal = behind[goal];
    const beyondGoal = beyond[goal];
    let most = Infinity;
    queue.restart(goal ? SCOUT_BUCKET : UNITS_PER_CHEAPEST);
    for (const tile of tiles) if (cells[tile] >> KIND_SHIFT) queue.push(entries[tile], tile);
    for (let tile = queue.pop(most); tile; tile = queue.pop(most)) {
      const entry = entries[tile];
      // The processor cannot predict which neighbours gain, so all are compared without a branch.
      let gaining = 0;
      for (let direction = 0; direction < 8; direction += turn) {
        const cost = costs[cells[tile + (offsets[direction] & payer)] >> KIND_SHIFT];
        const offer = entry + cost * (perCost + (direction & 1) * perDiagonal);
        gaining |= +(offer < entries[tile + offsets[direction]]) << direction;
      }
      for (gaining &= cells[tile]; gaining; gaining &= gaining - 1) {
        const direction = lowestBit(gaining);
        const cost = costs[cells[tile + (offsets[direction] & payer)] >> KIND_SHIFT];
        const offer = (entry + cost * (perCost + (direction & 1) * perDiagonal)) | 0;
        const next = tile + offsets[direction];
        entries[next] = offer;
        // Each step has lost less than a unit by rounding.
        if (next === goal) most = (offer + 1) * (1 + 1 / Math.floor(cheapest * perCost));
        const rest = goal && greater(greater(behindGoal - behind[next], beyond[next] - beyondGoal), 0);
        queue.push(offer + rest, next);
      }
    }
    return most;
  }
}

/** Multiplies each tile's remoteness by its entry in the last table, and gives the most remote tile of each region. */
function mostRemote(regions: Regions, remoteness: Float64Array, last: Int32Array): number[] {
  const byRegion: number[] = [];
  for (let tile = 0; tile < last.length; tile++) {
    const region = regions.of(tile);
    remoteness[tile] *= last[tile];
    if (region && remoteness[tile] >= remoteness[byRegion[region] ?? tile]) byRegion[region] = tile;
  }
  return byRegion.flat();
}
