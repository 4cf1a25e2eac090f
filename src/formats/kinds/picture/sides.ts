// Reads what lies between each two cells: a wall, an opening, or a line of a grid that is ruled over the picture.
import { type Grid, NONE, neighbour, openPassage, SOLID } from "../../../maze/grid.js";
import { brightestChannel, darkestChannel, isColorful, VISIBLE } from "./color.js";
import { type Box, type Ink, isInk } from "./ink.js";
import type { Kind } from "./lattice.js";

/** The pixels that are surely inside each cell, along one axis. */
export type Insides = Record<"from" | "to", Int32Array>;

/** A lattice laid over the ink. */
export interface View {
  ink: Ink;
  box: Box;
  insides: Insides[];
  /** The cells that a painted mark reaches into. */
  painted: Set<number>;
  isWallColor(color: number): boolean;
}

/** A pale line differs from the floor, but is not ink. */
type Side = "wall" | "open" | "pale" | "doubt";

/** Ink runs along more than the first share of a wall, and along no more than the second of an opening. */
const [WALL_SHARE, OPEN_SHARE] = [0.92, 0.4];
/** Fewer closed sides, with none open, may be the walls of a tiny maze. */
const LEAST_RULED_SIDES = 3;

/** Opens each passage, those off the grid too. Returns what the lines make the maze, unless they make no sense. */
export function readSides(view: View, grid: Grid, mayBeRuled: boolean): Kind | undefined {
  const { cells } = grid;
  // The sides next to paint, and those on the border, count apart.
  const [plain, painted, border] = [0, 1, 2].map(() => ({ wall: 0, open: 0, pale: 0, doubt: 0 }));
  for (let index = 0; index < cells.length; index++) {
    if (cells[index] & SOLID) continue;
    for (let side = 0; side < 4; side++) {
      const next = neighbour(grid, index, side);
      if (next !== NONE && (next < index || cells[next] & SOLID)) continue;
      const isPainted = view.painted.size > 0 && (view.painted.has(index) || view.painted.has(next));
      const found = lookAtSide(view, [index % grid.cols, Math.floor(index / grid.cols)], side, isPainted);
      if (found === "doubt" && !isPainted) return undefined;
      (next === NONE && found !== "doubt" ? border : isPainted ? painted : plain)[found]++;
      if (found === "wall") continue;
      if (next === NONE) cells[index] |= 1 << side;
      else openPassage(grid, index, next, side);
    }
  }
  const { wall, open, pale } = plain;
  // Pale lines are a ruling only if they are everywhere. Otherwise they are walls that this ink misses.
  const isAllLined = open === 0 && wall + pale + painted.wall >= LEAST_RULED_SIDES;
  if (pale > 0 && !isAllLined) return undefined;
  // Lines of two strengths are walls on squared paper, unless a threshold off the middle runs through a blurred ruling.
  if (mayBeRuled && isAllLined && (wall === 0 || pale === 0 || view.ink.isShifted)) return "ruled tiles";
  if (wall + border.wall === 0) return "tiles";
  // The only lines are on the border, so they are a frame.
  if (mayBeRuled && wall === 0 && open > 0) return "ruled tiles";
  return painted.doubt + painted.pale > 0 && pale === 0 ? undefined : "lines";
}

/** A wall must cross the strip between two cells from end to end. An opening may have short stubs. */
function lookAtSide(
  { ink, box, insides, isWallColor }: View,
  cell: number[],
  side: number,
  isPainted: boolean,
): Side {
  // The strip runs along this axis, and is as deep as from the inside of one cell to the inside of the next.
  const axis = side % 2;
  const [from, to] = [insides[axis].from[cell[axis]], insides[axis].to[cell[axis]]];
  const across = insides[1 - axis];
  const line = cell[1 - axis] + (side === 1 || side === 2 ? 1 : 0);
  const [near, far] = [across.to[line - 1] ?? box[1 - axis][0], across.from[line] ?? box[1 - axis][1]];
  const colorAt = (at: number, depth: number): number =>
    axis === 0 ? ink.picture.colorAt(at, depth) : ink.picture.colorAt(depth, at);
  const isCrossed = (at: number, holds: (at: number, depth: number) => boolean): boolean => {
    for (let depth = near; depth < far; depth++) if (holds(at, depth)) return true;
    return false;
  };
  const isLine = (at: number, depth: number): boolean =>
    axis === 0 ? isInk(ink, at, depth) : isInk(ink, depth, at);
  // A mark that fills its cell, or the blend where two paints meet, may be as dark as the walls.
  const isWall = (at: number, depth: number): boolean =>
    isLine(at, depth) &&
    (!ink.hasColor || !isColorful(colorAt(at, depth)) || isWallColor(colorAt(at, depth)));
  let [walled, crossed, covered] = [0, 0, 0];
  for (let at = from; at < to; at++) {
    if (isCrossed(at, isWall)) walled++;
    else if (ink.hasColor && !isPainted && isCrossed(at, isLine)) crossed++;
    else if (ink.hasColor && far > near && isColorful(colorAt(at, (near + far) >> 1))) covered++;
  }
  // Where paint covers part of a wall, the rest decides.
  const isPartOfWall = walled > (isPainted ? OPEN_SHARE / 2 : OPEN_SHARE) * (to - from);
  const share = (walled + crossed) / (to - from - (isPartOfWall ? covered : 0));
  if (share > WALL_SHARE) return "wall";
  if (share > OPEN_SHARE) return "doubt";
  if (line === 0 || line === across.from.length) return "open";

  // A wall too pale or too colourful to count as ink still differs from the floor on both its sides.
  const inkiness = (at: number, depth: number): number =>
    ink.shade === "dark" ? 255 - darkestChannel(colorAt(at, depth)) : brightestChannel(colorAt(at, depth));
  const isPale = (at: number, depth: number): boolean => {
    const floor = Math.max(inkiness(at, near - 1), inkiness(at, far));
    return inkiness(at, depth) - floor > Math.max(VISIBLE / 2, 0.55 * (255 - ink.threshold - floor));
  };
  return [0.15, 0.5, 0.85].every((part) => isCrossed(from + Math.floor(part * (to - from)), isPale))
    ? "pale"
    : "open";
}
