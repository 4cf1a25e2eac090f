import { isTiled } from "../maze/from-tiles.js";
import type { Grid } from "../maze/grid.js";
import { LIMITS } from "../maze/limits.js";
import type { MazeLike } from "../maze/maze.js";
import { checkOptions, checkWhole } from "../maze/options.js";
import { Canvas } from "./canvas.js";
import { paintOverlay } from "./paint.js";
import { OVERLAY_OPTIONS, type Overlay, sceneOf } from "./scene.js";
import { type DrawBox, forEachFill, forEachWall } from "./shapes.js";
import { CLEAR_CELL_SIZE, comfortableCellSize, SIZES } from "./style.js";

export interface PngOptions extends Overlay {
  /** Pixels from one cell to the next: by default 32, and less for large mazes. Thin walls need at least 2. */
  cellSize?: number;
}

/** Many viewers cannot open a picture much larger than this. */
const COMFORTABLE_PIXELS = LIMITS.cells / 4;

export function defaultCellSize(grid: Grid): number {
  const fitting = Math.floor(Math.sqrt(COMFORTABLE_PIXELS / ((grid.rows + 2) * (grid.cols + 2))));
  return Math.max(isTiled(grid) ? 1 : 2, Math.min(comfortableCellSize(grid), fitting));
}

/** Draws a maze as a PNG file: a green disc is the start, and a red ring an exit. */
export async function drawPng(maze: MazeLike, options: PngOptions = {}): Promise<Uint8Array> {
  checkOptions(options, [...OVERLAY_OPTIONS, "cellSize"]);
  const scene = sceneOf(maze, options);
  const { grid, tiled } = scene;
  const { cellSize = defaultCellSize(grid) } = options;
  checkWhole("cellSize", cellSize, tiled ? 1 : 2, LIMITS.cells);
  // Lines round small tiles would crowd out the floor.
  const wall = tiled && cellSize < CLEAR_CELL_SIZE ? 0 : Math.max(1, Math.round(cellSize * SIZES.wall));
  const margin = Math.floor(cellSize * SIZES.margin);
  const pixel = (cells: number): number => margin + cells * cellSize;
  const canvas = new Canvas(pixel(grid.cols) + wall + margin, pixel(grid.rows) + wall + margin);

  // Each box takes in the lines on all its sides. The walls come last, and so cover the fills.
  const drawBox: DrawBox = (x, y, width, height, color) =>
    canvas.fillBox(pixel(x), pixel(y), pixel(x + width) + wall, pixel(y + height) + wall, color);
  forEachFill(scene, drawBox);
  if (wall > 0) forEachWall(grid, drawBox);
  paintOverlay(canvas, scene, {
    left: margin + wall / 2,
    top: margin + wall / 2,
    cellWidth: cellSize,
    cellHeight: cellSize,
    room: cellSize - wall,
  });
  return canvas.toPng();
}
