import {
  all,
  create,
  element,
  input,
  onChange,
  onClick,
  saveFile,
  setEnabled,
  setText,
} from "../../shared/dom.js";
import type { App, Mode, View } from "../app.js";
import { adviceIn, ask } from "../ask.js";
import { attempt, clearError, showError, showNotes } from "../notice.js";
import { addressFor } from "../session/address.js";
import type { ExportKind } from "../worker/exports.js";
import { verdictOn } from "./verdict.js";

/** The browser's own Print cannot wait for the worker, so a maze this small keeps its sheets ready. */
const READY_TO_PRINT_CELLS = 40_000;
const MAX_PRINTED_CELLS = 1024 * 1024;

const SHARING_PICTURE = {
  title: "Share this picture",
  detail: "Once it has a route, you can save it. It has no cells, so it has no link and no other format.",
};

const NOTHING_TO_SHARE = {
  title: "Nothing to share yet",
  detail: "First finish opening this file, or cancel that.",
};

/** Takes a maze away: as a link, as a file or on paper. */
export class Share implements Mode {
  readonly #app: App;
  readonly #moveStart: () => void;
  #sheetTimer: number | undefined;

  constructor(app: App, moveStart: () => void) {
    this.#app = app;
    this.#moveStart = moveStart;
    onClick("copy-link", () => this.#copyLink());
    input("link").addEventListener("focus", () => input("link").select());
    onChange("with-answer", () => {
      clearError();
      app.render();
    });
    for (const button of all("[data-export]"))
      onClick(button, () => this.#export(button.dataset.export as ExportKind));
    onClick("print", () => attempt("Cannot print", () => this.#print()));
  }

  reset(): void {
    setText("copy-link", "Copy link");
    element("sheets").replaceChildren();
    clearTimeout(this.#sheetTimer);
    const prepare = (): unknown =>
      attempt("Cannot prepare for printing", () => this.#prepareSheets(READY_TO_PRINT_CELLS));
    this.#sheetTimer = window.setTimeout(prepare, 300);
  }

  render(): View {
    const { maze, standIn, subject } = this.#app;
    element("share-maze").hidden = !!standIn;
    element("share-trace").hidden = subject !== "trace";
    if (standIn) return { status: subject === "trace" ? SHARING_PICTURE : NOTHING_TO_SHARE };
    input("link").value = maze.link ? addressFor(maze.link) : "";
    setEnabled("copy-link", maze.link !== null);
    const reach =
      location.protocol === "file:"
        ? "The link holds the whole maze, but names a file on this computer. Others can open it by pasting it into their own wayout page."
        : "The link holds the whole maze. Nothing is uploaded.";
    setText(
      "link-about",
      maze.link ? reach : "This maze is too large for a link. Save it as JSON, which keeps everything.",
    );
    return {
      status: {
        title: "Share this maze",
        detail: "Share a link, save a file, or print a puzzle with its answer.",
      },
      scene: input("with-answer").checked ? verdictOn(maze).scene : undefined,
    };
  }

  async #copyLink(): Promise<void> {
    try {
      await navigator.clipboard.writeText(input("link").value);
      setText("copy-link", "Copied");
    } catch {
      input("link").focus();
      showNotes("Copy the link yourself", [
        "The browser does not let the page use the clipboard. The link is selected, so press Ctrl+C.",
      ]);
    }
  }

  async #export(kind: ExportKind): Promise<void> {
    try {
      const { file, fileName, notes } = await ask("export", kind, input("with-answer").checked);
      saveFile(file, fileName);
      showNotes(`Notes on ${fileName}`, notes);
    } catch (error) {
      // The only advice that a writer gives is to start somewhere else.
      const actions = adviceIn(error)
        .filter(({ options }) => options.some(({ name }) => name === "start"))
        .map(({ when }) => ({ when, label: "Move the start in Edit", run: this.#moveStart }));
      showError("Cannot save that", error, actions);
    }
  }

  async #print(): Promise<void> {
    if (!(await this.#prepareSheets(MAX_PRINTED_CELLS)))
      throw new Error(
        "A maze of more than 1024 × 1024 cells would print as plain grey. Save it as SVG or PNG instead.",
      );
    print();
  }

  /** Resolves to whether the maze was small enough. */
  async #prepareSheets(maxCells: number): Promise<boolean> {
    clearTimeout(this.#sheetTimer);
    const pictures = await ask("sheets", maxCells);
    const { maze } = this.#app;
    const name = maze.edited ? `${maze.name}, edited` : maze.name;
    const captions = [
      [name, "Find the way from the dot to a square."],
      [`${name}: the answer`, `${verdictOn(maze).status.title}.`],
    ];
    const footer = maze.recipe && !maze.edited ? `To generate it again in wayout: ${maze.recipe}.` : "";
    const sheets = pictures.map(async (picture, index) => {
      const [title, caption] = captions[index];
      const image = create("img", { src: URL.createObjectURL(picture), alt: title });
      await image.decode();
      URL.revokeObjectURL(image.src);
      return create("section", create("h2", title), create("p", caption), image, create("small", footer));
    });
    const ready = await Promise.all(sheets);
    if (maze === this.#app.maze) element("sheets").replaceChildren(...ready);
    return ready.length > 0;
  }
}
