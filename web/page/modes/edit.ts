import { NONE } from "../../../src/maze/grid.js";
import { element, onClick } from "../../shared/dom.js";
import { Editor } from "../../shared/editor/editor.js";
import type { Spot, Tool } from "../../shared/editor/stroke.js";
import type { App, Mode, View } from "../app.js";
import { ask } from "../ask.js";
import { attempt, clearNotice } from "../notice.js";
import { verdictOn } from "./verdict.js";

/** Joins the editor to the worker, which holds the maze. */
export class Edit implements Mode {
  readonly pointerTool: Editor;
  readonly #app: App;
  #verdict: View | undefined;
  /** The id of the maze that the tool was last chosen for. */
  #suited = NONE;
  #sending: Promise<unknown> = Promise.resolve();

  constructor(app: App) {
    this.#app = app;
    this.pointerTool = new Editor(
      element("editor"),
      app.stage,
      {
        board: () => app.board,
        beginStroke: (tool) => this.#begin(tool),
        travel: (way) => this.travel(way),
        onChange: () => app.render(),
      },
      ["wall", "block", "start", "exit"],
    );
    onClick("place-ends", () => this.place(app.board.start === NONE ? "start" : "exit"));
  }

  /** Comes on show, ready to place an end. */
  place(end: "start" | "exit"): void {
    this.#app.setMode("edit");
    this.pointerTool.tool = end;
    this.#app.render();
    element("canvas").focus();
  }

  reset(): void {
    this.#verdict = undefined;
  }

  /** Picks the tool that a newly opened maze needs first. */
  enter(): void {
    const { id, board } = this.#app.maze;
    if (id === this.#suited) return;
    this.#suited = id;
    const forWalls = board.tiled ? "block" : "wall";
    this.pointerTool.tool = board.start === NONE ? "start" : board.exits.length === 0 ? "exit" : forWalls;
  }

  render(): View {
    const { maze } = this.#app;
    this.#verdict ??= verdictOn(maze);
    return { ...this.#verdict, scene: { ...this.#verdict.scene, ...this.pointerTool.render(maze) } };
  }

  onKey(event: KeyboardEvent): boolean {
    return this.pointerTool.onKey(event);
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

  travel(way: "undo" | "redo"): void {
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
