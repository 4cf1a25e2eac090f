import { EXIT, NONE } from "../maze/grid.js";
import { checkLimit, LIMITS } from "../maze/limits.js";
import type { MazeLike } from "../maze/maze.js";
import { badOption, checkOptions, checkWhole } from "../maze/options.js";
import { OVERLAY_OPTIONS, type Overlay, type Scene, sceneOf } from "./scene.js";
import { cornersOf, crashOf, forEachFill, forEachWall, middleOf, type Point } from "./shapes.js";
import { COLORS, type Color, comfortableCellSize, SIZES } from "./style.js";

export interface SvgOptions extends Overlay {
  /** Printed above the maze. */
  title?: string;
  /** Pixels from one cell to the next: by default 32, and down to 8 for large mazes. */
  cellSize?: number;
}

/** Takes the document piece by piece. */
type Write = (text: string) => void;

/** Draws a maze for print or a page: a green disc is the start, and a red ring an exit. */
export function drawSvg(maze: MazeLike, options: SvgOptions = {}): string {
  checkOptions(options, [...OVERLAY_OPTIONS, "title", "cellSize"]);
  const { title = "" } = options;
  if (typeof title !== "string") throw badOption("title", title, "text");
  if (options.cellSize !== undefined) checkWhole("cellSize", options.cellSize, 1, LIMITS.cells);
  const scene = sceneOf(maze, options);
  const cellSize = options.cellSize ?? comfortableCellSize(scene.grid);

  // A dry run refuses a drawing that is too long before any of it is kept.
  let length = 0;
  writeDocument(scene, title, cellSize, (text) => {
    length += text.length;
    checkLimit(length, LIMITS.fileBytes, "characters or more", "The drawing");
  });
  // Joining in batches keeps millions of short strings off the heap.
  const batches: string[] = [];
  const pieces: string[] = [];
  writeDocument(scene, title, cellSize, (text) => {
    if (pieces.push(text) === 4096) batches.push(pieces.splice(0).join(""));
  });
  return [...batches, ...pieces].join("");
}

function writeDocument(scene: Scene, title: string, cellSize: number, write: Write): void {
  const { rows, cols } = scene.grid;
  const margin = SIZES.margin + SIZES.wall / 2;
  // No letter is much wider than it is high, so even a long title fits.
  const fontSize = Math.min(Math.max(0.6, cols / 28), (cols + margin) / [...title].length);
  const top = margin + (title ? 1.8 * fontSize : 0);
  const [width, height] = [cols + 2 * margin, rows + top + margin];
  const [x, y] = [-margin, -top].map(short);

  write(`<svg xmlns="http://www.w3.org/2000/svg" role="img" width="${short(width * cellSize)}" `);
  write(`height="${short(height * cellSize)}" viewBox="${x} ${y} ${short(width)} ${short(height)}">\n`);
  write(`<title>${escaped(title || `A maze of ${rows} by ${cols} cells`)}</title>\n`);
  write(`<rect x="${x}" y="${y}" width="100%" height="100%" fill="${hex(COLORS.paper)}"/>\n`);
  if (title) {
    // Some viewers round a font's size before they scale it, so it is set large and scaled down.
    write(`<text transform="translate(${cols / 2} ${short(-0.9 * fontSize)}) scale(${fontSize / 16})" `);
    write(`font-family="sans-serif" font-size="16" font-weight="600" text-anchor="middle" `);
    write(`fill="${hex(COLORS.wall)}">${escaped(title)}</text>\n`);
  }
  writeFills(scene, write);
  writeWalls(scene, write);
  writeRoute(scene, write);
  writeMarks(scene, write);
  write("</svg>\n");
}

function writeFills(scene: Scene, write: Write): void {
  let current = NONE;
  forEachFill(scene, (x, y, width, height, color) => {
    // Smoothed edges would show as hairlines between the cells.
    if (color !== current)
      write(`${current === NONE ? '<g shape-rendering="crispEdges">' : '"/>'}<path fill="${hex(color)}" d="`);
    current = color;
    write(`M${x} ${y}h${width}v${height}h${-width}z`);
  });
  if (current !== NONE) write('"/></g>\n');
}

function writeWalls({ grid }: Scene, write: Write): void {
  write(`<path ${stroke(COLORS.wall, SIZES.wall)} stroke-linecap="square" d="`);
  forEachWall(grid, (x, y, width, height) => write(`M${x} ${y}${width ? `h${width}` : `v${height}`}`));
  write('"/>\n');
}

const ROUND = 'stroke-linecap="round" stroke-linejoin="round"';

function writeRoute(scene: Scene, write: Write): void {
  if (scene.path.length < 2) return;
  write(`<path ${stroke(COLORS.route, SIZES.route)} ${ROUND} d="`);
  let last: Point | undefined;
  for (const corner of cornersOf(scene)) {
    write(!last ? `M${corner.x} ${corner.y}` : corner.x === last.x ? `V${corner.y}` : `H${corner.x}`);
    last = corner;
  }
  write('"/>\n');
}

function writeMarks(scene: Scene, write: Write): void {
  const { grid } = scene;
  const half = (SIZES.exit + SIZES.exitHole) / 2;
  const ring = stroke(COLORS.exit, SIZES.exit - SIZES.exitHole, hex(COLORS.paper));
  for (const exit of grid.exits) {
    const { x, y } = middleOf(grid, exit);
    const side = short(2 * half);
    write(`<path ${ring} ${ROUND} d="M${short(x - half)} ${short(y - half)}h${side}v${side}h-${side}z"/>\n`);
  }
  if (grid.start !== NONE) {
    const { x, y } = middleOf(grid, grid.start);
    const radius = grid.cells[grid.start] & EXIT ? SIZES.startOnExit : SIZES.start;
    write(`<circle cx="${x}" cy="${y}" r="${radius}" fill="${hex(COLORS.start)}"/>\n`);
  }
  const crash = crashOf(scene);
  if (crash) {
    const [x, y, side] = [crash.x - SIZES.cross, crash.y - SIZES.cross, 2 * SIZES.cross].map(short);
    write(`<path ${stroke(COLORS.blocked, SIZES.crossStroke)} ${ROUND} `);
    write(`d="M${x} ${y}l${side} ${side}m0 -${side}l-${side} ${side}"/>\n`);
  }
}

function stroke(color: Color, width: number, fill = "none"): string {
  return `fill="${fill}" stroke="${hex(color)}" stroke-width="${short(width)}"`;
}

function hex(color: Color): string {
  return `#${color.toString(16).padStart(6, "0")}`;
}

function short(number: number): number {
  return Number(number.toFixed(4));
}

/** XML cannot hold most control characters or half a surrogate pair, even as references. */
function escaped(text: string): string {
  return text
    .replace(/[^\t\n\r\x20-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu, "\ufffd")
    .replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}
