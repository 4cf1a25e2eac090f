// The sign that an ink has missed the walls: it finds only bare rooms, though their floor is drawn in two shades.
import { EAST, type Grid, NORTH, SOLID, SOUTH, WEST } from "../../../maze/grid.js";
import { type Axis, pixelWithin } from "./axes.js";
import type { Fit } from "./cells.js";
import { contrast, toneOf } from "./color.js";
import { type Ink, scattered, VISIBLE } from "./ink.js";

/** The floor is looked at in the middles of this many parts of a cell, along each axis, so that a fine pattern shows. */
const PARTS = 16;
/** The parts this near to a cell's side may show its wall. */
const PARTS_AT_SIDE = 4;
const SAMPLES = 2000;
/** The darkest and the lightest of the floor, up to this share, may be a letter or the rim of a mark. */
const STRAY_SHARE = 1 / 12;

/** How many rooms there are, if the floor is nothing but rectangles. Otherwise it is 0. Gaps to the outside are ignored. */
export function countBareRooms({ rows, cols, cells }: Grid): number {
  const waysFrom = (row: number, col: number): number => {
    const outward =
      (row === 0 ? NORTH : 0) |
      (col === cols - 1 ? EAST : 0) |
      (row === rows - 1 ? SOUTH : 0) |
      (col === 0 ? WEST : 0);
    return cells[row * cols + col] & ~outward;
  };
  let rooms = 0;
  for (let row = 0; row < rows; row++) {
    for (let col = 0; col < cols; col++) {
      const ways = waysFrom(row, col);
      // In a rectangle, two cells side by side have the same walls above and below, and likewise for two in a column.
      if (ways & EAST && (ways ^ waysFrom(row, col + 1)) & (NORTH | SOUTH)) return 0;
      if (ways & SOUTH && (ways ^ waysFrom(row + 1, col)) & (EAST | WEST)) return 0;
      if (!(ways & (NORTH | WEST | SOLID))) rooms++;
    }
  }
  return rooms;
}

export function isFloorInTwoShades({ picture }: Ink, { lattice, grid, marks }: Fit): boolean {
  const inner = PARTS - 2 * PARTS_AT_SIDE;
  const pixelAt = (axis: Axis, cell: number, part: number, length: number): number =>
    pixelWithin(axis, cell + (PARTS_AT_SIDE + part + 0.5) / PARTS, length);
  const tones = scattered(0, grid.cells.length * inner * inner, SAMPLES)
    .flatMap((at) => {
      const [cell, part] = [at % grid.cells.length, Math.floor(at / grid.cells.length)];
      if (grid.cells[cell] & SOLID) return [];
      return picture.colorAt(
        pixelAt(lattice.x, cell % grid.cols, part % inner, picture.width),
        pixelAt(lattice.y, Math.floor(cell / grid.cols), Math.floor(part / inner), picture.height),
      );
    })
    .filter((color) => marks.patches.every((mark) => contrast(color, mark.color) > VISIBLE))
    .map(toneOf)
    .sort((a, b) => a - b);
  const strays = Math.floor(STRAY_SHARE * tones.length);
  return tones[tones.length - 1 - strays] - tones[strays] > VISIBLE / 2;
}
