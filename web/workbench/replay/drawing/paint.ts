// Draws a learner's variables, and what their code is reading, on the maze.
import { DIRECTIONS } from "../../../../src/maze/direction.js";
import { SOLID } from "../../../../src/maze/grid.js";
import type { Board } from "../../../shared/board.js";
import {
  centreOf,
  type Frame,
  fillCells,
  isRoomy,
  MONOSPACE,
  stroke,
  useFont,
} from "../../../shared/stage/frame.js";
import { drawFault, drawOutline, drawToken } from "../../../shared/stage/pieces.js";
import { drawPath } from "../../../shared/stage/routes.js";
import type { Scene } from "../../../shared/stage/scene.js";
import type { Read } from "../../hosts/recording.js";
import { clearWalk, type Walk, walkFrom } from "../walks.js";
import type { Role } from "./roles.js";
import type { Drawn } from "./survey.js";

/** How a role is drawn, and the name of its colour in the style sheet. The key beside each variable uses both. */
export interface Look {
  style: "token" | "outline" | "fill" | "corner" | "ring" | "line";
  colour: string;
}

const ACCENTS = ["accent-1", "accent-2", "accent-3"];
const CORNERS = [
  [-1, 1],
  [1, 1],
  [1, -1],
];

export function lookOf({ kind, rank }: Role): Look {
  const accent = (shift: number): string => ACCENTS[(rank + shift) % ACCENTS.length];
  if (kind === "cell")
    return rank === 0 ? { style: "token", colour: "token" } : { style: "outline", colour: accent(2) };
  if (kind === "area")
    return rank === 0 ? { style: "fill", colour: "visited" } : { style: "corner", colour: accent(0) };
  if (kind === "queue") return { style: "ring", colour: rank === 0 ? "ring" : accent(1) };
  return {
    style: "line",
    colour: kind === "route" && rank === 0 ? "route" : kind === "trail" && rank === 0 ? "branch" : accent(1),
  };
}

type Styled = Drawn & Look;

export function sceneOf(board: Board, variables: readonly Drawn[], reads: readonly Read[]): Scene {
  const styled = variables.map((each): Styled => ({ ...each, ...lookOf(each.role) }));
  const inStyle = (...styles: Look["style"][]): Styled[] =>
    styles.flatMap((style) => styled.filter((each) => each.style === style));
  const areas = inStyle("fill", "corner");
  const numbered = areas.find(({ cells }) => cells.some(({ number = 0 }) => number > 1));
  const numbers = new Map(numbered?.cells.map(({ at, number }) => [at, number]));
  const lines = inStyle("line")
    .map((each) => ({ colour: each.colour, ...walkOf(board, each) }))
    .sort((a, b) => Number(a.colour === "route") - Number(b.colour === "route"));
  const read = new Set(reads.map(([at]) => at));
  return {
    number: (at) => numbers.get(at),
    under(frame) {
      const { context, palette } = frame;
      for (const each of inStyle("fill", "ring", "corner")) drawMany(frame, each);
      fillCells(frame, (at) => (read.has(at) ? palette.colour("now-soft") : undefined));
      for (const each of areas) drawLinks(frame, each);
      for (const { cells, colour } of lines) {
        // Any other line is wide and pale, so that the main route shows on top of it.
        const isMain = colour === "route";
        context.globalAlpha = isMain ? 1 : 0.45;
        drawPath(frame, cells, { colour: palette.colour(colour), width: isMain ? 0.13 : 0.36 });
      }
    },
    over(frame) {
      for (const each of reads)
        drawOutline(frame, { at: each[0], side: sideOf(each) }, frame.palette.colour("now"), 0.87);
      drawSingles(frame, inStyle("token", "outline"), reads);
      for (const { wall } of lines) if (wall) drawFault(frame, wall);
    },
  };
}

function walkOf(board: Board, { role, cells, sides }: Drawn): Walk {
  if (!sides) return { cells: cells.map(({ at }) => at) };
  return clearWalk(board, sides, role.anchor ?? "start") ?? walkFrom(board, board.start, sides);
}

/** A variable that holds many cells. */
function drawMany(frame: Frame, { cells, style, colour: name, role: { rank } }: Styled): void {
  const { context, palette, size, density } = frame;
  const held = new Set(cells.map(({ at }) => at));
  const colour = palette.colour(name);
  const fill = style === "fill" ? colour : name === "ring" && palette.colour("frontier");
  if (fill) fillCells(frame, (at) => (held.has(at) ? fill : undefined));
  const [across, down] = CORNERS[(rank + 2) % CORNERS.length].map((sign) => size * (sign * 0.32 - 0.065));
  context.fillStyle = colour;
  for (const [x, y] of [...held].map((at) => centreOf(frame, at))) {
    const ring = (): void => context.arc(x, y, size * (0.17 + 0.1 * rank), 0, 2 * Math.PI);
    if (style === "ring") stroke(frame, colour, Math.max(size * 0.055, density), ring);
    if (style === "corner") context.fillRect(x + across, y + down, size * 0.13, size * 0.13);
  }
}

function drawLinks(frame: Frame, { cells, style, colour }: Styled): void {
  const { context, palette, size, density } = frame;
  stroke(frame, palette.colour(style === "fill" ? "branch" : colour), Math.max(size * 0.045, density), () => {
    for (const { at, link } of cells) {
      if (link === undefined) continue;
      context.moveTo(...centreOf(frame, at));
      context.lineTo(...centreOf(frame, link));
    }
  });
}

/** The variables that each hold one cell, and the names of the first two on a cell. */
function drawSingles(frame: Frame, variables: readonly Styled[], reads: readonly Read[]): void {
  const singles = variables
    .flatMap((each) =>
      each.cells.map(({ at }) => ({ ...each, at, colour: frame.palette.colour(each.colour) })),
    )
    .map((each, index, all) => ({
      ...each,
      count: all.slice(0, index).filter(({ at }) => at === each.at).length,
    }));
  for (const { at, style, colour, count } of singles)
    drawCell(frame, at, style === "token" ? undefined : colour, count);
  for (const { at, name, colour, count } of singles.filter(({ count }) => count < 2)) {
    // The first name goes above the cell's middle, unless it would hide the door there. The second goes opposite.
    const readsNorth = reads.some((read) => read[0] === at && sideOf(read) === 0);
    drawLabel(frame, at, name, colour, (count === 0) !== readsNorth);
  }
}

/** Without a colour, it is the token. `count` says how many variables are on this cell already. */
function drawCell(frame: Frame, cell: number, colour: string | undefined, count: number): void {
  const [x, y] = centreOf(frame, cell);
  const half = frame.size * (0.26 + 0.04 * count);
  const width = Math.max(frame.size * 0.035, 1.5 * frame.density);
  const ring = (): void => void frame.context.arc(x, y, half, 0, 2 * Math.PI);
  // A neighbour that is being tried may be a wall, on which the ring would be lost.
  if (colour && frame.board.cells[cell] === SOLID) stroke(frame, frame.palette.floor, 3 * width, ring);
  if (colour) stroke(frame, colour, width, ring);
  else drawToken(frame, x, y);
}

function drawLabel(frame: Frame, cell: number, name: string, colour: string, isAbove: boolean): void {
  if (!isRoomy(frame, 40)) return;
  const { context, palette, size, density } = frame;
  const [x, middle] = centreOf(frame, cell);
  const y = middle + size * (isAbove ? -0.35 : 0.35);
  useFont(frame, `600 ${11 * density}px ${MONOSPACE}`, colour);
  const width = Math.min(context.measureText(name).width, size * 1.4);
  const [boxWidth, boxHeight] = [width + 8 * density, 16 * density];
  context.beginPath();
  context.roundRect(x - boxWidth / 2, y - boxHeight / 2, boxWidth, boxHeight, 5 * density);
  context.fill();
  context.fillStyle = palette.floor;
  context.fillText(name, x, y + density / 2, width);
}

/** The side that a field such as `east` or `has_east` is about, or NONE. */
const sideOf = ([, field]: Read): number =>
  DIRECTIONS.findIndex((direction) => new RegExp(`${direction}|^${direction[0]}$`, "i").test(field));
