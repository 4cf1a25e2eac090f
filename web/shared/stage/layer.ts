// Whatever covers every cell is painted into square bitmaps that are kept, as on a web map.
// Panning then only moves bitmaps, and the work depends on the screen's size and not on the maze's.
import type { Board } from "../board.js";
import type { Frame } from "./frame.js";

const SIDE = 256;
const MAX_PATCHES = 600;

export interface Patch {
  pixels: Uint32Array;
  width: number;
  height: number;
  /** Its corner, in pixels from the maze's corner. */
  left: number;
  top: number;
  /** Pixels to a cell's side: a power of two, which may be below 1. */
  scale: number;
}

interface Kept {
  canvas: HTMLCanvasElement;
  paintedBy?: Painter;
}

export type Painter = (patch: Patch) => void;

export class Layer {
  #paint: Painter | undefined;
  readonly #patches = new Map<string, Kept>();

  /** Sets how a patch is painted, which makes those that are kept stale. */
  use(paint: Painter | undefined): void {
    this.#paint = paint;
  }

  /** Stops painting after `budget` milliseconds and returns false: patches may then be stale or blank. */
  draw(frame: Frame, scale: number, budget: number = Infinity): boolean {
    const paint = this.#paint;
    if (!paint) return true;
    const { context, board, x, y } = frame;
    const deadline = performance.now() + budget;
    const span = SIDE / scale;
    let hasTime = true;
    context.imageSmoothingEnabled = frame.size < 2 * scale;
    for (let row = frame.top - (frame.top % span); row < frame.bottom; row += span) {
      for (let col = frame.left - (frame.left % span); col < frame.right; col += span) {
        const width = Math.min(SIDE, Math.ceil((board.cols - col) * scale));
        const height = Math.min(SIDE, Math.ceil((board.rows - row) * scale));
        const kept = this.#keep(`${row},${col} ${width}x${height} ${scale}`);
        if (kept.paintedBy !== paint && hasTime) {
          const image = new ImageData(width, height);
          const pixels = new Uint32Array(image.data.buffer);
          paint({ pixels, width, height, left: col * scale, top: row * scale, scale });
          Object.assign(kept.canvas, { width, height }).getContext("2d")?.putImageData(image, 0, 0);
          kept.paintedBy = paint;
          hasTime = performance.now() < deadline;
        }
        const [right, bottom] = [x(col + width / scale), y(row + height / scale)];
        if (kept.paintedBy) context.drawImage(kept.canvas, x(col), y(row), right - x(col), bottom - y(row));
      }
    }
    return hasTime;
  }

  #keep(key: string): Kept {
    const kept = this.#patches.get(key) ?? { canvas: document.createElement("canvas") };
    // A Map keeps its order, so the first key is the one unused for longest.
    this.#patches.delete(key);
    this.#patches.set(key, kept);
    if (this.#patches.size > MAX_PATCHES) this.#patches.delete(this.#patches.keys().next().value as string);
    return kept;
  }
}

/** Fills a patch by asking for each pixel. `across` and `down` are its place in its cell, from 0 up to 1. */
export function fillPatch(
  patch: Patch,
  { rows, cols }: Board,
  pixel: (at: number, across: number, down: number) => number,
): void {
  const { pixels, width, height, left, top, scale } = patch;
  // A pixel of several cells shows one at random. Always taking the first could meet nothing but a lattice of walls.
  const spread = Math.max(1 / scale, 1) - 1;
  let noise = 1;
  for (let y = 0, index = 0; y < height; y++) {
    const exactRow = (top + y) / scale;
    for (let x = 0; x < width; x++) {
      noise = (Math.imul(noise, 1664525) + 1013904223) | 0;
      const exactCol = (left + x) / scale;
      const row = Math.min(Math.floor(exactRow) + ((noise >>> 24) & spread), rows - 1);
      const col = Math.min(Math.floor(exactCol) + ((noise >>> 16) & spread), cols - 1);
      pixels[index++] = pixel(row * cols + col, exactCol - col, exactRow - row);
    }
  }
}
