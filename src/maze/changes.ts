import { type Cell, cellName, type Direction, sideOf } from "./direction.js";
import { MazeError } from "./error.js";
import {
  cellAt,
  closePassage,
  type Ends,
  type Grid,
  indexOf,
  NONE,
  neighbour,
  openPassage,
  SOLID,
  setEnds,
  setExits,
} from "./grid.js";
import { checkList, checkOptions } from "./options.js";

/** One side of a cell. Changing it changes the neighbour's side too. */
export type Passage = Cell & { direction: Direction };

/** Changes are made in this order: `solid`, `floor`, `close`, `open`, then the ends. */
export interface Changes extends Ends {
  solid?: readonly Cell[];
  /** A tile that was solid opens to every floor cell beside it. */
  floor?: readonly Cell[];
  close?: readonly Passage[];
  open?: readonly Passage[];
}

export function changedGrid(original: Grid, changes: Changes): Grid {
  checkOptions(changes, ["solid", "floor", "close", "open", "start", "exits"]);
  const { solid = [], floor = [], close = [], open = [] } = changes;
  for (const [name, list] of Object.entries({ solid, floor })) checkList(name, list, "{ row, col }");
  for (const [name, list] of Object.entries({ close, open }))
    checkList(name, list, "{ row, col, direction }");

  const grid: Grid = { ...original, cells: original.cells.slice() };
  setExits(grid, []);
  for (const cell of solid) makeSolid(grid, indexOf(grid, cell));
  for (const cell of floor) makeFloor(grid, indexOf(grid, cell));
  for (const passage of close) setPassage(grid, passage, false);
  for (const passage of open) setPassage(grid, passage, true);
  // The ends that stay are set again too, which checks that none has been walled in.
  const { start = original.start === NONE ? null : cellAt(grid, original.start) } = changes;
  const { exits = original.exits.map((index) => cellAt(grid, index)) } = changes;
  setEnds(grid, { start, exits });
  return grid;
}

function makeSolid(grid: Grid, index: number): void {
  for (let side = 0; side < 4; side++) {
    if (grid.cells[index] & (1 << side)) closePassage(grid, index, neighbour(grid, index, side), side);
  }
  grid.cells[index] = SOLID;
}

function makeFloor(grid: Grid, index: number): void {
  if (!(grid.cells[index] & SOLID)) return;
  grid.cells[index] = 0;
  for (let side = 0; side < 4; side++) {
    const next = neighbour(grid, index, side);
    if (next !== NONE && !(grid.cells[next] & SOLID)) openPassage(grid, index, next, side);
  }
}

function setPassage(grid: Grid, passage: Passage, open: boolean): void {
  const index = indexOf(grid, passage);
  const side = sideOf(passage.direction);
  const next = neighbour(grid, index, side);
  if (next !== NONE && !((grid.cells[index] | grid.cells[next]) & SOLID)) {
    (open ? openPassage : closePassage)(grid, index, next, side);
  } else if (open) {
    const why =
      next === NONE ? "that is the outer wall" : "one of the two cells is solid. List it in `floor` first";
    throw new MazeError("bad-door", `${cellName(passage)} cannot open ${passage.direction}: ${why}.`, {
      cells: [cellAt(grid, index)],
    });
  }
}
