// The tools for drawing a maze: their buttons, and what the pointer and the keys do with them.
// The editor only says which spots were touched. Its host owns the maze, usually in a `History`.
import { DIRECTIONS } from "../../../src/maze/direction.js";
import { cellAt, indexAt, NONE, neighbour, SOLID } from "../../../src/maze/grid.js";
import { type Board, cellName, isOpen } from "../board.js";
import { button, choose, chosenIn, create, icon, radio, setEnabled, setText } from "../dom.js";
import { arrowSide } from "../keys.js";
import { DETAIL_SIZE } from "../stage/frame.js";
import type { PointerTool } from "../stage/pointers.js";
import type { Edge, Scene } from "../stage/scene.js";
import type { Stage } from "../stage/stage.js";
import { cellPen, type Pen, spotAt, wallPen } from "./spots.js";
import type { Spot, Tool } from "./stroke.js";

interface EditorHost {
  /** The maze on show. */
  board(): Board;
  /** Begins a click or a drag, and returns what takes the spots that it touches. */
  beginStroke(tool: Tool): (spots: Spot[]) => void;
  travel(way: "undo" | "redo"): void;
  /** The tool or the cursor has changed, so the host should call `Editor.render` and show its scene. */
  onChange(): void;
}

/** Each tool's key is the first letter of its label. */
const TOOLS: Record<Tool | "pan", { label: string; advice: string }> = {
  wall: {
    label: "Walls",
    advice: "Click or drag along the lines to build or remove walls. Drag through cells to dig a passage.",
  },
  block: {
    label: "Blocks",
    advice: "Click or drag to fill cells in, or to clear them. The start and the exits stay clear.",
  },
  start: { label: "Start", advice: "Click a floor cell, or drag, to move the start there." },
  exit: { label: "Exits", advice: "Click a floor cell to make it an exit. Click an exit to remove it." },
  pan: {
    label: "Pan",
    advice: "Drag to move the view. With any other tool, use the middle button or two fingers.",
  },
};
/** A finger that has moved less may yet be joined by a second, to pan. */
const TAP_PIXELS = 8;
/** A shorter drag, in cells, is too short to tell which way it is going. */
const SHORTEST_WALL_DRAG = 0.5;

export class Editor implements PointerTool {
  readonly #stage: Stage;
  readonly #host: EditorHost;
  readonly #tools: readonly (Tool | "pan")[];
  readonly #choice = create("fieldset.choice", { ariaLabel: "Tool" });
  readonly #advice = create("p.quiet.two-lines");
  readonly #place = create("p.unseen", { ariaLive: "polite" });
  readonly #undo = button(() => this.#host.travel("undo"), icon("undo"), "Undo");
  readonly #redo = button(() => this.#host.travel("redo"), icon("redo"), "Redo");
  #cursor: Edge | undefined;
  /** Whether the keyboard moved the cursor last, and so should hear where it is. */
  #isByKeys = false;

  /** Adds the buttons to `container`. The first tool is chosen, and Pan is always added. */
  constructor(container: HTMLElement, stage: Stage, host: EditorHost, tools: readonly Tool[]) {
    this.#stage = stage;
    this.#host = host;
    this.#tools = [...tools, "pan"];
    for (const value of this.#tools) {
      const { label } = TOOLS[value];
      this.#choice.append(
        radio(label, { name: "tool", value, checked: value === tools[0], title: `${label} (${label[0]})` }),
      );
    }
    this.#choice.addEventListener("change", () => host.onChange());
    container.classList.add("group");
    container.append(this.#choice, this.#advice, create("div.row", this.#undo, this.#redo), this.#place);
  }

  get tool(): Tool | "pan" {
    return chosenIn(this.#choice) as Tool | "pan";
  }

  set tool(tool: Tool | "pan") {
    choose(this.#choice, tool);
  }

  /** Updates the buttons, and returns what the editor adds to the scene: a grid, and its cursor. */
  render({ canUndo, canRedo }: { canUndo: boolean; canRedo: boolean }): Scene {
    const board = this.#host.board();
    if (this.#cursor && this.#cursor.at >= board.cells.length) this.#cursor = undefined;
    const cursor = this.#cursor;
    setEnabled(this.#undo, canUndo);
    setEnabled(this.#redo, canRedo);
    setText(this.#advice, TOOLS[this.tool].advice);
    setText(this.#place, cursor && this.#isByKeys ? describeCell(board, cursor.at) : "");
    return { grid: true, cursor };
  }

  /** Takes the tools' letters, the arrows, Enter and Space. Returns whether the key was one of them. */
  onKey(event: KeyboardEvent): boolean {
    const named = this.#tools.find((tool) => TOOLS[tool].label[0] === event.key.toUpperCase());
    if (named) this.tool = named;
    else if (!this.#useCursorKey(event)) return false;
    this.#host.onChange();
    return true;
  }

  onHover(event: PointerEvent | undefined): void {
    const spot = event && this.tool !== "pan" ? spotAt(this.#stage.camera.placeOf(event)) : undefined;
    const at = spot ? indexAt(this.#host.board(), spot.row, spot.col) : NONE;
    const side = spot && this.tool === "wall" ? DIRECTIONS.indexOf(spot.direction) : NONE;
    this.#isByKeys = false;
    this.#cursor = at === NONE ? undefined : { at, side };
    this.#host.onChange();
  }

  takesDrag(): boolean {
    return this.tool !== "pan";
  }

  onDrag(down: PointerEvent): (event: PointerEvent) => void {
    const { camera } = this.#stage;
    const tool = this.tool as Tool;
    const extend = this.#host.beginStroke(tool);
    const start = camera.placeOf(down);
    const shortestDrag = Math.max(TAP_PIXELS, tool === "wall" ? SHORTEST_WALL_DRAG * camera.transform.k : 0);
    let pen: Pen | undefined;
    return (event) => {
      const place = camera.placeOf(event);
      if (Math.hypot(event.clientX - down.clientX, event.clientY - down.clientY) >= shortestDrag)
        pen ??= tool === "wall" ? wallPen(start, place) : cellPen(start);
      if (pen) extend(pen(place));
      else if (event.type === "pointerup") extend([spotAt(start)]);
    };
  }

  #useCursorKey(event: KeyboardEvent): boolean {
    const { tool } = this;
    const board = this.#host.board();
    const side = arrowSide(event);
    if (tool === "pan" || (side === NONE && event.key !== "Enter" && event.key !== " ")) return false;
    let at = this.#cursor?.at ?? Math.max(board.start, 0);
    const cell = cellAt(board, at);
    if (side === NONE) {
      if (tool !== "wall") this.#host.beginStroke(tool)([{ ...cell, direction: "north" }]);
    } else if (event.shiftKey) this.#host.beginStroke("wall")([{ ...cell, direction: DIRECTIONS[side] }]);
    else if (neighbour(board, at, side) !== NONE) at = neighbour(board, at, side);
    this.#cursor = { at, side: NONE };
    this.#isByKeys = true;
    // So that Enter goes to the maze, and not to the button that was last pressed.
    this.#stage.canvas.focus();
    this.#stage.camera.reveal(cellAt(board, at), DETAIL_SIZE);
    return true;
  }
}

function describeCell(board: Board, at: number): string {
  const ways = DIRECTIONS.filter((_, side) => isOpen(board, at, side)).join(", ") || "nowhere";
  return `${cellName(board, at)} ${board.cells[at] === SOLID ? "is a block" : `opens ${ways}`}`;
}
