import { type Grid, offsetsOf, SOLID } from "../maze/grid.js";

// A search marks a copy of the cells, so that one byte tells it all about a cell and more of them fit the cache.
/** No search stands on a solid cell, so that bit is free. */
export const VISITED = SOLID;
/** The top two bits hold the side by which a visited cell was entered. */
export const SIDE_SHIFT = 6;

/** A search's working memory, kept with its maze for the next search. */
export interface Scratch {
  marks: Uint8Array;
  /** Two lists of cells, of the same length. */
  lists: Int32Array[];
  /** What the last search marked: this many cells, all joined to its start, and some exits. */
  visitCount: number;
  start: number;
  exits: readonly number[];
}

/** Undoing one mark takes about as long as copying this many cells. */
const UNDO_COST = 256;

// No search calls out or pauses, so all can begin with the same lists.
const FIRST_LISTS = [new Int32Array(2048), new Int32Array(2048)];
/** Small mazes share their marks too, since copying them is quicker than finding each maze's own. */
const SHARED: Scratch = {
  marks: new Uint8Array(4096),
  lists: FIRST_LISTS,
  visitCount: 0,
  start: 0,
  exits: [],
};
const scratches = new WeakMap<Grid, Scratch>();

/** Scratch with no marks, for a search that will mark these `exits`. The search must set `visitCount`. */
export function scratchFor(grid: Grid, start: number, exits: readonly number[]): Scratch {
  const { cells } = grid;
  if (cells.length <= SHARED.marks.length) {
    SHARED.marks.set(cells);
    return SHARED;
  }
  const last = scratches.get(grid);
  if (!last) {
    const scratch = { marks: cells.slice(), lists: FIRST_LISTS, visitCount: cells.length, start, exits };
    scratches.set(grid, scratch);
    return scratch;
  }
  if (last.visitCount * UNDO_COST >= cells.length) last.marks.set(cells);
  else undoMarks(grid, last);
  last.visitCount = cells.length;
  last.start = start;
  last.exits = exits;
  return last;
}

/** This is why a short query on a huge maze costs only what it explores. */
function undoMarks(grid: Grid, { marks, start, exits }: Scratch): void {
  const { cells } = grid;
  const offsets = offsetsOf(grid);
  const pending = [start];
  for (let at = pending.pop(); at !== undefined; at = pending.pop()) {
    marks[at] = cells[at];
    for (let side = 0; side < 4; side++) {
      if (cells[at] & (1 << side) && marks[at + offsets[side]] & VISITED) pending.push(at + offsets[side]);
    }
  }
  for (const exit of exits) marks[exit] = cells[exit];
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
