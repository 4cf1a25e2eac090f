// Records which fields of which cells a JavaScript solution reads.
import type { Returned } from "../host.js";
import { FIELDS, packRows } from "../packed.js";

/** Turns each cell's fields into properties that count their reads. Returns a function that gives the tally. */
export function watch(maze: readonly (readonly object[])[]): () => Returned["reads"] {
  let count = 0;
  const read = maze.map((cells) => cells.map(() => 0));
  maze.forEach((cells, row) => {
    cells.forEach((cell, col) => {
      FIELDS.forEach((field, bit) => {
        let value: unknown = Reflect.get(cell, field);
        // This does nothing to a frozen cell, which then seems never to be read.
        Reflect.defineProperty(cell, field, {
          get() {
            count++;
            read[row][col] |= 1 << bit;
            return value;
          },
          set(next: unknown) {
            value = next;
          },
        });
      });
    });
  });
  return () => ({ fields: packRows(read), count });
}
