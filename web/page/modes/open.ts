import type { Advice } from "../../../src/maze/advice.js";
import { element, input, onClick, onSubmit, setText } from "../../shared/dom.js";
import { isTyping } from "../../shared/keys.js";
import type { App, Mode, View } from "../app.js";
import { ask, Refusal } from "../ask.js";
import { type Action, attempt, showError } from "../notice.js";
import { canFollow, fillIn, labelFor, readOptions, withoutBlankEnds } from "./read-options.js";
import type { Tracing } from "./trace.js";

/** Pictures that only the browser can decode. They are traced, and never read as cells. */
const BROWSER_PICTURES = ["image/webp", "image/avif"];

interface Source {
  contents: Blob | string;
  name: string;
}

/** Brings a maze in: dropped, picked or pasted. */
export class Open implements Mode {
  readonly #app: App;
  readonly #tracing: Tracing;
  /** Kept so that it can be read again with other options. */
  #source: Source | undefined;

  constructor(app: App, tracing: Tracing) {
    this.#app = app;
    this.#tracing = tracing;
    onClick("pick", () => input("file").click());
    input("file").addEventListener("change", () => {
      this.#bring(input("file").files?.[0]);
      // Or the same file could not be picked twice.
      input("file").value = "";
    });
    onSubmit("paste-form", () => this.#bring(input("pasted").value));
    onSubmit("read-form", () => this.#read());
    this.#acceptDropsAndPastes();
    attempt("Cannot start", async () =>
      element("read-format").append(...(await ask("formats")).map((name) => new Option(name))),
    );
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
    if (!contents) return;
    const link = typeof contents === "string" && linkIn(contents);
    if (link) {
      attempt("Cannot open this link", async () => this.#app.showOpened(await ask("openLink", link)));
      return;
    }
    this.#use({ contents, name: typeof contents === "string" ? "Pasted maze" : contents.name });
    this.#read();
  }

  #use(source: Source): void {
    if (source === this.#source) return;
    this.#source = source;
    // Options that were meant for one file could misread the next.
    element<HTMLFormElement>("read-form").reset();
    element("read-options").hidden = false;
    setText("read-name", source.name);
  }

  async #read(): Promise<void> {
    const source = this.#source;
    if (!source) return;
    const { contents, name } = source;
    try {
      const { snapshot, notes } = await ask("open", contents, name, readOptions());
      const messages = notes.map(({ text, advice }) => ({ text, actions: this.#actionsFor(source, advice) }));
      this.#app.showOpened(snapshot, messages);
    } catch (error) {
      const title = `Cannot open ${name}`;
      if (!(error instanceof Refusal)) return showError(title, error);
      const actions = this.#actionsFor(source, error.advice);
      if (typeof contents === "string" || !(error.canTrace || BROWSER_PICTURES.includes(contents.type)))
        return showError(title, error, actions);
      await attempt(title, () => this.#tracing.open(contents, name, { text: error.message, actions }));
    }
  }

  /** A button for each piece of advice. It reads the file again, or opens the form if a value is still needed. */
  #actionsFor(source: Source, advice: readonly Advice[]): Action[] {
    return advice
      .filter(canFollow)
      .map(withoutBlankEnds)
      .map((each) => ({
        when: each.when,
        label: labelFor(each),
        run: () => {
          this.#use(source);
          const blank = fillIn(each);
          if (!blank) return void this.#read();
          this.#app.setMode("open");
          element<HTMLDetailsElement>("read-options").open = true;
          blank.focus();
        },
      }));
  }
}

/** The fragment of a wayout link, if the text is one. A mail program may have broken it into lines. */
function linkIn(text: string): string | undefined {
  return /^\s*<?(?:(?:https?|file):[^#\n]*)?#(maze=[^>]*)>?\s*$/.exec(text)?.[1].replace(/\s/g, "");
}
