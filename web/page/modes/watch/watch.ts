import { cellAt, NONE } from "../../../../src/maze/grid.js";
import { chosenIn, element, onChange, onClick, prefersStillness, setText } from "../../../shared/dom.js";
import { Player } from "../../../shared/player/player.js";
import type { Status } from "../../../shared/status.js";
import { type App, type Mode, missingEnds, type View } from "../../app.js";
import { ask } from "../../ask.js";
import { clearNotice } from "../../notice.js";
import type { SearchName } from "../../searches/index.js";
import type { Recording } from "../../searches/recording.js";
import { describe, METHODS, showMoment } from "./view.js";

/** The first speed plays a search of every cell in about this long. */
const USUAL_SECONDS = 15;

/** A search with a queue jumps all over its frontier, and a view that followed every jump would shake. */
const FOLLOW_MILLISECONDS = 500;

export class Watch implements Mode {
  readonly #app: App;
  readonly #player = new Player(element("player"), () => this.#follow());
  #recording: Recording | undefined;
  #refusal: Status | undefined;
  #followedAt = 0;

  constructor(app: App) {
    this.#app = app;
    onChange("methods", () => this.#record());
    onClick("go-watch", () => {
      clearNotice();
      app.setMode("watch");
      element("canvas").focus();
      this.#player.seek(0);
      if (!prefersStillness()) this.#player.play();
    });
  }

  reset(): void {
    this.#forget(Math.max(this.#app.board.cells.length / USUAL_SECONDS, 4));
  }

  enter(): void {
    if (!this.#recording) this.#record();
  }

  leave(): void {
    this.#player.pause();
  }

  render(): View {
    const { maze, board } = this.#app;
    const search = this.#search;
    const { title, about, store } = METHODS[search];
    const recording = this.#recording;
    setText("method-about", about);
    setText("store-name", store ?? "");
    element("store").hidden = !store;
    element("replay-details").hidden = !recording;

    const searching = { title, detail: "Searching…" };
    if (!recording) return { status: this.#refusal ?? missingEnds(board) ?? searching };
    const moment = { search, recording, step: this.#player.step };
    // While it plays, a sentence a step would flood a screen reader.
    const status = this.#player.isPlaying ? searching : describe(maze, moment);
    return { status, scene: showMoment(board, moment) };
  }

  onKey(event: KeyboardEvent): boolean {
    return this.#player.onKey(event);
  }

  get #search(): SearchName {
    return chosenIn("methods") as SearchName;
  }

  #forget(speed: number): void {
    this.#player.load(0, speed);
    this.#recording = undefined;
    this.#refusal = undefined;
  }

  async #record(): Promise<void> {
    const [app, search] = [this.#app, this.#search];
    const { board } = app;
    const isWanted = (): boolean => board === app.board && search === this.#search;
    this.#forget(this.#player.speed);
    app.render();
    if (board.start === NONE) return;
    try {
      const recording = await ask("record", search);
      if (!isWanted()) return;
      this.#recording = recording;
      this.#player.load(recording.cells.length - 1, this.#player.speed);
      if (app.mode === this && !prefersStillness()) this.#player.play();
    } catch (error) {
      if (isWanted()) this.#refusal = { title: "Nothing to replay", detail: (error as Error).message };
    }
    app.render();
  }

  /** Shows the player's step, and keeps the search in view. */
  #follow(): void {
    const { board, stage } = this.#app;
    const recording = this.#recording;
    const { step, isPlaying } = this.#player;
    const isTooSoon = isPlaying && performance.now() < this.#followedAt + FOLLOW_MILLISECONDS;
    if (recording && !(isTooSoon && recording.queued.cells.length > 0)) {
      stage.camera.reveal(cellAt(board, recording.cells[step]));
      this.#followedAt = performance.now();
    }
    this.#app.render();
  }
}
