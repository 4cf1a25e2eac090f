import { NONE } from "../../../src/maze/grid.js";
import { mazeOf } from "../../../src/maze/maze.js";
import { element, onClick } from "../../shared/dom.js";
import { Editor } from "../../shared/editor/editor.js";
import { History } from "../../shared/editor/history.js";
import type { Spot, Tool } from "../../shared/editor/stroke.js";
import type { App, Mode, View } from "../app.js";
import { ask } from "../ask.js";
import { attempt, clearNotice } from "../notice.js";
import { type About, type Work, workOf } from "../worker/snapshot.js";
import { verdictOn } from "./verdict.js";

/** A click or a drag, on its way to the worker. */
interface SentStroke {
  tool: Tool;
  /** The maze that the worker had when it came to this stroke. */
  before?: Work;
  batches: Spot[][];
  sentCount: number;
  answeredCount: number;
}

/** Joins the editor to the worker, which holds the maze. */
export class Edit implements Mode {
  readonly pointerTool: Editor;
  readonly #app: App;
  #verdict: View | undefined;
  /** The id of the maze that the tool was last chosen for. */
  #suited = NONE;
  /** The strokes that the maze on show does not yet have in full, the oldest first. */
  readonly #unanswered = new Set<SentStroke>();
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

  /** The maze with every stroke so far. A page that is closing cannot wait for its worker to make them. */
  get latest(): Work {
    const [oldest] = this.#unanswered;
    if (!oldest) return this.#app.maze;
    const { board, ...about } = oldest.before ?? this.#app.maze;
    const history = new History<About>();
    history.add({ ...about, maze: mazeOf(board) });
    for (const { tool, batches } of this.#unanswered) batches.forEach(history.beginStroke(tool));
    return workOf(history.present);
  }

  /** Begins a stroke, and returns what extends it. Spots gather while the worker is busy with earlier ones. */
  #begin(tool: Tool): (spots: Spot[]) => void {
    const stroke: SentStroke = { tool, batches: [], sentCount: 0, answeredCount: 0 };
    const { batches } = stroke;
    this.#send(() => {
      stroke.before = this.#app.maze;
      return ask("beginStroke", tool);
    });
    return (spots) => {
      if (spots.length === 0) return;
      this.#unanswered.add(stroke);
      if (stroke.sentCount < batches.length) return void batches[stroke.sentCount].push(...spots);
      batches.push([...spots]);
      this.#send(async () => {
        const snapshot = await ask("extendStroke", batches[stroke.sentCount++]).finally(() => {
          if (++stroke.answeredCount === batches.length) this.#unanswered.delete(stroke);
        });
        if (snapshot) this.#app.setMaze(snapshot);
      });
    };
  }

  travel(way: "undo" | "redo"): void {
    this.#send(async () => {
      if (!this.#app.maze[way === "undo" ? "canUndo" : "canRedo"]) return;
      const snapshot = await ask("travel", way);
      clearNotice();
      this.#app.setMaze(snapshot);
    });
  }

  /** Changes go to the worker one at a time, in the order they were made. */
  #send(change: () => Promise<unknown>): void {
    this.#sending = this.#sending.then(() => attempt("Cannot make that change", change));
  }
}
