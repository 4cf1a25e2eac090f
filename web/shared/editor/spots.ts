// From the pointer's place, in cells and parts of a cell, to what it points at.
import { type Cell, DIRECTIONS, move } from "../../../src/maze/direction.js";
import type { Spot } from "./stroke.js";

/** A drag that begins this near to a grid line, and runs along it, draws on the lines. Any other digs a passage. */
const NEAR_LINE = 0.3;
/** The pen takes a step once the pointer is this far ahead of it. A hand can drift by less and leave no mark. */
const PULL = 0.65;
/** A fast drag is followed in pieces no longer than this. */
const SAMPLE = 0.2;

/** Takes the pointer's next place, and returns the spots on the way there. */
export type Pen = (to: Cell) => Spot[];

/** The cell under a place, and its nearest side. */
export function spotAt(place: Cell): Spot {
  const [row, col] = [Math.floor(place.row), Math.floor(place.col)];
  const gaps = [place.row - row, col + 1 - place.col, row + 1 - place.row, place.col - col];
  return { row, col, direction: DIRECTIONS[gaps.indexOf(Math.min(...gaps))] };
}

/** Gives every cell that a drag passes. */
export function cellPen(start: Cell): Pen {
  return sampled(start, (place) => [spotAt(place)]);
}

/**
 * Gives the walls that a drag means. The pen is pulled behind the pointer in whole steps, either from corner to
 * corner along the walls, or from the middle of one cell to the next, through the walls.
 */
export function wallPen(start: Cell, towards: Cell): Pen {
  const [along, across] = axesOf(start, towards);
  const digs = Math.abs(start[across] - Math.round(start[across])) > NEAR_LINE;
  const offset = digs ? 0.5 : 0;
  // The pen begins a little behind the pointer, so that a drag from the middle of a wall includes that wall.
  const behind = { ...start, [along]: start[along] - 0.25 * Math.sign(towards[along] - start[along]) };
  let pen = { row: Math.round(behind.row - offset), col: Math.round(behind.col - offset) };

  return sampled(start, (place) => {
    const pointer = { row: place.row - offset, col: place.col - offset };
    const [axis] = axesOf(pen, pointer);
    const lead = pointer[axis] - pen[axis];
    if (Math.abs(lead) < PULL) return [];
    const direction = axis === "row" ? (lead > 0 ? "south" : "north") : lead > 0 ? "east" : "west";
    const from = pen;
    pen = move(from, direction);
    if (digs) return [{ ...from, direction, digs }];
    const [row, col] = [Math.min(from.row, pen.row), Math.min(from.col, pen.col)];
    return [{ row, col, direction: axis === "row" ? "west" : "north" }];
  });
}

/** The axis along which two places differ most, and the other. */
function axesOf(from: Cell, to: Cell): [along: keyof Cell, across: keyof Cell] {
  return Math.abs(to.row - from.row) > Math.abs(to.col - from.col) ? ["row", "col"] : ["col", "row"];
}

function sampled(start: Cell, spotsAt: (place: Cell) => Spot[]): Pen {
  let latest = start;
  return (to) => {
    const from = latest;
    latest = to;
    const [down, across] = [to.row - from.row, to.col - from.col];
    const pieces = Math.max(Math.ceil(Math.hypot(down, across) / SAMPLE), 1);
    return Array.from({ length: pieces + 1 }, (_, index) =>
      spotsAt({ row: from.row + (down * index) / pieces, col: from.col + (across * index) / pieces }),
    ).flat();
  };
}
