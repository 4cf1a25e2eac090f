import { checkLimit, LIMITS } from "../maze/limits.js";
import type { Point } from "./shapes.js";
import { type Color, mix } from "./style.js";

/** Pixels to draw on, three bytes each. What falls outside is cut off. */
export class Canvas {
  readonly #data: Uint8Array;
  readonly #width: number;
  readonly #height: number;

  /** It starts white. */
  constructor(width: number, height: number) {
    checkLimit(width * height, LIMITS.cells, "pixels", `A picture of ${width}x${height}`);
    this.#data = new Uint8Array(3 * width * height).fill(255);
    this.#width = width;
    this.#height = height;
  }

  set(x: number, y: number, color: Color): void {
    const at = 3 * (y * this.#width + x);
    this.#data[at] = color >> 16;
    this.#data[at + 1] = color >> 8;
    this.#data[at + 2] = color;
  }

  /** Fills the pixels whose middles are inside, so that the edges are sharp. */
  fillBox(left: number, top: number, right: number, bottom: number, color: Color): void {
    const [fromX, toX] = [Math.max(0, Math.round(left)), Math.min(this.#width, Math.round(right))];
    const toY = Math.min(this.#height, Math.round(bottom));
    for (let y = Math.max(0, Math.round(top)); y < toY; y++) {
      for (let x = fromX; x < toX; x++) this.set(x, y, color);
    }
  }

  /** Fills a shape with smooth edges. `outside` tells how far outside it a point is, given from its middle. */
  fillShape(middle: Point, reach: number, color: Color, outside: (x: number, y: number) => number): void {
    const data = this.#data;
    const [toX, toY] = [Math.min(this.#width, middle.x + reach), Math.min(this.#height, middle.y + reach)];
    for (let y = Math.max(0, Math.floor(middle.y - reach)); y < toY; y++) {
      for (let x = Math.max(0, Math.floor(middle.x - reach)); x < toX; x++) {
        const cover = Math.min(1, 0.5 - outside(x + 0.5 - middle.x, y + 0.5 - middle.y));
        if (cover <= 0) continue;
        const at = 3 * (y * this.#width + x);
        this.set(x, y, mix((data[at] << 16) | (data[at + 1] << 8) | data[at + 2], color, cover));
      }
    }
  }

  async toPng(): Promise<Uint8Array> {
    const { encode } = await import("fast-png");
    return encode({ width: this.#width, height: this.#height, data: this.#data, channels: 3 });
  }
}
