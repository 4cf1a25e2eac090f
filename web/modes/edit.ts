import { type Cell, move } from "wayout";
import type { App, Mode, View } from "../app.js";
import { ask } from "../ask.js";
import {
  type Board,
  cellAt,
  cellName,
  contains,
  DIRECTIONS,
  indexOf,
  isOpen,
  NONE,
  SOLID,
} from "../board.js";
import { arrowSide, chosenIn, element, input, isTyping, onClick, setEnabled, setText } from "../dom.js";
import { attempt, clearNotice } from "../notice.js";
import { DETAIL_SIZE } from "../stage/frame.js";
import type { Edge } from "../stage/scene.js";
import type { Spot, Tool } from "../worker/edits.js";
import { spotAt, spotsBetween } from "./spots.js";
import { verdictOn } from "./verdict.js";

const ADVICE: Record<Tool | "pan", string> = {
  wall: "Click a wall to remove it, or a gap to build one. Drag to do many.",
  block: "Click or drag to fill cells in, or to clear them. The start and the exits stay clear.",
  start: "Click a floor cell, or drag, to move the start there.",
  exit: "Click a floor cell to make it an exit. Click an exit to remove it.",
  pan: "Drag to move the view. The middle button and two fingers do that with any tool.",
};
/** A finger that has moved less may yet be joined by a second, to pan. */
const TAP_PIXELS = 8;

export class Edit implements Mode {
  readonly #app: App;
  #verdict: View | undefined;
  #cursor: Edge | undefined;
  /** Whether the keyboard moved the cursor last, and so should hear where it is. */
  #isByKeys = false;
  /** The maze that the tool was last chosen for. */
  #suited = "";
  #sending: Promise<unknown> = Promise.resolve();

  constructor(app: App) {
    this.#app = app;
    element("tools").addEventListener("change", () => app.render());
    onClick("place-ends", () => {
      this.#suited = "";
      app.setMode("edit");
      element("canvas").focus();
    });
    onClick("undo", () => this.#travel("undo"));
    onClick("redo", () => this.#travel("redo"));
    addEventListener("keydown", (event) => {
      const key = event.key?.toLowerCase();
      if (!app.mode || isTyping(event) || !(event.ctrlKey || event.metaKey) || (key !== "z" && key !== "y"))
        return;
      event.preventDefault();
      this.#travel(key === "y" || event.shiftKey ? "redo" : "undo");
    });
  }

  reset(): void {
    this.#verdict = undefined;
  }

  /** Picks the tool that a newly opened maze needs first. */
  enter(): void {
    const { name, board } = this.#app.maze;
    const maze = `${name} ${board.rows}x${board.cols}`;
    if (maze === this.#suited) return;
    this.#suited = maze;
    this.#cursor = undefined;
    const forWalls = board.tiled ? "block" : "wall";
    input(`tool-${board.start === NONE ? "start" : board.exits.length === 0 ? "exit" : forWalls}`).checked =
      true;
  }

  render(): View {
    const { maze } = this.#app;
    setEnabled("undo", maze.canUndo);
    setEnabled("redo", maze.canRedo);
    setText("tool-advice", ADVICE[this.#tool]);
    setText("cursor-place", this.#cursor && this.#isByKeys ? describeCell(maze.board, this.#cursor.at) : "");
    this.#verdict ??= verdictOn(maze);
    return { ...this.#verdict, scene: { ...this.#verdict.scene, cursor: this.#cursor } };
  }

  onKey(event: KeyboardEvent): boolean {
    const { board, stage } = this.#app;
    const tool = this.#tool;
    const side = arrowSide(event);
    if (tool === "pan" || (side === NONE && event.key !== "Enter" && event.key !== " ")) return false;
    let cell = cellAt(board, this.#cursor?.at ?? Math.max(board.start, 0));
    if (side === NONE) {
      if (tool !== "wall") this.#begin(tool)([{ ...cell, direction: "north" }]);
    } else if (event.shiftKey) this.#begin("wall")([{ ...cell, direction: DIRECTIONS[side] }]);
    else if (contains(board, move(cell, DIRECTIONS[side]))) cell = move(cell, DIRECTIONS[side]);
    this.#cursor = { at: indexOf(board, cell), side: NONE };
    this.#isByKeys = true;
    // So that Enter goes to the maze, and not to the button that was last pressed.
    element("canvas").focus();
    stage.camera.reveal(cell, DETAIL_SIZE);
    this.#app.render();
    return true;
  }

  onHover(event: PointerEvent | undefined): void {
    const { board, stage } = this.#app;
    const spot = event && this.#tool !== "pan" ? spotAt(stage.camera.placeOf(event)) : undefined;
    const side = spot && this.#tool === "wall" ? DIRECTIONS.indexOf(spot.direction) : NONE;
    this.#isByKeys = false;
    this.#cursor = spot && contains(board, spot) ? { at: indexOf(board, spot), side } : undefined;
    this.#app.render();
  }

  takesDrag(): boolean {
    return this.#tool !== "pan";
  }

  onDrag(down: PointerEvent): (event: PointerEvent) => void {
    const { camera } = this.#app.stage;
    const tool = this.#tool as Tool;
    const extend = this.#begin(tool);
    let from: Cell = camera.placeOf(down);
    let isDragging = false;
    return (event) => {
      if (
        !isDragging &&
        Math.hypot(event.clientX - down.clientX, event.clientY - down.clientY) < TAP_PIXELS
      ) {
        if (event.type === "pointerup") extend([spotAt(from)]);
        return;
      }
      const to = camera.placeOf(event);
      // A drag for walls may begin on a corner or in mid-cell, which says nothing of the wall it means.
      const first = isDragging || tool === "wall" ? [] : [spotAt(from)];
      extend([...first, ...spotsBetween(from, to, tool === "wall")]);
      isDragging = true;
      from = to;
    };
  }

  get #tool(): Tool | "pan" {
    return chosenIn("tools") as Tool | "pan";
  }

  /** Begins a stroke, and returns what extends it. Spots gather while the worker is busy with earlier ones. */
  #begin(tool: Tool): (spots: Spot[]) => void {
    let gathered: Spot[] | undefined;
    this.#send(() => ask("beginStroke", tool));
    return (spots) => {
      if (gathered) gathered = gathered.concat(spots);
      if (gathered || spots.length === 0) return;
      gathered = spots;
      this.#send(async () => {
        const batch = gathered as Spot[];
        gathered = undefined;
        const snapshot = await ask("extendStroke", batch);
        if (snapshot) this.#app.setMaze(snapshot);
      });
    };
  }

  #travel(way: "undo" | "redo"): void {
    this.#send(async () => {
      if (!this.#app.maze[way === "undo" ? "canUndo" : "canRedo"]) return;
      this.#app.setMaze(await ask("travel", way));
      clearNotice();
    });
  }

  /** Changes go to the worker one at a time, in the order they were made. */
  #send(change: () => Promise<unknown>): void {
    this.#sending = this.#sending.then(() => attempt("Cannot make that change", change));
  }
}

function describeCell(board: Board, at: number): string {
  const ways = DIRECTIONS.filter((_, side) => isOpen(board, at, side)).join(", ") || "nowhere";
  return `${cellName(board, at)} ${board.cells[at] === SOLID ? "is a block" : `opens ${ways}`}`;
}
