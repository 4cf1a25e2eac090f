// Which tiles are cut off from each other, so that a hopeless query needs no search.
//
// Tiles in different regions are never joined. Removing a wall merges the regions around it at once. Adding
// one may split a region, but finding that out can take a flood of the map, so it is left until a search
// runs into the split. The side that is cut off then becomes a region of its own.
import type { Board } from "./board.js";
import { lowestBit } from "./directions.js";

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
    this.#labelAll();
  }

  /** A tile's region, or 0 for a wall. */
  of(tile: number): number {
    const merged = this.#merged;
    let label = this.#labels[tile];
    while (merged[label] !== label) {
      merged[label] = merged[merged[label]];
      label = merged[label];
    }
    return label;
  }

  /** After a wall is added or removed. */
  update(tile: number): void {
    const board = this.#board;
    let region = 0;
    for (let moves = board.moves(tile); moves; moves &= moves - 1) {
      const beside = this.of(tile + board.offset(lowestBit(moves)));
      region ||= beside;
      this.#merged[beside] = region;
    }
    if (board.cost(tile)) region ||= this.#newLabel();
    else this.mayBeSplit = true;
    this.#labels[tile] = region;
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
        const next = tiles[at] + board.offset(lowestBit(open));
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

  #newLabel(): number {
    return this.#merged.push(this.#merged.length) - 1;
  }

  /** Labels are not reused, so a game that runs for days would otherwise pile them up. */
  #dropOldLabels(): void {
    if (this.#merged.length > 2 * this.#labels.length) this.#labelAll();
  }

  #labelAll(): void {
    const labels = this.#labels.fill(0);
    this.#merged = [0];
    this.mayBeSplit = false;
    for (let tile = 0; tile < labels.length; tile++) {
      if (!labels[tile] && this.#board.cost(tile)) this.enclose(tile, Infinity);
    }
  }
}
