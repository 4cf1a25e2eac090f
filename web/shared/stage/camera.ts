import { select } from "d3-selection";
import { type ZoomTransform, zoom, zoomIdentity, zoomTransform } from "d3-zoom";
import type { Cell } from "../../../src/index.js";
import { clamp } from "../numbers.js";

/** The largest cell that fitting gives, and that zooming gives, in CSS pixels. */
const FIT_LIMIT = 96;
const ZOOM_LIMIT = 160;
/** A mouse that moves less than this while its button is down has still clicked. */
const CLICK_PIXELS = 5;

/** Pan and zoom. Its unit is the cell, so the transform's `k` is a cell's size in CSS pixels. */
export class Camera {
  readonly #canvas: HTMLCanvasElement;
  readonly #zoom = zoom<HTMLCanvasElement, unknown>();
  #rows = 1;
  #cols = 1;
  #fitSize = 1;

  /** `isTaken` tells whether a drag with the main button or one finger is for something else. */
  constructor(canvas: HTMLCanvasElement, onMove: () => void, isTaken: (byTouch: boolean) => boolean) {
    this.#canvas = canvas;
    this.#zoom
      .touchable(true)
      .clickDistance(CLICK_PIXELS)
      .filter((event: MouseEvent | TouchEvent) => {
        // A touch cannot be cancelled once the browser has begun to scroll with it.
        if ("touches" in event)
          return event.cancelable && (event.touches.length > 1 || (this.isZoomedIn && !isTaken(true)));
        return event.type === "wheel" || event.button === 1 || (event.button === 0 && !isTaken(false));
      })
      .constrain((transform) => this.#keptInView(transform))
      .on("zoom", onMove);
    select(canvas).call(this.#zoom).on("dblclick.zoom", null);
  }

  get transform(): ZoomTransform {
    return zoomTransform(this.#canvas);
  }

  get isZoomedIn(): boolean {
    return this.transform.k > this.#fitSize;
  }

  /** Call when the maze or the canvas may have changed size. A view that was zoomed in stays so. */
  resize(rows: number, cols: number): void {
    const showsAll = rows !== this.#rows || cols !== this.#cols || !this.isZoomedIn;
    const { clientWidth, clientHeight } = this.#canvas;
    const room = (length: number): number => Math.max(length - 2 * this.#margin, 1);
    this.#rows = rows;
    this.#cols = cols;
    this.#fitSize = Math.min(room(clientWidth) / cols, room(clientHeight) / rows, FIT_LIMIT);
    this.#zoom.scaleExtent([this.#fitSize, ZOOM_LIMIT]);
    this.zoomBy(showsAll ? 0 : 1);
  }

  /** Zooming out stops at the whole maze, so a factor of 0 fits it. */
  zoomBy(factor: number): void {
    this.#zoom.scaleBy(select(this.#canvas), factor);
  }

  panBy(x: number, y: number): void {
    this.#zoom.translateBy(select(this.#canvas), x / this.transform.k, y / this.transform.k);
  }

  /** Pans just enough to keep a cell well inside the view, after zooming in if cells are too small to use. */
  reveal({ row, col }: Cell, leastSize = 0): void {
    if (this.transform.k < leastSize) {
      this.zoomBy((3 * leastSize) / this.transform.k);
      this.#zoom.translateTo(select(this.#canvas), col + 0.5, row + 0.5);
    }
    const [x, y] = this.transform.apply([col + 0.5, row + 0.5]);
    const shift = (at: number, length: number): number => clamp(at, length * 0.25, length * 0.75) - at;
    this.panBy(shift(x, this.#canvas.clientWidth), shift(y, this.#canvas.clientHeight));
  }

  /** Where a pointer is, in cells and parts of a cell. */
  placeOf({ clientX, clientY }: MouseEvent): Cell {
    const { left, top } = this.#canvas.getBoundingClientRect();
    const [col, row] = this.transform.invert([clientX - left, clientY - top]);
    return { row, col };
  }

  get #margin(): number {
    return clamp(this.#canvas.clientWidth * 0.035, 12, 36);
  }

  #keptInView({ k, x, y }: ZoomTransform): ZoomTransform {
    const margin = this.#margin;
    const settle = (offset: number, view: number, maze: number): number =>
      maze + 2 * margin <= view ? (view - maze) / 2 : clamp(offset, view - maze - margin, margin);
    const { clientWidth, clientHeight } = this.#canvas;
    return zoomIdentity
      .translate(settle(x, clientWidth, this.#cols * k), settle(y, clientHeight, this.#rows * k))
      .scale(k);
  }
}
