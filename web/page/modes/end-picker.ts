// Placing the start and the exit by turns, with clicks or with the keys. Reading and Trace both work this way.
import type { End } from "../../../src/formats/format.js";
import { type Cell, COL_STEP, ROW_STEP } from "../../../src/maze/direction.js";
import { NONE } from "../../../src/maze/grid.js";
import { choose, chosenIn, onChange } from "../../shared/dom.js";
import { arrowSide } from "../../shared/keys.js";
import { clamp } from "../../shared/numbers.js";
import type { PointerTool } from "../../shared/stage/pointers.js";
import type { App } from "../app.js";

/** The maze or the picture on show. A picture's cells are its pixels. */
interface Ground {
  rows: number;
  cols: number;
  /** Where the cursor first appears. */
  home: Cell;
  /** How many cells an arrow key moves the cursor. */
  stride: number;
  /** The view zooms in on the cursor if cells are smaller than this. */
  leastSize: number;
}

interface Host {
  ground(): Ground | undefined;
  /** Returns whether the end can go there. If not, it is still that end's turn. */
  place(end: End, cell: Cell): boolean;
}

const KEYS: Partial<Record<string, End>> = { s: "start", e: "exit" };

export class EndPicker implements PointerTool {
  /** Where Enter would put an end. */
  cursor: Cell | undefined;
  readonly #app: App;
  readonly #fieldset: string;
  readonly #host: Host;

  /** `fieldset` is the id of the radio buttons that show whose turn it is. */
  constructor(app: App, fieldset: string, host: Host) {
    this.#app = app;
    this.#fieldset = fieldset;
    this.#host = host;
    onChange(fieldset, () => app.render());
  }

  get turn(): End {
    return chosenIn(this.#fieldset) as End;
  }

  set turn(end: End) {
    choose(this.#fieldset, end);
  }

  onClick(event: MouseEvent): void {
    const { row, col } = this.#app.stage.camera.placeOf(event);
    this.cursor = undefined;
    this.#place({ row: Math.floor(row), col: Math.floor(col) });
    this.#app.render();
  }

  /** Takes S, E, the arrows, Enter and Space. Returns whether the key was one of them. */
  onKey(event: KeyboardEvent): boolean {
    const ground = this.#host.ground();
    const side = event.shiftKey ? NONE : arrowSide(event);
    const end = KEYS[event.key.toLowerCase()];
    if (!ground) return false;
    if (end) this.turn = end;
    else if (side !== NONE) this.#moveCursor(side, ground);
    else if (this.cursor && [" ", "Enter"].includes(event.key)) this.#place(this.cursor);
    else return false;
    this.#app.render();
    return true;
  }

  #moveCursor(side: number, { rows, cols, home, stride, leastSize }: Ground): void {
    const { canvas, camera } = this.#app.stage;
    this.cursor = this.cursor
      ? {
          row: clamp(this.cursor.row + ROW_STEP[side] * stride, 0, rows - 1),
          col: clamp(this.cursor.col + COL_STEP[side] * stride, 0, cols - 1),
        }
      : home;
    // So that Enter goes to the maze, and not to the button that was last pressed.
    canvas.focus();
    camera.reveal(this.cursor, leastSize);
  }

  #place(cell: Cell): void {
    const { rows = 0, cols = 0 } = this.#host.ground() ?? {};
    const isInside = cell.row >= 0 && cell.row < rows && cell.col >= 0 && cell.col < cols;
    if (isInside && this.#host.place(this.turn, cell)) this.turn = this.turn === "start" ? "exit" : "start";
  }
}
