import { NORTH, SOLID, WEST } from "../../../src/maze/grid.js";
import type { Board } from "../board.js";
import { clamp } from "../numbers.js";
import { type Frame, isRoomy } from "./frame.js";
import { fillPatch, type Painter } from "./layer.js";
import { type Palette, pixelOf } from "./palette.js";

export function wallWidth({ size, density }: Frame): number {
  return Math.round(clamp(size * 0.075, density, 5 * density));
}

/** Draws the walls in view, each straight stretch as one rectangle. */
export function drawWalls(frame: Frame): void {
  const { context, board, palette, x, y, top, bottom, left, right } = frame;
  const { rows, cols, cells } = board;
  context.fillStyle = palette.block;
  for (let row = top; row < bottom; row++)
    for (const [from, to] of stretches(left, right, (col) => cells[row * cols + col] === SOLID))
      context.fillRect(x(from), y(row), x(to) - x(from), y(row + 1) - y(row));
  if (board.tiled) return;

  const width = wallWidth(frame);
  const isRounded = isRoomy(frame, 24);
  const line = (x0: number, y0: number, x1: number, y1: number): void => {
    const box = [x0 - (width >> 1), y0 - (width >> 1), x1 - x0 + width, y1 - y0 + width] as const;
    if (isRounded) context.roundRect(...box, width / 2);
    else context.fillRect(...box);
  };
  const parts = (at: number, other: number, side: number): boolean =>
    !(cells[at] & side) && !(cells[at] & cells[other] & SOLID);
  context.fillStyle = palette.wall;
  context.beginPath();
  for (let row = Math.max(top, 1); row < Math.min(bottom + 1, rows); row++) {
    const hasWall = (col: number): boolean => parts(row * cols + col, (row - 1) * cols + col, NORTH);
    for (const [from, to] of stretches(left, right, hasWall)) line(x(from), y(row), x(to), y(row));
  }
  for (let col = Math.max(left, 1); col < Math.min(right + 1, cols); col++) {
    const hasWall = (row: number): boolean => parts(row * cols + col, row * cols + col - 1, WEST);
    for (const [from, to] of stretches(top, bottom, hasWall)) line(x(col), y(from), x(col), y(to));
  }
  context.fill();
}

export function drawGrid({ context, palette, density, x, y, top, bottom, left, right }: Frame): void {
  const width = Math.max(Math.floor(density), 1);
  context.fillStyle = palette.line;
  for (let row = top + 1; row < bottom; row++) context.fillRect(x(left), y(row), x(right) - x(left), width);
  for (let col = left + 1; col < right; col++) context.fillRect(x(col), y(top), width, y(bottom) - y(top));
}

export function drawOuterWall(frame: Frame): void {
  const { context, board, palette, x, y } = frame;
  const width = wallWidth(frame);
  const offset = (width % 2) / 2;
  context.strokeStyle = board.tiled ? palette.block : palette.wall;
  context.lineWidth = width;
  context.lineJoin = "round";
  context.strokeRect(x(0) + offset, y(0) + offset, x(board.cols) - x(0), y(board.rows) - y(0));
}

function stretches(first: number, end: number, isIn: (at: number) => boolean): [from: number, to: number][] {
  const found: [number, number][] = [];
  for (let at = first; at < end; at++) {
    const from = at;
    while (at < end && isIn(at)) at++;
    if (at > from) found.push([from, at]);
  }
  return found;
}

/** The walls as seen from afar: a pixel wide, or a grey once a cell is no more than a pixel. */
export function wallPainter(board: Board, palette: Palette): Painter {
  const { cols, cells, tiled } = board;
  const greys = [0.04, 0.16, 0.28].map((opacity) => pixelOf(palette.wall, opacity));
  return (patch) => {
    const line = pixelOf(palette.wall, patch.scale > 2 ? 0.8 : 0.45);
    const block = pixelOf(palette.block, patch.scale > 2 ? 1 : 0.3);
    fillPatch(patch, board, (at, across, down) => {
      const cell = cells[at];
      if (cell === SOLID) return block;
      if (tiled) return 0;
      if (patch.scale <= 1) return greys[(cell & NORTH ? 0 : 1) + (cell & WEST ? 0 : 1)];
      if (across > 0) return down > 0 || cell & NORTH ? 0 : line;
      if (down > 0) return cell & WEST ? 0 : line;
      const isCornerBare = cell & NORTH && cell & WEST && cells[at - 1] & NORTH && cells[at - cols] & WEST;
      return isCornerBare ? 0 : line;
    });
  };
}
