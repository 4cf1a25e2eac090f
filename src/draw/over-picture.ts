// Paints an answer on the picture that the maze came from.
import type { MazeLike } from "../maze/maze.js";
import { Canvas } from "./canvas.js";
import { type Placement, paintDisc, paintExit, paintOverlay } from "./paint.js";
import type { Picture, Pixel } from "./picture.js";
import { sceneOf } from "./scene.js";
import type { Point } from "./shapes.js";
import { COLORS, SIZES } from "./style.js";

/** A PNG of the picture, with a route through the cells of the maze that was read from it. */
export function drawRouteOver(
  picture: Picture,
  placement: Placement,
  maze: MazeLike,
  route: readonly string[],
): Promise<Uint8Array> {
  const canvas = canvasOf(picture);
  paintOverlay(canvas, sceneOf(maze, { route }), placement);
  return canvas.toPng();
}

/** A route through the pixels of a picture. */
export interface TracedRoute {
  from: Pixel;
  to: Pixel;
  /** Where the route starts, turns and ends. It is empty if there is no route. */
  points: readonly Pixel[];
  /** About how many pixels lie between the walls of a corridor. */
  corridorWidth: number;
}

/** A PNG of the picture, with a traced route and its two ends. */
export function drawTraceOver(picture: Picture, trace: TracedRoute): Promise<Uint8Array> {
  const canvas = canvasOf(picture);
  const middleOf = ([x, y]: Pixel): Point => ({ x: x + 0.5, y: y + 0.5 });
  // In very wide corridors, marks to scale would hide the picture.
  const cell = Math.min(trace.corridorWidth, Math.max(picture.width, picture.height) / 20);
  const points = trace.points.map(middleOf);
  for (let i = 1; i < points.length; i++)
    paintStroke(canvas, points[i - 1], points[i], Math.max(0.5, (SIZES.route * cell) / 2));
  const markCell = Math.max(cell, 8);
  paintExit(canvas, middleOf(trace.to), markCell);
  paintDisc(canvas, middleOf(trace.from), SIZES.start * markCell, COLORS.start);
  return canvas.toPng();
}

function canvasOf({ width, height, colorAt }: Picture): Canvas {
  const canvas = new Canvas(width, height);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) canvas.set(x, y, colorAt(x, y));
  }
  return canvas;
}

/** A straight line at any angle, with round ends. It is painted in short pieces, which visit few pixels beside it. */
function paintStroke(canvas: Canvas, from: Point, to: Point, radius: number): void {
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  const pieces = Math.ceil(length / (4 * radius + 4));
  const [towardsX, towardsY, half] = [
    (to.x - from.x) / length,
    (to.y - from.y) / length,
    length / pieces / 2,
  ];
  for (let piece = 0; piece < pieces; piece++) {
    const along = (2 * piece + 1) * half;
    const middle = { x: from.x + along * towardsX, y: from.y + along * towardsY };
    canvas.fillShape(middle, half + radius + 1, COLORS.route, (x, y) => {
      const nearest = Math.max(-half, Math.min(half, x * towardsX + y * towardsY));
      return Math.hypot(x - nearest * towardsX, y - nearest * towardsY) - radius;
    });
  }
}
