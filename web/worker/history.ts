import type { Maze } from "wayout";

export interface Version {
  maze: Maze;
  name: string;
  /** Changed since it was opened or generated. */
  edited: boolean;
}

/** The cells that undo may hold, at a byte each. The latest change can be undone whatever its size. */
const MAX_CELLS = 2 ** 28;

/** Every maze that the page has shown. Opening a file can be undone like any edit. */
export class History {
  #versions: Version[] = [];
  #position = -1;

  get present(): Version {
    return this.#versions[this.#position];
  }

  get canUndo(): boolean {
    return this.#position > 0;
  }

  get canRedo(): boolean {
    return this.#position < this.#versions.length - 1;
  }

  add(version: Version): void {
    const kept = [...this.#versions.slice(0, this.#position + 1), version];
    const size = ({ maze }: Version): number => maze.rows * maze.cols;
    let cells = kept.reduce((sum, each) => sum + size(each), 0);
    while (cells > MAX_CELLS && kept.length > 2) cells -= size(kept.shift() as Version);
    this.#versions = kept;
    this.#position = kept.length - 1;
  }

  undo(): void {
    if (this.canUndo) this.#position--;
  }

  redo(): void {
    if (this.canRedo) this.#position++;
  }
}
