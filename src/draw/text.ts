import { COL_STEP, ROW_STEP } from "../maze/direction.js";
import { EAST, EXIT, type Grid, NONE, offsetsOf, SOLID, SOUTH } from "../maze/grid.js";
import { checkLimit, LIMITS } from "../maze/limits.js";
import type { MazeLike } from "../maze/maze.js";
import { checkOptions } from "../maze/options.js";
import { OVERLAY_OPTIONS, type Overlay, type Scene, sceneOf } from "./scene.js";

export interface TextOptions extends Overlay {
  /** Adds a terminal's colour codes. */
  color?: boolean;
}

/** Draws a maze in box characters: S is the start, E an exit, and arrows the route. */
export function drawText(maze: MazeLike, options: TextOptions = {}): string {
  checkOptions(options, [...OVERLAY_OPTIONS, "color"]);
  const scene = sceneOf(maze, options);
  const [cellWidth] = cellWidthsFor(scene);
  const size = drawingWidth(scene, cellWidth) * (scene.tiled ? scene.grid.rows + 2 : 2 * scene.grid.rows + 1);
  checkLimit(size, LIMITS.fileBytes, "characters", "The drawing");
  return [...sceneLines(scene, cellWidth, options.color === true), ""].join("\n");
}

/** The cell widths that can show a scene, the best first. */
export function cellWidthsFor({ tiled, heat }: Scene): number[] {
  const digits = String(heat?.max).length;
  if (heat) return [tiled ? digits + 1 : Math.max(3, digits)];
  return tiled ? [2, 1] : [3, 1];
}

export function drawingWidth({ tiled, grid }: Scene, cellWidth: number): number {
  return tiled ? grid.cols * cellWidth + 2 : grid.cols * (cellWidth + 1) + 1;
}

export function sceneLines(scene: Scene, cellWidth: number, color: boolean): Iterable<string> {
  return scene.tiled ? tileLines(scene, cellWidth, color) : wallLines(scene, BOX, cellWidth, color);
}

/** The characters of a line drawing. */
export interface Pen {
  /** Indexed by the walls that meet at the post: north 1, east 2, south 4, west 8. */
  posts: string;
  level: string;
  upright: string;
  solid: string;
  exit: string;
}

export const BOX: Pen = { posts: "·╵╶└╷│┌├╴┘─┴┐┤┬┼", level: "─", upright: "│", solid: "█", exit: "E" };

const COLORS = { start: "1;32", exit: "1;31", route: "1;36", blocked: "1;31", shade: "33" };

function painter(color: boolean): (text: string, role: keyof typeof COLORS) => string {
  return (text, role) => (color ? `\x1b[${COLORS[role]}m${text}\x1b[0m` : text);
}

function centred(text: string, width: number): string {
  return text.padStart(Math.floor((width + text.length) / 2)).padEnd(width);
}

/** Returns what stands inside each cell. */
function cellDrawer(scene: Scene, pen: Pen, width: number, color: boolean): (index: number) => string {
  const { grid, path, heat, isShaded } = scene;
  const paint = painter(color);
  const offsets = offsetsOf(grid);
  // 1 to 4 for the side by which the route leaves a cell, and 5 where it ends.
  const trail = new Uint8Array(path.length > 0 ? grid.cells.length : 0);
  path.forEach((at, step) => {
    const delta = path[step + 1] - at;
    trail[at] =
      step === path.length - 1
        ? 5
        : 1 + offsets.findIndex((by, side) => by === delta && (grid.cells[at] & (1 << side)) !== 0);
  });
  const blank = " ".repeat(width);
  const solid = pen.solid.repeat(width);
  return (index) => {
    const cell = grid.cells[index];
    if (cell & SOLID) return solid;
    if (index === grid.start)
      return paint(centred(cell & EXIT && width > 1 ? `S${pen.exit}` : "S", width), "start");
    if (cell & EXIT) return paint(centred(pen.exit, width), "exit");
    const distance = heat?.at(index) ?? null;
    if (distance !== null) {
      const number = centred(String(distance), width);
      return trail[index] ? paint(number, "route") : number;
    }
    if (trail[index]) return paint(centred(" ↑→↓←•"[trail[index]], width), "route");
    return isShaded?.(index) ? paint("░".repeat(width), "shade") : blank;
  };
}

function* tileLines(scene: Scene, width: number, color: boolean): Generator<string> {
  const { grid, path, blockedSide } = scene;
  const drawCell = cellDrawer(scene, BOX, width, color);
  const last = path[path.length - 1];
  const lastRow = Math.floor(last / grid.cols);
  // The frame is drawn as one more ring of tiles, so that a step off the edge can be marked on it.
  const crashRow = blockedSide === NONE ? NaN : lastRow + ROW_STEP[blockedSide];
  const crashCol = (last % grid.cols) + COL_STEP[blockedSide];
  for (let row = -1; row <= grid.rows; row++) {
    const [left, right] = row < 0 ? "┌┐" : row === grid.rows ? "└┘" : "││";
    const pieces = [left];
    for (let col = 0; col < grid.cols; col++)
      pieces.push(left === "│" ? drawCell(row * grid.cols + col) : "─".repeat(width));
    pieces.push(right);
    if (row === crashRow) {
      const onSide = crashCol < 0 || crashCol === grid.cols;
      pieces[crashCol + 1] = painter(color)(centred("✗", onSide ? 1 : width), "blocked");
    }
    yield pieces.join("");
  }
}

/** Whether a wall runs along the top of this cell. Row `rows` is the bottom edge. */
export function wallAbove({ rows, cols, cells }: Grid, row: number, col: number): boolean {
  if (col < 0 || col >= cols) return false;
  return row === 0 || row === rows || !(cells[(row - 1) * cols + col] & SOUTH);
}

/** Whether a wall runs along the left of this cell. Column `cols` is the right edge. */
export function wallLeftOf({ rows, cols, cells }: Grid, row: number, col: number): boolean {
  if (row < 0 || row >= rows) return false;
  return col === 0 || col === cols || !(cells[row * cols + col - 1] & EAST);
}

/** A drawing of 2n+1 lines: lines of posts, with a line of cells between each two. */
export function* wallLines(scene: Scene, pen: Pen, width: number, color: boolean): Generator<string> {
  const { grid, path, blockedSide, isShaded } = scene;
  const { rows, cols } = grid;
  const drawCell = cellDrawer(scene, pen, width, color);
  const paint = painter(color);
  const last = path[path.length - 1];
  const crashLine = blockedSide === NONE ? NaN : 2 * Math.floor(last / cols) + 1 + ROW_STEP[blockedSide];
  const crashPiece = 2 * (last % cols) + 1 + COL_STEP[blockedSide];
  const level = pen.level.repeat(width);
  const opening = (index: number, size: number): string =>
    isShaded?.(index) ? paint("░".repeat(size), "shade") : " ".repeat(size);

  for (let line = 0; line <= 2 * rows; line++) {
    const row = line >> 1;
    const pieces: string[] = [];
    for (let col = 0, index = row * cols; col <= cols; col++, index++) {
      const down = wallLeftOf(grid, row, col);
      if (line % 2 === 1) {
        pieces.push(down ? pen.upright : opening(index, 1), col < cols ? drawCell(index) : "");
        continue;
      }
      const right = wallAbove(grid, row, col);
      const arms =
        +wallLeftOf(grid, row - 1, col) |
        (+right << 1) |
        (+down << 2) |
        (+wallAbove(grid, row, col - 1) << 3);
      pieces.push(pen.posts[arms], col === cols ? "" : right ? level : opening(index, width));
    }
    if (line === crashLine) pieces[crashPiece] = paint(centred("✗", line % 2 ? 1 : width), "blocked");
    yield pieces.join("");
  }
}
