import { type App, type Mode, missingEnds, type Status, type View } from "../app.js";
import { ask } from "../ask.js";
import { cellAt, NONE } from "../board.js";
import {
  chosenIn,
  count,
  element,
  figure,
  input,
  onClick,
  prefersStillness,
  setEnabled,
  setText,
} from "../dom.js";
import type { SearchName } from "../searches/index.js";
import { clamp } from "../stage/camera.js";
import { describe, METHODS, type Moment, showMoment } from "./watch-view.js";

/** The first speed plays a search of every cell in about this long. */
const USUAL_SECONDS = 15;

export class Watch implements Mode {
  readonly #app: App;
  #moment: Moment | undefined;
  #refusal: Status | undefined;
  /** The pending animation frame, while it plays. */
  #animation: number | undefined;

  constructor(app: App) {
    this.#app = app;
    element("methods").addEventListener("change", () => this.#record());
    onClick("replay", () => this.#toggle());
    onClick("step-back", () => this.#stepBy(-1));
    onClick("step-forward", () => this.#stepBy(1));
    onClick("to-start", () => this.#stepBy(-Infinity));
    onClick("to-end", () => this.#stepBy(Infinity));
    input("scrub").addEventListener("input", () =>
      this.#stepBy(input("scrub").valueAsNumber - (this.#moment?.step ?? 0)),
    );
    input("speed").addEventListener("input", () => app.render());
  }

  reset(): void {
    this.#forget();
    const cells = this.#app.board.cells.length;
    input("speed").max = String(Math.max(Math.ceil(Math.log2(cells)), 8));
    input("speed").value = String(Math.max(Math.round(Math.log2(cells / USUAL_SECONDS)), 2));
  }

  enter(): void {
    if (!this.#moment) this.#record();
  }

  leave(): void {
    this.#pause();
  }

  render(): View {
    const { maze, board } = this.#app;
    const { title, about, store } = METHODS[this.#search];
    const moment = this.#moment;
    const step = moment?.step ?? 0;
    const isPlaying = this.#animation !== undefined;
    setText("method-about", about);
    setText("store-name", store ?? "");
    element("store").hidden = !store;
    element("replay-details").hidden = !moment;
    setText("replay-label", isPlaying ? "Pause" : "Play");
    element("replay").classList.toggle("playing", isPlaying);
    setEnabled("replay", moment !== undefined);
    for (const id of ["to-start", "step-back"]) setEnabled(id, step > 0);
    for (const id of ["to-end", "step-forward"]) setEnabled(id, step < this.#lastStep);
    Object.assign(input("scrub"), { max: this.#lastStep, value: step });
    setText("scrub-value", `${figure(step)} of ${figure(this.#lastStep)}`);
    // Room for the longest count, or the slider would shrink under the pointer.
    element("scrub-value").style.minWidth = `${2 * figure(this.#lastStep).length + 2}ch`;
    setText("speed-value", `${figure(this.#speed)} a second`);
    input("speed").setAttribute("aria-valuetext", `${count(this.#speed, "step")} a second`);

    const searching = { title, detail: "Searching…" };
    if (!moment) return { status: this.#refusal ?? missingEnds(board) ?? searching };
    // While it plays, a sentence a step would flood a screen reader.
    return { status: isPlaying ? searching : describe(maze, moment), scene: showMoment(board, moment) };
  }

  onKey({ key, shiftKey }: KeyboardEvent): boolean {
    const by = ({ ArrowLeft: -1, ArrowRight: 1 } as Partial<Record<string, number>>)[key];
    if (by && !shiftKey) this.#stepBy(by);
    else if (key === " ") this.#toggle();
    else return false;
    return true;
  }

  get #search(): SearchName {
    return chosenIn("methods") as SearchName;
  }

  get #lastStep(): number {
    return (this.#moment?.recording.cells.length ?? 1) - 1;
  }

  /** In steps a second. */
  get #speed(): number {
    return 2 ** input("speed").valueAsNumber;
  }

  #forget(): void {
    this.#pause();
    this.#moment = undefined;
    this.#refusal = undefined;
  }

  async #record(): Promise<void> {
    const [app, search] = [this.#app, this.#search];
    const { board } = app;
    const isWanted = (): boolean => board === app.board && search === this.#search;
    this.#forget();
    app.render();
    if (board.start === NONE) return;
    try {
      const recording = await ask("record", search);
      if (!isWanted()) return;
      this.#moment = { search, recording, step: 0 };
      if (app.mode === this && !prefersStillness()) this.#run(this.#moment);
    } catch (error) {
      if (isWanted()) this.#refusal = { title: "Nothing to replay", detail: (error as Error).message };
    }
    app.render();
  }

  #toggle(): void {
    if (this.#animation !== undefined) this.#pause();
    else if (this.#moment) this.#run(this.#moment);
    this.#app.render();
  }

  #run(moment: Moment): void {
    this.#pause();
    let position = moment.step < this.#lastStep ? moment.step : 0;
    let before: number | undefined;
    const advance = (now: number): void => {
      // A tab that was hidden goes on from where it was.
      position += (Math.min(now - (before ?? now), 250) / 1000) * this.#speed;
      before = now;
      const step = Math.min(Math.floor(position), this.#lastStep);
      this.#animation = step < this.#lastStep ? requestAnimationFrame(advance) : undefined;
      if (step === moment.step && this.#animation !== undefined) return;
      moment.step = step;
      this.#app.render();
    };
    this.#animation = requestAnimationFrame(advance);
  }

  #pause(): void {
    if (this.#animation !== undefined) cancelAnimationFrame(this.#animation);
    this.#animation = undefined;
  }

  #stepBy(steps: number): void {
    const moment = this.#moment;
    if (!moment) return;
    this.#pause();
    moment.step = clamp(moment.step + steps, 0, this.#lastStep);
    this.#app.stage.camera.reveal(cellAt(this.#app.board, moment.recording.cells[moment.step]));
    this.#app.render();
  }
}
