import type { Drawing } from "./drawing.js";
import type { World } from "./world.js";

/** All that a mouse has drawn so far. */
export class Sketch {
  /** By `cellIndex`. A cell with no colour or no text has "". */
  readonly color: string[];
  readonly text: string[];
  /** By `placeIndex`. */
  readonly walls = new Set<number>();

  constructor({ cells }: World) {
    this.color = new Array<string>(cells.length).fill("");
    this.text = [...this.color];
  }

  /** Returns whether it changed anything. */
  add(drawing: Drawing): boolean {
    switch (drawing.kind) {
      case "wall":
        if (!drawing.isSet) return this.walls.delete(drawing.place);
        return this.walls.size < this.walls.add(drawing.place).size;
      case "clear": {
        const hadAny = this[drawing.layer].some((value) => value !== "");
        this[drawing.layer].fill("");
        return hadAny;
      }
      case "outside":
        return false;
      default: {
        const old = this[drawing.kind][drawing.cell];
        this[drawing.kind][drawing.cell] = drawing.value;
        return old !== drawing.value;
      }
    }
  }
}
