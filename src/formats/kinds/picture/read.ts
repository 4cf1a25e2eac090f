// From a picture to the fair readings of it. find.ts fits the cells, and tiles.ts has the ways to take tiles.
import type { Placement } from "../../../draw/paint.js";
import type { Picture } from "../../../draw/picture.js";
import type { Cell } from "../../../maze/direction.js";
import { MazeError } from "../../../maze/error.js";
import { isTiled } from "../../../maze/from-tiles.js";
import { type Grid, indexAt, NONE, neighbour, SOLID } from "../../../maze/grid.js";
import type { Claim, Mark, ReaderOptions, Reading, Role, Source, Symbols } from "../../format.js";
import { pixelOn } from "./axes.js";
import type { Fit } from "./cells.js";
import { codeOf, colorName, isAlike, isNamed, nearestTo } from "./color.js";
import { doubted } from "./doubts.js";
import { findFit } from "./find.js";
import { otherShade } from "./ink.js";
import { colorsOn, type Lattice } from "./lattice.js";
import type { Patch } from "./marks.js";
import { type Take, takesOfTiles, type Wishes } from "./tiles.js";

/** A search of a larger maze, only to see whether a rival reading is worth a look, would be felt. */
const MOST_CELLS_SEARCHED = 1_000_000;

export function* readPicture(
  picture: Picture,
  { bytes, options }: Pick<Source, "bytes" | "options">,
): Generator<Reading> {
  const named = (["dark", "light"] as const).find((shade) => namesIn(options.wall).includes(shade));
  let fit = findFit(picture, named);
  const wishes = wishesOf(fit, options);
  wishes.shade = named ?? wishes.shade;
  if (fit.hasLines && wishes.shade && wishes.shade !== fit.shade) fit = findFit(picture, wishes.shade);

  for (const take of fit.hasLines ? [takeOfLines(fit, wishes)] : takesOfTiles(picture, fit, wishes)) {
    const { grid, hasLines, marks } = take;
    // An arrow in a gap says no more than the gap does.
    const labelled = take.labelled.filter((cell) => !hasLines || !isAtGap(grid, cell));
    const hasRole = ({ color }: Patch): boolean => wishes.roles.some((role) => isAlike(role.color, color));
    const patches = marks.patches.filter((patch) => !hasRole(patch));
    const known = marks.drawnBy ? patches : [];
    const chosen = chosenMarks(marks.patches, options);
    const isUnchosen = ({ color }: Patch): boolean => !chosen.some(({ name }) => isNamed(color, name));
    const found = [...chosen, ...namedMarks(marks.drawnBy ? [] : patches.filter(isUnchosen))];
    yield {
      grid,
      kind: hasLines ? "walls" : take.isMap ? "map" : "tiles",
      starts: known.filter(({ color }) => color === marks.startColor),
      exits: known.filter(({ color }) => color !== marks.startColor),
      marks: [...found, ...labelled.map(markAt)],
      claims: take.claims,
      needsRoute: !hasLines && !marks.drawnBy && grid.cells.length <= MOST_CELLS_SEARCHED,
      // Tiles inside a thin frame can come out as a closed maze too, and their corners mean nothing.
      mayEndAtCorners: found.length + labelled.length + marks.otherColors.length === 0 && !isTiled(grid),
      notes: notesOn(take).map((text) => ({ text, advice: [] })),
      // Only the page wants these, and they cost a look at every cell.
      get symbols() {
        return symbolsOf(picture, take, found);
      },
      picture: { file: bytes, placement: placementOf(take.lattice) },
    };
  }
}

function namesIn(list = ""): string[] {
  return list.split(",").map((name) => name.trim());
}

/** To name the colour of the ink or of the paper is to choose the shade of the walls. */
function wishesOf({ shade, inkColor, paperColor, marks }: Fit, options: ReaderOptions): Wishes {
  const colors = [inkColor, paperColor, ...marks.otherColors, ...marks.patches.map(({ color }) => color)];
  const wishes: Wishes = { margin: options.margin, roles: [] };
  for (const isWall of [false, true]) {
    for (const name of namesIn(isWall ? options.wall : options.floor)) {
      const color = nearestTo(name, colors);
      if (color === inkColor || color === paperColor)
        wishes.shade = (color === inkColor) === isWall ? shade : otherShade(shade);
      else if (color !== undefined) wishes.roles.push({ color, isWall });
    }
  }
  return wishes;
}

/** Thin lines are walls, whatever their shade. */
function takeOfLines(fit: Fit, { shade, margin, roles }: Wishes): Take {
  if (roles.some(({ isWall }) => isWall))
    throw new MazeError(
      "bad-option",
      "The walls of this picture are thin lines, so a colour of its cells cannot be a wall.",
    );
  const doubt = "The lines run off the picture's edges, so the maze may be cut off.";
  const claims: Claim[] = [];
  if (fit.gaps === Infinity && !margin)
    claims.push(doubted("margin", "keep", "the picture's edge is the outer wall", doubt));
  const options = [{ name: "wall", value: "light" }];
  if (fit.shade === "light" && !shade)
    claims.push({ says: "the light lines are the walls", options, evidence: "they are thin" });
  return { ...fit, claims };
}

function isAtGap(grid: Grid, { row, col }: Cell): boolean {
  const at = indexAt(grid, row, col);
  return [0, 1, 2, 3].some((side) => grid.cells[at] & (1 << side) && neighbour(grid, at, side) === NONE);
}

function markAt({ row, col }: Cell): Mark {
  return { name: `${row},${col}`, cells: [{ row, col }] };
}

function namedMarks(patches: readonly Patch[]): Mark[] {
  const names = [...new Set(patches.map(({ color }) => colorName(color)))];
  // Two alike are most likely the two ends, which only their places tell apart.
  if (patches.length === 2 && names.length === 1) return patches.map(markAt);
  return names.map((name) => ({ name, cells: patches.filter(({ color }) => colorName(color) === name) }));
}

/** The marks that the options name as ends, as the options spell them. */
function chosenMarks(patches: readonly Patch[], { start, exits = [] }: ReaderOptions): Mark[] {
  return [start, ...exits].flatMap((name) => {
    const cells = typeof name === "string" ? patches.filter(({ color }) => isNamed(color, name)) : [];
    return cells.length > 0 ? { name: name as string, cells } : [];
  });
}

/** The colours that a user can give a role to. */
function symbolsOf(picture: Picture, take: Take, marks: readonly Mark[]): Symbols {
  const { grid, lattice, inkColor, paperColor } = take;
  const colorAt = colorsOn(picture, lattice);
  const others = take.marks.otherColors.filter(
    (color) => !isAlike(color, inkColor) && !isAlike(color, paperColor),
  );
  const list = [inkColor, paperColor, ...others].map((color, i) => ({
    name: codeOf(color),
    count: 0,
    role: (i === 0 ? "wall" : "floor") as Role,
  }));
  for (let at = 0; at < grid.cells.length; at++) {
    const other = others.findIndex((each) =>
      isAlike(each, colorAt(Math.floor(at / grid.cols), at % grid.cols)),
    );
    const symbol = list[other >= 0 ? 2 + other : grid.cells[at] & SOLID ? 0 : 1];
    symbol.count++;
    if (grid.cells[at] & SOLID) symbol.role = "wall";
  }
  return { list: [...list, ...marks.map(({ name, cells }) => ({ name, count: cells.length }))] };
}

function notesOn({ isRuled, isWhole, lattice }: Take): string[] {
  return [
    isWhole && lattice.x.pitch === 1 && "Found no walled maze in the picture: took each pixel for a tile.",
    isRuled && "Took the thin lines round the tiles for a grid or a frame, and not for walls.",
  ].filter((note) => typeof note === "string");
}

function placementOf({ x, y }: Lattice): Placement {
  return {
    left: pixelOn(x, 0),
    top: pixelOn(y, 0),
    cellWidth: x.pitch,
    cellHeight: y.pitch,
    room: Math.min(x.pitch - Math.abs(x.line), y.pitch - Math.abs(y.line)),
  };
}
