// Finds the grid of tiles among a recording's values: the one that was passed, and any copy that the code made.
import type { Tile } from "../../../src/grade/assignment/assignment.js";
import { SOLID } from "../../../src/maze/grid.js";
import type { Board } from "../../shared/board.js";
import type { Container, Id, Thing } from "../hosts/recording.js";

/** What this needs of a Timeline. */
interface Values {
  board: Board;
  thing(id: Id): Thing;
  plain(id: Id): unknown;
  contents(id: Id, step: number): { items: readonly Id[] };
}

/** A narrower grid of numbers may be a list of cells that has the walls' pattern by chance. */
const LONGEST_RECORD = 3;

export class TileMaps {
  readonly #values: Values;
  /** The tiles that each map began with, in reading order. */
  readonly #originals = new Map<Id, unknown[]>();
  readonly #rows = new Set<Id>();

  /** `symbols` has the maze as the assignment spells it, and is empty for a maze of Positions. */
  constructor(values: Values, things: readonly Thing[], symbols: readonly Tile[]) {
    this.#values = values;
    const { rows, cols, cells } = values.board;
    const firstFull = (thing: Thing, size: number): number | undefined =>
      thing.kind === "list" || thing.kind === "tuple"
        ? (thing as Container).edits.find((edit) => edit[4] === size)?.[0]
        : undefined;
    for (const [id, thing] of symbols.length > 0 ? things.entries() : []) {
      const built = firstFull(thing, rows);
      if (built === undefined) continue;
      const { items } = values.contents(id, built);
      const tiles = this.#tilesAt(
        id,
        Math.max(built, ...items.map((row) => firstFull(things[row], cols) ?? 0)),
      );
      const wall = tiles[cells.indexOf(SOLID)];
      // A copy may have symbols of its own, such as True for a wall.
      const hasTheWalls =
        (cols > LONGEST_RECORD || typeof wall !== "number") &&
        wall !== undefined &&
        tiles.every((tile, at) => (tile === wall) === (cells[at] === SOLID));
      if (!hasTheWalls && !symbols.every((symbol, at) => symbol === tiles[at])) continue;
      this.#originals.set(id, tiles);
      for (const row of items) this.#rows.add(row);
    }
  }

  isMap(id: Id): boolean {
    return this.#originals.has(id);
  }

  isRow(id: Id): boolean {
    return this.#rows.has(id);
  }

  /** The tiles of a map that the code has written over, which is how many solutions mark where they have been. */
  changesTo(id: Id, step: number): [at: number, tile: unknown][] {
    const original = this.#originals.get(id) ?? [];
    return [...this.#tilesAt(id, step).entries()].filter(([at, tile]) => tile !== original[at]);
  }

  /** Empty unless the value has the maze's size. */
  #tilesAt(id: Id, step: number): unknown[] {
    const values = this.#values;
    const lines = values.contents(id, step).items.map((row) => {
      const text = values.plain(row);
      return typeof text === "string"
        ? [...text]
        : values.contents(row, step).items.map((item) => values.plain(item));
    });
    const { rows, cols } = values.board;
    return lines.length === rows && lines.every((line) => line.length === cols) ? lines.flat() : [];
  }
}
