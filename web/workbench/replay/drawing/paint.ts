// Draws a learner's variables, and what their code is reading, on the maze.
import { COL_STEP, DIRECTIONS, ROW_STEP } from "../../../../src/maze/direction.js";
import { NONE, SOLID } from "../../../../src/maze/grid.js";
import type { Board } from "../../../shared/board.js";
import { fillCells } from "../../../shared/stage/cells.js";
import { centreOf, type Frame, isRoomy, stroke } from "../../../shared/stage/frame.js";
import { drawFault, drawToken } from "../../../shared/stage/pieces.js";
import { drawPath } from "../../../shared/stage/routes.js";
import type { Scene } from "../../../shared/stage/scene.js";
import { wallWidth } from "../../../shared/stage/walls.js";
import type { Read } from "../../hosts/recording.js";
import { clearWalk, walkFrom } from "../walks.js";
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

export function sceneOf(board: Board, variables: readonly Drawn[], reads: readonly Read[]): Scene {
  const inStyle = (...styles: Look["style"][]): (Drawn & Look)[] =>
    styles.flatMap((style) =>
      variables.map((each) => ({ ...each, ...lookOf(each.role) })).filter((each) => each.style === style),
    );

  function under(frame: Frame): void {
    const { context, palette, size, density } = frame;
    for (const each of inStyle("fill", "ring", "corner")) {
      const cells = new Set(each.cells.map(({ at }) => at));
      const colour = palette.colour(each.colour);
      const fill = each.style === "fill" ? colour : each.colour === "ring" && palette.colour("frontier");
      if (fill) fillCells(frame, (cell) => (cells.has(cell) ? fill : undefined));
      const [across, down] = CORNERS[(each.role.rank + 2) % CORNERS.length];
      context.fillStyle = colour;
      for (const [x, y] of [...cells].map((cell) => centreOf(frame, cell))) {
        if (each.style === "ring")
          stroke(frame, colour, Math.max(size * 0.055, density), () =>
            context.arc(x, y, size * (0.17 + 0.1 * each.role.rank), 0, 2 * Math.PI),
          );
        if (each.style === "corner")
          context.fillRect(
            x + size * (across * 0.32 - 0.065),
            y + size * (down * 0.32 - 0.065),
            size * 0.13,
            size * 0.13,
          );
      }
    }
    const read = new Set(reads.map(([cell]) => cell));
    fillCells(frame, (cell) => (read.has(cell) ? palette.colour("now-soft") : undefined));
    for (const each of inStyle("fill", "corner")) {
      stroke(
        frame,
        palette.colour(each.style === "fill" ? "branch" : each.colour),
        Math.max(size * 0.045, density),
        () => {
          for (const { at, link } of each.cells) {
            if (link === undefined) continue;
            context.moveTo(...centreOf(frame, at));
            context.lineTo(...centreOf(frame, link));
          }
        },
      );
    }
    for (const each of inStyle("line").sort(
      (a, b) => Number(a.colour === "route") - Number(b.colour === "route"),
    )) {
      const cells = each.sides ? walkOf(each, each.sides).cells : each.cells.map(({ at }) => at);
      // Any other line is wide and pale, so that the main route shows on top of it.
      const isMain = each.colour === "route";
      context.globalAlpha = isMain ? 1 : 0.45;
      drawPath(frame, cells, { colour: palette.colour(each.colour), width: isMain ? 0.13 : 0.36 });
    }
  }

  const walkOf = ({ role }: Drawn, sides: number[]): ReturnType<typeof walkFrom> =>
    clearWalk(board, sides, role.anchor ?? "start") ?? walkFrom(board, board.start, sides);

  function over(frame: Frame): void {
    const numbered = inStyle("fill", "corner").find((each) =>
      each.cells.some(({ number = 0 }) => number > 1),
    );
    if (numbered) drawNumbers(frame, numbered.cells);
    for (const read of reads) drawRead(frame, read);
    const singles = inStyle("token", "outline")
      .flatMap((each) =>
        each.cells.map(({ at: cell }) => ({ ...each, cell, colour: frame.palette.colour(each.colour) })),
      )
      .map((each, at, all) => ({
        ...each,
        count: all.slice(0, at).filter(({ cell }) => cell === each.cell).length,
      }));
    for (const { cell, style, colour, count } of singles)
      drawCell(frame, cell, style === "token" ? undefined : colour, count);
    for (const { cell, name, colour, count } of singles.filter(({ count }) => count < 2)) {
      // The first name goes above the cell's middle, unless it would hide the door there. The second goes opposite.
      const readsNorth = reads.some((read) => read[0] === cell && sideOf(read) === 0);
      drawLabel(frame, cell, name, colour, (count === 0) !== readsNorth);
    }
    for (const each of inStyle("line")) {
      const wall = each.sides && walkOf(each, each.sides).wall;
      if (wall) drawFault(frame, wall);
    }
  }

  return { under, over };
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
  context.font = `600 ${11 * density}px ui-monospace, Menlo, Consolas, monospace`;
  const width = Math.min(context.measureText(name).width, size * 1.4);
  context.fillStyle = colour;
  context.beginPath();
  context.roundRect(
    x - width / 2 - 4 * density,
    y - 8 * density,
    width + 8 * density,
    16 * density,
    5 * density,
  );
  context.fill();
  Object.assign(context, { fillStyle: palette.floor, textAlign: "center", textBaseline: "middle" });
  context.fillText(name, x, y + density / 2, width);
}

function drawNumbers(frame: Frame, cells: Drawn["cells"]): void {
  if (!isRoomy(frame, 24)) return;
  const { context, palette, size, density } = frame;
  context.font = `${Math.round(Math.max(size * 0.2, 9 * density))}px system-ui, sans-serif`;
  Object.assign(context, { fillStyle: palette.ink, textAlign: "left", textBaseline: "top" });
  for (const { at, number } of cells) {
    const [x, y] = centreOf(frame, at);
    if (number !== undefined) context.fillText(String(number), x - size * 0.42, y - size * 0.41, size * 0.82);
  }
}

/** The side that a field such as `east` or `has_east` is about, or NONE. */
const sideOf = ([, field]: Read): number =>
  DIRECTIONS.findIndex((direction) => new RegExp(`${direction}|^${direction[0]}$`, "i").test(field));

/** Outlines the door that is read, or the whole cell for any other field. A wall stays visible inside the outline. */
function drawRead(frame: Frame, read: Read): void {
  const { context, palette, size, density } = frame;
  const side = sideOf(read);
  const [x, y] = centreOf(frame, read[0]);
  const thickness = wallWidth(frame) + 7 * density;
  const [width, height] =
    side === NONE
      ? [size * 0.88, size * 0.88]
      : COL_STEP[side]
        ? [thickness, size * 0.86]
        : [size * 0.86, thickness];
  const [left, top] = [
    x + (size * (COL_STEP[side] ?? 0) - width) / 2,
    y + (size * (ROW_STEP[side] ?? 0) - height) / 2,
  ];
  stroke(frame, palette.colour("now"), 2.5 * density, () =>
    context.roundRect(left, top, width, height, 6 * density),
  );
}
