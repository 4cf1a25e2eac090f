// Which tiles are cut off from each other, so that a hopeless query needs no search.
//
// Tiles in different regions are never joined. Removing a wall merges the regions around it at once. Adding
// one may split a region, but finding that out can take a flood of the map, so it is left until a search
// runs into the split. The side that is cut off then becomes a region of its own.
import type { Board } from "./board.js";
import { lowestBit } from "./directions.js";

/** The directions to the neighbours that come before a tile in reading order: from west to north-east. */
const EARLIER = 0b11000011;

export class Regions {
  /** Whether any wall was added since the whole map was labelled. If not, tiles in one region are joined. */
  mayBeSplit = false;
  readonly #board: Board;
  readonly #labels: Int32Array;
  /** For each label, the label that it was merged into, or itself (union-find). Walls have label 0. */
  #merged = [0];

  constructor(board: Board) {
    this.#board = board;
    this.#labels = new Int32Array(board.size);
    this.labelAll();
  }

  /** A tile's region, or 0 for a wall. */
  of(tile: number): number {
    const merged = this.#merged;
    let label = this.#board.cost(tile) ? this.#labels[tile] : 0;
    while (merged[label] !== label) {
      merged[label] = merged[merged[label]];
      label = merged[label];
    }
    return label;
  }

  /** After a wall is added or removed. */
  update(tile: number): void {
    if (this.#board.cost(tile)) this.#join(tile, this.#board.moves(tile));
    else this.mayBeSplit = true;
    this.#dropOldLabels();
  }

  /** If at most `limit` tiles are joined to this free tile, makes them a region of their own and returns them. */
  enclose(first: number, limit: number): number[] | null {
    const board = this.#board;
    const labels = this.#labels;
    // A tile that the flood has found holds its label with all bits flipped, which is negative.
    const tiles = [first];
    labels[first] = ~labels[first];
    for (let at = 0; at < tiles.length && tiles.length <= limit; at++) {
      for (let open = board.moves(tiles[at]); open; open &= open - 1) {
        const next = tiles[at] + board.offsets[lowestBit(open)];
        if (labels[next] < 0) continue;
        labels[next] = ~labels[next];
        tiles.push(next);
      }
    }
    const isWhole = tiles.length <= limit;
    const label = isWhole ? this.#newLabel() : 0;
    for (const tile of tiles) labels[tile] = label || ~labels[tile];
    this.#dropOldLabels();
    return isWhole ? tiles : null;
  }

  /** Labels the tiles in reading order, each from the neighbours that came before it. */
  labelAll(): void {
    const board = this.#board;
    this.#merged = [0];
    this.mayBeSplit = false;
    this.#labels.fill(0);
    for (let tile = 0; tile < board.size; tile++) {
      if (board.cost(tile)) this.#join(tile, board.moves(tile) & EARLIER);
    }
  }

  /** Makes one region of a free tile and those that these moves lead to. */
  #join(tile: number, moves: number): void {
    let region = 0;
    for (; moves; moves &= moves - 1) {
      const beside = this.of(tile + this.#board.offsets[lowestBit(moves)]);
      region ||= beside;
      if (beside) this.#merged[beside] = region;
    }
    this.#labels[tile] = region || this.#newLabel();
  }

  #newLabel(): number {
    return this.#merged.push(this.#merged.length) - 1;
  }

  /** Labels are not reused, so a game that runs for days would otherwise pile them up. */
  #dropOldLabels(): void {
    if (this.#merged.length > 2 * this.#labels.length) this.labelAll();
  }
}
