import type { GenerateOptions } from "../../src/index.js";
import type { App, Mode, View } from "../app.js";
import { ask } from "../ask.js";
import { element, input, onClick, onSubmit, setText } from "../dom.js";
import { isTyping } from "../keys.js";
import { attempt, clearNotice, showError, showNotes } from "../notice.js";
import type { Snapshot } from "../worker/snapshot.js";
import { readOptions } from "./read-options.js";

const randomSeed = (): number => Math.floor(Math.random() * 100_000);

/** Brings a maze in: dropped, picked, pasted or generated. */
export class Open implements Mode {
  readonly #app: App;
  /** Kept so that it can be read again with other options. */
  #source: { contents: Blob | string; name: string } | undefined;

  constructor(app: App) {
    this.#app = app;
    if (innerWidth < 600) for (const id of ["rows", "cols"]) input(id).defaultValue = "11";
    onClick("pick", () => input("file").click());
    input("file").addEventListener("change", () => {
      this.#bring(input("file").files?.[0]);
      // Or the same file could not be picked twice.
      input("file").value = "";
    });
    onSubmit("paste-form", () => this.#bring(input("pasted").value));
    onSubmit("read-form", () => this.#read());
    onClick("notice-options", () => {
      const flag = /--(start|exit|format|mismatch|wall|floor|variable)/.exec(
        element("notice").textContent,
      )?.[1];
      app.setMode("open");
      element<HTMLDetailsElement>("read-options").open = true;
      input(`read-${flag ?? "format"}`).focus();
    });
    onSubmit("generate-form", () => this.#generate());
    onClick("new-maze", () => {
      input("seed").value = "";
      this.#generate();
    });
    this.#acceptDropsAndPastes();
  }

  render(): View {
    return {
      status: { title: "Bring a maze", detail: "Drop or paste one anywhere on the page, or make a new one." },
    };
  }

  #acceptDropsAndPastes(): void {
    const isForPage = (event: DragEvent): boolean =>
      !isTyping(event) || event.dataTransfer?.types.includes("Files") === true;
    addEventListener("dragover", (event) => {
      if (isForPage(event)) event.preventDefault();
      element("drop-sign").hidden = !isForPage(event);
    });
    addEventListener("dragleave", ({ relatedTarget }) => {
      if (!relatedTarget) element("drop-sign").hidden = true;
    });
    addEventListener("drop", (event) => {
      element("drop-sign").hidden = true;
      this.#receive(event, event.dataTransfer);
    });
    addEventListener("paste", (event) => this.#receive(event, event.clipboardData));
  }

  #receive(event: Event, data: DataTransfer | null): void {
    const file = data?.files[0];
    if (!data || (!file && isTyping(event))) return;
    event.preventDefault();
    const text = data.getData("text/plain");
    if (!file && this.#app.modeName === "check") {
      input("route").value = text;
      this.#app.mode?.enter?.();
    } else this.#bring(file ?? text);
  }

  #bring(contents: File | string | undefined): void {
    if (!contents) return;
    this.#source = { contents, name: typeof contents === "string" ? "Pasted maze" : contents.name };
    // Options that were meant for one file could misread the next.
    element<HTMLFormElement>("read-form").reset();
    element("read-options").hidden = false;
    setText("read-name", this.#source.name);
    this.#read();
  }

  async #read(): Promise<void> {
    if (!this.#source) return;
    const { contents, name } = this.#source;
    try {
      const { snapshot, notes } = await ask("open", contents, name, readOptions());
      this.#show(snapshot);
      showNotes(`Notes on ${name}`, notes);
    } catch (error) {
      showError(`Cannot open ${name}`, error);
    }
    element("notice-options").hidden = !/--[a-z]/.test(element("notice").textContent);
  }

  #generate(): void {
    const number = (id: string): number => input(id).valueAsNumber;
    attempt("Cannot generate that maze", async () => {
      const texture = input("texture").value as GenerateOptions["texture"];
      const seed = input("seed").value ? number("seed") : randomSeed();
      this.#show(
        await ask("generate", {
          rows: number("rows"),
          cols: number("cols"),
          loops: number("loops") / 100,
          texture,
          seed,
        }),
      );
      clearNotice();
    });
  }

  #show(snapshot: Snapshot): void {
    this.#app.setMaze(snapshot);
    this.#app.stage.camera.zoomBy(0);
    element("canvas").scrollIntoView({ block: "nearest" });
  }
}
