import type { Grid } from "../maze/grid.js";

/**
 * A search's working memory, kept with its maze so that a short query on a huge maze need not clear it.
 * A cell's mark is a search's stamp plus the side by which it came in. Lower marks are from earlier searches.
 */
export interface Scratch {
  marks: Uint16Array;
  stamp: number;
  /** Two lists of cells, of the same length. */
  lists: Int32Array[];
}

export const STAMP_STEP = 4;

// No search calls out or pauses, so all can begin with the same lists.
const FIRST_LISTS = [new Int32Array(2048), new Int32Array(2048)];
const scratches = new WeakMap<Grid, Scratch>();

/** Scratch with a new stamp. The stamp below it is unused too. */
export function scratchFor(grid: Grid): Scratch {
  let scratch = scratches.get(grid);
  if (!scratch || scratch.stamp + 2 * STAMP_STEP > 0xffff) {
    // The stamps run out every 8,191 searches. A new array is cheaper than clearing the old,
    // since the system zeroes only the pages that get used.
    scratch = { marks: new Uint16Array(grid.cells.length), stamp: 0, lists: scratch?.lists ?? FIRST_LISTS };
    scratches.set(grid, scratch);
  }
  scratch.stamp += 2 * STAMP_STEP;
  return scratch;
}

/** Copies of the two lists, at twice the length. */
export function growLists(scratch: Scratch, ...lists: Int32Array[]): Int32Array[] {
  scratch.lists = lists.map((list) => {
    const larger = new Int32Array(2 * list.length);
    larger.set(list);
    return larger;
  });
  return scratch.lists;
}
