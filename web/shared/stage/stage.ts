import type { Cell } from "../../../src/index.js";
import { cellAt } from "../../../src/maze/grid.js";
import type { Board } from "../board.js";
import { element, prefersStillness } from "../dom.js";
import { clamp } from "../numbers.js";
import { Camera } from "./camera.js";
import { DETAIL_SIZE, type Frame, isRoomy, type Surface } from "./frame.js";
import { fillPatch, Layer } from "./layer.js";
import { readPalette } from "./palette.js";
import { drawEnds, drawFault, drawHint, drawOutline, drawToken } from "./pieces.js";
import { followPointers, type PointerTool } from "./pointers.js";
import { drawMarks, drawNumbers, drawPath, drawTree, pathPainter } from "./routes.js";
import type { FreeScene, Scene } from "./scene.js";
import { drawGrid, drawOuterWall, drawWalls, wallPainter } from "./walls.js";
import "./stage.css";

const SLIDE_MILLISECONDS = 90;
/** Distant walls that take longer to paint are finished over the next frames. */
const PAINT_MILLISECONDS = 30;
/** From afar, a longer path is too slow to draw as a line in every frame. */
const LONG_PATH = 4000;

/** The page's #canvas, which goes in an element of class "picture". It draws at most once a frame, and only when something has changed. */
export class Stage {
  readonly camera: Camera;
  readonly canvas = element<HTMLCanvasElement>("canvas");
  readonly #isDragTaken: (byTouch: boolean) => boolean;
  readonly #layers = { shades: new Layer(), farShades: new Layer(), walls: new Layer(), path: new Layer() };
  #palette = readPalette();
  #board: Board | undefined;
  #scene: Scene = {};
  /** While there is one, it is shown in place of the board. */
  #free: FreeScene | undefined;
  #slide: { from: Cell; began: number } | undefined;
  #isDue = false;

  /** `tool` gives whatever uses the pointer at the moment. */
  constructor(tool: () => PointerTool | undefined = () => undefined) {
    const { canvas } = this;
    this.#isDragTaken = (byTouch) => tool()?.takesDrag?.(byTouch) ?? false;
    this.camera = new Camera(canvas, () => this.#schedule(), this.#isDragTaken);
    followPointers(canvas, tool);
    new ResizeObserver(() => this.#resize()).observe(canvas);
    // Moving to a screen of another density resizes the window, but not the canvas.
    addEventListener("resize", () => this.#schedule());
    matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => {
      this.#palette = readPalette();
      if (this.#board) this.#setPainters(this.#board, this.#scene, true);
      this.#schedule();
    });
  }

  show(board: Board, scene: Scene): void {
    const isNew = board !== this.#board;
    this.#setPainters(board, scene, isNew);
    this.#board = board;
    this.#scene = scene;
    const wasFree = this.#free !== undefined;
    this.#free = undefined;
    if (isNew || wasFree) this.#resize();
    this.#schedule();
  }

  showFree(scene: FreeScene): void {
    const isResized = scene.rows !== this.#free?.rows || scene.cols !== this.#free.cols;
    this.#free = scene;
    if (isResized) this.#resize();
    this.#schedule();
  }

  /** Lets the token glide from this cell to its place in the scene. */
  slideFrom(from: Cell): void {
    if (!prefersStillness()) this.#slide = { from, began: performance.now() };
  }

  #setPainters(board: Board, { shade, path }: Scene, renewAll: boolean): void {
    const palette = this.#palette;
    if (renewAll) this.#layers.walls.use(wallPainter(board, palette));
    if (renewAll || path !== this.#scene.path)
      this.#layers.path.use(path && pathPainter(board, palette, path));
    if (!renewAll && shade === this.#scene.shade) return;
    for (const name of ["shades", "farShades"] as const) {
      const pixels = palette[name];
      this.#layers[name].use(shade && ((patch) => fillPatch(patch, board, (at) => pixels[shade(at)])));
    }
  }

  #resize(): void {
    const shown = this.#free ?? this.#board;
    if (shown && this.canvas.clientWidth > 0) this.camera.resize(shown.rows, shown.cols);
  }

  #schedule(): void {
    if (this.#isDue) return;
    this.#isDue = true;
    requestAnimationFrame(() => {
      this.#isDue = false;
      // A finger with nothing to draw or pan scrolls the page. The browser must know that before the finger lands.
      this.canvas.style.touchAction = this.#isDragTaken(true) || this.camera.isZoomedIn ? "none" : "pan-y";
      if (this.#free) this.#free.draw(this.#clear());
      else if (this.#board) this.#draw(this.#newFrame(this.#board));
    });
  }

  #clear(): Surface {
    const canvas = this.canvas;
    const density = devicePixelRatio;
    const box = canvas.getBoundingClientRect();
    const [width, height] = [Math.round(box.width * density), Math.round(box.height * density)];
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    const context = canvas.getContext("2d") as CanvasRenderingContext2D;
    context.clearRect(0, 0, width, height);
    const { k, x, y } = this.camera.transform;
    return {
      context,
      palette: this.#palette,
      density,
      size: k * density,
      x: (col) => Math.round((x + col * k) * density),
      y: (row) => Math.round((y + row * k) * density),
    };
  }

  #newFrame(board: Board): Frame {
    const box = this.canvas.getBoundingClientRect();
    const { k, x, y } = this.camera.transform;
    return {
      ...this.#clear(),
      board,
      top: clamp(Math.floor(-y / k) - 1, 0, board.rows),
      bottom: clamp(Math.ceil((box.height - y) / k) + 1, 0, board.rows),
      left: clamp(Math.floor(-x / k) - 1, 0, board.cols),
      right: clamp(Math.ceil((box.width - x) / k) + 1, 0, board.cols),
    };
  }

  #draw(frame: Frame): void {
    const { context, board, palette, x, y } = frame;
    const { mark, parent, number, path, hint, fault, cursor, grid, under, over } = this.#scene;
    const isNear = isRoomy(frame, DETAIL_SIZE);
    const hasMarks = isRoomy(frame, 12);
    const scale = Math.min(2 ** Math.round(Math.log2(frame.size)), 8);
    const token = this.#tokenPlace(frame);

    context.fillStyle = palette.floor;
    context.fillRect(x(0), y(0), x(board.cols) - x(0), y(board.rows) - y(0));
    this.#layers[hasMarks ? "shades" : "farShades"].draw(frame, Math.min(scale, 1));
    if (under) drawApart(frame, under);
    if (grid && isNear) drawGrid(frame);
    context.globalAlpha = this.#scene.wallOpacity ?? 1;
    if (isNear) drawWalls(frame);
    else if (!this.#layers.walls.draw(frame, scale, PAINT_MILLISECONDS)) this.#schedule();
    context.globalAlpha = 1;
    drawOuterWall(frame);
    if (parent && hasMarks) drawTree(frame, parent);
    if (mark && hasMarks) drawMarks(frame, mark);
    if (path && (isNear || path.length < LONG_PATH)) drawPath(frame, path, { tip: token });
    else this.#layers.path.draw(frame, scale);
    drawEnds(frame);
    if (number && isRoomy(frame, 24)) drawNumbers(frame, number);
    if (over) drawApart(frame, over);
    if (hint) drawHint(frame, hint);
    if (token) drawToken(frame, ...token);
    if (fault) drawFault(frame, fault);
    if (cursor) drawOutline(frame, cursor, palette.token);
  }

  #tokenPlace({ board, x, y }: Frame): [x: number, y: number] | undefined {
    if (this.#scene.token === undefined) return undefined;
    const to = cellAt(board, this.#scene.token);
    const { from = to, began = 0 } = this.#slide ?? {};
    const toGo = Math.max(1 - (performance.now() - began) / SLIDE_MILLISECONDS, 0) ** 2;
    if (toGo > 0) this.#schedule();
    return [x(to.col + 0.5 + (from.col - to.col) * toGo), y(to.row + 0.5 + (from.row - to.row) * toGo)];
  }
}

/** Runs a scene's own drawing, and then undoes whatever it set on the context. */
function drawApart(frame: Frame, draw: (frame: Frame) => void): void {
  frame.context.save();
  draw(frame);
  frame.context.restore();
}
