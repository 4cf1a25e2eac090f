import { cellAt } from "../../../src/maze/grid.js";
import type { Board } from "../board.js";
import type { Palette } from "./palette.js";

/** One drawing of the canvas. Lengths are in the screen's own pixels, which keeps lines sharp. */
export interface Surface {
  context: CanvasRenderingContext2D;
  palette: Palette;
  /** Screen pixels in a CSS pixel. */
  density: number;
  /** The side of a cell. */
  size: number;
  x(col: number): number;
  y(row: number): number;
}

/** A drawing of a maze. */
export interface Frame extends Surface {
  board: Board;
  /** The cells in view. `bottom` and `right` are the first that are not. */
  top: number;
  bottom: number;
  left: number;
  right: number;
}

/** Whether cells are at least this many CSS pixels wide. */
export const isRoomy = ({ size, density }: Frame, pixels: number): boolean => size >= pixels * density;

/** Below this cell size there can be too many walls in view to draw one by one. */
export const DETAIL_SIZE = 8;

export function centreOf({ board, x, y }: Frame, at: number): [x: number, y: number] {
  return [x((at % board.cols) + 0.5), y(Math.floor(at / board.cols) + 0.5)];
}

export function isInView({ board, top, bottom, left, right }: Frame, at: number): boolean {
  const col = at % board.cols;
  return at >= top * board.cols && at < bottom * board.cols && col >= left && col < right;
}

export function eachInView({ board, top, bottom, left, right }: Frame, action: (at: number) => void): void {
  for (let row = top; row < bottom; row++)
    for (let col = left; col < right; col++) action(row * board.cols + col);
}

/** Fills each cell for which `colourOf` gives a CSS colour. */
export function fillCells(frame: Frame, colourOf: (at: number) => string | undefined): void {
  const { context, board, x, y } = frame;
  eachInView(frame, (at) => {
    const colour = colourOf(at);
    if (!colour) return;
    const { row, col } = cellAt(board, at);
    context.fillStyle = colour;
    context.fillRect(x(col), y(row), x(col + 1) - x(col), y(row + 1) - y(row));
  });
}

export const SANS = "system-ui, sans-serif";
export const MONOSPACE = "ui-monospace, Menlo, Consolas, monospace";

/** Text will be centred on the point at which it is drawn. */
export function useFont({ context }: Surface, font: string, fillStyle: string): void {
  Object.assign(context, { font, fillStyle, textAlign: "center", textBaseline: "middle" });
}

/** Strokes the path that `trace` adds. */
export function stroke({ context }: Surface, colour: string, width: number, trace: () => void): void {
  context.beginPath();
  trace();
  context.strokeStyle = colour;
  context.lineWidth = width;
  context.lineCap = "round";
  context.lineJoin = "round";
  context.stroke();
}
