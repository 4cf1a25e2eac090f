// Paints a route and its marks, on our own picture of a maze or on someone else's.
import { EXIT, NONE } from "../maze/grid.js";
import type { Canvas } from "./canvas.js";
import type { Scene } from "./scene.js";
import { cornersOf, crashOf, middleOf, type Point } from "./shapes.js";
import { COLORS, type Color, SIZES } from "./style.js";

/** Where a maze lies on a canvas, in pixels, which may be fractions. */
export interface Placement {
  /** The middle of the top-left post. */
  left: number;
  top: number;
  cellWidth: number;
  cellHeight: number;
  /** How much lies between the walls of a corridor. */
  room: number;
}

/** From cells to pixels. */
function place({ left, top, cellWidth, cellHeight }: Placement, { x, y }: Point): Point {
  return { x: left + x * cellWidth, y: top + y * cellHeight };
}

/** A narrower corridor has no room for a shape, so a mark fills it. */
const ROOM_FOR_SHAPES = 5;

export function paintOverlay(canvas: Canvas, scene: Scene, placement: Placement): void {
  paintRoute(canvas, scene, placement);
  paintMarks(canvas, scene, placement);
}

function paintRoute(canvas: Canvas, scene: Scene, placement: Placement): void {
  const { room } = placement;
  // An equal number of whole pixels on each side keeps the line sharp and in the middle.
  const half = Math.max(0.5, room / 2 - Math.round((room * (1 - SIZES.route / (1 - SIZES.wall))) / 2 - 0.1));
  let last: Point | undefined;
  for (const corner of cornersOf(scene)) {
    const { x, y } = place(placement, corner);
    const from = last ?? { x, y };
    // Too thin to round off, a line has square ends.
    const cap = half < 2 ? half : 0;
    const [padX, padY] = from.x === x ? [half, cap] : [cap, half];
    const [left, right] = [Math.min(from.x, x) - padX, Math.max(from.x, x) + padX];
    canvas.fillBox(left, Math.min(from.y, y) - padY, right, Math.max(from.y, y) + padY, COLORS.route);
    last = { x, y };
    if (cap === 0) paintDisc(canvas, last, half, COLORS.route);
  }
}

export function paintDisc(canvas: Canvas, middle: Point, radius: number, color: Color): void {
  canvas.fillShape(middle, radius + 1, color, (x, y) => Math.hypot(x, y) - radius);
}

function paintSquare(canvas: Canvas, middle: Point, half: number, corner: number, color: Color): void {
  const past = (offset: number): number => Math.abs(offset) - half + corner;
  canvas.fillShape(middle, half + 1, color, (x, y) =>
    past(x) > 0 && past(y) > 0 ? Math.hypot(past(x), past(y)) - corner : Math.max(past(x), past(y)) - corner,
  );
}

export function paintExit(canvas: Canvas, middle: Point, cell: number): void {
  paintSquare(canvas, middle, SIZES.exit * cell, SIZES.exitCorner * cell, COLORS.exit);
  paintSquare(canvas, middle, SIZES.exitHole * cell, 0, COLORS.paper);
}

function paintMarks(canvas: Canvas, scene: Scene, placement: Placement): void {
  const { room } = placement;
  const { grid } = scene;
  const cell = room / (1 - SIZES.wall);
  const fill = ({ x, y }: Point, color: Color): void =>
    canvas.fillBox(x - room / 2, y - room / 2, x + room / 2, y + room / 2, color);

  for (const exit of grid.exits) {
    const middle = place(placement, middleOf(grid, exit));
    if (room < ROOM_FOR_SHAPES) fill(middle, COLORS.exit);
    else paintExit(canvas, middle, cell);
  }
  if (grid.start !== NONE) {
    const middle = place(placement, middleOf(grid, grid.start));
    const radius = grid.cells[grid.start] & EXIT ? SIZES.startOnExit : SIZES.start;
    if (room < ROOM_FOR_SHAPES) fill(middle, COLORS.start);
    else paintDisc(canvas, middle, radius * cell, COLORS.start);
  }
  const crash = crashOf(scene);
  if (crash) {
    const arm = Math.max(1, SIZES.cross * cell);
    const radius = Math.max(0.5, (SIZES.crossStroke * cell) / 2);
    canvas.fillShape(place(placement, crash), arm + radius + 1, COLORS.blocked, (x, y) => {
      const along = Math.min(arm, (Math.abs(x) + Math.abs(y)) / 2);
      return Math.hypot(Math.abs(x) - along, Math.abs(y) - along) - radius;
    });
  }
}
