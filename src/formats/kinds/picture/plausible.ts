// A fine enough lattice fits any sharp picture. These tell whether what it shows is a maze.
import { cellName } from "../../../maze/direction.js";
import { EAST, type Grid, NORTH, SOLID, SOUTH, WEST } from "../../../maze/grid.js";
import { pixelOn, SURE_PITCH } from "./axes.js";
import { boundsOf, type CellTest, SIDES, shareAlong } from "./bounds.js";
import type { Fit } from "./cells.js";
import { isColorful, isSame } from "./color.js";
import { hasFewColors, type Ink, isInk, samplesIn, wholeOf } from "./ink.js";
import { isAboutSquare } from "./lattice.js";

/** The least shares of narrow cells among the floor, and of floor among all, in a maze of tiny tiles. */
const [LEAST_NARROW, LEAST_FLOOR] = [0.2, 0.3];
/** With a smaller share of narrow cells than this, a maze may have been read at too fine a pitch. */
const FEW_NARROW = 0.1;
const HARDLY_ANY = 0.03;
const SAMPLED_POSTS = 200;
/** How many of a lattice's cells might make one of the true ones. */
const SPLITS = [2, 3, 5];

export function looksLikeMaze(ink: Ink, fit: Fit): boolean {
  const { lattice, grid, marks, hasLines, isRuled } = fit;
  if (marks.drawnBy === "wayout" && hasLines) return true;
  const { floor, narrow } = countFloor(grid);
  // Corridors many tiles wide, or walls many tiles thick, may be a drawing whose own lattice was not found.
  const hasCorridors = narrow > LEAST_NARROW * floor && floor > LEAST_FLOOR * grid.cells.length;
  // In a wide room, hairlines are more likely walls than a trail.
  if (lattice.hasTrail && !hasCorridors) return false;
  // Two marks that are each a single tile show that the tiles are no finer than was meant.
  const hasTwoMarks = marks.patches.length === 2 && new Set(marks.painted.map(cellName)).size === 2;
  // A maze looks bare if the ink has missed its pale walls, or has found only the shadows of a photo.
  if (!marks.drawnBy && (hasLines || isRuled || narrow === 0 || floor < 3) && isBareRooms(grid))
    return hasTwoMarks && isSurelyBare(ink, fit);
  const isRoomy = narrow < FEW_NARROW * floor;
  if (hasLines) return areLinesWalls(fit, floor) && !isFramed(fit) && !isSplit(ink, fit, isRoomy);
  // Tiles that are nearly all solid are a dark floor, on which the light walls were missed.
  if (floor <= HARDLY_ANY * grid.cells.length) return false;
  if (hasCorridors || (hasTwoMarks && (lattice.x.pitch > 1 || hasFewColors(ink)))) return true;
  return lattice.x.pitch >= SURE_PITCH && (isRuled || !!marks.drawnBy || !isSplit(ink, fit, isRoomy));
}

function areLinesWalls({ grid, shade }: Fit, floor: number): boolean {
  // A whole row of solid cells at the edge is a margin.
  const isSolid: CellTest = (row, col) => grid.cells[row * grid.cols + col] === SOLID;
  const hasMargin = SIDES.some((side) => shareAlong(boundsOf(grid), side, isSolid) === 1);
  // Where many cells are shut on all sides, the lines are a ruling and those cells are tiles of wall.
  const shut = grid.cells.reduce((count, cell) => count + +(cell === 0), 0);
  // Many solid cells are the floor, and light ones all the more likely.
  return floor >= (shade === "dark" ? 0.5 : 0.75) * grid.cells.length && !hasMargin && 3 * shut < floor;
}

/** A narrow cell has walls on opposite sides. */
function countFloor({ cells }: Grid): { floor: number; narrow: number } {
  let floor = 0;
  let narrow = 0;
  for (let index = 0; index < cells.length; index++) {
    const cell = cells[index];
    floor += +!(cell & SOLID);
    narrow += +!(cell & SOLID) & (+!(cell & (NORTH | SOUTH)) | +!(cell & (EAST | WEST)));
  }
  return { floor, narrow };
}

/** Whether the floor is nothing but rectangles. Gaps to the outside are ignored. */
export function isBareRooms({ rows, cols, cells }: Grid): boolean {
  // In a rectangle, two cells side by side have the same walls above and below, and likewise for two in a column.
  return cells.every((ways, at) => {
    const [row, col] = [Math.floor(at / cols), at % cols];
    const level = (row > 0 ? NORTH : 0) | (row < rows - 1 ? SOUTH : 0);
    const upright = (col > 0 ? WEST : 0) | (col < cols - 1 ? EAST : 0);
    const turnsAcross = ways & upright & EAST && (ways ^ cells[at + 1]) & level;
    return !turnsAcross && !(ways & level & SOUTH && (ways ^ cells[at + cols]) & upright);
  });
}

/** Whether the floor is all one colour, and the outer wall exactly a tile thick. Nothing else counts a room's tiles. */
function isSurelyBare(ink: Ink, { lattice: { x, y }, hasLines, marks, paperColor }: Fit): boolean {
  const { papers } = samplesIn(ink, wholeOf(ink.picture));
  const isPlain = papers.every((color) => isColorful(color) || isSame(color, paperColor));
  return isPlain && marks.otherColors.length === 0 && !hasLines && Math.abs(x.line) + Math.abs(y.line) < 0.5;
}

/** Whether an empty corridor runs all round inside a closed wall. That is the margin between a maze and its frame. */
function isFramed({ grid, gaps, marks }: Fit): boolean {
  const runsOn: CellTest = (row, col, side) => {
    const isLast = side % 2 === 0 ? col === grid.cols - 1 : row === grid.rows - 1;
    return isLast || (grid.cells[row * grid.cols + col] & (side % 2 === 0 ? EAST : SOUTH)) !== 0;
  };
  const isEmpty = gaps === 0 && marks.patches.length === 0 && Math.min(grid.rows, grid.cols) > 4;
  return isEmpty && SIDES.every((side) => shareAlong(boundsOf(grid), side, runsOn) === 1);
}

/**
 * Whether the lattice splits the true cells, as it must to take in a black trail, a blot or a second maze. A post is
 * where four cells meet. Many posts are then bare, and walls end and fork only at every second one, say.
 */
function isSplit(ink: Ink, { lattice, grid, hasLines }: Fit, isRoomy: boolean): boolean {
  const [rows, cols] = [grid.rows, grid.cols].map((count) => Math.min(count, SAMPLED_POSTS));
  const { x, y } = lattice;
  const forks: number[][] = [];
  const linesWithWalls = new Set<number>();
  let bare = 0;
  for (let row = 1; row < rows; row++) {
    for (let col = 1; col < cols; col++) {
      // The cells round the post, clockwise from its top left, and the walls that leave it, clockwise from the top.
      const at = row * grid.cols + col;
      const around = [at - grid.cols - 1, at - grid.cols, at, at - 1].map((each) => grid.cells[each]);
      const walls = [EAST, SOUTH, WEST, NORTH].map(
        (way, i) => !(around[i] & way) && !(around[i] & around[(i + 1) % 4] & SOLID),
      );
      const count = walls.filter(Boolean).length;
      if (walls[0] || walls[2]) linesWithWalls.add(col);
      if (walls[1] || walls[3]) linesWithWalls.add(-row);
      // A trail has corners too, so only those of solid cells count.
      if (count === 2 ? walls[0] !== walls[2] && around.includes(SOLID) : count > 0) forks.push([row, col]);
      if (count === 0 && !isInk(ink, Math.floor(pixelOn(x, col)), Math.floor(pixelOn(y, row)))) bare++;
    }
  }
  const bareShare = bare / ((rows - 1) * (cols - 1));
  // A maze may just have few walls. They then lie on all lines alike.
  const hasEmptyLine = isRoomy && linesWithWalls.size < rows + cols - 2;
  if (hasLines && bareShare > 1 / 3 && (hasEmptyLine || !isAboutSquare(lattice))) return true;
  const mostInStep = (step: number, axis: number): number =>
    Math.max(
      ...Array.from({ length: step }, (_, first) => forks.filter((at) => at[axis] % step === first).length),
    );
  // A few forks may keep step by chance, and the corners of one block of tiles always do.
  const leastForks = bareShare < 1 / 5 ? 30 : hasLines ? 4 : 12;
  if (Math.min(rows, cols) < 6 || forks.length < leastForks) return false;
  return SPLITS.some(
    (step) => mostInStep(step, 0) + mostInStep(step, 1) > (hasLines ? 0.75 : 0.9) * 2 * forks.length,
  );
}

/** Whether it is walled by blocks that stand apart, as a terminal prints ■. A plain frame has no gaps along its top. */
export function areBlocksApart(ink: Ink, { lattice: { x, y }, hasLines, gaps }: Fit): boolean {
  const top = Math.floor(pixelOn(y, 0.5));
  const lefts = Array.from({ length: x.count - 1 }, (_, col) => Math.floor(pixelOn(x, col + 1)));
  return !hasLines && gaps < Infinity && lefts.every((left) => !isInk(ink, left, top));
}
