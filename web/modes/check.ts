import { cellAt, indexOf, NONE } from "../../src/maze/grid.js";
import { type App, type Mode, missingEnds, type View } from "../app.js";
import { ask } from "../ask.js";
import { cellName } from "../board.js";
import { count, figure, input } from "../dom.js";
import type { CheckedRoute } from "../worker/jobs.js";

const PROMPT = { title: "Check a route", detail: "Paste what your program printed, and see where it leads." };

export class Check implements Mode {
  readonly #app: App;
  #view: View | undefined;

  constructor(app: App) {
    this.#app = app;
    input("route").addEventListener("input", () => this.enter());
  }

  reset(): void {
    this.#view = undefined;
  }

  async enter(): Promise<void> {
    const app = this.#app;
    const text = input("route").value;
    let view: View | undefined;
    try {
      if (text.trim() && app.board.start !== NONE) view = this.#viewOf(await ask("check", text));
    } catch (error) {
      view = { status: { title: "Not a route", detail: (error as Error).message, tone: "bad" } };
    }
    if (text !== input("route").value) return;
    this.#view = view;
    if (view?.scene?.fault) app.stage.camera.reveal(cellAt(app.board, view.scene.fault.at));
    app.render();
  }

  render(): View {
    return this.#view ?? { status: missingEnds(this.#app.board) ?? PROMPT };
  }

  #viewOf({ check, path, blockedSide }: CheckedRoute): View {
    const { board } = this.#app;
    if (!check.valid) {
      const title =
        blockedSide === NONE ? "The route stops short" : `The route fails at step ${figure(check.index + 1)}`;
      const fault = { at: indexOf(board, check.cell), side: blockedSide };
      return { status: { title, detail: check.message, tone: "bad" }, scene: { path, fault } };
    }
    const against =
      check.steps === check.shortest ? "No route is shorter." : `The shortest has ${figure(check.shortest)}.`;
    const detail = `${count(check.steps, "step")} to the exit at ${cellName(board, indexOf(board, check.exit))}. ${against}`;
    return { status: { title: "The route leads out", detail, tone: "good" }, scene: { path } };
  }
}
