// The fair ways to read a picture of tiles. It does not say which shade is the wall, nor where the maze stops and its
// margin begins. So the tiles are laid out as a board, which goes on as far as the paper round them does, and each
// reading is a part of that. Only a known program's colours, or an outer wall round joined corridors, show which is meant.
import type { Picture } from "../../../draw/picture.js";
import type { Color } from "../../../draw/style.js";
import { type Cell, COL_STEP, ROW_STEP } from "../../../maze/direction.js";
import { joinFloor } from "../../../maze/from-tiles.js";
import { type Grid, indexAt, NONE, newGrid, SOLID } from "../../../maze/grid.js";
import { labelRegions } from "../../../search/regions.js";
import type { Claim } from "../../format.js";
import { pixelOn, recounted } from "./axes.js";
import { along, type Bounds, boundsOf, countGaps, moved, movedWhile, SIDES, shareAlong } from "./bounds.js";
import type { Fit } from "./cells.js";
import { isAlike, isColorful, isSame } from "./color.js";
import { doubted } from "./doubts.js";
import { otherShade, type Shade } from "./ink.js";
import { colorsOn, type Lattice } from "./lattice.js";
import { findMarks, type Patch } from "./marks.js";

/** What the options say. */
export interface Wishes {
  shade?: Shade;
  margin?: "keep" | "cut";
  /** Colours other than the ink's and the paper's that were given a role. */
  roles: { color: Color; isWall: boolean }[];
}

/** A fit as one reading takes it: its ink is the walls, and its grid is the maze. */
export interface Take extends Fit {
  claims: Claim[];
  /** Whether it has no outer wall, so that floor at its edge is no gap. */
  isMap?: boolean;
}

type IsWall = (row: number, col: number) => boolean;

const USUAL_GAPS = 2;
/** A row of wall may have a gap for each so many tiles. In a shorter row, floor is a corridor. */
const TILES_PER_GAP = 7;

/** The likeliest first. */
export function* takesOfTiles(picture: Picture, fit: Fit, wishes: Wishes): Generator<Take> {
  const { gaps, marks } = fit;
  const found = boundsOf(fit.grid);
  const board =
    fit.isWhole || gaps === 0
      ? found
      : movedWhile(found, 1, (now, side) => liesBeyond(picture, fit, now, side, fit.paperColor));
  // Ink all round the board may be its outer wall.
  const hasFrame = SIDES.every((side) => liesBeyond(picture, fit, board, side, fit.inkColor));
  const framed = SIDES.reduce((bounds, side) => moved(bounds, side, +hasFrame), board);
  const patches = gaps > USUAL_GAPS ? marksOn(picture, fit, board) : marks.patches;
  // A program that draws a pixel for each tile leaves no margin, so a thick wall there is meant.
  const isExact = fit.lattice.x.pitch === 1 || marks.drawnBy !== undefined;

  const [own, other] = [true, false].map((isInk) => {
    const isWall = wallsOf(picture, fit, isInk, patches, wishes);
    const isUsed: IsWall = (row, col) => isWall(row, col) || hasMark(patches, row, col);
    const used =
      fit.isWhole || (isInk && (gaps <= USUAL_GAPS || marks.drawnBy))
        ? found
        : movedWhile(board, -1, (now, side) => shareAlong(now, side, isUsed) === 0);
    const cut = isExact && isInk ? used : withoutWallMargin(used, isWall);
    const cutGaps = countGaps(cut, isWall);
    const keep = cutGaps <= USUAL_GAPS || marks.drawnBy ? used : framed;
    return { shade: isInk ? fit.shade : otherShade(fit.shade), isWall, cut, keep, gaps: cutGaps };
  });
  const [isWalled, isOtherWalled] = [own, other].map((part) => part.gaps <= USUAL_GAPS);
  // Inside a dark ground, light walls look just like a corridor that runs round inside a dark wall.
  const hasWallInside = gaps === 0 && !isExact && isOtherWalled;
  // With two gaps for its ends, a maze that is in two pieces just has no way out.
  const isMaze = (): boolean => (own.gaps === USUAL_GAPS && patches.length === 0) || isFloorJoined(fit.grid);
  const isSure = marks.drawnBy !== undefined || (isWalled && !hasWallInside && (isExact || isMaze()));
  const isOtherLikelier = !isSure && (hasWallInside ? other.gaps === 0 : isWalled || isOtherWalled);
  const doubt =
    own.gaps === Infinity && !isOtherWalled
      ? "The picture has no outer wall, so either its dark or its light tiles could be the walls."
      : "Either the dark or the light tiles could be the walls.";

  for (const part of isOtherLikelier ? [other, own] : [own, other]) {
    const { shade, isWall } = part;
    if (wishes.shade && shade !== wishes.shade) continue;
    const isMarginInDoubt = !wishes.margin && `${part.cut}` !== `${part.keep}`;
    for (const margin of isMarginInDoubt ? (["cut", "keep"] as const) : [wishes.margin ?? "cut"]) {
      const bounds = part[margin];
      const wall = { says: `the ${shade} tiles are the walls`, options: [{ name: "wall", value: shade }] };
      const claims: Claim[] = isMarginInDoubt ? [marginClaim(margin)] : [];
      if (!wishes.shade)
        claims.unshift(isSure && part === own ? { ...wall, evidence: "" } : { ...wall, doubt });
      const isAsFound = part === own && `${bounds}` === `${found}` && wishes.roles.length === 0;
      yield {
        ...fit,
        ...(part === other && { shade, inkColor: fit.paperColor, paperColor: fit.inkColor }),
        lattice: latticeWithin(bounds, fit.lattice),
        grid: isAsFound ? fit.grid : gridWithin(bounds, isWall),
        marks: { ...marks, patches: shifted(patches, -bounds[0], -bounds[3]) },
        labelled: shifted(fit.labelled, -bounds[0], -bounds[3]),
        isMap: countGaps(bounds, isWall) === Infinity,
        claims,
      };
    }
  }
}

function marginClaim(margin: "keep" | "cut"): Claim {
  const says = margin === "keep" ? "the margin is part of the maze" : "the margin is left out";
  const doubt = "The plain band at the edge of the picture could be a margin, or part of the maze.";
  return doubted("margin", margin, says, doubt);
}

/** Whether most tiles just beyond a side have a colour. It looks at their near part, since the picture may end within them. */
function liesBeyond(picture: Picture, { lattice }: Fit, bounds: Bounds, side: number, color: Color): boolean {
  const hasColor = (row: number, col: number): boolean => {
    const x = Math.floor(pixelOn(lattice.x, col + 0.5 + 0.8 * COL_STEP[side]));
    const y = Math.floor(pixelOn(lattice.y, row + 0.5 + 0.8 * ROW_STEP[side]));
    return (
      x >= 0 && y >= 0 && x < picture.width && y < picture.height && isSame(picture.colorAt(x, y), color)
    );
  };
  return shareAlong(bounds, side, hasColor) > 0.5;
}

/** Without the rows of wall that lie outside the outer wall. If there is no outer wall, that is every such row. */
function withoutWallMargin(bounds: Bounds, isWall: IsWall): Bounds {
  const isSolid = (now: Bounds, side: number): boolean => shareAlong(now, side, isWall) === 1;
  const walled = movedWhile(bounds, -1, (now, side) => {
    const inner = along(moved(now, side, -1), side, isWall);
    const mostGaps = Math.min(USUAL_GAPS, inner.length / TILES_PER_GAP);
    return isSolid(now, side) && inner.filter((is) => !is).length <= mostGaps;
  });
  return countGaps(walled, isWall) < Infinity ? walled : movedWhile(walled, -1, isSolid);
}

/** Takes the ink for the walls, or the paper. A mark or a coloured trail is floor either way, unless it has a role. */
function wallsOf(picture: Picture, fit: Fit, isInk: boolean, marks: Patch[], { roles }: Wishes): IsWall {
  const colorAt = colorsOn(picture, fit.lattice);
  return (row, col) => {
    const [at, color] = [indexAt(fit.grid, row, col), colorAt(row, col)];
    const role = roles.find((each) => isAlike(each.color, color));
    if (role) return role.isWall;
    if (at === NONE ? isSame(color, fit.inkColor) : fit.grid.cells[at] & SOLID) return isInk;
    return !isInk && (!isColorful(color) || isAlike(color, fit.paperColor)) && !hasMark(marks, row, col);
  };
}

function hasMark(marks: readonly Patch[], row: number, col: number): boolean {
  return marks.some((mark) => mark.row === row && mark.col === col);
}

/** With no outer wall, a mark may lie beyond the last of the ink. */
function marksOn(picture: Picture, { lattice, marks }: Fit, board: Bounds): Patch[] {
  const { patches } = findMarks(picture, latticeWithin(board, lattice));
  return patches.length > marks.patches.length ? shifted(patches, board[0], board[3]) : marks.patches;
}

function shifted<Place extends Cell>(places: readonly Place[], down: number, across: number): Place[] {
  return places.map((place) => ({ ...place, row: place.row + down, col: place.col + across }));
}

/** Whether nearly all of it is in one piece. */
function isFloorJoined(grid: Grid): boolean {
  const { labels, count } = labelRegions(grid);
  const sizes = new Int32Array(count + 1);
  for (const label of labels) sizes[label]++;
  return sizes.subarray(1).some((size) => size > 0.8 * (labels.length - sizes[0]));
}

function gridWithin([top, right, bottom, left]: Bounds, isWall: IsWall): Grid {
  const grid = newGrid(bottom - top + 1, right - left + 1);
  for (let row = top, at = 0; row <= bottom; row++)
    for (let col = left; col <= right; col++) grid.cells[at++] = isWall(row, col) ? SOLID : 0;
  joinFloor(grid);
  return grid;
}

function latticeWithin([top, right, bottom, left]: Bounds, { x, y }: Lattice): Lattice {
  return { x: recounted(x, left, right - left + 1), y: recounted(y, top, bottom - top + 1) };
}
