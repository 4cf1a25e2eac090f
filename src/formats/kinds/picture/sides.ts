// Reads what lies between each two cells: a wall, an opening, or a line of a grid that is ruled over the picture.
import { type Grid, NONE, neighbour, openPassage, SOLID } from "../../../maze/grid.js";
import { brightestChannel, darkestChannel, isColorful } from "./color.js";
import { type Box, countInk, type Ink, VISIBLE } from "./ink.js";

/** The pixels that are surely inside each cell, along one axis. */
export interface Insides {
  from: Int32Array;
  to: Int32Array;
}

/** A lattice laid over the ink. */
export interface View {
  ink: Ink;
  box: Box;
  xs: Insides;
  ys: Insides;
  /** The cells that a painted mark reaches into. */
  painted: Set<number>;
  isWallColor(color: number): boolean;
}

/** A pale line differs from the floor, but is not ink. */
type Side = "wall" | "open" | "pale" | "doubt";

/** How many sides of each kind the floor cells have. Those next to paint, and those on the border, count apart. */
export type Tally = Record<Side | "border" | "paintedWall" | "paintedDoubt", number>;

/** Ink runs along more than the first share of a wall, and along no more than the second of an opening. */
const [WALL_SHARE, OPEN_SHARE] = [0.92, 0.4];

/** Opens each passage, those off the grid too. It gives up at a side that is in doubt for no reason. */
export function readSides(view: View, grid: Grid): Tally | undefined {
  const { cells } = grid;
  const tally = { wall: 0, open: 0, pale: 0, doubt: 0, border: 0, paintedWall: 0, paintedDoubt: 0 };
  for (let index = 0; index < cells.length; index++) {
    if (cells[index] & SOLID) continue;
    for (let side = 0; side < 4; side++) {
      const next = neighbour(grid, index, side);
      if (next !== NONE && (next < index || cells[next] & SOLID)) continue;
      const isPainted = view.painted.size > 0 && (view.painted.has(index) || view.painted.has(next));
      const found = lookAtSide(view, Math.floor(index / grid.cols), index % grid.cols, side, isPainted);
      if (found === "doubt" && !isPainted) return undefined;
      if (next === NONE && found !== "doubt") tally.border += +(found === "wall");
      else if (!isPainted) tally[found]++;
      else if (found !== "open") tally[found === "wall" ? "paintedWall" : "paintedDoubt"]++;
      if (found === "wall") continue;
      if (next === NONE) cells[index] |= 1 << side;
      else openPassage(grid, index, next, side);
    }
  }
  return tally;
}

/** A wall must cross the strip between two cells from end to end. An opening may have short stubs. */
function lookAtSide(
  { ink, box, xs, ys, isWallColor }: View,
  row: number,
  col: number,
  side: number,
  isPainted: boolean,
): Side {
  const isLevel = side % 2 === 0;
  const [along, across] = isLevel ? [xs, ys] : [ys, xs];
  const [from, to] = [along.from[isLevel ? col : row], along.to[isLevel ? col : row]];
  const line = (isLevel ? row : col) + (side === 1 || side === 2 ? 1 : 0);
  // The strip runs from `from` to `to`, and is as deep as from the inside of one cell to the inside of the next.
  const near = across.to[line - 1] ?? (isLevel ? box.top : box.left);
  const far = across.from[line] ?? (isLevel ? box.bottom : box.right);
  const colorAt = (at: number, depth: number): number =>
    isLevel ? ink.picture.colorAt(at, depth) : ink.picture.colorAt(depth, at);
  const countInkAt = (at: number, first: number, last: number): number =>
    isLevel ? countInk(ink, at, first, at + 1, last) : countInk(ink, first, at, last, at + 1);
  const isPaint = (color: number): boolean => isColorful(color) && !isWallColor(color);
  const isCrossed = (at: number): boolean => {
    if (!isPainted) return countInkAt(at, near, far) > 0;
    // A mark that fills its cell may be as dark as the walls.
    for (let depth = near; depth < far; depth++)
      if (countInkAt(at, depth, depth + 1) > 0 && !isPaint(colorAt(at, depth))) return true;
    return false;
  };
  let crossed = 0;
  for (let at = from; at < to; at++) crossed += +isCrossed(at);
  // Where paint covers part of a wall, the rest decides.
  let visible = to - from;
  if (
    ink.hasColor &&
    far > near &&
    crossed < visible &&
    crossed > (isPainted ? OPEN_SHARE / 2 : OPEN_SHARE) * visible
  ) {
    for (let at = from; at < to; at++)
      visible -= +(!isCrossed(at) && isColorful(colorAt(at, (near + far) >> 1)));
  }
  const share = crossed / visible;
  if (share > WALL_SHARE) return "wall";
  if (share > OPEN_SHARE) return "doubt";
  if (line === 0 || line === across.from.length) return "open";

  // A wall too pale or too colourful to count as ink still differs from the floor on both its sides.
  const towardsInk = ink.shade === "dark" ? (color: number) => 255 - darkestChannel(color) : brightestChannel;
  const hasLineAt = (at: number): boolean => {
    const floor = Math.max(towardsInk(colorAt(at, near - 1)), towardsInk(colorAt(at, far)));
    const enough = Math.max(VISIBLE / 2, 0.55 * (255 - ink.threshold - floor));
    for (let depth = near; depth < far; depth++)
      if (towardsInk(colorAt(at, depth)) - floor > enough) return true;
    return false;
  };
  return [0.15, 0.5, 0.85].every((part) => hasLineAt(from + Math.floor(part * (to - from))))
    ? "pale"
    : "open";
}
