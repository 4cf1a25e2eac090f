import { cellName } from "../../../src/maze/direction.js";
import { cellAt, indexOf, NONE } from "../../../src/maze/grid.js";
import { input } from "../../shared/dom.js";
import { count, figure } from "../../shared/numbers.js";
import { type App, type Mode, missingEnds, type View } from "../app.js";
import { ask } from "../ask.js";
import type { CheckedRoute } from "../worker/jobs.js";
import { comparedWith, verdictOn } from "./verdict.js";

const PROMPT = { title: "Check a route", detail: "Paste what your program printed, and see where it leads." };

/** What a program prints for "there is no way out": can_escape's answer, no route, or both. */
const NO_ESCAPE = /^(false|(false[\s,]+)?(none|null|undefined|no escape\.?))$|^false[\s,]+\[\s*\]$/i;
const EMPTY_LIST = /^\[\s*\]$/;
/** can_escape's answer, which may be printed before the route. */
const CAN_ESCAPE = /^true\b[\s,]*/i;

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
      if (text.trim() && app.board.start !== NONE) view = await this.#judge(text);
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

  async #judge(text: string): Promise<View> {
    const answer = text.trim();
    if (NO_ESCAPE.test(answer) || (EMPTY_LIST.test(answer) && !this.#isEscapable))
      return this.#viewOfClaim(false);
    if (!CAN_ESCAPE.test(answer)) return this.#viewOfRoute(await ask("check", text));
    const route = answer.replace(CAN_ESCAPE, "");
    return route ? this.#viewOfRoute(await ask("check", route)) : this.#viewOfClaim(true);
  }

  get #isEscapable(): boolean {
    return this.#app.maze.answer.kind === "route";
  }

  #viewOfClaim(claimsEscape: boolean): View {
    const isRight = claimsEscape === this.#isEscapable;
    const title = `${isRight ? "Right" : "Wrong"}: there is ${this.#isEscapable ? "a" : "no"} way out`;
    const { status, scene } = verdictOn(this.#app.maze);
    return { status: { title, detail: status.detail, tone: isRight ? "good" : "bad" }, scene };
  }

  #viewOfRoute({ check, path, blockedSide }: CheckedRoute): View {
    if (!check.valid) {
      const title =
        blockedSide === NONE ? "The route stops short" : `The route fails at step ${figure(check.index + 1)}`;
      const detail = this.#isEscapable ? check.message : `${check.message} This maze has no way out at all.`;
      const fault = { at: indexOf(this.#app.board, check.cell), side: blockedSide };
      return { status: { title, detail, tone: "bad" }, scene: { path, fault } };
    }
    const against = comparedWith(check.shortest, check.steps);
    const detail = `It takes ${count(check.steps, "step")} to the exit at ${cellName(check.exit)}. ${against}`;
    return { status: { title: "The route leads out", detail, tone: "good" }, scene: { path } };
  }
}
