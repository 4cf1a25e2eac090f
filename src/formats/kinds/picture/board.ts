// A picture of tiles does not say which shade is the wall, nor where the maze stops and its margin begins. So the
// tiles are laid out as a board, which goes on as far as the paper round them does, and each maze is a part of that.
import type { Picture } from "../../../draw/picture.js";
import type { Color } from "../../../draw/style.js";
import { COL_STEP, ROW_STEP } from "../../../maze/direction.js";
import { joinFloor } from "../../../maze/from-tiles.js";
import { type Grid, indexAt, NONE, newGrid, SOLID } from "../../../maze/grid.js";
import { type Axis, pixelOn } from "./axes.js";
import type { Fit } from "./cells.js";
import { contrast, isColorful } from "./color.js";
import { colorsOn, type Lattice } from "./lattice.js";
import { isAlike, type Patch } from "./marks.js";
import { mostOpenings } from "./plausible.js";

/** The first and last rows and columns, clockwise from the top. They count from the fit's first tile. */
export type Bounds = readonly [top: number, right: number, bottom: number, left: number];
export type IsWall = (row: number, col: number) => boolean;

const SIDES = [0, 1, 2, 3];
/** Two colours that differ by less than this may be one colour, blurred by JPEG. */
const SAME_COLOR = 10;
/** A row of wall may have a gap for each so many tiles, up to two. In a shorter row, floor is a corridor. */
const TILES_PER_GAP = 7;

export function boundsOf({ rows, cols }: Grid): Bounds {
  return [0, cols - 1, rows - 1, 0];
}

/** The bounds with one side moved out by a tile, or in. */
function moved(bounds: Bounds, side: number, outwards: 1 | -1): Bounds {
  return bounds.with(
    side,
    bounds[side] + (side === 1 || side === 2 ? outwards : -outwards),
  ) as unknown as Bounds;
}

/** Something about each tile along one side. */
function along<Value>(bounds: Bounds, side: number, valueAt: (row: number, col: number) => Value): Value[] {
  const [top, right, bottom, left] = bounds;
  return side % 2 === 0
    ? Array.from({ length: right - left + 1 }, (_, i) => valueAt(bounds[side], left + i))
    : Array.from({ length: bottom - top + 1 }, (_, i) => valueAt(top + i, bounds[side]));
}

/** Moves each side in or out for as long as `goesOn` holds of the bounds before and after the move. */
function stretched(
  from: Bounds,
  outwards: 1 | -1,
  goesOn: (side: number, now: Bounds, next: Bounds) => boolean,
): Bounds {
  let now = from;
  for (const side of SIDES) {
    for (
      let next = moved(now, side, outwards);
      next[0] <= next[2] && next[3] <= next[1];
      next = moved(now, side, outwards)
    ) {
      if (!goesOn(side, now, next)) break;
      now = next;
    }
  }
  return now;
}

/** The fit, and the rows of paper round it. A margin of another colour ends them, as the picture's edge does. */
export function withPaper(picture: Picture, fit: Fit): Bounds {
  return stretched(boundsOf(fit.grid), 1, (side, _, next) =>
    isSideOf(picture, fit, next, side, fit.paperColor),
  );
}

/** With one more ring of tiles, if ink lies all round. That may be the outer wall. */
export function withFrame(picture: Picture, fit: Fit, bounds: Bounds): Bounds {
  const ring = SIDES.reduce((some, side) => moved(some, side, 1), bounds);
  return SIDES.every((side) => isSideOf(picture, fit, ring, side, fit.inkColor)) ? ring : bounds;
}

/** Whether most tiles along a side have a colour. It looks at their inner part, since the picture may end within them. */
function isSideOf(
  { width, height, colorAt }: Picture,
  { lattice }: Fit,
  bounds: Bounds,
  side: number,
  color: Color,
): boolean {
  const haveColor = along(bounds, side, (row, col) => {
    const x = Math.floor(pixelOn(lattice.x, col + 0.5 - 0.2 * COL_STEP[side]));
    const y = Math.floor(pixelOn(lattice.y, row + 0.5 - 0.2 * ROW_STEP[side]));
    return x >= 0 && y >= 0 && x < width && y < height && contrast(colorAt(x, y), color) < SAME_COLOR;
  });
  return haveColor.filter(Boolean).length > haveColor.length / 2;
}

/** Without the rows at the edges that hold no wall and no mark. */
export function withoutFloorMargin(bounds: Bounds, isWall: IsWall, marks: readonly Patch[]): Bounds {
  const isUsed: IsWall = (row, col) =>
    isWall(row, col) || marks.some((mark) => mark.row === row && mark.col === col);
  return stretched(bounds, -1, (side, now) => !along(now, side, isUsed).includes(true));
}

/** Without the rows of wall that lie outside the outer wall. If there is no outer wall, that is every such row. */
export function withoutWallMargin(bounds: Bounds, isWall: IsWall): Bounds {
  const isSolid = (side: number, now: Bounds): boolean => along(now, side, isWall).every(Boolean);
  const walled = stretched(bounds, -1, (side, now, next) => {
    const inner = along(next, side, isWall);
    return (
      isSolid(side, now) && inner.filter((is) => !is).length <= Math.min(2, inner.length / TILES_PER_GAP)
    );
  });
  return countGaps(walled, isWall) < Infinity ? walled : stretched(walled, -1, isSolid);
}

/** How many gaps the outer wall has. It is Infinity if a side is too open to be a wall. */
export function countGaps(bounds: Bounds, isWall: IsWall): number {
  const sides = SIDES.map((side) => along(bounds, side, isWall));
  if (sides.some((walls) => walls.filter((is) => !is).length > mostOpenings(walls.length))) return Infinity;
  const ring = sides.flatMap((walls, side) => (side < 2 ? walls : walls.reverse()));
  return ring.filter((is, i) => !is && ring.at(i - 1)).length;
}

/** Takes the ink for the walls, or the paper. A mark or a coloured trail is floor either way. */
export function wallsOf(picture: Picture, fit: Fit, isInk: boolean, marks: readonly Patch[]): IsWall {
  const { grid, lattice, inkColor, paperColor } = fit;
  const colorAt = colorsOn(picture, lattice);
  const isSolid: IsWall = (row, col) => {
    const at = indexAt(grid, row, col);
    return at === NONE ? contrast(colorAt(row, col), inkColor) < SAME_COLOR : (grid.cells[at] & SOLID) !== 0;
  };
  if (isInk) return isSolid;
  const isPaper = (color: Color): boolean => !isColorful(color) || isAlike(color, paperColor);
  return (row, col) =>
    !isSolid(row, col) &&
    isPaper(colorAt(row, col)) &&
    !marks.some((mark) => mark.row === row && mark.col === col);
}

export function gridWithin([top, right, bottom, left]: Bounds, isWall: IsWall): Grid {
  const grid = newGrid(bottom - top + 1, right - left + 1);
  for (let row = top, at = 0; row <= bottom; row++)
    for (let col = left; col <= right; col++) grid.cells[at++] = isWall(row, col) ? SOLID : 0;
  joinFloor(grid);
  return grid;
}

export function latticeWithin([top, right, bottom, left]: Bounds, { x, y }: Lattice): Lattice {
  const part = (axis: Axis, first: number, last: number): Axis => ({
    ...axis,
    origin: axis.origin + first * axis.pitch,
    count: last - first + 1,
  });
  return { x: part(x, left, right), y: part(y, top, bottom) };
}
