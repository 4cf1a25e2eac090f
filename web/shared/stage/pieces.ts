// The start, the exits, the token and the pointers. Each keeps a size that can be found on a huge maze.
import { COL_STEP, ROW_STEP } from "../../../src/maze/direction.js";
import { NONE } from "../../../src/maze/grid.js";
import { centreOf, type Frame, isInView, SANS, type Surface, stroke, useFont } from "./frame.js";
import { traceCross } from "./routes.js";
import type { Edge } from "./scene.js";
import { wallWidth } from "./walls.js";

/** Beyond this many exits in view, they are plain squares of a cell's size. */
const MAX_FLAGS = 300;
const FLAG = new Path2D("M-.15-.19h.34l-.09.11.09.11h-.27v.17h-.07z");

const pieceSize = ({ size, density }: Frame): number => Math.max(size, 18 * density);

export function drawEnds(frame: Frame): void {
  const { context, board, palette, size } = frame;
  const unit = pieceSize(frame);
  const exits = board.exits.filter((at) => isInView(frame, at));
  for (const at of exits) {
    const [x, y] = centreOf(frame, at);
    if (exits.length <= MAX_FLAGS || unit <= size) drawExit(frame, x, y, unit);
    else {
      context.fillStyle = palette.exit;
      context.fillRect(x - size / 2, y - size / 2, size, size);
    }
  }
  if (board.start !== NONE) drawStart(frame, ...centreOf(frame, board.start), unit);
}

/** `unit` is the side of the square that it is drawn to fit. */
export function drawExit({ context, palette }: Surface, x: number, y: number, unit: number): void {
  context.setTransform(unit, 0, 0, unit, x, y);
  context.beginPath();
  context.roundRect(-0.32, -0.32, 0.64, 0.64, 0.14);
  Object.assign(context, { fillStyle: palette.floor, strokeStyle: palette.exit, lineWidth: 0.09 });
  context.fill();
  context.stroke();
  context.fillStyle = palette.exit;
  context.fill(FLAG);
  context.resetTransform();
}

export function drawStart(surface: Surface, x: number, y: number, unit: number): void {
  const { context, palette } = surface;
  drawDisc(surface, x, y, unit * 0.33, palette.start);
  useFont(surface, `700 ${Math.round(unit * 0.4)}px ${SANS}`, palette.floor);
  context.textBaseline = "alphabetic";
  context.fillText("S", x, y + unit * 0.145);
}

export function drawToken(frame: Frame, x: number, y: number): void {
  const unit = pieceSize(frame);
  drawDisc(frame, x, y, unit * 0.29, frame.palette.floor);
  drawDisc(frame, x, y, unit * 0.235, frame.palette.token);
}

export function drawHint(frame: Frame, { at, side }: Edge): void {
  const { context, palette } = frame;
  const unit = pieceSize(frame);
  context.translate(...centreOf(frame, at));
  context.rotate((side * Math.PI) / 2);
  stroke(frame, palette.token, unit * 0.09, () => {
    context.moveTo(0, -unit * 0.42);
    context.lineTo(0, -unit * 0.95);
    context.moveTo(-unit * 0.18, -unit * 0.77);
    context.lineTo(0, -unit * 0.95);
    context.lineTo(unit * 0.18, -unit * 0.77);
  });
  context.resetTransform();
}

export function drawFault(frame: Frame, edge: Edge): void {
  const unit = pieceSize(frame);
  const [x, y] = middleOf(frame, edge);
  drawDisc(frame, x, y, unit * 0.33, frame.palette.floor);
  drawDisc(frame, x, y, unit * 0.28, frame.palette.fault);
  stroke(frame, frame.palette.floor, unit * 0.07, () => traceCross(frame, x, y, unit * 0.1));
}

/** Outlines a cell, or one of its sides. `share` is how much of the cell's width it takes. */
export function drawOutline(frame: Frame, edge: Edge, colour: string, share = 1): void {
  const { context, size, density } = frame;
  const [x, y] = middleOf(frame, edge);
  // A wall stays visible inside it.
  const thickness = wallWidth(frame) + 7 * density;
  const width = COL_STEP[edge.side] ? thickness : size * share;
  const height = ROW_STEP[edge.side] ? thickness : size * share;
  stroke(frame, colour, 2.5 * density, () =>
    context.roundRect(x - width / 2, y - height / 2, width, height, 6 * density),
  );
}

function middleOf(frame: Frame, { at, side }: Edge): [x: number, y: number] {
  const [x, y] = centreOf(frame, at);
  return side === NONE
    ? [x, y]
    : [x + (COL_STEP[side] * frame.size) / 2, y + (ROW_STEP[side] * frame.size) / 2];
}

function drawDisc({ context }: Surface, x: number, y: number, radius: number, colour: string): void {
  context.beginPath();
  context.arc(x, y, radius, 0, 2 * Math.PI);
  context.fillStyle = colour;
  context.fill();
}
