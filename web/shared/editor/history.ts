import { checkSize } from "../../../src/maze/limits.js";
import { Maze } from "../../../src/maze/maze.js";
import { type Draft, type Spot, Stroke, type Tool } from "./stroke.js";

/** A maze, whether it has been edited since it was added, and whatever else the page keeps with it. */
export type Version<About = unknown> = Draft & { edited?: boolean } & About;

/** The cells that undo may hold, at a byte each. The latest change can be undone whatever its size. */
const MAX_CELLS = 2 ** 28;

/** Every maze that a page has shown, for undo and redo. It needs no document, so it can live in a worker. */
export class History<About = unknown> {
  #versions: Version<About>[] = [];
  #position = -1;

  get present(): Version<About> {
    return this.#versions[this.#position];
  }

  /** What undo would bring back. */
  get previous(): Version<About> | undefined {
    return this.#versions[this.#position - 1];
  }

  get canUndo(): boolean {
    return this.#position > 0;
  }

  get canRedo(): boolean {
    return this.#position < this.#versions.length - 1;
  }

  add(version: Version<About>): void {
    const kept = [...this.#versions.slice(0, this.#position + 1), version];
    const size = ({ maze }: Draft): number => maze.rows * maze.cols;
    let cells = kept.reduce((sum, each) => sum + size(each), 0);
    while (cells > MAX_CELLS && kept.length > 2) cells -= size(kept.shift() as Draft);
    this.#versions = kept;
    this.#position = kept.length - 1;
  }

  /** Returns what extends the stroke, and says whether that changed the maze. A whole stroke is one step of undo. */
  beginStroke(tool: Tool): (spots: readonly Spot[]) => boolean {
    const stroke = new Stroke(tool);
    let result: Version<About> | undefined;
    return (spots) => {
      const { present } = this;
      const changed = stroke.apply(present, spots);
      if (!changed) return false;
      if (present === result) this.undo();
      result = { ...present, ...changed, edited: true };
      this.add(result);
      return true;
    };
  }

  undo(): void {
    if (this.canUndo) this.#position--;
  }

  redo(): void {
    if (this.canRedo) this.#position++;
  }
}

/** A maze with no walls inside, from the top left to the bottom right. */
export function blankMaze(rows: number, cols: number): Maze {
  checkSize(rows, cols);
  const exits = rows * cols > 1 ? [{ row: rows - 1, col: cols - 1 }] : [];
  return Maze.fromTiles(new Array(rows).fill(new Uint8Array(cols)), { start: { row: 0, col: 0 }, exits });
}
