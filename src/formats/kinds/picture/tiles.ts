// The fair ways to read a picture of tiles: either shade may be the wall, with or without the margin. Only a known
// program's colours, or an outer wall round joined corridors, show which is meant.
import type { Picture } from "../../../draw/picture.js";
import type { Color } from "../../../draw/style.js";
import type { Cell } from "../../../maze/direction.js";
import type { Grid } from "../../../maze/grid.js";
import { labelRegions } from "../../../search/regions.js";
import type { Claim } from "../../format.js";
import {
  type Bounds,
  boundsOf,
  countGaps,
  gridWithin,
  type IsWall,
  latticeWithin,
  wallsOf,
  withFrame,
  withoutFloorMargin,
  withoutWallMargin,
  withPaper,
} from "./board.js";
import type { Fit } from "./cells.js";
import { otherShade, type Shade } from "./ink.js";
import { colorsOn } from "./lattice.js";
import { findMarks, isAlike, type Patch } from "./marks.js";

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

interface Part {
  shade: Shade;
  isWall: IsWall;
  /** The maze without its margin, and with it if it has one. The likelier comes first. */
  sizes: { bounds: Bounds; margin: "keep" | "cut" }[];
  gaps: number;
}

const USUAL_GAPS = 2;

/** The likeliest first. */
export function* takesOfTiles(picture: Picture, fit: Fit, wishes: Wishes): Generator<Take> {
  const whole = boundsOf(fit.grid);
  const gaps = countGaps(whole, wallsOf(picture, fit, true, []));
  const board = fit.isWhole || gaps === 0 ? whole : withPaper(picture, fit);
  const patches = gaps > USUAL_GAPS ? marksOn(picture, fit, board) : fit.marks.patches;
  // A program that draws a pixel for each tile leaves no margin, so a thick wall there is meant.
  const isExact = fit.lattice.x.pitch === 1 || fit.marks.drawnBy !== undefined;

  function partOf(shade: Shade): Part {
    const isWall = withRoles(picture, fit, wallsOf(picture, fit, shade === fit.shade, patches), wishes);
    const isAsFound = fit.isWhole || (shade === fit.shade && (gaps <= USUAL_GAPS || fit.marks.drawnBy));
    const used = isAsFound ? whole : withoutFloorMargin(board, isWall, patches);
    const cut = isExact && shade === fit.shade ? used : withoutWallMargin(used, isWall);
    const ownGaps = countGaps(cut, isWall);
    const keep = ownGaps <= USUAL_GAPS || fit.marks.drawnBy ? used : withFrame(picture, fit, board);
    const sizes = [{ bounds: cut, margin: "cut" } as const, { bounds: keep, margin: "keep" } as const];
    return { shade, isWall, sizes: `${cut}` === `${keep}` ? [sizes[0]] : sizes, gaps: ownGaps };
  }

  const own = partOf(fit.shade);
  const other = partOf(otherShade(fit.shade));
  // Inside a dark ground, light walls look just like a corridor that runs round inside a dark wall.
  const hasWallInside = gaps === 0 && !isExact && other.gaps <= USUAL_GAPS;
  const isWalled = own.gaps <= USUAL_GAPS;
  // With two gaps for its ends, a maze that is in two pieces just has no way out.
  const isMaze = (): boolean => (own.gaps === USUAL_GAPS && patches.length === 0) || isFloorJoined(fit.grid);
  const isSure = fit.marks.drawnBy !== undefined || (isWalled && !hasWallInside && (isExact || isMaze()));
  const doubt =
    own.gaps === Infinity && other.gaps > USUAL_GAPS
      ? "The picture has no outer wall, so either its dark or its light tiles could be the walls."
      : "Either the dark or the light tiles could be the walls.";

  const isOtherLikelier =
    !isSure && (hasWallInside ? other.gaps === 0 : isWalled || other.gaps <= USUAL_GAPS);
  for (const { shade, isWall, sizes } of isOtherLikelier ? [other, own] : [own, other]) {
    if (wishes.shade && shade !== wishes.shade) continue;
    for (const { bounds, margin } of sizes) {
      if (wishes.margin && margin !== wishes.margin && sizes.length > 1) continue;
      const claims: Claim[] = [];
      const wall = { says: `the ${shade} tiles are the walls`, options: [{ name: "wall", value: shade }] };
      if (!wishes.shade)
        claims.push(isSure && shade === fit.shade ? { ...wall, evidence: "" } : { ...wall, doubt });
      if (!wishes.margin && sizes.length > 1) claims.push(marginClaim(margin));
      const isAsFound = shade === fit.shade && `${bounds}` === `${whole}` && wishes.roles.length === 0;
      const inside = <Place extends Cell>(places: readonly Place[]): Place[] =>
        places.map((place) => ({ ...place, row: place.row - bounds[0], col: place.col - bounds[3] }));
      yield {
        ...fit,
        ...(shade !== fit.shade && { shade, inkColor: fit.paperColor, paperColor: fit.inkColor }),
        lattice: latticeWithin(bounds, fit.lattice),
        grid: isAsFound ? fit.grid : gridWithin(bounds, isWall),
        marks: { ...fit.marks, patches: inside(patches) },
        labelled: inside(fit.labelled),
        isMap: countGaps(bounds, isWall) === Infinity,
        claims,
      };
    }
  }
}

/** Whether nearly all of it is in one piece. */
function isFloorJoined(grid: Grid): boolean {
  const { labels, count } = labelRegions(grid);
  const sizes = new Int32Array(count + 1);
  for (const label of labels) sizes[label]++;
  return sizes.subarray(1).some((size) => size > 0.8 * (labels.length - sizes[0]));
}

function marginClaim(margin: "keep" | "cut"): Claim {
  return {
    says: margin === "keep" ? "the margin is part of the maze" : "the margin is left out",
    options: [{ name: "margin", value: margin }],
    doubt: "The plain band at the edge of the picture could be a margin, or part of the maze.",
  };
}

/** With no outer wall, a mark may lie beyond the last of the ink. */
function marksOn(picture: Picture, fit: Fit, board: Bounds): Patch[] {
  const { patches } = findMarks(picture, latticeWithin(board, fit.lattice));
  if (patches.length <= fit.marks.patches.length) return fit.marks.patches;
  return patches.map(({ row, col, color }) => ({ row: row + board[0], col: col + board[3], color }));
}

function withRoles(picture: Picture, { lattice }: Fit, isWall: IsWall, { roles }: Wishes): IsWall {
  if (roles.length === 0) return isWall;
  const colorAt = colorsOn(picture, lattice);
  return (row, col) =>
    roles.find(({ color }) => isAlike(color, colorAt(row, col)))?.isWall ?? isWall(row, col);
}
