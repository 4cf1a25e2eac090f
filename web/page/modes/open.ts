import { element, input, onChange, onClick, onSubmit } from "../../shared/dom.js";
import { isTyping } from "../../shared/keys.js";
import type { App, Mode, View } from "../app.js";
import { ask } from "../ask.js";
import { attempt } from "../notice.js";
import { keepFile } from "../session/files.js";
import type { Reading } from "./reading/reading.js";

/** Brings a maze in: dropped, picked or pasted. */
export class Open implements Mode {
  readonly #app: App;
  readonly #reading: Reading;
  /** Things open in order, or a large file could take the place of a small one that came after it. */
  #opening: Promise<unknown> = Promise.resolve();

  constructor(app: App, reading: Reading) {
    this.#app = app;
    this.#reading = reading;
    onClick("pick", () => input("file").click());
    onChange("file", () => {
      this.#bring(input("file").files?.[0]);
      // Or the same file could not be picked twice.
      input("file").value = "";
    });
    onSubmit("paste-form", () => this.#bring(input("pasted").value));
    this.#acceptDropsAndPastes();
  }

  /** Whatever is dropped or pasted while the page starts must wait for the page's first maze. */
  waitFor(start: Promise<unknown>): void {
    this.#opening = start;
  }

  render(): View {
    return {
      status: { title: "Open a maze", detail: "Drop or paste one anywhere on the page, or make a new one." },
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
    if (!data) return;
    const text = data.getData("text/plain");
    // Cells copied from a spreadsheet come as text, and also as a picture of themselves.
    const file = data.types.includes("text/html") && text.includes("\t") ? undefined : data.files[0];
    if (!file && isTyping(event) && !linkIn(text)) return;
    event.preventDefault();
    if (!file && !linkIn(text) && this.#app.modeName === "check") {
      input("route").value = text;
      this.#app.mode?.enter?.();
    } else this.#bring(file ?? text);
  }

  #bring(contents: File | string | undefined): void {
    if (contents) this.#opening = this.#opening.then(() => this.#open(contents));
  }

  async #open(contents: File | string): Promise<unknown> {
    const link = typeof contents === "string" && linkIn(contents);
    if (link)
      return attempt("Cannot open this link", async () => this.#app.showOpened(await ask("openLink", link)));
    const [file, name] =
      typeof contents === "string" ? [new Blob([contents]), "Pasted maze"] : [contents, contents.name];
    return this.#reading.open({ file: await keepFile(file), name, options: {} });
  }
}

/** The fragment of a wayout link, if the text is one. A mail program may have broken it into lines. */
function linkIn(text: string): string | undefined {
  return /^\s*<?(?:(?:https?|file):[^#\n]*)?#(maze=[^>]*)>?\s*$/.exec(text)?.[1].replace(/\s/g, "");
}
